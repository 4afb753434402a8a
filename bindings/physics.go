package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var touchShape = &script.Shape{Name: "ContactPoint", Doc: "Where a shape of one body touches a shape of another.", Keys: []string{
	"entity: Entity -- The other one.", "x: number -- The point of contact.", "y: number",
	"nx: number -- The normal, which points away from the other one.", "ny: number",
	"impulse: number -- How hard they pushed each other in the last step. It is 0 for a sensor.",
	"shape: integer -- Which of this body's shapes it is, from 1.", "other_shape: integer -- Which of the other body's shapes it is.",
	"cell_x?: integer -- The cell, if one of the two is a solid grid or tile layer.", "cell_y?: integer",
}}

func init() {
	register(script.Module{
		Name: "physics", Doc: "Rigid bodies, joints and queries. An entity takes part by having a `body`.",
		Shapes: []*script.Shape{touchShape},
		Props: []script.Prop{
			{Name: "contacts", Type: "integer", Doc: "How many pairs of convex shapes touched in the last step.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(physicsOf(c).Contacts()) }},
			physicsSetting("gravity_x", "number", "Pulls dynamic bodies, in pixels a second each second. Default 0.",
				func(s physics.Settings) float64 { return s.Gravity.X },
				func(s *physics.Settings, a script.Arg) { s.Gravity.X = a.Number() + 0 }),
			physicsSetting("gravity_y", "number", "Pulls dynamic bodies, in pixels a second each second. Default 0.",
				func(s physics.Settings) float64 { return s.Gravity.Y },
				func(s *physics.Settings, a script.Arg) { s.Gravity.Y = a.Number() + 0 }),
			physicsSetting("iterations", "integer", "The solver's passes in each step, from 1 to 100. More make tall stacks and long chains firmer, and cost more. Default 10.",
				func(s physics.Settings) float64 { return float64(physics.DefaultIterations + s.ExtraIterations) },
				func(s *physics.Settings, a script.Arg) {
					s.ExtraIterations = a.Int(1, physics.MostIterations) - physics.DefaultIterations
				}),
			physicsSetting("sleep_after", "number", "Dynamic bodies sleep once they, and all that they touch, have been at rest for this many seconds. Default 0: never.",
				func(s physics.Settings) float64 { return s.SleepAfter },
				func(s *physics.Settings, a script.Arg) { s.SleepAfter = size(a) + 0 }),
		},
		Funcs: []script.Func{
			{Name: "force", Sig: "entity: Entity, fx: number, fy: number, x?: number, y?: number", When: script.Changes,
				Doc: "Pushes a dynamic body during the next step, at a point in the world or at its centre of mass. The acceleration is the force over the mass. Call it in each tick for a lasting force.",
				Call: func(c script.Call) int {
					b := bodyOf(c, c.Arg(1).Entity())
					return pushBody(c, b, point(c, 2), pointOnBody(c, b, 4), 0)
				}},
			{Name: "torque", Sig: "entity: Entity, torque: number", When: script.Changes,
				Doc: "Turns a dynamic body clockwise during the next step. A torque is a force times its distance from the centre of mass.",
				Call: func(c script.Call) int {
					return pushBody(c, bodyOf(c, c.Arg(1).Entity()), geom.Vec{}, geom.Vec{}, c.Arg(2).Number())
				}},
			{Name: "radial_impulse", Sig: "x: number, y: number, radius: number, impulse: number, filter?: BodyFilter -> Entity[]", When: script.Changes,
				Doc: "Pushes dynamic bodies away from a point, and returns them. The impulse falls evenly to nothing at the radius; a negative one pulls.",
				Call: func(c script.Call) int {
					filter := bodyFilter(c.Arg(5).Record(filterShape))
					return foundBodies(c, physicsOf(c).RadialImpulse(point(c, 1), size(c.Arg(3)), c.Arg(4).Number(), filter))
				}},
			{Name: "center_of_mass", Sig: "entity: Entity -> number, number, number", When: script.Reads,
				Doc: "Returns the x and y of a body's centre of mass in the world, and its moment of inertia. A torque of that size adds 57.3 degrees a second to its spin in each second.",
				Call: func(c script.Call) int {
					center, moment := bodyOf(c, c.Arg(1).Entity()).CenterOfMass()
					return c.Return(center.X, center.Y, moment)
				}},
			{Name: "contact_points", Sig: "entity: Entity -> ContactPoint[]", When: script.Reads, Call: touches,
				Doc: "Returns where and how hard its body touched others in the last step, oldest first."},
			{Name: "asleep", Sig: "entity: Entity -> boolean", When: script.Reads, Doc: "Returns whether its body sleeps.",
				Call: func(c script.Call) int { return c.Return(bodyOf(c, c.Arg(1).Entity()).Asleep) }},
			{Name: "wake", Sig: "entity: Entity", When: script.Changes,
				Doc: "Wakes its body and those that it touches. Whatever moves or pushes a body wakes it without this. Call it in each tick to keep one awake.",
				Call: func(c script.Call) int {
					physicsOf(c).Wake(bodyOf(c, c.Arg(1).Entity()))
					return 0
				}},
		},
		Methods: []script.Func{
			{Name: "impulse", Sig: "ix: number, iy: number, x?: number, y?: number", When: script.Changes,
				Doc: "Pushes a dynamic body, at a point in the world or at its centre of mass. The change of velocity is the impulse over the mass.",
				Call: func(c script.Call) int {
					b := bodyOf(c, c.Self())
					b.Impulse(point(c, 1), pointOnBody(c, b, 3))
					return 0
				}},
			{Name: "touching", Sig: "-> Entity[]", When: script.Reads, Call: touching, Doc: "Returns the entities that its body touched in the last step, oldest first."},
		},
		Events: []script.Event{
			{Name: physics.ContactEvent, Sig: "entity: Entity, other: Entity, x: number, y: number, nx: number, ny: number, impulse: number, shape: integer, other_shape: integer, cell_x?: integer, cell_y?: integer",
				Doc: "A shape of each body has begun to touch the other at x, y. It comes once for each body, after the bounce; the normal points from `other` to `entity`. The impulse is how hard they hit. Each cell of a solid grid or tile layer is a shape of its own."},
			{Name: physics.SeparateEvent, Sig: "entity: Entity, other: Entity, shape: integer, other_shape: integer, cell_x?: integer, cell_y?: integer",
				Doc: "Those shapes have stopped touching. `other` may have been destroyed."},
		},
	})
}

const unitsPerInstruction = sim.UnitsPerInstruction

// physicsOf returns the space, ready to count the work of a call.
func physicsOf(c script.Call) *physics.Space {
	space := sim.Physics.Of(c.Sim)
	space.Work = 0
	return space
}

// chargePhysics charges the script for what the space has done since physicsOf.
func chargePhysics(c script.Call) { c.Charge(sim.Physics.Of(c.Sim).Work / unitsPerInstruction) }

func physicsSetting(name, kind, doc string, get func(physics.Settings) float64, set func(*physics.Settings, script.Arg)) script.Prop {
	return script.Prop{Name: name, Type: kind, Doc: doc,
		Get: func(c script.Call) lua.LValue { return lua.LNumber(get(physicsOf(c).Settings())) },
		Set: func(a script.Arg) {
			space := physicsOf(a.Call)
			settings := space.Settings()
			set(&settings, a)
			space.Configure(settings)
			chargePhysics(a.Call)
		}}
}

func bodyOf(c script.Call, e *world.Entity) *physics.Body {
	b := sim.Physics.Of(c.Sim).Body(e)
	if b == nil {
		c.Fail("entity %d has no body", e.ID)
	}
	return b
}

// pointOnBody reads two arguments as x and y, which default to the body's centre of mass.
func pointOnBody(c script.Call, b *physics.Body, first int) geom.Vec {
	center, _ := b.CenterOfMass()
	if x := c.Arg(first); !x.Nil() {
		center.X = x.Number()
	}
	if y := c.Arg(first + 1); !y.Nil() {
		center.Y = y.Number()
	}
	return center
}

// pushBody drops a force while the world is paused. No step would use it, and it would grow with each tick.
func pushBody(c script.Call, b *physics.Body, force, at geom.Vec, torque float64) int {
	if c.Sim.Pace() > 0 {
		b.Push(force, at, torque)
	}
	return 0
}

func touching(c script.Call) int {
	var others []*world.Entity
	for _, t := range physicsOf(c).Touches(c.Self()) {
		if len(others) == 0 || others[len(others)-1].ID != t.Other {
			others = append(others, c.Sim.World.Get(t.Other))
		}
	}
	return foundBodies(c, others)
}

func touches(c script.Call) int {
	var found []script.Table
	for _, t := range physicsOf(c).Touches(c.Arg(1).Entity()) {
		c.Charge(60)
		found = append(found, withCell(c, t.Cells, t.Cell, script.Table{
			"entity": c.Sim.World.Get(t.Other), "x": t.At.X, "y": t.At.Y, "nx": t.Normal.X, "ny": t.Normal.Y,
			"impulse": t.Impulse, "shape": t.Shape + 1, "other_shape": t.OtherShape + 1,
		}))
	}
	chargePhysics(c)
	return c.Return(found)
}

// withCell adds a solid cell's column and row to a table, if the number is that of a cell.
func withCell(c script.Call, id world.ID, number uint32, t script.Table) script.Table {
	if cell, isCell := sim.Physics.Of(c.Sim).CellOf(id, number); isCell {
		t["cell_x"], t["cell_y"] = cell.X, cell.Y
	}
	return t
}
