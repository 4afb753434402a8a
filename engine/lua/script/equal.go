package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// Equal compares two values, tables by their contents.
func Equal(a, b lua.LValue) bool { return equal(a, b, map[[2]*lua.LTable]bool{}) }

func equal(a, b lua.LValue, assumed map[[2]*lua.LTable]bool) bool {
	left, leftIsTable := a.(*lua.LTable)
	right, rightIsTable := b.(*lua.LTable)
	if pair := [2]*lua.LTable{left, right}; !leftIsTable || !rightIsTable || a == b || assumed[pair] {
		return a == b || assumed[pair]
	}
	assumed[[2]*lua.LTable{left, right}] = true
	left, right = vm.Plain(left), vm.Plain(right)
	keys := vm.Keys(left)
	return len(keys) == len(vm.Keys(right)) &&
		!slices.ContainsFunc(keys, func(key lua.LValue) bool { return !equal(left.RawGet(key), right.RawGet(key), assumed) })
}
