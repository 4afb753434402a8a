package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

func TestAStoppedModReturnsWhenWhatItBuildsOnIsMended(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{
		"base/main.lua": "", "base/api.lua": "return { bonus = 1 }",
		"user.lua": testkit.ModHeader("depends = { base = '*' }") + "local api = require('base.api') wrap('gain', function(inner) return inner() + api.bonus end)",
	})
	testkit.Files{"main.lua": strings.ReplaceAll(testkit.ModdedGame, "gain", "gian")}.Write(t, m.Path)
	m.Reload()
	m.WantRunning("base")
	testkit.Files{"main.lua": testkit.ModdedGame}.Write(t, m.Path)
	m.Reload()
	m.WantRunning("base user")

	m.Edit(testkit.Files{"base/api.lua": "return {}"})
	testkit.Idle(t, m.Session, 1)
	m.WantRunning("base")
	m.Edit(testkit.Files{"other.lua": ""})
	m.WantRunning("base other")
	m.Edit(testkit.Files{"base/api.lua": "return { bonus = 10 }"})
	testkit.Idle(t, m.Session, 1)
	m.Want("state.total", "12")
	testkit.WantReplay(t, m.Session, m.Recording())
}

func TestAFileMovedInWithTheSameSizeAndTimeReloads(t *testing.T) {
	m := testkit.StartModded(t, nil)
	for _, gain := range []string{"2", "3"} {
		spare := filepath.Join(testkit.Files{"spare": "function rules.gain() return " + gain + " end"}.Write(t, t.TempDir()), "spare")
		testkit.Must(t, os.Chtimes(spare, time.Time{}, time.Unix(1e9, 0)))
		testkit.Must(t, os.Rename(spare, filepath.Join(m.ModsFolder, "gain.lua")))
		m.Reload()
		m.Want("rules.gain()", gain)
	}
}

func TestWhatARunLeavesBesideAGameCausesNoReload(t *testing.T) {
	m := testkit.StartModded(t, nil)
	testkit.Files{"run.log": "a", "a.save": "b", "a.save.previous": "c", "a.rec": "d"}.Write(t, m.Path)
	if m.Reload() {
		t.Error("it reloaded")
	}
}

func TestAnErrorInDrawingReplays(t *testing.T) {
	s := testkit.Start(t, filepath.Join(testkit.Files{"g.lua": `on("draw", function() assert(game.tick < 5, "smudge") end)`}.Write(t, t.TempDir()), "g.lua"), "", session.Options{})
	for s.Failure == nil {
		s.Step(input.Frame{})
		s.Scene(1)
	}
	replay, err := s.Replay(testkit.ThroughFile(t, timeline.RecordingFile, s.Recording()), session.Options{})
	testkit.Must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	if replay.Failure == nil || replay.Failure.Message != "smudge" || replay.Now.Sim.Tick != 5 {
		t.Errorf("at tick %d: %v", replay.Now.Sim.Tick, replay.Failure)
	}
}
