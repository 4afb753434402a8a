package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// OwnerNamed returns a running mod, or else the game.
func (rt *Runtime) OwnerNamed(mod string) *Owner {
	return rt.owners[max(0, slices.IndexFunc(rt.owners, func(o *Owner) bool { return o.ModName() == mod }))]
}

// visitor returns an owner with globals of its own, and the data of the game or a running mod.
func (rt *Runtime) visitor(mod string, audience Audience) *Owner {
	host := rt.OwnerNamed(mod)
	o := rt.newOwner(host.Source, audience)
	o.State, o.Progress, o.isMod, o.visiting, o.main = host.State, host.Progress, host.isMod, host, host.main
	o.globals.RawSetString("tune", rt.Tune(host))
	return o
}

// Eval runs a line of Lua as the game or a mod, and returns its values in readable form. Call Settle afterwards.
func (rt *Runtime) Eval(mod, line string) (string, *fault.Error) {
	chunk, err := vm.Compile("console", "return "+line, rt.Sim.Limits)
	if err != nil {
		if chunk, err = vm.Compile("console", line, rt.Sim.Limits); err != nil {
			return "", fault.From(err, "console")
		}
	}
	rt.refill()
	o := rt.visitor(mod, Everyone)
	defer delete(rt.byGlobals, o.globals)
	o.visiting.own.ForEach(o.globals.RawSet)
	results, f := rt.call(o.visiting, rt.vm.Load(chunk, o.globals))
	shown := make([]string, len(results))
	for i, result := range results {
		shown[i] = rt.Inspect(result)
	}
	return strings.Join(shown, ", "), f
}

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
			t.seen, t.visitor = rt, rt.visitor(mod, Tests)
			t.visitor.outside, rt.byGlobals[t.globals] = t.globals, t.visitor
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
