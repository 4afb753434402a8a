package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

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

// newLibrary returns one owner's copy of a library, as a plain table.
func (ow *Owners) newLibrary(L *lua.LState, o *Owner, m *Module) *lua.LTable {
	library := ow.vm.L.CreateTable(0, len(m.Funcs)+len(m.Props))
	for i, f := range m.Funcs {
		library.RawSetString(f.Name, ow.bind(m.Name+".", &m.Funcs[i], o, 0))
	}
	for _, p := range m.Props {
		library.RawSetString(p.Name, p.Get(Call{L, ow.newSite(m.Name+"."+p.Name, o)}))
	}
	return library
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
	steadySite := ow.newSite(m.Name, o)
	ow.steadyProps[bound] = func(key lua.LValue) lua.LValue {
		name, _ := key.(lua.LString)
		if p := m.prop(string(name)); p != nil && p.Steady && p.When == 0 {
			return p.Get(Call{ow.vm.L, steadySite})
		}
		return nil
	}
	return ow.vm.View(m.Name, ow.newTable(), bound, ow.vm.L.NewFunction(func(L *lua.LState) int {
		if m.function(L.Get(2).String()) != nil {
			vm.Raise(L, "%s.%s cannot be replaced", m.Name, L.Get(2))
		}
		p, c := member(L)
		if p.Set == nil {
			c.Fail("it is read-only")
		}
		c.Require(Changes)
		ow.writes.ToAny()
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
