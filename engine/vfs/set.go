// Package vfs reads the embedded files, the disk and mods into one immutable set of files.
// A running game only ever sees such a set, so a half-saved file cannot reach it and an old version can be run again.
package vfs

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perigee/engine/fault"
)

// File is one version of a file. A file that has not changed keeps its pointer from scan to scan, so it can key a cache.
type File struct {
	Shown    string // the path to show in messages
	Size     int64
	info     fs.FileInfo // as last scanned
	deferred bool        // read on first use, so its content cannot be compared
	read     func() ([]byte, error)
	derived  sync.Map
}

// NewFile returns a file with the given content.
func NewFile(shown string, data []byte) *File {
	return &File{Shown: shown, Size: int64(len(data)), read: func() ([]byte, error) { return data, nil }}
}

// Bytes returns the content, which the caller must not change.
func (f *File) Bytes() ([]byte, error) {
	data, err := f.read()
	if err != nil {
		return nil, fault.From(err, f.Shown)
	}
	return data, nil
}

// Text returns the content as UTF-8 with "\n" line ends.
func (f *File) Text() (string, error) {
	return Derive(f, "text", func() (string, error) {
		data, err := f.Bytes()
		if err != nil {
			return "", err
		}
		text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
		if err != nil {
			return "", fault.From(err, f.Shown)
		}
		if at := bytes.IndexByte(text, 0); at >= 0 {
			return "", fault.At(f.Shown, 1+bytes.Count(text[:at], []byte("\n")), "this is not a text file; save it as UTF-8")
		}
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
	})
}

// NotUTF8 returns a warning for the first line that Text could not make sense of, or nil.
func (f *File) NotUTF8() *fault.Error {
	if f.deferred {
		return nil
	}
	warning, _ := Derive(f, "encoding", func() (*fault.Error, error) {
		data, _ := f.read() // a file that cannot be read is refused where it is used
		if utf8.Valid(data) {
			return nil, nil
		}
		text, _ := f.Text()
		before, _, garbled := strings.Cut(text, string(utf8.RuneError))
		if !garbled {
			return nil, nil
		}
		return fault.At(f.Shown, 1+strings.Count(before, "\n"), "this line is not UTF-8, so its text is garbled; save the file as UTF-8"), nil
	})
	return warning
}

// Derive returns what build makes of this version of the file, calling it once for each key.
func Derive[T any](f *File, key any, build func() (T, error)) (T, error) {
	once, ok := f.derived.Load(key)
	if !ok {
		once, _ = f.derived.LoadOrStore(key, sync.OnceValues(build))
	}
	return once.(func() (T, error))()
}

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
func (s Set) Get(name string) *File { return s.files[s.prefix+name] }

// Len returns the number of files.
func (s Set) Len() int { return len(s.names) }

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
	prefix := s.prefix + folder + "/"
	first, _ := slices.BinarySearch(s.names, prefix)
	end, _ := slices.BinarySearch(s.names, s.prefix+folder+"0") // '0' follows '/'
	return Set{files: s.files, names: s.names[first:end], prefix: prefix}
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

// Line returns the text of a line, counted from 1, or "".
func (f *File) Line(n int) string {
	text, _ := f.Text() // a file that is not text has no lines
	for line := range strings.Lines(text) {
		if n--; n == 0 {
			return fault.Shorten(strings.TrimRight(line, "\n"), 200)
		}
	}
	return ""
}
