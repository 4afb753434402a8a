package script_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

const noting = `state.log = ""
local function note(...)
  for i = 1, select("#", ...) do state.log = state.log .. tostring((select(i, ...))) .. " " end
  return ...
end
`

func TestTasksLastInMidWait(t *testing.T) {
	for _, c := range []struct{ name, main, want string }{
		{"a cutscene", `local function say(line) note(line, game.tick) task.wait(0.05) return #line end
on("start", function()
  task.spawn(function(lines)
    for _, line in ipairs(lines) do note(task.call(say, line)) end
    local door, key = task.wait_for("door_opened")
    note(door, key, game.tick)
  end, { "hi", "bye" })
  note("spawned")
  after(0.2, "door_opened", "north", false)
end)`, "hi 0 spawned 2 bye 3 3 north false 12"},
		{"loops over keys and words", `on("start", function() task.spawn(function(...)
  local t = { a = 1, b = 2, c = 3 }
  for key in pairs(t) do t.b, t.d = nil, 4 task.wait() note(key) end
  for word in ("x y"):gmatch("%a") do task.wait() note(word) end
  for i = 1, 0, -0.5 do task.wait() note(i) end
  note(...)
end, 1, nil) end)`, "a c x y 1 0.5 0 1 nil"},
		{"closures share a task's locals", `on("start", function() task.spawn(function()
  local total, getters = 0, {}
  for i = 1, 3 do
    getters[i] = function() return i end
    after(0, function() total = total + i end)
    task.wait(0.03)
  end
  note(total, getters[1](), getters[3]())
end) end)`, "6 1 3"},
		{"conditions, subjects and handles", `on("start", function()
  local a, b = world.spawn { glow = 0, tint = "#000000" }, world.spawn {}
  local slow = task.spawn(function() task.wait_until(function() return game.tick >= 4 end) note("until", game.tick) end)
  task.spawn(function()
    task.wait_for(slow)
    note(slow:done(), select(2, task.wait_for("hit", a)))
    task.wait_for(a:tween({ glow = 8, tint = "#ff0000", color = "#00ff00" }, 0.05))
    note(a.glow, a.tint, a.color, game.tick)
    task.wait_for(after(0.03, note, "timer"))
    task.wait_until(function() return true end)
    note(game.tick)
  end)
  after(0.1, "hit", b, "b") after(0.11, "hit", a, "a")
end)`, "until 4 true a 8 #ff0000 #00ff00 10 timer 12"},
		{"cancelled, or ended with an entity", `local function count(name) for i = 1, 9 do note(name .. i) task.wait() end end
on("start", function()
  local e = world.spawn {}
  local tied, free = task.spawn_for(e, function() task.call(count, "e") end), task.spawn(count, "f")
  after(0.03, function() e:destroy() free:cancel() note(tied:done(), free:done()) end)
  state.own = task.spawn(function() task.wait(0.1) state.own:cancel() note("to the wait") task.wait() note("never") end)
end)`, "e1 f1 e2 f2 e3 f3 true true to the wait"},
		{"world.speed", `on("start", function()
  world.speed = 0.5
  task.spawn(function() task.wait(0.05) note(game.tick) world.speed = 0 task.wait() note(game.tick) end)
  task.spawn(function() task.wait_until(function() return game.tick == 10 end) world.speed = 1 end)
end)`, "6 11"},
		{"a rule that waits, wrapped", `function rules.scene(n) task.wait() return n + 1 end
wrap("scene", function(inner, n) task.wait() return task.call(inner, n) * 10 end)
function rules.plain() task.wait() return "plain" end
on("start", function() task.spawn(function() note(task.call(rules.scene, 1), task.call(rules.plain), game.tick) end) end)`, "20 plain 3"},
		{"an engine event with no handler, and the tick's own", `on("start", function()
  world.spawn { x = 0, y = 0, body = { type = "static", w = 50, h = 50 } }
  local ball = world.spawn { x = 0, y = -40, vy = 200, body = { radius = 5 } }
  task.spawn(function() task.wait_for("contact") note(ball:alive()) task.wait_for("ui") ui.label("hi") note(task.wait_for("update") > 0) end)
end)`, "true true"},
	} {
		t.Run(c.name, func(t *testing.T) {
			want(t, playBrokenUp(t, noting+c.main, 15), "state.log", fmt.Sprintf("%q", c.want+" "))
		})
	}
}

func TestATaskTakesEditsInMidWait(t *testing.T) {
	const main = noting + `on("start", function() task.spawn(function()
  for i = 1, 2 do
    note("a" .. i)
    task.wait(0.1)
    note("b" .. i)
    task.wait(0.1)
  end
  note("end")
end) end)`
	const firstWait = `note("a" .. i)` + "\n    task.wait(0.1)"
	for _, c := range []struct {
		name  string
		edits []string
		want  string
		notes []string
	}{
		{"lines above and below", []string{`on("start"`, "\n\n" + `on("start"`, `"b"`, `"B"`, `"end"`, `"END"`}, "a1 B1 a2 B2 END", nil},
		{"a new wait before", []string{"for i = 1, 2", "task.wait(0.1) note('new')\nfor i = 1, 2"}, "a1 b1 a2 b2 end", nil},
		{"its own wait changed, with a new local", []string{firstWait, `local pause = 0.05 note("a" .. i) task.wait(pause)`}, "a1 b1 a2 b2 end", nil},
		{"a local that it never had", []string{"for i = 1, 2", "local last = 'x'\nfor i = 1, 2", `"end"`, "last"}, "a1",
			[]string{"task 1", `now needs the local "last"`, "waits until its code is back"}},
		{"its wait removed", []string{firstWait, `note("a" .. i)`}, "a1", []string{"task 1", `on("start") > task.spawn()`, "no longer has the task.wait"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := startEdited(t, main)
			g.replace(c.edits...)
			testkit.Idle(t, g.Session, 40)
			g.Want("state.log", fmt.Sprintf("%q", c.want+" "))
			if c.notes == nil {
				g.wantNoNotice()
				return
			}
			g.WantNotice(c.notes...)
			g.replace()
			testkit.Idle(t, g.Session, 90)
			g.Want("state.log", `"a1 b1 a2 b2 end "`)
		})
	}
}

func TestWaitingWhereItCannotWork(t *testing.T) {
	const pause = "local function pause()\n task.wait(1) end\n"
	for body, want := range map[string]string{
		`task.wait(1)`:                                                              "main.lua:3: task.wait: only a task can wait; run this function with task.spawn",
		`task.spawn(function() pause() end)`:                                        "main.lua:2: task.wait: cannot wait here; call this function with task.call",
		`task.spawn(function() assert(pcall(pause)) end)`:                           "main.lua:2: task.wait: cannot wait here",
		`task.spawn(function() local wait = task.wait wait(1) end)`:                 "main.lua:3: task.wait: cannot wait here; call this function with task.call(fn, ...), not directly or through pcall, and write task.wait in full",
		`task.spawn(function() task.wait_until(pause) end)`:                         "main.lua:2: task.wait: cannot wait here",
		`task.spawn(function() task.wait("soon") end)`:                              "main.lua:3: task.wait: seconds must be a finite number",
		`task.spawn(function() task.wait_for("draw") end)`:                          `main.lua:3: task.wait_for: a task cannot wait for "draw"`,
		`task.spawn(function() task.wait_for(7) end)`:                               "must be an event's name, a tween, a task or a timer",
		`local function f() task.call(f) end task.spawn(f)`:                         "nested 200 deep",
		`task.spawn(function() while true do task.call(math.random) end end)`:       "limits.work",
		`while true do task.spawn(function() task.wait_for("x") end) end`:           "limits.",
		`coroutine.wrap(task.spawn)(function() task.call(coroutine.yield) end)`:     "attempt to yield",
		`task.spawn(function() task.wait() local t = nil; t.x = 1 end)`:             "main.lua:3: attempt to index a nil value",
		`world.spawn { name = "Rex" }:tween({ name = 1 }, 1)`:                       "must first hold a number or a colour",
		`task.spawn(function() while true do emit("x") task.wait_for("x") end end)`: "limits.events",
	} {
		got := failure(t, testkit.Files{"main.lua": pause + `on("start", function() ` + body + ` end)`})
		if !strings.Contains(got, want) {
			t.Errorf("%s\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestAScriptsOwnTaskIsLeftAlone(t *testing.T) {
	s := playBrokenUp(t, `task = { wait = function(n) return n + 1 end }
on("start", function()
  state.global = task.wait(1)
  local task = { call = function() return "local" end }
  state.own = task.call()
end)`, 1)
	want(t, s, "state.global, state.own", `2, "local"`)
}

// programWriter writes random function bodies with waits in every kind of statement and expression.
type programWriter struct {
	*rand.Rand
	labels int
}

func (w *programWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// expand replaces each E with an expression, B with a block, L with a loop's block and V with a variable.
func (w *programWriter) expand(form string, depth int, inLoop bool) string {
	var out strings.Builder
	for _, r := range form {
		switch r {
		case 'E':
			out.WriteString(w.expression(depth - 1))
		case 'B':
			out.WriteString(w.block(depth-1, inLoop))
		case 'L':
			out.WriteString(w.block(depth-1, true))
		case 'V':
			out.WriteString(w.pick("a", "b", "c"))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func (w *programWriter) expression(depth int) string {
	if depth <= 0 {
		return w.expand(w.pick("V", "V", "1", "2", "5", "(...)"), 0, false)
	}
	return w.expand(w.pick("V", "((E + E) % 17)", "(task.call(echo, E))", "(task.call(echo, E, E))", "(note(E))", "(E > 3 and E or E)",
		"#{ E, task.call(echo, E, E) }", "select('#', task.call(echo, E, nil), ...)", "(function() return V end)()", "({ n = E }).n", "('ab'):rep(E):len() % 9"), depth, false)
}

func (w *programWriter) block(depth int, inLoop bool) (block string) {
	forms := []string{"note(E)", "V = E", "local V = E", "local V, V = task.call(echo, E, E)", "a, b = E, E", "task.wait()", "t[E] = E",
		"kept[#kept + 1] = function() a = a + 1 return V end"}
	if inLoop {
		forms = append(forms, "if E > 4 then break end")
	}
	if depth > 0 {
		w.labels++
		forms = append(forms, "if E > 2 then B elseif E > 1 then B else B end", "do B end", "for V = 1, E % 3 do L end", "for _, V in ipairs { E, E } do L end",
			"do local n = 0 while n < 2 and E > 0 do n = n + 1 L end end", "do local n = 0 repeat n = n + 1 local V = E L until n > 1 or E > 4 end",
			fmt.Sprintf("for V = 1, 2 do if E > 2 then goto skip%d end local V = E L ::skip%[1]d:: end", w.labels), "if E > 9 then return note(E) end")
	}
	for range 1 + w.IntN(3) {
		block += w.expand(w.pick(forms...), depth, inLoop) + ";\n"
	}
	return strings.ReplaceAll(block, "::;", "::")
}

// The same body is run as a task, which is saved and restored as it goes, and as an ordinary function whose waits return at once.
func TestATaskMeansWhatItsCodeSays(t *testing.T) {
	for seed := range testkit.Rounds(25, 400) {
		w := &programWriter{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
		body := "function(kept, t, ...) local a, b, c = 1, 2, 3\n" + w.block(3, false) + w.block(3, false) + " end"
		main := noting + `local function finish(kept, t) for _, f in ipairs(kept) do note(f()) end for k, v in pairs(t) do note(k, v) end end
local function echo(...) task.wait() return ... end
local waiting = ` + body + `
local function echo(...) return ... end
local plain do local task = { wait = function() end, call = function(f, ...) return f(...) end }
plain = ` + body + ` end
on("start", function()
  local kept, t = {}, {}
  plain(kept, t, 4, 6)
  finish(kept, t)
  state.plain, state.log = state.log, ""
  state.task = task.spawn(function() local kept, t = {}, {} task.call(waiting, kept, t, 4, 6) finish(kept, t) end)
end)`
		s, _ := startFiles(t, testkit.Files{"main.lua": main})
		for ticks := 1; ticks < 3000 && testkit.Eval(t, s, "state.task and state.task:done()") != "true"; ticks *= 2 {
			testkit.Idle(t, s, ticks)
			s.Rebuild()
		}
		if testkit.Eval(t, s, "state.task:done() and state.log == state.plain") != "true" {
			t.Fatalf("seed %d: %s\n%s", seed, testkit.Eval(t, s, "state"), body)
		}
		s.Close()
	}
}
