package e2e

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

const moddedGame = `
state.total = 0
define("item", "coin", { value = 1, sprite = "coin.txt" })
function rules.gain() return defs.item.coin.value end
on("update", function() state.total = state.total + rules.gain() end)
`

// modded is a small game with a mods folder, and what it has told the user.
type modded struct {
	*session.Session
	t       *testing.T
	mods    string
	notices []string
	printed []any
}

func startModded(t *testing.T, mods files) *modded {
	m := &modded{t: t, mods: mods.write(t, t.TempDir())}
	game := files{"game/main.lua": moddedGame, "game/tuning.toml": "pace = 1", "game/assets/note.txt": "the game's"}.write(t, t.TempDir())
	m.Session = start(t, filepath.Join(game, "game"), m.mods, session.Options{
		Record: true, Notify: func(n session.Notice) { m.notices = append(m.notices, n.Error.Error()) },
		Hear: func(cue any) { m.printed = append(m.printed, cue) },
	})
	return m
}

func (m *modded) running() string {
	var names []string
	for _, mod := range m.Now.Running {
		names = append(names, mod.Name)
	}
	return strings.Join(names, " ")
}

func (m *modded) wantRunning(names string) {
	m.t.Helper()
	if got := m.running(); got != names {
		m.t.Errorf("running %q, want %q; notices: %q", got, names, m.notices)
	}
}

func (m *modded) wantNotice(parts ...string) {
	m.t.Helper()
	if !slices.ContainsFunc(m.notices, func(notice string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(notice, part) })
	}) {
		m.t.Errorf("no notice has all of %q: %q", parts, m.notices)
	}
}

func (m *modded) want(line, value string) {
	m.t.Helper()
	if got := eval(m.t, m.Session, line); got != value {
		m.t.Errorf("%s is %s, want %s", line, got, value)
	}
}

func (m *modded) edit(changes files) {
	changes.write(m.t, m.mods)
	m.Reload()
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
		"unsavable default":   {"state.f = function() end", ":1:", "state.f is a function"},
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
		"function in state":   {atTick3("game.state.f = function() end"), ":4:", "state.f is a function"},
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
		"pile of bodies":      {atTick3("for _ = 1, 3000 do world.spawn{body = {radius = 9}} end"), "main.lua", "limits.contacts"},
	} {
		t.Run(name, func(t *testing.T) {
			good := "wrap('gain', function(inner) return inner() end)"
			m := startModded(t, files{"a_good.lua": good, "bad.lua": c.source, "good.lua": good, "child.lua": "--[[mod\ndepends = { bad = '*' }\n]]"})
			idle(t, m.Session, 70)
			m.wantRunning("a_good good")
			m.wantNotice(c.place, "the mod bad is stopped", c.cause)
			m.wantNotice("child.lua:2:", "the mod child is stopped", "needs the mod bad")
			m.want("state.total, state.spoiled, world.count(), game.tick", "70, nil, 0, 70")
			// What cannot be saved is found at the next keyframe, when its tick's prints have gone out.
			if len(m.printed) > 0 && name != "function in state" {
				t.Errorf("the undone tick printed %v", m.printed)
			}
			replayTo(t, m.Session, m.Recording())
		})
	}
}

// replayTo checks that a recording leads to where a session is.
func replayTo(t *testing.T, s *session.Session, r *timeline.Recording) {
	t.Helper()
	replay, err := s.Replay(throughFile(t, timeline.RecordingFile, r), session.Options{})
	must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	must(t, replay.Difference)
	if replay.Snapshot().Hash() != s.Snapshot().Hash() {
		t.Error("the replay ends elsewhere")
	}
}

func TestTwoFaultyModsAmongTwenty(t *testing.T) {
	mods := files{}
	for letter := 'a'; letter < 'a'+20; letter++ {
		mods[string(letter)+".lua"] = "wrap('gain', function(inner) return inner() + 1 end)"
	}
	mods["d.lua"], mods["p.lua"] = "wrap('gain', function() end)", "wrap('gain', function() return {} end)"
	m := startModded(t, mods)
	idle(t, m.Session, 2)
	m.wantRunning("a b c e f g h i j k l m n o q r s t")
	m.want("state.total", "38")
}

func TestTheGamesOwnErrorBlamesNoMod(t *testing.T) {
	m := startModded(t, files{"fine.lua": "on('update', function() end)"})
	idle(t, m.Session, 1)
	eval(t, m.Session, "state.total = nil")
	if m.Step(input.Frame{}); m.Failure == nil {
		t.Fatal("the game went on")
	}
	m.wantRunning("fine")
	m.wantNotice("main.lua:5:", "mods running: fine")
}

func TestModsComeChangeAndGoInARunningGame(t *testing.T) {
	const counter = `state.n = 0 define("item", "gem", {value = 7})
on("start", function() game.state.gem = world.spawn{def = defs.item.gem}; after(1, "ring") end)
on("ring", function() game.state.rang = game.tick end)
on("update", function() state.n = state.n + 1; game.state.seen = state.n; assert(state.n < 4) end)`
	m := startModded(t, files{})
	idle(t, m.Session, 2)
	m.edit(files{"counter.lua": counter})
	idle(t, m.Session, 100)
	m.wantRunning("")
	m.want("state.seen, state.rang, state.gem.value, defs.item.gem", "3, nil, 7, nil")

	must(t, m.Load(throughFile(t, timeline.SaveFile, m.NewSave()), nil))
	m.edit(files{"counter.lua": strings.Replace(counter, "< 4", "< 1000", 1)})
	idle(t, m.Session, 30)
	m.want("state.seen, state.rang ~= nil, world.count(), state.gem.def == defs.item.gem", "33, true, 1, true")

	m.edit(files{"counter.lua": "half saved ("})
	idle(t, m.Session, 1)
	m.wantNotice("counter.lua:1:", "goes on as it was")
	m.want("state.seen", "34")

	save := m.NewSave()
	must(t, os.Remove(filepath.Join(m.mods, "counter.lua")))
	m.Reload()
	idle(t, m.Session, 5)
	m.want("state.seen, game.mods", "34, {}")
	must(t, m.Load(save, nil))
	m.wantNotice("made with the mod counter 0.0.0, which is not running")
	replayTo(t, m.Session, m.Recording())
}

func TestOwnersAreApart(t *testing.T) {
	m := startModded(t, files{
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
	idle(t, m.Session, 1)
	m.wantRunning("a b c")
	m.wantNotice("d.lua:1:", "name it under depends")
	m.want(`state.got, asset.text("note.txt")`, `{ "c's", false, 1, "b's" }, "overridden"`)
}

func header(toml string) string { return "--[[mod\n" + toml + "\n]]\n" }

func TestManifestsDecideWhatLoadsAndInWhatOrder(t *testing.T) {
	m := startModded(t, files{
		"a.lua": header(`depends = { z = "^1.2" }`), "z.lua": header(`version = "1.3.0"`),
		"b.lua": header(`optional = { c = "*", absent = "*" }`), "c.lua": header(`optional = { b = "*" }`),
		"d.lua": header(`depends = { z = ">=2" }`), "e.lua": header(`depends = { absent = "*" }`),
		"f.lua": header(`conflicts = ["a"]`), "g.lua": header(`depends = { h = "*" }`), "h.lua": header(`depends = { g = "*" }`),
		"i.lua": header(`games = ["other"]`), "j.lua": header(`enabled = false`), "k.lua": header(`verison = "1"`),
		"l.lua": header(`enabled = "yes"`), "m.lua": header(`version = "one"`), "n/mod.toml": "name = ", "n/main.lua": "",
		"o.lua": header(`name = "twin"`), "twin/main.lua": "",
	})
	m.wantRunning("z a c b k twin")
	m.wantNotice("d.lua:2:", "needs z >=2, and 1.3.0 is installed")
	m.wantNotice("e.lua:2:", "not installed")
	m.wantNotice("f.lua:2:", "conflicts with the mod a")
	m.wantNotice("g needs h needs g")
	m.wantNotice("k.lua:2:", `did you mean "version"`)
	m.wantNotice("l.lua:2:", "must be true or false")
	m.wantNotice("m.lua:2:", `must look like "1.2.0"`)
	m.wantNotice("mod.toml:1:")
	m.wantNotice("o.lua and ", "twin are both named")
}

func zipped(t *testing.T, content files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		entry, err := archive.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(content[name]))
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func TestModsAsTheyReallyArrive(t *testing.T) {
	const adds = "wrap('gain', function(inner) return inner() + 1 end)\n"
	whole := zipped(t, files{"main.lua": adds})
	m := startModded(t, files{
		"a.zip":        whole,
		"b.ZIP":        zipped(t, files{"b-1.0/main.lua": `require("lib2.x")`, "b-1.0/lib2/x.lua": adds, "__MACOSX/b-1.0/._main.lua": "\x00", ".DS_Store": ""}),
		"c.zip":        zipped(t, files{`c\Main.LUA`: `require("sub.x")`, `c\sub\x.lua`: adds}),
		"d/d/main.lua": adds,
		"e.LUA":        "#!/usr/bin/env lua\r\n" + header(`name = "e2"`) + adds,
		"f 模组.lua":     "\xef\xbb\xbf" + strings.ReplaceAll(header(`version = "2"`)+adds, "\n", "\r\n"),
		"g.lua":        "\xff\xfe" + strings.Join(strings.Split(adds, ""), "\x00") + "\x00",
		"a.lua~":       "(", ".a.lua.swp": "(", "#a.lua#": "(", "a.lua.bak": "(", "README.txt": "(",
		"cut.zip":         whole[:len(whole)/2],
		"escape.zip":      zipped(t, files{"main.lua": "", "../out.lua": ""}),
		"empty/notes.txt": "",
	})
	idle(t, m.Session, 1)
	m.wantRunning("a b c d e2 f 模组 g")
	m.want("state.total", "8")
	m.wantNotice("cut.zip", "damaged")
	m.wantNotice("escape.zip", "leaves the zip")
	m.wantNotice("empty", "no main.lua")
	if len(m.notices) != 3 {
		t.Errorf("notices: %q", m.notices)
	}
}

func TestAModWrittenAsPartOfTheGameGetsAHint(t *testing.T) {
	for source, hint := range map[string]string{
		`on("update", function() print(state.total + 1) end)`:                  "the game's value is game.state.total",
		`on("update", function() print(tune.pace) end)`:                        "the game's is game.tune.pace",
		"local old = rules.gain\nfunction rules.gain()\nreturn old() + 1\nend": `use wrap("gain", ...)`,
	} {
		m := startModded(t, files{"slip.lua": source})
		idle(t, m.Session, 1)
		m.wantNotice("slip", hint)
	}
}
