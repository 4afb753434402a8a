package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var (
	breakShape = &script.Shape{Name: "BreakOptions", Doc: "When a joint breaks. `false` takes such a limit away.", Keys: []string{
		"break_force?: number|false -- The joint is destroyed once it passes on more force than this.",
		"break_torque?: number|false -- The same for torque.",
	}}
	jointShape = &script.Shape{Name: "JointOptions", Extends: breakShape, Keys: []string{"collide?: boolean -- The two bodies still collide. Default false."}}
	linkShape  = &script.Shape{Name: "LinkOptions", Extends: jointShape, Keys: []string{
		"length?: number -- Default: the distance between its ends now.",
		"ax?: number -- Where it is tied to the first body, in the world. Default: that entity's position.", "ay?: number",
		"bx?: number -- The same for the second body.", "by?: number",
	}}
	springShape = &script.Shape{Name: "SpringOptions", Extends: linkShape, Keys: []string{
		"stiffness: number -- Force for each pixel of stretch.", "damping?: number -- Force against each pixel a second of stretching. Default 0.",
		"min?: number|false -- Its shortest length. Default: none.", "max?: number|false -- Its longest.",
	}}
	pivotShape = &script.Shape{Name: "PivotOptions", Extends: jointShape, Doc: "Angles are the second body's against the first, in degrees clockwise from how they stood when they were joined.", Keys: []string{
		"min?: number|false -- The least angle. Default: none.", "max?: number|false -- The greatest.",
		"motor_speed?: number|false -- A motor turns it at this many degrees a second. 0 is a brake. Default: no motor.",
		"motor_torque?: number|false -- The most that the motor can give. Default: no limit.",
		"stiffness?: number -- A spring turns it back, with this torque for each degree. Default 0.",
		"damping?: number -- Torque against each degree a second. Default 0.",
	}}
	trackShape = &script.Shape{Name: "TrackOptions", Extends: jointShape, Doc: "Distances are the second body's along the direction, in pixels from where it was when they were joined.", Keys: []string{
		"min?: number|false -- The least distance. Default: none.", "max?: number|false -- The greatest.",
		"stiffness?: number -- A spring pulls it back, with this force for each pixel. Default 0.",
		"damping?: number -- Force against each pixel a second. Default 0.",
	}}
	sliderShape = &script.Shape{Name: "SliderOptions", Extends: trackShape, Keys: []string{
		"motor_speed?: number|false -- A motor drives it at this many pixels a second. 0 is a brake. Default: no motor.",
		"motor_force?: number|false -- The most that the motor can give. Default: no limit.",
	}}
	wheelShape = &script.Shape{Name: "WheelOptions", Extends: trackShape, Keys: []string{
		"motor_speed?: number|false -- A motor turns the wheel clockwise at this many degrees a second. 0 is a brake. Default: no motor.",
		"motor_torque?: number|false -- The most that the motor can give. Default: no limit.",
	}}
	dragShape = &script.Shape{Name: "DragOptions", Extends: breakShape, Keys: []string{
		"max_force?: number|false -- The hardest that it pulls. Default: 20,000 times the body's mass.",
	}}
	jointStateShape = &script.Shape{Name: "JointState", Open: true, Doc: "A joint as it now is. The table also has the options that `physics.set_joint` can change.", Keys: []string{
		"kind: string -- The name of the function that made it.", "a: Entity -- Its first body, or the one that is dragged.", "b?: Entity -- Its second body.",
		"ax: number -- Where it holds the first body, in the world.", "ay: number", "bx: number -- Where it holds the second, or what a drag pulls towards.", "by: number",
		"distance: number -- Between those points; for a slider or a wheel, along its direction.",
		"angle: number -- How far the second body has turned against the first since they were joined.",
		"force: number -- What it passed on in the last step.", "torque: number -- The turning force that it passed on.",
	}}
)

// jointShapes is indexed by physics.JointKind.
var jointShapes = []*script.Shape{
	physics.Pivot: pivotShape, physics.Spring: springShape, physics.Rod: linkShape, physics.Rope: linkShape,
	physics.Slider: sliderShape, physics.Wheel: wheelShape, physics.Weld: jointShape, physics.Gear: jointShape, physics.Drag: dragShape,
}

func init() {
	joiner := func(kind physics.JointKind, params, doc string, build func(script.Call, physics.JointKind) int) script.Func {
		return script.Func{
			Name: physics.JointNames[kind], Sig: "a: Entity, b: Entity, " + params + " -> Entity", When: script.Changes, Doc: doc,
			Call: func(c script.Call) int { return build(c, kind) },
		}
	}
	register(script.Module{
		Name:   "physics",
		Shapes: []*script.Shape{breakShape, jointShape, pivotShape, linkShape, springShape, trackShape, sliderShape, wheelShape, dragShape, jointStateShape},
		Funcs: []script.Func{
			joiner(physics.Pivot, "x: number, y: number, options?: PivotOptions",
				"Makes a hinge: pins two bodies together at a point in the world. Like every joint, it is an entity: destroy it to part them.", joinAtPoint),
			joiner(physics.Weld, "x: number, y: number, options?: JointOptions", "Fixes two bodies to each other at a point in the world.", joinAtPoint),
			joiner(physics.Rod, "options?: LinkOptions", "Keeps a point of each body at one distance from the other.", joinByLink),
			joiner(physics.Rope, "options?: LinkOptions", "Keeps a point of each body within a distance of the other.", joinByLink),
			joiner(physics.Spring, "options: SpringOptions", "Joins a point of each body with a spring. It is stable at any stiffness.", joinByLink),
			joiner(physics.Slider, "dx: number, dy: number, options?: SliderOptions",
				"Lets the second body only slide, along a direction that turns with the first.", joinOnTrack),
			joiner(physics.Wheel, "dx: number, dy: number, options?: WheelOptions",
				"Lets the second body spin, and slide along a direction that turns with the first. Give it a stiffness, for suspension.", joinOnTrack),
			joiner(physics.Gear, "ratio: number, options?: JointOptions",
				"Makes the second body turn ratio times as far as the first. Meshed wheels have a negative ratio. It does not hold them in place.", joinByGear),
			{Name: "drag", Sig: "entity: Entity, x: number, y: number, options?: DragOptions -> Entity", When: script.Changes, Call: dragBody,
				Doc: "Takes hold of a dynamic body at a point in the world, and pulls that point towards the entity that it returns. Move that entity to drag, and destroy it to let go."},
			{Name: "joint", Sig: "joint: Entity -> JointState?", When: script.Reads, Call: jointState,
				Doc: "Returns where a joint is and what it bears, or nil once it or one of its bodies is gone."},
			{Name: "set_joint", Sig: "joint: Entity, options: table", When: script.Changes, Call: setJoint,
				Doc: "Changes some of the options that a joint can be made with, except for where it is tied."},
		},
		Events: []script.Event{{Name: physics.BrokeEvent, Sig: "joint: Entity, a: Entity, b?: Entity",
			Doc: "A joint has passed its `break_force` or `break_torque`, and has been destroyed. Its fields can still be read."}},
	})
}

// joinedBodies reads the first two arguments.
func joinedBodies(c script.Call, kind physics.JointKind) (j physics.Joint, a, b *physics.Body) {
	a, b = bodyOf(c, c.Arg(1).Entity()), bodyOf(c, c.Arg(2).Entity())
	if a == b || a.Type != physics.Dynamic && b.Type != physics.Dynamic {
		c.Fail("a joint needs two bodies, at least one of them dynamic")
	}
	return physics.Joint{Kind: kind, A: a.Entity().ID, B: b.Entity().ID}, a, b
}

func joinAtPoint(c script.Call, kind physics.JointKind) int {
	j, a, b := joinedBodies(c, kind)
	j.AnchorA, j.AnchorB = a.ToLocal(point(c, 3)), b.ToLocal(point(c, 3))
	return c.Return(join(c, j, c.Arg(5)))
}

func joinByLink(c script.Call, kind physics.JointKind) int {
	j, a, b := joinedBodies(c, kind)
	r := c.Arg(3).Record(jointShapes[kind])
	end := func(e *world.Entity, x, y string) geom.Vec {
		return geom.Vec{X: r.Get(x).Or(e.X).Number(), Y: r.Get(y).Or(e.Y).Number()}
	}
	endA, endB := end(a.Entity(), "ax", "ay"), end(b.Entity(), "bx", "by")
	j.AnchorA, j.AnchorB, j.Length = a.ToLocal(endA), b.ToLocal(endB), endB.Sub(endA).Length()
	if kind == physics.Spring {
		j.Stiffness = size(r.Get("stiffness")) // it has no default
	}
	return c.Return(join(c, j, c.Arg(3)))
}

func joinOnTrack(c script.Call, kind physics.JointKind) int {
	j, a, b := joinedBodies(c, kind)
	direction := point(c, 3)
	if direction.Length() < 1e-9 {
		c.Fail("dx and dy give a direction, and cannot both be 0")
	}
	center, _ := b.CenterOfMass()
	j.AnchorA, j.AnchorB = a.ToLocal(center), b.ToLocal(center)
	j.Axis = direction.Scale(1 / direction.Length()).Rotate(-a.Entity().Angle)
	return c.Return(join(c, j, c.Arg(5)))
}

func joinByGear(c script.Call, kind physics.JointKind) int {
	j, _, _ := joinedBodies(c, kind)
	j.Ratio = c.Arg(3).Number() + 0
	return c.Return(join(c, j, c.Arg(4)))
}

func dragBody(c script.Call) int {
	b, at := bodyOf(c, c.Arg(1).Entity()), point(c, 2)
	if b.Type != physics.Dynamic {
		c.Fail("only a dynamic body can be dragged")
	}
	j := physics.Joint{Kind: physics.Drag, B: b.Entity().ID, AnchorB: b.ToLocal(at)}
	j.Strength = new(20_000 * b.Mass)
	e := join(c, j, c.Arg(4))
	e.X, e.Y = at.X, at.Y
	e.Settle()
	return c.Return(e)
}

// join reads a joint's options, and makes its entity only once they have all been accepted.
func join(c script.Call, j physics.Joint, options script.Arg) *world.Entity {
	readJointOptions(options.Record(jointShapes[j.Kind]), &j.JointOptions)
	c.Check(j.Check())
	c.Charge(50)
	e := c.Runtime.Entities.New(c)
	sim.Physics.Of(c.Sim).Join(e, j)
	return e
}

// jointOption is a key of the options, and where a joint keeps it: in a number, or in one that may be absent.
type jointOption struct {
	key      string
	least    float64
	number   *float64
	optional **float64
}

func jointOptionsIn(o *physics.JointOptions) []jointOption {
	return []jointOption{
		{key: "length", number: &o.Length}, {key: "stiffness", number: &o.Stiffness}, {key: "damping", number: &o.Damping},
		{key: "min", least: -script.Largest, optional: &o.Min}, {key: "max", least: -script.Largest, optional: &o.Max},
		{key: "motor_speed", least: -script.Largest, optional: &o.MotorSpeed},
		{key: "motor_torque", optional: &o.Strength}, {key: "motor_force", optional: &o.Strength}, {key: "max_force", optional: &o.Strength},
		{key: "break_force", optional: &o.BreakForce}, {key: "break_torque", optional: &o.BreakTorque},
	}
}

// readJointOptions changes options by the keys that a record has. The record's shape has refused those of other kinds of joint.
func readJointOptions(r script.Record, o *physics.JointOptions) {
	for _, option := range jointOptionsIn(o) {
		switch a := r.Get(option.key); {
		case a.Nil():
		case option.number != nil:
			*option.number = size(a) + 0
		case a.Value == lua.LFalse:
			*option.optional = nil
		default:
			*option.optional = new(a.Between(option.least, script.Largest))
		}
	}
	o.Collide = r.Get("collide").Or(o.Collide).Bool()
}

func jointOf(c script.Call, e *world.Entity) *physics.Joint {
	j := sim.Physics.Of(c.Sim).Joint(e)
	if j == nil {
		c.Fail("entity %d is no joint", e.ID)
	}
	return j
}

func setJoint(c script.Call) int {
	j := jointOf(c, c.Arg(1).Entity())
	r := c.Arg(2).Record(jointShapes[j.Kind])
	for _, key := range []string{"ax", "ay", "bx", "by"} {
		if !r.Get(key).Nil() {
			c.Fail("%s cannot be changed; destroy the joint and make another", key)
		}
	}
	options := j.JointOptions
	readJointOptions(r, &options)
	c.Check(sim.Physics.Of(c.Sim).Adjust(j, options))
	return 0
}

func jointState(c script.Call) int {
	space, e := sim.Physics.Of(c.Sim), c.Arg(1).AnyEntity()
	if !e.Alive() {
		return c.Return(nil)
	}
	j := jointOf(c, e)
	pose, whole := space.Pose(e, 1)
	if !whole {
		return c.Return(nil)
	}
	if j.Kind == physics.Drag {
		pose.AnchorA, pose.AnchorB = pose.AnchorB, pose.AnchorA
	}
	c.Charge(120)
	bodies := j.Bodies(space)
	state := script.Table{
		"kind": physics.JointNames[j.Kind], "a": bodies[0], "b": bodies[1],
		"ax": pose.AnchorA.X, "ay": pose.AnchorA.Y, "bx": pose.AnchorB.X, "by": pose.AnchorB.Y,
		"distance": pose.Distance, "angle": pose.Angle, "force": j.Force, "torque": j.Torque,
	}
	keys := c.Runtime.API.KeysOf(jointShapes[j.Kind])
	for _, option := range jointOptionsIn(&j.JointOptions) {
		switch {
		case !slices.Contains(keys, option.key):
		case option.number != nil:
			state[option.key] = *option.number
		case *option.optional != nil:
			state[option.key] = **option.optional
		}
	}
	if slices.Contains(keys, "collide") {
		state["collide"] = j.Collide
	}
	return c.Return(state)
}
