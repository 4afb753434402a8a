package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// disk is a folder to edit in.
type disk struct {
	*testing.T
	root string
}

func (d disk) path(name string) string { return filepath.Join(d.root, name) }

func (d disk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d disk) write(name, content string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.must(os.WriteFile(d.path(name), []byte(content), 0o644))
}

func (d disk) move(from, to string) { d.must(os.Rename(d.path(from), d.path(to))) }

func (d disk) watch(name string) *Watcher {
	w := New([]string{d.path(name)})
	d.Cleanup(w.Close)
	return w
}

// await waits for a report at which a file has some content.
func (d disk) await(w *Watcher, name, content string) {
	d.Helper()
	for {
		select {
		case <-w.Changed:
			if data, _ := os.ReadFile(d.path(name)); string(data) == content {
				return
			}
		case <-time.After(20 * time.Second):
			d.Fatalf("%s became %q with no report", name, content)
		}
	}
}

func (d disk) wantSilence(w *Watcher) {
	d.Helper()
	select {
	case <-w.Changed:
		d.Error("a change was reported")
	case <-time.After(missingFileWait + 4*quiet):
	}
}

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	const file = "game/sub/a.lua"
	for name, save := range map[string]func(d disk, content string){
		"in place": func(d disk, content string) { d.write(file, content) },
		"renamed over": func(d disk, content string) {
			d.write(file+".tmp", content)
			d.move(file+".tmp", file)
		},
		"moved in from outside": func(d disk, content string) {
			d.write("draft", content)
			d.move("draft", file)
		},
		"backup first": func(d disk, content string) {
			d.move(file, file+"~")
			d.write(file, content)
		},
		"folder made again": func(d disk, content string) {
			d.must(os.RemoveAll(d.path("game/sub")))
			d.write(file, content)
		},
		"whole game swapped": func(d disk, content string) {
			d.write("next/sub/a.lua", content)
			d.move("game", "old "+content)
			d.move("next", "game")
		},
	} {
		for _, watched := range []string{"game", file} {
			if name == "whole game swapped" && watched == file {
				continue // a lone file's watch covers its own folder, not those above
			}
			t.Run(name+"/"+filepath.Base(watched), func(t *testing.T) {
				d := disk{t, t.TempDir()}
				d.write(file, "0")
				w := d.watch(watched)
				for _, content := range []string{"1", "2"} {
					save(d, content)
					d.await(w, file, content)
				}
				d.write(file, "3")
				d.await(w, file, "3")
			})
		}
	}
}

func TestAFolderThatAppearsIsWatched(t *testing.T) {
	d := disk{t, t.TempDir()}
	w := d.watch("home/mods")
	for _, content := range []string{"1", "2"} {
		d.write("home/mods/a/b/main.lua", content)
		d.await(w, "home/mods/a/b/main.lua", content)
	}
}

func TestAFolderThatGivesNoEventsIsLookedAt(t *testing.T) {
	d := disk{t, t.TempDir()}
	d.write("game/sub/a.lua", "0")
	w := start([]string{d.path("game")}, nil)
	defer w.Close()
	d.write("game/sub/a.lua", "11")
	d.await(w, "game/sub/a.lua", "11")
	d.write("game/.DS_Store", "1")
	time.Sleep(poll + missingFileWait)
	d.wantSilence(w)
}

func TestTheTargetOfALinkIsWatched(t *testing.T) {
	d := disk{t, t.TempDir()}
	d.write("far/real.lua", "0")
	if os.Symlink(d.path("far/real.lua"), d.path("game.lua")) != nil {
		t.Skip("this system has no symbolic links")
	}
	w := d.watch("game.lua")
	d.write("far/real.lua", "1")
	d.await(w, "game.lua", "1")
}

func TestLitterAndNeighboursAreNotReported(t *testing.T) {
	d := disk{t, t.TempDir()}
	d.write("game/main.lua", "0")
	whole, lone := d.watch("game"), d.watch("lone.lua")
	d.write("game/.main.lua.swp", "1")
	d.write("game/run.log", "1")
	d.write("neighbour.lua", "1")
	d.wantSilence(whole)
	d.wantSilence(lone)
}

func TestAnEmptiedFileIsGivenTimeToBeWritten(t *testing.T) {
	d := disk{t, t.TempDir()}
	d.write("game/main.lua", "0")
	w, emptied := d.watch("game"), time.Now()
	d.write("game/main.lua", "")
	d.await(w, "game/main.lua", "")
	if time.Since(emptied) < longestWait {
		t.Errorf("it was reported after %v", time.Since(emptied))
	}
}
