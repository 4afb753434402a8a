package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func TestWorkOutsideTheInstructionCountIsBounded(t *testing.T) {
	for name, c := range map[string]struct{ source, cause string }{
		"many slow calls": {`local a, b = ("x"):rep(1e7), ("x"):rep(1e7)
			on("start", function() emit("e") end) on("e", function() for _ = 1, 20 do local _ = a == b end emit("e") end)`, "limits.seconds"},
		"one string in many fields": {`on("start", function() local s = ("x"):rep(1e7) for _ = 1, 2000 do world.spawn { blob = s } end end)`, "limits.state_values"},
		"one string in many timers": {`on("start", function() local s = ("x"):rep(1e7) for _ = 1, 2000 do after(9, "x", s) end end)`, "limits.state_values"},
		"long tags":                 {`on("update", function() world.spawn { tags = { ("x"):rep(4e6) } } end)`, "limits.state_values"},
		"wide inheritance": {`local big = {} for i = 1, 10000 do big["k" .. i] = i end
			define("a", "base", big) for i = 1, 20000 do define("a", "c" .. i, { extends = "base" }) end`, "limits.state_values"},
		"a coroutine far down": {`on("start", function() local t = {} state.top = t for _ = 1, 9999 do t.n = {} t = t.n end t.last = coroutine.wrap(print) end)`,
			"state.top" + strings.Repeat(".n", 11) + " ... " + strings.Repeat(".n", 11) + ".last is a coroutine"},
		"an entity in progress": {`on("start", function() progress.pet = world.spawn {} end)`, "progress.pet is entity 1, which cannot outlast the run"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.SoakIfNamed(t, "long tags", "many slow calls", "wide inheritance")
			m := testkit.StartModded(t, testkit.Files{"bad.lua": c.source, "good.lua": ""})
			testkit.Idle(t, m.Session, 70)
			m.WantRunning("good")
			m.WantNotice("bad.lua:", "the mod bad is stopped", c.cause)
			m.Want("state.total", "70")
		})
	}
}

// Each of these is within the limits, and would take minutes if its cost grew with the square of its size.
func TestLargeDataWithinTheLimitsRuns(t *testing.T) {
	testkit.Soak(t)
	for name, c := range map[string]struct{ source, line, want string }{
		"timers on one entity": {`state.n = 0 on("x", function() state.n = state.n + 1 end)
			on("start", function() local e = world.spawn {} for _ = 1, 90000 do e:after(0, "x") end end)`, "state.n", "90000"},
		"defaults that share tables": {`state.nodes = {} for i = 1, 20000 do state.nodes["n" .. i] = { links = {} } end
			for i = 1, 20000 do state.nodes["n" .. i].links[1] = state.nodes["n" .. (i % 20000 + 1)] end`, "state.nodes.n20000.links[1] == state.nodes.n1", "true"},
		"a list emptied from its end": {`on("start", function() local t = {} for i = 1, 500000 do t[i] = i end
			while #t > 2 do t[#t] = nil end t[#"x"] = nil state.first, state.count = t[1], #t end)`, "state.first, state.count", "nil, 2"},
		"closures that share tables": {`ITEMS = {} for i = 1, 20000 do local item = { all = ITEMS } function item.get() return item end ITEMS[i] = item end`, "#ITEMS", "20000"},
	} {
		t.Run(name, func(t *testing.T) {
			m := testkit.StartLimited(t, "[limits]\nseconds = 60", c.source, nil)
			testkit.Idle(t, m.Session, 61)
			m.Want(c.line, c.want)
			if len(m.Notices) > 0 {
				t.Error(m.Notices)
			}
		})
	}
}

func TestAModWithTooManyFilesIsSwitchedOffAlone(t *testing.T) {
	mods := testkit.Files{"good/main.lua": "", "heavy/main.lua": ""}
	for i := range 500 {
		mods[fmt.Sprintf("heavy/%d.txt", i)] = ""
	}
	m := testkit.StartLimited(t, "[limits]\nfiles = 500", testkit.ModdedGame, mods)
	m.WantRunning("good")
	m.WantNotice("the mod heavy is stopped", "limits.files")
	testkit.Must(t, os.Remove(filepath.Join(m.ModsFolder, "heavy/0.txt")))
	m.Reload()
	m.WantRunning("good heavy")
}

func TestRewindMemoryIsBounded(t *testing.T) {
	const game = `on("start", function() state.blob = ("x"):rep(100000) end) on("update", function() state.n = game.tick end)`
	m := testkit.StartLimited(t, "[rewind]\nseconds = 60\nmemory_mb = 1", game, nil)
	for range 300 {
		if testkit.Idle(t, m.Session, 60); m.HistoryBytes() > 1<<20 {
			t.Fatalf("keyframes hold %d bytes at step %d", m.HistoryBytes(), m.Steps())
		}
	}
	first, last := m.Reach()
	if last-first < 60*60 || last-first > 2*60*60 {
		t.Errorf("it reaches from %d to %d, want one to two minutes", first, last)
	}
	if frames := len(m.Recording().Input.DX); frames != last-first {
		t.Errorf("%d frames of input are kept for %d steps", frames, last-first)
	}
	m.Rewind(60 * 60)
	m.Want("state.n", "14400")
}
