// Package watch says when files on disk may have changed, however an editor saves them.
package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"perigee/engine/vfs"
)

const (
	// quiet is how long the disk must rest before a change is reported, since one save is several events.
	quiet = 15 * time.Millisecond
	// patience is the longer wait for a file that is empty or gone: most likely an editor is about to write it.
	patience = 250 * time.Millisecond
	// A file that is written without rest, such as a log, cannot hold a report back for longer than this.
	longestWait = time.Second
	// poll is the interval when the system gives no events, and for folders that do not exist yet.
	poll = 500 * time.Millisecond
)

// Watcher watches some files and folders.
type Watcher struct {
	// Changed receives a value when it is worth looking at the files again.
	Changed chan struct{}

	paths   []string
	events  *fsnotify.Watcher
	failed  bool // something could not be watched, so everything is polled
	missing int
	stop    chan struct{}
}

// New starts watching. Paths that do not exist are picked up when they appear.
func New(paths []string) *Watcher {
	w := &Watcher{Changed: make(chan struct{}, 1), paths: paths, stop: make(chan struct{})}
	var err error
	if w.events, err = fsnotify.NewWatcher(); err != nil {
		w.events, w.failed = &fsnotify.Watcher{}, true
	} else {
		w.addAll()
	}
	go w.run(err == nil)
	return w
}

// Close stops watching.
func (w *Watcher) Close() { close(w.stop) }

// addAll watches folders, not files: a watch on a file dies when an editor replaces it, and none reaches into subfolders.
func (w *Watcher) addAll() {
	w.missing = w.countMissing()
	for _, root := range w.paths {
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			w.addTree(root, true)
		} else if err == nil {
			w.add(filepath.Dir(root))
		}
	}
}

func (w *Watcher) countMissing() (missing int) {
	for _, root := range w.paths {
		if _, err := os.Stat(root); err != nil {
			missing++
		}
	}
	return missing
}

func (w *Watcher) add(folder string) {
	if err := w.events.Add(folder); err != nil && !os.IsNotExist(err) {
		w.failed = true
	}
}

func (w *Watcher) addTree(folder string, top bool) {
	w.add(folder)
	entries, _ := os.ReadDir(folder) // it may have gone again
	for _, entry := range entries {
		inside := filepath.Join(folder, entry.Name())
		if !vfs.Litter(entry.Name()) && (entry.IsDir() || top && entry.Type()&fs.ModeSymlink != 0) {
			w.addTree(inside, false)
		}
	}
}

func (w *Watcher) run(hasEvents bool) {
	if hasEvents {
		defer w.events.Close()
	}
	touched, polling := map[string]fsnotify.Op{}, time.NewTicker(poll)
	defer polling.Stop()
	var settled <-chan time.Time
	var since time.Time
	for {
		select {
		case <-w.stop:
			return
		case e := <-w.events.Events:
			if vfs.Litter(filepath.Base(e.Name)) {
				continue
			}
			if len(touched) == 0 {
				since = time.Now()
			}
			if touched[e.Name] |= e.Op; time.Since(since) < longestWait {
				settled = time.After(quiet)
			}
			continue
		case <-w.events.Errors: // events were lost, so anything may have changed
		case <-polling.C:
			if !w.failed && w.countMissing() == w.missing {
				continue
			}
		case <-settled:
			if time.Since(since) < patience && halfSaved(touched) {
				settled = time.After(quiet)
				continue
			}
		}
		if hasEvents {
			w.addAll()
		}
		clear(touched)
		select {
		case w.Changed <- struct{}{}:
		default:
		}
	}
}

// halfSaved reports whether a file is empty, or has gone without having just been made, as an editor's temporary file is.
func halfSaved(touched map[string]fsnotify.Op) bool {
	for name, ops := range touched {
		info, err := os.Stat(name)
		if err != nil && !ops.Has(fsnotify.Create) || err == nil && !info.IsDir() && info.Size() == 0 {
			return true
		}
	}
	return false
}
