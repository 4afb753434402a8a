package vm

import (
	"errors"
	"sort"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

// EventKind says what a traced state is doing.
type EventKind int

const (
	AtLine         EventKind = iota // it is about to run a line
	WithinLine                      // it is about to run a further statement of that line
	AfterStatement                  // it has run an assignment or a call
	Failing                         // it has raised an error, and its stack is not yet unwound
	Entering                        // the engine is about to call Lua
	Left                            // that call has returned
)

// Event is one thing that a traced state does. Chunk and Line are set for the kinds before Failing.
type Event struct {
	Kind  EventKind
	Chunk *Chunk
	Line  int
	Fault *fault.Error
}

// tracer is what the state tells a Trace. It is an interface so that a program with no debugger leaves the code out.
type tracer interface {
	adapt(own, shared *lua.FunctionProto)
	reach(frame *frameFields)
	cross(kind EventKind)
	fail(L *lua.LState, f *fault.Error)
	runs(thread, caller *threadFields)
}

// Trace follows a state from statement to statement.
type Trace struct {
	// Hear, when set, is given each event. What it does costs the script no work and no time, and is not traced.
	Hear func(Event)

	vm      *VM
	callers map[*threadFields]*threadFields
	hearing bool
	halted  bool
}

// NewTrace must be called before any code is loaded. It is no method, since the linker keeps all of those in a web export.
func NewTrace(vm *VM) *Trace {
	t := &Trace{vm: vm, callers: map[*threadFields]*threadFields{}}
	vm.tracer = t
	return t
}

// pointList takes the place of a traced function's second constant, whose value does not matter.
type pointList struct {
	chunk     *Chunk
	points    []*point
	isWaiting bool
}

func (l *pointList) String() string       { return "points" }
func (l *pointList) Type() lua.LValueType { return lua.LTUserData }

// pointOf returns the last point that a call has passed, or nil.
func pointOf(frame *frameFields) (*pointList, *point) {
	list, isTraced := frame.function.Proto.Constants[1].(*pointList)
	if !isTraced {
		return nil, nil
	}
	next := sort.Search(len(list.points), func(i int) bool { return list.points[i].pc > frame.pc })
	if next == 0 {
		return list, nil
	}
	return list, list.points[next-1]
}

func (t *Trace) adapt(own, shared *lua.FunctionProto) {
	f := FunctionOf(&lua.LFunction{Proto: shared})
	if !f.Chunk.IsFile {
		return
	}
	defer t.vm.skipTime()
	if traced, points := f.tracedForm(shared); traced != nil {
		own.Code, own.NumUsedRegisters = traced.Code, traced.NumUsedRegisters
		own.DbgSourcePositions, own.DbgCalls, own.DbgLocals = traced.DbgSourcePositions, traced.DbgCalls, traced.DbgLocals
		own.Constants[1] = &pointList{f.Chunk, points, shared != f.Proto}
	}
}

func (t *Trace) runs(thread, caller *threadFields) { t.callers[thread] = caller }

func (t *Trace) listening() bool { return t.Hear != nil && !t.hearing && !t.halted }

// Aside runs fn as Hear is run.
func (t *Trace) Aside(fn func()) {
	saved, was := t.vm.budget, t.hearing
	t.hearing = true
	defer func() {
		t.vm.budget, t.hearing = saved, was
		t.vm.skipTime()
		if t.halted {
			t.vm.broken, t.vm.left = errHalted, -1
		}
	}()
	fn()
	if t.halted && t.vm.depth == 0 && !was {
		panic(errHalted) // no Lua is running that could raise an error
	}
}

func (t *Trace) reach(frame *frameFields) {
	if !t.listening() {
		return
	}
	L := (*lua.LState)(unsafe.Pointer(t.vm.active))
	t.vm.Charge(L, 0) // counts the time so far
	list, p := pointOf(frame)
	t.Aside(func() { t.Hear(Event{Kind: p.kind, Chunk: list.chunk, Line: p.line}) })
	if t.halted {
		Raise(L, "%v", errHalted)
	}
}

func (t *Trace) cross(kind EventKind) {
	if t.listening() {
		t.Aside(func() { t.Hear(Event{Kind: kind}) })
	}
}

func (t *Trace) fail(L *lua.LState, f *fault.Error) {
	if t.listening() {
		t.vm.active = threadOf(L)
		t.Aside(func() { t.Hear(Event{Kind: Failing, Fault: f}) })
	}
}

var errHalted = errors.New("halted by the debugger")

// Halt, called from Hear or Aside, ends the script at once with an error or a panic. The state can then only be read.
func (t *Trace) Halt() { t.halted = true }

// Listening reports whether events are being heard.
func (t *Trace) Listening() bool { return t.listening() }

// Call is VM.Call for use in Hear. It has a budget of its own.
func (t *Trace) Call(fn lua.LValue, args ...lua.LValue) (results []lua.LValue, f *fault.Error) {
	vm := t.vm
	work := vm.Limits.Work
	vm.left, vm.broken, vm.timeUsed, vm.outOfMemory = work, nil, 0, false
	vm.planCheck()
	vm.WithoutYield(func() { results, f = vm.Call(&work, fn, args...) })
	return results, f
}
