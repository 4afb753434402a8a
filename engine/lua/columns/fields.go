package columns

import (
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// Field says how entities keep a field. With none of its parts set, only Host.Read can give it.
type Field struct {
	// Number is for the engine's numbers. Those outside Least and Most are refused, and Moves asks for World.Moved.
	Number      func(e *world.Entity) *float64
	Least, Most float64
	Moves       bool
	// Flag is for the engine's booleans.
	Flag func(e *world.Entity) *bool
	// IsOwn is for the scripts' own fields.
	IsOwn bool
}

// OwnValue is one of the scripts' own fields of an entity. Place is nil unless the entity itself holds the value.
type OwnValue struct {
	Value lua.LValue
	Place *lua.LValue
}

// field is a field of all the entities in a batch. Writes stay here until they are committed.
type field struct {
	Field
	name string
	// offset is how far a Number is from the Pose, or farFromPose. Poses and velocities lie close together, and entities do not.
	offset          uintptr
	loaded, now     value
	written         laneSet
	hasNegativeZero bool
	isUnreadable    bool
	own             [width]OwnValue
}

const farFromPose = ^uintptr(0)

func offsetFromPose(in func(*world.Entity) *float64, e *world.Entity) uintptr {
	if offset := uintptr(unsafe.Pointer(in(e))) - uintptr(unsafe.Pointer(e.Pose)); offset < world.PoseReach {
		return offset
	}
	return farFromPose
}

func numberAt(pose *world.Pose, offset uintptr) *float64 {
	return (*float64)(unsafe.Add(unsafe.Pointer(pose), offset))
}

func (b *batch) loadedField(name string) *field {
	for _, f := range b.fields.items[:b.fields.used] {
		if f.name == name {
			return f
		}
	}
	return nil
}

// field returns a field, and loads it on first use.
func (b *batch) field(name string) *field {
	if f := b.loadedField(name); f != nil {
		return f
	}
	f := b.fields.take()
	if f.name != name || name == "" { // most batches load the fields that the last one did
		f.Field, f.name, f.offset = b.host.Field(name), name, farFromPose
		if f.Number != nil {
			f.offset = offsetFromPose(f.Number, b.entities[0])
		}
	}
	f.written.empty()
	f.hasNegativeZero, f.isUnreadable = false, false
	f.loaded = b.newValue()
	f.load(b)
	f.now = f.loaded
	return f
}

// load reads the engine's numbers as scripts do, with 0 in place of -0.
func (f *field) load(b *batch) {
	out, offset := f.loaded.numbers[:len(b.entities)], f.offset
	switch {
	case offset != farFromPose:
		for i, pose := range b.poses[:len(out)] {
			out[i] = *numberAt(pose, offset) + 0
		}
	case f.Number != nil:
		for i, e := range b.entities {
			out[i] = *f.Number(e) + 0
		}
	case f.IsOwn:
		b.host.ReadOwn(f.name, b.entities, f.own[:])
		for i := range out {
			if n, isNumber := f.own[i].Value.(lua.LNumber); isNumber {
				out[i] = float64(n)
			} else {
				b.set(&f.loaded, uint8(i), f.own[i].Value)
			}
		}
	default:
		for i, e := range b.entities {
			v := b.host.Read(e, f.name)
			if f.isUnreadable = v == nil; f.isUnreadable {
				return
			}
			b.set(&f.loaded, uint8(i), v)
		}
	}
}

func (f *field) read(b *batch, lanes lanes, place *site) value {
	if f.isUnreadable {
		b.stopAll(lanes, b.unreadable(place))
	}
	if f.hasNegativeZero {
		return b.calculate(place, operators["+"], f.now, value{same: lua.LNumber(0)}, lanes)
	}
	return f.now
}

// store is object[key] = value.
type store struct {
	*site
	object, key, value expression
}

func (s *store) run(b *batch, lanes lanes) lanes {
	object := s.object.value(b, lanes)
	name, isName := s.key.value(b, lanes).same.(lua.LString)
	if !isName || !object.isSelf() || !b.host.MayChange() {
		b.stopAll(lanes, stop{s.site, setsOther})
		return nil
	}
	f := b.field(string(name))
	if f.Number == nil && f.Flag == nil && !f.IsOwn {
		b.stopAll(lanes, stop{s.site, "sets %s, which is not a plain number or flag"})
		return nil
	}
	v := f.check(b, s.value.value(b, lanes), lanes, s.site)
	if len(lanes) < len(b.entities) {
		v = b.changed(f.now, v, lanes)
	}
	f.now = v
	f.written.add(lanes, len(b.entities))
	if f.Moves {
		b.moved.add(lanes, len(b.entities))
	}
	return lanes
}

// check stops the lanes in which a store would do more than replace a value.
func (f *field) check(b *batch, v value, lanes lanes, place *site) value {
	if f.Number != nil {
		column := b.numbersOf(v, lanes, stop{place, setsBadly})
		if least, most := f.Least, f.Most; !allUsual(column, lanes, least, most) {
			for _, lane := range lanes {
				if n := column[lane]; !(n >= least && n <= most) {
					b.stop(lane, stop{place, setsBadly})
				} else if portable.IsNegativeZero(n) {
					f.hasNegativeZero = true
				}
			}
		}
		return value{numbers: column}
	}
	if n, isNumber := v.same.(lua.LNumber); isNumber {
		v = value{numbers: b.filled(float64(n))}
	}
	if f.IsOwn && v.onlyNumbers() && f.takesNumbers(v.numbers, lanes) {
		return v
	}
	for _, lane := range lanes {
		object := b.object(&v, lane)
		switch _, isFlag := object.(lua.LBool); {
		case f.Flag != nil:
			if !isFlag {
				b.stop(lane, stop{place, setsBadly})
			}
		case f.own[lane].Place == nil:
			b.stop(lane, stop{place, addsField})
		case object == nil && math.IsNaN(v.numbers[lane]): // its bits depend on how Go ordered the operands
			b.stop(lane, stop{place, "sets %s to NaN"})
		case object != nil && object.Type() == lua.LTNil:
			b.stop(lane, stop{place, "sets %s to nil"})
		}
	}
	return v
}

// takesNumbers is a quick form of check, for the usual store into a field of the scripts' own.
func (f *field) takesNumbers(column *numbers, lanes lanes) bool {
	for _, lane := range lanes {
		if f.own[lane].Place == nil || math.IsNaN(column[lane]) {
			return false
		}
	}
	return true
}

// unchangedUntil returns the first lane from first to end whose entity no longer has the loaded value, or else end.
func (f *field) unchangedUntil(b *batch, first, end int) int {
	if f.IsOwn {
		return f.ownUnchangedUntil(b, first, end)
	}
	for i := first; i < end && !f.isUnreadable; i++ {
		var same bool
		switch {
		case f.offset != farFromPose:
			same = *numberAt(b.poses[i], f.offset) == f.loaded.numbers[i]
		case f.Number != nil:
			same = *f.Number(b.entities[i]) == f.loaded.numbers[i]
		default:
			same = f.wasLoaded(i, b.host.Read(b.entities[i], f.name))
		}
		if !same {
			return i
		}
	}
	return end
}

// ownUnchangedUntil also finds each value's place again, since a plain call may have moved it.
func (f *field) ownUnchangedUntil(b *batch, first, end int) int {
	b.host.ReadOwn(f.name, b.entities[first:end], f.own[first:])
	for i := first; i < end; i++ {
		if own := &f.own[i]; !f.wasLoaded(i, own.Value) || own.Place == nil && f.written.has(i) {
			return i
		}
	}
	return end
}

func (f *field) wasLoaded(lane int, v lua.LValue) bool {
	if f.loaded.objects != nil && f.loaded.objects[lane] != nil {
		return f.loaded.objects[lane] == v
	}
	n, isNumber := v.(lua.LNumber)
	return isNumber && portable.Bits(float64(n)) == portable.Bits(f.loaded.numbers[lane])
}

// commit gives the entities of some lanes what was written.
func (f *field) commit(b *batch, first, end int) {
	if f.written.isEmpty() {
		return
	}
	if offset := f.offset; offset != farFromPose && f.written.isFull {
		column := f.now.numbers[first:end]
		for i, pose := range b.poses[first:end][:len(column)] {
			*numberAt(pose, offset) = column[i]
		}
		return
	}
	if f.IsOwn && f.now.onlyNumbers() {
		for i := first; i < end; i++ {
			if f.written.has(i) {
				*f.own[i].Place = b.boxes.Box(f.now.numbers[i])
			}
		}
		return
	}
	for i := f.written.next(first, end); i < end; i = f.written.next(i+1, end) {
		switch {
		case f.offset != farFromPose:
			*numberAt(b.poses[i], f.offset) = f.now.numbers[i]
		case f.Number != nil:
			*f.Number(b.entities[i]) = f.now.numbers[i]
		case f.Flag != nil:
			b.entities[i].SetFlag(f.Flag(b.entities[i]), b.object(&f.now, uint8(i)) == lua.LTrue)
		default:
			*f.own[i].Place = b.at(&f.now, uint8(i))
		}
	}
}
