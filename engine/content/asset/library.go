// Package asset finds and decodes the images, sounds, shaders and data files of a game and its mods.
package asset

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
)

// Source is the folders in which one owner keeps assets. The first folder that has a file wins.
type Source struct {
	Name    string
	Folders []vfs.Set
}

func (s Source) get(name string) *vfs.File {
	for _, folder := range s.Folders {
		if f := folder.Get(name); f != nil {
			return f
		}
	}
	return nil
}

// Library turns the paths that scripts write into keys. A key names the same file for the game and for every mod.
// A game's file has its path as its key, and a mod's file of the same path overrides it. Any other key is "owner:path".
type Library struct {
	Game     Source
	Mods     []Source // in load order
	Borrowed []Source
	Limits   config.Limits

	folding sync.Once
	folded  map[string]string // every key, by its folded spelling
}

func (l *Library) source(name string) (Source, bool) {
	for _, group := range [][]Source{l.Mods, l.Borrowed} {
		if i := slices.IndexFunc(group, func(s Source) bool { return s.Name == name }); i >= 0 {
			return group[i], true
		}
	}
	return Source{}, false
}

// Own returns the key of a path, and whether it names one of the mod's own files, not an override of the game's.
func (l *Library) Own(mod, name string) (string, bool) {
	if !strings.Contains(name, ".") {
		return "", false
	}
	source, _ := l.source(mod)
	return mod + ":" + name, source.get(name) != nil && l.Game.get(name) == nil
}

// Resolve returns the key of a path written by a mod, or by the game when mod is empty.
func (l *Library) Resolve(mod, name string) (string, error) {
	if key, own := l.Own(mod, name); own {
		return key, nil
	}
	if l.File(name) != nil {
		return name, nil
	}
	if !fs.ValidPath(name) || strings.Contains(name, `\`) {
		return "", fmt.Errorf(`the asset path %q must stay inside its game or mod, with "/" between folders`, fault.Shorten(name, 120))
	}
	for _, other := range slices.Backward(l.Mods) {
		if other.get(name) != nil {
			return other.Name + ":" + name, nil
		}
	}
	alike := slices.DeleteFunc(l.Keys(), func(key string) bool { return !strings.EqualFold(path.Ext(key), path.Ext(name)) })
	return "", errors.New(fault.Unknown("asset", name, alike))
}

// File returns the file of a key, or nil.
func (l *Library) File(key string) *vfs.File {
	if original := l.Game.get(key); original != nil {
		for _, mod := range slices.Backward(l.Mods) {
			if override := mod.get(key); override != nil {
				return override
			}
		}
		return original
	}
	owner, name, _ := strings.Cut(key, ":")
	source, _ := l.source(owner)
	return source.get(name)
}

// Open is File with an error for a missing key.
func (l *Library) Open(key string) (*vfs.File, error) {
	if f := l.File(key); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("the asset %q is missing", key)
}

// Beside returns the key of a path written inside another asset, such as a map's tileset.
// Its case need not match, since the program that wrote it may have run where case does not matter.
func (l *Library) Beside(key, relative string) string {
	owner, name, owned := strings.Cut(key, ":")
	if !owned {
		name = key
	}
	relative = strings.ReplaceAll(relative, `\`, "/")
	if path.IsAbs(relative) || strings.Contains(relative, ":/") {
		return relative // an absolute path on the author's computer, which matches no key
	}
	joined := path.Join(path.Dir(name), relative)
	if owned {
		if found := l.Respell(owner + ":" + joined); found != "" {
			return found
		}
	}
	return cmp.Or(l.Respell(joined), joined)
}

// Respell returns the key of the file that matches the given key when case is ignored, or "".
func (l *Library) Respell(key string) string {
	if l.File(key) != nil {
		return vfs.Composed(key)
	}
	l.folding.Do(func() {
		l.folded = map[string]string{}
		for _, key := range l.Keys() {
			l.folded[vfs.Folded(key)] = key
		}
	})
	return l.folded[vfs.Folded(key)]
}

// List returns the keys of the files directly in a folder, ignoring case. The game's come first, then each mod's, sorted by name.
func (l *Library) List(folder string) []string {
	folder = vfs.Folded(path.Clean(strings.ReplaceAll(folder, `\`, "/")))
	return l.keys(func(name string) bool { return vfs.Folded(path.Dir(name)) == folder })
}

// Keys returns the key of every file that is not a script or a manifest.
func (l *Library) Keys() []string {
	return l.keys(func(name string) bool {
		return !Structural(name) && !strings.HasPrefix(strings.ToLower(name), "assets/")
	})
}

// Structural reports whether a path is one of the files that make up any game or mod, which no mod overrides.
func Structural(name string) bool {
	ext := path.Ext(name)
	return ext == ".lua" || ext == ".toml" || ext == ".md" || ext == ""
}

func (l *Library) keys(wanted func(name string) bool) (keys []string) {
	for i, source := range append([]Source{l.Game}, l.Mods...) {
		var names []string
		for _, folder := range source.Folders {
			names = append(names, folder.Names()...)
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if !wanted(name) {
				continue
			}
			if i == 0 {
				keys = append(keys, name)
			} else if l.Game.get(name) == nil {
				keys = append(keys, source.Name+":"+name)
			}
		}
	}
	return keys
}

// Overriders returns the mods that replace a file of the game's, in load order.
func (l *Library) Overriders(key string) (mods []string) {
	for _, mod := range l.Mods {
		if l.Game.get(key) != nil && mod.get(key) != nil {
			mods = append(mods, mod.Name)
		}
	}
	return mods
}
