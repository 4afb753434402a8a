package vm

import (
	"unsafe"

	"perigee/engine/base/portable"

	lua "github.com/yuin/gopher-lua"
)

// These types have the layouts of gopher-lua's own, which a test checks. Its API gives no way to what they hold.

// tableFields is lua.LTable.
type tableFields struct {
	metatable lua.LValue
	array     []lua.LValue
	others    map[lua.LValue]lua.LValue
	strings   map[string]lua.LValue
	keys      []lua.LValue       // see table_keys.go
	keyIndex  map[lua.LValue]int // into keys
}

func fieldsOf(t *lua.LTable) *tableFields { return (*tableFields)(unsafe.Pointer(t)) }

// threadFields is the start of lua.LState.
type threadFields struct {
	_         *lua.Global
	_         *lua.LState
	_         *lua.LTable
	_         func(*lua.LState)
	_         bool
	_         lua.Options
	_         int32
	registers *registerFields
	_         any
	_         unsafe.Pointer
	frame     *frameFields // nil while nothing runs
}

func threadOf(L *lua.LState) *threadFields { return (*threadFields)(unsafe.Pointer(L)) }

// runsLua reports whether a thread's innermost function is written in Lua.
func (t *threadFields) runsLua() bool { return t.frame != nil && !t.frame.function.IsG }

// DropsResults reports whether the running Go function was called as a statement, so that nothing can see its results.
func DropsResults(L *lua.LState) bool { return threadOf(L).frame.results == 0 }

// registerFields is the start of a thread's stack of values.
type registerFields struct {
	values []lua.LValue
	top    int
}

func (r *registerFields) set(index int, v lua.LValue) {
	r.values[index] = v
	r.top = max(r.top, index+1)
}

// frameFields is the start of the record of one call.
type frameFields struct {
	depth     int
	function  *lua.LFunction
	caller    *frameFields
	pc        int // of the next instruction
	_         int
	base      int // the index of register 0
	_, _      int
	results   int // how many the caller takes, or lua.MultRet
	tailCalls int // the calls that this one has replaced
}

// interfaceFields is a Go interface value.
type interfaceFields struct {
	kind, data unsafe.Pointer
}

// boxedLike returns a Lua value of the same Go type as example, which is stored at data. That memory must never change.
func boxedLike(example lua.LValue, data unsafe.Pointer) lua.LValue {
	(*interfaceFields)(unsafe.Pointer(&example)).data = data
	return example
}

// Numbers makes Lua values of numbers. Go would allocate memory for each; this allocates for many at once.
type Numbers struct{ spare []float64 }

const numbersInBlock = 32

var smallNumbers = func() (numbers [256]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

// Box returns n as a Lua value.
func (b *Numbers) Box(n float64) lua.LValue {
	// Adding 2^52 leaves a whole number in the lowest bits.
	if small := uint8(portable.Bits(n + (1 << 52))); float64(small) == n && !portable.IsNegativeZero(n) {
		return smallNumbers[small]
	}
	if len(b.spare) == 0 {
		b.spare = make([]float64, numbersInBlock)
	}
	place := &b.spare[0]
	b.spare = b.spare[1:]
	*place = n
	return boxedLike(smallNumbers[0], unsafe.Pointer(place))
}
