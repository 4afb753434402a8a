package script

import (
	"fmt"
	"maps"
	"strings"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// handle is the id of something that the simulation holds, such as a timer.
type handle struct {
	userdata lua.LUserData
	kind     string
	id       uint64
	bound    map[string]*lua.LFunction // the methods of a Dotted type, tied to this handle
}

func (h *handle) String() string { return fmt.Sprintf("%s %d", strings.ToLower(h.kind), h.id) }

// handleKey names what a handle is of.
type handleKey struct {
	kind string
	id   uint64
}

// NewHandle returns a value with the methods of a Type. One thing has one handle, so that it can be a table's key.
func (es *Entities) NewHandle(kind string, id uint64) lua.LValue {
	key := handleKey{kind, id}
	if known := es.handles[key].Value(); known != nil {
		return &known.userdata
	}
	if len(es.handles) >= es.purgeHandlesAt {
		maps.DeleteFunc(es.handles, func(_ handleKey, h weak.Pointer[handle]) bool { return h.Value() == nil })
		es.purgeHandlesAt = 2*len(es.handles) + 1024
	}
	h := es.makeHandle(kind, id)
	es.handles[key] = weak.Make(h)
	return &h.userdata
}

// OnlyHandle is a quicker NewHandle, for something whose handle is never asked for again.
func (es *Entities) OnlyHandle(kind string, id uint64) lua.LValue {
	return &es.makeHandle(kind, id).userdata
}

func (es *Entities) makeHandle(kind string, id uint64) *handle {
	h := &handle{kind: kind, id: id}
	h.userdata = lua.LUserData{Value: h, Metatable: es.handleMetatable(kind)}
	return h
}

func (es *Entities) handleMetatable(kind string) *lua.LTable {
	if meta := es.handleMeta[kind]; meta != nil {
		return meta
	}
	methods, declared := vm.Plain(es.strictView(strings.ToLower(kind), "method")), es.API.typeNamed(kind).Methods
	for i := range declared {
		methods.RawSetString(declared[i].Name, es.bind(strings.ToLower(kind)+":", &declared[i], nil, 1))
	}
	meta := es.metatable(map[string]lua.LGFunction{"__tostring": describeHandle, "__eq": func(L *lua.LState) int {
		return vm.Return(L, lua.LBool(otherHandleIn(L.Get(1)).id == otherHandleIn(L.Get(2)).id))
	}})
	meta.RawSetString("__index", methods)
	if t := es.API.typeNamed(kind); t.Dotted {
		meta.RawSetString("__index", es.dottedIndex(t, methods))
	}
	es.handleMeta[kind] = meta
	return meta
}

// otherHandleIn returns the handle that a value is, unless it is an entity's or none.
func otherHandleIn(v lua.LValue) *handle {
	if userdata, ok := v.(*lua.LUserData); ok {
		h, _ := userdata.Value.(*handle)
		return h
	}
	return nil
}

// method returns a method of entities or of a Type, by the names that its errors show. It may return nil.
func (es *Entities) method(receiver, name string) lua.LValue {
	if m := es.members[name]; receiver == "entity" && m != nil && m.method != nil {
		return m.method
	}
	for _, t := range es.API.Types {
		if strings.ToLower(t.Name) == receiver && !t.Dotted {
			return es.handleMetatable(t.Name).RawGetString("__index").(*lua.LTable).RawGetString(name)
		}
	}
	return nil
}

// Handle returns the id in a handle of the given Type.
func (a Arg) Handle(kind string) uint64 {
	if h := otherHandleIn(a.Value); h != nil && h.kind == kind {
		return h.id
	}
	a.Want("a " + strings.ToLower(kind))
	return 0
}
