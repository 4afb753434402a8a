package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// callWork is what crossing into Go costs, in Lua instructions.
const callWork = 10

// Call is one call from Lua into a binding.
type Call struct {
	L *lua.LState
	*site
}

// site is what a binding knows before it is called.
type site struct {
	Runtime *Runtime
	Sim     *sim.Sim
	name    string
	params  []Param
	owner   *Owner // nil for methods and fields, which every owner shares
	skip    int    // 1 for a method, whose receiver is no parameter
	// place, when set, says where a key was written. It is for values that are read long after that line ran.
	place func(key string) Place
}

func (run *runner) newSite(name string, owner *Owner) *site {
	return &site{Runtime: run.runtime, Sim: run.Sim, name: name, owner: owner}
}

func (run *runner) bind(prefix string, f *Func, owner *Owner, skip int) *lua.LFunction {
	s := run.newSite(prefix+f.Name, owner)
	s.params, s.skip = f.params, skip
	mayWrite := f.When&InDraw == 0 && !f.KeepsFields
	return run.newBinding(s, func(L *lua.LState) int {
		c := Call{L, s}
		c.Require(f.When)
		if mayWrite {
			run.writes.ToAny()
		}
		c.Charge(callWork)
		return f.Call(c)
	})
}

// newBinding makes a function that a snapshot can name.
func (run *runner) newBinding(s *site, body lua.LGFunction) *lua.LFunction {
	fn := run.vm.L.NewFunction(body)
	run.bindings[fn] = s
	return fn
}

// Require raises an error unless the running code is of one of the modes.
func (c Call) Require(when Mode) {
	if now := c.Runtime.mode; now&when == 0 {
		vm.Raise(c.L, "%s %s", c.name, misplaced(now, when))
	}
	if when == TopLevel {
		c.noteDeclaration()
	}
}

func misplaced(now, when Mode) string {
	switch {
	case when == TopLevel:
		return "can only be used at the top level of a file, so that reloading can declare it afresh"
	case when == InUI:
		return `can only be used in on("ui")`
	case when == InDraw:
		return `can only be used in on("draw")`
	case now == TopLevel:
		return `cannot be used at the top level of a file, which runs again at each reload; move it into on("start")`
	case now == InDraw:
		return `changes the game, and on("draw") may only read it`
	case now == InBot:
		return "changes the game, and a bot may only play through its input"
	}
	return "cannot be used here"
}

// Owner returns the owner of the file that made the call.
func (c Call) Owner() *Owner {
	if c.owner != nil {
		return c.owner
	}
	for _, frame := range vm.Stack(c.L, 1) {
		if owner := c.Runtime.Owners.OwnerOf(frame.Function); owner != nil {
			return owner
		}
	}
	return c.Runtime.running
}

// Global returns the caller's copy of one of the engine's globals, even if a script has taken its name.
func (c Call) Global(name string) lua.LValue { return c.Runtime.Owners.provide(c.L, c.Owner(), name) }

// Place returns the line that made the call.
func (c Call) Place() Place {
	place := Place{Owner: c.Owner()}
	for _, frame := range vm.Stack(c.L, 1) {
		place.File, place.Line = frame.File, frame.Line
	}
	return place
}

// Arg returns an argument, counted from 1 and not counting a method's receiver.
func (c Call) Arg(n int) Arg {
	name := ""
	if len(c.params) > 0 {
		name = c.params[min(n, len(c.params))-1].Name
	}
	return Arg{c, c.L.Get(n + c.skip), "", name}
}

// Rest returns the arguments from the nth on.
func (c Call) Rest(n int) []lua.LValue { return vm.Arguments(c.L, n+c.skip) }

func (c Call) receiver() Arg {
	if _, ok := c.L.Get(1).(*lua.LUserData); !ok {
		c.Fail("call it with a colon, as in thing:%s()", c.name[len(c.name)-len(methodName(c.name)):])
	}
	return Arg{Call: c, Value: c.L.Get(1), name: "self"}
}

func methodName(name string) string {
	for i := range name {
		if name[i] == ':' {
			return name[i+1:]
		}
	}
	return name
}

// Self returns the entity that a method was called on. It may have been destroyed in this tick.
func (c Call) Self() *world.Entity { return c.receiver().Entity() }

// AnySelf is Self for methods that also work on an entity destroyed long ago.
func (c Call) AnySelf() *world.Entity { return c.receiver().AnyEntity() }

// SelfID returns the id of the handle that a method was called on.
func (c Call) SelfID(kind string) uint64 { return c.receiver().Handle(kind) }

// Fail raises an error that names the binding.
func (c Call) Fail(format string, args ...any) { Arg{Call: c}.Fail(format, args...) }

// Check fails on an error.
func (c Call) Check(err error) { Arg{Call: c}.Check(err) }

// Charge counts work against the script's budget, in Lua instructions.
func (c Call) Charge(work int) { c.Runtime.vm.Charge(c.L, work) }

// Exceed stops the script for a broken limit of engine.toml.
func (c Call) Exceed(what, key string, limit any) { c.Runtime.vm.Exceed(c.L, what, key, limit) }

// FitString stops the script if a string of that length would be too long.
func (c Call) FitString(length int) {
	if length > c.Sim.Limits.StringBytes {
		c.Exceed("the string would be too long", "string_bytes", c.Sim.Limits.StringBytes)
	}
}

// Return pushes results, each of a type that Runtime.ToLua takes.
func (c Call) Return(results ...any) int {
	for _, result := range results {
		c.L.Push(c.Runtime.ToLua(result))
	}
	return len(results)
}

// Invoke calls a script's function from inside a binding, and returns its first result.
func (c Call) Invoke(fn lua.LValue, args ...any) lua.LValue {
	c.L.Push(fn)
	c.L.Call(c.Return(args...), 1)
	defer c.L.Pop(1)
	return c.L.Get(-1)
}

// Table is a record to return to Lua.
type Table map[string]any

// ToLua converts nil, booleans, numbers, strings, entities, Tables, slices of these, and Lua's own values.
func (rt *Runtime) ToLua(v any) lua.LValue { return rt.Entities.toLua(v) }

func (es *Entities) toLua(v any) lua.LValue {
	switch v := v.(type) {
	case nil:
		return lua.LNil
	case *lua.LUserData: // this and the next are quicker than the test for any Lua value
		return v
	case *world.Entity:
		if v == nil {
			return lua.LNil
		}
		return &es.handleOf(v).userdata
	case lua.LValue:
		return v
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case int:
		return lua.LNumber(v)
	case int64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case Table:
		t := es.vm.L.CreateTable(0, len(v))
		for key, item := range v {
			vm.PutNamed(t, key, es.toLua(item))
		}
		return t
	case []any:
		return listOf(es, v)
	case []string:
		return listOf(es, v)
	case []float64:
		return listOf(es, v)
	case []Table:
		return listOf(es, v)
	case []*world.Entity:
		return listOf(es, v)
	}
	panic("a binding returned a value that Lua cannot hold")
}

func listOf[T any](es *Entities, items []T) *lua.LTable {
	t := es.vm.L.CreateTable(len(items), 0)
	for i, item := range items {
		t.RawSetInt(i+1, es.toLua(item))
	}
	return t
}
