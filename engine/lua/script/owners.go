package script

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// Owners holds the game, its mods and its bot, and gives each its globals.
type Owners struct {
	*runner
	entities *Entities

	game, bot  *Owner
	loaded     []*Owner          // the game, then the mods that run
	dormant    map[string]*Owner // mods that do not run, but whose saved data is kept
	byGlobals  map[*lua.LTable]*Owner
	byChunk    map[*vm.Chunk]*Owner
	loadRandom geom.Rand // for top levels
	launcher   bool      // the game may use the launcher's module
}

// Owner is who a file belongs to: the game, a mod, the bot or a test.
type Owner struct {
	Source
	State, Progress *lua.LTable

	audience  Audience
	isMod     bool
	main      string
	visiting  *Owner // for a test or the console, the owner whose data and modules it uses
	tune      *lua.LTable
	fileNames map[*vfs.File]string // the reverse of Files
	work      int64                // left in this tick
	emitted   int                  // events, in this tick

	ownerGlobals
	ownerModules
	ownerMarks
	stream      *geom.Rand    // its own random numbers, once it has called math.randomseed
	firstStream *geom.Rand    // the stream as its top level left it, for a restart
	random      geom.Rand     // for the bot, which must not use up the game's numbers
	defaults    [2]*savedData // of State and Progress
	migrations  []migration
}

// ModName returns the name of a mod, and "" for any other owner.
func (o *Owner) ModName() string {
	if o == nil || !o.isMod {
		return ""
	}
	return o.Name
}

func (ow *Owners) newOwner(source Source, audience Audience) *Owner {
	o := &Owner{Source: source, audience: audience, State: ow.newTable(), Progress: ow.newTable()}
	o.ownerModules = ownerModules{modules: map[string]lua.LValue{}, byName: ow.newTable(), named: map[string]bool{}}
	ow.openGlobals(o)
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
	o.provided["tune"] = ow.Tune(host)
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

// botKey stands for the bot where a snapshot names an owner. No mod can have that name.
const botKey = "(bot)"

// key names an owner in a snapshot. It is "" for the game, and for nil.
func (o *Owner) key() string {
	if o != nil && o.audience == Bots {
		return botKey
	}
	return o.ModName()
}

// byKey returns nil for an owner that is not running.
func (ow *Owners) byKey(key string) *Owner {
	if key == botKey {
		return ow.bot
	}
	if o := ow.Named(key); o.ModName() == key {
		return o
	}
	return nil
}

// keeperOf returns the owner that a saved function belongs to. What a test or the console makes goes to the owner that it acts as.
func (ow *Owners) keeperOf(fn *lua.LFunction) *Owner { return cmp.Or(ow.OwnerOf(fn), ow.game).host() }
