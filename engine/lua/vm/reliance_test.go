package vm_test

// These tests state what this package assumes about gopher-lua beyond its documented API.
// Most run plain gopher-lua. If one fails after an upgrade, its name and comment say which of our code to check.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"perigee/engine/lua/vm"
)

func stockState(t *testing.T) *lua.LState {
	L := lua.NewState()
	t.Cleanup(L.Close)
	return L
}

func stockFunction(t *testing.T, L *lua.LState, source string) *lua.LFunction {
	fn, err := L.Load(strings.NewReader(source), "case.lua")
	if err != nil {
		t.Fatal(err)
	}
	return fn
}

// stockError runs source, and returns its error.
func stockError(t *testing.T, L *lua.LState, source string) *lua.ApiError {
	L.Push(stockFunction(t, L, source))
	failure, failed := errors.AsType[*lua.ApiError](L.PCall(0, 0, nil))
	if !failed {
		t.Fatalf("%s raised no error", source)
	}
	return failure
}

func opcodes(p *lua.FunctionProto) (ops []int) {
	for _, instruction := range p.Code {
		ops = append(ops, int(instruction>>26))
	}
	return ops
}

// addShortcuts edits compiled code.
func TestGopherLuaKeepsTheOpcodeInTheTopSixBits(t *testing.T) {
	stock := opcodes(stockFunction(t, stockState(t), `local t = ...; t.b = t.a`).Proto)
	if !slices.Equal(stock, []int{lua.OP_VARARG, lua.OP_LOADK, lua.OP_GETTABLEKS, lua.OP_SETTABLEKS, lua.OP_RETURN}) {
		t.Errorf("t.b = t.a is compiled to %v", stock)
	}
}

// localAssignment tells the two forms apart in this way.
func TestGopherLuaParserGivesALastLineOnlyToLocalFunction(t *testing.T) {
	statements, err := parse.Parse(strings.NewReader("local function f() end\nlocal g = function() end"), "case.lua")
	if err != nil {
		t.Fatal(err)
	}
	named, assigned := statements[0].(*ast.LocalAssignStmt), statements[1].(*ast.LocalAssignStmt)
	if named.LastLine() == 0 || assigned.LastLine() != 0 {
		t.Errorf("the last lines are %d and %d", named.LastLine(), assigned.LastLine())
	}
}

// syntaxFault looks for this line number.
func TestGopherLuaParserReportsTheEndOfTheFileAsLineEOF(t *testing.T) {
	_, err := parse.Parse(strings.NewReader("if x then\n"), "case.lua")
	syntax, ok := errors.AsType[*parse.Error](err)
	if !ok || syntax.Pos.Line != parse.EOF {
		t.Errorf("got %#v", err)
	}
}

// stockErrors and newFault match these texts, and the place before them.
func TestGopherLuaErrorTexts(t *testing.T) {
	for source, want := range map[string]string{
		`return x.hp`:                           "attempt to index a non-table object(nil) with key 'hp'",
		`return 1 + x`:                          "cannot perform add operation between number and nil",
		`return x * 1`:                          "cannot perform mul operation between nil and number",
		`x()`:                                   "attempt to call a non-function object",
		`return -x`:                             "__unm undefined",
		`return #x`:                             "__len undefined",
		`return x < 1`:                          "attempt to compare nil with number",
		`local function f() f() end f()`:        "stack overflow",
		`return unpack({}, 1, 100000), "after"`: "registry overflow",
	} {
		failure := stockError(t, stockState(t), "local x\n"+source)
		if got := failure.Object.String(); got != "case.lua:2: "+want || failure.Type != lua.ApiErrorRun {
			t.Errorf("%s gave %q of type %d, want %q", source, got, failure.Type, want)
		}
	}
}

type countedValue struct{ calls int }

func (v *countedValue) String() string { return "counted" }

func (v *countedValue) Type() lua.LValueType {
	v.calls++
	return lua.LTChannel
}

// Meters and shortcuts reach Go in this way.
func TestGopherLuaAsksOnceForTheTypeOfAValueThatItCompares(t *testing.T) {
	L, counted := stockState(t), &countedValue{}
	L.Push(stockFunction(t, L, `if ... == 1 then error("equal") end`))
	L.Push(counted)
	L.Call(1, 0)
	if counted.calls != 1 {
		t.Errorf("%d calls of Type", counted.calls)
	}
}

// VM.spawner makes threads of the right size in this way.
func TestGopherLuaThreadsTakeTheOptionsOfTheirParent(t *testing.T) {
	L := stockState(t)
	L.Options.CallStackSize = 10
	thread, _ := L.NewThread()
	failure := stockError(t, thread, `local function f(n) if n > 0 then f(n - 1) end end f(20)`)
	if !strings.HasSuffix(failure.Object.String(), "stack overflow") {
		t.Error(failure)
	}
}

// protectAside needs a second thread for this reason, and retire relies on it to reuse a thread.
func TestGopherLuaClosesEveryUpvalueOfAThreadOnAnError(t *testing.T) {
	L := stockState(t)
	L.Push(stockFunction(t, L, `local n = 1; local function get() return n end; pcall(error, "x"); n = 2; return get()`))
	L.Call(0, 1)
	if got := L.Get(-1); got != lua.LNumber(1) {
		t.Errorf("the upvalue stayed open, and holds %v", got)
	}
}

// Throw and describe pass our own ApiError through PCall.
func TestGopherLuaRaisesThroughPanicAndKeepsAGivenStackTrace(t *testing.T) {
	L := stockState(t)
	ours := &lua.ApiError{Type: lua.ApiErrorError, Object: lua.LTrue, StackTrace: "-"}
	L.SetGlobal("throw", L.NewFunction(func(L *lua.LState) int {
		L.Panic = func(*lua.LState) { panic(ours) }
		L.Error(lua.LTrue, 0)
		return 0
	}))
	if got := stockError(t, L, `throw()`); got != ours || got.StackTrace != "-" {
		t.Errorf("got %#v", got)
	}
}

// frameAt skips such levels, because protect always puts a Go function at the bottom of the stack.
func TestGopherLuaGivesTheBottomFrameForALevelLostToATailCall(t *testing.T) {
	s := newState(t)
	var lines []int
	s.globals.RawSetString("look", s.L.NewFunction(func(L *lua.LState) int {
		for _, frame := range vm.Stack(L, 10) {
			lines = append(lines, frame.Line)
		}
		return 0
	}))
	fn, _ := s.load("local function inner() look() end\nlocal function outer() return inner() end\nouter()")
	_, err := s.call(limits.Work, fn)
	if err != nil || !slices.Equal(lines, []int{1, 3}) {
		t.Error(lines, err)
	}
}

// badArgument takes the name from the call, and knows this word for no name.
func TestGopherLuaNamesAGoFunctionByItsCall(t *testing.T) {
	L := stockState(t)
	var names []string
	L.SetGlobal("look", L.NewFunction(func(L *lua.LState) int {
		debug, _ := L.GetStack(0)
		_, err := L.GetInfo("n", debug, lua.LNil)
		names = append(names, fmt.Sprint(debug.Name, " ", err))
		return 0
	}))
	if err := L.DoString(`look(); pcall(look)`); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(names, []string{"look <nil>", "(anonymous) <nil>"}) {
		t.Error(names)
	}
}

// MostItems relies on this to keep t[1e9] = 1 small.
func TestGopherLuaKeepsKeysPastMaxArrayIndexOutOfTheArray(t *testing.T) {
	table := stockState(t).NewTable()
	table.RawSet(lua.LNumber(vm.MostItems+1), lua.LTrue)
	if table.Len() != 0 || table.RawGet(lua.LNumber(vm.MostItems+1)) != lua.LTrue {
		t.Errorf("the length is %d", table.Len())
	}
}

// Keys relies on this for keys that have no order of their own.
func TestGopherLuaNextGivesKeysInTheOrderTheyWereAdded(t *testing.T) {
	L := stockState(t)
	table := L.NewTable()
	for i := range 50 {
		table.RawSet(L.NewTable(), lua.LNumber(i))
	}
	key := lua.LNil
	for i := range 50 {
		var v lua.LValue
		key, v = table.Next(key)
		if v != lua.LNumber(i) {
			t.Fatalf("item %d is %v", i, v)
		}
	}
}

// stringArithmetic replaces gopher-lua's reading of numbers in this way.
func TestGopherLuaTriesAStringsMetamethodBeforeReadingItAsANumber(t *testing.T) {
	err := stockState(t).DoString(`getmetatable("").__add = function() return "ours" end; local s = "1"; assert(s + 1 == "ours")`)
	if err != nil {
		t.Error(err)
	}
}

// View and coroutine.create build these values without a constructor.
func TestGopherLuaAcceptsTablesAndThreadsMadeAsGoLiterals(t *testing.T) {
	L := stockState(t)
	L.SetGlobal("t", &lua.LTable{Metatable: lua.LNil})
	L.SetGlobal("co", &lua.LState{})
	if err := L.DoString(`t.x, t[1], t[co] = 1, 2, 3; assert(t.x + #t + t[co] == 5 and type(co) == "thread")`); err != nil {
		t.Error(err)
	}
}

// The rewriter's calls use names such as "(concat)".
func TestGopherLuaCompilesNamesThatNoScriptCanWrite(t *testing.T) {
	proto, err := lua.Compile([]ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{&ast.IdentExpr{Value: "(name)"}}}}, "case.lua")
	if err != nil {
		t.Fatal(err)
	}
	L := stockState(t)
	L.SetGlobal("(name)", lua.LTrue)
	L.Push(L.NewFunctionFromProto(proto))
	L.Call(0, 1)
	if L.Get(-1) != lua.LTrue {
		t.Errorf("got %v", L.Get(-1))
	}
}

// rewriter.table and longestPlainList count in these groups.
func TestGopherLuaStoresListItemsInGroupsOfFifty(t *testing.T) {
	if lua.FieldsPerFlush != 50 {
		t.Errorf("a group holds %d items", lua.FieldsPerFlush)
	}
}

// linkHelpers and attachChunk edit compiled code and its constants.
func TestGopherLuaLoadsAConstantWithTheOperandsOfAGlobalRead(t *testing.T) {
	s := newState(t)
	chunk, err := vm.Compile("case.lua", `local a, b = "(concat)", 2; return function() return a .. b end`, limits)
	if err != nil {
		t.Fatal(err)
	}
	made, err := s.call(limits.Work, s.Load(chunk, s.L.NewTable()))
	if err != nil {
		t.Fatal(err)
	}
	got, err := s.call(limits.Work, made[0])
	if err != nil || fmt.Sprint(got) != "[(concat)2]" || vm.ChunkOf(made[0].(*lua.LFunction)) != chunk {
		t.Error(got, err)
	}
}
