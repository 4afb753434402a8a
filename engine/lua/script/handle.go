package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// handle is the id of something that the simulation holds, such as a timer.
type handle struct {
	userdata lua.LUserData
	kind     string
	id       uint64
}

func (h *handle) String() string { return fmt.Sprintf("%s %d", strings.ToLower(h.kind), h.id) }

// NewHandle returns a value with the methods of a Type. Two handles of one thing are equal.
func (es *Entities) NewHandle(kind string, id uint64) lua.LValue {
	meta := es.handleMeta[kind]
	if meta == nil {
		methods := vm.Plain(es.strictView(strings.ToLower(kind), "method"))
		for _, t := range es.API.Types {
			for i := range t.Methods {
				if t.Name == kind {
					methods.RawSetString(t.Methods[i].Name, es.bind(strings.ToLower(kind)+":", &t.Methods[i], nil, 1))
				}
			}
		}
		meta = es.metatable(map[string]lua.LGFunction{"__tostring": describeHandle, "__eq": func(L *lua.LState) int {
			return vm.Return(L, lua.LBool(L.CheckUserData(1).Value.(*handle).id == L.CheckUserData(2).Value.(*handle).id))
		}})
		meta.RawSetString("__index", methods)
		es.handleMeta[kind] = meta
	}
	h := &handle{kind: kind, id: id}
	h.userdata = lua.LUserData{Value: h, Metatable: meta}
	return &h.userdata
}

// Handle returns the id in a handle of the given Type.
func (a Arg) Handle(kind string) uint64 {
	if userdata, ok := a.Value.(*lua.LUserData); ok {
		if h, ok := userdata.Value.(*handle); ok && h.kind == kind {
			return h.id
		}
	}
	a.Want("a " + strings.ToLower(kind))
	return 0
}
