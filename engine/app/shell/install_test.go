package shell_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"perigee/engine/app/testkit"
)

func TestDroppedModsNeverOverwriteSilently(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	drop := func(name, content string) {
		p.Dropped(fstest.MapFS{name: {Data: []byte(content)}})
		p.Wait(2)
	}
	holds := func(name, want string) {
		t.Helper()
		if data, _ := os.ReadFile(filepath.Join(p.Folder, "mods", name)); string(data) != want {
			t.Errorf("%s holds %q, want %q", name, data, want)
		}
	}
	drop("new.lua", "-- one")
	drop("new.lua", "-- two")
	p.Click("Keep the old one")
	holds("new.lua", "-- one")
	drop("new.lua", "-- two")
	p.Click("Replace")
	holds("new.lua", "-- two")
	holds("new.lua.bak", "-- one")
	drop("cut.zip", "PK")
	p.Sees("the zip is damaged")
	holds("cut.zip", "")
	p.Click("Mods")
	p.Widget("mod new.lua")
}

func TestADroppedFolderIsInstalled(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Dropped(fstest.MapFS{"extra/main.lua": {Data: []byte("-- one")}, "extra/.DS_Store": {}, "notes.lua.txt": {}})
	p.Wait(2)
	p.Sees("Installed extra.zip", "an ending too many")
	archive, err := zip.OpenReader(filepath.Join(p.Folder, "mods/extra.zip"))
	testkit.Must(t, err)
	defer archive.Close()
	if _, err := os.Stat(filepath.Join(p.Folder, "mods/notes.lua.txt")); len(archive.File) != 1 || archive.File[0].Name != "main.lua" || err == nil {
		t.Errorf("the zip holds %d files, and the slip gave %v", len(archive.File), err)
	}
}
