// Package watch says when files on disk may have changed, however an editor saves them.
// The system's events make it quick. It also looks for itself now and then, since shared and network folders give none.
package watch

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet is how long the disk must rest before a change is reported, since one save is several events.
	quiet = 15 * time.Millisecond
	// patience is the longer wait for a file that has gone: most likely an editor is about to write it.
	patience = 250 * time.Millisecond
	// A file that is written without rest, such as a log, cannot hold a report back for longer than this.
	// Nor can one that has been emptied, which on a slow disk is the first half of a save.
	longestWait = time.Second
	// The time between two looks is restShare times what one takes, within these bounds.
	poll, longestPoll = 500 * time.Millisecond, 10 * time.Second
	restShare         = 100
)

// Watcher watches some files and folders.
type Watcher struct {
	// Changed receives a value when it is worth looking at the files again.
	Changed chan struct{}

	paths    []string
	system   *fsnotify.Watcher // nil when the system gives no events
	events   chan fsnotify.Event
	reported survey
	stop     chan struct{}
}

// New starts watching. Paths that do not exist are picked up when they appear.
func New(paths []string) *Watcher {
	system, _ := fsnotify.NewWatcher() // without one, looking is all that there is
	return start(paths, system)
}

func start(paths []string, system *fsnotify.Watcher) *Watcher {
	w := &Watcher{Changed: make(chan struct{}, 1), system: system, events: make(chan fsnotify.Event, 1024), stop: make(chan struct{})}
	for _, path := range paths {
		w.paths = append(w.paths, resolved(path))
	}
	if system != nil {
		go relay(system, w.events)
	}
	w.reported = surveyOf(w.paths, w.add)
	go w.run()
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

// relay takes events as they come: on Windows, adding a watch waits for ever behind one that has not been taken.
// What is dropped here, or lost before, is found by the next look.
func relay(from *fsnotify.Watcher, to chan<- fsnotify.Event) {
	for {
		select {
		case _, open := <-from.Errors:
			if !open {
				return
			}
		case e, open := <-from.Events:
			if !open {
				return
			}
			select {
			case to <- e:
			default:
			}
		}
	}
}

// add watches a folder, not files: a watch on a file dies when an editor replaces it, and none reaches into subfolders.
func (w *Watcher) add(folder string) {
	if w.system == nil {
		return
	}
	// macOS holds each watched file open. With too many, the game could open none of its own.
	if err := w.system.Add(folder); errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE) {
		w.dropSystem()
	}
}

func (w *Watcher) dropSystem() {
	if w.system != nil {
		w.system.Close()
		w.system = nil
	}
}

func (w *Watcher) run() {
	defer w.dropSystem()
	touched, look, seen := map[string]fsnotify.Op{}, time.After(poll), w.reported.stamp
	var settled <-chan time.Time
	var since time.Time
	for {
		select {
		case <-w.stop:
			return
		case e := <-w.events:
			if e.Op == fsnotify.Chmod || !w.reported.covers(e.Name) { // indexers and virus scanners touch attributes all day
				continue
			}
			if len(touched) == 0 {
				since = time.Now()
			}
			if touched[e.Name] |= e.Op; time.Since(since) < longestWait {
				settled = time.After(quiet)
			}
			continue
		case <-look:
			began, before := time.Now(), seen
			seen = surveyOf(w.paths, func(string) {}).stamp
			look = time.After(min(max(poll, restShare*time.Since(began)), longestPoll))
			if len(touched) > 0 || seen == w.reported.stamp {
				continue
			} else if seen != before { // the save may be half done, so it must look the same twice
				look = time.After(patience)
				continue
			}
		case <-settled:
			if time.Since(since) < worthWaiting(touched) {
				settled = time.After(quiet)
				continue
			}
		}
		w.reported = surveyOf(w.paths, w.add)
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
