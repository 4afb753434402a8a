package script

import (
	"fmt"
	"maps"
	"slices"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/columns"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// entityHandle is an entity as scripts hold it. Its own fields are a short list, since a Lua table takes kilobytes.
type entityHandle struct {
	userdata lua.LUserData
	entity   *world.Entity
	def      *Definition
	slots    []slot
	swept    bool    // it was destroyed in an earlier tick
	room     [2]slot // holds the first slots, which saves a second read from memory
}

type slot struct {
	member *member
	value  lua.LValue
}

// member is what a name means on an entity: an engine field, a method, or else a field of the scripts' own.
type member struct {
	name   string
	field  *Field
	rank   int // of the field, in the order of setting
	method *lua.LFunction
	site   *site

	boxedName lua.LValue
}

// Entities gives scripts the world's entities, with fields of their own, and the handles of other things.
type Entities struct {
	*runner
	definitions *Definitions

	// Loops runs world.each.
	Loops *columns.Runner

	members    map[string]*member
	recent     [256]*member // a cache in front of members, with a much cheaper hash
	meta       *lua.LTable
	handleMeta map[string]*lua.LTable
	handles    map[handleKey]weak.Pointer[handle]
	// The maps are cleared of what nothing uses when they reach these sizes.
	purgeHandlesAt, purgeMembersAt int
	sweptCount                     int
}

func (h *entityHandle) KeyOrder() uint64 { return uint64(h.entity.ID) }
func (h *entityHandle) String() string   { return fmt.Sprintf("entity %d", h.entity.ID) }

// mustExist refuses an entity whose data is gone. A destroyed entity's data is kept only to the end of that tick.
func (h *entityHandle) mustExist(L *lua.LState) {
	if h.swept {
		vm.Raise(L, "%s was destroyed in an earlier tick; check :alive() before using it", h)
	}
}

func handleIn(v lua.LValue) *entityHandle {
	if userdata, ok := v.(*lua.LUserData); ok {
		h, _ := userdata.Value.(*entityHandle)
		return h
	}
	return nil
}

// EntityIn returns the entity that a value is, or nil.
func EntityIn(v lua.LValue) *world.Entity {
	if h := handleIn(v); h != nil {
		return h.entity
	}
	return nil
}

func (es *Entities) handleOf(e *world.Entity) *entityHandle {
	h, made := e.Script.(*entityHandle)
	if !made { // it is in no world
		h = &entityHandle{swept: !e.Alive()}
		es.prepare(h, e)
		e.Script = h
	}
	return h
}

func (es *Entities) prepare(h *entityHandle, e *world.Entity) {
	h.userdata = lua.LUserData{Value: h, Metatable: es.meta}
	h.entity, h.slots = e, h.room[:0]
}

func (es *Entities) forget(e *world.Entity) {
	es.sweptCount++
	if h, made := e.Script.(*entityHandle); made {
		h.swept, h.slots, h.def, h.room = true, nil, nil, [2]slot{}
	}
}

func newEntities(run *runner, definitions *Definitions) *Entities {
	es := &Entities{runner: run, definitions: definitions, members: map[string]*member{}, handleMeta: map[string]*lua.LTable{}}
	es.handles = map[handleKey]weak.Pointer[handle]{}
	for i := range es.API.Fields {
		f := &es.API.Fields[i]
		es.members[f.Name] = &member{name: f.Name, field: f, rank: i, site: es.newSite("entity."+f.Name, nil)}
	}
	for i := range es.API.Methods {
		f := &es.API.Methods[i]
		es.members[f.Name] = &member{name: f.Name, method: es.bind("entity:", f, nil, 1)}
	}
	es.meta = es.metatable(map[string]lua.LGFunction{"__index": es.read, "__newindex": es.write, "__tostring": describeHandle})
	world.AllocateScripts(es.Sim.World, es.prepare)
	es.vm.Objects, es.Loops = es, columns.NewRunner(columnHost{es}, es.Sim.World, es.vm, &run.writes)
	return es
}

func describeHandle(L *lua.LState) int { return vm.Return(L, lua.LString(Describe(L.Get(1)))) }

func (es *Entities) read(L *lua.LState) int {
	h := handleIn(L.Get(1))
	name, _ := L.Get(2).(lua.LString)
	m := es.member(string(name))
	if m != nil && m.method != nil {
		L.Push(m.method)
		return 1
	}
	if name != "id" {
		h.mustExist(L)
	}
	if m != nil && m.field != nil {
		L.Push(m.field.Get(Call{L, m.site}, h.entity))
	} else {
		L.Push(h.get(m, string(name)))
	}
	return 1
}

func (h *entityHandle) slotOf(m *member) *slot {
	for i := range h.slots {
		if h.slots[i].member == m {
			return &h.slots[i]
		}
	}
	return nil
}

func (h *entityHandle) get(m *member, name string) lua.LValue {
	if s := h.slotOf(m); s != nil {
		return s.value
	}
	if h.def != nil {
		return vm.Plain(h.def.view).RawGetString(name)
	}
	return lua.LNil
}

// OwnField returns one of the scripts' own fields of an entity.
func (es *Entities) OwnField(e *world.Entity, name string) lua.LValue {
	return es.handleOf(e).get(es.members[name], name)
}

// OwnFieldNames returns the fields that scripts have set on an entity, sorted.
func (es *Entities) OwnFieldNames(e *world.Entity) (names []string) {
	for _, s := range es.handleOf(e).slots {
		names = append(names, s.member.name)
	}
	slices.Sort(names)
	return names
}

func (h *entityHandle) set(m *member, v lua.LValue) {
	at := slices.IndexFunc(h.slots, func(s slot) bool { return s.member == m })
	switch {
	case at >= 0 && v == lua.LNil:
		h.slots = slices.Delete(h.slots, at, at+1)
	case at >= 0:
		h.slots[at].value = v
	case v != lua.LNil:
		h.slots = append(h.slots, slot{m, v})
	}
}

// member returns nil for a name that no entity has had.
func (es *Entities) member(name string) *member {
	if name == "" {
		return es.members[name]
	}
	recent := &es.recent[uint8(len(name))*67+name[0]*13+name[len(name)/2]*5+name[len(name)-1]]
	if m := *recent; m == nil || m.name != name {
		*recent = es.members[name]
	}
	return *recent
}

// memberNamed makes a member for a field of the scripts' own on first use.
func (es *Entities) memberNamed(name string) *member {
	m := es.member(name)
	if m == nil {
		m = &member{name: name}
		es.members[name] = m
	}
	return m
}

func (m *member) readOnly() bool { return m.method != nil || m.field != nil && m.field.Set == nil }

// forgetUnusedNames keeps a game that makes up field names, as in e["hit_" .. id], from using more and more memory.
func (es *Entities) forgetUnusedNames() {
	if len(es.members) < es.purgeMembersAt {
		return
	}
	maps.DeleteFunc(es.members, func(_ string, m *member) bool { return m.field == nil && m.method == nil })
	clear(es.recent[:])
	for _, e := range es.Sim.World.All() {
		if h, made := e.Script.(*entityHandle); made {
			for _, s := range h.slots {
				es.members[s.member.name] = s.member
			}
		}
	}
	es.purgeMembersAt = 2*len(es.members) + len(es.Sim.World.All()) + 1024
}

// writable returns the member for a key that a script is setting.
func (es *Entities) writable(L *lua.LState, key lua.LValue) *member {
	name, ok := key.(lua.LString)
	if !ok {
		vm.Raise(L, "an entity's fields have names, and %s is not one", Describe(key))
	}
	m := es.memberNamed(string(name))
	if m.readOnly() {
		vm.Raise(L, "an entity's %q belongs to the engine and cannot be set; choose another name", m.name)
	}
	return m
}

func (es *Entities) write(L *lua.LState) int {
	h, m := handleIn(L.Get(1)), es.writable(L, L.Get(2))
	if es.mode&Changes == 0 {
		vm.Raise(L, "setting an entity's %s %s", m.name, misplaced(es.mode, Changes))
	}
	h.mustExist(L)
	es.writes.To(h.entity)
	if m.field != nil {
		if !m.field.Look && !m.field.Steady {
			es.writes.ToAny()
		}
		m.field.Set(Arg{Call: Call{L, m.site}, Value: L.Get(3), name: "the value"}, h.entity)
	} else {
		if h.slotOf(m) == nil || L.Get(3) == lua.LNil {
			es.vm.Charge(L, len(h.slots)/4)
		}
		h.set(m, L.Get(3))
	}
	return 0
}
