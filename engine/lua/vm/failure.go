package vm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

var placePrefix = regexp.MustCompile(`(?s)^(\[string "[^\n]*?"\]|[^\n]+?\.\w+|console):(\d+):(?:(\d+):)? (.*)$`)

// splitPlace is placePrefix.FindStringSubmatch, and also knows the running chunk, which a script may have given any name.
func splitPlace(L *lua.LState, message string) []string {
	for _, frame := range Stack(L, 1) {
		if rest, found := strings.CutPrefix(message, frame.File+":"); found {
			if parts := placePrefix.FindStringSubmatch("console:" + rest); parts != nil {
				parts[1] = frame.File
				return parts
			}
		}
	}
	return placePrefix.FindStringSubmatch(message)
}

// chunkNamed returns the running chunk if it has that name, or else the file of that name, or nil.
func (vm *VM) chunkNamed(L *lua.LState, name string) *Chunk {
	if frames := Stack(L, 1); len(frames) > 0 && frames[0].File == name {
		return ChunkOf(frames[0].Function)
	}
	return vm.chunks[name]
}

// describe adds the place, the trace and the owner to whatever was thrown.
func (vm *VM) describe(L *lua.LState, thrown any) *lua.ApiError {
	failure, fromLua := thrown.(*lua.ApiError)
	if !fromLua {
		failure = &lua.ApiError{Type: lua.ApiErrorPanic, Object: lua.LString(fmt.Sprintf("%sinternal error: %v", Where(L, 1), thrown))}
	}
	// Any text here stops gopher-lua from building a traceback, which takes seconds after many tail calls.
	failure.StackTrace = "-"
	f, described := failure.Cause.(*fault.Error)
	if !described {
		f = vm.newFault(L, failure)
		failure.Cause = f
	}
	if vm.outOfMemory && !described {
		vm.failedStack = vm.stackValues(L)
	}
	var globals []*lua.LTable
	for _, frame := range Stack(L, framesSearched) {
		globals = append(globals, vm.Home(frame.Function))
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
	if vm.tracer != nil && !described {
		vm.tracer.fail(L, f)
	}
	return failure
}

func (vm *VM) newFault(L *lua.LState, failure *lua.ApiError) *fault.Error {
	message := "error with a " + failure.Object.Type().String() + " value"
	if text, ok := ToText(failure.Object); ok {
		message = fault.Shorten(text, 2000)
	}
	f := &fault.Error{Message: strings.TrimSpace(message)}
	if parts := splitPlace(L, message); parts != nil {
		f.File, f.Message = parts[1], parts[4]
		f.Line, _ = strconv.Atoi(parts[2])
		f.Column, _ = strconv.Atoi(parts[3])
		better, suspects := reword(f.Message, vm.chunkNamed(L, f.File), f.Line)
		if failure.Type == lua.ApiErrorRun && better != f.Message {
			place := strings.TrimSuffix(message, f.Message)
			failure.Object = lua.LString(place + better)
			f.Message = better + suspects
		} else if better == f.Message {
			f.Message += suspects
		}
	}
	overflowed := f.Message == "stack overflow" || strings.HasSuffix(f.Message, "registry overflow")
	if overflowed && vm.broken == nil && failure.Type != lua.ApiErrorError {
		vm.trip("stack overflow; is there an endless recursion?", "call_depth", vm.Limits.CallDepth)
	}
	if vm.broken != nil {
		f.Message, f.Limit = vm.broken.Error(), true
	}
	return f
}
