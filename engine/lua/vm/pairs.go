package vm

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// Key ranks, in the order that pairs visits them.
const (
	rankNumber = iota
	rankString
	rankBoolean
	rankKey
	rankOther
)

func rank(key lua.LValue) int {
	switch key := key.(type) {
	case lua.LNumber:
		return rankNumber
	case lua.LString:
		return rankString
	case lua.LBool:
		return rankBoolean
	case *lua.LUserData:
		if _, ordered := key.Value.(Key); ordered {
			return rankKey
		}
	}
	return rankOther
}

func compareKeys(a, b lua.LValue) int {
	if order := cmp.Compare(rank(a), rank(b)); order != 0 {
		return order
	}
	switch rank(a) {
	case rankNumber:
		return cmp.Compare(a.(lua.LNumber), b.(lua.LNumber))
	case rankString:
		return strings.Compare(string(a.(lua.LString)), string(b.(lua.LString)))
	case rankBoolean:
		return strings.Compare(a.String(), b.String())
	case rankKey:
		return cmp.Compare(a.(*lua.LUserData).Value.(Key).KeyOrder(), b.(*lua.LUserData).Value.(Key).KeyOrder())
	}
	return 0
}

// cursor is a walk through the keys that a table had when the walk began.
type cursor struct {
	given *lua.LTable
	table *lua.LTable // what is behind given, if that is a view
	keys  []lua.LValue
	next  int
}

func (vm *VM) newCursor(L *lua.LState, t *lua.LTable) *cursor {
	keys := vm.orders.keys(Plain(t))
	vm.Charge(L, 4*len(keys))
	return &cursor{given: t, table: Plain(t), keys: keys}
}

// advance returns the next key and its value, or two nils.
func (c *cursor) advance() (key, v lua.LValue) {
	for c.next < len(c.keys) {
		key = c.keys[c.next]
		c.next++
		if v = c.table.RawGet(key); !isNil(v) {
			return key, v
		}
	}
	return lua.LNil, lua.LNil
}

// cursorOf returns the cursor of a function that pairs made, or nil.
func cursorOf(fn *lua.LFunction) (c *cursor) {
	if holder := holderOf(fn); holder != nil {
		c, _ = holder.Value.(*cursor)
	}
	return c
}

// seek puts the cursor just after a key.
func (c *cursor) seek(key lua.LValue) {
	switch {
	case isNil(key):
		c.next = 0
	case c.next > 0 && c.keys[c.next-1] == key:
	case rank(key) == rankOther:
		c.next = slices.Index(c.keys, key) + 1
		if c.next == 0 {
			c.next = len(c.keys)
		}
	default:
		var found bool
		c.next, found = slices.BinarySearchFunc(c.keys, key, compareKeys)
		if found {
			c.next++
		}
	}
}

func (vm *VM) pairs(L *lua.LState) int {
	return Return(L, NewIterator(vm.newCursor(L, checkTable(L, 1))), L.Get(1), lua.LNil)
}

func (c *cursor) Next(L *lua.LState) int {
	c.seek(L.Get(2))
	key, v := c.advance()
	if isNil(key) {
		return Return(L, key)
	}
	return Return(L, key, v)
}

func (c *cursor) Parts() (string, []lua.LValue) {
	return "pairs", append([]lua.LValue{c.given, lua.LNumber(c.next)}, c.keys...)
}

func restoreCursor(_ *VM, parts []lua.LValue) Iterator {
	if len(parts) < 2 {
		return nil
	}
	t, isTable := parts[0].(*lua.LTable)
	next, valid := indexPart(parts[1], len(parts)-2)
	if !isTable || !valid {
		return nil
	}
	return &cursor{given: t, table: Plain(t), keys: parts[2:], next: next}
}

// listSteps is the iterator of ipairs, which needs no state.
type listSteps struct{}

var ipairsStep = NewIterator(listSteps{})

func (listSteps) Parts() (string, []lua.LValue) { return "ipairs", nil }

func (listSteps) Next(L *lua.LState) int {
	i := lua.LNumber(checkInt(L, 2) + 1)
	v := Plain(checkTable(L, 1)).RawGetInt(portable.Int(i))
	if v == lua.LNil {
		return 0
	}
	return Return(L, i, v)
}
