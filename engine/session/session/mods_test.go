package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

func BenchmarkLoadMods(b *testing.B) {
	for _, count := range []int{200, 2000} {
		mods := testkit.Files{}
		for i := range count {
			mods[fmt.Sprintf("mod%d.lua", i)] = testkit.ModHeader(`version = "1.0.0"`) + fmt.Sprintf(`state.n = 0
define("item", "item%d", { value = 2 })
wrap("gain", function(inner) return inner() end)
on("update", function() state.n = state.n + 1 end)`, i)
		}
		folder, game := mods.Write(b, b.TempDir()), testkit.Files{"main.lua": testkit.ModdedGame}.Write(b, b.TempDir())
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if s := testkit.Start(b, game, folder, session.Options{}); len(s.Now.Running) != count {
					b.Fatal("not every mod loaded")
				}
			}
		})
	}
}

// atTick3 is a mod that writes all it can in the third tick, then does something wrong on line 4.
func atTick3(wrong string) string {
	return `on("update", function()
  if game.tick ~= 3 then return end
  game.state.total, game.state.spoiled, state.mine = 1000, true, true; world.spawn{}; after(1, "x"); print("leaked"); math.random()
  ` + wrong + `
end)`
}

func TestAFaultyModIsUndoneStoppedAndNamed(t *testing.T) {
	for name, c := range map[string]struct{ source, place, cause string }{
		"syntax":              {"local x = = 1", ":1:", "syntax error"},
		"top level error":     {"\nerror('boom')", ":2:", "boom"},
		"top level loop":      {"while true do end", ":1:", "limits."},
		"top level spawn":     {"world.spawn{}", ":1:", "top level"},
		"unknown rule":        {"wrap('gian', print)", ":1:", `did you mean "gain"`},
		"id defined twice":    {"define('item', 'coin', {})", ":1:", "already defined"},
		"unknown patch":       {"patch('item', 'con', {})", ":1:", `did you mean "coin"`},
		"extends circle":      {"patch('item', 'coin', {extends = 'coin'})", ":1:", "circle"},
		"missing module":      {"require('nope')", ":1:", "unknown module"},
		"unsavable default":   {"state.f = coroutine.wrap(print)", "bad.lua: ", "state.f is a coroutine"},
		"deep source":         {"x = " + strings.Repeat("{", 1000) + strings.Repeat("}", 1000), ":1:", "limits.source_nesting"},
		"huge source":         {strings.Repeat("-- padding\n", 200_000), ":1:", "limits.source_bytes"},
		"error in start":      {"on('start', function() game.state.spoiled = true; error('early') end)", ":1:", "early"},
		"error in ui":         {"on('ui', function() ui.panel({}, function() ui.label({}) end) end)", ":1:", "must be a string"},
		"bad value":           {"wrap('gain', function(inner) return game.tick < 3 and inner() or {} end)", "main.lua:5:", "arithmetic on a table"},
		"bad patch":           {"patch('item', 'coin', {value = 'much'})", "main.lua:5:", "arithmetic on a string"},
		"replaced rule":       {"function rules.gain() return rules.gain() + 1 end", ":1:", "limits.call_depth"},
		"nil index":           {atTick3("local t; t.x = 1"), ":4:", "index a nil value"},
		"error table":         {atTick3("error({})"), ":4:", "table value"},
		"undeclared global":   {atTick3("return wrld"), ":4:", `did you mean "world"`},
		"global in play":      {atTick3("leak = 1"), ":4:", "top level"},
		"file access":         {atTick3("io.open('x')"), ":4:", "no file, process"},
		"path escape":         {atTick3("asset.text('../good.lua')"), ":4:", "must stay inside"},
		"NaN":                 {atTick3("world.spawn{x = 0/0}"), ":4:", "finite"},
		"write a definition":  {atTick3("defs.item.coin.value = 5"), ":4:", "read-only"},
		"coroutine in state":  {atTick3("game.state.f = coroutine.wrap(print)"), ".lua: ", "state.f is a coroutine"},
		"endless loop":        {atTick3("while true do end"), ":4:", "limits."},
		"loop around pcall":   {atTick3("while true do pcall(error) end"), ":4:", "limits."},
		"loop inside pcall":   {atTick3("return pcall(function() while true do end end)"), ":4:", "limits."},
		"loop in xpcall":      {atTick3("xpcall(error, function() while true do end end)"), ":4:", "limits."},
		"loop in a coroutine": {atTick3("coroutine.resume(coroutine.create(function() while true do end end))"), ":4:", "limits."},
		"loop in comparator":  {atTick3("table.sort({1, 2}, function() while true do end end)"), ":4:", "limits."},
		"endless pattern":     {atTick3("pcall(string.find, ('a'):rep(60), ('a*'):rep(20) .. 'b')"), ":4:", "limits."},
		"endless tail calls":  {atTick3("local function f() return f() end f()"), ":4:", "limits."},
		"recursion":           {atTick3("local function f() return 1 + f() end pcall(f)"), ":4:", "limits.call_depth"},
		"nested pcall":        {atTick3("local function f() pcall(f) end f()"), ":4:", "limits.call_depth"},
		"nested coroutines":   {atTick3("local function f() coroutine.wrap(f)() end f()"), ":4:", "limits.call_depth"},
		"metatable recursion": {atTick3("return setmetatable({}, {__index = function(t, k) return t[k] end}).x"), ":4:", "limits.call_depth"},
		"doubling string":     {atTick3("local s = 'x' while true do s = s .. s end"), ":4:", "limits.string_bytes"},
		"string.rep":          {atTick3("pcall(string.rep, 'abc', 1e12)"), ":4:", "limits.string_bytes"},
		"slow instructions":   {atTick3("local a, b = ('x'):rep(1e7), ('x'):rep(1e7) while a == b do end"), ":4:", "limits."},
		"memory growth":       {atTick3("local t = {} while true do t[#t + 1] = {[2e6] = 1} end"), ":4:", "limits."},
		"event storm":         {atTick3("emit('again')") + " on('again', function() emit('again') emit('again') end)", ":5:", "limits.events"},
		"spawn storm":         {atTick3("while true do world.spawn{} end"), ":4:", "limits."},
		"timer storm":         {atTick3("while true do after(9, 'x') end"), ":4:", "limits.timers"},
		"pile of bodies":      {atTick3("for _ = 1, 3000 do world.spawn{body = {radius = 9}} end"), "bad.lua", "limits.contacts"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.SoakIfNamed(t, "memory growth", "slow instructions", "loop in a coroutine", "spawn storm", "pile of bodies", "endless pattern")
			good := "wrap('gain', function(inner) return inner() end)"
			m := testkit.StartModded(t, testkit.Files{"a_good.lua": good, "bad.lua": c.source, "good.lua": good, "child.lua": "--[[mod\ndepends = { bad = '*' }\n]]"})
			testkit.Idle(t, m.Session, 70)
			m.WantRunning("a_good good")
			m.WantNotice(c.place, "the mod bad is stopped", c.cause)
			m.WantNotice("child.lua:2:", "the mod child is stopped", "needs the mod bad")
			m.Want("state.total, state.spoiled, world.count(), game.tick", "70, nil, 0, 70")
			// A value that cannot be saved is found only at the next keyframe, after its tick has printed.
			if len(m.Cues) > 0 && name != "coroutine in state" {
				t.Errorf("the undone tick printed %v", m.Cues)
			}
			testkit.WantReplay(t, m.Session, m.Recording())
		})
	}
}

func TestTwoFaultyModsAmongTwenty(t *testing.T) {
	mods := testkit.Files{}
	for letter := 'a'; letter < 'a'+20; letter++ {
		mods[string(letter)+".lua"] = "wrap('gain', function(inner) return inner() + 1 end)"
	}
	mods["d.lua"], mods["p.lua"] = "wrap('gain', function() end)", "wrap('gain', function() return {} end)"
	m := testkit.StartModded(t, mods)
	testkit.Idle(t, m.Session, 2)
	m.WantRunning("a b c e f g h i j k l m n o q r s t")
	m.Want("state.total", "38")
}

func TestTheGamesOwnErrorBlamesNoMod(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{"fine.lua": "on('update', function() end)"})
	testkit.Idle(t, m.Session, 1)
	testkit.Eval(t, m.Session, "state.total = nil")
	if m.Step(input.Frame{}); m.Failure == nil {
		t.Fatal("the game went on")
	}
	m.WantRunning("fine")
	m.WantNotice("main.lua:5:", "mods running: fine")
}

func TestModsComeChangeAndGoInARunningGame(t *testing.T) {
	const counter = `state.n = 0 define("item", "gem", {value = 7})
on("start", function() game.state.gem = world.spawn{def = defs.item.gem}; after(1, "ring") end)
on("ring", function() game.state.rang = game.tick end)
on("update", function() state.n = state.n + 1; game.state.seen = state.n; assert(state.n < 4) end)`
	m := testkit.StartModded(t, testkit.Files{})
	testkit.Idle(t, m.Session, 2)
	m.Edit(testkit.Files{"counter.lua": counter})
	testkit.Idle(t, m.Session, 100)
	m.WantRunning("")
	m.Want("state.seen, state.rang, state.gem.value, defs.item.gem", "3, nil, 7, nil")

	testkit.Must(t, m.Load(testkit.ThroughFile(t, timeline.SaveFile, m.NewSave()), nil))
	m.Edit(testkit.Files{"counter.lua": strings.Replace(counter, "< 4", "< 1000", 1)})
	testkit.Idle(t, m.Session, 30)
	m.Want("state.seen, state.rang ~= nil, world.count(), state.gem.def == defs.item.gem", "33, true, 1, true")

	m.Edit(testkit.Files{"counter.lua": "half saved ("})
	testkit.Idle(t, m.Session, 1)
	m.WantNotice("counter.lua:1:", "goes on as it was")
	m.Want("state.seen", "34")

	save := m.NewSave()
	testkit.Must(t, os.Remove(filepath.Join(m.ModsFolder, "counter.lua")))
	m.Reload()
	testkit.Idle(t, m.Session, 5)
	m.Want("state.seen, game.mods", "34, {}")
	testkit.Must(t, m.Load(save, nil))
	m.WantNotice("made with the mod counter 0.0.0, which is not running")
	testkit.WantReplay(t, m.Session, m.Recording())
}
