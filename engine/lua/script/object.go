package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/grid"
	"perigee/engine/lua/vm"
)

// object is a Go value that a script holds, such as a grid. Unlike a handle it has no id: like a table, it lasts while something refers to it.
type object struct {
	userdata lua.LUserData
	value    codec.Keeper
	turn     uint64 // in which a draw handler or a bot made it, or 0
}

func (o *object) String() string { return fmt.Sprint(o.value) }

// Bytes is for vm.Scale.
func (o *object) Bytes() int {
	if g, isGrid := o.value.(*grid.Grid); isGrid {
		return g.Bytes()
	}
	return 0
}

// NewObject returns a value with the methods of the Type that is named as its kind. Call it once for each Go value.
func (es *Entities) NewObject(value codec.Keeper) lua.LValue {
	o := &object{value: value}
	if es.mode&(InDraw|InBot) != 0 {
		o.turn = es.turn
	}
	o.userdata = lua.LUserData{Value: o, Metatable: es.objectMetatable(value.Kind())}
	return &o.userdata
}

// objectMetatable is that of a handle, except that two objects are equal only if they are the same one.
func (es *Entities) objectMetatable(kind string) *lua.LTable {
	meta := es.handleMetatable(kind)
	vm.Remove(meta, lua.LString("__eq"))
	return meta
}

func objectIn(v lua.LValue) *object {
	if userdata, ok := v.(*lua.LUserData); ok {
		o, _ := userdata.Value.(*object)
		return o
	}
	return nil
}

// Object returns the Go value in an object of the given Type.
func (a Arg) Object(kind string) codec.Keeper {
	o := objectIn(a.Value)
	if o == nil || o.value.Kind() != kind {
		a.Want("a " + strings.ToLower(kind))
	}
	return o.value
}

// SelfObject returns the Go value in the object that a method was called on.
func (c Call) SelfObject(kind string) codec.Keeper { return c.receiver().Object(kind) }

// RequireChangeable raises an error unless the running code may change an object. A draw handler or a bot may change only
// what it has made in this same turn. A snapshot does not say who made an object, so a longer right would not last through one.
func (a Arg) RequireChangeable() {
	if o := objectIn(a.Value); o == nil || o.turn == 0 || o.turn != a.Runtime.turn {
		a.Require(Changes)
	}
}

// SelfToChange is SelfObject for a method that changes its object.
func (c Call) SelfToChange(kind string) codec.Keeper {
	value := c.SelfObject(kind)
	c.receiver().RequireChangeable()
	return value
}

// ReturnSelf returns what a method was called on, so that calls can be chained.
func (c Call) ReturnSelf() int { return c.Return(c.L.Get(1)) }

func (p *packer) packObject(o *object, at origin) codec.Value {
	roll := &p.store.Sim.Roll
	known := roll.Len()
	number := roll.Number(o.value)
	if g, isGrid := o.value.(*grid.Grid); isGrid && number > known {
		p.cells[p.cellsOwner] += g.Len()
		if limit := p.store.Sim.Limits.GridCells; p.cells[p.cellsOwner] > limit {
			return p.refuse(at, "%s", fault.OverLimit("is one grid too many", "grid_cells", limit))
		}
	}
	return codec.Value{Kind: codec.Kept, Text: o.value.Kind(), Number: float64(number)}
}

// unpackObject gives each object one Lua value, however many parts of a snapshot refer to it.
func (st *Store) unpackObject(kind string, number int) (lua.LValue, bool) {
	value := st.Sim.Roll.Get(number)
	if value == nil || value.Kind() != kind {
		return lua.LNil, false
	}
	if st.objects[value] == nil {
		st.objects[value] = st.entities.NewObject(value)
	}
	return st.objects[value], true
}

// forgetObjects ends a snapshot or a restore, which must keep no object alive.
func (st *Store) forgetObjects() {
	st.Sim.Roll.Clear()
	clear(st.objects)
}
