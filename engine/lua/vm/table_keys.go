package vm

import (
	"maps"
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua lists every key that a table has ever had outside its array. So removed keys leak, and a key that is added again
// returns to its old place, which a table restored from a snapshot cannot know. Here a removed key leaves a nil in that list.
// Scripts' stores do not list strings, since pairs sorts those. So LTable.Next misses some keys: use Keys or IsEmpty.

// Put is RawSet for a table that the engine is filling. Like a script's store it does not list a string, which is much cheaper.
func Put(t *lua.LTable, key, v lua.LValue) {
	if name, isText := key.(lua.LString); isText {
		PutNamed(t, string(name), v)
	} else {
		t.RawSet(key, v)
	}
}

// PutNamed is Put with a string key.
func PutNamed(t *lua.LTable, name string, v lua.LValue) {
	switch fields := fieldsOf(t); {
	case isNil(v):
		delete(fields.strings, name)
	case fields.strings == nil:
		fields.strings = map[string]lua.LValue{name: v}
	default:
		fields.strings[name] = v
	}
}

// Remove takes a key out of a table for good. If it is added again, it is a new key.
func Remove(t *lua.LTable, key lua.LValue) {
	fields := fieldsOf(t)
	name, isText := key.(lua.LString)
	had := !isNil(t.RawGet(key))
	if isText {
		delete(fields.strings, string(name))
	} else if had {
		t.RawSet(key, lua.LNil)
	}
	if index, listed := fields.keyIndex[key]; listed {
		delete(fields.keyIndex, key)
		fields.keys[index] = lua.LNil
	} else if isText && had {
		if fields.keys == nil {
			fields.keyIndex = map[lua.LValue]int{}
		}
		fields.keys = append(fields.keys, lua.LNil)
	}
	if len(fields.keys) > 2*(len(fields.strings)+len(fields.others))+16 {
		compact(t)
	}
}

// compact closes the gaps in the list of keys. It makes new maps, since Go's never shrink.
func compact(t *lua.LTable) {
	fields := fieldsOf(t)
	old := *fields
	fields.keys, fields.keyIndex, fields.others, fields.strings = nil, nil, nil, nil
	for _, key := range old.keys {
		if key == cacheMark {
			markAsCache(t)
		} else if v := old.others[key]; v != nil {
			t.RawSetH(key, v)
		}
	}
	fields.strings = make(map[string]lua.LValue, len(old.strings))
	maps.Copy(fields.strings, old.strings)
	// Whole numbers that count up leave the array behind once they pass its limit.
	if len(fields.array) == MostItems && !slices.ContainsFunc(fields.array, isNotNil) {
		fields.array = nil
	}
}

func isNotNil(v lua.LValue) bool { return !isNil(v) }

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

// IsEmpty reports whether a table has no keys.
func IsEmpty(t *lua.LTable) bool {
	fields := fieldsOf(t)
	return len(fields.strings)+len(fields.others) == 0 && t.Len() == 0
}

// NamedFields returns a table's string keys with their values, for reading, and reports whether it may have other keys too.
func NamedFields(t *lua.LTable) (named map[string]lua.LValue, hasOthers bool) {
	fields := fieldsOf(t)
	return fields.strings, len(fields.array)+len(fields.others) > 0
}

// Keys returns a table's keys in the order of pairs. That order is the same in a table restored from a snapshot.
// Tables and functions come last, in the order that they were added.
func Keys(t *lua.LTable) []lua.LValue { return keysOf(t, true) }

// keysOf always gives tables and functions in the order that they were added.
func keysOf(t *lua.LTable, sorted bool) []lua.LValue {
	fields := fieldsOf(t)
	keys := make([]lua.LValue, 0, min(len(fields.array), 1024)+len(fields.strings)+len(fields.others))
	var numbers Numbers
	for i, v := range fields.array {
		if !isNil(v) {
			keys = append(keys, numbers.Box(float64(i+1)))
		}
	}
	keys = appendStringKeys(keys, fields.strings, sorted)
	if len(fields.others) == 0 {
		return keys
	}
	unsorted := len(keys)
	var byAge []lua.LValue
	for _, key := range fields.keys {
		switch {
		case fields.others[key] == nil:
		case IsOrderedByAge(key):
			byAge = append(byAge, key)
		default:
			keys = append(keys, key)
			if key.Type() == lua.LTNumber {
				unsorted = 0 // it goes among those of the array
			}
		}
	}
	if sorted {
		slices.SortFunc(keys[unsorted:], compareKeys)
	}
	return append(keys, byAge...)
}

func appendStringKeys(keys []lua.LValue, values map[string]lua.LValue, sorted bool) []lua.LValue {
	// A few keys can share one block of memory. A script that keeps one of them keeps them all.
	const few = 32
	if len(values) == 0 {
		return keys
	}
	names := make([]string, 0, len(values))
	for name := range values {
		names = append(names, name)
	}
	if sorted {
		slices.Sort(names)
	}
	for i, name := range names {
		if len(names) <= few {
			keys = append(keys, boxedLike(lua.LString(""), unsafe.Pointer(&names[i])))
		} else {
			keys = append(keys, lua.LString(name))
		}
	}
	return keys
}

// IsOrderedByAge reports whether a key's place in pairs depends on when it was added.
func IsOrderedByAge(key lua.LValue) bool { return rank(key) == rankOther }

// knownOrders holds the sorted keys of the last few tables of each size that had only strings as keys.
type knownOrders map[int]*[4][]lua.LValue

// keys is Keys, but does not sort the same strings again. The caller must not change the result.
func (known knownOrders) keys(t *lua.LTable) []lua.LValue {
	fields := fieldsOf(t)
	count := len(fields.strings)
	if count < 2 || len(fields.array)+len(fields.others) > 0 {
		return Keys(t)
	}
	isMissing := func(key lua.LValue) bool { return fields.strings[string(key.(lua.LString))] == nil }
	recent := known[count]
	if recent == nil {
		const mostSizes = 16
		if len(known) == mostSizes {
			clear(known)
		}
		recent = new([4][]lua.LValue)
		known[count] = recent
	}
	for _, keys := range recent {
		if keys != nil && !slices.ContainsFunc(keys, isMissing) {
			return keys
		}
	}
	copy(recent[1:], recent[:])
	recent[0] = Keys(t)
	return recent[0]
}
