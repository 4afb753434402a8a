package script_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

func startFiles(t *testing.T, files testkit.Files) (s *session.Session, folder string) {
	folder = files.Write(t, t.TempDir())
	return testkit.Start(t, folder, "", session.Options{Record: true}), folder
}

func want(t *testing.T, s *session.Session, line, value string) {
	t.Helper()
	if got := testkit.Eval(t, s, line); got != value {
		t.Errorf("%s is %s, want %s", line, got, value)
	}
}

// failure runs a game's first ticks, and returns its error.
func failure(t *testing.T, files testkit.Files) string {
	project, err := testkit.NewEngine(t).Find(files.Write(t, t.TempDir()), nil)
	testkit.Must(t, err)
	s, err := project.Start(session.Options{})
	if err != nil {
		return err.Error()
	}
	defer s.Close()
	s.Step(input.Frame{})
	s.Scene(1)
	if s.Failure == nil {
		return ""
	}
	return s.Failure.Error()
}

func TestWhichUnknownGlobalsAreErrors(t *testing.T) {
	const inModule = `require("m")`
	for _, c := range []struct{ main, module, want string }{
		{`assert((love and 1) == nil and (loadstring or load) and type(jit) == "nil" and _G.rawlen == nil and not ffi)`, "", ""},
		{`X = X or {}; if DEBUG then print(DEBUG) end; local b = bit32 or bitop; local jit = jit; assert(lovr == nil and other ~= false)`, "", ""},
		{`print(wrold)`, "", `main.lua:1: unknown global "wrold" (did you mean "world"?)`},
		{`local score = 1 print(scroe)`, "", `unknown global "scroe"`},
		{`local hp = 1 if hp == MAX_HP then end`, "", `unknown global "MAX_HP"`},
		{`local n = nil or fallback`, "", `unknown global "fallback"`},
		{`love.graphics.print("hi")`, "", "love is not available"},
		{inModule, `local function new(map) return select("#", map, walkable) end new() return { idiv = idiv, other = stray }`, ""},
		{inModule, `print(wrold)`, `m.lua:1: unknown global "wrold" (did you mean "world"?)`},
		{inModule, `helper()`, `unknown global "helper"`},
		{inModule, `on("update", function() print(stray) end)`, `unknown global "stray"`},
		{inModule, `io.open("x")`, "io is not available"},
		{`assert(loadstring("return stray")() == nil)`, "", ""},
		{`for name, v in pairs(_G) do _G[name] = v end`, "", ""},
		{`world = {}`, "", "belongs to the engine"},
		{`rawset(_G, "state", {})`, "", "cannot be replaced"},
		{`on("update", function() rawset(_G, "x", 1) end)`, "", "top level"},
		{`on("update", function() loadstring("x = 1")() end)`, "", "top level"},
	} {
		got := failure(t, testkit.Files{"main.lua": c.main, "m.lua": c.module})
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s %s\n got %s\nwant %s", c.main, c.module, got, c.want)
		}
	}
}

// releasedGlobals may not be set. Every other global of the API, now or later, must give way to a script's own.
const releasedGlobals = " after asset audio camera define defs draw emit fx game input inventory migrate mover on orbit overlay patch physics " +
	"progress rules space state steer tilemap tr tune ui validate warn world wrap "

func TestAScriptsOwnNameWinsOverEveryNewOne(t *testing.T) {
	plain, _ := startFiles(t, testkit.Files{"main.lua": ""})
	owners := plain.Now.Runtime.Owners
	files, main := testkit.Files{}, "local assert, require, all = assert, require, _G\n"
	for _, name := range owners.GlobalNames(owners.Named("")) {
		if !strings.Contains(releasedGlobals, " "+name+" ") {
			files[name+".lua"] = "return 'own module'"
			main += strings.ReplaceAll(`NAME = "own"; assert(NAME == "own" and all.NAME == "own" and require("NAME") == "own module", "NAME")`+"\n", "NAME", name)
		}
	}
	main = strings.NewReplacer("local assert, require", "local check, need", "; assert(", "; check(", "and require(", "and need(").Replace(main)
	files["main.lua"] = main
	s := testkit.Start(t, files.Write(t, t.TempDir()), "", testkit.NoNotices(t))
	testkit.Idle(t, s, 61)
	want(t, s, "os, debug, package", `"own", "own", "own"`)
}

func TestEnvironmentsStayWithTheirOwner(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{
		"a/main.lua": `SECRET = "a's" state.who = "a"`,
		"a/api.lua":  `return { call = function(f) local result = f() return result end, peek = function() return SECRET end }`,
		"b/mod.toml": "depends = { a = '*' }",
		"b/main.lua": `local api = require("a.api")
assert(getfenv(api.peek) == _G and getfenv(print) == _G and getfenv(0) == _G)
assert(api.call(function() return getfenv(2) end) == _G)
assert(not pcall(setfenv, api.peek, {}) and not pcall(setfenv, print, {}) and not pcall(setfenv, 0, {}))
assert(not pcall(api.call, function() setfenv(2, {}) end) and api.peek() == "a's")
assert(loadstring("return _G.SECRET")() == nil and loadstring("return state")() == state)
assert(package.loaded.api == nil and debug.getinfo(api.peek).func == nil)`,
		"spin.lua": `on("update", function() setfenv(loadstring("while true do end", "@main.lua"), {})() end)`,
	})
	testkit.Idle(t, m.Session, 1)
	m.WantRunning("a b")
	m.WantNotice("the mod spin is stopped", "limits.work")
}

// wantExact checks that a reload, a rewind and a replay each lead to the same game as playing on does.
func wantExact(t *testing.T, files testkit.Files) *session.Session {
	unbroken, _ := startFiles(t, files)
	testkit.Idle(t, unbroken, 150)
	s, _ := startFiles(t, files)
	for range 15 {
		testkit.Idle(t, s, 13)
		s.Rewind(3)
		s.Rebuild()
		if s.Rejected != nil {
			t.Fatal(s.Rejected)
		}
	}
	if s.Snapshot().Hash() != unbroken.Snapshot().Hash() {
		t.Errorf("the state is %s, and unbroken %s", testkit.Eval(t, s, "state"), testkit.Eval(t, unbroken, "state"))
	}
	testkit.WantReplay(t, s, s.Recording())
	return s
}

func TestAModuleFirstRequiredInPlayIsExact(t *testing.T) {
	s := wantExact(t, testkit.Files{
		"main.lua": `state.sum, state.kept = 0, "main's"
on("update", function()
  if game.tick == 15 then state.foe = require("late").spawn() end
  if game.tick >= 40 then state.loaded = pcall(require, "broken") end
  state.sum = state.sum + math.random(9) + (LATE or 0)
end)`,
		"late.lua": `LATE = math.random(100) + (state.sum or 0) + os.time()
state.ticks, state.kept = 0, "late's"
define("unit", "foe", { hp = require("inner") })
local Foe = class("Foe")
on("update", function() state.ticks = state.ticks + 1 end)
return { spawn = function() return setmetatable({ body = world.spawn { def = defs.unit.foe } }, Foe) end }`,
		"inner.lua":  `return 7`,
		"broken.lua": `on("update", function() state.half = (state.half or 0) + 1 end) error("half way")`,
	})
	want(t, s, "state.ticks, state.kept, state.foe.body.hp, state.loaded, state.half", `135, "main's", 7, false, 110`)
	s.Seek(10)
	want(t, s, "LATE or package.loaded.late", "nil")
}

func TestALateModuleTakesEdits(t *testing.T) {
	s, folder := startFiles(t, testkit.Files{"main.lua": `on("update", function() state.n = require("late") end)`, "late.lua": "return 1"})
	testkit.Idle(t, s, 2)
	testkit.Files{"late.lua": "return = 2"}.Write(t, folder)
	s.Reload()
	if s.Rejected == nil || !strings.Contains(s.Rejected.Error(), "late.lua:1:") {
		t.Errorf("a broken edit gave %v", s.Rejected)
	}
	testkit.Files{"late.lua": "return 2222"}.Write(t, folder)
	s.Reload()
	testkit.Idle(t, s, 1)
	want(t, s, "state.n", "2222")
}

func TestWhatALateModuleMayNotDo(t *testing.T) {
	for _, c := range []struct{ event, module, want string }{
		{"draw", `HELPER = 1 return {}`, ""},
		{"draw", `on("update", print)`, "must first be required at the top level"},
		{"draw", `state.n = 1`, "must first be required at the top level"},
		{"update", `migrate(1, print)`, "must first be required at the top level"},
		{"update", `world.spawn {}`, "cannot be used at the top level"},
		{"update", `coroutine.yield()`, "attempt to yield"},
		{"update", `wrap("nothing", print)`, `"nothing"`},
	} {
		main := `on("` + c.event + `", function() coroutine.wrap(function() require("m") end)() end)`
		got := failure(t, testkit.Files{"main.lua": main, "m.lua": c.module})
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s in %s gave %q", c.module, c.event, got)
		}
	}
}

func TestASeededStreamIsSavedAndIsTheCallersAlone(t *testing.T) {
	s := wantExact(t, testkit.Files{"main.lua": `math.randomseed(4)
FIRST = math.random(1e6)
on("start", function() state.second = math.random(1e6) end)
on("update", function()
  if game.tick == 70 then math.randomseed(4.9) state.again = math.random(1e6) end
  state.last, state.time = math.random(), os.date("%M:%S ") .. os.time() .. " " .. os.clock()
end)`})
	second := testkit.Eval(t, s, "state.second")
	want(t, s, "state.again == FIRST, state.time", `true, "00:02 2 2.5"`)
	s.Restart()
	want(t, s, "state.second", second)

	const game = `on("update", function() state.roll = math.random(1e9) end)`
	alone := testkit.StartLimited(t, "", game, nil)
	modded := testkit.StartLimited(t, "", game, testkit.Files{"m.lua": `on("update", function() math.randomseed(1) math.random() end)`})
	testkit.Idle(t, alone.Session, 5)
	testkit.Idle(t, modded.Session, 5)
	modded.Want("state.roll", testkit.Eval(t, alone.Session, "state.roll"))
}

func TestTheLibrariesCannotHangOrFillTheMemory(t *testing.T) {
	for source, limit := range map[string]string{
		`local t = {} for _ = 1, 60 do t = { t, t } end json.encode(t)`:              "limits.work",
		`local s = ("x"):rep(6e4) json.encode { s, s }`:                              "limits.string_bytes",
		`json.decode("[" .. ("{},"):rep(3e4) .. "1]")`:                               "limits.work",
		`csv.decode((","):rep(999) .. "a,b" .. ("\nx"):rep(999), { header = true })`: "limits.work",
		`os.date(("%c"):rep(1e4))`:                                                   "limits.string_bytes",
		`local s = ("é"):rep(4e4) while true do utf8.len(s) end`:                     "limits.work",
		`local s = ("\128"):rep(9e4) while true do utf8.offset(s, 0, -1) end`:        "limits.work",
		`load(function() return " " end)`:                                            "limits.work",
		`loadstring(("-- x\n"):rep(1.5e4))`:                                          "limits.source_bytes",
		`table.move({}, 1, 2^52, 1)`:                                                 "limits.work",
		`while true do loadstring("") end`:                                           "limits.work",
		`while true do pcall(require, "none") end`:                                   "limits.work",
		`local function f() return #debug.traceback() + f() end f()`:                 "limits.work",
	} {
		m := testkit.StartLimited(t, "[limits]\nwork = 300_000\nstring_bytes = 100_000\nsource_bytes = 50_000", "", testkit.Files{"m.lua": source})
		m.WantNotice("the mod m is stopped", limit)
	}
}
