package script_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// objects is a class library in the usual style, where classes are tables with metatables of their own.
const objects = `local Base = {}
Base.__index = Base
function Base:derive()
  local class = setmetatable({ parent = self, __call = Base.__call }, self)
  class.__index = class
  return class
end
function Base.__call(class, fields) return setmetatable(fields or {}, class) end
return Base`

// playBrokenUp plays a game twice: straight through, and with a reload, a save file or a rewind after every tick.
// The hashes must agree after each tick. It returns the second run.
func playBrokenUp(t *testing.T, main string, ticks int) *session.Session {
	t.Helper()
	folder := testkit.Files{"main.lua": main, "objects.lua": objects, "alarms.lua": alarms, "tuning.toml": "[hero]\nspeed = 3"}.Write(t, t.TempDir())
	watching := testkit.NoNotices(t)
	watching.WatchHidden, watching.Record = true, true
	unbroken, broken := testkit.Start(t, folder, "", watching), testkit.Start(t, folder, "", watching)
	for tick := 1; tick <= ticks; tick++ {
		testkit.Idle(t, unbroken, 1)
		testkit.Idle(t, broken, 1)
		switch tick % 3 {
		case 0:
			broken.Rebuild()
		case 1:
			testkit.Must(t, broken.Load(testkit.ThroughFile(t, timeline.SaveFile, broken.NewSave()), nil))
		case 2:
			testkit.Idle(t, broken, 2)
			broken.Rewind(2)
		}
		if broken.Snapshot().Hash() != unbroken.Snapshot().Hash() {
			t.Fatalf("tick %d: the state is %s, and unbroken %s", tick, testkit.Eval(t, broken, "state"), testkit.Eval(t, unbroken, "state"))
		}
	}
	unbroken.ReportHidden()
	testkit.WantReplay(t, broken, broken.Recording())
	return broken
}

func TestAnyValueLasts(t *testing.T) {
	for _, c := range []struct{ name, main, check, want string }{
		{"instances of any class", `local Base = require("objects")
local Animal = Base:derive()
function Animal:grow() self.age = self.age + self:rate() end
function Animal:rate() return 1 end
local Dog = Animal:derive()
function Dog:rate() return 7 end
state.cat = Animal { age = 0 }
on("start", function() state.dog = world.spawn { mind = Dog { age = 0 } } state.kind = Dog end)
on("update", function() state.cat:grow() state.dog.mind:grow() state.same = getmetatable(state.dog.mind) == Dog and state.kind == Dog end)`,
			"state.cat.age, state.dog.mind.age, state.same", "12, 84, true"},
		{"an empty metatable, and one made in play", `local Vec = {}
on("start", function()
  local step = 2
  state.p, state.q = setmetatable({}, Vec), setmetatable({}, { __index = function(_, key) return key * step end })
end)
on("update", function() state.same, state.six = getmetatable(state.p) == Vec, state.q[3] end)`, "state.same, state.six", "true, 6"},
		{"closures that share a variable", `on("start", function()
  local n = 0
  state.add, state.get = function() n = n + 1 end, function() return n end
  state.each = {}
  for i = 1, 3 do state.each[i] = function() i = i + 1 return i end end
end)
on("update", function() state.add() state.last = state.each[2]() end)`, "state.get(), state.last, state.each[3]()", "12, 14, 4"},
		{"timers that hold functions", `local function ring(e, n) e.rings = n if n < 4 then e:after(0.04, ring, n + 1) end end
on("start", function()
  local word = "late"
  after(0.1, function(more) state.said = word .. more end, "r")
  state.bell, state.doomed = world.spawn {}, world.spawn {}
  ring(state.bell, 1)
  state.doomed:after(0.05, state.doomed.destroy)
  state.doomed:after(0.1, error)
  after(0.1, error):cancel()
end)`, "state.said, state.bell.rings, state.doomed:alive()", `"later", 4, false`},
		{"tables and functions as keys", `local function f() end
on("start", function() state.set, state.all, state.order = {}, { {}, f, {}, function() end, after(9, "x") }, "" end)
on("update", function()
  local key = state.all[game.tick * game.tick % 7 % 5 + 1]
  state.set[key] = not state.set[key] and game.tick or nil
  rawset(state.set, state.all[game.tick % 5 + 1], game.tick % 4 == 0 and 0 or nil)
  for _, added in pairs(state.set) do state.order = state.order .. added .. " " end
  state.set[state.all[1]] = nil
  state.set[state.all[1]] = 1
end)`, "#state.order > 20", "true"},
		{"the engine's functions and tables", `function rules.twice(n) return 2 * n end
wrap("twice", function(inner, n) state.inner = inner return inner(n) + 1 end)
on("start", function()
  state.kept = { floor = math.floor, roll = math.random, count = world.count, world = world, hero = tune.hero, rule = rules.twice, g = _G }
  state.words = ("a b c d e f g h i j k l m n o"):gmatch("%a")
end)
on("update", function()
  local k = state.kept
  state.sum = k.floor(1.5) + k.count() + k.world.count() + k.hero.speed + k.rule(1) + state.inner(10) + k.roll(1, 1)
  state.word, state.same = state.words(), k.world == world and k.floor == math.floor and k.g == _G
end)`, "state.sum, state.word, state.same", `28, "l", true`},
		{"functions from source text, with their own globals", `on("start", function()
  state.next = loadstring("local n = 0 return function() n = n + 1 return n end")()
  state.whole = setfenv(loadstring("total = total + 1 return total"), { total = 100 })
end)
on("update", function() state.n, state.total = state.next(), state.whole() end)`, "state.n, state.total", "12, 112"},
		{"a table of the top level's stays the same table", `local KINDS, LEVEL = { orc = { hp = 3 } }, { doors = { { open = 0 } } }
on("start", function() state.kind, state.level, state.counts = KINDS.orc, LEVEL, { [KINDS.orc] = 0 } end)
on("update", function()
  state.counts[KINDS.orc] = state.counts[state.kind] + 1
  state.level.doors[1].open = state.level.doors[1].open + 1
  state.seen = LEVEL.doors[1].open
end)`, "state.counts[state.kind], state.seen", "12, 12"},
		{"changes to an object that the top level made", `local hero = { x = 0, bag = {}, gone = true }
function hero:walk() self.x, self.gone = self.x + 1, nil table.insert(self.bag, self.x) end
state.hero = hero
on("update", function() hero:walk() end)`, "state.hero.x, #state.hero.bag, state.hero.gone", "12, 12, nil"},
		{"a variable of a top level's closure", `local function counter(step) return function() return function() return step end end end
local make = counter(5)
on("start", function() state.f = make() end)`, "state.f()", "5"},
		{"caches", `local squares = cache()
on("start", function() state.memo = setmetatable(cache(), { __index = function(t, n) t[n] = n * 2 return n * 2 end }) end)
on("update", function()
  squares[game.tick] = squares[game.tick] or game.tick * game.tick
  state.sum = squares[game.tick] + state.memo[game.tick]
end)`, "state.sum", "168"},
	} {
		t.Run(c.name, func(t *testing.T) { want(t, playBrokenUp(t, c.main, 12), c.check, c.want) })
	}
}

// edited is a game whose main.lua is changed while it runs.
type edited struct {
	*testkit.Modded
	folder, source string
}

func startEdited(t *testing.T, main string) *edited {
	g := &edited{Modded: &testkit.Modded{T: t}, source: main}
	g.folder = testkit.Files{"main.lua": main, "objects.lua": objects}.Write(t, t.TempDir())
	notify := func(n session.Notice) { g.Notices = append(g.Notices, n.Error.Error()) }
	g.Session = testkit.Start(t, g.folder, "", session.Options{Notify: notify})
	testkit.Idle(t, g.Session, 2)
	return g
}

// replace makes pairs of replacements in the first version of the source, and reloads. With none, it undoes the edits.
func (g *edited) replace(pairs ...string) {
	g.T.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(g.source, pairs[i]) {
			g.T.Fatalf("the source has no %q", pairs[i])
		}
	}
	g.Notices = nil
	main := strings.NewReplacer(pairs...).Replace(g.source) + strings.Repeat("\n", g.Steps()+len(pairs))
	testkit.Files{"main.lua": main}.Write(g.T, g.folder)
	g.Rebuild()
	if g.Rejected != nil {
		g.T.Fatal(g.Rejected.Detail())
	}
}

func (g *edited) wantNoNotice() {
	g.T.Helper()
	if len(g.Notices) > 0 {
		g.T.Errorf("notices: %q", g.Notices)
	}
}

func TestAKeptFunctionTakesItsEdits(t *testing.T) {
	const main = `local BONUS = 100
local function keep(f) state.kept[#state.kept + 1] = f end
local function named() return "named" end
local Shape = {}
function Shape.__index() return "round" end
on("start", function()
  local n, unused = 1, 2
  state.kept, state.shape = { named }, setmetatable({}, Shape)
  keep(function() return "first" .. n end)
  keep(function() return "second" end)
end)`
	const all = "state.kept[1](), state.kept[2](), state.kept[3](), state.shape.form"
	const first, second = `  keep(function() return "first" .. n end)` + "\n", `  keep(function() return "second" end)` + "\n"
	const another = `  keep(function() return "new" end)` + "\n"
	for _, c := range []struct {
		name  string
		edits []string
		want  string
		notes []string
	}{
		{"new bodies under new lines", []string{"local BONUS", "-- a\n-- b\nlocal BONUS", `"named"`, `"N"`, `"first"`, `"F"`, `"round"`, `"R"`},
			`"N", "F1", "second", "R"`, nil},
		{"both edited at once", []string{`"first"`, `"F"`, `"second"`, `"S"`}, `"named", "F1", "S", "round"`, nil},
		{"another put before", []string{first, another + first}, `"named", "first1", "second", "round"`, nil},
		{"swapped", []string{first + second, second + first}, `"named", "first1", "second", "round"`, nil},
		{"moved to another function", []string{second, "", "local Shape", "local function later()\n" + second + "end\nlocal Shape"},
			`"named", "first1", "second", "round"`, nil},
		{"a top-level function renamed", []string{"function named", "function called", "{ named }", "{ called }"}, `"named", "first1", "second", "round"`, nil},
		{"a file's local that it never used", []string{`"second"`, `BONUS + 1`}, `"named", "first1", 101, "round"`, nil},
		{"a local that it never had", []string{`"second"`, `unused`}, `"named", "first1", nil, "round"`,
			[]string{"state.kept[3]", `on("start") > keep()`, `now uses the local "unused"`, "does nothing"}},
		{"removed", []string{first, ""}, `"named", nil, "second", "round"`, []string{"state.kept[2]", `on("start") > keep() in main.lua is gone`}},
		{"edited beside a new one", []string{second, another + `keep(function() return "S" end)`}, `"named", "first1", nil, "round"`,
			[]string{"state.kept[3]", "cannot be told from others"}},
		{"its class removed", []string{"Shape", "Form"}, `"named", "first1", "second", nil`, []string{"state.shape's metatable", "Shape of main.lua is gone"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := startEdited(t, main)
			before := g.Snapshot().Hash()
			g.replace(c.edits...)
			if c.notes == nil {
				g.wantNoNotice()
			} else {
				g.WantNotice(c.notes...)
			}
			g.Want(all, c.want)
			g.replace()
			g.Want(all, `"named", "first1", "second", "round"`)
			if g.Snapshot().Hash() != before {
				t.Error("undoing the edit does not bring the state back")
			}
		})
	}
}

func TestATimerWaitsWhileItsFunctionIsGone(t *testing.T) {
	g := startEdited(t, `on("start", function() after(0.1, function() state.rang = game.tick end) end)`)
	save := g.NewSave()
	g.replace("after(0.1, function() state.rang = game.tick end)", "")
	g.WantNotice("a timer's function", `on("start") > after()`, "is gone")
	testkit.Must(t, g.Load(save, nil))
	testkit.Idle(t, g.Session, 100)
	g.Want("state.rang", "nil")
	g.replace()
	testkit.Idle(t, g.Session, 60)
	g.Want("state.rang > 100", "true")
}

func TestEditsToATableThatStateHolds(t *testing.T) {
	const main = `local KINDS = { orc = { hp = 3 }, elf = { hp = 5 } }
local LEVELS = { { name = "cave" }, { name = "peak" } }
on("start", function() state.orc, state.elf, state.level = KINDS.orc, KINDS.elf, LEVELS[1] state.elf.hp = 4 end)
on("update", function() state.fresh = KINDS.elf.hp .. LEVELS[1].name state.same = state.orc == KINDS.orc end)`
	g := startEdited(t, main)
	g.replace("hp = 3", "hp = 30", "hp = 5", "hp = 50", `{ { name = "cave" }`, `{ { name = "intro" }, { name = "cave" }`)
	testkit.Idle(t, g.Session, 1)
	g.Want("state.orc.hp, state.same", "30, true")
	g.Want("state.elf.hp, state.level.name, state.fresh", `4, "cave", "50intro"`)
}

func TestARestartResetsTheTopLevelsTablesThatStateHeld(t *testing.T) {
	g := startEdited(t, `local hero, level = { x = 0, walk = function(self) self.x = self.x + 1 end }, { coins = 9 }
state.hero = hero
on("start", function() state.level = level end)
on("update", function() hero:walk() state.level.coins = state.level.coins - 1 end)`)
	g.Want("state.hero.x, state.level.coins", "2, 7")
	g.Restart()
	g.Want("state.hero.x, state.level.coins", "0, 9")
}

func TestAModsCodeGoesDormantAndReturns(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{"pet.lua": `local Pet = { __index = { sound = function() return "woof" end } }
on("start", function()
  local n = 0
  game.state.pet = setmetatable({ name = "Rex", count = function() n = n + 1 return n end }, Pet)
  after(0.1, function() game.state.rang = true end)
  task.spawn(function() for i = 1, 1000 do game.state.step = i task.wait() end end)
end)`})
	testkit.Idle(t, m.Session, 2)
	m.Want("state.pet.count(), state.step", "1, 3")
	switchPet := func(on bool) {
		if f := m.Choose(func(c *session.Choices) { c.Switched["pet"] = on }); f != nil {
			t.Fatal(f)
		}
	}
	switchPet(false)
	testkit.Idle(t, m.Session, 30)
	testkit.Must(t, m.Load(testkit.ThroughFile(t, timeline.SaveFile, m.NewSave()), nil))
	m.Want("state.pet.name, state.pet.sound, (state.pet.count()), state.rang, state.step", `"Rex", nil, nil, nil, 3`)
	switchPet(true)
	testkit.Idle(t, m.Session, 60)
	m.Want("state.pet.sound(), state.pet.count(), state.rang, state.step > 3", `"woof", 2, true, true`)
	if len(m.Notices) > 0 {
		t.Errorf("notices: %q", m.Notices)
	}
}

func TestAClosureFromTheConsoleLasts(t *testing.T) {
	g := startEdited(t, "")
	testkit.Eval(t, g.Session, "local n = 4 after(0.05, function() state.n = n end)")
	g.replace()
	testkit.Idle(t, g.Session, 5)
	g.Want("state.n", "4")
}

func TestWhatIsStillRefusedBlamesNoWrongLine(t *testing.T) {
	for value, want := range map[string]string{
		"coroutine.create(print)": "state.x is a coroutine",
		"coroutine.wrap(print)":   "state.x is a coroutine",
		"newproxy()":              "state.x is a userdata",
		"(function() local co = coroutine.create(print) return function() return co end end)()": "state.x's co is a coroutine",
	} {
		g := startEdited(t, "\n\n"+`on("update", function() if game.tick == 2 then state.x = `+value+" end end)")
		g.Snapshot()
		if g.Failure == nil || g.Failure.Line != 0 || !strings.Contains(g.Failure.Message, want) {
			t.Errorf("%s gave %v", value, g.Failure)
		}
	}
}
