package cli_test

import (
	"encoding/json"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-dap"

	"perigee/engine/app/testkit"
)

const scoring = `local BONUS = 10
state.score = 0
function rules.points(n)
  local base = n + BONUS
  return base
end
on("start", function()
  state.ball = world.spawn { x = 5, vx = 60, hp = 3, tags = { "ball" } }
  state.map = grid.new(3, 2, 7)
end)
on("update", function(dt)
  do local gone = "closed" end
  local a, b = game.tick, 2
  a, b = b, a
  -- a comment
  local gain = rules.points(b)
  state.score = state.score + gain
  print("scored " .. gain)
end)
`

const doubling = `wrap("points", function(inner, n)
  local result = inner(n)
  if n == 3 then world.all("ball")[1].hp = 1 end
  return result * 2
end)
`

var scoringGame = testkit.Files{"g/main.lua": scoring, "g/game.toml": "[limits]\nwork = 100000", "m/double.lua": doubling}

func TestSteppingBothWays(t *testing.T) {
	e := openEditor(t, scoringGame)
	if set := e.breakAt("g/main.lua", 2, object{"line": 15, "condition": "b == 2"}, 99); set[1].Line != 16 || !set[1].Verified || set[2].Verified {
		t.Errorf("the breakpoints became %+v", set)
	}
	e.launch(object{"game": "g", "mods": "m", "ticks": 130})
	e.stopsAt("breakpoint 2 in 0")
	e.shows("BONUS=10", 0, "Locals")
	e.move("continue", "breakpoint 16 in 2")
	e.shows("dt=0.016666666666667; a=2; b=2", 0, "Locals")
	e.shows("hp=3; id=1; x=6; y=0; vx=60; tags={ \"ball\" }", 0, "state", "ball")
	e.shows("w=3; h=2; y = 0=7 7 7; y = 1=7 7 7", 0, "state", "map")
	e.move("stepIn", "step 2 in 2")
	e.move("stepIn", "step 4 in 2")
	var names []string
	for _, frame := range e.stack() {
		names = append(names, frame.Name)
	}
	if got := strings.Join(names, " < "); got != `rules.points (base rule) [g] < rules.points (wrapper 1 of 1) [double] < on("update") [g] < tick 2, update [engine]` {
		t.Errorf("the stack is %s", got)
	}
	e.shows("BONUS=10", 0, "Upvalues")
	e.shows("dt=0.016666666666667; a=2; b=2", 2, "Locals")
	e.move("stepOut", "step 3 in 2")
	e.move("stepOut", "step 17 in 2")
	e.evaluates("hover", "gain", "24")
	e.evaluates("watch", "(function() state.score = -1 state.ball:destroy() return math.random() > 2 end)()", "false")
	e.evaluates("watch", "state.score", "22")
	e.refuses("evaluate", object{"expression": "(function() while true do end end)()"}, "too much work")
	e.move("stepBack", "step 16 in 2")
	for _, line := range []string{"14", "13", "12"} {
		e.move("stepBack", "step "+line+" in 2")
	}
	e.move("stepBack", "step 18 in 1")
	e.move("next", "step 12 in 2")
	e.breakAt("g/main.lua", object{"line": 17, "hitCondition": "% 60"}, object{"line": 18, "logMessage": "gain {gain}", "condition": "b == 5"})
	e.move("continue", "breakpoint 17 in 61")
	e.move("continue", "breakpoint 17 in 121")
	e.move("reverseContinue", "breakpoint 17 in 61")
	e.move("reverseContinue", "entry 1 in 0")
	e.breakAt("g/main.lua")
	plain := testkit.Perigee(t, e.folder, "run", "g", "--mods", "m", "--headless", "--ticks", "130")
	e.contains(plain.Out, e.finish(0), "tick=130")
	if strings.Count(e.output, "gain 30\n") != 1 || strings.Count(e.output, "scored") != 130 {
		t.Errorf("a line is missing or repeated:\n%s", e.output)
	}
}

func TestWhoChangedIt(t *testing.T) {
	e := openEditor(t, scoringGame)
	e.breakAt("g/main.lua", object{"line": 18, "hitCondition": "100"})
	e.launch(object{"game": "g", "mods": "m"})
	e.stopsAt("breakpoint 18 in 100")
	e.breakAt("g/main.lua")
	e.watch(e.unfold(0, "state", "ball"), "hp")
	e.contains(e.move("reverseContinue", "data breakpoint 3 in 3").Text, "entity 1.hp changed from 3 to 1", "the mod double")
	e.watch(0, "world.get(1).x")
	e.contains(e.move("continue", "data breakpoint 0 in 3").Text, "from 7 to 8", "movement phase")
	e.watch(e.unfold(0, "state"), "score")
	e.move("continue", "data breakpoint 17 in 4")
	e.move("reverseContinue", "data breakpoint 17 in 3")
	e.move("continue", "data breakpoint 17 in 4")
	score := e.ask("dataBreakpointInfo", object{"name": "state.score"}).(*dap.DataBreakpointInfoResponse).Body.DataId
	e.ask("setDataBreakpoints", object{"breakpoints": []object{{"dataId": score, "condition": "gain > 40", "hitCondition": "2"}}})
	e.move("continue", "data breakpoint 17 in 12")
	if info := e.ask("dataBreakpointInfo", object{"variablesReference": e.unfold(0, "Locals"), "name": "gain"}); info.(*dap.DataBreakpointInfoResponse).Body.DataId != nil {
		t.Error("a local can be watched")
	}
}

const failing = `state.n = 0
local function share(total, parts)
  local each = total / parts.count
  return each
end
on("update", function()
  pcall(error, "caught")
  state.n = state.n + 1
  local parts = state.n ~= 70 and { count = 2 } or nil
  state.each = share(state.n, parts)
  if state.n > 1000 then state.n = state.n.wrong end
end)
`

func TestErrorsEditsAndRecordings(t *testing.T) {
	e := openEditor(t, testkit.Files{"g/main.lua": failing})
	e.launch(object{"game": "g"})
	e.contains(e.stopsAt("exception 3 in 70").Text, "main.lua:3")
	e.shows("total=70; parts=nil", 0, "Locals")
	e.contains(e.ask("exceptionInfo", object{"threadId": 1}).(*dap.ExceptionInfoResponse).Body.Description, "parts")
	e.ask("setVariable", object{"variablesReference": e.unfold(0, "Locals"), "name": "parts", "value": "{ count = 7 }"})
	e.stopsAt("step 3 in 70")
	e.move("next", "step 4 in 70")
	e.evaluates("hover", "each", "10")
	state := e.unfold(0, "state")
	e.evaluates("repl", "state.n = 999", "")
	if got := e.variables(state); got[1].Value != "999" {
		t.Errorf("after the change, state is %+v", got)
	}
	e.move("continue", "exception 11 in 72")
	e.finish(1)

	// The recording of the error holds both changes.
	recording := filepath.Join(e.folder, "home/saves/g/last-error.rec")
	testkit.Perigee(t, e.folder, "replay", recording, "--headless").Want(t, 1, "main.lua:11", "tick=71 ")
	e = openEditorIn(t, e.folder)
	e.launch(object{"recording": recording})
	e.stopsAt("exception 11 in 72")
	e.breakAt("g/main.lua", object{"line": 4, "condition": "parts.count == 7"})
	e.move("reverseContinue", "breakpoint 4 in 70")
	e.refuses("evaluate", object{"expression": "state.n = 0", "context": "repl"}, "recording cannot be changed")
	e.move("continue", "exception 11 in 72")
	e.finish(1)
}

func TestSavingWhileStopped(t *testing.T) {
	e := openEditor(t, testkit.Files{"g/main.lua": failing})
	e.breakAt("g/main.lua", object{"line": 10, "condition": "state.n >= 69"})
	e.launch(object{"game": "g", "ticks": 72})
	e.stopsAt("breakpoint 10 in 69")
	edited := "-- two\n-- lines\n" + strings.Replace(failing, "count = 2", "count = 3", 1)
	testkit.Files{"g/main.lua": edited}.Write(t, e.folder)
	if moved := e.await("breakpoint").(*dap.BreakpointEvent).Body.Breakpoint; moved.Line != 12 {
		t.Errorf("the breakpoint is now %+v", moved)
	}
	e.stopsAt("pause 12 in 69")
	e.evaluates("hover", "parts.count", "3")
	e.move("reverseContinue", "entry 1 in 0")
	if source := e.stack()[0].Source; e.ask("source", object{"sourceReference": source.SourceReference}).(*dap.SourceResponse).Body.Content != failing {
		t.Error("the past is not shown with the code that it had")
	}
	e.move("continue", "breakpoint 12 in 69")
	e.breakAt("g/main.lua")
	e.move("continue", "exception 5 in 70")
	testkit.Files{"g/main.lua": strings.Replace(edited, "~= 70", "~= 0", 1)}.Write(t, e.folder)
	e.contains(e.ends(0), "tick=72 ")
}

func TestTasksLoopsAndCoroutines(t *testing.T) {
	e := openEditor(t, testkit.Files{"g/main.lua": `on("start", function()
  for i = 1, 20 do world.spawn { x = i, tags = { "dot" } } end
  task.spawn(function(name)
    for round = 1, 2 do
      local half = round / 2
      task.wait(0.5)
      state.last = name .. half
    end
  end, "t")
end)
on("update", function()
  world.each("dot", function(e)
    e.y = e.y + e.x
  end)
  local numbers = coroutine.wrap(function(first)
    pcall(function()
      coroutine.yield(first)
      state.resumed = true
    end)
  end)
  numbers(1)
  numbers()
end)`})
	e.breakAt("g/main.lua", 6)
	e.launch(object{"game": "g", "ticks": 40})
	e.stopsAt("breakpoint 6 in 1")
	e.shows(`name="t"; round=1; half=0.5`, 0, "Locals")
	e.move("next", "step 7 in 30")
	e.move("next", "step 4 in 30")
	e.breakAt("g/main.lua", object{"line": 13, "condition": "e.x == 17"}, 18)
	e.move("continue", "breakpoint 13 in 30")
	e.evaluates("hover", "e.y, world.get(16).y", "493, 480")
	e.shows("call 1=main.lua:6; name=\"t\"; round=2; half=1", 0, "Tasks", "task 1")
	e.move("continue", "breakpoint 18 in 30")
	if stack := e.stack(); len(stack) != 4 || stack[1].Line != 16 || stack[2].Line != 22 {
		t.Errorf("the stack is %+v", stack)
	}
	e.breakAt("g/main.lua")
	e.contains(testkit.Perigee(t, e.folder, "run", "g", "--headless", "--ticks", "40").Out, e.finish(0))
}

func TestZippedAndBuiltInScripts(t *testing.T) {
	e := openEditor(t, testkit.Files{"m/z.zip": testkit.Zipped(t, testkit.Files{"main.lua": "on('update', function()\n  state.n = game.tick\n  if game.tick == 3 then error('oops') end\nend)"})})
	e.breakAt("m/z.zip/main.lua", 2)
	e.launch(object{"game": "breakout", "mods": "m", "bot": true, "ticks": 5})
	e.stopsAt("breakpoint 2 in 1")
	e.breakAt("m/z.zip/main.lua")
	e.move("continue", "exception 3 in 3")
	for _, source := range e.ask("loadedSources", nil).(*dap.LoadedSourcesResponse).Body.Sources {
		if strings.HasSuffix(source.Path, "breakout/main.lua") {
			e.ask("setBreakpoints", object{"source": source, "breakpoints": []object{{"line": 1}}})
		}
	}
	e.ask("reverseContinue", nil)
	e.await("stopped")
	if frame := e.stack()[0]; frame.Name != "top level [breakout]" || frame.Source.SourceReference == 0 {
		t.Errorf("it stopped in %+v", frame)
	}
	e.move("continue", "exception 3 in 3")
	e.contains(e.finish(0), "tick=5 ")
	e.contains(e.output, "the mod z is stopped")
}

func TestBadRequestsAndAClientThatVanishes(t *testing.T) {
	e := openEditor(t, testkit.Files{"g/main.lua": "state.n = 0", "broken/main.lua": "x = = 1"})
	e.refuses("stackTrace", nil, "no game is running")
	e.refuses("fly", nil, "not supported")
	e.refuses("launch", object{"game": 5}, `"game"`)
	e.refuses("launch", []int{1}, "must be an object")
	e.refuses("launch", object{"game": "brekout", "headless": true}, "breakout")
	e.refuses("launch", object{"game": "broken", "headless": true}, "main.lua:1")
	for _, garbage := range []string{"Content-Length: 5\r\n\r\n{oops", "Length: x\r\n\r\n{}"} {
		io.WriteString(e.in, garbage)
		if r := e.response().GetResponse(); r.Success {
			t.Errorf("%q was accepted", garbage)
		}
	}
	e.refuses("launch", object{"game": "g", "cwd": "nowhere"}, "nowhere")
	e.launch(object{"game": ".", "cwd": "g"})
	e.refuses("next", nil, "not stopped")
	e.ask("pause", object{"threadId": 1})
	e.await("stopped")
	e.shows("n=0", 0, "state")
	e.refuses("variables", object{"variablesReference": 999}, "999")
	e.refuses("scopes", object{"frameId": -4}, "no frame")
	e.refuses("evaluate", object{"expression": "1 +"}, "syntax")
	e.in.Close()
	testkit.Must(t, e.process.Wait())
}

func TestNewWritesWhatF5Needs(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	testkit.Perigee(t, folder, "new", "mod", "clock", "--game", "breakout").Want(t, 0)
	workspace := filepath.Join(folder, "mods", "clock")
	var launch struct{ Configurations []object }
	text := strings.ReplaceAll(testkit.ReadText(t, workspace, ".vscode/launch.json"), "${workspaceFolder}", filepath.ToSlash(workspace))
	testkit.Must(t, json.Unmarshal([]byte(text), &launch))
	var manifest struct {
		Contributes struct {
			Debuggers []struct{ Type, Program string }
		}
	}
	testkit.Must(t, json.Unmarshal([]byte(testkit.ReadText(t, workspace, ".perigee/vscode/package.json")), &manifest))
	if d := manifest.Contributes.Debuggers[0]; d.Type != launch.Configurations[0]["type"] || d.Program != testkit.Binary(t) {
		t.Errorf("the manifest declares %+v", d)
	}
	e := openEditorIn(t, workspace)
	e.breakAt("main.lua", 1)
	e.breakAt(".perigee/breakout/main.lua", 1)
	e.launch(launch.Configurations[0])
	for _, owner := range []string{"[breakout]", "[clock]"} {
		e.await("stopped")
		e.contains(e.stack()[0].Name, owner)
		e.ask("continue", nil)
	}
}
