package columns

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// reading is a value that a batch has taken from outside its entities. A plain call may change it, so it is read again after one.
type reading struct {
	kind        readKind
	variable    *lua.Upvalue
	object, key lua.LValue
	result      lua.LValue // nil if it cannot be read without running code
}

type readKind uint8

const (
	readUpvalue  readKind = iota
	readGlobal            // of the function that is the object
	readIndex             // object[key]
	readEquality          // the object's __eq
)

func (b *batch) read(r *reading) lua.LValue {
	switch r.kind {
	case readUpvalue:
		return r.variable.Value()
	case readGlobal:
		return b.lookUp(r.object.(*lua.LFunction).Env, r.key)
	case readEquality:
		return b.running.L.GetMetaField(r.object, "__eq")
	}
	if e := b.host.EntityIn(r.object); e != nil {
		if name, isName := r.key.(lua.LString); isName {
			return b.host.Read(e, string(name))
		}
	}
	return b.lookUp(r.object, r.key)
}

// lookUp returns table[key], or nil if that runs code or is an error.
func (b *batch) lookUp(object, key lua.LValue) lua.LValue {
	const longestChain = 8
	for range longestChain {
		t, isTable := object.(*lua.LTable)
		if !isTable {
			return nil
		}
		if v := t.RawGet(key); v.Type() != lua.LTNil || t.Metatable.Type() == lua.LTNil {
			return v
		}
		object = b.running.L.GetMetaField(t, "__index")
		switch object.Type() {
		case lua.LTNil:
			return object
		case lua.LTFunction:
			return b.host.SteadyProperty(t, key)
		}
	}
	return nil
}

// readForAll makes a reading that is the same in all lanes.
func (b *batch) readForAll(r reading, lanes lanes, place *site) value {
	r.result = b.read(&r)
	b.shared = append(b.shared, r)
	if r.result == nil {
		b.stopAll(lanes, b.unreadable(place))
		return value{same: lua.LNil}
	}
	return value{same: r.result}
}

func (b *batch) unreadable(place *site) stop {
	if b.calling != nil {
		return stop{b.calling, callsOther}
	}
	return stop{place, readsOther}
}

// readIn makes a reading for one lane.
func (b *batch) readIn(lane uint8, r reading) lua.LValue {
	if !b.hasOwnReadings {
		b.hasOwnReadings = true
		for i := range b.entities {
			b.ownReadings[i] = b.ownReadings[i][:0]
		}
	}
	r.result = b.read(&r)
	b.ownReadings[lane] = append(b.ownReadings[lane], r)
	return r.result
}

func (b *batch) stillHold(readings []reading) bool {
	for i := range readings {
		if !identical(b.read(&readings[i]), readings[i].result) {
			return false
		}
	}
	return true
}

func identical(a, b lua.LValue) bool {
	x, isNumber := a.(lua.LNumber)
	y, bothAre := b.(lua.LNumber)
	if isNumber && bothAre {
		return portable.Bits(float64(x)) == portable.Bits(float64(y))
	}
	return a == b
}

// upvalue is an index into the running function's.
type upvalue int

func (e upvalue) value(b *batch, lanes lanes) value {
	return b.readForAll(reading{kind: readUpvalue, variable: b.frame.function.Upvalues[e]}, lanes, nil)
}

type global struct {
	*site
	name lua.LValue
}

func (e *global) value(b *batch, lanes lanes) value {
	return b.readForAll(reading{kind: readGlobal, object: b.frame.function, key: e.name}, lanes, e.site)
}

// index is object[key].
type index struct {
	*site
	object, key expression
}

func (e *index) value(b *batch, lanes lanes) value {
	object, key := e.object.value(b, lanes), e.key.value(b, lanes)
	if name, isName := key.same.(lua.LString); isName && object.isSelf() {
		return b.field(string(name)).read(b, lanes, e.site)
	}
	if object.same != nil && key.same != nil && !object.isSelf() && !key.isSelf() {
		b.noteGlance(object.same, key.same, e.site)
		return b.readForAll(reading{kind: readIndex, object: object.same, key: key.same}, lanes, e.site)
	}
	result := b.newValue()
	for _, lane := range lanes {
		r := reading{kind: readIndex, object: b.at(&object, lane), key: b.at(&key, lane)}
		b.noteGlance(r.object, r.key, e.site)
		if v := b.readIn(lane, r); v != nil {
			b.set(&result, lane, v)
		} else {
			b.stop(lane, b.unreadable(e.site))
		}
	}
	return result
}

// glance is a read of an entity's field from outside its own lane. It does not see what that lane is about to write.
type glance struct {
	entity *world.Entity
	name   string
	place  *site
}

func (b *batch) noteGlance(object, key lua.LValue, place *site) {
	name, isName := key.(lua.LString)
	if e := b.host.EntityIn(object); e != nil && isName && spans(b.entities, e) {
		b.glances = append(b.glances, glance{e, string(name), place})
	}
}

// stopGlanced gives a plain call to each entity that changes a field which another has read. Those after it then read it again.
func (b *batch) stopGlanced() {
	for _, g := range b.glances {
		lane, inBatch := world.Search(b.entities, g.entity.ID)
		if f := b.loadedField(g.name); inBatch && f != nil && f.written.has(lane) {
			b.stop(uint8(lane), stop{g.place, "reads %s, which this loop also changes"})
		}
	}
}
