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

// survey is one look at the watched paths.
type survey struct {
	// trees are the folders that are watched whole, and files those for which a folder is watched in part.
	trees, files map[string]bool
	// stamp changes when a file's name, size, time or permissions do.
	stamp uint64

	sum   hash.Hash64
	enter func(folder string)
}

// surveyOf looks at paths, calling enter before it reads each folder whose events matter.
func surveyOf(paths []string, enter func(folder string)) survey {
	s := survey{trees: map[string]bool{}, files: map[string]bool{}, sum: fnv.New64a(), enter: enter}
	for _, root := range paths {
		s.path(root, true)
	}
	s.stamp = s.sum.Sum64()
	return s
}

// covers reports whether an event under a name matters.
func (s *survey) covers(name string) bool {
	name = filepath.Clean(name)
	return s.files[name] || s.trees[name] || s.trees[filepath.Dir(name)] && !vfs.Litter(filepath.Base(name))
}

// path looks at what may be a folder, a file, a link to either, or nothing yet.
func (s *survey) path(name string, top bool) {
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

// tree follows links only at the top, where a mod may be one.
func (s *survey) tree(folder string, top bool) {
	s.trees[folder] = true
	s.enter(folder)
	fmt.Fprintln(s.sum, folder)
	entries, _ := os.ReadDir(folder) // it may have gone again
	for _, entry := range entries {
		switch inside := filepath.Join(folder, entry.Name()); {
		case vfs.Litter(entry.Name()):
		case entry.IsDir():
			s.tree(inside, false)
		case top && !entry.Type().IsRegular():
			s.path(inside, false)
		default:
			s.note(entry.Info())
		}
	}
}

func (s *survey) note(info fs.FileInfo, err error) {
	if err == nil {
		fmt.Fprintln(s.sum, info.Name(), info.Size(), info.ModTime().UnixNano(), uint32(info.Mode()))
	}
}
