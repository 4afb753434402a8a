package shell_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

func TestProgressStaysWhenThePlayerRewindsAndLeaves(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Click("Play")
	p.Press("space", "space")
	p.Hold(20, "backspace")
	p.Wait(1)
	p.Want("state.n, progress.most", "0, 2")
	p.Press("space", "space", "space")
	p.Hold(20, "backspace")
	p.Leave() // still at the very start of the run

	again := testkit.OpenLauncher(t, p.Folder)
	again.Click("Play")
	again.Want("progress.most", "3")
}

func TestAWindowKeepsTheSettingsThatAnotherProcessChanged(t *testing.T) {
	window := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	other := testkit.OpenLauncher(t, window.Folder)
	other.Click("Mods", "mod ten")
	other.Preferences.Change(func(s *session.Settings) { s.Volume = 0.25 })
	window.Press("f11")
	other.Preferences.Change(func(s *session.Settings) { s.Calm = true })
	if other.Preferences.Settings.Fullscreen {
		t.Error("F11 in one window changed the other")
	}
	stored := testkit.OpenLauncher(t, window.Folder).Preferences.Settings
	if !stored.Fullscreen || !stored.Calm || stored.Volume != 0.25 || !stored.Choices("a_counter").Switched["ten"] {
		t.Errorf("the stored settings are %+v", stored)
	}
	window.Click("Play")
	window.Press("space")
	window.Want("state.n", "10")
}
