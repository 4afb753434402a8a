package vm

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

func (vm *VM) stringFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"byte":    stringByte,
		"char":    stringChar,
		"dump":    refusal("unable to dump given function"),
		"find":    func(L *lua.LState) int { return vm.find(L, true) },
		"format":  vm.format,
		"gfind":   vm.gmatch,
		"gmatch":  vm.gmatch,
		"gsub":    vm.gsub,
		"len":     func(L *lua.LState) int { return Return(L, lua.LNumber(len(checkString(L, 1)))) },
		"lower":   vm.bytewise(func(b []byte) { shiftCase(b, 'A', 'a') }),
		"match":   func(L *lua.LState) int { return vm.find(L, false) },
		"rep":     vm.rep,
		"reverse": vm.bytewise(slices.Reverse[[]byte]),
		"sub":     vm.sub,
		"upper":   vm.bytewise(func(b []byte) { shiftCase(b, 'a', 'A') }),
	}
}

// stringMetatable has its own copy of the string functions and is locked, so no owner can change it for the others.
func (vm *VM) stringMetatable() *lua.LTable {
	methods, fallback := vm.Standard("string").(*lua.LTable), vm.L.CreateTable(0, 1)
	fallback.RawSetString("__index", vm.L.NewFunction(vm.ownStringMethod))
	methods.Metatable = fallback
	meta := vm.L.CreateTable(0, 10)
	meta.RawSetString("__index", methods)
	meta.RawSetString("__metatable", lua.LFalse)
	// gopher-lua's own arithmetic reads "010" as octal and cannot read "1e3 ".
	for event, operate := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__mod": func(a, b float64) float64 { return a - math.Floor(a/b)*b },
		"__pow": portable.Pow,
		"__unm": func(a, _ float64) float64 { return -a },
	} {
		meta.RawSetString(event, vm.L.NewFunction(vm.stringArithmetic(event, operate)))
	}
	return meta
}

// ownStringMethod lets an owner call what it added to its own `string` as a method.
func (vm *VM) ownStringMethod(L *lua.LState) int {
	for _, frame := range Stack(L, 1) {
		if own, ok := vm.Home(frame.Function).RawGetString("string").(*lua.LTable); ok {
			return Return(L, own.RawGet(L.Get(2)))
		}
	}
	return Return(L, lua.LNil)
}

func (vm *VM) stringArithmetic(event string, operate func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		left, right := L.Get(1), L.Get(L.GetTop())
		vm.chargeForReading(L, left)
		vm.chargeForReading(L, right)
		a, leftOK := ToNumber(left)
		b, rightOK := ToNumber(right)
		if leftOK && rightOK {
			return Return(L, lua.LNumber(operate(a, b)))
		}
		if method := L.GetMetaField(right, event); right.Type() != lua.LTString && method != lua.LNil {
			return Return(L, invoke(L, method, left, right))
		}
		if leftOK {
			left = right
		}
		Raise(L, "attempt to perform arithmetic on a %s value", left.Type())
		return 0
	}
}

// position turns an index that may count from the end into one that counts from 1.
func position(i, length int) int {
	if i < 0 {
		return max(0, length+i+1)
	}
	return i
}

func substring(s string, first, last int) string {
	first, last = max(1, position(first, len(s))), min(len(s), position(last, len(s)))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func (vm *VM) sub(L *lua.LState) int {
	whole := checkString(L, 1)
	part := substring(whole, checkInt(L, 2), optInt(L, 3, -1))
	if isCopied(whole, part) {
		vm.Charge(L, len(part)/32)
	}
	return Return(L, partOf(whole, part))
}

func stringByte(L *lua.LState) int {
	first := optInt(L, 2, 1)
	part := substring(checkString(L, 1), first, optInt(L, 3, first))
	if len(part) > mostResults {
		Raise(L, "string slice too long")
	}
	for i := range len(part) {
		L.Push(lua.LNumber(part[i]))
	}
	return len(part)
}

func stringChar(L *lua.LState) int {
	bytes := make([]byte, L.GetTop())
	for i := range bytes {
		code := checkInt(L, i+1)
		if code < 0 || code > 255 {
			badArgument(L, i+1, "invalid value")
		}
		bytes[i] = byte(code)
	}
	return Return(L, lua.LString(bytes))
}

func (vm *VM) bytewise(change func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		bytes := []byte(checkString(L, 1))
		vm.Charge(L, len(bytes)/16)
		change(bytes)
		return Return(L, lua.LString(bytes))
	}
}

func shiftCase(bytes []byte, from, to byte) {
	for i, b := range bytes {
		if b-from < 26 {
			bytes[i] = b - from + to
		}
	}
}

func (vm *VM) rep(L *lua.LState) int {
	s, count := checkString(L, 1), max(0, min(checkInt(L, 2), vm.Limits.StringBytes+1))
	vm.fitString(L, len(s)*count)
	return Return(L, lua.LString(strings.Repeat(s, count)))
}
