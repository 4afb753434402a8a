package e2e

import (
	"strings"
	"testing"
	"time"
)

func TestAMoveAndAnAcceptInOneTickStartTheGameMovedTo(t *testing.T) {
	p := sitDown(t, t.TempDir())
	p.hold(1, "down", "enter")
	if want := p.GameIDs()[1]; p.Game == nil || p.Game.ID != want {
		t.Fatalf("%s was not started, and the screen says:\n%s", want, p.screen())
	}
}

func TestThePreviewThatPlaysIsTheLastOneChosen(t *testing.T) {
	p := sitDown(t, t.TempDir())
	p.wait(10) // the first game has begun to load
	p.click("breakout")
	for deadline := time.Now().Add(time.Minute); !strings.Contains(p.screen(), "Best score"); p.wait(1) {
		if time.Sleep(10 * time.Millisecond); time.Now().After(deadline) {
			t.Fatalf("no preview came, and the screen says:\n%s", p.screen())
		}
	}
	if shown := p.screen(); strings.Contains(shown, "Kai") {
		t.Errorf("the first game is showing too:\n%s", shown)
	}
}
