package vm

// This file holds the parts of Lua 5.1's library that are old, or that mean nothing in a game that must replay exactly.

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

var garbageOptions = []string{"collect", "count", "restart", "setpause", "setstepmul", "step", "stop"}

// collectGarbage does nothing, and always gives the same answer: real figures differ from run to run.
func collectGarbage(L *lua.LState) int {
	option := "collect"
	if L.Get(1) != lua.LNil {
		option = checkString(L, 1)
	}
	if !slices.Contains(garbageOptions, option) {
		badArgument(L, 1, "invalid option '"+option+"'")
	}
	if option == "step" {
		return Return(L, lua.LTrue)
	}
	return Return(L, lua.LNumber(0))
}

// proxy is the value of a userdata made by newproxy.
type proxy struct{}

func (proxy) String() string { return "a userdata" }

func newProxy(L *lua.LState) int {
	made := &lua.LUserData{Value: proxy{}, Metatable: lua.LNil}
	model, isUserData := L.Get(1).(*lua.LUserData)
	switch {
	case lua.LVIsFalse(L.Get(1)):
	case L.Get(1) == lua.LTrue:
		made.Metatable = L.CreateTable(0, 1)
	case isUserData && model.Value == proxy{} && model.Metatable != lua.LNil:
		made.Metatable = model.Metatable
	default:
		badArgument(L, 1, "boolean or proxy expected")
	}
	return Return(L, made)
}

// visit calls the function in argument 2, and reports whether it gave a result, which is then on the stack.
func visit(L *lua.LState, key, v lua.LValue) bool {
	result := invoke(L, L.Get(2), key, v)
	if result != lua.LNil {
		L.Push(result)
	}
	return result != lua.LNil
}

func checkFunction(L *lua.LState, n int) {
	if L.Get(n).Type() != lua.LTFunction {
		badType(L, n, "function")
	}
}

func (vm *VM) tableForeach(L *lua.LState) int {
	t := Plain(checkTable(L, 1))
	checkFunction(L, 2)
	for _, key := range vm.newCursor(L, t).keys {
		if v := t.RawGet(key); v != lua.LNil && visit(L, key, v) {
			return 1
		}
	}
	return 0
}

func (vm *VM) tableForeachi(L *lua.LState) int {
	t := Plain(checkTable(L, 1))
	checkFunction(L, 2)
	length := t.Len()
	for i := 1; i <= length; i++ {
		vm.Charge(L, 4)
		if visit(L, lua.LNumber(i), t.RawGetInt(i)) {
			return 1
		}
	}
	return 0
}

// refusal returns a function that only raises an error.
func refusal(message string) lua.LGFunction {
	return func(L *lua.LState) int {
		Raise(L, "%s", message)
		return 0
	}
}
