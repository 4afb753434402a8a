package vm

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) tableFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"concat":   vm.tableConcat,
		"foreach":  vm.tableForeach,
		"foreachi": vm.tableForeachi,
		"getn":     func(L *lua.LState) int { return Return(L, lua.LNumber(Plain(checkTable(L, 1)).Len())) },
		"insert":   vm.tableInsert,
		"maxn":     vm.tableMaxn,
		"move":     vm.tableMove,
		"pack":     tablePack,
		"unpack":   vm.unpack,
		"remove":   vm.tableRemove,
		"setn":     refusal("'setn' is obsolete"),
		"sort":     vm.tableSort,
	}
}

func (vm *VM) tableConcat(L *lua.LState) int {
	t, separator := Plain(checkTable(L, 1)), ""
	if L.Get(2) != lua.LNil {
		separator = checkString(L, 2)
	}
	var joined strings.Builder
	for i, last := optInt(L, 3, 1), optInt(L, 4, t.Len()); i <= last; i++ {
		item := t.RawGet(lua.LNumber(i))
		text, ok := ToText(item)
		if !ok {
			Raise(L, "invalid value (%s) at index %d in table for 'concat'", item.Type(), i)
		}
		vm.checkLength(L, joined.Len()+len(text)+len(separator))
		vm.Charge(L, 1+(len(text)+len(separator))/32)
		joined.WriteString(text)
		if i < last {
			joined.WriteString(separator)
		}
	}
	return Return(L, lua.LString(joined.String()))
}

func (vm *VM) tableInsert(L *lua.LState) int {
	t := checkWritable(L, 1)
	end := t.Len() + 1
	if end > MostItems {
		Raise(L, "a list can hold %d items", MostItems)
	}
	switch L.GetTop() {
	case 2:
		t.RawSetInt(end, L.Get(2))
		Of(L).noteAdded(t, vm.Box(float64(end)))
	case 3:
		at := checkInt(L, 2)
		vm.Charge(L, max(0, end-at)/8)
		delete(Of(L).queues, t)
		for i := end; i > max(at, 0); i-- {
			t.RawSetInt(i, t.RawGet(lua.LNumber(i-1)))
		}
		t.RawSet(lua.LNumber(at), L.Get(3))
	default:
		Raise(L, "wrong number of arguments to 'insert'")
	}
	return 0
}

func (vm *VM) tableRemove(L *lua.LState) int {
	t := checkWritable(L, 1)
	last := t.Len()
	at := optInt(L, 2, last)
	if at < 1 || at > last {
		return 0
	}
	vm.Charge(L, (last-at)/32)
	if at < last {
		delete(Of(L).queues, t) // an item may move into a gap
	}
	return Return(L, t.Remove(at))
}

// tablePack and tableMove come from later versions of Lua, and editors offer them.
func tablePack(L *lua.LState) int {
	count := L.GetTop()
	Of(L).Charge(L, count)
	t := L.CreateTable(count, 1)
	for i := 1; i <= count; i++ {
		t.RawSetInt(i, L.Get(i))
	}
	t.RawSetString("n", lua.LNumber(count))
	return Return(L, t)
}

func (vm *VM) tableMove(L *lua.LState) int {
	from := Plain(checkTable(L, 1))
	first, last, target := checkInt(L, 2), checkInt(L, 3), checkInt(L, 4)
	destination := 1
	if L.Get(5) != lua.LNil {
		destination = 5
	}
	to := checkWritable(L, destination)
	delete(Of(L).queues, to)
	for step := range last - first + 1 {
		vm.Charge(L, 2)
		i := step
		if target > first { // from the end, so that a range which overlaps is read before it is written
			i = last - first - step
		}
		to.RawSet(lua.LNumber(target+i), from.RawGet(lua.LNumber(first+i)))
	}
	return Return(L, to)
}

func (vm *VM) tableMaxn(L *lua.LState) int {
	var most lua.LNumber
	for _, key := range vm.newCursor(L, Plain(checkTable(L, 1))).keys {
		if n, ok := key.(lua.LNumber); ok {
			most = max(most, n)
		}
	}
	return Return(L, most)
}

func comesBefore(L *lua.LState, less, a, b lua.LValue) bool {
	if less == lua.LNil {
		return L.LessThan(a, b)
	}
	return lua.LVAsBool(invoke(L, less, a, b))
}

// tableSort is stable: equal items keep their order.
func (vm *VM) tableSort(L *lua.LState) int {
	t, less := checkWritable(L, 1), L.Get(2)
	if less != lua.LNil && less.Type() != lua.LTFunction {
		badType(L, 2, "function")
	}
	items := make([]lua.LValue, t.Len())
	for i := range items {
		items[i] = t.RawGetInt(i + 1)
	}
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		vm.Charge(L, 2)
		if comesBefore(L, less, a, b) {
			return -1
		}
		return 0
	})
	delete(Of(L).queues, t)
	for i, item := range items {
		t.RawSetInt(i+1, item)
	}
	return 0
}
