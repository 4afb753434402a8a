package shell_test

import (
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

var duel = testkit.Files{
	"scripts/a/game.toml": `players = 3
controls = ["Fire: {fire}", "Walk: {left right}", "Sets {braces} free"]
[actions]
left = ["left", "a", "stick_left"]
right = ["right", "d", "stick_right"]
fire = ["w", "mouse_left", "pad_a"]
debug_win = ["9"]
[keyboard.2]
left = ["left"]
right = ["right"]
fire = ["period"]`,
	"scripts/a/main.lua": `state.shots = { 0, 0, 0 }
function held(action)
  local who = ""
  for n = 1, input.players do
    local p = input.player(n)
    who = who .. (not p.joined and "-" or not p.connected and "?" or p.down(action) and "X" or "o")
  end
  return who
end
on("update", function()
  for n = 1, 3 do
    if input.player(n).pressed("fire") then
      state.shots[n] = state.shots[n] + 1
      input.player(n).rumble(0.5, 0.25)
    end
  end
end)
on("ui", function()
  state.hint = input.name("fire")
  ui.label("Fire with " .. state.hint .. ", walk with " .. input.name("left", "right") .. ", menu on " .. input.name("ui_menu"))
end)`,
}

func playDuel(t *testing.T) *testkit.Player {
	p := testkit.OpenLauncher(t, duel.Write(t, t.TempDir()))
	p.Click("Play")
	return p
}

// holdPads runs a tick with these gamepads plugged in, by id. Each holds the controls named, and all are of one make.
func holdPads(p *testkit.Player, pads map[int]string) {
	var all []string
	p.Hardware.Pads = nil
	for id := range 10 {
		if controls, plugged := pads[id]; plugged {
			pad := input.Pad{ID: id, Model: "pad", Held: map[string]float64{}}
			for _, control := range strings.Fields(controls) {
				pad.Held[control], all = 1, append(all, control)
			}
			p.Hardware.Pads = append(p.Hardware.Pads, pad)
		}
	}
	p.Hold(1, all...)
}

func wantSameReplay(t *testing.T, p *testkit.Player) {
	t.Helper()
	testkit.WantReplay(t, p.Game.Session, p.Game.Recording())
}

func TestHintsFollowTheDeviceTheLayoutAndTheBindings(t *testing.T) {
	p := playDuel(t)
	p.Sees("Fire with Left click")
	p.Press("a")
	p.Sees("Fire with W, walk with ← / →, menu on Esc")
	p.Hardware.Layout = input.Layout{"w": "z"}
	p.Wait(2)
	p.Sees("Fire with Z")
	p.Press("escape")
	p.Sees("Fire:", " Z ", "Sets {braces} free")
	p.Click("Options", "Controls", "bind fire")
	p.Press("bracketright", "escape", "escape", "escape")
	p.Sees("Fire with ]")
	holdPads(p, map[int]string{0: "pad_b"})
	p.Sees("Fire with A, walk with Left stick, menu on Start")
	p.UsePhone()
	p.Sees("Fire with Fire, walk with Stick, menu on Pause")
	wantSameReplay(t, p)
}

func TestControlsAreNamedInThePlayersLanguage(t *testing.T) {
	p := playDuel(t)
	p.Preferences.Settings.Language = "zh"
	p.Sees("Fire with 鼠标左键")
}

func TestTheRebindPromptIsOnTopInThePauseMenuAndAClashIsShown(t *testing.T) {
	p := playDuel(t)
	p.Press("escape")
	p.Click("Options", "Controls")
	if screen := p.ScreenText(); strings.Contains(screen, "debug") || strings.Contains(screen, "two things") {
		t.Errorf("a debug action or the game's own sharing of a key is shown:\n%s", screen)
	}
	p.Click("bind fire")
	if screen := p.ScreenText(); strings.Index(screen, "Press a key or button for fire") < strings.Index(screen, "Reset") {
		t.Errorf("the prompt is drawn under the page:\n%s", screen)
	}
	p.Press("d")
	p.Sees("now does two things: “fire” and “right”")
	p.Click("bind right")
	p.Press("e")
	p.Sees("Choose an action")
	if focus := p.Launcher().Now.Sim.UI.Focus; focus != "bind right" {
		t.Errorf("after the prompt the focus is on %q", focus)
	}
	p.Click("bind fire 2")
	p.Press("e")
	p.Sees("“right” and “Player 2: fire”")
}

func TestAResizeIsNoMoveOfThePointer(t *testing.T) {
	p := playDuel(t)
	p.Hardware.X, p.Hardware.Y = 900, 300
	p.Wait(2)
	p.Size = geom.Vec{X: 640, Y: 720}
	p.Wait(1)
	p.Want("input.pointer_moved(), input.pointer()", "false, 900, 300")
	p.Hardware.X = 320
	p.Wait(1)
	p.Want("input.pointer_moved(), input.pointer()", "true, 640, 240")
}

func TestGamepadsJoinByAPressAndComeBackAfterBeingUnplugged(t *testing.T) {
	p := playDuel(t)
	for _, step := range []struct {
		pads map[int]string
		want string
	}{
		{map[int]string{0: "", 1: ""}, "o--"},
		{map[int]string{0: "", 1: "pad_a"}, "X--"},
		{map[int]string{0: "stick_left", 1: ""}, "o--"},
		{map[int]string{0: "pad_a", 1: ""}, "oX-"},
		{map[int]string{0: "pad_a"}, "?X-"},
		{map[int]string{0: "", 5: ""}, "oo-"},
		{map[int]string{0: "", 5: "pad_a"}, "Xo-"},
	} {
		holdPads(p, step.pads)
		p.Want(`held("fire")`, `"`+step.want+`"`)
	}
	if want := []input.Shake{{Pad: 5, Strength: 0.5, Seconds: 0.25}}; !slices.Equal(p.Shakes, want) {
		t.Errorf("shakes: got %v, want %v", p.Shakes, want)
	}
	p.Hold(1, "w")
	p.Want(`held("fire"), input.down("fire"), input.player(3).device, unpack(state.shots)`, `"ooX", true, "keyboard", 2, 1, 1`)
	wantSameReplay(t, p)

	p.Press("escape")
	p.Click("Options", "Controls", "Let the players join again")
	p.Hold(1, "w")
	p.Want(`held("fire")`, `"X--"`)
}

func TestTwoShareAKeyboard(t *testing.T) {
	p := playDuel(t)
	p.Hold(1, "left")
	p.Want(`held("left"), input.player(2).name("fire")`, `"X--", "."`)
	p.Press("period")
	p.Hold(1, "left", "d")
	p.Want(`held("left"), held("right"), input.player(1).name("left"), input.player(2).name("left")`, `"oX-", "Xo-", "A", "←"`)
	wantSameReplay(t, p)
}

func TestAKeyThatWorksAnOpenMenuSeatsNobody(t *testing.T) {
	files := testkit.Files{
		"scripts/a/game.toml": "players = 2\n[actions]\nleft = ['a']\n[keyboard.2]\nleft = ['left']",
		"scripts/a/main.lua": `on("ui", function()
  state.begun = state.begun or ui.button("Begin", { focus = true })
  ui.label(input.player(2).joined and "Together" or "Alone")
end)`,
	}
	p := testkit.OpenLauncher(t, files.Write(t, t.TempDir()))
	p.Click("Play")
	p.Press("left")
	p.Sees("Alone")
	p.Press("enter")
	p.Wait(2)
	p.Press("left")
	p.Sees("Together")
}
