package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

func TestAStoppedModReturnsWhenWhatItBuildsOnIsMended(t *testing.T) {
	m := startModded(t, files{
		"base/main.lua": "", "base/api.lua": "return { bonus = 1 }",
		"user.lua": header("depends = { base = '*' }") + "local api = require('base.api') wrap('gain', function(inner) return inner() + api.bonus end)",
	})
	files{"main.lua": strings.ReplaceAll(moddedGame, "gain", "gian")}.write(t, m.Path)
	m.Reload()
	m.wantRunning("base")
	files{"main.lua": moddedGame}.write(t, m.Path)
	m.Reload()
	m.wantRunning("base user")

	m.edit(files{"base/api.lua": "return {}"})
	idle(t, m.Session, 1)
	m.wantRunning("base")
	m.edit(files{"other.lua": ""})
	m.wantRunning("base other")
	m.edit(files{"base/api.lua": "return { bonus = 10 }"})
	idle(t, m.Session, 1)
	m.want("state.total", "12")
	replayTo(t, m.Session, m.Recording())
}

func TestAFileMovedInWithTheSameSizeAndTimeReloads(t *testing.T) {
	m := startModded(t, nil)
	for _, gain := range []string{"2", "3"} {
		spare := filepath.Join(files{"spare": "function rules.gain() return " + gain + " end"}.write(t, t.TempDir()), "spare")
		must(t, os.Chtimes(spare, time.Time{}, time.Unix(1e9, 0)))
		must(t, os.Rename(spare, filepath.Join(m.mods, "gain.lua")))
		m.Reload()
		m.want("rules.gain()", gain)
	}
}

func TestWhatARunLeavesBesideAGameCausesNoReload(t *testing.T) {
	m := startModded(t, nil)
	files{"run.log": "a", "a.save": "b", "a.save.previous": "c", "a.rec": "d"}.write(t, m.Path)
	if m.Reload() {
		t.Error("it reloaded")
	}
}

func TestDefaultsKeepTheirShape(t *testing.T) {
	m := startLimited(t, "", `
local long = ("a key "):rep(20)
state[long .. 1], state[long .. 2] = 1, 2
state.self, state.hero = state, { world = state }
LONG = long`, nil)
	m.want("state[LONG .. 1], state[LONG .. 2], state.self == state, state.hero.world == state", "1, 2, true, true")
}

func TestAnErrorInDrawingReplays(t *testing.T) {
	s := start(t, filepath.Join(files{"g.lua": `on("draw", function() assert(game.tick < 5, "smudge") end)`}.write(t, t.TempDir()), "g.lua"), "", session.Options{})
	for s.Failure == nil {
		s.Step(input.Frame{})
		s.Scene(1)
	}
	replay, err := s.Replay(throughFile(t, timeline.RecordingFile, s.Recording()), session.Options{})
	must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	if replay.Failure == nil || replay.Failure.Message != "smudge" || replay.Now.Sim.Tick != 5 {
		t.Errorf("at tick %d: %v", replay.Now.Sim.Tick, replay.Failure)
	}
}

func TestDamagedSettingsGiveWayToTheOnesBefore(t *testing.T) {
	home := newEngine(t).Home
	for _, volume := range []float64{0.25, 0.5} {
		must(t, home.WriteSettings(&session.Settings{Volume: volume}))
	}
	files{"settings": "perigee settings 1\nrubbish, and plenty of it"}.write(t, home.Dir)
	settings, err := home.ReadSettings()
	if settings.Volume != 0.25 || err == nil || !strings.Contains(err.Error(), "settings.damaged-1") {
		t.Errorf("volume %v, error %v", settings.Volume, err)
	}
	if settings, err = home.ReadSettings(); settings.Volume != 0.25 || err != nil {
		t.Errorf("the next time: volume %v, error %v", settings.Volume, err)
	}
}
