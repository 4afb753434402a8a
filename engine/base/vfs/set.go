// Package vfs reads the embedded files, the disk and mods into one immutable set of files.
// A running game only ever sees such a set, so a half-saved file cannot reach it and an old version can be run again.
package vfs

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Set is an immutable collection of files by slash-separated name.
type Set struct {
	files  map[string]*File
	names  []string // sorted, each beginning with prefix
	prefix string
}

// NewSet takes ownership of files.
func NewSet(files map[string]*File) Set {
	return Set{files: files, names: slices.Sorted(maps.Keys(files))}
}

// Get returns the named file, or nil.
func (s Set) Get(name string) *File {
	f := s.files[s.prefix+name]
	if f == nil && !norm.NFC.IsNormalString(name) {
		return s.files[s.prefix+Composed(name)]
	}
	return f
}

// Len returns the number of files.
func (s Set) Len() int { return len(s.names) }

// Size returns the bytes in all the files.
func (s Set) Size() (size int64) {
	for _, name := range s.names {
		size += s.files[name].Size
	}
	return size
}

// Names returns every name, sorted.
func (s Set) Names() []string {
	names := make([]string, len(s.names))
	for i, name := range s.names {
		names[i] = name[len(s.prefix):]
	}
	return names
}

// Sub returns the files under a folder, named from there.
func (s Set) Sub(folder string) Set {
	folder = Composed(folder)
	prefix := s.prefix + folder + "/"
	first, _ := slices.BinarySearch(s.names, prefix)
	end, _ := slices.BinarySearch(s.names, s.prefix+folder+"0") // '0' follows '/'
	return Set{files: s.files, names: s.names[first:end], prefix: prefix}
}

// Folder is Sub for a folder that the engine looks for, such as "assets", which may be spelled "Assets" or "ASSETS" too.
func (s Set) Folder(name string) Set {
	for _, spelling := range []string{name, strings.ToUpper(name[:1]) + name[1:]} {
		if found := s.Sub(spelling); found.Len() > 0 {
			return found
		}
	}
	return s.Sub(strings.ToUpper(name))
}

// With returns a copy with some files replaced. A nil file is removed.
func (s Set) With(changes map[string]*File) Set {
	files := make(map[string]*File, len(s.names))
	for _, name := range s.Names() {
		files[name] = s.Get(name)
	}
	maps.Copy(files, changes)
	maps.DeleteFunc(files, func(_ string, f *File) bool { return f == nil })
	return NewSet(files)
}

// Changes returns what With needs to turn s into next.
func (s Set) Changes(next Set) map[string]*File {
	changes := map[string]*File{}
	for _, name := range append(s.Names(), next.Names()...) {
		if s.Get(name) != next.Get(name) {
			changes[name] = next.Get(name)
		}
	}
	return changes
}

// Stamp returns a short text that changes when a file does.
func (s Set) Stamp() string {
	sum := sha256.New()
	for _, name := range s.Names() {
		f := s.Get(name)
		fmt.Fprintln(sum, name, f.Size)
		if !f.deferred {
			data, _ := f.read() // an unreadable file counts as empty
			sum.Write(data)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
