package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"perigee/engine/app/testkit"
)

func TestMemoryIsBlamedOnTheModThatHoldsIt(t *testing.T) {
	testkit.Soak(t)
	// The mod stays under the limit by itself, so the limit is reached while the game is running.
	root := testkit.Files{
		"engine.toml": "[limits]\nmemory_mb = 200\nwork = 2e9\nseconds = 60",
		"game.lua": `on("update", function()
  if game.tick == 20 then local t = {} for i = 1, 10 do t[i] = ("x"):rep(1e7) end for _ = 1, 3e7 do end end
end)`,
		"mods/hoard.lua": "local kept = {}\non('update', function() if game.tick <= 12 then kept[game.tick] = ('x'):rep(1e7) end end)",
	}.Write(t, t.TempDir())
	r := testkit.Perigee(t, root, "run", "game.lua", "--headless", "--ticks", "30")
	if r.Status != 0 || !strings.Contains(r.Err, "hoard.lua:2: the mod hoard is stopped") || !strings.HasPrefix(r.Out, "tick=30 ") {
		t.Errorf("%+v", r)
	}
}

func TestASlipInSavingAGameIsNamed(t *testing.T) {
	for want, folder := range map[string]testkit.Files{
		"the name main.lua.txt has an ending too many":                  {"g/main.lua.txt": ""},
		"game.toml.txt: it is not used":                                 {"g/main.lua": "", "g/game.toml.txt": ""},
		`engine.toml:2: folders.mods is "Extras", and there is no such`: {"g/main.lua": "", "engine.toml": "[folders]\nmods = 'Extras'"},
		"a no-break space":                                              {"g/main.lua": "", "g/a.KAGE": "package main\nvar\u00a0A float"},
	} {
		if r := testkit.Perigee(t, folder.Write(t, t.TempDir()), "check", "g"); r.Status != 1 || !strings.Contains(r.Err, want) {
			t.Errorf("got %+v, want %q", r, want)
		}
	}
}

func TestTheBinaryRunsEveryGameFromAnEmptyFolder(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for _, game := range testkit.NewEngine(t).Games() {
		testkit.Perigee(t, folder, "run", game, "--headless", "--bot", "--strict", "--ticks", "120").Want(t, 0, "tick=120 ")
	}
	testkit.Perigee(t, folder, "mods").Want(t, 0, "example_shield", "Mods are looked for in", filepath.Join(folder, "mods"))
	testkit.Perigee(t, folder, "--version").Want(t, 0, "perigee version")
}

func TestAllThatShipsPassesCheckWithNoNote(t *testing.T) {
	t.Parallel()
	args := []string{"check", "breakout"}
	if testkit.InCI() {
		args = []string{"check"} // plays 20 seconds of every game and every example mod
	}
	if r := testkit.Perigee(t, testkit.Checkout, args...); r.Status != 0 || r.Err != "" {
		t.Errorf("status %d:\n%s%s", r.Status, r.Out, r.Err)
	}
}

func TestNewAndAPINeverOverwrite(t *testing.T) {
	t.Parallel()
	folder := testkit.Files{".luarc.json": "mine", "taken/notes.txt": "mine"}.Write(t, t.TempDir())
	testkit.Perigee(t, folder, "new", "game", "taken").Want(t, 1, "already there")
	testkit.Perigee(t, folder, "new", "game", "../out").Want(t, 2, "cannot be a name")
	testkit.Perigee(t, folder, "new", "mod", "m", "--game", "brekout").Want(t, 2, `did you mean "breakout"`)
	testkit.Perigee(t, folder, "api").Want(t, 0, "kept .luarc.json")
	if testkit.ReadText(t, folder, ".luarc.json") != "mine" || !strings.Contains(testkit.ReadText(t, folder, ".perigee/games/breakout.lua"), "function rules.paddle_bounce(offset, ball)") {
		t.Error("api overwrote a file, or wrote no stubs for Breakout")
	}
}

func TestPackIsReproducibleAndRefusesAFaultyMod(t *testing.T) {
	t.Parallel()
	folder := testkit.CounterGame.Write(t, t.TempDir())
	testkit.Perigee(t, folder, "pack", "mods/ten", "-o", "first.zip").Want(t, 0)
	testkit.Must(t, os.Chtimes(filepath.Join(folder, "mods/ten/main.lua"), time.Time{}, time.Unix(1e9, 0)))
	testkit.Files{"mods/ten/.DS_Store": "litter"}.Write(t, folder)
	testkit.Perigee(t, folder, "pack", "mods/ten").Want(t, 0)
	if testkit.ReadText(t, folder, "first.zip") != testkit.ReadText(t, folder, "ten.zip") {
		t.Error("the zips differ")
	}
	testkit.Perigee(t, folder, "check", "ten.zip").Want(t, 0, "ten (with a_counter): ok")
	testkit.Files{"mods/ten/unused.lua": "x ="}.Write(t, folder)
	testkit.Perigee(t, folder, "pack", "mods/ten").Want(t, 1, "unused.lua:1:")
}

func TestSweepsTracesAndProfiles(t *testing.T) {
	t.Parallel()
	folder := testkit.Files{
		"race/tuning.toml": "speed = { value = 1, min = 1, max = 3 }",
		"race/bot.lua":     "",
		"race/main.lua": `function rules.far(tick) return tick * tune.speed end
on("update", function() if rules.far(game.tick) >= 120 then game.report("won") elseif game.tick == 100 then game.report("lost") end end)`,
	}.Write(t, t.TempDir())
	testkit.Perigee(t, folder, "run", "race", "--bot", "--sweep", "speed=1:3:1", "--seeds", "4", "--csv", "s.csv", "--plot", "s.png").Want(t, 0, "4/4", "100%")
	if got := testkit.ReadText(t, folder, "s.csv"); got != "speed,runs,wins,win_rate,mean_seconds_to_win\n1,4,0,0.000,\n2,4,4,1.000,1.0\n3,4,4,1.000,0.7\n" {
		t.Errorf("the CSV is %q", got)
	}
	if !strings.HasPrefix(testkit.ReadText(t, folder, "s.png"), "\x89PNG") {
		t.Error("the plot is no PNG")
	}
	testkit.Perigee(t, folder, "run", "race", "--bot", "--sweep", "sped=1:3:1").Want(t, 2, "choose speed")
	testkit.Perigee(t, folder, "run", "race", "--bot", "--sweep", "speed=1:4:1").Want(t, 2, "must be from 1 to 3")
	testkit.Perigee(t, folder, "run", "race", "--headless", "--trace", "far", "--profile").Want(t, 0, "tick 7: far(7) -> 7", "race's base rule (7) -> 7", "late_update", "far at race/main.lua:1", "ms building", "draw calls")
	testkit.Perigee(t, folder, "run", "race", "--headless", "--trace", "fat").Want(t, 2, "choose far")
	testkit.Perigee(t, folder, "bench", "loop", "50").Want(t, 0, "loop 50 median_ms ", " check 50")
}

func TestExportingForAnotherSystem(t *testing.T) {
	t.Parallel()
	folder := testkit.CounterGame.Write(t, t.TempDir())
	testkit.Files{"engine/game.wasm": "\x00asm", "engine/wasm_exec.js": "", "full/notes.txt": ""}.Write(t, folder)
	testkit.Perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "site").Want(t, 1, "checkout", "--runtime")
	testkit.Perigee(t, folder, "export", "a_counter", "--target", "windows", "-o", "site", "--runtime", "engine/game.wasm").Want(t, 1, "not a program for windows")
	testkit.Perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "full", "--runtime", "engine/game.wasm").Want(t, 1, "not empty")
	testkit.Perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "site", "--runtime", "engine/game.wasm").Want(t, 0)
	if page := testkit.ReadText(t, folder, "site/index.html"); !strings.Contains(page, "<title>Counter &lt;b&gt;{1}</title>") {
		t.Errorf("the title is not text:\n%s", page)
	}
}
