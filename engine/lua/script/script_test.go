package script_test

import (
	"fmt"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// A thousand calls through ten wrappers, and through none: the difference over 10,000 is the cost of one.
func BenchmarkWrappers(b *testing.B) {
	for _, count := range []int{0, 10} {
		game := testkit.Files{"main.lua": fmt.Sprintf(`function rules.f(n) return n end
for _ = 1, %d do wrap("f", function(inner, n) return inner(n) end) end
on("update", function() for i = 1, 1000 do rules.f(i) end end)`, count)}.Write(b, b.TempDir())
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := testkit.Start(b, game, "", session.Options{})
			for b.Loop() {
				s.Step(input.Frame{})
			}
		})
	}
}

func TestOwnersAreApart(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{
		"a.lua": `secret = 1; string.upper = nil; math.floor = nil; function string.shout(s) return s .. "!" end
assert(("a"):shout() == "a!" and getmetatable("") == false and ("").__index == nil)`,
		"b/main.lua":        `assert(not pcall(function() return secret end) and string.upper and math.floor and not ("").shout and tune.own == 2) state.mine = 1`,
		"b/tuning.toml":     "own = 2",
		"b/api.lua":         `return { read = function() return state.mine, asset.text("own.txt") end }`,
		"b/assets/own.txt":  "b's",
		"b/assets/note.txt": "overridden",
		"c/mod.toml":        "depends = { b = '*' }\n[actions]\ndash = ['shift']",
		"c/assets/own.txt":  "c's",
		"c/main.lua":        `local api = require("b.api") on("start", function() game.state.got = { asset.text("own.txt"), input.down("dash"), api.read() } end)`,
		"d.lua":             `require("b.api")`,
	})
	testkit.Idle(t, m.Session, 1)
	m.WantRunning("a b c")
	m.WantNotice("d.lua:1:", "name it under depends")
	m.Want(`state.got, asset.text("note.txt")`, `{ "c's", false, 1, "b's" }, "overridden"`)
}

func TestAModWrittenAsPartOfTheGameGetsAHint(t *testing.T) {
	for source, hint := range map[string]string{
		`on("update", function() print(state.total + 1) end)`:                  "the game's value is game.state.total",
		`on("update", function() print(tune.pace) end)`:                        "the game's is game.tune.pace",
		"local old = rules.gain\nfunction rules.gain()\nreturn old() + 1\nend": `use wrap("gain", ...)`,
	} {
		m := testkit.StartModded(t, testkit.Files{"slip.lua": source})
		testkit.Idle(t, m.Session, 1)
		m.WantNotice("slip", hint)
	}
}

func TestDefaultsKeepTheirShape(t *testing.T) {
	m := testkit.StartLimited(t, "", `
local long = ("a key "):rep(20)
state[long .. 1], state[long .. 2] = 1, 2
state.self, state.hero = state, { world = state }
LONG = long`, nil)
	m.Want("state[LONG .. 1], state[LONG .. 2], state.self == state, state.hero.world == state", "1, 2, true, true")
}
