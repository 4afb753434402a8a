// Package watch says when files on disk may have changed, however an editor saves them.
package watch

import (
	"cmp"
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
	// patience is the longer wait for a file that has gone: most likely an editor is about to write it.
	patience = 250 * time.Millisecond
	// A file that is written without rest, such as a log, cannot hold a report back for longer than this.
	// Nor can one that has been emptied, which on a slow disk is the first half of a save.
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
	// trees are the folders that are watched whole, and files those for which a folder is watched in part.
	trees, files map[string]bool
	stop         chan struct{}
}

// New starts watching. Paths that do not exist are picked up when they appear.
func New(paths []string) *Watcher {
	w := &Watcher{Changed: make(chan struct{}, 1), stop: make(chan struct{})}
	for _, path := range paths {
		w.paths = append(w.paths, resolved(path))
	}
	var err error
	if w.events, err = fsnotify.NewWatcher(); err != nil {
		w.events, w.failed = &fsnotify.Watcher{}, true
	} else {
		w.addAll()
	}
	go w.run(err == nil)
	return w
}

// resolved spells each folder one way, since events come under whichever spelling was watched first.
func resolved(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return filepath.Clean(path)
	}
	if folder, err := filepath.EvalSymlinks(filepath.Dir(absolute)); err == nil {
		return filepath.Join(folder, filepath.Base(absolute))
	}
	return absolute
}

// Close stops watching.
func (w *Watcher) Close() { close(w.stop) }

// addAll watches folders, not files: a watch on a file dies when an editor replaces it, and none reaches into subfolders.
func (w *Watcher) addAll() {
	w.missing, w.trees, w.files = w.countMissing(), map[string]bool{}, map[string]bool{}
	for _, root := range w.paths {
		if info, err := os.Stat(root); err == nil && info.IsDir() {
			w.addTree(root, true)
		} else {
			w.addFile(root)
		}
	}
}

// addFile watches for a file, and for what it links to, where their folders exist.
func (w *Watcher) addFile(name string) {
	target, _ := filepath.EvalSymlinks(name) // empty while there is none
	for _, file := range []string{name, cmp.Or(target, name)} {
		w.files[filepath.Clean(file)] = true
		w.add(filepath.Dir(file))
	}
}

func (w *Watcher) matters(name string) bool {
	name = filepath.Clean(name)
	return w.files[name] || w.trees[name] || w.trees[filepath.Dir(name)] && !vfs.Litter(filepath.Base(name))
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
	w.trees[folder] = true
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
			if !w.matters(e.Name) {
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
			if len(touched) > 0 || !w.failed && w.countMissing() == w.missing {
				continue
			}
		case <-settled:
			if time.Since(since) < worthWaiting(touched) {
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

// worthWaiting returns how long a save that looks half done is given to finish. An editor's temporary file is made, then goes.
func worthWaiting(touched map[string]fsnotify.Op) (wait time.Duration) {
	for name, ops := range touched {
		info, err := os.Stat(name)
		empty := err == nil && !info.IsDir() && info.Size() == 0
		switch {
		case empty && ops&(fsnotify.Write|fsnotify.Rename|fsnotify.Remove) != 0:
			return longestWait
		case empty, err != nil && !ops.Has(fsnotify.Create):
			wait = patience
		}
	}
	return wait
}
