package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

func (ow *Owners) sees(o *Owner, m *Module) bool {
	return m.For == Everyone || m.For == o.audience || m.For == Launcher && ow.launcher && o == ow.game
}

// global builds a global on its first use, which keeps the loading of many small mods quick.
func (ow *Owners) global(L *lua.LState, o *Owner, name string) lua.LValue {
	if o.declared[name] {
		return lua.LNil
	}
	v := ow.engineGlobal(L, o, name)
	if v == nil {
		v = ow.vm.Standard(name)
	}
	if v == nil {
		if hint := withheld[name]; hint != "" {
			vm.Raise(L, "%s is not available: %s", name, hint)
		}
		vm.Raise(L, "%s", fault.Unknown("global", name, ow.GlobalNames(o)))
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
func (ow *Owners) GlobalNames(o *Owner) []string {
	names := append(ow.vm.StandardNames(), sortedKeys(o.declared)...)
	for i := range ow.API.Modules {
		if m := &ow.API.Modules[i]; ow.sees(o, m) && m.Name == "" {
			names = append(names, m.memberNames()...)
		} else if ow.sees(o, m) {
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

func (ow *Owners) engineGlobal(L *lua.LState, o *Owner, name string) lua.LValue {
	set := func(first int) *lua.LFunction {
		return L.NewFunction(func(L *lua.LState) int {
			ow.setGlobal(L, o, L.Get(first).String(), L.Get(first+1))
			return 0
		})
	}
	switch name {
	case vm.SetGlobalName:
		return set(1)
	case "_G":
		return ow.vm.View("_G", o.own, o.globals, set(2))
	}
	for i := range ow.API.Modules {
		m := &ow.API.Modules[i]
		switch {
		case !ow.sees(o, m):
		case m.Name != "" && m.Name == name:
			return ow.newModule(o, m)
		case m.Name == "" && m.function(name) != nil:
			return ow.bind("", m.function(name), o, 0)
		case m.Name == "" && m.prop(name) != nil:
			return m.prop(name).Get(Call{L, ow.newSite(name, o)})
		}
	}
	return nil
}

func (ow *Owners) setGlobal(L *lua.LState, o *Owner, name string, v lua.LValue) {
	if ow.mode != TopLevel {
		vm.Raise(L, "the global %q can only be set at the top level; make it a local, or keep it in state", name)
	}
	if !o.declared[name] && ow.engineGlobal(L, o, name) != nil {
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
func (ow *Owners) newModule(o *Owner, m *Module) *lua.LTable {
	bound, sites := ow.newTable(), map[*Prop]*site{}
	member := func(L *lua.LState) (*Prop, Call) {
		p := m.prop(L.Get(2).String())
		if p == nil {
			vm.Raise(L, "%s", fault.Unknown("member of "+m.Name, L.Get(2).String(), m.memberNames()))
		}
		if sites[p] == nil {
			sites[p] = ow.newSite(m.Name+"."+p.Name, o)
		}
		return p, Call{L, sites[p]}
	}
	bound.Metatable = ow.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		if f := m.function(L.Get(2).String()); f != nil {
			bound.RawSetString(f.Name, ow.bind(m.Name+".", f, o, 0))
			return vm.Return(L, bound.RawGetString(f.Name))
		}
		p, c := member(L)
		if p.When != 0 {
			c.Require(p.When)
		}
		return vm.Return(L, p.Get(c))
	}})
	return ow.vm.View(m.Name, ow.newTable(), bound, ow.vm.L.NewFunction(func(L *lua.LState) int {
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
func (ow *Owners) Tune(o *Owner) *lua.LTable {
	if o.tune != nil {
		return o.tune
	}
	o.tune = ow.strictView("tune", "tunable")
	for _, t := range o.Tuning {
		group := o.tune
		for i, part := range t.Key[:len(t.Key)-1] {
			inner, made := vm.Plain(group).RawGetString(part).(*lua.LTable)
			if !made {
				inner = ow.strictView("tune."+strings.Join(t.Key[:i+1], "."), "tunable")
				vm.Plain(group).RawSetString(part, inner)
			}
			group = inner
		}
		vm.Plain(group).RawSetString(t.Key[len(t.Key)-1], ow.entities.toLua(t.Value))
	}
	return o.tune
}

func keyNames(t *lua.LTable) (names []string) {
	for _, key := range vm.Keys(t) {
		names = append(names, key.String())
	}
	return names
}
