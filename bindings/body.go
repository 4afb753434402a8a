package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var outlineShape = &script.Shape{Name: "Outline", Doc: "The form of a shape.", Keys: []string{
	`shape?: "circle"|"rect"|"polygon"|"line"|"concave"|"chain" -- A polygon is the convex hull of its points, a concave shape is all that they enclose, and a chain is lines from each to the next. Default: what the keys below imply, which is never concave or chain.`,
	"radius?: number -- Of a circle, or the thickness around a line or chain.", "w?: number -- The size of a rect.", "h?: number",
	"points?: number[] -- The corners, or the two ends of a line, as x, y, x, y...",
	"loop?: boolean -- A chain goes on from its last point to its first.",
	"x?: number -- The offset of the outline from the entity.", "y?: number",
	"angle?: number -- Turns the outline about that offset, in degrees.",
}}

var bodyPartShape = &script.Shape{Name: "BodyShape", Extends: outlineShape, Doc: "One shape of a body. In `shapes`, the keys after the outline's default to the body's.", Keys: []string{
	"friction?: number -- Multiplied with the other shape's. Default 0.5.",
	"bounce?: number -- Multiplied with the other shape's; 1 loses no speed. Default 0.",
	"surface_speed?: number -- Its surface runs clockwise at this many pixels a second, like a conveyor belt: on top, to the right. Default 0.",
	"sensor?: boolean -- It reports contacts and pushes nothing.",
	"one_way?: boolean -- It only stops what comes from above.",
	"category?: string -- A name for other bodies and queries to filter by. Default \"\".",
	"collides?: string[] -- The only categories that it meets. Both shapes must agree. Default: all.",
	"senses?: string[] -- Categories that it passes through, while still reporting contacts.",
}}

var bodyShape = &script.Shape{Name: "Body", Extends: bodyPartShape, Doc: "An entity's part in the physics. Its outline defaults to the entity's own shape or sprite, unscaled and centred on it.", Keys: []string{
	`type?: "dynamic"|"kinematic"|"static" -- Moved by forces, by its velocity alone, or not at all. Default "dynamic".`,
	"shapes?: BodyShape[] -- Several shapes, in place of the body's own outline.",
	"mass?: number -- What an impulse is divided by. It is spread evenly over the shapes that are not sensors. Default 1.",
	"center_x?: number -- Its centre of mass, from the entity. Default: the centre of its shapes.", "center_y?: number",
	"damping?: number -- How quickly it slows by itself: 1 leaves about a third of its speed after a second. Default 0.",
	"gravity_scale?: number -- Multiplies the gravity on it. Default 1.",
	"fixed_angle?: boolean -- Contacts do not turn it.",
	"fast?: boolean -- Its outline is swept along its path, so that it does not pass through thin things.",
	"silent?: boolean -- No contact events are raised for it.",
}}

func init() {
	register(script.Module{Shapes: []*script.Shape{outlineShape, bodyPartShape, bodyShape}, Fields: []script.Field{
		{Name: "body", Type: "Body?", Late: true, Get: getBody, Set: setBody,
			Doc: "Its part in the physics. Reading gives a copy: change that and set it again."},
	}})
}

var bodyShapeOfLook = map[drawlist.Shape]string{drawlist.Rect: "rect", drawlist.Circle: "circle", drawlist.Polygon: "polygon", drawlist.Line: "line"}

func setBody(a script.Arg, e *world.Entity) {
	space := physicsOf(a.Call)
	if a.Nil() {
		space.RemoveBody(e)
		return
	}
	r := a.Record(bodyShape)
	spec := readBodySettings(r)
	if r.Get("shapes").Nil() {
		spec.Outline = readOutline(r, e)
	} else {
		spec.Shapes = readShapes(r, spec.Surface)
	}
	a.Charge(80)
	a.Check(space.SetBody(e, spec))
	chargePhysics(a.Call)
}

// readBodySettings reads all of a body but its outlines.
func readBodySettings(r script.Record) physics.Spec {
	spec := physics.Spec{
		Type: physics.Type(r.Get("type").Or("dynamic").Choice(physics.TypeNames)), Mass: r.Get("mass").Or(1).Number(),
		Damping: size(r.Get("damping").Or(0)), GravityScale: r.Get("gravity_scale").Or(1).Number() + 0,
		FixedAngle: r.Get("fixed_angle").Bool(), Fast: r.Get("fast").Bool(), Silent: r.Get("silent").Bool(),
	}
	spec.Surface = readSurface(r, physics.Surface{Friction: 0.5})
	if !r.Get("center_x").Nil() || !r.Get("center_y").Nil() {
		spec.Center = new(pair(r, "center_x", "center_y"))
	}
	return spec
}

func readShapes(body script.Record, defaults physics.Surface) (shapes []physics.ShapeSpec) {
	for _, key := range []string{"shape", "radius", "w", "h", "points", "loop", "x", "y", "angle"} {
		if !body.Get(key).Nil() {
			body.Fail("a body with shapes has no outline of its own; move %s into one of them", key)
		}
	}
	for _, item := range body.Get("shapes").List() {
		r := item.Record(bodyPartShape)
		shapes = append(shapes, physics.ShapeSpec{Outline: readOutline(r, nil), Surface: readSurface(r, defaults)})
	}
	if len(shapes) == 0 {
		body.Fail("a body's shapes cannot be an empty list")
	}
	return shapes
}

// readSurface changes a surface by the keys that a record has.
func readSurface(r script.Record, s physics.Surface) physics.Surface {
	s.Friction = size(r.Get("friction").Or(s.Friction)) + 0
	s.Bounce = size(r.Get("bounce").Or(s.Bounce)) + 0
	s.SurfaceSpeed = r.Get("surface_speed").Or(s.SurfaceSpeed).Number() + 0
	s.Sensor = r.Get("sensor").Or(s.Sensor).Bool()
	s.OneWay = r.Get("one_way").Or(s.OneWay).Bool()
	if category := r.Get("category"); !category.Nil() {
		s.Category = category.String()
	}
	if collides := r.Get("collides"); !collides.Nil() {
		s.Filtered, s.Collides = true, collides.Strings()
	}
	if senses := r.Get("senses"); !senses.Nil() {
		s.Senses = senses.Strings()
	}
	r.Charge(4 * (len(s.Collides) + len(s.Senses)))
	return s
}

// readOutline reads an outline, whose sizes default to the look of an entity, if one is given.
func readOutline(r script.Record, e *world.Entity) physics.Outline {
	var look drawlist.Look
	if e != nil {
		look = *e.Shown()
	}
	o := physics.Outline{Offset: pair(r, "x", "y").Add(geom.Vec{}), Angle: r.Get("angle").Or(0).Number() + 0, Loop: r.Get("loop").Bool()}
	implied := impliedShape(r, &look)
	if implied == "" && e != nil {
		r.Fail("the body has no size; give it a radius, w and h, or points, or give the entity a shape or a sprite")
	} else if implied == "" {
		r.Want("an outline with a radius, w and h, or points")
	}
	o.Shape = physics.Shape(r.Get("shape").Or(implied).Choice(physics.ShapeNames))
	switch o.Shape {
	case physics.Circle:
		o.Radius = size(r.Get("radius").Or(look.Radius))
	case physics.Box:
		w, h := look.W, look.H
		if look.Sprite != "" && look.Shape == drawlist.NoShape {
			frame := r.Sim.Catalog.Sheet(look.Sprite).Frame(look.Frame)
			w, h = cmp.Or(w, frame.W), cmp.Or(h, frame.H)
		}
		o.W, o.H = size(r.Get("w").Or(w)), size(r.Get("h").Or(h))
	default:
		o.Points, o.Radius = r.Get("points").Or(flat(look.Points)).Points(), size(r.Get("radius").Or(0))
	}
	if o.Loop && o.Shape != physics.Chain {
		r.Fail(`only an outline with shape = "chain" can be a loop`)
	}
	r.Charge(o.Work() / unitsPerInstruction)
	return o
}

// impliedShape returns "" for an outline that has no size.
func impliedShape(r script.Record, look *drawlist.Look) string {
	switch {
	case !r.Get("w").Nil():
		return "rect"
	case len(r.Get("points").List()) == 4:
		return "line"
	case !r.Get("points").Nil():
		return "polygon"
	case !r.Get("radius").Nil() && look.Shape != drawlist.Line:
		return "circle"
	case look.Shape != drawlist.NoShape:
		return bodyShapeOfLook[look.Shape]
	case look.W > 0, look.Radius == 0 && look.Sprite != "":
		return "rect"
	case look.Radius == 0 && r.Get("shape").Nil():
		return ""
	}
	return "circle"
}

func getBody(c script.Call, e *world.Entity) lua.LValue {
	b := sim.Physics.Of(c.Sim).Body(e)
	if b == nil {
		return lua.LNil
	}
	body := script.Table{
		"type": physics.TypeNames[b.Type], "mass": b.Mass, "damping": b.Damping + 0, "gravity_scale": b.GravityScale + 0,
		"fixed_angle": b.FixedAngle, "fast": b.Fast, "silent": b.Silent,
		"friction": b.Friction + 0, "bounce": b.Bounce + 0, "surface_speed": orNil(b.SurfaceSpeed),
		"sensor": b.Sensor, "one_way": b.OneWay, "category": orNil(b.Category), "senses": b.Senses,
	}
	if b.Filtered {
		body["collides"] = b.Collides
	}
	if b.Center != nil {
		body["center_x"], body["center_y"] = b.Center.X, b.Center.Y
	}
	if len(b.Shapes) == 0 {
		writeOutline(c, body, &b.Outline)
		return c.Runtime.ToLua(body)
	}
	var shapes []script.Table
	for i := range b.Shapes {
		shape := surfaceChanges(&b.Surface, &b.Shapes[i].Surface)
		writeOutline(c, shape, &b.Shapes[i].Outline)
		shapes = append(shapes, shape)
	}
	body["shapes"] = shapes
	return c.Runtime.ToLua(body)
}

func writeOutline(c script.Call, t script.Table, o *physics.Outline) {
	c.Charge(100 + 2*len(o.Points))
	t["shape"], t["loop"] = physics.ShapeNames[o.Shape], orNil(o.Loop)
	t["radius"], t["w"], t["h"] = orNil(o.Radius), orNil(o.W), orNil(o.H)
	t["x"], t["y"], t["angle"] = o.Offset.X+0, o.Offset.Y+0, orNil(o.Angle)
	if len(o.Points) > 0 {
		t["points"] = flat(o.Points)
	}
}

// surfaceChanges returns only the keys in which a shape differs from its body, so that a change to the body reaches the others.
func surfaceChanges(body, shape *physics.Surface) script.Table {
	t := script.Table{}
	add := func(key string, differs bool, value any) {
		if differs {
			t[key] = value
		}
	}
	add("friction", shape.Friction != body.Friction, shape.Friction)
	add("bounce", shape.Bounce != body.Bounce, shape.Bounce)
	add("surface_speed", shape.SurfaceSpeed != body.SurfaceSpeed, shape.SurfaceSpeed)
	add("sensor", shape.Sensor != body.Sensor, shape.Sensor)
	add("one_way", shape.OneWay != body.OneWay, shape.OneWay)
	add("category", shape.Category != body.Category, shape.Category)
	add("collides", shape.Filtered != body.Filtered || !slices.Equal(shape.Collides, body.Collides), shape.Collides)
	add("senses", !slices.Equal(shape.Senses, body.Senses), shape.Senses)
	return t
}
