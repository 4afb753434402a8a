package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// Owner is the game, a mod, the bot or a test: whoever a file belongs to.
type Owner struct {
	Source
	State, Progress *lua.LTable

	audience Audience
	isMod    bool
	main     string
	globals  *lua.LTable // what its functions see: own, then the API as it is first used
	own      *lua.LTable // the globals that it has set
	outside  *lua.LTable // for a test, the globals that its files really have
	visiting *Owner      // for a test or the console, whose data and modules it uses
	declared map[string]bool
	modules  map[string]lua.LValue
	tune     *lua.LTable
	work     int64 // left in this tick
	emitted  int

	lasting
	defaults   [2]*savedData // of State and Progress
	migrations []migration
}

// ModName returns the name of a mod, and "" for any other owner.
func (o *Owner) ModName() string {
	if o == nil || !o.isMod {
		return ""
	}
	return o.Name
}

func (rt *Runtime) newTable() *lua.LTable { return rt.vm.L.CreateTable(0, 1) }

func (rt *Runtime) metatable(methods map[string]lua.LGFunction) *lua.LTable {
	meta := rt.vm.L.CreateTable(0, len(methods)+1)
	meta.RawSetString("__metatable", lua.LFalse)
	for name, method := range methods {
		meta.RawSetString(name, rt.vm.L.NewFunction(method))
	}
	return meta
}

func (rt *Runtime) newOwner(source Source, audience Audience) *Owner {
	o := &Owner{
		Source: source, audience: audience, State: rt.newTable(), Progress: rt.newTable(),
		globals: rt.vm.L.CreateTable(0, 16), own: rt.newTable(), declared: map[string]bool{}, modules: map[string]lua.LValue{},
	}
	o.globals.Metatable = rt.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		return vm.Return(L, rt.global(L, o, L.Get(2).String()))
	}})
	rt.byGlobals[o.globals] = o
	return o
}

func (rt *Runtime) sees(o *Owner, m *Module) bool {
	return m.For == Everyone || m.For == o.audience || m.For == Launcher && rt.Launcher && o == rt.game
}

// global builds a global on its first use, which keeps the loading of many small mods quick.
func (rt *Runtime) global(L *lua.LState, o *Owner, name string) lua.LValue {
	if o.declared[name] {
		return lua.LNil
	}
	v := rt.engineGlobal(L, o, name)
	if v == nil {
		v = rt.vm.Standard(name)
	}
	if v == nil {
		if hint := withheld[name]; hint != "" {
			vm.Raise(L, "%s is not available: %s", name, hint)
		}
		vm.Raise(L, "%s", fault.Unknown("global", name, rt.GlobalNames(o)))
	}
	o.globals.RawSetString(name, v)
	return v
}

const (
	noOutside = "scripts reach no file, process, clock or network"
	noLoading = "code is loaded with require"
)

var withheld = map[string]string{
	"io": noOutside + "; asset.text reads a game's own data", "os": noOutside + "; game.tick counts time", "debug": noOutside,
	"dofile": noLoading, "loadfile": noLoading, "load": noLoading, "loadstring": noLoading, "module": noLoading, "package": noLoading,
	"getfenv": "each owner has its own globals", "setfenv": "each owner has its own globals", "collectgarbage": "memory is managed by the engine",
}

// GlobalNames returns every global that an owner can read.
func (rt *Runtime) GlobalNames(o *Owner) []string {
	names := append(rt.vm.StandardNames(), sortedKeys(o.declared)...)
	for i := range rt.API.Modules {
		if m := &rt.API.Modules[i]; rt.sees(o, m) && m.Name == "" {
			names = append(names, m.memberNames()...)
		} else if rt.sees(o, m) {
			names = append(names, m.Name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "(") })
}

func (m *Module) memberNames() (names []string) {
	for _, f := range m.Funcs {
		names = append(names, f.Name)
	}
	for _, p := range m.Props {
		names = append(names, p.Name)
	}
	return names
}

func (m *Module) prop(name string) *Prop {
	if i := slices.IndexFunc(m.Props, func(p Prop) bool { return p.Name == name }); i >= 0 {
		return &m.Props[i]
	}
	return nil
}

func (m *Module) function(name string) *Func {
	if i := slices.IndexFunc(m.Funcs, func(f Func) bool { return f.Name == name }); i >= 0 {
		return &m.Funcs[i]
	}
	return nil
}

func (rt *Runtime) engineGlobal(L *lua.LState, o *Owner, name string) lua.LValue {
	set := func(first int) *lua.LFunction {
		return L.NewFunction(func(L *lua.LState) int {
			rt.setGlobal(L, o, L.Get(first).String(), L.Get(first+1))
			return 0
		})
	}
	switch name {
	case vm.SetGlobalName:
		return set(1)
	case "_G":
		return rt.vm.View("_G", o.own, o.globals, set(2))
	}
	for i := range rt.API.Modules {
		m := &rt.API.Modules[i]
		switch {
		case !rt.sees(o, m):
		case m.Name != "" && m.Name == name:
			return rt.newModule(o, m)
		case m.Name == "" && m.function(name) != nil:
			return rt.bind("", m.function(name), o, 0)
		case m.Name == "" && m.prop(name) != nil:
			return m.prop(name).Get(Call{L, rt.newSite(name, o)})
		}
	}
	return nil
}

func (rt *Runtime) setGlobal(L *lua.LState, o *Owner, name string, v lua.LValue) {
	if rt.mode != TopLevel {
		vm.Raise(L, "the global %q can only be set at the top level; make it a local, or keep it in state", name)
	}
	if !o.declared[name] && rt.engineGlobal(L, o, name) != nil {
		if name == "state" || name == "progress" {
			vm.Raise(L, "%s cannot be replaced; set its fields, as in %s.score = 0", name, name)
		}
		vm.Raise(L, "the global %q belongs to the engine; choose another name, or make it a local", name)
	}
	o.declared[name] = true
	o.globals.RawSetString(name, v)
	o.own.RawSetString(name, v)
}

// newModule returns one owner's view of a module. Its functions are bound as they are first used.
func (rt *Runtime) newModule(o *Owner, m *Module) *lua.LTable {
	bound, sites := rt.newTable(), map[*Prop]*site{}
	member := func(L *lua.LState) (*Prop, Call) {
		p := m.prop(L.Get(2).String())
		if p == nil {
			vm.Raise(L, "%s", fault.Unknown("member of "+m.Name, L.Get(2).String(), m.memberNames()))
		}
		if sites[p] == nil {
			sites[p] = rt.newSite(m.Name+"."+p.Name, o)
		}
		return p, Call{L, sites[p]}
	}
	bound.Metatable = rt.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		if f := m.function(L.Get(2).String()); f != nil {
			bound.RawSetString(f.Name, rt.bind(m.Name+".", f, o, 0))
			return vm.Return(L, bound.RawGetString(f.Name))
		}
		p, c := member(L)
		if p.When != 0 {
			c.Require(p.When)
		}
		return vm.Return(L, p.Get(c))
	}})
	return rt.vm.View(m.Name, rt.newTable(), bound, rt.vm.L.NewFunction(func(L *lua.LState) int {
		if m.function(L.Get(2).String()) != nil {
			vm.Raise(L, "%s.%s cannot be replaced", m.Name, L.Get(2))
		}
		p, c := member(L)
		if p.Set == nil {
			c.Fail("it is read-only")
		}
		c.Require(Changes)
		p.Set(Arg{Call: c, Value: L.Get(3), name: "the value"})
		return 0
	}))
}

// Tune returns an owner's read-only tunables.
func (rt *Runtime) Tune(o *Owner) *lua.LTable {
	if o.tune != nil {
		return o.tune
	}
	o.tune = rt.strictView("tune", "tunable")
	for _, t := range o.Tuning {
		group := o.tune
		for i, part := range t.Key[:len(t.Key)-1] {
			inner, made := vm.Plain(group).RawGetString(part).(*lua.LTable)
			if !made {
				inner = rt.strictView("tune."+strings.Join(t.Key[:i+1], "."), "tunable")
				vm.Plain(group).RawSetString(part, inner)
			}
			group = inner
		}
		vm.Plain(group).RawSetString(t.Key[len(t.Key)-1], rt.ToLua(t.Value))
	}
	return o.tune
}

// strictView returns an empty read-only table in which a missing key is an error.
func (rt *Runtime) strictView(name, what string) *lua.LTable {
	data := rt.newTable()
	data.Metatable = rt.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		vm.Raise(L, "%s: %s", name, fault.Unknown(what, L.Get(2).String(), keyNames(data)))
		return 0
	}})
	return rt.vm.ReadOnly(name, data)
}

func keyNames(t *lua.LTable) (names []string) {
	for _, key := range vm.Keys(t) {
		names = append(names, key.String())
	}
	return names
}
