package bindings

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

func init() {
	register(script.Module{
		Props: []script.Prop{
			{Name: "package", Type: "table", Doc: "Has `loaded`, `preload`, `path` and `seeall` as in Lua 5.1, for this game or mod alone. `path` looks only among its own files.",
				Get: func(c script.Call) lua.LValue { return c.Runtime.Files.Package(c) }},
		},
		Funcs: []script.Func{
			{Name: "loadstring", Sig: "source: string, name?: string -> function?, string?", When: script.Always,
				Doc: "Compiles source text into a function with your own globals. Returns nil and a message for a syntax error. Bytecode is refused.",
				Call: func(c script.Call) int {
					source := c.Arg(1).LuaString()
					return loadSource(c, source, source, nil)
				}},
			{Name: "load", Sig: "source: string|function, name?: string, mode?: string, env?: table -> function?, string?", When: script.Always, Call: load,
				Doc: "Like `loadstring`. The source may be a function that returns its pieces, and `env` replaces the globals."},
			{Name: "getfenv", Sig: "target?: function|integer -> table", When: script.Always,
				Doc: "Returns the globals of a function, or of the one at a level of the stack. For a function that is not yours, it returns your own `_G`.",
				Call: func(c script.Call) int {
					return c.Return(c.Runtime.Owners.Environment(c, targetFunction(c.Arg(1).Or(1))))
				}},
			{Name: "setfenv", Sig: "target: function|integer, env: table -> function", When: script.Always,
				Doc: "Gives one of your own functions other globals.",
				Call: func(c script.Call) int {
					fn := targetFunction(c.Arg(1))
					c.Runtime.Owners.SetEnvironment(c, fn, tableItself(c.Arg(2)))
					return c.Return(fn)
				}},
			{Name: "module", Sig: "name: string, ...: function", When: script.Always, Call: openModule,
				Doc: "Lua 5.1's way to begin a module: makes a global table of that name, and makes it the file's globals."},
		},
	})
}

// tableItself reads a table, and unlike Arg.Table does not look behind a read-only view.
func tableItself(a script.Arg) *lua.LTable {
	a.Table()
	return a.Value.(*lua.LTable)
}

// targetFunction reads a function, or a level of the stack. It returns nil for a level that is the engine's.
func targetFunction(a script.Arg) *lua.LFunction {
	if fn, given := a.Value.(*lua.LFunction); given {
		return fn
	}
	level := a.Int(0, math.MaxInt32)
	frame, exists := vm.Of(a.L).Level(a.L, level)
	if !exists && level > 1 {
		a.Fail("invalid level %d: the stack is not that deep", level)
	}
	return frame.Function
}

func load(c script.Call) int {
	var env *lua.LTable
	if !c.Arg(4).Nil() {
		env = tableItself(c.Arg(4))
	}
	if !strings.Contains(c.Arg(3).Or("t").String(), "t") {
		return c.Return(nil, "only source text can be loaded, not bytecode")
	}
	reader, inPieces := c.Arg(1).Value.(*lua.LFunction)
	if !inPieces {
		source := c.Arg(1).LuaString()
		return loadSource(c, source, source, env)
	}
	name := c.Arg(2).Or("=(load)").String() // checked before the reader runs
	var source strings.Builder
	for source.Len() <= c.Sim.Limits.SourceBytes {
		piece, thrown := vm.Of(c.L).Try(c.L, reader)
		if thrown != nil {
			return c.Return(nil, thrown)
		}
		if piece == lua.LNil || piece == lua.LString("") {
			break
		}
		text, isText := vm.ToText(piece)
		if !isText {
			return c.Return(nil, "reader function must return a string")
		}
		c.Charge(10 + len(text)/32)
		source.WriteString(text)
	}
	return loadSource(c, source.String(), name, env)
}

// loadSource takes the chunk's name from argument 2.
func loadSource(c script.Call, source, defaultName string, env *lua.LTable) int {
	name := defaultName
	if !c.Arg(2).Nil() {
		name = c.Arg(2).String()
	}
	fn, err := c.Runtime.Owners.LoadText(c, vm.ChunkName(name), source)
	if err != nil {
		return c.Return(nil, err.Error())
	}
	if env != nil {
		c.Runtime.Owners.SetEnvironment(c, fn, env)
	}
	return c.Return(fn)
}

func openModule(c script.Call) int {
	caller, _ := vm.Of(c.L).Level(c.L, 1)
	name := c.Arg(1).String()
	if c.Runtime.Mode() != script.TopLevel || caller.Function == nil {
		c.Fail("it can only be used at the top level of a file")
	}
	options := make([]*lua.LFunction, len(c.Rest(2)))
	for i := range options {
		options[i] = c.Arg(2 + i).Func()
	}
	t := c.Runtime.Files.OpenModule(c, name)
	c.Runtime.Owners.SetEnvironment(c, caller.Function, t)
	for _, option := range options {
		c.Invoke(option, t)
	}
	return 0
}
