package vm

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

const (
	// A caught error costs far more than the instructions that raise it.
	errorWork      = 1000
	deepestNesting = 190
	longestTrace   = 16
	framesSearched = 200
)

// Call runs fn with at most *work units of work, and takes what it used from *work. It is the only way into Lua.
func (vm *VM) Call(work *int64, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, *fault.Error) {
	if vm.depth == 0 {
		if vm.tracer != nil {
			vm.tracer.cross(Entering)
		}
		vm.open(work)
	}
	vm.depth++
	var results []lua.LValue
	var failure *lua.ApiError
	if vm.depth == 1 {
		results, failure = vm.protect(vm.L, fn, args)
		vm.settle(work)
		if vm.partner != nil {
			clear(vm.partner.queues) // it has not heard what this call added
		}
	} else {
		results, failure = vm.protectAside(vm.L, fn, args)
	}
	vm.depth--
	if failure == nil {
		if vm.depth == 0 && vm.tracer != nil {
			vm.tracer.cross(Left)
		}
		return results, nil
	}
	return nil, failure.Cause.(*fault.Error)
}

func (vm *VM) protect(L *lua.LState, fn lua.LValue, args []lua.LValue) ([]lua.LValue, *lua.ApiError) {
	L.Push(vm.guard)
	L.Push(fn)
	for _, arg := range args {
		L.Push(arg)
	}
	outer := vm.active
	vm.active = threadOf(L)
	if vm.tracer != nil {
		vm.tracer.runs(vm.active, outer)
	}
	err := L.PCall(len(args)+1, lua.MultRet, nil)
	vm.active = outer
	if err != nil {
		failure := err.(*lua.ApiError)
		if failure.Cause == nil {
			failure.Cause = &fault.Error{Message: failure.Object.String()}
		}
		return nil, failure
	}
	if L.GetTop() == 0 {
		return nil, nil
	}
	defer L.SetTop(0)
	return Arguments(L, 1), nil
}

// protectAside runs fn on another thread. An error closes every upvalue of the thread that raised it, and the caller's upvalues must stay open.
func (vm *VM) protectAside(caller *lua.LState, fn lua.LValue, args []lua.LValue) ([]lua.LValue, *lua.ApiError) {
	vm.nest(caller)
	thread := vm.thread()
	vm.callers[thread] = caller
	defer delete(vm.callers, thread)
	results, failure := vm.protect(thread, fn, args)
	vm.nesting--
	vm.retire(thread, failure)
	return results, failure
}

func (vm *VM) nest(L *lua.LState) {
	if vm.nesting >= deepestNesting {
		vm.Exceed(L, "stack overflow: pcall or coroutines are nested too deeply", "call_depth", vm.Limits.CallDepth)
	}
	vm.nesting++
}

func (vm *VM) thread() *lua.LState {
	if n := len(vm.idle) - 1; n >= 0 {
		thread := vm.idle[n]
		vm.idle = vm.idle[:n]
		return thread
	}
	thread, _ := vm.spawner.NewThread()
	return thread
}

// retire keeps a thread for reuse, unless a Go panic left its upvalues open.
func (vm *VM) retire(thread *lua.LState, failure *lua.ApiError) {
	if failure == nil || failure.Type != lua.ApiErrorPanic {
		vm.idle = append(vm.idle, thread)
	}
}

// guarded calls its first argument. It describes any error before the Lua stack is unwound.
func (vm *VM) guarded(L *lua.LState) int {
	defer func() {
		if thrown := recover(); thrown != nil {
			panic(vm.describe(L, thrown))
		}
	}()
	L.Call(L.GetTop()-1, lua.MultRet)
	if vm.broken != nil {
		Raise(L, "%v", vm.broken)
	}
	return L.GetTop()
}

// caught returns the error value for a script to handle. If a limit is broken, it raises the error again.
func (vm *VM) caught(L *lua.LState, failure *lua.ApiError) lua.LValue {
	if vm.broken != nil {
		panic(failure)
	}
	vm.Charge(L, errorWork)
	return failure.Object
}
