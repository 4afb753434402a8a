// Package vm is a Lua 5.1 that gives the right answers and stays within limits.
// It corrects gopher-lua without changing it: it rewrites the syntax tree, adds shortcuts to the compiled code, and has its own standard library.
// internals.go and reliance_test.go list what we assume about gopher-lua's internals.
package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/config"
)

// MostItems is the length of the longest list. Writing t[n] fills the array up to n, so with gopher-lua's own limit one line can take gigabytes.
const MostItems = 1<<21 - 1

func init() {
	lua.MaxArrayIndex = MostItems + 1
	lua.CompatVarArg = false // the implicit `arg` table costs an allocation on each call
}

// VM is one Lua state. It belongs to one goroutine at a time.
type VM struct {
	L      *lua.LState
	Limits config.Limits
	// Random and Seed serve math.random and math.randomseed, and Print receives each printed line.
	Random func(L *lua.LState) float64
	Seed   func(L *lua.LState, seed uint64)
	Print  func(line string)
	// Culprit picks the owner to name for a broken limit, from the globals of the functions on the stack, innermost first.
	Culprit func(globals []*lua.LTable) string
	// Home returns the globals of a function's owner. After setfenv, they are not the function's own.
	Home func(fn *lua.LFunction) *lua.LTable
	// Objects, if set, is asked first for the fields of userdata.
	Objects Objects

	budget
	Numbers
	tracer        tracer                                    // nil unless a debugger is attached
	active        *threadFields                             // the thread that runs now, or L
	partner       *VM                                       // see Meet
	bound         map[*lua.FunctionProto]*lua.FunctionProto // see bind
	orders        knownOrders
	queues        map[*lua.LTable]*keyQueue
	guard         *lua.LFunction
	spawner       *lua.LState                 // makes the other threads
	idle          []*lua.LState               // threads to reuse
	callers       map[*lua.LState]*lua.LState // the thread that is waiting for each pcall's thread
	handling      *fault.Error                // the error whose xpcall handler is running
	failedStack   []lua.LValue                // see TakeFailedStack
	nesting       int                         // pcalls and coroutines that are now open
	running       *coroutine
	coroutines    map[*lua.LState]*coroutine
	lastStamp     int // counts each creation and resume of a coroutine
	cursors       map[*lua.LTable]*cursor
	addresses     map[lua.LValue]int
	library       map[string]lua.LValue
	chunks        map[string]*Chunk         // by file
	fileLocals    map[*Chunk]*lua.LFunction // until TakeFileLocals
	pausing       bool                      // see TakePause
	standardNames map[*lua.LFunction]string
	refuse        *lua.LFunction
	length        *lua.LFunction
}

// Key is implemented by the values of userdata that pairs should visit in a fixed order.
type Key interface{ KeyOrder() uint64 }

// New returns a state with nothing in it. Close it when done.
func New(limits config.Limits) *VM {
	vm := &VM{
		Limits: limits, chunks: map[string]*Chunk{}, coroutines: map[*lua.LState]*coroutine{},
		cursors: map[*lua.LTable]*cursor{}, addresses: map[lua.LValue]int{}, callers: map[*lua.LState]*lua.LState{},
		fileLocals: map[*Chunk]*lua.LFunction{},
		bound:      map[*lua.FunctionProto]*lua.FunctionProto{}, orders: knownOrders{}, queues: map[*lua.LTable]*keyQueue{},
		Home: func(fn *lua.LFunction) *lua.LTable { return fn.Env },
	}
	options := lua.Options{SkipOpenLibs: true, CallStackSize: limits.CallDepth, RegistrySize: 512, RegistryMaxSize: 1 << 20, RegistryGrowStep: 2048}
	vm.L = lua.NewState(options)
	vm.L.Options.CallStackSize = 1
	vm.spawner, _ = vm.L.NewThread()
	vm.spawner.Options.CallStackSize = limits.CallDepth / 4
	vm.budget.start(limits)
	vm.active = threadOf(vm.L)
	vm.L.G.Registry.RawSetInt(1, &lua.LUserData{Value: vm})
	vm.guard = vm.L.NewFunction(vm.guarded)
	vm.openLibrary()
	return vm
}

// Meet lets two states call each other's functions, as a test and its game do. The state that makes the call does the work.
func (vm *VM) Meet(other *VM) { vm.partner, other.partner = other, vm }

// Close ends the coroutines that are still suspended.
func (vm *VM) Close() {
	for _, co := range vm.coroutines {
		vm.abandon(co)
	}
}

// NewTick clears the data that lasts for one tick. Snapshots do not hold it, so it must not affect the next tick.
func (vm *VM) NewTick() {
	clear(vm.cursors)
	clear(vm.addresses)
	clear(vm.orders)
	clear(vm.queues)
	vm.slowness = 1
	sampleHere() // so that the time between ticks is not counted for the first script
}

func (vm *VM) openLibrary() {
	vm.refuse = vm.L.NewFunction(refuseWrite)
	vm.length = vm.L.NewFunction(func(L *lua.LState) int { return Return(L, lua.LNumber(Plain(L.CheckTable(1)).Len())) })
	vm.library = map[string]lua.LValue{"_VERSION": lua.LString("Lua 5.1")}
	for name, fn := range vm.baseFunctions() {
		vm.library[name] = vm.L.NewFunction(fn)
	}
	for name, functions := range map[string]map[string]lua.LGFunction{
		"string": vm.stringFunctions(), "table": vm.tableFunctions(), "math": vm.mathFunctions(), "coroutine": vm.coroutineFunctions(),
	} {
		module := vm.L.CreateTable(0, len(functions)+2)
		for name, fn := range functions {
			module.RawSetString(name, vm.L.NewFunction(fn))
		}
		vm.library[name] = module
	}
	addMathConstants(vm.library["math"].(*lua.LTable))
	vm.L.SetMetatable(lua.LString(""), vm.stringMetatable())
}

// Standard returns a global of the standard library, or nil. A table is a fresh copy, so one owner cannot change another's.
func (vm *VM) Standard(name string) lua.LValue {
	module, isTable := vm.library[name].(*lua.LTable)
	if !isTable {
		return vm.library[name]
	}
	own := vm.L.CreateTable(0, 32)
	module.ForEach(own.RawSet)
	return own
}

// StandardName returns the name of a function of the standard library, such as "math.floor", or "".
func (vm *VM) StandardName(fn *lua.LFunction) string {
	if vm.standardNames == nil {
		vm.standardNames = map[*lua.LFunction]string{}
		for name, v := range vm.library {
			switch v := v.(type) {
			case *lua.LFunction:
				vm.standardNames[v] = name
			case *lua.LTable:
				v.ForEach(func(key, member lua.LValue) {
					if fn, isFunction := member.(*lua.LFunction); isFunction {
						vm.standardNames[fn] = name + "." + key.String()
					}
				})
			}
		}
	}
	return vm.standardNames[fn]
}

// StandardFunction is the reverse of StandardName. For an unknown name, its result is not a function.
func (vm *VM) StandardFunction(name string) lua.LValue {
	module, member, _ := strings.Cut(name, ".")
	if t, isTable := vm.library[module].(*lua.LTable); isTable {
		return t.RawGetString(member)
	}
	return vm.library[name]
}

// IsStandard reports whether Standard knows a global.
func (vm *VM) IsStandard(name string) bool { return vm.library[name] != nil }

// StandardNames returns the globals that Standard knows.
func (vm *VM) StandardNames() (names []string) {
	for name := range vm.library {
		names = append(names, name)
	}
	return names
}

// Return pushes the results of a Go function and returns their count.
func Return(L *lua.LState, results ...lua.LValue) int {
	for _, result := range results {
		L.Push(result)
	}
	return len(results)
}

// Arguments returns a copy of the stack from index first on.
func Arguments(L *lua.LState, first int) []lua.LValue {
	values := make([]lua.LValue, 0, max(0, L.GetTop()-first+1))
	for i := first; i <= L.GetTop(); i++ {
		values = append(values, L.Get(i))
	}
	return values
}
