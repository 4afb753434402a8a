package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func (r result) is(t *testing.T, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.out+r.err, part) {
			t.Errorf("the output lacks %q:\n%s%s", part, r.out, r.err)
		}
	}
	if r.status != status {
		t.Errorf("status %d, want %d:\n%s%s", r.status, status, r.out, r.err)
	}
}

func TestTheBinaryRunsEveryGameFromAnEmptyFolder(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for _, game := range newEngine(t).Games() {
		perigee(t, folder, "run", game, "--headless", "--bot", "--strict", "--ticks", "120").is(t, 0, "tick=120 ")
	}
	perigee(t, folder, "mods").is(t, 0, "example_shield", "Mods are looked for in", filepath.Join(folder, "mods"))
	perigee(t, folder, "--version").is(t, 0, "perigee version")
}

func TestAllThatShipsPassesCheckWithNoNote(t *testing.T) {
	t.Parallel()
	if r := perigee(t, checkout, "check"); r.status != 0 || r.err != "" {
		t.Errorf("status %d:\n%s%s", r.status, r.out, r.err)
	}
}

func TestNewAndAPINeverOverwrite(t *testing.T) {
	t.Parallel()
	folder := files{".luarc.json": "mine", "taken/notes.txt": "mine"}.write(t, t.TempDir())
	perigee(t, folder, "new", "game", "taken").is(t, 1, "already there")
	perigee(t, folder, "new", "game", "../out").is(t, 2, "cannot be a name")
	perigee(t, folder, "new", "mod", "m", "--game", "brekout").is(t, 2, `did you mean "breakout"`)
	perigee(t, folder, "api").is(t, 0, "kept .luarc.json")
	if readText(t, folder, ".luarc.json") != "mine" || !strings.Contains(readText(t, folder, ".perigee/games/breakout.lua"), "function rules.paddle_bounce(offset, ball)") {
		t.Error("api overwrote a file, or wrote no stubs for Breakout")
	}
}

func TestPackIsReproducibleAndRefusesAFaultyMod(t *testing.T) {
	t.Parallel()
	folder := counting.write(t, t.TempDir())
	perigee(t, folder, "pack", "mods/ten", "-o", "first.zip").is(t, 0)
	must(t, os.Chtimes(filepath.Join(folder, "mods/ten/main.lua"), time.Time{}, time.Unix(1e9, 0)))
	files{"mods/ten/.DS_Store": "litter"}.write(t, folder)
	perigee(t, folder, "pack", "mods/ten").is(t, 0)
	if readText(t, folder, "first.zip") != readText(t, folder, "ten.zip") {
		t.Error("the zips differ")
	}
	perigee(t, folder, "check", "ten.zip").is(t, 0, "ten (with a_counter): ok")
	files{"mods/ten/unused.lua": "x ="}.write(t, folder)
	perigee(t, folder, "pack", "mods/ten").is(t, 1, "unused.lua:1:")
}

func TestSweepsTracesAndProfiles(t *testing.T) {
	t.Parallel()
	folder := files{
		"race/tuning.toml": "speed = { value = 1, min = 1, max = 3 }",
		"race/bot.lua":     "",
		"race/main.lua": `function rules.far(tick) return tick * tune.speed end
on("update", function() if rules.far(game.tick) >= 120 then game.report("won") elseif game.tick == 100 then game.report("lost") end end)`,
	}.write(t, t.TempDir())
	perigee(t, folder, "run", "race", "--bot", "--sweep", "speed=1:3:1", "--seeds", "4", "--csv", "s.csv", "--plot", "s.png").is(t, 0, "4/4", "100%")
	if got := readText(t, folder, "s.csv"); got != "speed,runs,wins,win_rate,mean_seconds_to_win\n1,4,0,0.000,\n2,4,4,1.000,1.0\n3,4,4,1.000,0.7\n" {
		t.Errorf("the CSV is %q", got)
	}
	if !strings.HasPrefix(readText(t, folder, "s.png"), "\x89PNG") {
		t.Error("the plot is no PNG")
	}
	perigee(t, folder, "run", "race", "--bot", "--sweep", "sped=1:3:1").is(t, 2, "choose speed")
	perigee(t, folder, "run", "race", "--bot", "--sweep", "speed=1:4:1").is(t, 2, "must be from 1 to 3")
	perigee(t, folder, "run", "race", "--headless", "--trace", "far", "--profile").is(t, 0, "tick 7: far(7) -> 7", "race's base rule (7) -> 7", "late_update", "far at race/main.lua:1")
	perigee(t, folder, "run", "race", "--headless", "--trace", "fat").is(t, 2, "choose far")
	perigee(t, folder, "bench", "loop", "50").is(t, 0, "loop 50 median_ms ", " check 50")
}

func TestExportingForAnotherSystem(t *testing.T) {
	t.Parallel()
	folder := counting.write(t, t.TempDir())
	files{"engine/game.wasm": "\x00asm", "engine/wasm_exec.js": "", "full/notes.txt": ""}.write(t, folder)
	perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "site").is(t, 1, "checkout", "--runtime")
	perigee(t, folder, "export", "a_counter", "--target", "windows", "-o", "site", "--runtime", "engine/game.wasm").is(t, 1, "not a program for windows")
	perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "full", "--runtime", "engine/game.wasm").is(t, 1, "not empty")
	perigee(t, folder, "export", "a_counter", "--target", "web", "-o", "site", "--runtime", "engine/game.wasm").is(t, 0)
	if page := readText(t, folder, "site/index.html"); !strings.Contains(page, "<title>Counter &lt;b&gt;{1}</title>") {
		t.Errorf("the title is not text:\n%s", page)
	}
}

func TestTheLinuxExportStartsIntoPlayAndTakesMods(t *testing.T) {
	if needDisplay(t); runtime.GOOS != "linux" {
		t.Skip("this is not Linux")
	}
	folder, out := counting.write(t, t.TempDir()), t.TempDir()
	perigee(t, folder, "export", "a_counter", "--target", "linux", "-o", out).is(t, 0)
	must(t, os.RemoveAll(folder))
	files{"mods/five.lua": `wrap("step", function() return 5 end)`}.write(t, out)
	w := openProgram(t, filepath.Join(out, "a_counter"), t.TempDir())
	w.key("grave", "space") // with the workbench left out, no console opens to take the key
	w.waitForOutput("count 5")
}
