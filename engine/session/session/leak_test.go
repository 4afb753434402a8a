package session_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
)

// The game does most of the work, so it is nearly always the one running when memory runs out.
const busyGame = `state.total, state.log = 0, {}
local remembered = {}
function rules.remember(v) remembered[#remembered + 1] = v end
on("start", function() state.hero = world.spawn { log = {} } end)
on("late_update", function()
  state.total = state.total + 1
  world.spawn { note = "something to save" }
  for _ = 1, 5 do local _ = ("x"):rep(1e5) end
end)`

const smallMemory = "[limits]\nmemory_mb = 160\nstate_values = 200_000"

// Memory is measured for the whole process, so these tests are not parallel.
func TestALeakingModIsStoppedAndTheGameGoesOn(t *testing.T) {
	for name, leak := range map[string]string{
		"a local":                 `t[#t + 1] = big()`,
		"a global":                `T[#T + 1] = big()`,
		"the string library":      `string[game.tick] = big()`,
		"a metatable":             `t = setmetatable({}, { t, big() })`,
		"closures":                `local before, s = t, big() t = function() return before, s end`,
		"a coroutine":             `grow()`,
		"small tables":            `for _ = 1, 3000 do local item = {} item.n = 1 t[#t + 1] = item end`,
		"a local of the game's":   `rules.remember(big())`,
		"its state":               `state[game.tick] = big()`,
		"its state, slowly":       `state[game.tick] = ("x"):rep(1e5)`,
		"the game's state":        `game.state.log[game.tick] = big()`,
		"its entities":            `world.spawn { blob = big() }`,
		"its entities, slowly":    `for _ = 1, 100 do world.spawn { blob = ("x"):rep(1600) } end`,
		"an entity of the game's": `game.state.hero.log[game.tick] = ("x"):rep(1e5)`,
		"timers":                  `after(999, "never", big())`,
		"timers, slowly":          `after(999, "never", ("x"):rep(1e5))`,
	} {
		t.Run(name, func(t *testing.T) {
			if name != "a local" && name != "its state" {
				testkit.Soak(t)
			}
			m := testkit.StartLimited(t, smallMemory, busyGame, testkit.Files{
				"good.lua": `local table = { ("x"):rep(1e6) } on("update", function() state.n = #table end)`,
				"leak.lua": `local t = {} T = {}
local function big() return ("x"):rep(8e6) end
local grow = coroutine.wrap(function() local kept = {} while true do kept[#kept + 1] = big() pcall(coroutine.yield) end end)
on("update", function() ` + leak + ` end)`,
			})
			for range 2 {
				testkit.Idle(t, m.Session, 100)
				m.Snapshot() // too much saved data is noticed at a keyframe, and the next one may be far off
			}
			m.WantRunning("good")
			m.WantNotice("the mod leak is stopped", "limits.")
			m.Want("state.total", "200")
		})
	}
}

func TestAGameThatLeaksIsBlamedItself(t *testing.T) {
	m := testkit.StartLimited(t, smallMemory, `local t = {} on("update", function() t[#t + 1] = ("x"):rep(8e6) end)`,
		testkit.Files{"good.lua": `local t = {} on("update", function() for i = 1, 1e4 do t[i] = game.tick end end)`})
	for range 100 {
		m.Step(input.Frame{})
	}
	m.WantRunning("good")
	if m.Failure == nil || !strings.Contains(m.Failure.Message, "limits.memory_mb") {
		t.Errorf("the failure is %v", m.Failure)
	}
}

func TestAShortPartDoesNotKeepALongString(t *testing.T) {
	m := testkit.StartLimited(t, smallMemory, `on("update", function()
  local long = ("x"):rep(4e6)
  state[game.tick] = { long:sub(1, 2), long:match("x"), long:match("(x)") }
end)`, nil)
	testkit.Idle(t, m.Session, 100)
}
