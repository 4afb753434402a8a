// Package watch says when files on disk may have changed, however an editor saves them.
// The system's events make it quick. It also scans the files now and then, since shared and network folders send no events.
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
	// quiet is how long there must be no event before a change is reported, since one save is several events.
	quiet = 15 * time.Millisecond
	// missingFileWait is the longer wait for a file that has gone: most likely an editor is about to write it.
	missingFileWait = 250 * time.Millisecond
	// longestWait bounds the delay of a report: for a file that is written all the time, such as a log,
	// and for one that has been emptied, which on a slow disk is the first half of a save.
	longestWait = time.Second
	// The time between two scans is pollFactor times the time that one scan takes, within these bounds.
	poll, longestPoll = 500 * time.Millisecond, 10 * time.Second
	pollFactor        = 100
)

// Watcher watches some files and folders.
type Watcher struct {
	// Changed receives a value when it is worth looking at the files again.
	Changed chan struct{}

	paths    []string
	system   *fsnotify.Watcher // nil when the system gives no events
	events   chan fsnotify.Event
	reported scan
	stop     chan struct{}
}

// New starts watching. Paths that do not exist are picked up when they appear.
func New(paths []string) *Watcher {
	system, _ := fsnotify.NewWatcher() // if this fails, scanning still finds the changes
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
	w.reported = scanPaths(w.paths, w.add)
	go w.run()
	return w
}

// resolved gives each folder a single name, since events use the name under which it was first watched.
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

// relay reads events as soon as they come: on Windows, adding a watch blocks while an event is unread.
// If an event is lost, the next scan finds the change.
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
	touched := map[string]fsnotify.Op{}
	nextScan := time.After(poll)
	seen := w.reported.stamp
	var settled <-chan time.Time
	var since time.Time
	for {
		select {
		case <-w.stop:
			return
		case e := <-w.events:
			if e.Op == fsnotify.Chmod || !w.reported.covers(e.Name) { // indexers and virus scanners change attributes often
				continue
			}
			if len(touched) == 0 {
				since = time.Now()
			}
			touched[e.Name] |= e.Op
			if time.Since(since) < longestWait {
				settled = time.After(quiet)
			}
			continue
		case <-nextScan:
			began, before := time.Now(), seen
			seen = scanPaths(w.paths, func(string) {}).stamp
			nextScan = time.After(min(max(poll, pollFactor*time.Since(began)), longestPoll))
			if len(touched) > 0 || seen == w.reported.stamp {
				continue
			} else if seen != before { // the save may be half done, so it must look the same twice
				nextScan = time.After(missingFileWait)
				continue
			}
		case <-settled:
			if time.Since(since) < timeToFinish(touched) {
				settled = time.After(quiet)
				continue
			}
		}
		w.reported = scanPaths(w.paths, w.add)
		clear(touched)
		select {
		case w.Changed <- struct{}{}:
		default:
		}
	}
}

// timeToFinish returns how long a save that looks half done is given to finish. A file that was made and removed is an editor's temporary file, and needs none.
func timeToFinish(touched map[string]fsnotify.Op) (wait time.Duration) {
	for name, ops := range touched {
		info, err := os.Stat(name)
		empty := err == nil && !info.IsDir() && info.Size() == 0
		switch {
		case empty && ops&(fsnotify.Write|fsnotify.Rename|fsnotify.Remove) != 0:
			return longestWait
		case empty, err != nil && !ops.Has(fsnotify.Create):
			wait = missingFileWait
		}
	}
	return wait
}
