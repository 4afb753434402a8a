package script_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// alarms is a library in the usual style, with a default instance and locals of its own.
const alarms = `local alarms, rung, marked = {}, 0, {}
function alarms.set(ticks, ring) alarms[#alarms + 1] = { left = ticks, ring = ring } end
function alarms.update()
  for _, alarm in ipairs(alarms) do
    alarm.left = alarm.left - 1
    if alarm.left == 0 then rung = rung + 1 alarm.ring(rung) end
  end
end
function alarms.mark(thing)
  for old in pairs(marked) do old.marked, marked[old] = nil, nil end
  thing.marked, marked[thing] = true, true
end
return alarms`

const usesAlarms = `local alarms = require("alarms")
on("start", function()
  state.things, state.heard = { {}, {} }, ""
  for _, ticks in ipairs { 3, 8 } do alarms.set(ticks, function(n) state.heard = state.heard .. n end) end
end)
on("update", function() alarms.update() alarms.mark(state.things[1 + game.tick % 2]) end)`

const alarmsResult = "state.heard, state.things[1].marked, state.things[2].marked"

func TestALibrarysOwnVariablesLast(t *testing.T) {
	s := playBrokenUp(t, usesAlarms, 12)
	if got := testkit.Eval(t, s, alarmsResult); got != `"12", true, nil` {
		t.Errorf("got %s", got)
	}
	s.Restart()
	testkit.Idle(t, s, 4)
	if got := testkit.Eval(t, s, "state.heard, #require('alarms')"); got != `"1", 2` {
		t.Errorf("after a restart, got %s", got)
	}
}

func TestALibrarysVariablesGoDormantWithItsMod(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{"clock/mod.toml": "", "clock/main.lua": usesAlarms + `
on("late_update", function() game.state.heard = state.heard end)`, "clock/alarms.lua": alarms})
	testkit.Idle(t, m.Session, 4)
	for _, on := range []bool{false, true} {
		if f := m.Choose(func(c *session.Choices) { c.Switched["clock"] = on }); f != nil {
			t.Fatal(f)
		}
		testkit.Idle(t, m.Session, 10)
		testkit.Must(t, m.Load(testkit.ThroughFile(t, timeline.SaveFile, m.NewSave()), nil))
	}
	m.Want("state.heard", `"12"`)
	if len(m.Notices) > 0 {
		t.Errorf("notices: %q", m.Notices)
	}
}

func TestAnEditToALibraryDropsItsOldResults(t *testing.T) {
	const squares = `local memo = {} return function(n) memo[n] = memo[n] or n * n return memo[n] end`
	m := testkit.StartModded(t, testkit.Files{"sums/mod.toml": "", "sums/squares.lua": squares,
		"sums/main.lua": `local square = require("squares") on("update", function() game.state.n = square(3) end)`})
	testkit.Idle(t, m.Session, 1)
	m.Edit(testkit.Files{"sums/squares.lua": strings.Replace(squares, "n * n", "n + n", 1)})
	testkit.Idle(t, m.Session, 1)
	m.Want("state.n", "6")
	m.WantNotice("squares.lua has changed", "dropped")
}

func TestALibraryThatCannotBeSavedIsHiddenState(t *testing.T) {
	m := testkit.StartLimited(t, "", testkit.ModdedGame, testkit.Files{"turns/mod.toml": "",
		"turns/threads.lua": `local all = {} return function(f) all[#all + 1] = coroutine.create(f) end`,
		"turns/main.lua":    `local add = require("threads") on("update", function() add(print) end)`})
	testkit.Idle(t, m.Session, 130)
	m.ReportHidden()
	m.WantRunning("turns")
	m.WantNotice(`threads.lua:1: hidden state: "all"`)
}

func TestDrawingWithALibraryKeepsTheHash(t *testing.T) {
	folder := testkit.Files{"main.lua": `local count = require("count") on("draw", function() draw.text(count(), 0, 0) end)`,
		"count.lua": `local n = 0 return function() n = n + 1 return tostring(n) end`}.Write(t, t.TempDir())
	s := testkit.StartIdle(t, folder)
	before := s.Snapshot().Hash()
	testkit.DrawnFrame(s)
	if s.Failure != nil || s.Snapshot().Hash() != before {
		t.Errorf("the hash has changed, or drawing failed: %v", s.Failure)
	}
}
