package e2e_test

import (
	"path/filepath"
	"strings"
	"testing"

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

// replayInput plays a recording to its end without its hashes, which hold only for the release that wrote them.
func replayInput(t *testing.T, s *session.Session, file string) *testkit.Modded {
	var r timeline.Recording
	testkit.Must(t, timeline.Read(timeline.RecordingFile, file, 1<<20, &r))
	r.Checks, r.Marks = nil, nil
	replay, err := s.Replay(&r, testkit.NoNotices(t))
	testkit.Must(t, err)
	t.Cleanup(replay.Close)
	for !replay.Done() {
		replay.Advance()
	}
	testkit.Must(t, replay.Difference)
	return &testkit.Modded{T: t, Session: replay.Session}
}

func TestARecordingOfTheFirstReleaseIsPlayedToTheSameEnd(t *testing.T) {
	t.Parallel()
	m := replayInput(t, testkit.Start(t, firstRelease+"/fair", firstRelease+"/mods", session.Options{}), firstRelease+"/fair.rec")
	m.Want("game.tick, game.outcome, state.tickets, game.mods.ribbons", `148, "won", 270, "1.2.0"`)
}

// The saves are from the middle of a game. With CI set, the bot goes on from each to win.
func TestKeptSavesOfTheBundledGamesGoOn(t *testing.T) {
	for _, file := range kept(t, "*/saves/*.save") {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			save, err := testkit.NewEngine(t).ReadSave(file)
			testkit.Must(t, err)
			o := testkit.NoNotices(t)
			o.Save, o.Bot = save, true
			m := &testkit.Modded{T: t, Session: testkit.Start(t, strings.TrimSuffix(filepath.Base(file), ".save"), "", o)}
			testkit.Idle(t, m.Session, 60)
			if testkit.DrawnFrame(m.Session); m.Failure != nil || m.Now.Sim.Tick != save.Tick+60 {
				t.Fatalf("from tick %d it reached %d: %v", save.Tick, m.Now.Sim.Tick, m.Failure)
			}
			if testkit.InCI() {
				for m.Now.Sim.Outcome == "" && m.Now.Sim.Tick < 100_000 {
					testkit.Idle(t, m.Session, 1)
				}
				m.Want("game.outcome", `"won"`)
			}
		})
	}
}
