package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/lua/script"
	"perigee/engine/sim/collide3d"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/world"
)

var nodeShape = &script.Shape{Name: "Node3D", Extends: poseShape, Doc: "An entity's part in the 3D space.", Keys: []string{
	"parent?: Entity|false -- Its pose is relative to this parent, and it is destroyed with the parent.",
	"bone?: string|false -- It hangs from this bone of its parent's model, and takes the bone's place and turn but not its scale. A new parent clears it.",
	"vx?: number -- Metres a second. A mover takes no vy: it falls by itself.", "vy?: number", "vz?: number", "spin?: number -- Degrees of yaw a second.",
	"mover?: Mover3D|false -- Makes it walk and collide with models that block. Its position is then at its feet.",
}}

var moverShape3D = &script.Shape{Name: "Mover3D", Doc: "An upright capsule that follows the ground and slides along walls.", Keys: []string{
	"radius?: number -- In metres. Default 0.3.", "height?: number -- In metres. Default 1.7.",
	"max_slope?: number -- The steepest ground that it can stand on, in degrees. Default 45.",
	"step_height?: number -- The highest ledge that it steps onto, at most its radius. Default half its radius.",
	"gravity?: number -- In metres per second squared. Default 20.",
}}

var surfaceShape = &script.Shape{Name: "SurfaceFilter", Doc: "Which surfaces a 3D query can find.", Keys: []string{`movers?: boolean -- Also those that block only "movers".`}}

var castShape = &script.Shape{Name: "RayOptions3D", Extends: surfaceShape, Keys: []string{"radius?: number -- Casts a sphere of this many metres. Default 0."}}

var hitShape3D = &script.Shape{Name: "Hit3D", Doc: "Where a 3D query meets a surface.", Keys: []string{
	"entity: Entity -- The entity whose model was hit.", "x: number -- The point on the surface.", "y: number", "z: number", "nx: number -- The normal there.", "ny: number", "nz: number",
	"distance: number -- How far a ray went, or how far a point is from the surface: negative inside a shape.",
}}

func init() {
	reads := func(name, sig, doc string, call func(script.Call, *space3d.Space) int) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Reads, Call: func(c script.Call) int { return call(c, sim.Space.Of(c.Sim)) }}
	}
	register(script.Module{
		Name: "space", Shapes: []*script.Shape{nodeShape, moverShape3D, surfaceShape, castShape, hitShape3D},
		Doc: "Entities in three dimensions, in metres with y up. They are drawn behind everything 2D, once `orbit` has a view.",
		Funcs: []script.Func{
			{Name: "set", Sig: "entity: Entity, node: Node3D -> Entity", When: script.Changes, Call: setNode,
				Doc: "Puts an entity in the space, or changes the keys that are given. Returns the entity."},
			reads("get", "entity: Entity -> Node3D?", "Returns a copy of what `set` has set, as it is now.", getNode),
			reads("position", "entity: Entity -> number, number, number", "Returns its x, y and z in the world, whatever its parents.",
				func(c script.Call, s *space3d.Space) int {
					n := nodeOf(c.Arg(1))
					c.Charge(s.JointWork(n))
					return return3D(c, s.Position(n))
				}),
			reads("ground", "entity: Entity -> Entity?", "Returns what a mover stood on after its last move.",
				func(c script.Call, _ *space3d.Space) int {
					if mover := nodeOf(c.Arg(1)).Mover; mover != nil && mover.Grounded {
						if ground := c.Sim.World.Get(world.ID(mover.Ground)); ground != nil && ground.Alive() {
							return c.Return(ground)
						}
					}
					return c.Return(nil)
				}),
			reads("ray", "x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, options?: RayOptions3D -> Hit3D?",
				"Returns the first thing that a ray or a sphere meets between two points.", castRay3D),
			reads("nearest", "x: number, y: number, z: number, radius: number, filter?: SurfaceFilter -> Hit3D?", "Returns the nearest surface within a radius of a point.",
				func(c script.Call, s *space3d.Space) int {
					return query3D(c, s, c.Arg(4), c.Arg(5).Record(surfaceShape), (*collide3d.World).Nearest)
				}),
			reads("to_screen", "x: number, y: number, z: number -> number?, number?, number?",
				"Returns where on screen a point is and how many metres ahead, or nil if it is behind the camera.",
				func(c script.Call, s *space3d.Space) int {
					view := s.Orbit.View.Projection(c.Sim.Size(), s.Sky.FogEnd)
					if at, depth := view.ToScreen(point3D(c, 1)); s.Orbit.Active && depth >= drawlist.Near {
						return c.Return(at.X, at.Y, depth)
					}
					return c.Return(nil)
				}),
		},
	})
}

// point3D reads three arguments as x, y and z.
func point3D(c script.Call, first int) mesh.Vec {
	return mesh.Vec{metres(c.Arg(first)), metres(c.Arg(first + 1)), metres(c.Arg(first + 2))}
}

func return3D(c script.Call, v mesh.Vec) int { return c.Return(v[0], v[1], v[2]) }

func nodeOf(a script.Arg) *space3d.Node {
	n := sim.Space.Of(a.Sim).Get(a.Entity())
	if n == nil {
		a.Want("an entity that space.set has placed")
	}
	return n
}

// setNode works on a copy, so that a refused call changes nothing.
func setNode(c script.Call) int {
	s, e, r := sim.Space.Of(c.Sim), c.Arg(1).Entity(), c.Arg(2).Record(nodeShape)
	n := space3d.NewNode()
	if old := s.Get(e); old != nil {
		n = *old
	}
	height := n.Pose.At[1]
	updatePose(&n.Pose, r)
	for axis, key := range []string{"vx", "vy", "vz"} {
		readIfGiven(&n.Velocity[axis], r.Get(key), metres)
	}
	readIfGiven(&n.Spin, r.Get("spin"), script.Arg.Number)
	n.Tint, n.Hidden = opaque(r.Get("color"), n.Tint), r.Get("hidden").Or(n.Hidden).Bool()
	readIfGiven(&n.Clear, r.Get("alpha"), func(a script.Arg) float64 { return 1 - a.Between(0, 1) })
	if blocks := r.Get("blocks"); !blocks.Nil() {
		n.Blocks = space3d.Blocks(blocks.Choice(space3d.BlocksNames))
	}
	if model := r.Get("model"); model.Value == lua.LFalse {
		n.Model = ""
	} else if !model.Nil() {
		n.Model = modelID(model)
	}
	var parent *world.Entity
	oldParent := n.Parent
	if given := r.Get("parent"); given.Value == lua.LFalse {
		n.Parent = 0
	} else if !given.Nil() {
		nodeOf(given)
		parent = given.Entity()
		if !s.CanSetParent(parent.ID, e.ID) {
			given.Fail("parents cannot form a circle, or a chain of more than %d", space3d.MostParents)
		}
		n.Parent = parent.ID
	}
	if given := r.Get("bone"); lua.LVAsBool(given.Value) {
		if n.Parent == 0 {
			given.Want("left out of a node that has no parent")
		}
		n.Joint = boneName(given, c.Sim.World.Get(n.Parent))
	} else if !given.Nil() || n.Parent != oldParent {
		n.Joint = ""
	}
	if given := r.Get("mover"); given.Value == lua.LFalse {
		n.Mover = nil
	} else if !given.Nil() {
		n.Mover = readMover(given.Record(moverShape3D), n.Mover, height)
	}
	if n.Mover != nil && n.Parent != 0 {
		c.Fail("a mover cannot have a parent")
	} else if n.Mover != nil && n.Pose.At[1] != height {
		n.Mover.Footing, n.Mover.Fall = n.Pose.At[1], 0
	}
	c.Charge(50)
	s.Put(e, n)
	if parent != nil && !parent.Alive() {
		c.Sim.World.Destroy(e)
	}
	return c.Return(e)
}

func readMover(r script.Record, old *collide3d.Mover, height float64) *collide3d.Mover {
	m := collide3d.Mover{Grounded: true, Footing: height}
	if old != nil {
		m = *old
	}
	m.Radius = r.Get("radius").Or(0.3).Between(0.02, 100)
	m.Height = r.Get("height").Or(max(1.7, 2*m.Radius)).Between(2*m.Radius, 1000)
	m.MaxSlope, m.StepHeight = r.Get("max_slope").Or(45).Between(0, 80), r.Get("step_height").Or(m.Radius/2).Between(0, m.Radius)
	m.Gravity = r.Get("gravity").Or(20).Between(0, 1000)
	return &m
}

func getNode(c script.Call, s *space3d.Space) int {
	n := s.Get(c.Arg(1).Entity())
	if n == nil {
		return c.Return(nil)
	}
	p := n.Pose
	node := script.Table{
		"x": p.At[0], "y": p.At[1], "z": p.At[2], "yaw": p.Yaw, "pitch": flipPitch(p.Pitch), "roll": p.Roll, "scale": p.Scale,
		"vx": n.Velocity[0], "vy": n.Velocity[1], "vz": n.Velocity[2], "spin": n.Spin, "parent": c.Sim.World.Get(n.Parent),
		"model": orNil(n.Model), "color": n.Tint.String(), "hidden": n.Hidden, "blocks": space3d.BlocksNames[n.Blocks],
		"bone": orNil(n.Joint),
	}
	if n.Clear > 0 {
		node["alpha"] = 1 - n.Clear
	}
	if m := n.Mover; m != nil {
		node["mover"] = script.Table{"radius": m.Radius, "height": m.Height, "max_slope": m.MaxSlope, "step_height": m.StepHeight, "gravity": m.Gravity}
	}
	c.Charge(100)
	return c.Return(node)
}

func castRay3D(c script.Call, s *space3d.Space) int {
	r := c.Arg(7).Record(castShape)
	return query3D(c, s, r.Get("radius").Or(0), r, func(w *collide3d.World, ball collide3d.Capsule, kind collide3d.QueryKind) (collide3d.Hit, bool) {
		move := point3D(c, 4).Sub(ball.A)
		hit, found := w.Cast(ball, move, kind)
		hit.Distance = hit.Fraction * move.Len()
		return hit, found
	})
}

// query3D asks about a ball at the first three arguments, and charges for the faces tested.
func query3D(c script.Call, s *space3d.Space, radius script.Arg, filter script.Record, ask func(*collide3d.World, collide3d.Capsule, collide3d.QueryKind) (collide3d.Hit, bool)) int {
	w := s.Solids()
	w.Work = 0
	hit, found := ask(w, collide3d.Ball(point3D(c, 1), radius.Between(0, farthest)), collide3d.QueryKind(filter.Get("movers").Bool()))
	c.Charge(50 + len(s.Rows()) + 4*w.Work)
	if !found {
		return c.Return(nil)
	}
	return c.Return(script.Table{
		"entity": c.Sim.World.Get(world.ID(hit.ID)), "x": hit.At[0], "y": hit.At[1], "z": hit.At[2],
		"nx": hit.Normal[0], "ny": hit.Normal[1], "nz": hit.Normal[2], "distance": hit.Distance,
	})
}
