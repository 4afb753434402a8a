// Package share moves mods between people: indexes on a static host, the choice of versions, installs, and lists of mods.
package share

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/content/mod"
)

// Release is one version of a mod, as an index lists it.
type Release struct {
	Name        string            `json:"name"`
	Version     string            `json:"version"`
	Title       string            `json:"title"`
	Author      string            `json:"author"`
	Description string            `json:"description"`
	Picture     string            `json:"picture"` // a path from the index's folder, or ""
	Games       []string          `json:"games"`
	Depends     map[string]string `json:"depends"`
	Optional    map[string]string `json:"optional,omitempty"`
	File        string            `json:"file"` // a path from the index's folder
	Size        int64             `json:"size"`
	SHA256      string            `json:"sha256"`

	// Index is the address of the index that lists it, or "".
	Index     string `json:"-"`
	searched  string // its text, for Matches
	zip       []byte // set once it is at hand
	installed *mod.Mod
}

func (r *Release) String() string { return r.Name + " " + r.Version }

// IsFor reports whether it can run in a game.
func (r *Release) IsFor(game string) bool { return mod.IsFor(r.Games, game) }

// Matches reports whether each word of a search is in its name, title, author or description.
func (r *Release) Matches(search string) bool {
	for word := range strings.FieldsSeq(vfs.Folded(search)) {
		if !strings.Contains(r.searched, word) {
			return false
		}
	}
	return true
}

// Newer reports whether one version is later than another. One that cannot be read is the oldest.
func Newer(version, than string) bool { return compareVersions(version, than) > 0 }

func compareVersions(a, b string) int {
	parse := func(text string) *semver.Version {
		version, _ := semver.NewVersion(text)
		return cmp.Or(version, &semver.Version{})
	}
	return parse(a).Compare(parse(b))
}

func (r *Release) isPrerelease() bool {
	version, err := semver.NewVersion(r.Version)
	return err == nil && version.Prerelease() != ""
}

// rangeFor returns the versions of another mod that it accepts, and whether it says anything of that mod.
func (r *Release) rangeFor(name string) (string, bool) {
	if versions, needs := r.Depends[name]; needs {
		return versions, true
	}
	versions, mayUse := r.Optional[name]
	return versions, mayUse
}

func describe(m *mod.Mod) *Release {
	r := &Release{
		Name: m.Name, Version: m.Version, Title: m.Title, Author: m.Author, Description: m.Description,
		Games: append([]string{}, m.Games...), Depends: m.Depends, Optional: m.Optional,
	}
	if r.Depends == nil {
		r.Depends = map[string]string{}
	}
	return r
}

const longestName = 100

// checkName refuses a name that could not be a file's on every system.
func checkName(name string) error {
	unfit := strings.ContainsAny(name, `/\:*?"<>|`) || strings.ContainsFunc(name, unicode.IsControl) || strings.TrimSpace(name) != name
	if unfit || name == "" || len(name) > longestName || vfs.IsJunk(name+".zip") || !filepath.IsLocal(name+".zip") {
		return fmt.Errorf("%q cannot be a mod's name, since it is not a plain file name", fault.Shorten(name, longestName))
	}
	return nil
}

// open reads a packed mod or a single Lua file. With no name in its manifest, it has the file's, less a version at the end.
func open(shown string, data []byte, limits config.Limits) (*Release, *mod.Mod, error) {
	entry := vfs.Normal(path.Base(filepath.ToSlash(shown)))
	if path.Ext(entry) != ".lua" {
		entry = strings.TrimSuffix(entry, ".zip") + ".zip"
	}
	found := mod.Find(vfs.NewSet(map[string]*vfs.File{entry: vfs.NewFile(shown, data)}), limits)
	if len(found) == 0 {
		return nil, nil, errors.New(shown + ": there is no mod here")
	}
	m := found[0]
	if m.Why != nil {
		return nil, nil, m.Why
	}
	r := describe(m)
	if !m.NamesItself() {
		for _, joint := range []string{"-v", "_v", "-", "_"} {
			r.Name = strings.TrimSuffix(r.Name, joint+r.Version)
		}
	}
	if err := checkName(r.Name); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", shown, err)
	}
	var err error
	if path.Ext(entry) == ".lua" {
		data, err = vfs.Zip(m.Files)
	}
	r.zip, r.Size, r.SHA256 = data, int64(len(data)), checksum(data)
	return r, m, err
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
