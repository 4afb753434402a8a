package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/columns"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
)

// runner calls scripts' functions, and knows what is running now. All the parts of a Runtime share one.
type runner struct {
	API *API
	Sim *sim.Sim

	vm   *vm.VM
	mode Mode
	// turn counts the frames drawn and the bot's ticks. See RequireChangeable.
	turn        uint64
	running     *Owner // whose handler or wrapper is running
	blamed      *Owner // whose definition was just refused
	observer    Observer
	loadingLate *lateLoad // set while a module loads during play
	writes      columns.Writes
	// runtime is only handed on to the bindings. The parts reach each other through their own fields.
	runtime *Runtime
	// explain adds what the whole runtime knows to a fault: a hint, or which mod holds the memory.
	explain   func(*fault.Error)
	constants map[string]lua.LValue
	awaited   map[string]bool // the engine's events that tasks may wait for
	bindings  map[*lua.LFunction]*site
	// steadyProps reads a module's Steady props, by the table that holds its functions. It gives nil for other keys.
	steadyProps map[*lua.LTable]func(key lua.LValue) lua.LValue
}

// Running returns the owner whose handler or wrapper is running, and so the one that limits are counted for.
func (run *runner) Running() *Owner { return run.running }

// VM returns the Lua state.
func (run *runner) VM() *vm.VM { return run.vm }

// Mode returns what kind of code is running.
func (run *runner) Mode() Mode { return run.mode }

// call runs a script's function against its owner's budget.
func (run *runner) call(o *Owner, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, *fault.Error) {
	run.writes.ToAny() // the engine has run since the last call, and a coroutine may be in a loop
	outer := run.running
	run.running = o
	results, f := run.vm.Call(&o.work, fn, args...)
	if f != nil {
		run.explain(f)
	}
	run.running = outer
	return results, f
}

// protect runs Go code that reads scripts' values, and so may raise Lua errors.
func (run *runner) protect(o *Owner, s *site, body func(c Call)) *fault.Error {
	if s == nil {
		s = run.newSite("load", o)
	}
	o.work = run.Sim.Limits.Work
	_, f := run.call(o, run.vm.L.NewFunction(func(L *lua.LState) int {
		body(Call{L, s})
		return 0
	}))
	return f
}

func (run *runner) newTable() *lua.LTable { return run.vm.L.CreateTable(0, 1) }

func (run *runner) metatable(methods map[string]lua.LGFunction) *lua.LTable {
	meta := run.vm.L.CreateTable(0, len(methods)+1)
	meta.RawSetString("__metatable", lua.LFalse)
	for name, method := range methods {
		meta.RawSetString(name, run.vm.L.NewFunction(method))
	}
	return meta
}

// strictView returns an empty read-only table in which a missing key is an error.
func (run *runner) strictView(name, what string) *lua.LTable {
	data := run.newTable()
	data.Metatable = run.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		vm.Raise(L, "%s: %s", name, fault.Unknown(what, L.Get(2).String(), keyNames(data)))
		return 0
	}})
	return run.vm.ReadOnly(name, data)
}
