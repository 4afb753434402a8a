package script

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/fault"
	"perigee/engine/luavm"
	"perigee/engine/world"
)

// spawnWork is what an entity costs to make, in Lua instructions.
const spawnWork = 12

// entityHandle is an entity as scripts hold it. Its own fields are a short list, since a Lua table takes kilobytes.
type entityHandle struct {
	userdata lua.LUserData
	entity   *world.Entity
	def      *Definition
	slots    []slot
	swept    bool
	room     [2]slot // for the first slots, which then need no second fetch from memory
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

type engineValue struct {
	member *member
	value  lua.LValue
}

type entities struct {
	members    map[string]*member
	recent     [256]*member // by a hash of the name that is far cheaper than the map's
	entityMeta *lua.LTable
	handleMeta map[string]*lua.LTable
}

func (h *entityHandle) KeyOrder() uint64 { return uint64(h.entity.ID) }
func (h *entityHandle) String() string   { return fmt.Sprintf("entity %d", h.entity.ID) }

// mustExist refuses an entity whose data is gone. Data lasts to the end of the tick of its destruction, since no snapshot holds it.
func (h *entityHandle) mustExist(L *lua.LState) {
	if h.swept {
		luavm.Raise(L, "%s was destroyed in an earlier tick; check :alive() before using it", h)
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

func (rt *Runtime) handleOf(e *world.Entity) *entityHandle {
	h, made := e.Script.(*entityHandle)
	if !made {
		h = &entityHandle{entity: e, swept: !e.Alive() && rt.Sim.World.Get(e.ID) != e}
		h.userdata = lua.LUserData{Value: h, Metatable: rt.entityMeta}
		e.Script, h.slots = h, h.room[:0]
	}
	return h
}

func (rt *Runtime) forget(e *world.Entity) {
	if h, made := e.Script.(*entityHandle); made {
		h.swept, h.slots, h.def, h.room = true, nil, nil, [2]slot{}
	}
}

func (rt *Runtime) openEntities() {
	rt.members, rt.handleMeta = map[string]*member{}, map[string]*lua.LTable{}
	for i := range rt.API.Fields {
		f := &rt.API.Fields[i]
		rt.members[f.Name] = &member{name: f.Name, field: f, rank: i, site: rt.newSite("entity."+f.Name, nil)}
	}
	for i := range rt.API.Methods {
		f := &rt.API.Methods[i]
		rt.members[f.Name] = &member{name: f.Name, method: rt.bind("entity:", f, nil, 1)}
	}
	rt.entityMeta = rt.metatable(map[string]lua.LGFunction{"__index": rt.readEntity, "__newindex": rt.writeEntity, "__tostring": describeHandle})
}

func describeHandle(L *lua.LState) int { return luavm.Return(L, lua.LString(Describe(L.Get(1)))) }

func (rt *Runtime) readEntity(L *lua.LState) int {
	h := handleIn(L.Get(1))
	name, _ := L.Get(2).(lua.LString)
	m := rt.member(string(name))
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

func (h *entityHandle) get(m *member, name string) lua.LValue {
	for i := range h.slots {
		if h.slots[i].member == m {
			return h.slots[i].value
		}
	}
	if h.def != nil {
		return luavm.Plain(h.def.view).RawGetString(name)
	}
	return lua.LNil
}

// OwnField returns one of the scripts' own fields of an entity.
func (rt *Runtime) OwnField(e *world.Entity, name string) lua.LValue {
	return rt.handleOf(e).get(rt.members[name], name)
}

// OwnFieldNames returns the fields that scripts have set on an entity, sorted.
func (rt *Runtime) OwnFieldNames(e *world.Entity) (names []string) {
	for _, s := range rt.handleOf(e).slots {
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
func (rt *Runtime) member(name string) *member {
	if name == "" {
		return rt.members[name]
	}
	recent := &rt.recent[uint8(len(name))*67+name[0]*13+name[len(name)/2]*5+name[len(name)-1]]
	if m := *recent; m == nil || m.name != name {
		*recent = rt.members[name]
	}
	return *recent
}

// memberNamed makes a member for a field of the scripts' own on first use.
func (rt *Runtime) memberNamed(name string) *member {
	m := rt.member(name)
	if m == nil {
		m = &member{name: name}
		rt.members[name] = m
	}
	return m
}

// writable returns the member for a key that a script is setting.
func (rt *Runtime) writable(L *lua.LState, key lua.LValue) *member {
	name, ok := key.(lua.LString)
	if !ok {
		luavm.Raise(L, "an entity's fields have names, and %s is not one", Describe(key))
	}
	m := rt.memberNamed(string(name))
	if m.method != nil || m.field != nil && m.field.Set == nil {
		luavm.Raise(L, "an entity's %q belongs to the engine and cannot be set; choose another name", m.name)
	}
	return m
}

func (rt *Runtime) writeEntity(L *lua.LState) int {
	h, m := handleIn(L.Get(1)), rt.writable(L, L.Get(2))
	if rt.mode&Changes == 0 {
		luavm.Raise(L, "setting an entity's %s %s", m.name, misplaced(rt.mode, Changes))
	}
	if h.mustExist(L); m.field != nil {
		m.field.Set(Arg{Call: Call{L, m.site}, Value: L.Get(3), name: "the value"}, h.entity)
	} else {
		rt.vm.Charge(L, len(h.slots)/4)
		h.set(m, L.Get(3))
	}
	return 0
}

// Spawn makes an entity from a table of fields, over those of its definition.
func (rt *Runtime) Spawn(fields Arg) *world.Entity {
	e := rt.NewEntity(fields.Call)
	h := rt.handleOf(e)
	var buffer [16]engineValue
	given := buffer[:0]
	table := fields.Table()
	table.ForEach(func(key, v lua.LValue) {
		if m := rt.writable(fields.L, key); m.field == nil {
			h.slots = append(h.slots, slot{m, v})
		} else {
			given = append(given, engineValue{m, v})
		}
	})
	fields.Charge(len(h.slots) + len(given))
	if def := table.RawGetString("def"); def != lua.LNil {
		rt.SetDefinition(Arg{Call: fields.Call, Value: def, name: "def"}, e)
		for _, inherited := range rt.engineFields(h.def) {
			if table.RawGetString(inherited.member.name) == lua.LNil {
				given = append(given, inherited)
			}
		}
	}
	slices.SortFunc(given, func(a, b engineValue) int { return cmp.Compare(a.member.rank, b.member.rank) })
	for _, g := range given {
		c := fields.Call
		if h.def != nil && table.RawGetString(g.member.name) == lua.LNil {
			c.site = h.def.fieldSite
		}
		g.member.field.Set(Arg{Call: c, Value: g.value, name: g.member.name}, e)
	}
	e.Settle()
	return e
}

// NewEntity makes an empty entity, within the running owner's limit.
func (rt *Runtime) NewEntity(c Call) *world.Entity {
	owner := rt.running.ModName()
	if rt.Sim.World.Count(owner) >= rt.Sim.Limits.Entities {
		c.Exceed("too many entities", "entities", rt.Sim.Limits.Entities)
	}
	c.Charge(spawnWork)
	return rt.Sim.World.Spawn(owner)
}

// Sketch returns an entity outside the world, with the look fields of a record set. Keys named in others are passed over.
func (rt *Runtime) Sketch(r Record, others ...string) *world.Entity {
	e := world.Loose()
	for _, name := range r.Names() {
		if m := rt.members[name]; m != nil && m.field != nil && m.field.Look {
			m.field.Set(r.Get(name), e)
		} else if !slices.Contains(others, name) {
			for _, f := range rt.API.Fields {
				if f.Look {
					others = append(others, f.Name)
				}
			}
			r.Get(name).Fail("%s", fault.Unknown("key", name, others))
		}
	}
	return e
}

// Definition returns the definition that an entity reads through to, or nil.
func (rt *Runtime) Definition(e *world.Entity) lua.LValue {
	if d := rt.handleOf(e).def; d != nil {
		return d.view
	}
	return lua.LNil
}

// SetDefinition changes what an entity's unset fields read through to.
func (rt *Runtime) SetDefinition(a Arg, e *world.Entity) {
	view, _ := a.Value.(*lua.LTable)
	ref, isRef := rt.refs[view]
	if !a.Nil() && (!isRef || ref.path != "") {
		a.Want("a definition, such as defs.unit.boss")
	}
	rt.handleOf(e).def = ref.Definition
}

// engineFields returns the engine's fields that a definition gives, in the order of setting.
func (rt *Runtime) engineFields(d *Definition) []engineValue {
	if d.fieldSite == nil {
		d.fieldSite = d.site(rt)
		for _, f := range rt.API.Fields {
			if v := luavm.Plain(d.view).RawGetString(f.Name); v != lua.LNil && f.Set != nil && f.Name != "def" {
				d.fields = append(d.fields, engineValue{rt.members[f.Name], v})
			}
		}
	}
	return d.fields
}
