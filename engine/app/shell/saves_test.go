package shell_test

import (
	"image"
	"maps"
	"strings"
	"testing"

	"perigee/engine/app/shell"
	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/timeline"
)

// counterWith is the counter game with more in its game.toml and its main.lua.
func counterWith(t *testing.T, toml, lua string) string {
	files := maps.Clone(testkit.CounterGame)
	files["scripts/a_counter/game.toml"] += "\n" + toml
	files["scripts/a_counter/main.lua"] += "\n" + lua
	return files.Write(t, t.TempDir())
}

// openExport does what an exported game does as it starts.
func openExport(t *testing.T, folder string, onWeb bool) *testkit.Player {
	p := testkit.OpenLauncher(t, folder)
	p.SingleGame, p.OnWeb = true, onWeb
	p.Launch("a_counter", "", false)
	p.OfferToContinue()
	p.Wait(3)
	return p
}

func wantSaves(t *testing.T, p *testkit.Player, want string) {
	t.Helper()
	var slots []string
	for _, save := range p.Engine.Home.Slots("a_counter").List() {
		slots = append(slots, save.Slot)
	}
	if got := strings.Join(slots, " "); got != want {
		t.Errorf("the saves are %q, want %q", got, want)
	}
}

func wantNoText(t *testing.T, p *testkit.Player, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if screen := p.ScreenText(); strings.Contains(screen, part) {
			t.Errorf("the screen has %q:\n%s", part, screen)
		}
	}
}

func TestAnExportOffersToContinueAndAFreshGameKeepsTheFurtherOne(t *testing.T) {
	folder := counterWith(t, "", "")
	first := openExport(t, folder, false)
	if first.Paused {
		t.Fatal("with no save, play begins at once")
	}
	first.Press("space", "space", "space")
	first.Wait(100)
	first.Close()

	fresh := openExport(t, folder, false)
	fresh.Sees("Continue", "0:01 played")
	fresh.Press("escape", "pad_start")
	fresh.Click("New game")
	fresh.Press("space")
	fresh.Close()
	wantSaves(t, fresh, "auto auto2")

	back := openExport(t, folder, false)
	back.Click("Saves", "load auto")
	back.Want("state.n", "3")
	back.Hold(1, "backspace")
	back.Close()
	wantSaves(t, back, "auto auto2")
}

func TestARestartedGameIsAFreshOne(t *testing.T) {
	p := testkit.OpenLauncher(t, counterWith(t, "", ""))
	p.Click("Play")
	p.Wait(200)
	p.Press("escape")
	p.Click("Back to the launcher", "Continue")
	p.Press("escape")
	p.Click("Restart", "yes")
	p.Press("escape")
	p.Click("Back to the launcher", "Saves")
	p.Sees("0:03 played", "0:00 played")
	wantSaves(t, p, "auto auto2")
}

func TestAUsedSlotIsReplacedOnlyAfterAQuestion(t *testing.T) {
	p := testkit.OpenLauncher(t, counterWith(t, "", ""))
	p.Click("Play")
	p.Press("escape")
	p.Click("Saves", "save 1", "Back", "Resume")
	p.Press("space", "escape")
	p.Click("Saves", "save 1")
	p.Sees("Replace this save?")
	p.Press("enter") // the safe answer has the focus
	p.Click("load 1")
	p.Want("state.n", "0")
	p.Press("space", "escape")
	p.Click("Saves", "save 1", "yes", "load 1")
	p.Want("state.n", "1")
}

func TestLosingTheFocusPausesAPlayerButNotADesigner(t *testing.T) {
	for _, forPlayers := range []bool{true, false} {
		p := testkit.OpenLauncher(t, counterWith(t, "", ""))
		p.ForPlayers = forPlayers
		p.Click("Play")
		p.SetFocused(false)
		if p.Paused {
			t.Error("a window that never had the focus paused")
		}
		p.SetFocused(true)
		p.SetFocused(false)
		if p.Paused != forPlayers {
			t.Errorf("for players: %v, paused: %v", forPlayers, p.Paused)
		}
	}
}

func TestAHiddenPageSavesAndQuittingOneOpensItAgain(t *testing.T) {
	p := openExport(t, counterWith(t, "", `on("update", function() if input.pressed("add") and state.n == 2 then game.quit() end end)`), true)
	p.Press("space")
	p.SetHidden(true)
	wantSaves(t, p, "auto")
	p.SetHidden(false)
	p.Wait(2)
	wantNoText(t, p, "Quit")
	p.Click("Resume")
	p.Press("space")
	if p.Closed {
		t.Fatal("the page was closed")
	}
	p.Click("Continue")
	p.Want("state.n", "2")
}

func TestOnlyAPageTakesAPictureAtEachPause(t *testing.T) {
	for _, onWeb := range []bool{true, false} {
		p, taken := openExport(t, counterWith(t, "", ""), onWeb), false
		p.Camera = func(size image.Point, _ func(*drawlist.List, shell.Canvas)) image.Image {
			taken = true
			return image.NewGray(image.Rectangle{Max: size})
		}
		p.Press("space", "escape")
		p.Camera = nil
		p.SetHidden(true)
		if !p.Paused || taken != onWeb || onWeb && p.Game.Saves()[0].Picture == nil {
			t.Errorf("on the web: %v, paused: %v, picture taken: %v, saves: %v", onWeb, p.Paused, taken, p.Game.Saves())
		}
	}
}

const permadeath = `
define("pause_entry", "give_up", { label = "Give up", question = "Your hero will be lost." })
on("game.entry_chosen", function(id) state.chosen = id; game.delete_save("run") end)
on("game.closing", function() if not state.chosen then game.save("run", "Floor " .. state.n) end end)
on("start", function() if game.saves()[1] then game.load("run") end end)`

func TestAGameHidesAnEntryOfThePauseMenuForATick(t *testing.T) {
	p := openExport(t, counterWith(t, "", permadeath+`
on("update", function() if state.n == 0 then game.hide_entry("give_up") end end)`), false)
	p.Press("escape")
	if screen := p.ScreenText(); !p.Paused || strings.Contains(screen, "Give up") {
		t.Errorf("paused: %v, with:\n%s", p.Paused, screen)
	}
	p.Press("escape", "space", "escape")
	p.Sees("Give up")
}

func TestAHiddenEntryStaysHiddenThroughAReloadWhilePaused(t *testing.T) {
	folder := counterWith(t, "", permadeath+`
on("update", function() game.hide_entry("give_up") end)`)
	p := openExport(t, folder, false)
	p.Press("space", "escape")
	testkit.Files{"scripts/a_counter/main.lua": testkit.CounterGame["scripts/a_counter/main.lua"] + permadeath + `
on("update", function() game.hide_entry("give_up") end) -- edited`}.Write(t, folder)
	p.Game.Reload()
	p.Wait(1)
	if screen := p.ScreenText(); !p.Paused || strings.Contains(screen, "Give up") {
		t.Errorf("paused: %v, with:\n%s", p.Paused, screen)
	}
}

func TestAGameCanOwnItsShell(t *testing.T) {
	folder := counterWith(t, "[shell]\nquick_save = false\nrestart = false\nslots = false\nautosave = false", permadeath)
	p := openExport(t, folder, false)
	p.Press("space", "f6", "f5", "space", "f9")
	p.Want("state.n", "2")
	p.Press("escape")
	wantNoText(t, p, "Saves", "Restart", "F6")
	p.Click("Options")
	wantNoText(t, p, "3D render scale", "Mouse sensitivity")
	p.Close()
	wantSaves(t, p, "run")

	again := openExport(t, folder, false)
	again.Want("state.n, game.saves()[1].label", `2, "Floor 2"`)
	again.Press("space", "escape")
	again.Click("entry give_up")
	again.Sees("Your hero will be lost.")
	again.Click("yes")
	again.Want("state.chosen, #game.saves()", `"give_up", 0`)
	wantSaves(t, again, "")

	// The recording needs none of the player's saves, and touches none.
	testkit.WantReplay(t, again.Game.Session, testkit.ThroughFile(t, timeline.RecordingFile, again.Game.Recording()))
	wantSaves(t, again, "")
}

func TestAPlayersSavesOutlastARewind(t *testing.T) {
	p := testkit.OpenLauncher(t, counterWith(t, "", ""))
	p.Click("Play")
	p.Wait(20)
	p.Press("f6")
	p.Hold(5, "backspace")
	p.Want("#game.saves()", "0")
	p.Wait(1)
	p.Want("#game.saves()", "1")
	testkit.WantReplay(t, p.Game.Session, testkit.ThroughFile(t, timeline.RecordingFile, p.Game.Recording()))
}
