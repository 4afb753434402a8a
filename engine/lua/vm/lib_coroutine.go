package vm

import (
	"runtime"

	lua "github.com/yuin/gopher-lua"
)

// mostCoroutines is how many may be suspended at once. Past that, the one that ran longest ago is ended,
// since we cannot tell which ones the script still holds.
const mostCoroutines = 1000

// coroutine runs on a goroutine that takes turns with its resumer. gopher-lua's own lose values and crash on a yield across pcall.
type coroutine struct {
	handle  *lua.LState // what scripts hold; it runs nothing
	yielder *lua.LState // the thread on which it last yielded
	thread  *lua.LState // the one on which its body runs
	body    lua.LValue
	status  string
	stamp   int // the value of lastStamp when it was made or last resumed
	nesting int // pcalls open inside it
	resumed chan []lua.LValue
	paused  chan turn
}

// turn is what a coroutine hands back when it yields or ends.
type turn struct {
	values  []lua.LValue
	failure *lua.ApiError
	done    bool
}

func (vm *VM) coroutineFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"create": func(L *lua.LState) int { return Return(L, vm.newCoroutine(L)) },
		"resume": func(L *lua.LState) int {
			values, thrown := vm.resume(L, checkCoroutine(L), Arguments(L, 2))
			if thrown != nil {
				return Return(L, lua.LFalse, thrown)
			}
			return Return(L, lua.LTrue) + Return(L, values...)
		},
		"running": func(L *lua.LState) int {
			if vm.running == nil {
				return Return(L, lua.LNil)
			}
			return Return(L, vm.running.handle)
		},
		"status": func(L *lua.LState) int { return Return(L, lua.LString(vm.Status(checkCoroutine(L)))) },
		"wrap": func(L *lua.LState) int {
			return Return(L, L.NewClosure(func(L *lua.LState) int {
				values, thrown := vm.resume(L, L.Get(lua.UpvalueIndex(1)).(*lua.LState), Arguments(L, 1))
				if thrown != nil {
					Throw(L, thrown)
				}
				return Return(L, values...)
			}, vm.newCoroutine(L)))
		},
		"yield": vm.yield,
	}
}

func checkCoroutine(L *lua.LState) *lua.LState {
	handle, ok := L.Get(1).(*lua.LState)
	if !ok {
		badArgument(L, 1, "coroutine expected")
	}
	return handle
}

// Status returns what coroutine.status would.
func (vm *VM) Status(handle *lua.LState) string {
	if co := vm.coroutines[handle]; co != nil {
		return co.status
	}
	return "dead"
}

// Turns returns a number that changes each time a coroutine runs.
func (vm *VM) Turns(handle *lua.LState) int {
	if co := vm.coroutines[handle]; co != nil {
		return co.stamp
	}
	return 0
}

func (vm *VM) newCoroutine(L *lua.LState) *lua.LState {
	if L.Get(1).Type() != lua.LTFunction {
		badArgument(L, 1, "Lua function expected")
	}
	vm.Charge(L, errorWork)
	if len(vm.coroutines) >= mostCoroutines {
		var oldest *coroutine
		for _, co := range vm.coroutines {
			if co.status == "suspended" && (oldest == nil || co.stamp < oldest.stamp) {
				oldest = co
			}
		}
		vm.abandon(oldest)
	}
	vm.lastStamp++
	co := &coroutine{handle: &lua.LState{}, body: L.Get(1), status: "suspended", stamp: vm.lastStamp}
	vm.coroutines[co.handle] = co
	return co.handle
}

func (vm *VM) resume(L, handle *lua.LState, args []lua.LValue) (values []lua.LValue, thrown lua.LValue) {
	if status := vm.Status(handle); status != "suspended" {
		return nil, lua.LString("cannot resume " + status + " coroutine")
	}
	vm.Charge(L, 50)
	co := vm.coroutines[handle]
	resumer, outside, active := vm.running, vm.nesting, vm.active
	vm.nest(L)
	if resumer != nil {
		resumer.status = "normal"
	}
	vm.lastStamp++
	vm.running = co
	co.status, co.stamp = "running", vm.lastStamp
	vm.nesting += co.nesting
	if co.resumed == nil {
		co.resumed, co.paused = make(chan []lua.LValue), make(chan turn)
		co.thread = vm.thread()
		go vm.run(co, co.thread)
	} else if vm.tracer != nil {
		vm.tracer.runs(threadOf(co.thread), active)
	}
	co.resumed <- args
	result := <-co.paused
	co.status, co.nesting = "suspended", vm.nesting-outside-1
	vm.running, vm.nesting, vm.active = resumer, outside, active
	if resumer != nil {
		resumer.status = "running"
	}
	if result.done {
		delete(vm.coroutines, handle)
	}
	if result.failure != nil {
		return nil, vm.caught(L, result.failure)
	}
	return result.values, nil
}

func (vm *VM) run(co *coroutine, thread *lua.LState) {
	last := turn{done: true}
	defer func() { co.paused <- last }()
	last.values, last.failure = vm.protect(thread, co.body, <-co.resumed)
	vm.retire(thread, last.failure)
}

func (vm *VM) yield(L *lua.LState) int {
	co := vm.running
	if co == nil {
		Raise(L, "attempt to yield from outside a coroutine")
	}
	co.yielder = L
	active := vm.active
	co.paused <- turn{values: Arguments(L, 1)}
	values, resumed := <-co.resumed
	if !resumed {
		runtime.Goexit()
	}
	vm.active = active
	return Return(L, values...)
}

func (vm *VM) abandon(co *coroutine) {
	delete(vm.coroutines, co.handle)
	if co.resumed != nil {
		close(co.resumed)
		<-co.paused
	}
}
