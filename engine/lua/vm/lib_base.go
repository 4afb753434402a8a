package vm

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

// mostResults is the most values that one call of the library may return, as in Lua 5.1.
const mostResults = 8000

func (vm *VM) baseFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"assert":         assert,
		"collectgarbage": collectGarbage,
		"error":          vm.raiseValue,
		"gcinfo":         func(L *lua.LState) int { return Return(L, lua.LNumber(0)) },
		"getmetatable":   getmetatable,
		"ipairs":         func(L *lua.LState) int { return Return(L, ipairsStep, checkTable(L, 1), lua.LNumber(0)) },
		"newproxy":       newProxy,
		"next":           nextKey,
		"pairs":          vm.pairs,
		"pcall":          vm.pcall,
		"print":          vm.print,
		"rawequal":       func(L *lua.LState) int { return Return(L, lua.LBool(checkAny(L, 1) == checkAny(L, 2))) },
		"rawget":         func(L *lua.LState) int { return Return(L, Plain(checkTable(L, 1)).RawGet(checkAny(L, 2))) },
		"rawset":         rawset,
		"select":         selectValues,
		"setmetatable":   setmetatable,
		"tonumber":       vm.tonumber,
		"tostring":       func(L *lua.LState) int { return Return(L, vm.ToString(L, checkAny(L, 1))) },
		"type":           func(L *lua.LState) int { return Return(L, typeNames[checkAny(L, 1).Type()]) },
		"unpack":         vm.unpack,
		"xpcall":         vm.xpcall,
	}
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for i := range names {
		names[i] = lua.LString(lua.LValueType(i).String())
	}
	return names
}()

// concat joins from the right, as Lua does, so that __concat sees the same operands.
func (vm *VM) concat(L *lua.LState) int {
	last := L.GetTop()
	if joined, short := joinShort(L, last); short {
		vm.fitString(L, len(joined))
		L.Push(lua.LString(joined))
		return 1
	}
	right := L.Get(last)
	for last > 1 {
		tail, plain := ToText(right)
		parts, length := []string{tail}, len(tail)
		for plain && last > 1 {
			text, ok := ToText(L.Get(last - 1))
			if !ok {
				break
			}
			parts = append(parts, text)
			length += len(text)
			last--
		}
		if len(parts) == 1 {
			last--
			right = concatByMetamethod(L, L.Get(last), right)
			continue
		}
		vm.fitString(L, length)
		var joined strings.Builder
		joined.Grow(length)
		for i := len(parts) - 1; i >= 0; i-- {
			joined.WriteString(parts[i])
		}
		right = lua.LString(joined.String())
	}
	return Return(L, right)
}

// joinShort is the usual case of concat: a few short strings and numbers.
func joinShort(L *lua.LState, count int) (joined string, short bool) {
	var room [128]byte
	text := room[:0]
	for i := 1; i <= count; i++ {
		switch part := L.Get(i).(type) {
		case lua.LString:
			if len(text)+len(part) > len(room) {
				return "", false
			}
			text = append(text, part...)
		case lua.LNumber:
			text = appendNumber(text, float64(part))
		default:
			return "", false
		}
	}
	return string(text), true
}

func concatByMetamethod(L *lua.LState, left, right lua.LValue) lua.LValue {
	for _, operand := range []lua.LValue{left, right} {
		if method := L.GetMetaField(operand, "__concat"); method != lua.LNil {
			return invoke(L, method, left, right)
		}
	}
	if _, ok := ToText(left); ok {
		left = right
	}
	Raise(L, "attempt to concatenate a %s value", left.Type())
	return nil
}

func appendValues(L *lua.LState) int {
	t, count := checkTable(L, 1), checkInt(L, 2)
	for i := 3; i <= L.GetTop(); i++ {
		t.RawSetInt(count+i-2, L.Get(i))
	}
	return Return(L, t)
}

func extend(L *lua.LState) int {
	t, count, more := checkTable(L, 1), checkInt(L, 2), checkTable(L, 3)
	for i := 1; i <= more.Len(); i++ {
		t.RawSetInt(count+i, more.RawGetInt(i))
	}
	return Return(L, t)
}

// pop does t[#t] = nil. gopher-lua would keep the empty slot, and each later #t would step over all such slots.
func pop(L *lua.LState) int {
	if t, isTable := L.Get(1).(*lua.LTable); isTable {
		if last := t.Len(); last > 0 && L.Get(2) == lua.LNumber(last) {
			t.Remove(last)
			return 0
		}
	}
	L.SetTable(L.Get(1), L.Get(2), lua.LNil)
	if t, isTable := L.Get(1).(*lua.LTable); isTable && isNil(t.RawGet(L.Get(2))) {
		Remove(t, L.Get(2))
	}
	return 0
}

func assert(L *lua.LState) int {
	if lua.LVIsFalse(checkAny(L, 1)) {
		if L.Get(2) == lua.LNil {
			Raise(L, "assertion failed!")
		}
		Raise(L, "%s", checkString(L, 2))
	}
	return L.GetTop()
}

func (vm *VM) raiseValue(L *lua.LState) int {
	thrown, level := L.Get(1), optInt(L, 2, 1)
	if text, ok := ToText(thrown); ok && level > 0 {
		frame, _ := vm.Level(L, level)
		thrown = lua.LString(frame.prefix() + text)
	}
	Throw(L, thrown)
	return 0
}

func (vm *VM) pcall(L *lua.LState) int {
	results, failure := vm.protectAside(L, checkAny(L, 1), Arguments(L, 2))
	if failure != nil {
		return Return(L, lua.LFalse, vm.caught(L, failure))
	}
	return Return(L, lua.LTrue) + Return(L, results...)
}

func (vm *VM) xpcall(L *lua.LState) int {
	handler := checkAny(L, 2)
	results, failure := vm.protectAside(L, L.Get(1), nil)
	if failure == nil {
		return Return(L, lua.LTrue) + Return(L, results...)
	}
	thrown, outer := vm.caught(L, failure), vm.handling
	vm.handling, _ = failure.Cause.(*fault.Error)
	results, failure = vm.protectAside(L, handler, []lua.LValue{thrown})
	vm.handling = outer
	if failure != nil {
		vm.caught(L, failure)
		results = []lua.LValue{lua.LString("error in error handling")}
	}
	if len(results) == 0 {
		return Return(L, lua.LFalse, lua.LNil)
	}
	return Return(L, lua.LFalse, results[0])
}

// printWork is what a line costs to write out, so that a loop of prints cannot flood the terminal for long.
const printWork = 500

func (vm *VM) print(L *lua.LState) int {
	parts := make([]string, L.GetTop())
	for i := range parts {
		text, ok := ToText(vm.ToString(L, L.Get(i+1)))
		if !ok {
			Raise(L, "'tostring' must return a string to 'print'")
		}
		vm.Charge(L, len(text))
		parts[i] = text
	}
	vm.Charge(L, printWork)
	vm.Print(strings.Join(parts, "\t"))
	return 0
}

func rawset(L *lua.LState) int {
	if g := globalsOf(L.Get(1)); g != nil {
		g.Set(L, checkAny(L, 2), checkAny(L, 3))
		return Return(L, L.Get(1))
	}
	t := checkWritable(L, 1)
	key, v := checkAny(L, 2), checkAny(L, 3)
	isNew := isNil(t.RawGet(key))
	L.RawSet(t, key, v)
	if isNil(v) {
		Remove(t, key)
	} else if isNew {
		Of(L).noteAdded(t, key)
	}
	return Return(L, t)
}

func selectValues(L *lua.LState) int {
	count := L.GetTop() - 1
	if L.Get(1) == lua.LString("#") {
		return Return(L, lua.LNumber(count))
	}
	n := checkInt(L, 1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		badArgument(L, 1, "index out of range")
	}
	return max(0, count-n+1)
}

func getmetatable(L *lua.LState) int {
	if g := globalsOf(L.Get(1)); g != nil {
		return Return(L, g.Metatable)
	}
	return Return(L, L.GetMetatable(checkAny(L, 1)))
}

func setmetatable(L *lua.LState) int {
	t, meta := checkTable(L, 1), L.Get(2)
	if L.GetTop() < 2 || meta != lua.LNil && meta.Type() != lua.LTTable {
		badArgument(L, 2, "nil or table expected")
	}
	if g := globalsOf(t); g != nil {
		g.Metatable = meta
		return Return(L, t)
	}
	if L.GetMetaField(t, "__metatable") != lua.LNil {
		Raise(L, "cannot change a protected metatable")
	}
	t.Metatable = meta
	return Return(L, t)
}

// chargeForReading charges for reading a value as a number, which is slow for a long string.
func (vm *VM) chargeForReading(L *lua.LState, v lua.LValue) {
	if text, ok := v.(lua.LString); ok {
		vm.Charge(L, len(text)/8)
	}
}

func (vm *VM) tonumber(L *lua.LState) int {
	vm.chargeForReading(L, checkAny(L, 1))
	base := optInt(L, 2, 10)
	if base == 10 {
		if n, ok := ToNumber(L.Get(1)); ok {
			return Return(L, lua.LNumber(n))
		}
		return Return(L, lua.LNil)
	}
	digits := strings.ToLower(strings.Trim(checkString(L, 1), spaces))
	if base < 2 || base > 36 {
		badArgument(L, 2, "base out of range")
	}
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	if n, err := strconv.ParseUint(digits, base, 64); err == nil {
		return Return(L, lua.LNumber(n))
	}
	return Return(L, lua.LNil)
}

func (vm *VM) unpack(L *lua.LState) int {
	t := Plain(checkTable(L, 1))
	first, last := optInt(L, 2, 1), optInt(L, 3, t.Len())
	if last-first >= mostResults {
		Raise(L, "too many results to unpack")
	}
	vm.Charge(L, max(0, last-first))
	for i := first; i <= last; i++ {
		L.Push(t.RawGet(lua.LNumber(i)))
	}
	return max(0, last-first+1)
}
