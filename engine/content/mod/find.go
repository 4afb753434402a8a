package mod

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
)

// Status says whether a mod runs, and if not, why.
type Status string

const (
	On        Status = "on"
	Off       Status = "off"        // by its manifest or the player
	OtherGame Status = "other game" // it is not for this one
	Blocked   Status = "blocked"    // by a dependency, a conflict or another mod of the same name
	Broken    Status = "broken"     // by a fault of its own
)

// Mod is one entry of a mods folder.
type Mod struct {
	Manifest
	Entry    string  // its name in the folder
	Shown    string  // its path, for messages
	Files    vfs.Set // with main.lua at the top
	Status   Status
	Why      *fault.Error // set when it is Blocked or Broken
	Warnings []*fault.Error

	document *config.Document
	named    bool
}

func (m *Mod) warn(f *fault.Error) { m.Warnings = append(m.Warnings, f) }

// Stamp changes when any file of the mod does.
func (m *Mod) Stamp() string { return m.Files.Stamp() }

// Find returns the mods in a folder, by name. One that cannot be read is Broken; the rest are On.
func Find(folder vfs.Set, limits config.Limits) []*Mod {
	var mods []*Mod
	seen := map[string]bool{}
	for _, name := range folder.Names() {
		entry, inside, isFolder := strings.Cut(name, "/")
		ext := path.Ext(entry)
		if seen[entry] || !isFolder && ext != ".lua" && ext != ".zip" && !meantAsMod(folder, entry) {
			continue
		}
		seen[entry] = true
		m := &Mod{Entry: entry, Shown: folder.Get(name).Shown, Status: On}
		m.Manifest = Manifest{Name: strings.TrimSuffix(entry, ext), Version: "0.0.0", Enabled: true}
		if isFolder {
			m.Name = entry
			for range strings.Count(inside, "/") + 1 {
				m.Shown = filepath.Dir(m.Shown)
			}
		}
		m.Name = strings.TrimSuffix(m.Name, vfs.DuplicateMark)
		if err := m.open(folder, limits); err != nil {
			m.Status, m.Why = Broken, fault.From(err, m.Shown)
		}
		mods = append(mods, m)
	}
	slices.SortStableFunc(mods, func(a, b *Mod) int { return strings.Compare(a.Name, b.Name) })
	return mods
}

// meantAsMod reports whether a file looks like a mod in the wrong form (x.lua.txt, x.rar) that has no corrected copy beside it.
func meantAsMod(folder vfs.Set, entry string) bool {
	if meant := vfs.Misnamed(entry); path.Ext(meant) == ".lua" {
		return folder.Get(meant) == nil
	}
	ext := path.Ext(entry)
	return (strings.EqualFold(ext, ".rar") || strings.EqualFold(ext, ".7z")) && folder.Sub(strings.TrimSuffix(entry, ext)).Len() == 0
}

func (m *Mod) open(folder vfs.Set, limits config.Limits) (err error) {
	switch file := folder.Get(m.Entry); {
	case file == nil:
		m.Files = folder.Sub(m.Entry)
	case path.Ext(m.Entry) == ".lua":
		m.Files = vfs.NewSet(map[string]*vfs.File{"main.lua": file})
	case vfs.Misnamed(m.Entry) != "":
		return errors.New(vfs.RenameAdvice(m.Entry))
	case path.Ext(m.Entry) != ".zip":
		return errors.New("only a .zip is read as it is; unpack this one into the mods folder")
	default:
		m.Files, err = vfs.Unzip(file, limits.ZipFiles, limits.ZipBytes)
		if err != nil {
			return err
		}
	}
	if err := m.unwrap(); err != nil {
		return err
	}
	if at := slices.IndexFunc(m.Files.Names(), func(name string) bool { return !utf8.ValidString(name) }); at >= 0 {
		m.warn(fault.At(m.Shown, 0, "the name %q is not in UTF-8, so no script can find that file; `perigee pack` makes a zip that keeps such names",
			strings.ToValidUTF8(m.Files.Names()[at], "?")))
	}
	return m.readManifest(limits)
}

// unwrap steps into the folders that zipping and unzipping put around a mod.
func (m *Mod) unwrap() error {
	for m.Files.Get("main.lua") == nil {
		var scripts, homes []string
		missing, misnamed := "it has no main.lua", false
		for _, name := range m.Files.Names() {
			if path.Base(vfs.Misnamed(name)) == "main.lua" {
				missing, misnamed = "it has no main.lua: "+vfs.RenameAdvice(name), true
			}
			if path.Ext(name) == ".lua" {
				scripts = append(scripts, name)
			}
			if top, _, nested := strings.Cut(name, "/"); nested && path.Base(name) == "main.lua" {
				homes = append(homes, top)
			}
		}
		homes = slices.Compact(homes)
		switch {
		case len(homes) == 1:
			m.Files = m.Files.Sub(homes[0])
		case len(homes) > 1:
			return fault.At(m.Shown, 0, "it holds several mods (%s); move each into the mods folder", strings.Join(homes, ", "))
		case len(scripts) == 1 && !misnamed:
			m.Files = m.Files.With(map[string]*vfs.File{"main.lua": m.Files.Get(scripts[0])})
		default:
			return fault.At(m.Shown, 0, "%s", missing)
		}
	}
	return nil
}
