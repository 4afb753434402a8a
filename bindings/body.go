package bindings

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var bodyShape = &script.Shape{Name: "Body", Doc: "An entity's part in the physics. Its outline defaults to the entity's own shape or sprite, unscaled and centred on it.", Keys: []string{
	`type?: "dynamic"|"kinematic"|"static" -- Moved by forces, by its velocity alone, or not at all. Default "dynamic".`,
	`shape?: "circle"|"rect"|"polygon"|"line" -- A polygon is the convex hull of its points. Default: what the keys below imply.`,
	"radius?: number -- Of a circle, or the thickness around a line.", "w?: number -- The size of a rect.", "h?: number",
	"points?: number[] -- The corners of a polygon, or the two ends of a line, as x, y, x, y...",
	"x?: number -- The offset of the outline from the entity.", "y?: number",
	"mass?: number -- What an impulse is divided by. Default 1.", "friction?: number -- Multiplied with the other body's. Default 0.5.",
	"bounce?: number -- Multiplied with the other body's; 1 loses no speed. Default 0.",
	"damping?: number -- How quickly it slows by itself: 1 leaves about a third of its speed after a second. Default 0.",
	"gravity_scale?: number -- Multiplies the gravity on it. Default 1.",
	"fixed_angle?: boolean -- Contacts do not turn it.",
	"fast?: boolean -- It is swept along its path, so that it cannot pass through anything.",
	"sensor?: boolean -- It reports contacts and pushes nothing.",
	"one_way?: boolean -- It only stops what comes from above.",
	"silent?: boolean -- No contact events are raised for it.",
	"category?: string -- A name for other bodies and queries to filter by. Default \"\".",
	"collides?: string[] -- The only categories that it meets. Both bodies must agree. Default: all.",
	"senses?: string[] -- Categories that it passes through, while still reporting contacts.",
}}

func init() {
	register(script.Module{Shapes: []*script.Shape{bodyShape}, Fields: []script.Field{
		{Name: "body", Type: "Body?", Late: true, Get: getBody, Set: setBody,
			Doc: "Its part in the physics. Reading gives a copy: change that and set it again."},
	}})
}

var bodyShapeOfLook = map[drawlist.Shape]string{drawlist.Rect: "rect", drawlist.Circle: "circle", drawlist.Polygon: "polygon", drawlist.Line: "line"}

func setBody(a script.Arg, e *world.Entity) {
	space := sim.Physics.Of(a.Sim)
	if a.Nil() {
		space.RemoveBody(e)
		return
	}
	r := a.Record(bodyShape)
	spec := physics.Spec{
		Type: physics.Type(r.Get("type").Or("dynamic").Choice(physics.TypeNames)), Offset: pair(r, "x", "y"),
		Mass: r.Get("mass").Or(1).Number(), Friction: size(r.Get("friction").Or(0.5)), Bounce: size(r.Get("bounce").Or(0)),
		Damping: size(r.Get("damping").Or(0)), GravityScale: r.Get("gravity_scale").Or(1).Number(),
		FixedAngle: r.Get("fixed_angle").Bool(), Fast: r.Get("fast").Bool(), Sensor: r.Get("sensor").Bool(),
		OneWay: r.Get("one_way").Bool(), Silent: r.Get("silent").Bool(), Category: optional(r.Get("category")),
		Filtered: !r.Get("collides").Nil(), Collides: r.Get("collides").Strings(), Senses: r.Get("senses").Strings(),
	}
	spec.Shape = physics.Shape(r.Get("shape").Or(impliedShape(r, e)).Choice(physics.ShapeNames))
	switch spec.Shape {
	case physics.Circle:
		spec.Radius = size(r.Get("radius").Or(e.Radius))
	case physics.Box:
		w, h := e.W, e.H
		if e.Sprite != "" && e.Shape == drawlist.NoShape {
			sheet := a.Sim.Catalog.Sheet(e.Sprite)
			w, h = cmp.Or(w, float64(sheet.W)), cmp.Or(h, float64(sheet.H))
		}
		spec.W, spec.H = size(r.Get("w").Or(w)), size(r.Get("h").Or(h))
	default:
		spec.Points, spec.Radius = r.Get("points").Or(flat(e.Points)).Points(), size(r.Get("radius").Or(0))
	}
	a.Charge(100)
	a.Check(space.SetBody(e, spec))
}

func impliedShape(r script.Record, e *world.Entity) string {
	switch {
	case !r.Get("w").Nil():
		return "rect"
	case len(r.Get("points").List()) == 4:
		return "line"
	case !r.Get("points").Nil():
		return "polygon"
	case !r.Get("radius").Nil() && e.Shape != drawlist.Line:
		return "circle"
	case e.Shape != drawlist.NoShape:
		return bodyShapeOfLook[e.Shape]
	case e.W > 0, e.Radius == 0 && e.Sprite != "":
		return "rect"
	case e.Radius == 0 && r.Get("shape").Nil():
		r.Fail("the body has no size; give it a radius, w and h, or points, or give the entity a shape or a sprite")
	}
	return "circle"
}

func getBody(c script.Call, e *world.Entity) lua.LValue {
	b := sim.Physics.Of(c.Sim).Body(e)
	if b == nil {
		return lua.LNil
	}
	body := script.Table{
		"type": physics.TypeNames[b.Type], "shape": physics.ShapeNames[b.Shape], "radius": orNil(b.Radius), "w": orNil(b.W), "h": orNil(b.H),
		"x": b.Offset.X + 0, "y": b.Offset.Y + 0, "mass": b.Mass, "friction": b.Friction + 0, "bounce": b.Bounce + 0, "damping": b.Damping + 0,
		"gravity_scale": b.GravityScale + 0, "fixed_angle": b.FixedAngle, "fast": b.Fast, "sensor": b.Sensor, "one_way": b.OneWay,
		"silent": b.Silent, "category": orNil(b.Category), "senses": b.Senses,
	}
	if len(b.Points) > 0 {
		body["points"] = flat(b.Points)
	}
	if b.Filtered {
		body["collides"] = b.Collides
	}
	c.Charge(100)
	return c.Runtime.ToLua(body)
}
