package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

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
