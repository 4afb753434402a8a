package export_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/bundle"
	"perigee/engine/app/export"
	"perigee/engine/app/testkit"
)

func TestAnExportHoldsTheGameWithoutItsTests(t *testing.T) {
	folder := testkit.Files{"g/main.lua": "", "g/tests/a.lua": "", "engine/game.wasm": "\x00asm", "engine/wasm_exec.js": ""}.Write(t, t.TempDir())
	s := testkit.StartIdle(t, filepath.Join(folder, "g"))
	o := export.Options{Target: "web", Folder: filepath.Join(folder, "site"), Runtime: filepath.Join(folder, "engine/game.wasm")}
	_, err := export.Game(s.Project, s.Now.Program, o)
	testkit.Must(t, err)
	data, err := os.ReadFile(filepath.Join(o.Folder, bundle.Name))
	testkit.Must(t, err)
	opened, err := bundle.Open(data)
	testkit.Must(t, err)
	for name, want := range map[string]bool{"scripts/g/main.lua": true, "scripts/launcher/main.lua": true, "scripts/g/tests/a.lua": false} {
		if _, err := fs.Stat(opened.Files, name); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := bundle.Open(data[:len(data)/2]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("half a bundle gives %v", err)
	}
}
