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
	keys := Keys(Plain(t))
	vm.Charge(L, 4*len(keys))
	return &cursor{given: t, table: Plain(t), keys: keys}
}

func (c *cursor) advance(L *lua.LState) int {
	for c.next < len(c.keys) {
		key := c.keys[c.next]
		c.next++
		if v := c.table.RawGet(key); v != lua.LNil {
			return Return(L, key, v)
		}
	}
	return Return(L, lua.LNil)
}

// seek puts the cursor just after a key.
func (c *cursor) seek(key lua.LValue) {
	switch {
	case key == lua.LNil:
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
	return c.advance(L)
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

func (vm *VM) next(L *lua.LState) int {
	t, key := Plain(checkTable(L, 1)), L.Get(2)
	if key == lua.LNil {
		delete(vm.cursors, t)
		return vm.first(L, t)
	}
	c := vm.cursors[t]
	if c == nil {
		c = vm.newCursor(L, t)
		vm.cursors[t] = c
	}
	c.seek(key)
	return c.advance(L)
}

// first finds the least key without sorting, since next(t) is the usual test for an empty table.
func (vm *VM) first(L *lua.LState, t *lua.LTable) int {
	least, count := lua.LNil, 0
	t.ForEach(func(key, _ lua.LValue) {
		count++
		if least == lua.LNil || compareKeys(key, least) < 0 {
			least = key
		}
	})
	vm.Charge(L, count/4)
	if least == lua.LNil {
		return Return(L, lua.LNil)
	}
	if rank(least) == rankOther {
		least, _ = t.Next(lua.LNil)
	}
	return Return(L, least, t.RawGet(least))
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
