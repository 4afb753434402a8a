package vm

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

// Variable is a local or an upvalue by its name in the source, with the value that it had when it was listed.
type Variable struct {
	Name  string
	Value lua.LValue

	cell     *lua.Upvalue
	register int // if there is no cell
}

// TracedFrame is an active call of a Lua function.
type TracedFrame struct {
	Function         *lua.LFunction
	Line             int
	Locals, Upvalues []Variable

	thread *threadFields
}

// Name says where the function is written, such as `on("start") > after()`.
func (f *TracedFrame) Name() string { return cmp.Or(FunctionOf(f.Function).name, "top level") }

// calls visits every active call, innermost first, through pcalls and coroutines.
func (t *Trace) calls() iter.Seq2[*threadFields, *frameFields] {
	return func(yield func(*threadFields, *frameFields) bool) {
		main := threadOf(t.vm.L)
		for thread := t.vm.active; thread != nil; thread = t.callers[thread] {
			for frame := thread.frame; frame != nil; frame = frame.caller {
				if !yield(thread, frame) {
					return
				}
			}
			if thread == main {
				return
			}
		}
	}
}

// Depth counts the active calls of Lua functions, with those that tail calls have replaced.
func (t *Trace) Depth() (depth int) {
	for _, frame := range t.calls() {
		if !frame.function.IsG {
			depth += 1 + frame.tailCalls
		}
	}
	return depth
}

// InWaitingCall reports whether the innermost call is of a function's second form.
func (t *Trace) InWaitingCall() bool {
	if !t.vm.active.runsLua() {
		return false
	}
	list, _ := pointOf(t.vm.active.frame)
	return list != nil && list.isWaiting
}

// Frames returns the innermost calls of Lua functions. It is for use in Hear.
func (t *Trace) Frames(most int) (frames []*TracedFrame) {
	for thread, frame := range t.calls() {
		if len(frames) == most {
			break
		}
		if !frame.function.IsG {
			frames = append(frames, newTracedFrame(thread, frame))
		}
	}
	return frames
}

func newTracedFrame(thread *threadFields, frame *frameFields) *TracedFrame {
	fn := frame.function
	f := &TracedFrame{Function: fn, Line: max(fn.Proto.DbgSourcePositions[max(0, frame.pc-1)], fn.Proto.LineDefined, 1), thread: thread}
	declare := func(v Variable) {
		f.Locals = slices.DeleteFunc(f.Locals, func(hidden Variable) bool { return hidden.Name == v.Name })
		f.Locals = append(f.Locals, v)
	}
	if _, p := pointOf(frame); p != nil {
		for i, name := range p.registers {
			if at := frame.base + i; isSourceName(name) && at < len(thread.registers.values) {
				declare(Variable{Name: name, Value: cmp.Or(thread.registers.values[at], lua.LNil), register: at})
			}
		}
		for _, upvalue := range p.moved {
			if name := SourceName(upvalue); name != "" {
				cell := UpvalueNamed(fn, upvalue)
				declare(Variable{Name: name, Value: cell.Value(), cell: cell})
			}
		}
	}
	for i, name := range fn.Proto.DbgUpvalues {
		isHidden := slices.ContainsFunc(f.Locals, func(v Variable) bool { return v.Name == name })
		if cell := fn.Upvalues[i]; isSourceName(name) && !isHidden && cell != nil {
			f.Upvalues = append(f.Upvalues, Variable{Name: name, Value: cmp.Or(cell.Value(), lua.LNil), cell: cell})
		}
	}
	return f
}

// isSourceName is false for the names that the rewriting makes up.
func isSourceName(name string) bool { return !strings.ContainsAny(name, "( ") }

// EvaluatedName stands for the file in errors from Evaluate.
const EvaluatedName = "console"

// Evaluator runs lines of Lua inside frames, and keeps what it has compiled. Its zero value is ready.
type Evaluator struct{ compiled map[string]*Function }

// IsExpression reports whether a line of Lua gives values, and so is no statement such as an assignment.
func IsExpression(line string) bool {
	_, err := parseSource(EvaluatedName, "return "+line)
	return err == nil
}

func (e *Evaluator) compile(vm *VM, names []string, line string) (*Function, *fault.Error) {
	head := "return function() "
	if len(names) > 0 {
		head = "local " + strings.Join(names, ", ") + "; " + head
	}
	if f := e.compiled[head+line]; f != nil {
		return f, nil
	}
	body := line
	if IsExpression(line) {
		body = "return " + line
	} else if _, err := parseSource(EvaluatedName, line); err != nil {
		return nil, fault.From(err, EvaluatedName)
	}
	chunk, err := Compile(EvaluatedName, head+body+"\nend", vm.Limits)
	if err != nil {
		return nil, fault.From(err, EvaluatedName)
	}
	if e.compiled == nil {
		e.compiled = map[string]*Function{}
	}
	f := chunk.numbered[len(chunk.numbered)-1]
	e.compiled[head+line] = f
	return f, nil
}

// Evaluate runs a line that can read and set a frame's variables. With no frame it has only the globals. It is for use in Hear.
func (e *Evaluator) Evaluate(t *Trace, frame *TracedFrame, globals *lua.LTable, line string) ([]lua.LValue, *fault.Error) {
	var names []string
	variables := map[string]Variable{}
	if frame != nil {
		globals = frame.Function.Env
		for _, v := range slices.Concat(frame.Upvalues, frame.Locals) {
			if strings.Contains(line, v.Name) {
				names, variables[v.Name] = append(names, v.Name), v
			}
		}
	}
	code, f := e.compile(t.vm, names, line)
	if f != nil {
		return nil, f
	}
	fn := t.vm.NewClosure(code, globals)
	for i, name := range fn.Proto.DbgUpvalues {
		fn.Upvalues[i] = cmp.Or(variables[name].cell, NewUpvalue(variables[name].Value))
	}
	results, f := t.Call(fn)
	for i, name := range fn.Proto.DbgUpvalues {
		if v, now := variables[name], fn.Upvalues[i].Value(); v.cell == nil && now != v.Value {
			frame.thread.registers.values[v.register] = now
		}
	}
	return results, f
}
