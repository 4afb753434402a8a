package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"perigee/bindings"
	"perigee/engine/app/shell"
	"perigee/engine/app/workbench"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

type silence struct{}

func (silence) Play(*vfs.File, float64, float64) {}
func (silence) Music(*vfs.File, float64)         {}
func (silence) SetVolumes(float64, float64)      {}

// player sits at a desk with no window.
type player struct {
	*shell.Desk
	t        testing.TB
	folder   string
	hardware input.Hardware
	out      bytes.Buffer
}

// sitDown opens the launcher in a folder, as an installed engine would.
func sitDown(t testing.TB, folder string) *player {
	engine, err := session.NewEngine(bindings.API(), os.DirFS(checkout), folder, filepath.Join(folder, "home"))
	must(t, err)
	p := &player{t: t, folder: folder}
	p.Desk = &shell.Desk{
		Engine: engine, Out: &p.out, Err: &p.out, Speaker: silence{}, Size: shell.ScreenSize, Tools: workbench.Tools(), Mods: engine.ModMounts(""),
		Watch: func([]string) (<-chan struct{}, func()) { return nil, func() {} },
	}
	must(t, p.Start())
	t.Cleanup(p.Close)
	p.wait(3)
	return p
}

func (p *player) hold(ticks int, controls ...string) {
	p.t.Helper()
	p.hardware.Held = map[string]float64{}
	for _, control := range controls {
		p.hardware.Held[control], p.hardware.Device = 1, input.DeviceOf(control)
	}
	for range ticks {
		p.Tick(p.hardware)
		p.hardware.Typed = ""
	}
	if f := p.Shell().Failure; f != nil {
		p.t.Fatal(f.Detail())
	}
}

func (p *player) wait(ticks int) { p.hold(ticks) }

func (p *player) press(controls ...string) {
	for _, control := range controls {
		p.hold(1, control)
		p.wait(3)
	}
}

// widget returns a widget of the launcher or the workbench, by its English label or id.
func (p *player) widget(name string) ui.Target {
	p.t.Helper()
	targets := p.Shell().Now.Sim.UI.Targets
	if p.Game != nil && !p.Paused {
		targets = nil
		for _, tool := range p.Tools {
			if screen := tool.Screen(); screen != nil {
				targets = append(targets, screen.Targets...)
			}
		}
	}
	at := slices.IndexFunc(targets, func(t ui.Target) bool { return t.ID == name || t.Label == name })
	if at < 0 {
		p.t.Fatalf("there is no %q on screen, which says:\n%s", name, p.screen())
	}
	return targets[at]
}

// clickAt clicks a fraction of the way across a widget.
func (p *player) clickAt(name string, across float64) {
	p.t.Helper()
	r := p.widget(name).Rect
	p.hardware.X, p.hardware.Y = int(r.X+r.W*across), int(r.Center().Y)
	p.press("mouse_left")
}

func (p *player) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.clickAt(name, 0.5)
	}
}

// screen returns the text that is drawn, in the player's language.
func (p *player) screen() string {
	var shown strings.Builder
	p.Draw(&drawlist.List{}, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) {
		for _, batch := range list.Batches {
			if run, ok := batch.Command.(drawlist.TextRun); ok {
				if run.X == 0 {
					shown.WriteByte(' ')
				}
				shown.WriteString(run.Text)
			}
		}
	})
	return shown.String()
}

func (p *player) sees(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if screen := p.screen(); !strings.Contains(screen, part) {
			p.t.Errorf("the screen lacks %q:\n%s", part, screen)
		}
	}
}

func (p *player) want(line, value string) {
	p.t.Helper()
	if got := eval(p.t, p.Game.Session, line); got != value {
		p.t.Errorf("%s is %s, want %s", line, got, value)
	}
}

// counting sorts first among the games, so the launcher opens on it.
var counting = files{
	"scripts/a_counter/game.toml":   "title = 'Counter <b>{1}'\n[actions]\nadd = ['space', 'pad_x']",
	"scripts/a_counter/tuning.toml": "# Speeds.\r\nspeed = { value = 60, min = 0, max = 600, doc = 'Pixels a second' } # fast\r\nother = 1\r\n",
	"scripts/a_counter/main.lua": `state.n = 0
progress.most = 0
function rules.step() return 1 end
on("start", function() state.dot = world.spawn{ x = 100, y = 400, shape = "circle", radius = 40 } end)
on("update", function()
  state.dot.vx = input.value("add") * tune.speed
  if input.pressed("add") then state.n = state.n + rules.step(); progress.most = math.max(progress.most, state.n); print("count " .. state.n) end
end)`,
	"mods/ten/mod.toml":    "version = '2.0.0'\ndescription = 'Counts in tens.'\nenabled = false\ngames = ['a_counter']",
	"mods/ten/tuning.toml": "size = { value = 10, choices = [10, 100], setting = true }",
	"mods/ten/main.lua":    `wrap("step", function(inner) return inner() * tune.size end)`,
}

func TestAPlayerChoosesModsAndKeysAndComesBack(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	p.sees("Counter <b>{1}")
	p.click("Mods", "mod ten", "ten:size")
	p.sees("ten  2.0.0", "Counts in tens.", "number 1 in the load order", "Adjusts: step")
	p.click("Back", "Options", "Controls", "bind add")
	p.press("j", "escape", "escape")
	p.click("Play")
	p.press("space", "j", "pad_x")
	p.want("state.n", "200")
	p.press("escape")
	p.click("Back to the launcher")

	again := sitDown(t, p.folder)
	again.click("Continue")
	again.press("j")
	again.want("state.n, progress.most", "300, 300")
	again.press("escape")
	again.click("Mods", "mod ten", "Back", "Resume")
	again.press("j")
	again.want("state.n", "301")
}

func TestTheLauncherWorksByKeysOrGamepadAlone(t *testing.T) {
	for _, c := range []struct{ up, down, left, right, accept, back, pause string }{
		{"up", "down", "left", "right", "enter", "escape", "escape"}, {"pad_up", "stick_down", "pad_left", "stick_right", "pad_a", "pad_b", "pad_start"},
	} {
		p := sitDown(t, counting.write(t, t.TempDir()))
		p.press(c.right, c.right, c.right, c.accept)
		p.sees("Mods: Counter")
		p.press(c.accept, c.back, c.down)
		p.sees("Continue")
		p.press(c.up, c.accept, "pad_x", c.pause)
		p.want("state.n", "10")
		p.press(c.down, c.down, c.down, c.accept, c.left, c.left)
		if p.Settings.Volume != 0.7 {
			t.Errorf("the volume is %v", p.Settings.Volume)
		}
		if p.press(c.back, c.pause); p.Paused {
			t.Error("still paused")
		}
	}
}

func TestASaveWithOtherModsOffersToMatchThem(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	p.click("Mods", "mod ten", "Back", "Play")
	p.press("space", "escape")
	p.click("Saves", "save 2", "Back", "Mods", "mod ten", "Back", "Saves", "load 2")
	p.sees("ten 2.0.0 was on, and is not now")
	p.click("Match the save's mods")
	p.press("space")
	p.want("state.n", "20")
}

func TestQuickSaveRewindAndRestartKeys(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	p.click("Play")
	p.press("space", "f6", "space", "space", "f9")
	p.want("state.n, progress.most", "1, 3")
	p.press("space")
	p.hold(4, "backspace")
	p.want("state.n", "1")
	files{"home/saves/a_counter/quick.save": "perigee save 1\n"}.write(t, p.folder)
	p.press("space", "f9")
	p.sees("cut short")
	p.want("state.n", "2")
	p.press("f5")
	p.want("state.n, progress.most", "0, 3")
}

func TestErrorsAreShownAndAFixResumes(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	edit := func(old, new string) {
		files{"scripts/a_counter/main.lua": strings.Replace(counting["scripts/a_counter/main.lua"], old, new, 1)}.write(t, p.folder)
		if p.Game != nil {
			p.Game.Reload()
		}
		p.wait(2)
	}
	edit("return 1 end", "return 1 +")
	p.click("Play")
	p.sees("It could not be started", `5 | on("update", function()`)
	edit("", "")
	p.click("Back", "Play")
	edit("return 1 end", "return = end")
	p.press("space")
	p.sees("That edit was not applied", "main.lua:3:", "3 | function rules.step() return = end")
	edit("return 1 end", "return nothing end")
	p.press("space")
	p.sees("stopped at an error", `unknown global "nothing"`, "last-error.rec")
	edit("return 1 end", "return 50 end")
	p.want("state.n", "51")
}

func TestDroppedModsNeverOverwriteSilently(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	drop := func(name, content string) {
		p.Dropped(fstest.MapFS{name: {Data: []byte(content)}})
		p.wait(2)
	}
	holds := func(name, want string) {
		t.Helper()
		if data, _ := os.ReadFile(filepath.Join(p.folder, "mods", name)); string(data) != want {
			t.Errorf("%s holds %q, want %q", name, data, want)
		}
	}
	drop("new.lua", "-- one")
	drop("new.lua", "-- two")
	p.click("Keep the old one")
	holds("new.lua", "-- one")
	drop("new.lua", "-- two")
	p.click("Replace")
	holds("new.lua", "-- two")
	holds("new.lua.bak", "-- one")
	drop("cut.zip", "PK")
	p.sees("the zip is damaged")
	holds("cut.zip", "")
	p.click("Mods")
	p.widget("mod new.lua")
}

func TestDamagedSettingsAndAnUnwritableHomeAreNotices(t *testing.T) {
	folder := counting.write(t, t.TempDir())
	p := sitDown(t, files{"home/settings": "junk"}.write(t, folder))
	p.sees("settings.damaged-1")
	if data, _ := os.ReadFile(filepath.Join(folder, "home/settings.damaged-1")); string(data) != "junk" {
		t.Error("the damaged file was lost")
	}
	// A file in the folder's place refuses writes even to root.
	p = sitDown(t, files{"home": ""}.write(t, counting.write(t, t.TempDir())))
	p.click("Play")
	p.press("f6", "space")
	p.sees("cannot write")
	p.want("state.n", "1")
}

func TestLanguageChangesTheTextAndNotTheGame(t *testing.T) {
	var hashes []uint64
	for language, title := range map[string]string{"en": "Best score: 0", "zh": "最高分：0"} {
		p := sitDown(t, t.TempDir())
		p.Settings.Language = language
		must(t, p.Play(p.Card("breakout").Project, session.Options{Seed: 1}))
		p.wait(2)
		p.sees(title)
		p.press("enter", "space")
		p.wait(200)
		hashes = append(hashes, p.Game.Snapshot().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("the language changed the game")
	}
}

func TestTheLauncherIsWhollyTranslated(t *testing.T) {
	shell := sitDown(t, t.TempDir()).Shell().Now
	locale, err := shell.Locale("zh")
	must(t, err)
	for _, mention := range shell.Runtime.Mentions("tr") {
		if locale[mention.Text] == "" {
			t.Errorf("%s: %q", mention.Place, mention.Text)
		}
	}
}

func TestOnlyTheLauncherSeesItsModule(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	p.click("Play")
	if _, f := p.Game.Eval("", "launcher.games()"); f == nil || !strings.Contains(f.Message, "unknown global") {
		t.Errorf("a game got %v", f)
	}
}
