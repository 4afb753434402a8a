package vm

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/fault"
	"perigee/engine/content/config"
)

// gopher-lua's stacks cannot be saved, so a task is not a coroutine. A function that waits is compiled a second time,
// to a form that returns at each wait and can be entered again there. In that form its locals are upvalues.

const taskModule = "task"

var waitKinds = []string{"task.wait", "task.wait_for", "task.wait_until", "task.call"}

// waitKind returns the function that a call names, if that is one of the waits, or else "".
func waitKind(e *ast.FuncCallExpr) string {
	if kind := spell(e.Func); slices.Contains(waitKinds, kind) {
		return kind
	}
	return ""
}

// waitingCode is the second form of a function. It is compiled when it is first run as a task.
type waitingCode struct {
	source     *ast.FunctionExpr
	parameters []string
	functions  map[*ast.FunctionExpr]*Function // those in source
	limits     config.Limits
	marker     marker

	once      sync.Once
	err       *fault.Error
	proto     *lua.FunctionProto
	upvalueAt map[string]int
	arguments []string // the upvalues that hold the parameters
	varargs   string   // the one that holds `...`, if there is one
	waits     []waitPoint
}

// waitPoint is one wait in a function.
type waitPoint struct {
	kind   string
	line   int
	mark   Mark
	step   int // of the rewriting, to tell which variables are used after it
	locals []*movedLocal
}

// Waits reports whether a function must run in a Call of its own.
func Waits(fn *lua.LFunction) bool {
	f := FunctionOf(fn)
	return f != nil && f.waiting != nil && f.waiting.source != nil
}

// WaitingCall is a call of a function that waits. Between ticks it is always at a wait.
type WaitingCall struct {
	Function *lua.LFunction

	code *waitingCode
	body *lua.LFunction
	at   int // the wait, counted from 1; 0 before the start
}

func (vm *VM) newWaitingCall(fn *lua.LFunction) (*WaitingCall, *fault.Error) {
	f := FunctionOf(fn)
	code := f.waiting
	vm.WithoutTimeLimit(func() { code.once.Do(func() { code.err = code.compile(f) }) })
	if code.err != nil {
		return nil, code.err
	}
	body := vm.L.NewFunctionFromProto(vm.bind(f.Chunk, code.proto))
	body.Env = fn.Env
	for i, name := range code.proto.DbgUpvalues {
		body.Upvalues[i] = UpvalueNamed(fn, name)
		if body.Upvalues[i] == nil {
			body.Upvalues[i] = NewUpvalue(lua.LNil)
		}
	}
	return &WaitingCall{Function: fn, code: code, body: body}, nil
}

// BeginCall prepares a call of a function for which Waits is true. Resume starts it.
func (vm *VM) BeginCall(L *lua.LState, fn *lua.LFunction, args []lua.LValue) *WaitingCall {
	c, err := vm.newWaitingCall(fn)
	if err != nil {
		Throw(L, lua.LString(err.Error()))
	}
	vm.Charge(L, 4*len(c.body.Upvalues))
	named := min(len(args), len(c.code.arguments))
	for i, v := range args[:named] {
		c.setLocal(c.code.arguments[i], NewUpvalue(v))
	}
	if c.code.varargs != "" {
		c.setLocal(c.code.varargs, NewUpvalue(packValues(L, args[named:])))
	}
	return c
}

func (c *WaitingCall) setLocal(name string, variable *lua.Upvalue) {
	c.body.Upvalues[c.code.upvalueAt[name]] = variable
}

// Resume runs a call on to its next wait. The wait that it was at returns the given values.
// If the function returns, so does Resume, with its results and true.
func (vm *VM) Resume(L *lua.LState, c *WaitingCall, values []lua.LValue) (results []lua.LValue, returned bool) {
	// Each run of a `local` statement makes a new variable, since closures may hold the one before.
	declare := L.NewFunction(func(L *lua.LState) int {
		for i := 1; i <= L.GetTop(); i++ {
			c.setLocal(L.ToString(i), NewUpvalue(lua.LNil))
		}
		return 0
	})
	waitResults := L.NewFunction(func(L *lua.LState) int { return Return(L, values...) })
	base := L.GetTop()
	L.Push(c.body)
	L.Call(Return(L, lua.LNumber(c.at), waitResults, declare, L.NewFunction(vm.pause), L.NewFunction(unpackValues)), lua.MultRet)
	c.at = L.ToInt(base + 1)
	results = Arguments(L, base+2)
	L.SetTop(base)
	return results, c.at == 0
}

// pause calls one of the waits on behalf of a WaitingCall, which returns straight afterwards.
func (vm *VM) pause(L *lua.LState) int {
	vm.pausing = true
	defer func() { vm.pausing = false }()
	L.Call(L.GetTop()-1, 0)
	return 0
}

// TakePause reports whether the Go function that is running was called at a place where a task can wait.
func (vm *VM) TakePause() bool {
	pausing := vm.pausing
	vm.pausing = false
	return pausing
}

func packValues(L *lua.LState, values []lua.LValue) *lua.LTable {
	t := L.CreateTable(len(values), 1)
	for i, v := range values {
		t.RawSetInt(i+1, v)
	}
	t.RawSetString("n", lua.LNumber(len(values)))
	return t
}

func unpackValues(L *lua.LState) int {
	t := checkTable(L, 1)
	count, _ := ToNumber(t.RawGetString("n"))
	for i := 1; float64(i) <= min(count, mostResults); i++ {
		L.Push(t.RawGetInt(i))
	}
	return L.GetTop() - 1
}

func (c *WaitingCall) wait() *waitPoint { return &c.code.waits[c.at-1] }

// Body returns a function whose upvalues are all of the call's variables. It is for measuring them, and must not be called.
func (c *WaitingCall) Body() *lua.LFunction { return c.body }

// Where returns the line of the wait that the call is at.
func (c *WaitingCall) Where() (file string, line int) {
	if c.at == 0 {
		return c.Function.Proto.SourceName, c.Function.Proto.LineDefined
	}
	return c.Function.Proto.SourceName, c.wait().line
}

// Locals returns the variables that are in scope at the wait, by names that RestoreCall takes.
func (c *WaitingCall) Locals() iter.Seq2[string, *lua.Upvalue] {
	return func(yield func(string, *lua.Upvalue) bool) {
		for _, v := range c.wait().locals {
			if !yield(v.upvalue, c.body.Upvalues[c.code.upvalueAt[v.upvalue]]) {
				return
			}
		}
	}
}

// SourceName returns the name in the source of one of a call's Locals, or "" for one that only the engine uses.
func SourceName(local string) string {
	if words := strings.Fields(local); len(words) > 1 && words[0] == userLocal {
		return words[1]
	}
	return ""
}

func (code *waitingCode) waitsOfKind(kind string) (numbers []int, marks []Mark) {
	for i, w := range code.waits {
		if w.kind == kind {
			numbers, marks = append(numbers, i+1), append(marks, w.mark)
		}
	}
	return numbers, marks
}

// Wait says which wait the call is at.
func (c *WaitingCall) Wait() Identity {
	numbers, marks := c.code.waitsOfKind(c.wait().kind)
	return Identity{Name: c.wait().kind, Index: slices.Index(numbers, c.at), Marks: marks}
}

// RestoreCall puts a call back at a wait, in what may be an edited function. The error says why that cannot be done.
func (vm *VM) RestoreCall(fn *lua.LFunction, wait Identity, locals map[string]*lua.Upvalue) (*WaitingCall, error) {
	if !Waits(fn) {
		return nil, fmt.Errorf("no longer has the %s at which it stopped", wait.Name)
	}
	c, f := vm.newWaitingCall(fn)
	if f != nil {
		return nil, fmt.Errorf("cannot run as a task: %s", f.Message)
	}
	numbers, marks := c.code.waitsOfKind(wait.Name)
	index := wait.match(marks)
	if index == unmatched {
		return nil, fmt.Errorf("no longer has the %s at which it stopped, or has others that look the same", wait.Name)
	}
	c.at = numbers[index]
	for _, v := range c.wait().locals {
		if saved := locals[v.upvalue]; saved != nil {
			c.setLocal(v.upvalue, saved)
		} else if v.lastUse > c.wait().step {
			return nil, fmt.Errorf("now needs %s after line %d, and had no value for that", v.description(), c.wait().line)
		}
	}
	return c, nil
}
