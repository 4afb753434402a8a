package script

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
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
	Game Source
	Mods []Source // in load order
	Lib  vfs.Set
	input.Scheme
	Bot           bool // load bot.lua
	RelaxedLimits bool // see vm.VM
	Launcher      bool // the game may use the launcher's module
	// Service is what the launcher's or the tests' bindings work on. Games and mods have none.
	Service ProvidedService
	// Attach, when set, is given the runtime before any script runs. It is for debuggers.
	Attach func(*Runtime)
}

// Runtime is one Lua state with the game and its mods loaded. It is never patched: a reload builds another.
// It runs the ticks, and each of its parts owns one kind of data.
type Runtime struct {
	Sources
	*runner

	Owners      *Owners
	Files       *Files
	Events      *Events
	Rules       *Rules
	Definitions *Definitions
	Classes     *Classes
	Entities    *Entities
	Tasks       *Tasks
	Store       *Store
	Inspector   *Inspector
	Hidden      *HiddenState

	// BotFrame is the input that the bot is building.
	BotFrame   input.Frame
	BotPlayer  int // whose actions the bot is holding
	restarting bool
	// beginTick, when set, is called as each tick begins, and its result as the tick ends.
	beginTick func() (end func())
}

// Place is a line of some owner's.
type Place struct {
	Owner *Owner
	File  string
	Line  int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// short leaves out the folders, for narrow panels.
func (p Place) short() string { return fmt.Sprintf("%s:%d", filepath.Base(p.File), p.Line) }

func (p Place) fault(format string, args ...any) *fault.Error {
	f := fault.At(p.File, p.Line, format, args...)
	f.Owner = p.Owner.ModName()
	return f
}

// Load runs every top level. A fault's Owner is the mod at fault, or empty for the game.
// The runtime has no data yet: call Begin or Restore next.
func Load(api *API, sources Sources, s *sim.Sim) (*Runtime, *fault.Error) {
	rt := newRuntime(api, sources, s)
	if sources.Attach != nil {
		sources.Attach(rt)
	}
	if f := rt.loadOwners(); f != nil {
		rt.Close()
		return nil, rt.Files.quote(f)
	}
	rt.mode = Playing
	return rt, nil
}

func newRuntime(api *API, sources Sources, s *sim.Sim) *Runtime {
	rt := &Runtime{Sources: sources}
	run := &runner{API: api, Sim: s, vm: vm.New(s.Limits), mode: TopLevel, runtime: rt, explain: rt.explainFault, constants: map[string]lua.LValue{}}
	run.bindings, run.awaited = map[*lua.LFunction]*site{}, map[string]bool{}
	run.steadyProps = map[*lua.LTable]func(lua.LValue) lua.LValue{}
	rt.runner = run
	rt.Rules = newRules(run, sources.Lib)
	rt.Definitions = newDefinitions(run)
	rt.Classes = &Classes{runner: run, byName: map[string]class{}, names: map[*lua.LTable]string{}}
	rt.Entities = newEntities(run, rt.Definitions)
	rt.Owners = &Owners{runner: run, entities: rt.Entities, dormant: map[string]*Owner{}, byGlobals: map[*lua.LTable]*Owner{}, byChunk: map[*vm.Chunk]*Owner{}, launcher: sources.Launcher}
	rt.Files = &Files{runner: run, owners: rt.Owners, lib: sources.Lib, mods: sources.Mods, byName: map[string]*vfs.File{}, declared: rt.takeDeclarations}
	rt.Files.loaded, rt.Files.named = map[fileKey]*loadedFile{}, rt.nameProgram
	rt.Tasks = newTasks(run, rt.Owners, rt.Rules, rt.Entities, rt.Files)
	rt.Events = &Events{runner: run, tasks: rt.Tasks, owners: rt.Owners, files: rt.Files, entities: rt.Entities, handlers: map[string][]handler{}}
	rt.Store = newStore(rt)
	rt.Inspector = &Inspector{runner: run, tasks: rt.Tasks, owners: rt.Owners, definitions: rt.Definitions, classes: rt.Classes, entities: rt.Entities}
	rt.Hidden = &HiddenState{runner: run, store: rt.Store, owners: rt.Owners, files: rt.Files, events: rt.Events, rules: rt.Rules, definitions: rt.Definitions, classes: rt.Classes}

	sim.Tweens.Of(s).Own = tweenedFields{rt.Entities}
	run.vm.Home = rt.Owners.home
	run.vm.Culprit = rt.Owners.culprit
	run.vm.RelaxedLimits = sources.RelaxedLimits
	run.vm.Print = func(line string) { s.Cue(sim.Print(line)) }
	return rt
}

// takeDeclarations links the rules and finishes the definitions that top levels have declared.
func (rt *Runtime) takeDeclarations() *fault.Error {
	if f := rt.Rules.checkWraps(); f != nil {
		return f
	}
	rt.Rules.linkAll()
	return rt.Definitions.resolve()
}

func (rt *Runtime) loadOwners() *fault.Error {
	for i, source := range append([]Source{rt.Game}, rt.Mods...) {
		o := rt.Owners.newOwner(source, Everyone)
		rt.Owners.loaded = append(rt.Owners.loaded, o)
		if i == 0 {
			rt.Owners.game = o
		}
		o.isMod = i > 0
		if f := rt.loadMain(o, "main.lua"); f != nil {
			return f
		}
		if f := rt.Rules.checkWraps(); f != nil {
			return f
		}
	}
	if f := rt.takeDeclarations(); f != nil {
		return f
	}
	if rt.Bot {
		rt.Owners.bot = rt.Owners.newOwner(rt.Game, Bots)
		rt.Owners.bot.random = rt.Sim.Random + 1
		if f := rt.loadMain(rt.Owners.bot, "bot.lua"); f != nil {
			return f
		}
	}
	rt.nameProgram()
	for _, o := range rt.Owners.withBot() {
		if f := rt.Store.keepDefaults(o); f != nil {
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
	rt.Owners.loadRandom = 0 // not from the seed, so that a top level declares the same things when a save is loaded
	f := rt.protect(o, nil, func(c Call) { rt.Files.run(c.L, o, main) })
	if f != nil {
		f.Owner = o.ModName()
	}
	return f
}

// Close frees what the garbage collector cannot.
func (rt *Runtime) Close() { rt.vm.Close() }

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
