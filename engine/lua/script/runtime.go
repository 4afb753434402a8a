package script

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/content/input"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
)

// Source is the files and settings of one owner.
type Source struct {
	Name    string
	Version string
	Files   vfs.Set
	Tuning  []config.Tunable // with any overrides applied
	Uses    []string         // the mods whose modules it may require
}

// Sources is everything that a runtime is built from.
type Sources struct {
	Game          Source
	Mods          []Source // in load order
	Lib           vfs.Set
	Actions       input.Bindings
	Bot           bool // load bot.lua
	RelaxedLimits bool // see vm.VM
	Launcher      bool // the game may use the launcher's module
	// Services is handed to the modules that reach outside the simulation, which games and mods never see.
	Services any
}

// Runtime is one Lua state with the game and its mods loaded. It is never patched: a reload builds another.
type Runtime struct {
	Sources
	API *API
	Sim *sim.Sim
	// Observer, when set, sees each handler and rule run. Set it with Observe.
	observer Observer

	vm        *vm.VM
	mode      Mode
	game      *Owner
	bot       *Owner
	owners    []*Owner // the game, then the mods
	dormant   map[string]*Owner
	byGlobals map[*lua.LTable]*Owner
	running   *Owner // whose handler or wrapper this is
	blamed    *Owner // whose definition was just refused
	files     map[string]*vfs.File
	chunks    []loadedChunk

	handlers   map[string][]handler
	arguments  []lua.LValue
	constants  map[string]lua.LValue
	restarting bool
	fetched    float64 // keeps the compiler from dropping the reads of fetchAhead
	loadRandom geom.Rand
	botRandom  geom.Rand
	// BotFrame is the input that the bot is building.
	BotFrame input.Frame

	ruleBook
	definitions
	classes
	entities
	hidden []watchedVariable
}

type loadedChunk struct {
	*vm.Chunk
	owner *Owner
}

// Place is a line of some owner's.
type Place struct {
	Owner *Owner
	File  string
	Line  int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func (p Place) fault(format string, args ...any) *fault.Error {
	f := fault.At(p.File, p.Line, format, args...)
	f.Owner = p.Owner.ModName()
	return f
}

// Load runs every top level. A fault's Owner is the mod at fault, or empty for the game.
// The runtime has no data yet: call Begin or Restore next.
func Load(api *API, sources Sources, s *sim.Sim) (*Runtime, *fault.Error) {
	rt := &Runtime{
		Sources: sources, API: api, Sim: s, vm: vm.New(s.Limits), mode: TopLevel,
		dormant: map[string]*Owner{}, byGlobals: map[*lua.LTable]*Owner{}, files: map[string]*vfs.File{}, handlers: map[string][]handler{},
		botRandom: s.Random + 1, constants: map[string]lua.LValue{},
	}
	rt.vm.Random, rt.vm.Culprit, rt.vm.RelaxedLimits = rt.random, rt.culprit, sources.RelaxedLimits
	rt.vm.Print = func(line string) { s.Cue(sim.Print(line)) }
	rt.openRules()
	rt.openDefinitions()
	rt.openEntities()
	if f := rt.loadOwners(); f != nil {
		rt.Close()
		return nil, rt.quote(f)
	}
	rt.mode = Playing
	return rt, nil
}

func (rt *Runtime) loadOwners() *fault.Error {
	for i, source := range append([]Source{rt.Game}, rt.Mods...) {
		o := rt.newOwner(source, Everyone)
		if rt.owners = append(rt.owners, o); i == 0 {
			rt.game = o
		}
		o.isMod = i > 0
		if f := rt.loadMain(o, "main.lua"); f != nil {
			return f
		}
		if f := rt.checkWraps(); f != nil {
			return f
		}
	}
	rt.linkRules()
	if f := rt.resolveDefinitions(); f != nil {
		return f
	}
	if rt.Bot {
		rt.bot = rt.newOwner(rt.Game, Bots)
		if f := rt.loadMain(rt.bot, "bot.lua"); f != nil {
			return f
		}
	}
	for _, o := range rt.everyOwner() {
		if f := rt.keepDefaults(o); f != nil {
			return f
		}
	}
	return nil
}

func (rt *Runtime) loadMain(o *Owner, name string) *fault.Error {
	main := o.Files.Get(name)
	if main == nil {
		return &fault.Error{Message: fmt.Sprintf("%s has no %s", o.Name, name)}
	}
	o.main = main.Shown
	rt.loadRandom = 0 // the same for every seed, so that a top level declares the same in a loaded game
	f := rt.protect(o, nil, func(c Call) { rt.runFile(c.L, o, main) })
	if f != nil {
		f.Owner = o.ModName()
	}
	return f
}

// everyOwner includes the bot.
func (rt *Runtime) everyOwner() []*Owner {
	if rt.bot == nil {
		return rt.owners
	}
	return append(slices.Clip(rt.owners), rt.bot)
}

// Owners returns the game, then the running mods.
func (rt *Runtime) Owners() []*Owner { return rt.owners }

// Running returns the owner whose handler or wrapper is running, which is who limits are counted against.
func (rt *Runtime) Running() *Owner { return rt.running }

// VM returns the Lua state.
func (rt *Runtime) VM() *vm.VM { return rt.vm }

// Mode returns what kind of code is running.
func (rt *Runtime) Mode() Mode { return rt.mode }

// Close frees what the garbage collector cannot.
func (rt *Runtime) Close() { rt.vm.Close() }

// call runs a script's function against its owner's budget.
func (rt *Runtime) call(o *Owner, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, *fault.Error) {
	outer := rt.running
	rt.running = o
	results, f := rt.vm.Call(&o.work, fn, args...)
	if f != nil && !f.Limit {
		f.Owner = rt.running.ModName()
	} else if f != nil && rt.vm.OutOfMemory() {
		rt.blameHoarder(f)
	}
	if f != nil && f.Owner != "" {
		f.Message += rt.modHint(f)
	}
	rt.running = outer
	return results, f
}

// protect runs Go code that reads scripts' values, and so may raise Lua errors.
func (rt *Runtime) protect(o *Owner, s *site, body func(c Call)) *fault.Error {
	if s == nil {
		s = rt.newSite("load", o)
	}
	o.work = rt.Sim.Limits.Work
	_, f := rt.call(o, rt.vm.L.NewFunction(func(L *lua.LState) int {
		body(Call{L, s})
		return 0
	}))
	return f
}

func (rt *Runtime) random(L *lua.LState) float64 {
	switch rt.mode {
	case TopLevel:
		return rt.loadRandom.Float()
	case InBot:
		return rt.botRandom.Float()
	case InDraw:
		vm.Raise(L, "math.random %s", misplaced(InDraw, Changes))
	}
	return rt.Sim.Random.Float()
}

// culprit is the innermost mod on the stack, or else the owner that is running.
func (rt *Runtime) culprit(globals []*lua.LTable) string {
	for _, g := range globals {
		if o := rt.byGlobals[g]; o != nil && o.isMod {
			return o.Name
		}
	}
	return rt.running.ModName()
}

// quote adds the text of the line to a fault.
func (rt *Runtime) quote(f *fault.Error) *fault.Error {
	if file := rt.files[f.File]; file != nil && f.Source == "" {
		f.Source = file.Line(f.Line)
	}
	return f
}

// Quote is told of files that errors may point into, other than scripts.
func (rt *Runtime) Quote(f *vfs.File) { rt.files[f.Shown] = f }

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
