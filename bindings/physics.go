package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var filterShape = &script.Shape{Name: "BodyFilter", Doc: "Which bodies a query can find.", Keys: []string{
	"categories?: string[] -- Only bodies of these.", "tag?: string -- Only entities with this tag.",
	"sensors?: boolean -- Sensors too. Default false.", "ignore?: Entity -- Not this one.",
}}

var hitShape = &script.Shape{Name: "Hit", Doc: "Where a ray meets a body.", Keys: []string{
	"entity: Entity -- Whose body it is.", "x: number -- The point on the surface.", "y: number",
	"nx: number -- The normal there.", "ny: number", "distance: number -- How far the ray went, in pixels.",
}}

var rayShape = &script.Shape{Name: "RayOptions", Extends: filterShape, Keys: []string{"radius?: number -- Casts a circle of this many pixels. Default 0."}}

var springShape = &script.Shape{Name: "SpringOptions", Keys: []string{
	"stiffness: number -- Force for each pixel of stretch.", "damping?: number -- Force against each pixel a second of stretching. Default 0.",
	"length?: number -- At rest. Default: the distance between them now.",
}}

func init() {
	gravity := func(name string, in func(*physics.Space) *float64) script.Prop {
		return script.Prop{Name: name, Type: "number", Doc: "Pulls dynamic bodies, in pixels a second each second. Default 0.",
			Get: func(c script.Call) lua.LValue { return lua.LNumber(*in(sim.Physics.Of(c.Sim)) + 0) },
			Set: func(a script.Arg) { *in(sim.Physics.Of(a.Sim)) = a.Number() + 0 }}
	}
	register(script.Module{
		Name: "physics", Doc: "Chipmunk physics. An entity joins it by having a `body`.",
		Shapes: []*script.Shape{filterShape, rayShape, hitShape, springShape},
		Props: []script.Prop{
			{Name: "contacts", Type: "integer", Doc: "How many pairs of bodies touched in the last step.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(sim.Physics.Of(c.Sim).Contacts()) }},
			gravity("gravity_x", func(s *physics.Space) *float64 { return &s.Gravity.X }),
			gravity("gravity_y", func(s *physics.Space) *float64 { return &s.Gravity.Y }),
		},
		Funcs: []script.Func{
			{Name: "ray", Sig: "x1: number, y1: number, x2: number, y2: number, options?: RayOptions -> Hit?", When: script.Reads, Call: ray,
				Doc: "Returns the first body along a line."},
			{Name: "in_circle", Sig: "x: number, y: number, radius: number, filter?: BodyFilter -> Entity[]", When: script.Reads,
				Doc: "Returns the entities whose bodies reach into a circle, oldest first.",
				Call: func(c script.Call) int {
					return foundBodies(c, sim.Physics.Of(c.Sim).InCircle(point(c, 1), size(c.Arg(3)), bodyFilter(c.Arg(4).Record(filterShape))))
				}},
			{Name: "in_rect", Sig: "x: number, y: number, w: number, h: number, filter?: BodyFilter -> Entity[]", When: script.Reads,
				Doc: "Returns the entities whose bodies reach into a rectangle, given by its top left corner, oldest first.",
				Call: func(c script.Call) int {
					return foundBodies(c, sim.Physics.Of(c.Sim).InRect(rect(c, 1), bodyFilter(c.Arg(5).Record(filterShape))))
				}},
			{Name: "radial_impulse", Sig: "x: number, y: number, radius: number, impulse: number, filter?: BodyFilter -> Entity[]", When: script.Changes,
				Doc: "Pushes dynamic bodies away from a point, and returns them. The impulse falls evenly to nothing at the radius; a negative one pulls.",
				Call: func(c script.Call) int {
					filter := bodyFilter(c.Arg(5).Record(filterShape))
					return foundBodies(c, sim.Physics.Of(c.Sim).RadialImpulse(point(c, 1), size(c.Arg(3)), c.Arg(4).Number(), filter))
				}},
			{Name: "pivot", Sig: "a: Entity, b: Entity, x: number, y: number -> Entity", When: script.Changes,
				Doc: "Pins two bodies together at a point in the world. They no longer collide. Destroy the result to part them.",
				Call: func(c script.Call) int {
					local := func(e *world.Entity) geom.Vec { return point(c, 3).Sub(e.Position()).Rotate(-e.Angle) }
					return join(c, physics.Joint{AnchorA: local(c.Arg(1).Entity()), AnchorB: local(c.Arg(2).Entity())})
				}},
			{Name: "spring", Sig: "a: Entity, b: Entity, options: SpringOptions -> Entity", When: script.Changes,
				Doc: "Joins two bodies with a spring. They no longer collide. Destroy the result to part them.",
				Call: func(c script.Call) int {
					r := c.Arg(3).Record(springShape)
					distance := c.Arg(1).Entity().Position().Sub(c.Arg(2).Entity().Position()).Length()
					return join(c, physics.Joint{Spring: true, Stiffness: size(r.Get("stiffness")), Damping: size(r.Get("damping").Or(0)), Length: size(r.Get("length").Or(distance))})
				}},
		},
		Methods: []script.Func{
			{Name: "impulse", Sig: "ix: number, iy: number, x?: number, y?: number", When: script.Changes,
				Doc: "Pushes a dynamic body, at a point in the world or at its middle. The change of velocity is the impulse over the mass.",
				Call: func(c script.Call) int {
					e := c.Self()
					at := geom.Vec{X: c.Arg(3).Or(e.X).Number(), Y: c.Arg(4).Or(e.Y).Number()}
					sim.Physics.Of(c.Sim).Impulse(bodyOf(c, e), point(c, 1), at)
					return 0
				}},
			{Name: "touching", Sig: "-> Entity[]", When: script.Reads, Doc: "Returns the entities that its body touched in the last step, oldest first.",
				Call: func(c script.Call) int { return foundBodies(c, sim.Physics.Of(c.Sim).Touching(c.Self())) }},
		},
		Events: []script.Event{
			{Name: physics.ContactEvent, Sig: "entity: Entity, other: Entity, x: number, y: number, nx: number, ny: number",
				Doc: "Two bodies have begun to touch at x, y. It comes once for each of them, after the bounce; the normal points from `other` to `entity`."},
			{Name: physics.SeparateEvent, Sig: "entity: Entity, other: Entity", Doc: "Two bodies have stopped touching. `other` may have been destroyed."},
		},
	})
}

func bodyOf(c script.Call, e *world.Entity) *physics.Body {
	b := sim.Physics.Of(c.Sim).Body(e)
	if b == nil {
		c.Fail("entity %d has no body", e.ID)
	}
	return b
}

func bodyFilter(r script.Record) physics.Filter {
	space := sim.Physics.Of(r.Sim)
	r.Charge(space.Work())
	mask, err := space.Mask(r.Get("categories").Strings()...)
	r.Check(err)
	filter := physics.Filter{Categories: mask, Tag: optional(r.Get("tag")), Sensors: r.Get("sensors").Bool()}
	if ignore := r.Get("ignore"); !ignore.Nil() {
		filter.Ignore = ignore.AnyEntity()
	}
	return filter
}

func foundBodies(c script.Call, found []*world.Entity) int {
	c.Charge(20 * len(found))
	return c.Return(found)
}

func ray(c script.Call) int {
	r := c.Arg(5).Record(rayShape)
	hit, found := sim.Physics.Of(c.Sim).Ray(point(c, 1), point(c, 3), size(r.Get("radius").Or(0)), bodyFilter(r))
	if !found {
		return c.Return(nil)
	}
	distance := hit.Fraction * point(c, 3).Sub(point(c, 1)).Length()
	return c.Return(script.Table{"entity": hit.Entity, "x": hit.Point.X, "y": hit.Point.Y, "nx": hit.Normal.X, "ny": hit.Normal.Y, "distance": distance})
}

func join(c script.Call, j physics.Joint) int {
	a, b := bodyOf(c, c.Arg(1).Entity()), bodyOf(c, c.Arg(2).Entity())
	if a == b || a.Type != physics.Dynamic && b.Type != physics.Dynamic {
		c.Fail("a joint needs two bodies, at least one of them dynamic")
	}
	e := c.Runtime.Entities.New(c)
	j.A, j.B = a.Entity().ID, b.Entity().ID
	sim.Physics.Of(c.Sim).Join(e, j)
	return c.Return(e)
}
