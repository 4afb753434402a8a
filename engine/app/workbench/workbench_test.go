package workbench_test

import (
	"fmt"
	"strings"
	"testing"

	"perigee/engine/app/shell"
	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/content/mesh"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

func designing(t *testing.T) *testkit.Player {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	testkit.Must(t, p.Play(p.Library.Card("a_counter").Project, session.Options{Record: true, Choices: session.Choices{Switched: map[string]bool{"ten": true}}}))
	p.Wait(2)
	return p
}

func TestTheTuningPanelSavesAroundOtherEdits(t *testing.T) {
	p := designing(t)
	p.Press("f2")
	p.Sees("Pixels a second  (from 0 to 600)")
	p.ClickAt("speed", 0.99)
	p.Want("tune.speed", "600")
	edited := strings.Replace(testkit.CounterGame["scripts/a_counter/tuning.toml"], "other = 1", "other = 2 # meanwhile", 1)
	testkit.Files{"scripts/a_counter/tuning.toml": edited}.Write(t, p.Folder)
	p.Click("Save to tuning.toml")
	if got := testkit.ReadText(t, p.Folder, "scripts/a_counter/tuning.toml"); got != strings.Replace(edited, "value = 60,", "value = 600,", 1) {
		t.Errorf("the file is %q", got)
	}
	p.Want("tune.speed, tune.other", "600, 2")
	testkit.WantReplay(t, p.Game.Session, p.Game.Recording())
}

func TestTheConsoleCompletesRecallsAndHarmsNothing(t *testing.T) {
	p := designing(t)
	p.Press("backquote")
	p.Type("stat", "tab")
	p.Type(".d", "tab")
	p.Type(".radius = 7", "enter")
	p.Type("state.n = state.n + 5", "enter", "up", "enter")
	p.Type("state.n = -1 while true do end", "enter")
	p.Sees("console:1:", "limits.")
	p.Type("state", "enter", "space")
	p.Sees("{ dot = entity 1, n = 10 }")
	p.Press("escape")
	p.Want("state.dot.radius, state.n", "7, 10")
	testkit.WantReplay(t, p.Game.Session, p.Game.Recording())
}

func TestTheProfilerSaysWhichLoopsAreCompiled(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.Files{"scripts/loops/main.lua": `on("start", function() world.spawn { tags = { "a" } } end)
on("update", function()
  world.each("a", function(e) e.x = e.x + 1 end)
  world.each("a", function(e) e.y = math.random() end)
end)`}.Write(t, t.TempDir()))
	testkit.Must(t, p.Play(p.Library.Card("loops").Project, session.Options{}))
	p.Press("f10")
	p.Wait(10)
	p.Click("world.each")
	p.Sees("main.lua:3 is compiled", "main.lua:4 is not compiled: line 4 calls math.random")
}

func TestTheInspectorPicksAndEdits(t *testing.T) {
	p := designing(t)
	p.Press("f3")
	p.PointInGame(110, 410)
	p.Press("mouse_left")
	p.Sees("world.get(1)", "radius 40")
	p.Click(".radius")
	p.Type("0", "enter")
	p.Want("state.dot.radius", "400")
}

func TestTheInspectorSaysWhoChangedAField(t *testing.T) {
	p := designing(t)
	p.Hold(3, "space")
	p.Wait(70)
	p.Press("f3")
	p.Click("who .n")
	p.Wait(3)
	p.Sees("state.n changed from", "by the game at", "main.lua:", "state.n = state.n + ")
	p.Click(".dot", "who .x")
	p.Wait(3)
	p.Sees("entity 1.x changed from", "in tick 5, by the engine's movement phase")
	p.Click("Go to that tick")
	p.Want("game.tick", "5")
	p.Click("who .y")
	p.Wait(3)
	p.Sees("from nil to 400 in tick 1")
}

func TestPanelsLeaveTheGameItsOwnRoom(t *testing.T) {
	p := designing(t)
	whole := p.Room()
	p.Press("f2", "f4", "backquote")
	room := p.Room()
	for _, panel := range []string{"(dock)", "(console)", "(timeline)"} {
		if r := p.Widget(panel).Rect; r.X < room.X+room.W && room.X < r.X+r.W && r.Y < room.Y+room.H && room.Y < r.Y+r.H {
			t.Errorf("%s at %v covers the game at %v", panel, r, room)
		}
	}
	p.PointInGame(640, 360)
	p.Wait(1)
	if at := p.Game.Now.Sim.Input.Now; max(at.X-640, 640-at.X, at.Y-360, 360-at.Y) > 3 {
		t.Errorf("the game has its middle at %d, %d", at.X, at.Y)
	}
	p.Press("backquote", "f2", "f4")
	if p.Room() != whole {
		t.Errorf("with the tools closed, the game has %v", p.Room())
	}
}

func TestTheInspectorShowsWhereEachTaskWaits(t *testing.T) {
	p := designing(t)
	p.Want(`task.spawn(function() local line = "Halt" task.wait_for("door") end):done()`, "false")
	p.Press("f3")
	p.Click("tasks")
	p.Sees("task 1", `console:1 waits for "door"`)
	p.Click(" task 1")
	p.Sees("line", `"Halt"`)
}

func TestALoopPlaysTheSameInputThroughNewRules(t *testing.T) {
	p := designing(t)
	p.Press("f4")
	p.Click("Mark start")
	p.Hold(30, "space")
	p.Click("Mark end", "loop")
	farthest := func() (x float64) {
		for range 100 {
			p.Wait(1)
			x = max(x, p.Game.Now.Sim.World.Get(1).X)
		}
		return x
	}
	before := farthest()
	testkit.Files{"scripts/a_counter/tuning.toml": "speed = 240"}.Write(t, p.Folder)
	p.Game.Reload()
	if after := farthest(); before != 130 || after != 220 {
		t.Errorf("it went to %v, and after the edit to %v; want 130 and 220", before, after)
	}
	p.Click("loop", "pause")
	tick := p.Game.Now.Sim.Tick
	p.Wait(10)
	if p.Click("◄ Step", "◄ Step", "Step ►"); p.Game.Now.Sim.Tick != tick-1 {
		t.Errorf("two steps back and one on went from tick %d to %d", tick, p.Game.Now.Sim.Tick)
	}
	if p.ClickAt("scrubber", 0); p.Game.Steps() != 0 {
		t.Errorf("scrubbing to the start went to step %d", p.Game.Steps())
	}
}

func TestTraceAndProfilerNameEachOwner(t *testing.T) {
	p := designing(t)
	p.Press("f7")
	p.Click("step")
	p.Press("space")
	p.Sees("step() -> 10", "a_counter's base rule () -> 1", "ten's wrapper () -> 10")
	p.Press("f10", "space")
	p.Wait(70)
	p.Sees("movement", "a_counter", "step  main.lua:1", "update  main.lua:5")
}

func TestTheInspectorPicksFiguresAndTextOnAnyLayer(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.Files{"scripts/far/main.lua": `define("layer", "hills", { order = 0, parallax_x = 0.5 })
on("start", function()
  camera.x = 1040
  world.spawn { x = 300, y = 400, layer = "hills", shape = "polygon", points = { 0, -90, 90, 0, -90, 0 } }
  world.spawn { x = 900, y = 500, text = "A long line of text" }
end)`}.Write(t, t.TempDir()))
	testkit.Must(t, p.Play(p.Library.Card("far").Project, session.Options{}))
	p.Press("f3")
	for i, at := range [][2]float64{{140, 380}, {580, 500}} {
		p.PointInGame(at[0], at[1])
		p.Press("mouse_left")
		p.Sees(fmt.Sprintf("world.get(%d)", i+1))
	}
}

func BenchmarkClosedTools(b *testing.B) {
	for _, tools := range []string{"absent", "closed"} {
		b.Run(tools, func(b *testing.B) {
			p := testkit.OpenLauncher(b, b.TempDir())
			if tools == "absent" {
				p.Tools = nil
			}
			testkit.Must(b, p.Play(p.Library.Card("breakout").Project, session.Options{Seed: 1, Bot: true}))
			for b.Loop() {
				p.Tick(input.Hardware{})
			}
		})
	}
}

func TestTheInspectorPicksIn3D(t *testing.T) {
	p := testkit.OpenLauncher(t, t.TempDir())
	testkit.Must(t, p.Play(p.Library.Card("explore").Project, session.Options{Bot: true}))
	p.Wait(300)
	p.Press("f3")
	space := sim.Space.Of(p.Game.Now.Sim)
	followed := p.Game.Now.Sim.World.Get(space.Orbit.Target)
	view := space.Orbit.View.Projection(shell.ScreenSize, space.Sky.FogEnd)
	chest, _ := view.ToScreen(space.Position(space.Get(followed)).Add(mesh.Vec{0, 1, 0}))
	p.PointInGame(chest.X, chest.Y)
	p.Press("mouse_left")
	p.Sees(fmt.Sprintf("world.get(%d)", followed.ID), "In space at")
}

func TestAPixelPerfectGameFillsTheRoomBesideAPanel(t *testing.T) {
	files := testkit.Files{"scripts/a/game.toml": "width = 480\nheight = 270\npixel_perfect = true", "scripts/a/main.lua": ""}
	p := testkit.OpenLauncher(t, files.Write(t, t.TempDir()))
	testkit.Must(t, p.Play(p.Library.Card("a").Project, session.Options{}))
	p.Press("f2")
	p.PointInGame(20, 20)
	p.Wait(1)
	if at := p.Game.Now.Sim.Input.Now; max(at.X-20, 20-at.X, at.Y-20, 20-at.Y) > 1 {
		t.Errorf("the pointer is at %d, %d", at.X, at.Y)
	}
}
