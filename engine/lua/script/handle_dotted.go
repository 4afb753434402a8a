package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// dottedIndex returns the __index of a Dotted type.
func (es *Entities) dottedIndex(t Type, methods *lua.LTable) *lua.LFunction {
	members, name := Module{Funcs: t.Methods, Props: t.Props}, strings.ToLower(t.Name)
	return es.vm.L.NewFunction(func(L *lua.LState) int {
		h, key := otherHandleIn(L.Get(1)), L.Get(2).String()
		if p := members.prop(key); p != nil {
			c := Call{L, es.newSite(name+"."+key, nil)}
			c.Require(p.When)
			return vm.Return(L, p.Get(c))
		}
		if members.function(key) == nil {
			vm.Raise(L, "%s", fault.Unknown("member of a "+name, key, members.memberNames()))
		}
		return vm.Return(L, h.tied(L, key, methods.RawGetString(key).(*lua.LFunction)))
	})
}

// tied returns a method that supplies this handle as its receiver when the call does not.
func (h *handle) tied(L *lua.LState, name string, method *lua.LFunction) *lua.LFunction {
	if h.bound == nil {
		h.bound = map[string]*lua.LFunction{}
	}
	if h.bound[name] == nil {
		h.bound[name] = L.NewFunction(func(L *lua.LState) int {
			if otherHandleIn(L.Get(1)) != h {
				L.Insert(&h.userdata, 1)
			}
			return method.GFunction(L)
		})
	}
	return h.bound[name]
}
