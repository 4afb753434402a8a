package vfs

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"perigee/engine/base/fault"
)

const (
	// Larger files are media, which is read when it is first used.
	largestEagerFile = 2 << 20
	// Once a scan has read this much, all further files are read on first use too.
	mostEagerBytes = 128 << 20
	// Some file systems round times to two seconds, so a recent time does not prove a file unchanged.
	timeGrain = 3 * time.Second
)

// Mount puts a folder or a single file at a name in a Set.
type Mount struct {
	At       string
	Path     string // on disk, or inside Embedded
	Embedded fs.FS  // nil for the disk
	Mods     bool   // each entry of the folder is a mod: it may be a symbolic link, and has its own limit on files
}

// Scanner reads mounts again and again, keeping the files that have not changed.
type Scanner struct {
	Mounts    []Mount // later ones override earlier ones
	MostFiles int
	MostBytes int64
	known     map[string]*File
}

// scan is one pass over the mounts.
type scan struct {
	*Scanner
	files, seen map[string]*File
	count       int // of the game's files, or of one mod's
	eagerBytes  int64
	outputs     []fs.FileInfo
	mods        map[string]fs.FileInfo // those on disk, by name
}

// Scan returns the files as they are now. A mount that does not exist is empty.
func (s *Scanner) Scan() (Set, error) {
	pass := scan{Scanner: s, files: map[string]*File{}, seen: map[string]*File{}, mods: map[string]fs.FileInfo{}}
	for _, output := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := output.Stat(); err == nil && info.Mode().IsRegular() {
			pass.outputs = append(pass.outputs, info)
		}
	}
	for _, m := range s.Mounts {
		if err := pass.walk(m, m.Path, m.At, 0); err != nil {
			return Set{}, err
		}
	}
	s.known = pass.seen
	return NewSet(pass.files), nil
}

// DuplicateMark is added to a mod's name, before any extension, when an earlier folder on disk has a mod of that name.
// It keeps their files apart. It sorts before every other character.
const DuplicateMark = "\x01"

// walkMod scans one mod. A mod with too many files is replaced by a main.lua that returns that error when it is read.
func (s *scan) walkMod(m Mount, source, name string) {
	if info, err := m.stat(source); err == nil && m.Embedded == nil {
		if earlier := s.mods[name]; earlier == nil || os.SameFile(earlier, info) {
			s.mods[name] = info
		} else if ext := path.Ext(name); info.IsDir() {
			name += DuplicateMark
		} else {
			name = strings.TrimSuffix(name, ext) + DuplicateMark + ext
		}
	}
	outer := s.count
	s.count = 0
	if err := s.walk(m, source, name, 1); err != nil {
		maps.DeleteFunc(s.files, func(file string, _ *File) bool { return strings.HasPrefix(file, name+"/") })
		key := name + "\x00refused"
		refusal := fault.At(source, 0, "%s", fault.From(err, "").Message)
		s.seen[key] = cmp.Or(s.known[key], &File{Shown: m.join(source, "main.lua"), read: func() ([]byte, error) { return nil, refusal }})
		s.files[name+"/main.lua"] = s.seen[key]
	}
	s.count = outer
}

func (s *scan) walk(m Mount, source, name string, depth int) error {
	info, err := m.stat(source)
	switch {
	case err != nil:
		return nil // gone in the middle of a save, or never there
	case slices.ContainsFunc(s.outputs, func(output fs.FileInfo) bool { return os.SameFile(output, info) }):
		return nil // our own output, each line of which would cause a reload
	case info.Mode().Type()&^fs.ModeIrregular == 0: // on Windows, a file that OneDrive manages is irregular
		s.count++
		if s.count > s.MostFiles {
			return fault.At(m.Path, 0, "%s", fault.OverEngineLimit("too many files", "files", s.MostFiles))
		}
		key := name + "\x00" + source
		if m.Embedded == nil {
			key += "\x00disk"
		}
		f := s.version(m, source, info, s.known[key])
		s.seen[key], s.files[name] = f, f
		if !f.deferred {
			s.eagerBytes += f.Size
		}
		return nil
	case !info.IsDir():
		return nil // a pipe or device could block for ever
	}
	entries, _ := m.list(source) // an unreadable folder counts as empty, so its files are reported as missing
	for _, entry := range entries {
		inner, innerName := m.join(source, entry.Name()), name+"/"+Normal(entry.Name())
		switch {
		case IsJunk(entry.Name()):
		case m.Mods && depth == 0:
			s.walkMod(m, inner, innerName)
		case !m.isLink(entry, inner):
			if err := s.walk(m, inner, innerName, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// isLink reports whether an entry is a symbolic link, or a junction of Windows, which is listed as an irregular file.
func (m Mount) isLink(entry fs.DirEntry, name string) bool {
	if entry.Type() != fs.ModeIrregular {
		return entry.Type()&fs.ModeSymlink != 0
	}
	info, err := m.stat(name)
	return err == nil && info.IsDir()
}

func (s *scan) version(m Mount, source string, info fs.FileInfo, old *File) *File {
	if old != nil && (m.Embedded != nil || old.surelyUnchanged(info)) {
		return old
	}
	f := &File{Shown: source, Size: info.Size(), info: info, deferred: info.Size() > largestEagerFile || s.eagerBytes > mostEagerBytes}
	mostBytes := s.MostBytes
	f.reread = func() ([]byte, error) {
		if f.Size > mostBytes {
			return nil, errors.New(fault.OverEngineLimit("the file is too large", "file_bytes", mostBytes))
		}
		return m.readFile(source)
	}
	f.read = sync.OnceValues(f.reread)
	if f.deferred && m.Embedded == nil && f.Size <= mostBytes {
		f.disk = &diskFile{source, info}
	}
	if f.deferred || m.Embedded != nil {
		return f
	}
	data, _ := f.read()
	if old != nil && !old.deferred && old.readable() == f.readable() {
		if before, _ := old.read(); bytes.Equal(before, data) {
			old.info = info
			return old
		}
	}
	return f
}

// surelyUnchanged reports whether info shows, without a new read, that the file on disk is still this version.
func (f *File) surelyUnchanged(info fs.FileInfo) bool {
	if !sameStamp(f.info, info) {
		return false
	}
	return f.deferred || f.readable() && time.Since(info.ModTime()) > timeGrain
}

// readable is false for a file that was locked when it was scanned, as by an editor on Windows. It is tried again.
func (f *File) readable() bool {
	_, err := f.read()
	return err == nil
}

// sameStamp also compares the files' identity: one moved over another may have the same time, because archives and sync tools keep times.
func sameStamp(a, b fs.FileInfo) bool {
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
}

func (m Mount) stat(name string) (fs.FileInfo, error) {
	if m.Embedded != nil {
		return fs.Stat(m.Embedded, name)
	}
	return os.Stat(name)
}

func (m Mount) list(name string) ([]fs.DirEntry, error) {
	if m.Embedded != nil {
		return fs.ReadDir(m.Embedded, name)
	}
	return os.ReadDir(name)
}

func (m Mount) readFile(name string) ([]byte, error) {
	if m.Embedded != nil {
		return fs.ReadFile(m.Embedded, name)
	}
	return os.ReadFile(name)
}

func (m Mount) join(folder, name string) string {
	if m.Embedded != nil {
		return path.Join(folder, name)
	}
	return filepath.Join(folder, name)
}
