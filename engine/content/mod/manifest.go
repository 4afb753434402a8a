// Package mod finds mods, reads their manifests and decides which of them load, in what order.
package mod

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/content/input"
)

// Manifest is mod.toml, or the opening comment of a single-file mod.
type Manifest struct {
	Name        string            `toml:"name"`
	Version     string            `toml:"version"`
	Title       string            `toml:"title"`
	Author      string            `toml:"author"`
	Picture     string            `toml:"picture"`
	Description string            `toml:"description"`
	Games       []string          `toml:"games"`
	Enabled     bool              `toml:"enabled"`
	Depends     map[string]string `toml:"depends"`
	Optional    map[string]string `toml:"optional"`
	Conflicts   []string          `toml:"conflicts"`
	Actions     input.Bindings    `toml:"actions"`
}

// The header may follow a shebang, blank lines and line comments. "--[=[mod" lets it hold "]]".
var headerOpening = regexp.MustCompile(`^(?:#![^\n]*\n)?(?:\s*--(?:[^\[\n][^\n]*)?\n)*\s*--\[(=*)\[[ \t]*mod\s`)

// Header returns the TOML in a single-file mod's opening comment, and the line it starts on.
func Header(source string) (toml string, line int, found bool) {
	match := headerOpening.FindStringSubmatch(source)
	if match == nil {
		return "", 0, false
	}
	start := len(match[0]) - 1
	body, closer := source[start:], "]"+match[1]+"]"
	end := strings.Index(body, closer)
	if end < 0 {
		return "", 0, false // Lua reports the unfinished comment
	}
	return strings.TrimSuffix(body[:end], "--"), 1 + strings.Count(source[:start], "\n"), true
}

func manifestDocument(files vfs.Set, limits config.Limits) (*config.Document, error) {
	if f := files.Get("mod.toml"); f != nil {
		return config.Read(f, limits)
	}
	main := files.Get("main.lua")
	if main.Size > int64(limits.SourceBytes) {
		return nil, nil // refused when it is compiled
	}
	source, err := main.Text()
	if err != nil {
		return nil, err
	}
	if toml, line, found := Header(source); found {
		return config.Parse(main.Shown, line, toml, limits)
	}
	return nil, nil
}

func (m *Mod) readManifest(limits config.Limits) error {
	d, err := manifestDocument(m.Files, limits)
	if d == nil {
		return err
	}
	m.document, d.Unknown = d, m.warn
	const unset = "\x00"
	ofFile := m.Name
	m.Name = unset
	err = d.Decode(&m.Manifest)
	m.named = m.Name != unset
	if !m.named {
		m.Name = ofFile
	}
	if err != nil {
		return err
	}
	if m.Name == "" || strings.ContainsAny(m.Name, ":/\\\n") {
		return d.Errorf([]string{"name"}, `a mod's name cannot be empty or hold ":" or a slash`)
	}
	if _, err := semver.NewVersion(m.Version); err != nil {
		return d.Errorf([]string{"version"}, `the version %q must look like "1.2.0"`, m.Version)
	}
	for i, ranges := range []map[string]string{m.Depends, m.Optional} {
		for _, name := range slices.Sorted(maps.Keys(ranges)) {
			if _, err := semver.NewConstraint(ranges[name]); err != nil {
				key := []string{[]string{"depends", "optional"}[i], name}
				return d.Errorf(key, `the range %q for %s must look like "*", "^1.2" or ">=1.0, <3"`, ranges[name], name)
			}
		}
	}
	return d.CheckActions(m.Actions)
}

// InRange reports whether a version is in a range. It is not, if either cannot be read.
func InRange(version, versions string) bool {
	wanted, err := semver.NewConstraint(versions)
	if err != nil {
		return false
	}
	wanted.IncludePrerelease = true
	parsed, err := semver.NewVersion(version)
	return err == nil && wanted.Check(parsed)
}

// IsFor reports whether a manifest's list of games takes in a game. It ignores case, since a game's id is its folder's name.
func IsFor(games []string, game string) bool {
	return len(games) == 0 || slices.ContainsFunc(games, func(id string) bool { return vfs.Folded(id) == vfs.Folded(game) })
}

// NamesItself reports whether its name is from its manifest, and not from its file.
func (m *Mod) NamesItself() bool { return m.named }

// PictureFile returns the picture that its manifest names, or nil.
func (m *Mod) PictureFile() *vfs.File {
	name := strings.ReplaceAll(m.Picture, `\`, "/")
	return cmp.Or(m.Files.Folder("assets").Get(name), m.Files.Get(name))
}

// Uses returns the names of its dependencies, needed and optional, sorted.
func (m *Mod) Uses() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(m.Depends)), maps.Keys(m.Optional))
	slices.Sort(names)
	return names
}

// HasManifest reports whether the mod has a mod.toml or an opening comment.
func (m *Mod) HasManifest() bool { return m.document != nil }
