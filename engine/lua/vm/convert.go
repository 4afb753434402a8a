package vm

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// FormatNumber prints a number as Lua 5.1 does, with "%.14g".
func FormatNumber(n float64) string {
	var room [32]byte
	return string(appendNumber(room[:0], n))
}

func appendNumber(text []byte, n float64) []byte {
	switch {
	case n != n:
		return append(text, "nan"...)
	case math.IsInf(n, 1):
		return append(text, "inf"...)
	case math.IsInf(n, -1):
		return append(text, "-inf"...)
	case n != 0 && n == math.Trunc(n) && math.Abs(n) < 1e14:
		return strconv.AppendInt(text, int64(portable.Int(n)), 10)
	}
	return strconv.AppendFloat(text, n, 'g', 14, 64)
}

const spaces = " \t\n\r\v\f"

// ParseNumber reads a decimal or hexadecimal number with spaces around it.
func ParseNumber(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// ToNumber converts as arithmetic does.
func ToNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return ParseNumber(string(v))
	}
	return 0, false
}

// ToText converts as concatenation does.
func ToText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return FormatNumber(float64(v)), true
	}
	return "", false
}

// ToString converts as tostring does. Real addresses differ from run to run, so it numbers the values within each tick instead.
func (vm *VM) ToString(L *lua.LState, v lua.LValue) lua.LValue {
	if method := L.GetMetaField(v, "__tostring"); method != lua.LNil {
		return invoke(L, method, v)
	}
	if text, ok := ToText(v); ok {
		return lua.LString(text)
	}
	if v.Type() == lua.LTNil || v.Type() == lua.LTBool {
		return lua.LString(v.String())
	}
	if vm.addresses[v] == 0 {
		vm.addresses[v] = len(vm.addresses) + 1
	}
	return lua.LString(fmt.Sprintf("%s: 0x%08x", v.Type(), vm.addresses[v]))
}

// invoke calls fn for one result.
func invoke(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(fn)
	count := Return(L, args...)
	L.Call(count, 1)
	result := L.Get(-1)
	L.Pop(1)
	return result
}

func badArgument(L *lua.LState, n int, problem string) {
	name := "?"
	if debug, ok := L.GetStack(0); ok {
		_, err := L.GetInfo("n", debug, lua.LNil)
		if err == nil && debug.Name != "(anonymous)" {
			name = debug.Name
		}
	}
	Raise(L, "bad argument #%d to '%s' (%s)", n, name, problem)
}

func badType(L *lua.LState, n int, want string) {
	got := "no value"
	if n <= L.GetTop() {
		got = L.Get(n).Type().String()
	}
	badArgument(L, n, want+" expected, got "+got)
}

func checkAny(L *lua.LState, n int) lua.LValue {
	if n > L.GetTop() {
		badArgument(L, n, "value expected")
	}
	return L.Get(n)
}

func checkNumber(L *lua.LState, n int) float64 {
	number, ok := ToNumber(L.Get(n))
	if !ok {
		badType(L, n, "number")
	}
	return number
}

// checkInt truncates, and clamps to a range in which sums cannot overflow.
func checkInt(L *lua.LState, n int) int {
	number := checkNumber(L, n)
	if number != number {
		return 0
	}
	return portable.Int(max(-1<<53, min(1<<53, number)))
}

func optInt(L *lua.LState, n, absent int) int {
	if L.Get(n) == lua.LNil {
		return absent
	}
	return checkInt(L, n)
}

func checkString(L *lua.LState, n int) string {
	text, ok := ToText(L.Get(n))
	if !ok {
		badType(L, n, "string")
	}
	return text
}

func checkTable(L *lua.LState, n int) *lua.LTable {
	t, ok := L.Get(n).(*lua.LTable)
	if !ok {
		badType(L, n, "table")
	}
	return t
}
