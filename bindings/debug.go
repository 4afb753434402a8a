package bindings

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

var functionInfo = &script.Shape{Name: "FunctionInfo", Doc: "Where a function was written.", Keys: []string{
	`source: string -- "@" and the file.`,
	"short_src: string -- The file.",
	"name?: string -- What its caller calls it, for a level of the stack.",
	"func?: function -- The function, if it is your own.",
	`what: string -- "Lua", "main" for a top level, or "C" for the engine's.`,
	"currentline: integer -- The line that is running, or -1.",
	"linedefined: integer -- Its first line.",
	"lastlinedefined: integer -- Its last line.",
}}

func init() {
	register(script.Module{
		Name: "debug", Library: true, Doc: "The parts of Lua's debug library that are safe in a sandbox.",
		Shapes: []*script.Shape{functionInfo},
		Funcs: []script.Func{
			{Name: "traceback", Sig: "message?: any, level?: integer -> any", When: script.Always, Call: traceback,
				Doc: "Returns the message followed by the lines that are running. As the handler of `xpcall`, it shows where the error was raised."},
			{Name: "getmetatable", Sig: "value: any -> any", When: script.Always, Doc: "The same as `getmetatable`: a protected metatable stays hidden.",
				Call: func(c script.Call) int { return c.Return(c.Invoke(c.Global("getmetatable"), c.Arg(1).Value)) }},
			{Name: "getinfo", Sig: "target: function|integer, what?: string -> FunctionInfo?", When: script.Always, Call: getInfo,
				Doc: "Describes a function, or the one at a level of the stack. Returns nil past the last level."},
		},
	})
}

func traceback(c script.Call) int {
	first := 1
	if c.Arg(1).Value.Type() == lua.LTThread {
		first = 2
	}
	message, isText := vm.ToText(c.Arg(first).Value)
	if !isText && !c.Arg(first).Nil() {
		return c.Return(c.Arg(first).Value) // an error object passes through
	}
	lines := []string{"stack traceback:"}
	if first == 1 { // another coroutine's stack is not shown
		lines = append(lines, vm.Of(c.L).Trace(c.L, c.Arg(2).Or(1).Int(0, math.MaxInt32))...)
	}
	text := strings.Join(lines, "\n\t")
	if isText {
		c.FitString(len(message) + 1 + len(text))
		c.Charge(len(message) / 32)
		text = message + "\n" + text
	}
	return c.Return(text)
}

func getInfo(c script.Call) int {
	c.Charge(50)
	fn, given := c.Arg(1).Value.(*lua.LFunction)
	line, name := -1, ""
	if !given {
		level := c.Arg(1).Int(0, math.MaxInt32)
		frame, exists := vm.Of(c.L).Level(c.L, level)
		if !exists && level > 0 {
			return c.Return(nil)
		}
		fn, line, name = frame.Function, frame.Line, frame.Name()
	}
	if fn == nil || fn.IsG {
		return c.Return(script.Table{"source": "=[C]", "short_src": "[C]", "what": "C", "currentline": -1, "linedefined": -1, "lastlinedefined": -1})
	}
	what, file := "Lua", fn.Proto.SourceName
	if vm.FunctionOf(fn) == vm.ChunkOf(fn).TopLevel {
		what = "main"
	}
	info := script.Table{
		"source": "@" + file, "short_src": file, "what": what, "name": orNil(name),
		"currentline": line, "linedefined": fn.Proto.LineDefined, "lastlinedefined": fn.Proto.LastLineDefined,
	}
	if c.Runtime.Owners.OwnerOf(fn) == c.Owner() {
		info["func"] = fn
	}
	return c.Return(info)
}
