package shell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func TestAPlayerChoosesModsAndKeysAndComesBack(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Sees("Counter <b>{1}")
	p.Click("Mods", "mod ten", "ten:size")
	p.Sees("ten  2.0.0", "Counts in tens.", "number 1 in the load order", "Adjusts: step")
	p.Click("Back", "Options", "Controls", "bind add")
	p.Press("j", "escape", "escape")
	p.Click("Play")
	p.Press("space", "j", "pad_x")
	p.Want("state.n", "200")
	p.Press("escape")
	p.Click("Back to the launcher")

	again := testkit.OpenLauncher(t, p.Folder)
	again.Click("Continue")
	again.Press("j")
	again.Want("state.n, progress.most", "300, 300")
	again.Press("escape")
	again.Click("Mods", "mod ten", "Back", "Resume")
	again.Press("j")
	again.Want("state.n", "301")
}

func TestASaveWithOtherModsOffersToMatchThem(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Click("Mods", "mod ten", "Back", "Play")
	p.Press("space", "escape")
	p.Click("Saves", "save 2", "Back", "Mods", "mod ten", "Back", "Saves", "load 2")
	p.Sees("ten 2.0.0 was on, and is not now")
	p.Click("Match the save's mods")
	p.Press("space")
	p.Want("state.n", "20")
}

func TestQuickSaveRewindAndRestartKeys(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	p.Click("Play")
	p.Press("space", "f6", "space", "space", "f9")
	p.Want("state.n, progress.most", "1, 3")
	p.Press("space")
	p.Hold(4, "backspace")
	p.Want("state.n", "1")
	testkit.Files{"home/saves/a_counter/quick.save": "perigee save 1\n"}.Write(t, p.Folder)
	p.Press("space", "f9")
	p.Sees("cut short")
	p.Want("state.n", "2")
	p.Press("f5")
	p.Sees("Restart the game?")
	p.Click("Cancel")
	p.Want("state.n", "2")
	p.Press("f5")
	p.Click("yes")
	p.Want("state.n, progress.most", "0, 3")
}

func TestErrorsAreShownAndAFixResumes(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	edit := func(old, new string) {
		testkit.Files{"scripts/a_counter/main.lua": strings.Replace(testkit.CounterGame["scripts/a_counter/main.lua"], old, new, 1)}.Write(t, p.Folder)
		if p.Game != nil {
			p.Game.Reload()
		}
		p.Wait(2)
	}
	edit("return 1 end", "return 1 +")
	p.Click("Play")
	p.Sees("It could not be started", `5 | on("update", function()`)
	edit("", "")
	p.Click("Back", "Play")
	edit("return 1 end", "return = end")
	p.Press("space")
	p.Sees("That edit was not applied", "main.lua:3:", "3 | function rules.step() return = end")
	edit("return 1 end", "return nothing end")
	p.Press("space")
	p.Sees("stopped at an error", `unknown global "nothing"`, "last-error.rec")
	edit("return 1 end", "return 50 end")
	p.Want("state.n", "51")
}

func TestDamagedSettingsAndAnUnwritableHomeAreNotices(t *testing.T) {
	folder := testkit.CounterGame.Write(t, t.TempDir())
	p := testkit.OpenLauncher(t, testkit.Files{"home/settings": "junk"}.Write(t, folder))
	p.Sees("settings.damaged-1")
	if data, _ := os.ReadFile(filepath.Join(folder, "home/settings.damaged-1")); string(data) != "junk" {
		t.Error("the damaged file was lost")
	}
	// A file in the folder's place refuses writes even to root.
	p = testkit.OpenLauncher(t, testkit.Files{"home": ""}.Write(t, testkit.CounterGame.Write(t, t.TempDir())))
	p.Click("Play")
	p.Press("f6", "space")
	p.Sees("cannot write")
	p.Want("state.n", "1")
}
