package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/vm"
)

// Owners holds the game, its mods and its bot, and gives each its globals.
type Owners struct {
	*runner
	entities *Entities

	game, bot *Owner
	loaded    []*Owner          // the game, then the mods that run
	dormant   map[string]*Owner // mods that do not run, but whose saved data is kept
	byGlobals map[*lua.LTable]*Owner
	launcher  bool // the game may use the launcher's module
}

// Owner is who a file belongs to: the game, a mod, the bot or a test.
type Owner struct {
	Source
	State, Progress *lua.LTable

	audience Audience
	isMod    bool
	main     string
	globals  *lua.LTable // what its functions see: its own globals, and the engine's that it has used
	own      *lua.LTable // the globals that it has set
	outside  *lua.LTable // for a test, the globals that its files really have
	visiting *Owner      // for a test or the console, the owner whose data and modules it uses
	declared map[string]bool
	modules  map[string]lua.LValue
	tune     *lua.LTable
	work     int64 // left in this tick
	emitted  int   // events, in this tick

	ownerMarks
	random     geom.Rand     // for the bot, which must not use up the game's numbers
	defaults   [2]*savedData // of State and Progress
	migrations []migration
}

// ModName returns the name of a mod, and "" for any other owner.
func (o *Owner) ModName() string {
	if o == nil || !o.isMod {
		return ""
	}
	return o.Name
}

func (ow *Owners) newOwner(source Source, audience Audience) *Owner {
	o := &Owner{
		Source: source, audience: audience, State: ow.newTable(), Progress: ow.newTable(),
		globals: ow.vm.L.CreateTable(0, 16), own: ow.newTable(), declared: map[string]bool{}, modules: map[string]lua.LValue{},
	}
	o.globals.Metatable = ow.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		return vm.Return(L, ow.global(L, o, L.Get(2).String()))
	}})
	ow.byGlobals[o.globals] = o
	return o
}

// All returns the game, then the running mods.
func (ow *Owners) All() []*Owner { return ow.loaded }

// withBot is All, followed by the bot if there is one.
func (ow *Owners) withBot() []*Owner {
	if ow.bot == nil {
		return ow.loaded
	}
	return append(slices.Clip(ow.loaded), ow.bot)
}

// culprit is the innermost mod on the stack, or else the owner that is running.
func (ow *Owners) culprit(globals []*lua.LTable) string {
	for _, g := range globals {
		if o := ow.byGlobals[g]; o != nil && o.isMod {
			return o.Name
		}
	}
	return ow.running.ModName()
}

// Named returns a running mod, or else the game.
func (ow *Owners) Named(mod string) *Owner {
	return ow.loaded[max(0, slices.IndexFunc(ow.loaded, func(o *Owner) bool { return o.ModName() == mod }))]
}

// visitor returns an owner with globals of its own, and the data of the game or a running mod.
func (ow *Owners) visitor(mod string, audience Audience) *Owner {
	host := ow.Named(mod)
	o := ow.newOwner(host.Source, audience)
	o.State, o.Progress, o.isMod, o.visiting, o.main = host.State, host.Progress, host.isMod, host, host.main
	o.globals.RawSetString("tune", ow.Tune(host))
	return o
}

// IsBot reports whether an owner is bot.lua.
func (ow *Owners) IsBot(o *Owner) bool { return o == ow.bot }

// ofSavedData returns the owner of some saved data, making a dormant one for a mod that is not running.
func (ow *Owners) ofSavedData(mod string) *Owner {
	if i := slices.IndexFunc(ow.loaded, func(o *Owner) bool { return o.ModName() == mod }); i >= 0 {
		return ow.loaded[i]
	}
	if ow.dormant[mod] == nil {
		ow.dormant[mod] = &Owner{Source: Source{Name: mod}, isMod: true, State: ow.newTable(), Progress: ow.newTable(), main: mod}
		ow.Sim.Absent[mod] = true
	}
	return ow.dormant[mod]
}

// withSavedData returns the owners whose data is saved: the game, then the mods by name, running or not.
func (ow *Owners) withSavedData() []*Owner {
	mods := slices.Clone(ow.loaded[1:])
	for _, o := range ow.dormant {
		mods = append(mods, o)
	}
	slices.SortFunc(mods, func(a, b *Owner) int { return strings.Compare(a.Name, b.Name) })
	return append([]*Owner{ow.game}, mods...)
}
