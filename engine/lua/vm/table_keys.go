package vm

import (
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// tableFields has the layout of lua.LTable, which a test checks.
//
// gopher-lua remembers every key that a table has ever had. So removed keys leak, and a key that is added again
// returns to its old place, which a table restored from a snapshot cannot know. Its API has no way to forget a key.
type tableFields struct {
	metatable lua.LValue
	array     []lua.LValue
	others    map[lua.LValue]lua.LValue
	strings   map[string]lua.LValue
	keys      []lua.LValue       // those outside the array, in the order that they were added
	keyIndex  map[lua.LValue]int // into keys
}

var _ [unsafe.Sizeof(lua.LTable{})]byte = [unsafe.Sizeof(tableFields{})]byte{}

func fieldsOf(t *lua.LTable) *tableFields { return (*tableFields)(unsafe.Pointer(t)) }

// Remove takes a key out of a table for good. If it is added again, it is a new key.
func Remove(t *lua.LTable, key lua.LValue) {
	if t.RawGet(key) != lua.LNil {
		t.RawSet(key, lua.LNil)
	}
	forgetKey(t, key)
}

// forgetKey frees what a table keeps for a key that has no value.
func forgetKey(t *lua.LTable, key lua.LValue) {
	fields := fieldsOf(t)
	index, remembered := fields.keyIndex[key]
	if !remembered || t.RawGet(key) != lua.LNil {
		return
	}
	delete(fields.keyIndex, key)
	fields.keys[index] = lua.LNil
	if len(fields.keys) > 2*len(fields.keyIndex)+16 {
		compact(t)
	}
}

// compact closes the gaps in the list of keys. It makes new maps, since Go's never shrink.
func compact(t *lua.LTable) {
	fields := fieldsOf(t)
	old := *fields
	fields.keys, fields.keyIndex = []lua.LValue{}, map[lua.LValue]int{}
	fields.others, fields.strings = nil, make(map[string]lua.LValue, len(old.strings))
	for _, key := range old.keys {
		v := old.others[key]
		if text, isText := key.(lua.LString); isText {
			v = old.strings[string(text)]
		}
		if key == cacheMark {
			markAsCache(t)
		} else if v != nil {
			t.RawSetH(key, v)
		}
	}
	// Whole numbers that count up leave the array behind once they pass its limit.
	if len(fields.array) == MostItems && !slices.ContainsFunc(fields.array, isNotNil) {
		fields.array = nil
	}
}

func isNotNil(v lua.LValue) bool { return v != lua.LNil }

// keyRemoved is called by the rewritten code after t[key] = nil.
func keyRemoved(L *lua.LState) int {
	if t, isTable := L.Get(1).(*lua.LTable); isTable {
		forgetKey(t, L.Get(2))
	}
	return 0
}

// cacheMark is the first key of each cache. It has no value, so no script can see it.
var cacheMark lua.LValue = &lua.LUserData{}

// NewCache returns an empty table for which IsCache is true.
func (vm *VM) NewCache() *lua.LTable {
	t := vm.L.CreateTable(0, 1)
	markAsCache(t)
	return t
}

func markAsCache(t *lua.LTable) {
	t.RawSetH(cacheMark, lua.LTrue)
	t.RawSetH(cacheMark, lua.LNil)
}

// IsCache reports whether a table's contents are no part of the game.
func IsCache(t *lua.LTable) bool {
	keys := fieldsOf(t).keys
	return len(keys) > 0 && keys[0] == cacheMark
}

// Keys returns a table's keys in the order of pairs. That order is the same in a table restored from a snapshot.
// Tables and functions come last, in the order that they were added.
func Keys(t *lua.LTable) []lua.LValue {
	fields := fieldsOf(t)
	keys := make([]lua.LValue, 0, min(len(fields.array), 1024)+len(fields.strings)+len(fields.others))
	for i, v := range fields.array {
		if v != lua.LNil {
			keys = append(keys, lua.LNumber(i+1))
		}
	}
	listed, hasNumbers := len(keys), false
	mayBeRemoved := len(fields.keys) != len(fields.strings)+len(fields.others)
	for _, key := range fields.keys {
		if !mayBeRemoved || t.RawGetH(key) != lua.LNil {
			keys = append(keys, key)
			hasNumbers = hasNumbers || key.Type() == lua.LTNumber
		}
	}
	if hasNumbers {
		listed = 0 // they sort among those of the array
	}
	sortKeys(keys[listed:], len(fields.others) > 1)
	return keys
}

func sortKeys(keys []lua.LValue, keepOrderOfObjects bool) {
	if keepOrderOfObjects && slices.ContainsFunc(keys, IsOrderedByAge) {
		slices.SortStableFunc(keys, compareKeys)
	} else {
		slices.SortFunc(keys, compareKeys)
	}
}

// IsOrderedByAge reports whether a key's place in pairs depends on when it was added.
func IsOrderedByAge(key lua.LValue) bool { return rank(key) == rankOther }
