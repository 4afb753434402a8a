package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/vm"
)

// newMath returns an owner's math library, whose random numbers follow that owner's seed.
func (ow *Owners) newMath(o *Owner) *lua.LTable {
	library := ow.vm.Standard("math").(*lua.LTable)
	library.RawSetString("random", ow.newBinding(ow.newSite("math.random", o), vm.RandomFrom(func(L *lua.LState) float64 {
		return ow.streamOf(ow.randomUser(L, o, "math.random")).Float()
	})))
	library.RawSetString("randomseed", ow.newBinding(ow.newSite("math.randomseed", o), vm.SeedWith(func(L *lua.LState, seed uint64) {
		ow.randomUser(L, o, "math.randomseed").stream = new(geom.Rand(seed))
	})))
	return library
}

// randomUser returns whose numbers a call uses. A bot uses its own even inside the game's modules, so that it changes nothing.
func (ow *Owners) randomUser(L *lua.LState, o *Owner, function string) *Owner {
	if ow.mode == InDraw {
		vm.Raise(L, "%s %s", function, misplaced(InDraw, Changes))
	}
	if ow.botIsRunning() {
		return ow.bot
	}
	return o.host()
}

func (ow *Owners) botIsRunning() bool {
	return ow.mode == InBot || ow.bot != nil && ow.running == ow.bot
}

func (ow *Owners) streamOf(o *Owner) *geom.Rand {
	switch {
	case o.stream != nil:
		return o.stream
	case ow.mode == TopLevel:
		return &ow.loadRandom
	case o == ow.bot:
		return &o.random
	}
	return &ow.Sim.Random
}

func copyStream(stream *geom.Rand) *geom.Rand {
	if stream == nil {
		return nil
	}
	return new(*stream)
}
