package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/shell"
	"perigee/engine/content/input"
	"perigee/engine/content/mesh"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

func designing(t *testing.T) *player {
	p := sitDown(t, counting.write(t, t.TempDir()))
	must(t, p.Play(p.Card("a_counter").Project, session.Options{Record: true, Choices: session.Choices{Switched: map[string]bool{"ten": true}}}))
	p.wait(2)
	return p
}

func (p *player) enter(text string, keys ...string) {
	p.hardware.Typed = text
	p.wait(1)
	p.press(keys...)
}

func readText(t testing.TB, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func TestTheTuningPanelSavesAroundOtherEdits(t *testing.T) {
	p := designing(t)
	p.press("f2")
	p.sees("Pixels a second  (from 0 to 600)")
	p.clickAt("speed", 0.99)
	p.want("tune.speed", "600")
	edited := strings.Replace(counting["scripts/a_counter/tuning.toml"], "other = 1", "other = 2 # meanwhile", 1)
	files{"scripts/a_counter/tuning.toml": edited}.write(t, p.folder)
	p.click("Save to tuning.toml")
	if got := readText(t, p.folder, "scripts/a_counter/tuning.toml"); got != strings.Replace(edited, "value = 60,", "value = 600,", 1) {
		t.Errorf("the file is %q", got)
	}
	p.want("tune.speed, tune.other", "600, 2")
	replayTo(t, p.Game.Session, p.Game.Recording())
}

func TestTheConsoleCompletesRecallsAndHarmsNothing(t *testing.T) {
	p := designing(t)
	p.press("backquote")
	p.enter("stat", "tab")
	p.enter(".d", "tab")
	p.enter(".radius = 7", "enter")
	p.enter("state.n = state.n + 5", "enter", "up", "enter")
	p.enter("state.n = -1 while true do end", "enter")
	p.sees("console:1:", "limits.")
	p.enter("state", "enter", "space")
	p.sees("{ dot = entity 1, n = 10 }")
	p.press("escape")
	p.want("state.dot.radius, state.n", "7, 10")
	replayTo(t, p.Game.Session, p.Game.Recording())
}

func TestTheInspectorPicksAndEdits(t *testing.T) {
	p := designing(t)
	p.press("f3")
	p.hardware.X, p.hardware.Y = 110, 410
	p.press("mouse_left")
	p.sees("world.get(1)", "radius 40")
	p.click(".radius")
	p.enter("0", "enter")
	p.want("state.dot.radius", "400")
}

func TestALoopPlaysTheSameInputThroughNewRules(t *testing.T) {
	p := designing(t)
	p.press("f4")
	p.click("Mark start")
	p.hold(30, "space")
	p.click("Mark end", "loop")
	farthest := func() (x float64) {
		for range 100 {
			p.wait(1)
			x = max(x, p.Game.Now.Sim.World.Get(1).X)
		}
		return x
	}
	before := farthest()
	files{"scripts/a_counter/tuning.toml": "speed = 240"}.write(t, p.folder)
	p.Game.Reload()
	if after := farthest(); before != 130 || after != 220 {
		t.Errorf("it went to %v, and after the edit to %v; want 130 and 220", before, after)
	}
	p.click("loop", "pause")
	tick := p.Game.Now.Sim.Tick
	p.wait(10)
	if p.click("◄ Step", "◄ Step", "Step ►"); p.Game.Now.Sim.Tick != tick-1 {
		t.Errorf("two steps back and one on went from tick %d to %d", tick, p.Game.Now.Sim.Tick)
	}
	if p.clickAt("scrubber", 0); p.Game.Steps() != 0 {
		t.Errorf("scrubbing to the start went to step %d", p.Game.Steps())
	}
}

func TestTraceAndProfilerNameEachOwner(t *testing.T) {
	p := designing(t)
	p.press("f7")
	p.click("step")
	p.press("space")
	p.sees("step() -> 10", "a_counter's base rule () -> 1", "ten's wrapper () -> 10")
	p.press("f10", "space")
	p.wait(70)
	p.sees("movement", "a_counter", "step  main.lua:1", "update  main.lua:5")
}

func TestTheInspectorPicksFiguresAndTextOnAnyLayer(t *testing.T) {
	p := sitDown(t, files{"scripts/far/main.lua": `define("layer", "hills", { order = 0, parallax_x = 0.5 })
on("start", function()
  camera.x = 1040
  world.spawn { x = 300, y = 400, layer = "hills", shape = "polygon", points = { 0, -90, 90, 0, -90, 0 } }
  world.spawn { x = 900, y = 500, text = "A long line of text" }
end)`}.write(t, t.TempDir()))
	must(t, p.Play(p.Card("far").Project, session.Options{}))
	p.press("f3")
	for i, at := range [][2]int{{140, 380}, {580, 500}} {
		p.hardware.X, p.hardware.Y = at[0], at[1]
		p.press("mouse_left")
		p.sees(fmt.Sprintf("world.get(%d)", i+1))
	}
}

func BenchmarkClosedTools(b *testing.B) {
	for _, tools := range []string{"absent", "closed"} {
		b.Run(tools, func(b *testing.B) {
			p := sitDown(b, b.TempDir())
			if tools == "absent" {
				p.Tools = nil
			}
			must(b, p.Play(p.Card("breakout").Project, session.Options{Seed: 1, Bot: true}))
			for b.Loop() {
				p.Tick(input.Hardware{})
			}
		})
	}
}

// The same tools, by a real mouse and keyboard.
func TestTheWorkbenchInAWindow(t *testing.T) {
	needDisplay(t)
	// A desk with no window says where the widgets are.
	layout := sitDown(t, counting.write(t, t.TempDir()))
	layout.click("Play")
	layout.press("f2", "f4")
	layout.clickAt("speed", 0.55)
	layout.click("Mark start", "Mark end")
	at := func(name string, across float64) (x, y int) {
		r := layout.widget(name).Rect
		return int(r.X + r.W*across), int(r.Center().Y)
	}
	folder := counting.write(t, t.TempDir())
	w := openWindow(t, folder, "run", "a_counter")

	w.key("F2")
	x, y := at("speed", 0.55)
	w.drag(x, y, 1275, y)
	w.click(at("Save to tuning.toml", 0.5))
	w.waitFor("the saved value", func() bool {
		return strings.Contains(readText(t, folder, "scripts/a_counter/tuning.toml"), "value = 600,")
	})

	w.key("F3")
	w.click(100, 400)
	w.waitForColor(0xffc857, 600) // the frame around the chosen entity
	w.key("grave")
	w.do("type", "--delay", "60", `print("speed " .. tune.speed)`)
	w.key("Return", "Escape")
	w.waitForOutput("speed 600")

	w.key("F4")
	w.click(at("Mark start", 0.5))
	w.do("keydown", "space", "sleep", "0.6", "keyup", "space")
	w.click(at("Mark end", 0.5))
	w.click(at("loop", 0.5))
	w.waitFor("three passes", func() bool { return strings.Count(w.output(), "count 1\n") >= 3 })
	edited := strings.NewReplacer("return 1 end", "return 7 end", "state.dot.vx =", "state.dot.vy =").Replace(counting["scripts/a_counter/main.lua"])
	files{"scripts/a_counter/main.lua": edited}.write(t, folder)
	w.waitForOutput("count 7")
	w.waitForColor(0x6fc8ff, 100) // the old path
}

func TestTheInspectorPicksIn3D(t *testing.T) {
	p := sitDown(t, t.TempDir())
	must(t, p.Play(p.Card("explore").Project, session.Options{Bot: true}))
	p.wait(300)
	p.press("f3")
	space := sim.Space.Of(p.Game.Now.Sim)
	followed := p.Game.Now.Sim.World.Get(space.Orbit.Target)
	view := space.Orbit.View.Projection(shell.ScreenSize, space.Sky.FogEnd)
	chest, _ := view.ToScreen(space.Position(space.Get(followed)).Add(mesh.Vec{0, 1, 0}))
	p.hardware.X, p.hardware.Y = int(chest.X), int(chest.Y)
	p.press("mouse_left")
	p.sees(fmt.Sprintf("world.get(%d)", followed.ID), "In space at")
}
