package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Frame is one active Lua function.
type Frame struct {
	Function *lua.LFunction
	File     string
	Line     int

	thread *lua.LState
	debug  *lua.Debug
}

// Name returns what the caller calls the function, or "". It is only valid while the function runs.
func (f Frame) Name() string {
	if f.Function == nil {
		return ""
	}
	_, err := f.thread.GetInfo("n", f.debug, lua.LNil)
	if err != nil || strings.HasPrefix(f.debug.Name, "<") { // gopher-lua gives "<file:line>" for no name
		return ""
	}
	return f.debug.Name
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
		return Frame{fn, fn.Proto.SourceName, max(debug.CurrentLine, fn.Proto.LineDefined), L, debug}, true
	}
	return Frame{}, true
}

// Where returns "file:line: " for the nth Lua function on the stack, counted from 1, or "".
func Where(L *lua.LState, n int) string {
	if frames := Stack(L, n); n > 0 && len(frames) == n {
		return frames[n-1].prefix()
	}
	return ""
}

func (f Frame) prefix() string {
	if f.Function == nil {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", f.File, f.Line)
}

// levels returns up to most levels of the stack, as error and getfenv count them. A pcall is a level, with the zero Frame.
// Other Go functions are left out, so that level 2 of a rule or a module is the script that called it.
func (vm *VM) levels(L *lua.LState, most int) []Frame {
	frames := Stack(L, most)
	for len(frames) < most && vm.callers[L] != nil {
		L = vm.callers[L]
		frames = append(frames, Frame{})
		frames = append(frames, Stack(L, most-len(frames))...)
	}
	return frames
}

// Level returns a level of the stack, where 1 is the function that called the running Go function.
func (vm *VM) Level(L *lua.LState, level int) (frame Frame, exists bool) {
	frames := vm.levels(L, min(level, framesSearched))
	vm.Charge(L, 4*len(frames))
	if level < 1 || level > len(frames) {
		return Frame{}, false
	}
	return frames[level-1], true
}

// Trace returns "file:line" for the functions on the stack from a level on. In an xpcall handler, it is the stack of the error.
func (vm *VM) Trace(L *lua.LState, first int) (places []string) {
	if vm.handling != nil {
		places = append(places, vm.handling.Trace...)
	}
	first = max(1, min(first, framesSearched))
	frames := vm.levels(L, first+longestTrace)
	vm.Charge(L, 20*len(frames))
	for i, frame := range frames {
		if i+1 >= first && frame.Function != nil {
			places = append(places, fmt.Sprintf("%s:%d", frame.File, frame.Line))
		}
	}
	return places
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
