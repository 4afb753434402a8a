package vm

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// Iterator is the state of a function such as the one that pairs returns. A task can wait inside a loop, so it must be savable.
type Iterator interface {
	Next(L *lua.LState) int
	// Parts returns a kind that is in iteratorKinds, and the values from which that makes an equal iterator.
	Parts() (kind string, parts []lua.LValue)
}

// iteratorKinds are saved by name. Each returns nil for parts that make no sense.
var iteratorKinds = map[string]func(vm *VM, parts []lua.LValue) Iterator{
	"pairs":  restoreCursor,
	"gmatch": restoreMatches,
}

// iteratorFunction holds all that an iterator's function needs, so that it takes one allocation.
type iteratorFunction struct {
	function lua.LFunction
	upvalues [1]*lua.Upvalue
	upvalue  lua.Upvalue
	holder   lua.LUserData
}

// NewIterator returns the function that scripts call.
func NewIterator(iterator Iterator) *lua.LFunction {
	f := &iteratorFunction{holder: lua.LUserData{Value: iterator}}
	f.upvalue.SetValue(&f.holder)
	f.upvalues[0] = &f.upvalue
	f.function = lua.LFunction{IsG: true, GFunction: iterator.Next, Upvalues: f.upvalues[:]}
	return &f.function
}

// IteratorOf returns the state of a function made by NewIterator, or nil.
func IteratorOf(fn *lua.LFunction) Iterator {
	holder := holderOf(fn)
	if holder == nil {
		return nil
	}
	iterator, _ := holder.Value.(Iterator)
	return iterator
}

func holderOf(fn *lua.LFunction) (holder *lua.LUserData) {
	if fn != nil && fn.IsG && len(fn.Upvalues) == 1 {
		holder, _ = fn.Upvalues[0].Value().(*lua.LUserData)
	}
	return holder
}

// RestoreIterator is the reverse of Parts. It returns nil if the kind or the parts make no sense.
func (vm *VM) RestoreIterator(kind string, parts []lua.LValue) *lua.LFunction {
	if kind == "ipairs" {
		return ipairsStep
	}
	if restore := iteratorKinds[kind]; restore != nil {
		if iterator := restore(vm, parts); iterator != nil {
			return NewIterator(iterator)
		}
	}
	return nil
}

// indexPart reads a saved position from 0 to most.
func indexPart(part lua.LValue, most int) (int, bool) {
	n, isNumber := part.(lua.LNumber)
	if !isNumber || !(n >= 0 && n <= lua.LNumber(most)) {
		return 0, false
	}
	return portable.Int(n), true
}
