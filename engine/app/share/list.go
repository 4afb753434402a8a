package share

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/Masterminds/semver/v3"

	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/session/session"
)

const listFormat = 1

// List is the mods that a player has on in one game, with their settings.
type List struct {
	Format   int               `toml:"format"`
	Game     string            `toml:"game"`
	Indexes  []string          `toml:"indexes"`
	Mods     map[string]string `toml:"mods"` // name to version
	Settings map[string]string `toml:"settings"`
}

// NewList describes a program. It names only the indexes that its mods came from, and only those on the web.
func (c *Client) NewList(game string, program *session.Program) List {
	list := List{Format: listFormat, Game: game, Indexes: []string{}, Mods: program.Versions(), Settings: map[string]string{}}
	maps.Copy(list.Settings, program.Choices.Settings)
	origins := c.origins()
	for _, name := range slices.Sorted(maps.Keys(list.Mods)) {
		if index := origins[name]; IsAddress(index) && !slices.Contains(list.Indexes, index) {
			list.Indexes = append(list.Indexes, index)
		}
	}
	return list
}

// Text returns the content of the list's file.
func (l List) Text() []byte {
	text := bytes.NewBufferString("# A list of mods. Drop it on the game's window, or run `perigee mods install` with it.\n")
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	encoder.Encode(l) // these types always encode
	return text.Bytes()
}

// ReadList reads what Text wrote.
func ReadList(f *vfs.File, limits config.Limits) (List, error) {
	var list List
	d, err := config.Read(f, limits)
	if err == nil {
		err = d.Decode(&list)
	}
	switch {
	case err != nil:
		return list, err
	case list.Format > listFormat:
		return list, d.Errorf([]string{"format"}, "the list is in format %d, from a newer Perigee", list.Format)
	case list.Format < 1 || list.Game == "":
		return list, d.Errorf(nil, "this is not a list of mods; `perigee mods export` writes one")
	}
	for _, index := range list.Indexes {
		if !IsAddress(index) {
			return list, d.Errorf([]string{"indexes"}, "%q is not an address that starts with https:// or http://", index)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(list.Mods)) {
		if _, err := semver.NewVersion(list.Mods[name]); err != nil {
			return list, d.Errorf([]string{"mods", name}, `the version %q must look like "1.2.0"`, list.Mods[name])
		}
	}
	return list, nil
}

// Exactly asks for the very versions in a list, a save or a recording.
func Exactly(versions map[string]string) (request Request) {
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		request.Wants = append(request.Wants, Want{plain(name, longestName), "=" + plain(versions[name], 100)})
	}
	return request
}

// Choose switches on the list's mods and no others, and takes its settings.
func (l List) Choose(settings *session.Settings, installed map[string]*Release) {
	for name := range installed {
		_, listed := l.Mods[name]
		settings.Switch(l.Game, name, listed)
	}
	settings.Tuning[l.Game] = maps.Clone(l.Settings)
}

// SwitchOn switches on each mod that has just been installed for the first time.
func SwitchOn(settings *session.Settings, changes []Change) {
	for _, change := range changes {
		if change.From == "" {
			settings.Switch(session.AnyGame, change.Name, true)
		}
	}
}

// KeepIndex adds the address of an index to the player's own, or takes it out.
func KeepIndex(settings *session.Settings, address string, keep bool) error {
	folder := IndexFolder(address)
	if !IsAddress(folder) {
		return fmt.Errorf("%q is not an address that starts with https:// or http://", address)
	}
	settings.Indexes = slices.DeleteFunc(slices.Clone(settings.Indexes), func(other string) bool { return other == folder })
	if keep {
		settings.Indexes = append(settings.Indexes, folder)
	}
	return nil
}
