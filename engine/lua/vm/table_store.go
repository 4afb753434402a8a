package vm

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// Every assignment to a table in a script comes through here, unless it takes a metamethod or is an error.

// setField does object.key = v, where the key is written in the source. It reports whether it could.
func (vm *VM) setField(object, key, v lua.LValue) bool {
	name, _ := key.(lua.LString)
	t, isTable := object.(*lua.LTable)
	if !isTable {
		userdata, isUserdata := object.(*lua.LUserData)
		return isUserdata && vm.Objects != nil && vm.Objects.WriteQuickly(userdata, string(name), v)
	}
	if !isNil(t.Metatable) && vm.isDiverted(t, key) {
		return false
	}
	fields := fieldsOf(t)
	if isNil(v) {
		delete(fields.strings, string(name))
		return true
	}
	if fields.strings == nil {
		fields.strings = map[string]lua.LValue{}
	}
	count := len(fields.strings)
	fields.strings[string(name)] = v
	if len(fields.strings) != count {
		vm.noteAdded(t, key)
	}
	return true
}

// isDiverted reports whether a store goes to a table's __newindex.
func (vm *VM) isDiverted(t *lua.LTable, key lua.LValue) bool {
	newIndex := metamethod(t, "__newindex")
	if newIndex == nil || !isNil(t.RawGet(key)) {
		return false
	}
	if newIndex.Type() == lua.LTTable {
		clear(vm.queues) // gopher-lua will add the key to some other table
	}
	return true
}

// setItem does object[key] = v, and reports whether it could.
func (vm *VM) setItem(object, key, v lua.LValue) bool {
	t, isTable := object.(*lua.LTable)
	if !isTable {
		return false
	}
	fields := fieldsOf(t)
	index := -1
	switch k := key.(type) {
	case lua.LNumber:
		if whole := portable.Int(k); lua.LNumber(whole) == k && whole <= MostItems {
			index = whole - 1
		} else if k != k {
			return false
		}
		if index >= 0 && index < len(fields.array) && !isNil(fields.array[index]) {
			fields.array[index] = v
			return true
		}
	case lua.LString:
		if !isNil(v) {
			return vm.setField(t, key, v)
		}
	case *lua.LNilType:
		return false
	}
	switch {
	case !isNil(t.Metatable) && vm.isDiverted(t, key):
		return false
	case isNil(v):
		Remove(t, key)
	case index == len(fields.array):
		if fields.array == nil {
			fields.array = make([]lua.LValue, 0, 4) // gopher-lua would make room for 32
		}
		fields.array = append(fields.array, v)
		vm.noteAdded(t, key)
	default:
		vm.rawSet(t, key, v)
	}
	return true
}

// rawSet stores a value that is not nil under a valid key.
func (vm *VM) rawSet(t *lua.LTable, key, v lua.LValue) {
	if len(vm.queues) > 0 && isNil(t.RawGet(key)) {
		vm.noteAdded(t, key)
	}
	t.RawSet(key, v)
}
