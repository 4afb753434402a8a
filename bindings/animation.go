package bindings

import (
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
)

func init() {
	register(script.Module{Name: "animation", Doc: "More of what an entity's clip can do.", Funcs: []script.Func{
		{Name: "set_speed", Sig: "entity: Entity, speed: number", When: script.Changes,
			Doc: "Changes how fast its clip plays, from 0 to 100, without starting it again. With no clip it does nothing.",
			Call: func(c script.Call) int {
				playing, speed := sim.Clips.Of(c.Sim).Playing(c.Arg(1).Entity()), c.Arg(2).Between(0, anim.FastestClip)
				if playing != nil {
					playing.Rate = speed
				}
				return 0
			}},
	}})
}
