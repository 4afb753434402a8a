package session

import (
	"path"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/text"
)

// holdBackEmptied puts the running version in place of each file that has become empty, and reports whether there was one.
// Many programs empty a file before they write it. An empty script is valid, but its timers would fire with no handler and be lost.
func (s *Session) holdBackEmptied(files vfs.Set) (vfs.Set, bool) {
	restored := map[string]*vfs.File{}
	for name, f := range s.latest.Files.Changes(files) {
		running := s.latest.Files.Get(name)
		if running != nil && running.Size > 0 && !isEmpty(running) {
			s.hadContent[name] = true // other programs remove the file first, and then make an empty one
		}
		if f != nil && s.hadContent[name] && isEmpty(f) && holdsText(name) {
			restored[name] = running
			s.reject(fault.At(f.Shown, 1, "the file is empty, so it is probably still being saved; to empty it on purpose, leave a blank line in it"))
		}
	}
	if len(restored) == 0 {
		return files, false
	}
	return files.With(restored), true
}

// holdsText reports whether a file may be text that a game reads. An empty image, sound or font is refused when it is decoded.
func holdsText(name string) bool {
	ending := path.Ext(name)
	return ending != "" && ending != ".md" && !asset.IsImage(name) && !asset.IsSound(name) && !text.IsFont(name)
}

// isEmpty reports whether a file holds nothing, or only a byte order mark.
func isEmpty(f *vfs.File) bool {
	if f.Size > 3 {
		return false
	}
	content, err := f.Text()
	return err == nil && content == ""
}
