package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/testkit"
	"perigee/engine/content/config"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// startIn starts the game in the folder "game", with an engine.toml beside that folder.
func startIn(t *testing.T, files testkit.Files) (*session.Session, error) {
	root := files.Write(t, t.TempDir())
	engine, err := session.NewEngine(bindings.API(), os.DirFS(testkit.Checkout), root, t.TempDir())
	if err != nil {
		return nil, err
	}
	project, err := engine.Find(filepath.Join(root, "game"), engine.ModMounts(filepath.Join(root, "mods")))
	testkit.Must(t, err)
	s, err := project.Start(session.Options{Record: true})
	if err == nil {
		t.Cleanup(s.Close)
	}
	return s, err
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func TestCeilingsBoundWhatAGameAsksFor(t *testing.T) {
	for _, c := range []struct {
		engine, game string
		work         int64
		refusal      string
	}{
		{"", "", 20e6, ""},
		{"", "work = 5000", 5000, ""},
		{"", "work = 2e9", 2e9, ""},
		{"", "work = 3e9", 0, "game.toml:2: limits.work may be at most 2000000000; to allow more, set work under [ceilings] in engine.toml"},
		{"", "events = 1_000_001", 0, "at most 1000000;"},
		{"", "wrok = 1", 0, `"work"`},
		{"", "files = 60000", 0, "only engine.toml can set it"},
		{"[limits]\nwork = 5e9", "", 5e9, ""},
		{"[limits]\nwork = 5e9", "work = 4e9", 4e9, ""},
		{"[limits]\nwork = 20e6", "work = 1e9", 1e9, ""},
		{"[limits]\nwork = 1e6", "", 1e6, ""},
		{"[limits]\nwork = 1e6", "work = 2e6", 0, "at most 1000000;"},
		{"[limits]\nwork = 1e6\n[ceilings]\nwork = 3e6", "work = 2e6", 2e6, ""},
		{"[ceilings]\nfactor = 1", "events = 100_001", 0, "at most 100000;"},
		{"[ceilings]\nwrok = 1", "", 0, "engine.toml:2:"},
	} {
		s, err := startIn(t, testkit.Files{"engine.toml": c.engine, "game/main.lua": "", "game/game.toml": "[limits]\n" + c.game})
		if c.refusal != "" {
			wantError(t, err, c.refusal)
		} else if err != nil || s.Now.Sim.Limits.Work != c.work {
			t.Errorf("%+v: error %v, or other limits", c, err)
		}
	}
}

func TestAGameCanDoubleEachLimit(t *testing.T) {
	usual := reflect.ValueOf(testkit.NewEngine(t).Config.Limits)
	for field := range reflect.TypeFor[config.Limits]().Fields() {
		if field.Tag.Get("only") == "engine" {
			continue
		}
		number := func(limits reflect.Value) float64 {
			return limits.FieldByIndex(field.Index).Convert(reflect.TypeFor[float64]()).Float()
		}
		setting := fmt.Sprintf("%s = %f", field.Tag.Get("toml"), 2*number(usual))
		s, err := startIn(t, testkit.Files{"game/main.lua": "", "game/game.toml": "[limits]\n" + setting})
		if err != nil || number(reflect.ValueOf(s.Now.Sim.Limits)) != 2*number(usual) {
			t.Errorf("%s did not take effect: %v", setting, err)
		}
	}
}

func TestRaisingALimitResumesTheGameAndIsRecorded(t *testing.T) {
	s, err := startIn(t, testkit.Files{
		"game/game.toml": "[limits]\nwork = 5000",
		"game/main.lua":  `on("update", function() state.n = 0 for _ = 1, game.tick * 500 do state.n = state.n + 1 end end)`,
	})
	testkit.Must(t, err)
	for s.Failure == nil && s.Steps() < 20 {
		s.Step(input.Frame{})
	}
	wantError(t, s.Failure, "limits.work = 5000; raise it under [limits] in game.toml")
	testkit.Files{"game.toml": "[limits]\nwork = 500_000"}.Write(t, s.Path)
	s.Reload()
	testkit.Idle(t, s, 20)
	testkit.WantReplay(t, s, s.Recording())
}

func TestARefusedFileIsReadAgainOnceItsLimitIsRaised(t *testing.T) {
	for limit, edit := range map[string]testkit.Files{
		"image_side = 8":      {"a.png": testkit.PatternPNG(9, 9, 0), "main.lua": `asset.size("a.png")`},
		"source_bytes = 100":  {"main.lua": filler(101)},
		"source_nesting = 10": {"main.lua": strings.Repeat("do ", 11) + strings.Repeat("end ", 11)},
		"toml_bytes = 100":    {"tuning.toml": filler(101)},
	} {
		s, err := startIn(t, testkit.Files{"game/main.lua": "", "game/game.toml": "[limits]\n" + limit})
		testkit.Must(t, err)
		edit.Write(t, s.Path)
		s.Reload()
		if s.Rejected == nil {
			t.Fatalf("%s was not applied", limit)
		}
		testkit.Files{"game.toml": "[limits]\n" + limit + "0"}.Write(t, s.Path)
		s.Reload()
		if s.Rejected != nil {
			t.Errorf("after raising %s: %v", limit, s.Rejected)
		}
	}
}

func TestAModCannotRaiseALimit(t *testing.T) {
	raise := "[limits]\nwork = 1e9"
	s, err := startIn(t, testkit.Files{
		"game/main.lua": "", "game/game.toml": "[limits]\nwork = 5000",
		"mods/m/main.lua": `on("start", function() for _ = 1, 1e5 do end end)`,
		"mods/m/mod.toml": raise, "mods/m/game.toml": raise, "mods/m/engine.toml": raise,
	})
	testkit.Must(t, err)
	testkit.Idle(t, s, 1)
	wantError(t, s.Now.Mods[0].Why, "limits.work = 5000")
}
