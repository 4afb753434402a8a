package bindings

import (
	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/world"
)

var filterShape = &script.Shape{Name: "BodyFilter", Doc: "Which bodies a query can find.", Keys: []string{
	"categories?: string[] -- Only shapes of these.", "tag?: string -- Only entities with this tag.",
	"sensors?: boolean -- Sensors too. Default false.", "ignore?: Entity -- Not this one.",
}}

var hitShape = &script.Shape{Name: "Hit", Doc: "Where a query meets a body.", Keys: []string{
	"entity: Entity -- Whose body it is.", "shape: integer -- Which of its shapes, from 1.",
	"x: number -- The point on the surface. For a ray or cast that starts inside, it is the start.", "y: number",
	"nx: number -- The normal there, which points out of the body.", "ny: number", "distance: number -- How far the query went, in pixels.",
	"cell_x?: integer -- The cell, if the entity is a solid grid or tile layer.", "cell_y?: integer",
}}

var bodyCastShape = &script.Shape{Name: "BodyCastOptions", Extends: filterShape, Keys: []string{
	"ignore_start?: boolean -- Passes over the shapes that it starts inside, or starts on and leads away from. Default false.",
}}

var rayShape = &script.Shape{Name: "RayOptions", Extends: bodyCastShape, Keys: []string{"radius?: number -- Casts a circle of this many pixels. Default 0."}}

func init() {
	register(script.Module{
		Name: "physics", Shapes: []*script.Shape{filterShape, bodyCastShape, rayShape, hitShape},
		Funcs: []script.Func{
			{Name: "ray", Sig: "x1: number, y1: number, x2: number, y2: number, options?: RayOptions -> Hit?", When: script.Reads,
				Doc: "Returns the first body along a line. One that it starts inside is hit at a distance of 0. So is a surface that it starts on and leads away from, but only if it meets nothing else.",
				Call: func(c script.Call) int {
					hit, found := physicsOf(c).Ray(readRay(c))
					return foundHit(c, hit, found)
				}},
			{Name: "ray_all", Sig: "x1: number, y1: number, x2: number, y2: number, options?: RayOptions -> Hit[]", When: script.Reads, Call: rayAll,
				Doc: "Returns each place at which a line enters a shape, nearest first."},
			{Name: "cast", Sig: "outline: Outline, x1: number, y1: number, x2: number, y2: number, options?: BodyCastOptions -> Hit?", When: script.Reads, Call: castOutline,
				Doc: "Moves a circle, rect, polygon or line from one point to another, and returns the first body in its way. It slides freely along a surface that it only touches."},
			{Name: "at_point", Sig: "x: number, y: number, filter?: BodyFilter -> Entity[]", When: script.Reads,
				Doc: "Returns the entities whose bodies cover a point, oldest first.",
				Call: func(c script.Call) int {
					return foundBodies(c, physicsOf(c).InCircle(point(c, 1), 0, bodyFilter(c.Arg(3).Record(filterShape))))
				}},
			{Name: "nearest", Sig: "x: number, y: number, radius: number, filter?: BodyFilter -> Hit?", When: script.Reads,
				Doc: "Returns the nearest point on any body's surface, within a radius. The distance is negative from inside a body.",
				Call: func(c script.Call) int {
					hit, found := physicsOf(c).Nearest(point(c, 1), size(c.Arg(3)), bodyFilter(c.Arg(4).Record(filterShape)))
					return foundHit(c, hit, found)
				}},
			{Name: "in_circle", Sig: "x: number, y: number, radius: number, filter?: BodyFilter -> Entity[]", When: script.Reads,
				Doc: "Returns the entities whose bodies reach into a circle, oldest first.",
				Call: func(c script.Call) int {
					return foundBodies(c, physicsOf(c).InCircle(point(c, 1), size(c.Arg(3)), bodyFilter(c.Arg(4).Record(filterShape))))
				}},
			{Name: "in_rect", Sig: "x: number, y: number, w: number, h: number, filter?: BodyFilter -> Entity[]", When: script.Reads,
				Doc: "Returns the entities whose bodies reach into a rectangle, given by its top left corner, oldest first.",
				Call: func(c script.Call) int {
					return foundBodies(c, physicsOf(c).InRect(rect(c, 1), bodyFilter(c.Arg(5).Record(filterShape))))
				}},
		},
	})
}

func bodyFilter(r script.Record) physics.Filter {
	filter := physics.Filter{Categories: r.Get("categories").Strings(), Tag: optional(r.Get("tag")), Sensors: r.Get("sensors").Bool()}
	if ignore := r.Get("ignore"); !ignore.Nil() {
		filter.Ignore = ignore.AnyEntity()
	}
	return filter
}

func foundBodies(c script.Call, found []*world.Entity) int {
	chargePhysics(c)
	c.Charge(10 + 10*len(found))
	return c.Return(found)
}

func hitTable(c script.Call, hit physics.Hit) script.Table {
	c.Charge(50)
	return withCell(c, hit.Entity().ID, hit.Cell(), script.Table{
		"entity": hit.Entity(), "shape": hit.Shape() + 1,
		"x": hit.Point.X, "y": hit.Point.Y, "nx": hit.Normal.X + 0, "ny": hit.Normal.Y + 0, "distance": hit.Distance + 0,
	})
}

func foundHit(c script.Call, hit physics.Hit, found bool) int {
	chargePhysics(c)
	if !found {
		return c.Return(nil)
	}
	return c.Return(hitTable(c, hit))
}

func newCast(hull collide2d.Hull, move geom.Vec, options script.Record) *physics.Cast {
	return &physics.Cast{Hull: hull, Move: move, Filter: bodyFilter(options), IgnoreStart: options.Get("ignore_start").Bool()}
}

func readRay(c script.Call) *physics.Cast {
	from, to := point(c, 1), point(c, 3)
	r := c.Arg(5).Record(rayShape)
	return newCast(collide2d.Hull{Points: []geom.Vec{from}, Radius: size(r.Get("radius").Or(0))}, to.Sub(from), r)
}

func rayAll(c script.Call) int {
	var hits []script.Table
	for _, hit := range physicsOf(c).All(readRay(c)) {
		hits = append(hits, hitTable(c, hit))
	}
	chargePhysics(c)
	return c.Return(hits)
}

func castOutline(c script.Call) int {
	if c.Arg(1).Nil() {
		c.Arg(1).Want("a table")
	}
	outline := readOutline(c.Arg(1).Record(outlineShape), nil)
	if outline.Shape == physics.Concave || outline.Shape == physics.Chain {
		c.Fail("only a circle, rect, polygon or line can be cast")
	}
	from, to := point(c, 2), point(c, 4)
	hulls, err := outline.Hulls()
	c.Check(err)
	for i, corner := range hulls[0].Points {
		hulls[0].Points[i] = corner.Add(from)
	}
	hit, found := physicsOf(c).First(newCast(hulls[0], to.Sub(from), c.Arg(6).Record(bodyCastShape)))
	return foundHit(c, hit, found)
}
