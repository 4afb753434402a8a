package bindings

import (
	"perigee/engine/script"
	"perigee/engine/sim"
	"perigee/engine/steer"
)

func init() {
	register(script.Module{Name: "steer", Funcs: []script.Func{
		{Name: "confine", Sig: `entity: Entity, x?: number, y?: number, w?: number, h?: number, edge?: "bounce"|"wrap"|"stop"`, When: script.Changes,
			Doc: "Keeps an entity's position within a rectangle: it bounces off the edges unless told otherwise. With no rectangle, frees it.",
			Call: func(c script.Call) int {
				if areas := sim.Areas.Of(c.Sim); c.Arg(2).Nil() {
					areas.Remove(c.Arg(1).Entity())
				} else {
					areas.Set(c.Arg(1).Entity(), steer.Area{Rect: rect(c, 2), Edge: steer.Edge(c.Arg(6).Or("bounce").Choice(steer.EdgeNames))})
				}
				return 0
			}},
	}})
}
