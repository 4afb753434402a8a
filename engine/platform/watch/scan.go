package watch

import (
	"cmp"
	"fmt"
	"hash"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"

	"perigee/engine/base/vfs"
)

// scan is the state of the watched paths at one moment.
type scan struct {
	// trees are the folders in which every file matters. files are single files that matter, in other folders.
	trees, files map[string]bool
	// stamp changes when a file's name, size, time or permissions do.
	stamp uint64

	sum   hash.Hash64
	enter func(folder string)
}

// scanPaths looks at paths, calling enter before it reads each folder whose events matter.
func scanPaths(paths []string, enter func(folder string)) scan {
	s := scan{trees: map[string]bool{}, files: map[string]bool{}, sum: fnv.New64a(), enter: enter}
	for _, root := range paths {
		s.path(root, true)
	}
	s.stamp = s.sum.Sum64()
	return s
}

// covers reports whether an event under a name matters.
func (s *scan) covers(name string) bool {
	name = filepath.Clean(name)
	return s.files[name] || s.trees[name] || s.trees[filepath.Dir(name)] && !vfs.IsJunk(filepath.Base(name))
}

// path looks at what may be a folder, a file, a link to either, or nothing yet.
func (s *scan) path(name string, top bool) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		s.tree(name, top)
		return
	}
	target, _ := filepath.EvalSymlinks(name) // empty while there is none
	for _, file := range []string{name, cmp.Or(target, name)} {
		s.files[filepath.Clean(file)] = true
		s.enter(filepath.Dir(file))
	}
	s.note(os.Stat(name))
}

// tree scans a folder. It follows links only in the top folder, where a mod may be a link.
func (s *scan) tree(folder string, top bool) {
	s.trees[folder] = true
	s.enter(folder)
	fmt.Fprintln(s.sum, folder)
	entries, _ := os.ReadDir(folder) // it may have gone again
	for _, entry := range entries {
		switch inside := filepath.Join(folder, entry.Name()); {
		case vfs.IsJunk(entry.Name()):
		case entry.IsDir():
			s.tree(inside, false)
		case top && !entry.Type().IsRegular():
			s.path(inside, false)
		default:
			s.note(entry.Info())
		}
	}
}

func (s *scan) note(info fs.FileInfo, err error) {
	if err == nil {
		fmt.Fprintln(s.sum, info.Name(), info.Size(), info.ModTime().UnixNano(), uint32(info.Mode()))
	}
}
