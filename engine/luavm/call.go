package luavm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/fault"
)

const (
	// A caught error costs far more than the instructions that raise it.
	errorWork      = 1000
	deepestNesting = 190
	longestTrace   = 16
	framesSearched = 200
)

// Call runs fn with at most *work instructions, and takes what it used from *work. It is the only way into Lua.
func (vm *VM) Call(work *int64, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, *fault.Error) {
	if vm.depth == 0 {
		vm.open(work)
	}
	vm.depth++
	var results []lua.LValue
	var failure *lua.ApiError
	if vm.depth == 1 {
		results, failure = vm.protect(vm.L, fn, args)
		vm.settle(work)
	} else {
		results, failure = vm.protectAside(vm.L, fn, args)
	}
	vm.depth--
	if failure == nil {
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
	if err := L.PCall(len(args)+1, lua.MultRet, nil); err != nil {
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

// protectAside runs fn on another thread. An error closes every upvalue of its thread, and the caller's must stay open.
func (vm *VM) protectAside(caller *lua.LState, fn lua.LValue, args []lua.LValue) ([]lua.LValue, *lua.ApiError) {
	vm.nest(caller)
	thread := vm.thread()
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
	thread.SetContext(&vm.budget)
	return thread
}

// retire keeps a thread for reuse, unless a Go panic left its upvalues open.
func (vm *VM) retire(thread *lua.LState, failure *lua.ApiError) {
	if failure == nil || failure.Type != lua.ApiErrorPanic {
		vm.idle = append(vm.idle, thread)
	}
}

// guarded calls its first argument, and describes any error while the stack that raised it still stands.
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

var (
	placePrefix = regexp.MustCompile(`(?s)^([^\n]+?\.\w+|console):(\d+):(?:(\d+):)? (.*)$`)
	// gopher-lua's wording, and what a Lua programmer would recognise.
	rewordings = []struct {
		stock  *regexp.Regexp
		better string
	}{
		{regexp.MustCompile(`attempt to index a non-table object\((\w+)\) with key '(.*)'$`), "attempt to index a $1 value (with key '$2')"},
		{regexp.MustCompile(`cannot perform \w+ operation between (?:number and (\w+)|(\w+) and \w+)$`), "attempt to perform arithmetic on a $1$2 value"},
		{regexp.MustCompile(`attempt to call a non-function object$`), "attempt to call a value that is not a function"},
		{regexp.MustCompile(`__unm undefined$`), "attempt to negate a value that is not a number"},
		{regexp.MustCompile(`__len undefined$`), "attempt to get the length of a value that is neither a table nor a string"},
	}
)

func (vm *VM) describe(L *lua.LState, thrown any) *lua.ApiError {
	failure, fromLua := thrown.(*lua.ApiError)
	if !fromLua {
		failure = &lua.ApiError{Type: lua.ApiErrorPanic, Object: lua.LString(fmt.Sprintf("%sinternal error: %v", Where(L, 1), thrown))}
	}
	// Any text here stops gopher-lua from building a traceback, which takes seconds after many tail calls.
	failure.StackTrace = "-"
	f, described := failure.Cause.(*fault.Error)
	if !described {
		f = vm.newFault(failure)
		failure.Cause = f
	}
	var globals []*lua.LTable
	for _, frame := range Stack(L, framesSearched) {
		globals = append(globals, frame.Function.Env)
		if f.File == "" {
			f.File, f.Line = frame.File, frame.Line
		}
		if len(f.Trace) < longestTrace {
			f.Trace = append(f.Trace, fmt.Sprintf("%s:%d", frame.File, frame.Line))
		}
	}
	if f.Limit && f.Owner == "" && vm.Culprit != nil {
		f.Owner = vm.Culprit(globals)
	}
	return failure
}

func (vm *VM) newFault(failure *lua.ApiError) *fault.Error {
	message := "error with a " + failure.Object.Type().String() + " value"
	if text, ok := ToText(failure.Object); ok {
		message = fault.Shorten(text, 2000)
	}
	if failure.Type == lua.ApiErrorRun {
		for _, r := range rewordings {
			if r.stock.MatchString(message) {
				message = r.stock.ReplaceAllString(message, r.better)
				failure.Object = lua.LString(message)
			}
		}
	}
	f := &fault.Error{Message: strings.TrimSpace(message)}
	if parts := placePrefix.FindStringSubmatch(message); parts != nil {
		f.File, f.Message = parts[1], parts[4]
		f.Line, _ = strconv.Atoi(parts[2])
		f.Column, _ = strconv.Atoi(parts[3])
	}
	if vm.broken == nil && failure.Type != lua.ApiErrorError && (f.Message == "stack overflow" || strings.HasSuffix(f.Message, "registry overflow")) {
		vm.trip("stack overflow; is there an endless recursion?", "call_depth", vm.Limits.CallDepth)
	}
	if vm.broken != nil {
		f.Message, f.Limit = vm.broken.Error(), true
	}
	return f
}

// caught lets a script handle a failure, unless a limit is broken.
func (vm *VM) caught(L *lua.LState, failure *lua.ApiError) lua.LValue {
	if vm.broken != nil {
		panic(failure)
	}
	vm.Charge(L, errorWork)
	return failure.Object
}

// Frame is one active Lua function.
type Frame struct {
	Function *lua.LFunction
	File     string
	Line     int
}

// Stack returns the Lua functions active on a thread, innermost first.
func Stack(L *lua.LState, most int) (frames []Frame) {
	for level := 0; level < framesSearched && len(frames) < most; level++ {
		frame, exists := frameAt(L, level)
		if !exists {
			break
		}
		if frame.Function != nil {
			frames = append(frames, frame)
		}
	}
	return frames
}

// frameAt returns the zero Frame for a Go function, and for a call lost to a tail call.
func frameAt(L *lua.LState, level int) (frame Frame, exists bool) {
	debug, exists := L.GetStack(level)
	if !exists {
		return Frame{}, false
	}
	info, _ := L.GetInfo("fl", debug, lua.LNil)
	if fn := info.(*lua.LFunction); !fn.IsG {
		return Frame{fn, fn.Proto.SourceName, max(debug.CurrentLine, fn.Proto.LineDefined)}, true
	}
	return Frame{}, true
}

// Where returns "file:line: " for the nth Lua function on the stack, counted from 1, or "".
func Where(L *lua.LState, n int) string {
	if frames := Stack(L, n); n > 0 && len(frames) == n {
		return fmt.Sprintf("%s:%d: ", frames[n-1].File, frames[n-1].Line)
	}
	return ""
}

// Raise throws a Lua error at the line of the calling script.
func Raise(L *lua.LState, format string, args ...any) {
	Throw(L, lua.LString(Where(L, 1)+fmt.Sprintf(format, args...)))
}

// Throw raises a value as it is.
func Throw(L *lua.LState, thrown lua.LValue) {
	usual := L.Panic
	defer func() { L.Panic = usual }()
	L.Panic = func(*lua.LState) { panic(&lua.ApiError{Type: lua.ApiErrorError, Object: thrown}) }
	L.Error(thrown, 0) // closes the thread's upvalues, then panics
}
