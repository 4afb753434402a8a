package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// spawnWork is what an entity costs to make, in Lua instructions.
const spawnWork = 12

type engineValue struct {
	member *member
	value  lua.LValue
}

// Spawn makes an entity from a table of fields, over those of its definition. If a field is refused, no entity is made.
func (es *Entities) Spawn(fields Arg) *world.Entity {
	e, filled := es.New(fields.Call), false
	defer func() {
		if !filled {
			es.Sim.World.Unspawn(e)
		}
	}()
	es.fill(e, fields)
	filled = true
	return e
}

// fill sets the fields of a new entity.
func (es *Entities) fill(e *world.Entity, fields Arg) {
	h := es.handleOf(e)
	var buffer [16]engineValue
	given := buffer[:0]
	table := fields.Table()
	table.ForEach(func(key, v lua.LValue) {
		name, isName := key.(lua.LString)
		m := es.memberNamed(string(name))
		switch {
		case !isName || m.readOnly():
			es.refuseFirstBadKey(fields.L, table)
		case m.field == nil:
			h.slots = append(h.slots, slot{m, v})
		default:
			given = append(given, engineValue{m, v})
		}
	})
	fields.Charge(len(h.slots) + len(given))
	if def := table.RawGetString("def"); def != lua.LNil {
		es.SetDefinition(Arg{Call: fields.Call, Value: def, name: "def"}, e)
		for _, inherited := range es.engineFields(h.def) {
			if table.RawGetString(inherited.member.name) == lua.LNil {
				given = append(given, inherited)
			}
		}
	}
	slices.SortFunc(given, func(a, b engineValue) int { return cmp.Compare(a.member.rank, b.member.rank) })
	argument := func(g engineValue) Arg {
		c := fields.Call
		if h.def != nil && table.RawGetString(g.member.name) == lua.LNil {
			c.site = h.def.fieldSite
		}
		return Arg{Call: c, Value: g.value, name: g.member.name}
	}
	for _, g := range given {
		if check := g.member.field.Check; check != nil {
			check(argument(g))
		}
	}
	for _, g := range given {
		g.member.field.Set(argument(g), e)
	}
	e.Settle()
}

// refuseFirstBadKey goes in the order of pairs, so that a table with several bad keys always gives the same message.
func (es *Entities) refuseFirstBadKey(L *lua.LState, fields *lua.LTable) {
	for _, key := range vm.Keys(fields) {
		es.writable(L, key)
	}
}

// New makes an empty entity, within the running owner's limit.
func (es *Entities) New(c Call) *world.Entity {
	owner := es.running.ModName()
	if es.Sim.World.Count(owner) >= es.Sim.Limits.Entities {
		c.Exceed("too many entities", "entities", es.Sim.Limits.Entities)
	}
	c.Charge(spawnWork)
	return es.Sim.World.Spawn(owner)
}

// Sketch returns an entity outside the world, with the look fields of a record set. Keys named in others are passed over.
func (es *Entities) Sketch(r Record, others ...string) *world.Entity {
	e := world.Detached()
	for _, name := range r.Names() {
		if m := es.members[name]; m != nil && m.field != nil && m.field.Look {
			m.field.Set(r.Get(name), e)
		} else if !slices.Contains(others, name) {
			for _, f := range es.API.Fields {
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
func (es *Entities) Definition(e *world.Entity) lua.LValue {
	if d := es.handleOf(e).def; d != nil {
		return d.view
	}
	return lua.LNil
}

// SetDefinition changes what an entity's unset fields read through to.
func (es *Entities) SetDefinition(a Arg, e *world.Entity) {
	view, _ := a.Value.(*lua.LTable)
	ref, isRef := es.definitions.refs[view]
	if !a.Nil() && (!isRef || ref.path != "") {
		a.Want("a definition, such as defs.unit.boss")
	}
	es.handleOf(e).def = ref.Definition
}

// engineFields returns the engine's fields that a definition gives, in the order of setting.
func (es *Entities) engineFields(d *Definition) []engineValue {
	if d.fieldSite == nil {
		d.fieldSite = d.site(es.runner)
		for _, f := range es.API.Fields {
			if v := vm.Plain(d.view).RawGetString(f.Name); v != lua.LNil && f.Set != nil && f.Name != "def" {
				d.fields = append(d.fields, engineValue{es.members[f.Name], v})
			}
		}
	}
	return d.fields
}
