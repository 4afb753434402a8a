package bindings

import (
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
)

var moverShape = &script.Shape{Name: "MoverOptions", Keys: []string{
	"max_slope?: number -- The steepest ground that it can stand on, in degrees. Default 50.",
	"step_height?: number -- The highest ledge that it walks up or down without leaving the ground, in pixels. Default 6.",
	"max_fall?: number -- Its fastest fall, in pixels a second. Default 1200.",
	"keep_platform_velocity?: boolean -- When it jumps or walks off moving ground, it keeps that ground's upward speed, and its sideways speed until it lands or meets a wall. Default false.",
}}

func init() {
	moverOf := func(c script.Call) *physics.Mover {
		m := sim.Movers.Of(c.Sim).Get(c.Arg(1).Entity())
		if m == nil {
			c.Fail("entity %d is no mover; call mover.add first", c.Arg(1).Entity().ID)
		}
		return m
	}
	register(script.Module{
		Name: "mover", Shapes: []*script.Shape{moverShape},
		Doc: "Side-view characters. A mover goes at its `vx` and `vy`, falls with the physics' gravity, and is stopped by static and kinematic bodies, " +
			"which zero that part of its velocity. It walks on slopes, lands on one-way bodies and rides moving ones. Movers pass through each other.",
		Funcs: []script.Func{
			{Name: "add", Sig: "entity: Entity, options?: MoverOptions", When: script.Changes, Call: addMover,
				Doc: "Makes a mover of an entity with a kinematic body, or changes its options."},
			{Name: "remove", Sig: "entity: Entity", When: script.Changes, Doc: "Makes it a plain kinematic body again.",
				Call: func(c script.Call) int {
					sim.Movers.Of(c.Sim).Remove(c.Arg(1).Entity())
					return 0
				}},
			{Name: "ground", Sig: "entity: Entity -> Entity?, number, number, integer?, integer?", When: script.Reads,
				Doc: "Returns what it stood on after its last move, and the normal of that surface. On a solid grid or tile layer, it also returns the cell.",
				Call: func(c script.Call) int {
					m := moverOf(c)
					if ground := c.Sim.World.Get(m.Ground); ground != nil && ground.Alive() {
						if cell, isCell := sim.Physics.Of(c.Sim).CellOf(m.Ground, m.GroundCell); isCell {
							return c.Return(ground, m.Normal.X, m.Normal.Y, cell.X, cell.Y)
						}
						return c.Return(ground, m.Normal.X, m.Normal.Y)
					}
					return c.Return(nil, 0, 0)
				}},
			{Name: "wall", Sig: "entity: Entity -> integer", When: script.Reads, Doc: "Returns the side on which a wall stopped its last move: -1, 1, or 0 for neither.",
				Call: func(c script.Call) int { return c.Return(moverOf(c).Wall) }},
			{Name: "drop", Sig: "entity: Entity -> boolean", When: script.Changes, Doc: "Falls through the one-way body that it stands on. Returns whether there was one.",
				Call: func(c script.Call) int {
					moverOf(c)
					return c.Return(sim.Movers.Of(c.Sim).Drop(c.Arg(1).Entity()))
				}},
		},
		Events: []script.Event{
			{Name: physics.LandedEvent, Sig: "entity: Entity, ground: Entity, speed: number", Doc: "A mover has come down on the ground, falling at a speed."},
			{Name: physics.CrushedEvent, Sig: "entity: Entity, by: Entity, against: Entity",
				Doc: "One body has begun to press a mover against another. The mover stays pinned until there is room, or until it gets out sideways."},
		},
	})
}

func addMover(c script.Call) int {
	e, r := c.Arg(1).Entity(), c.Arg(2).Record(moverShape)
	movers := sim.Movers.Of(c.Sim)
	if bodyOf(c, e).Type != physics.Kinematic {
		c.Fail(`a mover's body must have type = "kinematic"`)
	}
	var m physics.Mover
	if old := movers.Get(e); old != nil {
		m = *old
	}
	m.MaxSlope = r.Get("max_slope").Or(50).Between(0, physics.SteepestSlope)
	m.Step = r.Get("step_height").Or(6).Between(0, physics.HighestStep)
	m.MaxFall = size(r.Get("max_fall").Or(1200))
	m.KeepsVelocity = r.Get("keep_platform_velocity").Bool()
	movers.Set(e, m)
	return 0
}
