package adapter

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/go-dap"

	"perigee/engine/lua/script"
)

// A frame's id is its place in the stack, counted from 1. The last frame is the engine's.
func (a *Adapter) stackTrace(arguments dap.StackTraceArguments) (any, error) {
	stop := a.Debugger.Stop
	var frames []dap.StackFrame
	for _, f := range stop.Stack {
		frames = append(frames, dap.StackFrame{
			Id: len(frames) + 1, Name: fmt.Sprintf("%s [%s]", f.Name, f.Owner), Source: a.describeSource(f.Chunk.Name, f.Chunk.Source),
			Line: a.clientLine(f.Line), Column: a.firstColumn,
		})
	}
	frames = append(frames, dap.StackFrame{Id: len(frames) + 1, Name: fmt.Sprintf("tick %d, %s [engine]", stop.Tick, stop.Phase), PresentationHint: "subtle"})
	return dap.StackTraceResponseBody{StackFrames: page(frames, arguments.StartFrame, arguments.Levels), TotalFrames: len(frames)}, nil
}

// page returns some items from a first one on. A count of 0 is all.
func page[T any](items []T, first, count int) []T {
	items = items[max(0, min(first, len(items))):]
	if count > 0 {
		items = items[:min(count, len(items))]
	}
	return append([]T{}, items...) // never null in JSON
}

// frame turns an id into a place in the stack. No id means the innermost frame.
func (a *Adapter) frame(id int) (int, error) {
	stop := a.Debugger.Stop
	if stop != nil && (id < 0 || id > len(stop.Stack)+1) {
		return 0, fmt.Errorf("there is no frame %d", id)
	}
	return max(0, id-1), nil
}

// handle is something that unfolds. It is found again each time, since a change makes a new stop at the same place.
type handle struct {
	frame int
	find  func() script.Variable
}

func (a *Adapter) forgetHandles() { a.firstHandle, a.handles = a.firstHandle+len(a.handles), nil }

func (a *Adapter) newHandle(v script.Variable, frame int, find func() script.Variable) int {
	if !v.Unfolds {
		return 0
	}
	stop := a.Debugger.Stop
	a.handles = append(a.handles, handle{frame, func() script.Variable {
		if stop != a.Debugger.Stop {
			stop, v = a.Debugger.Stop, find()
		}
		return v
	}})
	return a.firstHandle + len(a.handles) - 1
}

func (a *Adapter) handle(reference int) (handle, error) {
	if reference < a.firstHandle || reference-a.firstHandle >= len(a.handles) {
		return handle{}, fmt.Errorf("the variables reference %d is not one of this stop", reference)
	}
	return a.handles[reference-a.firstHandle], nil
}

func named(variables []script.Variable, name string) (v script.Variable) {
	if at := slices.IndexFunc(variables, func(v script.Variable) bool { return v.Name == name }); at >= 0 {
		v = variables[at]
	}
	return v
}

func (a *Adapter) childHandle(parent handle, v script.Variable) int {
	return a.newHandle(v, parent.frame, func() script.Variable { return named(parent.find().Children(), v.Name) })
}

func (a *Adapter) scopes(arguments dap.ScopesArguments) (any, error) {
	frame, err := a.frame(arguments.FrameId)
	if err != nil {
		return nil, err
	}
	body := dap.ScopesResponseBody{Scopes: []dap.Scope{}}
	for _, v := range a.Debugger.Stop.Scopes(frame) {
		reference := a.newHandle(v, frame, func() script.Variable { return named(a.Debugger.Stop.Scopes(frame), v.Name) })
		scope := dap.Scope{Name: v.Name, VariablesReference: reference}
		if v.Name == "Locals" {
			scope.PresentationHint = "locals"
		}
		body.Scopes = append(body.Scopes, scope)
	}
	return body, nil
}

func (a *Adapter) variables(arguments dap.VariablesArguments) (any, error) {
	parent, err := a.handle(arguments.VariablesReference)
	if err != nil {
		return nil, err
	}
	body := dap.VariablesResponseBody{Variables: []dap.Variable{}}
	for _, v := range page(parent.find().Children(), arguments.Start, arguments.Count) {
		shown := dap.Variable{Name: v.Name, Value: v.Shown, Type: v.Type, EvaluateName: v.Lua, VariablesReference: a.childHandle(parent, v)}
		if v.Lua == "" || v.ReadOnly {
			shown.PresentationHint = &dap.VariablePresentationHint{Attributes: []string{"readOnly"}}
		}
		body.Variables = append(body.Variables, shown)
	}
	return body, nil
}

func (a *Adapter) setVariable(arguments dap.SetVariableArguments) (any, error) {
	parent, err := a.handle(arguments.VariablesReference)
	if err != nil {
		return nil, err
	}
	v := named(parent.find().Children(), arguments.Name)
	if v.Lua == "" || v.ReadOnly {
		return nil, fmt.Errorf("%q cannot be set", arguments.Name)
	}
	return a.assign(parent.frame, v.Lua, arguments.Value)
}

func (a *Adapter) setExpression(arguments dap.SetExpressionArguments) (any, error) {
	frame, err := a.frame(arguments.FrameId)
	if err != nil {
		return nil, err
	}
	return a.assign(frame, arguments.Expression, arguments.Value)
}

func (a *Adapter) assign(frame int, target, value string) (any, error) {
	if _, err := a.Debugger.Execute(frame, target+" = "+value); err != nil {
		return nil, err
	}
	result, err := a.Debugger.Evaluate(frame, target)
	return dap.SetVariableResponseBody{Value: result.Shown, Type: result.Type, VariablesReference: a.resultHandle(result.Variable, frame)}, err
}

func (a *Adapter) resultHandle(v script.Variable, frame int) int {
	// Each result keeps a whole fork in memory, and nothing frees them while the game runs.
	if a.Debugger.Stop == nil {
		a.forgetHandles()
	}
	return a.newHandle(v, frame, func() script.Variable {
		again, _ := a.Debugger.Evaluate(frame, v.Name) // one that fails now has no children
		return again.Variable
	})
}

func (a *Adapter) evaluate(arguments dap.EvaluateArguments) (any, error) {
	frame, err := a.frame(arguments.FrameId)
	if err != nil {
		return nil, err
	}
	if arguments.Expression == "" {
		return nil, errors.New("there is no expression")
	}
	run := a.Debugger.Evaluate
	if arguments.Context == "repl" {
		run = a.Debugger.Execute
	}
	result, err := run(frame, arguments.Expression)
	return dap.EvaluateResponseBody{Result: result.Shown, Type: result.Type, VariablesReference: a.resultHandle(result.Variable, frame)}, err
}
