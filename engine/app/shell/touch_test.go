package shell_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
)

var gameSize = geom.Vec{X: 1280, Y: 720}

func onPhone(t *testing.T, toml, main string) *testkit.Player {
	p := testkit.OpenLauncher(t, testkit.Files{"scripts/a/game.toml": toml, "scripts/a/main.lua": main}.Write(t, t.TempDir()))
	p.UsePhone()
	p.TapWidget("Play")
	return p
}

const platformer = `[actions]
left = ["left"]
right = ["right"]
jump = ["up", "space"]
throw_bomb = ["b"]
aim = ["mouse_left"]
debug_fly = ["f"]`

func TestAGameWithNoTouchTableGetsControlsFromItsActions(t *testing.T) {
	p := onPhone(t, platformer, "")
	p.Sees("Jump", "Throw bomb")
	if p.ScreenControl("aim") != nil || p.ScreenControl("debug_fly") != nil {
		t.Error("a click and a debug key need no button")
	}
	stick, jump := *p.ScreenControl("left"), p.ScreenControl("jump").Middle
	p.Touch(1, stick.Middle.Add(geom.Vec{X: -stick.Radius}), jump)
	p.Want(`input.axis("left", "right"), input.pressed("jump"), input.down("aim"), #input.touches(), input.device`, `-1, true, false, 0, "touch"`)
	p.Touch(1, stick.Middle.Add(geom.Vec{X: 9 * stick.Radius}), p.ScreenControl("throw_bomb").Middle)
	p.Want(`input.axis("left", "right"), input.down("jump"), input.down("throw_bomb")`, "1, false, true")

	p.Touch(1)
	p.Press("space")
	if len(p.ScreenControls()) > 0 {
		t.Error("the controls stay after a key was used")
	}
}

func TestFingersAreThePointerAndCanBeRead(t *testing.T) {
	p := onPhone(t, platformer, "")
	first, second := p.InWindow(geom.Vec{X: 640.9, Y: 100.9}, gameSize), p.InWindow(geom.Vec{X: 800.9, Y: 200.9}, gameSize)
	p.Touch(1, first)
	p.Touch(1, first, second)
	p.Want(`input.down("aim"), input.pointer()`, "true, 640, 100")
	p.Want(`input.touches()[1].pressed, input.touches()[2].pressed, input.touches()[2].x`, "false, true, 800")
	p.Touch(1)
	p.Want(`input.released("aim"), #input.touches(), input.pointer()`, "true, 0, 640, 100")
	p.Hold(1, "space")
	p.Want("input.pointer_moved(), input.pointer()", "false, 640, 100")
}

func TestThePauseButtonOpensTheMenuAndResumingIsNoTapInTheGame(t *testing.T) {
	p := onPhone(t, platformer, `state.taps = 0
on("update", function() if input.down("aim") then state.taps = state.taps + 1 end end)`)
	p.Tap(p.ScreenControl("").Middle)
	p.Sees("Paused")
	p.Touch(10, p.InWindow(p.Widget("Resume").Rect.Center(), gameSize))
	if p.Paused {
		t.Error("still paused")
	}
	p.Want("state.taps", "0")
}

func TestWidgetsAndListsWorkByFinger(t *testing.T) {
	p := onPhone(t, platformer, `on("ui", function()
  if ui.button("Small", { x = 900, y = 100, w = 90, h = 30 }) then state.small = true end
  ui.list(100, { id = "rows", x = 400, y = 100, w = 300, h = 400, row_height = 40, gap = 0 }, function(i)
    if ui.button("Row " .. i, { grow = true }) then state.row = i end
  end)
end)`)
	at := func(x, y float64) geom.Vec { return p.InWindow(geom.Vec{X: x, Y: y}, gameSize) }
	p.Tap(at(940, 180))
	p.Want("state.small", "nil")
	p.Tap(at(940, 145))
	p.Want("state.small", "true")
	for y := 480.0; y >= 80; y -= 40 {
		p.Touch(1, at(500, y))
	}
	p.Touch(2)
	p.Want("state.row", "nil")
	p.Tap(at(500, 120))
	p.Want("state.row", "11")
}

func TestControlsGiveWayToAModalPanelAndToTheScript(t *testing.T) {
	p := onPhone(t, platformer, `on("ui", function()
  if input.pressed("throw_bomb") then state.open = true end
  if state.open then
    ui.panel({ anchor = "center", modal = true }, function() ui.label("Bombs") end)
    state.open, state.spent = not ui.back(), true
  end
  if state.spent then input.hide_touch("throw_bomb") end
end)`)
	p.Tap(p.ScreenControl("throw_bomb").Middle)
	if len(p.ScreenControls()) != 1 {
		t.Fatalf("%d controls show over a modal panel", len(p.ScreenControls()))
	}
	p.Tap(p.ScreenControl("").Middle)
	if p.Paused || p.ScreenControl("jump") == nil || p.ScreenControl("throw_bomb") != nil {
		t.Errorf("paused: %v; controls: %+v", p.Paused, p.ScreenControls())
	}
}

func TestADragTurnsTheViewOfACapturedPointerAndOnlyATapClicks(t *testing.T) {
	p := onPhone(t, platformer, `state.turned, state.shots = 0, 0
on("update", function()
  input.captured = true
  state.turned, state.shots = state.turned + input.look(), state.shots + (input.pressed("aim") and 1 or 0)
end)`)
	from := p.Size.Scale(0.5)
	p.Touch(1, from)
	p.Touch(1, from.Add(geom.Vec{X: 120}))
	p.Touch(2)
	p.Want("state.turned, state.shots", "100, 0")
	p.Tap(from)
	p.Want("state.turned, state.shots", "100, 1")
	if p.WantsPointer() {
		t.Error("a phone has no pointer to capture")
	}
}

func TestMistakesInTheControlsAreNamed(t *testing.T) {
	for toml, want := range map[string]string{
		"[touch]\nbuttons = ['jupm']":                               `game.toml:9: unknown action "jupm"`,
		"[touch]\nstick = { left = 'lfet' }":                        `game.toml:9: unknown action "lfet"`,
		"[touch]\nbuttons = [{ action = 'jump', size = 5 }]":        "from 24 to 400",
		"[touch]\nbuttons = [" + strings.Repeat("'jump',", 9) + "]": "places for 8 buttons",
		"[keyboard.2]\njump = ['k']":                                "up to `players`, which is 1",
	} {
		p := testkit.OpenLauncher(t, testkit.Files{"scripts/a/game.toml": platformer + "\n" + toml, "scripts/a/main.lua": ""}.Write(t, t.TempDir()))
		if problem := p.Library.Card("a").Problem; problem == nil || !strings.Contains(problem.Error(), want) {
			t.Errorf("%s\ngot %v, want %s", toml, problem, want)
		}
	}
}

func TestThePointerMatchesAPixelPerfectGameThatDoesNotFillTheWindow(t *testing.T) {
	p := onPhone(t, "width = 320\nheight = 180\npixel_perfect = true", "")
	p.Touch(1, p.Size.Scale(0.5).Add(geom.Vec{X: 150 * 6, Y: 80 * 6}))
	p.Want("input.touches()[1].x, input.pointer()", "310, 310, 170")
}
