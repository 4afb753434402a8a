package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// Test is one call of test() in a file.
type Test struct {
	Name string
	Line int
	TestOptions
	body *lua.LFunction
}

// TestOptions say how a test's game is started.
type TestOptions struct {
	Seed uint64
	Bot  bool
	Mods []string
	Set  map[string]string
}

// Tester runs a test file in a Lua state of its own, since a rewind or reload replaces the game's.
// Each of its globals is looked up in whichever runtime is current.
type Tester struct {
	Tests []Test

	vm      *vm.VM
	globals *lua.LTable
	seen    *Runtime
	visitor *Owner
}

// NewTester returns a tester for the tests of a mod, or of the game when mod is empty.
func NewTester(mod string, current func() *Runtime, print func(string)) *Tester {
	limits := current().Sim.Limits
	limits.Work, limits.Seconds = 50*limits.Work, 600 // a test's time includes the ticks that it steps
	t := &Tester{vm: vm.New(limits)}
	random := geom.Rand(1)
	t.vm.Random, t.vm.Print = func(*lua.LState) float64 { return random.Float() }, print
	t.vm.Seed = func(_ *lua.LState, seed uint64) { random = geom.Rand(seed) }
	t.vm.Home = func(fn *lua.LFunction) *lua.LTable { return current().Owners.home(fn) }
	t.globals = t.vm.L.NewTable()
	t.globals.RawSetString(vm.SetGlobalName, t.vm.L.NewFunction(func(L *lua.LState) int {
		t.globals.RawSet(L.Get(1), L.Get(2))
		return 0
	}))
	for _, name := range t.vm.StandardNames() {
		t.globals.RawSetString(name, t.vm.Standard(name))
	}
	t.globals.Metatable = current().metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		if rt := current(); rt != t.seen {
			t.seen, t.visitor = rt, rt.Owners.visitor(mod, Tests)
			t.vm.Meet(rt.vm)
			t.visitor.outside, rt.Owners.byGlobals[t.globals] = t.globals, t.visitor
		}
		if own := t.visitor.visiting.own.RawGet(L.Get(2)); own != lua.LNil {
			return vm.Return(L, own)
		}
		return vm.Return(L, L.GetTable(t.visitor.globals, L.Get(2)))
	}})
	return t
}

// Declare adds a test.
func (t *Tester) Declare(c Call, name string, options TestOptions, body *lua.LFunction) {
	t.Tests = append(t.Tests, Test{name, c.Place().Line, options, body})
}

// Load runs a file's top level, which declares its tests.
func (t *Tester) Load(file *vfs.File) *fault.Error {
	chunk, err := vm.CompileFile(file, t.vm.Limits)
	if err != nil {
		return fault.From(err, file.Shown)
	}
	return t.call(t.vm.Load(chunk, t.globals))
}

// Run runs the body of a declared test.
func (t *Tester) Run(test Test) *fault.Error { return t.call(test.body) }

func (t *Tester) call(fn *lua.LFunction) *fault.Error {
	work := t.vm.Limits.Work
	_, f := t.vm.Call(&work, fn)
	return f
}

// Close frees the tester's Lua state.
func (t *Tester) Close() { t.vm.Close() }

// EventLog is an Observer that keeps the arguments of each event, by name.
type EventLog map[string][][]lua.LValue

func (log EventLog) Event(name string, args []lua.LValue) {
	log[name] = append(log[name], slices.Clone(args))
}

func (EventLog) Enter(string, string, Place, []lua.LValue) func([]lua.LValue) { return nil }

func (EventLog) MayMiss(string) bool { return true }
