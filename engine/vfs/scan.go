package vfs

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"perigee/engine/fault"
)

const (
	// Larger files are media, which is read when it is first used.
	largestEagerFile = 2 << 20
	// Some file systems round times to two seconds, so a recent time does not prove a file unchanged.
	timeGrain = 3 * time.Second
)

// Mount puts a folder or a single file at a name in a Set.
type Mount struct {
	At       string
	Path     string // on disk, or inside Embedded
	Embedded fs.FS  // nil for the disk
	Links    bool   // follow symbolic links that stand directly in the folder
}

// Scanner reads mounts again and again, keeping the files that have not changed.
type Scanner struct {
	Mounts    []Mount // later ones cover earlier ones
	MostFiles int
	MostBytes int64
	known     map[string]*File
}

// Scan returns the files as they are now. A mount that does not exist is empty.
func (s *Scanner) Scan() (Set, error) {
	files, seen := map[string]*File{}, map[string]*File{}
	for _, m := range s.Mounts {
		if err := s.walk(m, m.Path, m.At, 0, files, seen); err != nil {
			return Set{}, err
		}
	}
	s.known = seen
	return NewSet(files), nil
}

func (s *Scanner) walk(m Mount, source, name string, depth int, files, seen map[string]*File) error {
	info, err := m.stat(source)
	switch {
	case err != nil:
		return nil // gone in the middle of a save, or never there
	case info.Mode().IsRegular():
		if len(files) >= s.MostFiles {
			return fault.At(m.Path, 0, "%s", fault.OverLimit("too many files", "files", s.MostFiles))
		}
		key := name + "\x00" + source
		if m.Embedded == nil {
			key += "\x00disk"
		}
		seen[key] = s.version(m, source, info, s.known[key])
		files[name] = seen[key]
		return nil
	case !info.IsDir():
		return nil // a pipe or device could block for ever
	}
	entries, _ := m.list(source) // an unreadable folder shows up as the files that it lacks
	for _, entry := range entries {
		linked := entry.Type()&fs.ModeSymlink != 0
		if Litter(entry.Name()) || linked && !(m.Links && depth == 0) {
			continue
		}
		if err := s.walk(m, m.join(source, entry.Name()), name+"/"+Normal(entry.Name()), depth+1, files, seen); err != nil {
			return err
		}
	}
	return nil
}

func (s *Scanner) version(m Mount, source string, info fs.FileInfo, old *File) *File {
	sameStamp := old != nil && old.Size == info.Size() && old.modified.Equal(info.ModTime())
	if sameStamp && (old.deferred || time.Since(info.ModTime()) > timeGrain) {
		return old
	}
	f := &File{Shown: source, Size: info.Size(), modified: info.ModTime(), deferred: info.Size() > largestEagerFile}
	f.read = sync.OnceValues(func() ([]byte, error) {
		if f.Size > s.MostBytes {
			return nil, errors.New(fault.OverLimit("the file is too large", "file_bytes", s.MostBytes))
		}
		return m.readFile(source)
	})
	if f.deferred || m.Embedded != nil {
		return f
	}
	data, err := f.read()
	if old != nil && !old.deferred && err == nil {
		if before, err := old.read(); err == nil && bytes.Equal(before, data) {
			old.modified = f.modified
			return old
		}
	}
	return f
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

// Litter reports whether a file or folder name is one that editors and operating systems leave about.
func Litter(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".swp", ".swx", ".bak", ".tmp", ".orig", ".part", ".crdownload":
		return true
	}
	switch strings.ToLower(name) {
	case "__macosx", "thumbs.db", "desktop.ini":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

// Normal lowers the case of the parts of a name that the engine looks for, such as "Main.LUA".
func Normal(name string) string {
	switch lower := strings.ToLower(name); lower {
	case "main.lua", "bot.lua", "mod.toml", "game.toml", "tuning.toml":
		return lower
	}
	ext := path.Ext(name)
	if lower := strings.ToLower(ext); lower == ".lua" || lower == ".zip" || lower == ".toml" {
		return strings.TrimSuffix(name, ext) + lower
	}
	return name
}
