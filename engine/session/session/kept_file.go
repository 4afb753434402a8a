package session

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"perigee/engine/base/codec"
	"perigee/engine/session/timeline"
)

// keptFile is the settings or a game's progress: a file that need not exist, and that several processes change.
type keptFile struct {
	home  *Home
	kind  timeline.Kind
	path  string
	check func(codec.Raw) error // refuses content of the wrong shape
}

func (f keptFile) read(path string) (codec.Raw, error) {
	var data codec.Raw
	if err := timeline.Read(f.kind, path, f.home.mostBytes, &data); err != nil {
		return nil, err
	}
	if err := f.check(data); err != nil {
		return nil, fmt.Errorf("%s: the file is damaged: %w", path, err)
	}
	return data, nil
}

// load returns the content, or nil for the defaults. A damaged file is renamed, its previous version is used, and the error says so.
func (f keptFile) load() (codec.Raw, error) {
	if f.home.Dir == "" || !timeline.Exists(f.path) {
		return nil, nil
	}
	// Windows cannot replace a file while it is being read. If the home stays busy, reading is still safe.
	if unlock, err := timeline.Lock(f.home.Dir); err == nil {
		defer unlock()
	}
	data, err := f.read(f.path)
	if err == nil {
		return data, nil
	}
	if errors.Is(err, timeline.ErrNewer) {
		return nil, fmt.Errorf("%w; it is left as it is, defaults are used, and changes are not kept", err)
	}
	moved, err := f.setAside(err)
	previous, _ := f.read(f.path + timeline.PreviousSuffix) // there may be none
	if previous == nil {
		return nil, fmt.Errorf("%w, and defaults are used", err)
	}
	err = fmt.Errorf("%w, and the one before it is used", err)
	if moved {
		err = errors.Join(err, timeline.Write(f.kind, f.path, previous))
	}
	return previous, err
}

// setAside renames the damaged file, and adds what became of it to the error that says why.
func (f keptFile) setAside(why error) (moved bool, err error) {
	aside, err := timeline.SetAside(f.path)
	if err != nil {
		return false, fmt.Errorf("%w; it cannot be moved", why)
	}
	return true, fmt.Errorf("%w; it is kept as %s", why, filepath.Base(aside))
}

// update stores this process's changes, from base to ours, with the home locked. merge applies them to what is stored.
// It returns the newest content, or nil if the changes could not be stored. An error beside content is for a notice.
func (f keptFile) update(base, ours codec.Raw, merge func(stored codec.Raw) (codec.Raw, error)) (codec.Raw, error) {
	changed := !bytes.Equal(base, ours)
	if !changed && (f.home.Dir == "" || !timeline.Exists(f.path)) {
		return ours, nil
	}
	unlock, err := f.home.lock(f.kind)
	if err != nil {
		return nil, err
	}
	defer unlock()
	stored, notice := f.read(f.path)
	switch {
	case notice == nil && !changed:
		return stored, nil
	case notice == nil:
		ours, err = merge(stored)
	case errors.Is(notice, timeline.ErrNewer):
		err = fmt.Errorf("%w; it is left as it is, and changes are not kept", notice)
	case !timeline.Exists(f.path):
		notice = nil
	default:
		var moved bool
		moved, notice = f.setAside(notice)
		if !moved {
			err = notice
		}
	}
	if err == nil && !bytes.Equal(ours, stored) {
		err = timeline.Write(f.kind, f.path, ours)
	}
	switch {
	case err == nil:
		return ours, notice
	case changed:
		return nil, err
	}
	return nil, nil // no change is lost, and load has reported what is wrong with the file
}
