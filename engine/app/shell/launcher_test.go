package shell_test

import (
	"strings"
	"testing"
	"time"

	"perigee/engine/app/testkit"
)

func TestTheLauncherWorksByKeysOrGamepadAlone(t *testing.T) {
	for _, c := range []struct{ up, down, left, right, accept, back, pause string }{
		{"up", "down", "left", "right", "enter", "escape", "escape"}, {"pad_up", "stick_down", "pad_left", "stick_right", "pad_a", "pad_b", "pad_start"},
	} {
		p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
		p.Press(c.right, c.right, c.right, c.accept)
		p.Sees("Mods: Counter")
		p.Press(c.accept, c.back, c.down)
		p.Sees("Continue")
		p.Press(c.up, c.accept, "pad_x", c.pause)
		p.Want("state.n", "10")
		p.Press(c.down, c.down, c.down, c.accept, c.left, c.left)
		if p.Preferences.Settings.Volume != 0.7 {
			t.Errorf("the volume is %v", p.Preferences.Settings.Volume)
		}
		if p.Press(c.back, c.pause); p.Paused {
			t.Error("still paused")
		}
	}
}

func TestOnlyTheLauncherSeesItsModule(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Click("Play")
	if _, f := p.Game.Eval("", "launcher.games()"); f == nil || !strings.Contains(f.Message, "unknown global") {
		t.Errorf("a game got %v", f)
	}
}

func TestAMoveAndAnAcceptInOneTickStartTheGameMovedTo(t *testing.T) {
	p := testkit.OpenLauncher(t, t.TempDir())
	p.Hold(1, "down", "enter")
	if want := p.Library.GameIDs()[1]; p.Game == nil || p.Game.ID != want {
		t.Fatalf("%s was not started, and the screen says:\n%s", want, p.ScreenText())
	}
}

func TestThePreviewThatPlaysIsTheLastOneChosen(t *testing.T) {
	p := testkit.OpenLauncher(t, t.TempDir())
	p.Wait(10) // the first game has begun to load
	p.Click("breakout")
	for deadline := time.Now().Add(time.Minute); !strings.Contains(p.ScreenText(), "Best score"); p.Wait(1) {
		if time.Sleep(10 * time.Millisecond); time.Now().After(deadline) {
			t.Fatalf("no preview came, and the screen says:\n%s", p.ScreenText())
		}
	}
	if shown := p.ScreenText(); strings.Contains(shown, "Kai") {
		t.Errorf("the first game is showing too:\n%s", shown)
	}
}
