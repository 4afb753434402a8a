package e2e_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/bundle"
	"perigee/engine/app/shell"
	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// Each folder of testdata/releases holds what one release wrote, or what was written for it. It stands for what people have, so never edit it.

// kept returns the kept files that match a pattern.
func kept(t *testing.T, pattern string) []string {
	files, err := filepath.Glob(filepath.Join("testdata/releases", pattern))
	if testkit.Must(t, err); len(files) == 0 {
		t.Fatalf("no kept file matches %s", pattern)
	}
	return files
}

const firstRelease = "testdata/releases/1"

func TestAGameAndModsOfTheFirstReleasePassTheirTests(t *testing.T) {
	t.Parallel()
	testkit.Perigee(t, firstRelease, "test", "fair", "--no-mods").Want(t, 0, "4 passed")
	testkit.Perigee(t, firstRelease, "test", "mods/ribbons", "--game", "fair").Want(t, 0, "2 passed")
	for _, more := range [][]string{nil, {"--load", "fair.save"}} {
		r := testkit.Perigee(t, firstRelease, append([]string{"run", "fair", "--headless", "--bot", "--strict", "--ticks", "300"}, more...)...)
		if r.Want(t, 0, "tick=148", "outcome=won"); r.Err != "" {
			t.Errorf("with %q it warns: %s", more, r.Err)
		}
	}
}

func TestAGameOfTheFirstReleasePassesTheCheck(t *testing.T) {
	testkit.Soak(t)
	t.Parallel()
	testkit.Perigee(t, firstRelease, "check", "fair").Want(t, 0, "fair: ok")
}

func TestARecordingOfTheFirstReleaseIsPlayedToTheSameEnd(t *testing.T) {
	t.Parallel()
	var r timeline.Recording
	testkit.Must(t, timeline.Read(timeline.RecordingFile, firstRelease+"/fair.rec", 1<<20, &r))
	m := testkit.ReplayInput(t, testkit.Start(t, firstRelease+"/fair", firstRelease+"/mods", session.Options{}), &r)
	m.Want("game.tick, game.outcome, state.tickets, game.mods.ribbons", `148, "won", 270, "1.2.0"`)
}

// The saves are from the middle of a game. The bot goes on from each to win.
func TestKeptSavesOfTheBundledGamesGoOn(t *testing.T) {
	testkit.Soak(t)
	for _, file := range kept(t, "*/saves/*.save") {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			save, err := testkit.NewEngine(t).ReadSave(file)
			testkit.Must(t, err)
			o := testkit.NoNotices(t)
			o.Save, o.Bot, o.Strict = save, true, true
			m := &testkit.Modded{T: t, Session: testkit.Start(t, strings.TrimSuffix(filepath.Base(file), ".save"), "", o)}
			m.Want("game.tick, game.outcome", fmt.Sprint(save.Tick, ", nil"))
			for m.Now.Sim.Outcome == "" && m.Now.Sim.Tick < 100_000 {
				testkit.Idle(t, m.Session, 1)
				m.Strict = m.Now.Sim.Tick < save.Tick+600
			}
			m.Want("game.outcome", `"won"`)
		})
	}
}

// An export holds the library and the pause menu of its own release, and may be given a newer engine.
func TestKeptExportsPlayAndPause(t *testing.T) {
	for _, file := range kept(t, "*/"+bundle.Name) {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			exported, err := bundle.Open([]byte(testkit.ReadText(t, file)))
			testkit.Must(t, err)
			sound, err := fs.ReadFile(exported.Files, "scripts/bell/ring.wav")
			if testkit.Must(t, err); string(sound) != testkit.ReadText(t, firstRelease, "bell/ring.wav") {
				t.Error("its sound has changed")
			}
			folder := t.TempDir()
			p := testkit.OpenLauncher(t, folder, func(c *shell.Config) {
				c.Engine, err = session.NewEngine(c.Engine.API, exported.Files, folder, c.Engine.Home.Dir, c.Engine.ConfigFiles[0])
				testkit.Must(t, err)
				c.Mods = c.Engine.ModMounts("")
			})
			p.SingleGame = true
			p.Launch(exported.Game, "", false)
			p.Wait(3)
			p.Press("space", "escape")
			p.Click("Saves", "save 1", "Back", "Mods", "Back", "Options", "pitch", "Controls", "Back", "Back", "Resume")
			p.Press("space")
			p.Want("state.rings, tune.pitch", "2, 0.5")
			p.Press("escape")
			p.Click("Saves", "load 1")
			p.Want("state.rings", "1")
		})
	}
}

func TestAKeptListOfModsInstallsFromAKeptIndex(t *testing.T) {
	t.Parallel()
	release, err := filepath.Abs("testdata/releases/2")
	testkit.Must(t, err)
	folder, home := t.TempDir(), t.TempDir()
	testkit.PerigeeAtHome(t, folder, home, "mods", "install", filepath.Join(release, "list.toml"), "--from", filepath.Join(release, "shared")).Want(t, 0)
	testkit.PerigeeAtHome(t, folder, home, "run", "breakout", "--headless", "--ticks", "1").Want(t, 0, "bonus 21")
}
