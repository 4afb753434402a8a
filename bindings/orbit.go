package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
)

var rigShape = &script.Shape{Name: "OrbitOptions", Keys: []string{
	"head?: number -- The height of the entity, in metres. Default 1.7.",
	"distance?: number -- Metres behind it, at rest. Default 3.5.", "height?: number -- Metres above its head, at rest. Default 0.8.",
	"pitch?: number -- Degrees that it looks down, at rest. Default 15.",
	"follow_speed?: number -- Metres a second at which it closes a gap of a metre or more; nearer, it slows in proportion. Default 18.",
	"yaw_speed?: number -- The most degrees that it turns in a second. Default 150.",
	"look_up?: number -- The most degrees that it looks above the horizon. Default 45.",
	"look_down?: number -- The most degrees that it looks below the horizon. Default 30.",
	"min_distance?: number -- The nearest that it comes to the head. Default 0.5.", "fov?: number -- The height of the view in degrees. Default 55.",
}}

var shotShape = &script.Shape{Name: "Shot", Doc: "A view that a script chooses.", Keys: []string{
	"x: number -- Where the camera is.", "y: number", "z: number", "look_x: number -- What it looks at.", "look_y: number", "look_z: number",
	"fov?: number -- The height of the view in degrees. Default: the rig's.",
}}

func init() {
	changes := func(name, sig, doc string, change func(script.Call, *space3d.Space)) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
			change(c, sim.Space.Of(c.Sim))
			return 0
		}}
	}
	number := func(name, doc string, read func(*space3d.Orbit) float64) script.Prop {
		return script.Prop{Name: name, Type: "number", Doc: doc, When: script.Reads,
			Get: func(c script.Call) lua.LValue { return lua.LNumber(read(&sim.Space.Of(c.Sim).Orbit)) }}
	}
	register(script.Module{
		Name: "orbit", Doc: "The 3D camera: a third-person rig that follows an entity and keeps out of walls, or a shot that a script locks it to.",
		Shapes: []*script.Shape{rigShape, shotShape},
		Props: []script.Prop{
			number("yaw", "The way that the player has turned it, from -180 to 180. Move relative to this.", func(o *space3d.Orbit) float64 { return o.Yaw }),
			number("pitch", "Degrees below the horizon that the player has turned it.", func(o *space3d.Orbit) float64 { return o.Pitch }),
			number("locked", "How far it has eased into a lock, from 0 to 1.", func(o *space3d.Orbit) float64 { return o.Blend }),
		},
		Funcs: []script.Func{
			changes("follow", "entity: Entity, options?: OrbitOptions", "Jumps behind an entity and follows it. For the one already followed, it only changes the options.", followInOrbit),
			changes("turn", "yaw: number, pitch: number", "Turns it by some degrees to the right and down, within its limits.",
				func(c script.Call, s *space3d.Space) { s.Orbit.Turn(c.Arg(1).Number(), c.Arg(2).Number()) }),
			changes("snap", "yaw?: number, pitch?: number", "Jumps at once to the place that it is moving towards, and to a yaw and pitch if they are given.",
				func(c script.Call, s *space3d.Space) {
					solids := s.Solids()
					solids.Work = 0
					s.Snap(c.Arg(1).Or(s.Orbit.Yaw).Number(), c.Arg(2).Or(s.Orbit.Pitch).Number())
					c.Charge(200 + len(s.Rows()) + 4*solids.Work)
				}),
			changes("lock", "shot: Shot, seconds?: number", "Moves to a shot over some seconds, or at once by default, and stays there. While an entity is followed, the shot stays in sight of its head.", lockOnShot),
			changes("release", "seconds?: number", "Moves back from a shot to the rig over some seconds, or at once by default.",
				func(c script.Call, s *space3d.Space) { s.Orbit.Release(size(c.Arg(1).Or(0))) }),
			{Name: "view", Sig: "-> number, number, number, number, number", When: script.Reads, Doc: "Returns the camera's x, y and z, and the yaw and pitch that it really looks along.",
				Call: func(c script.Call) int {
					view := sim.Space.Of(c.Sim).Orbit.View
					return return3D(c, view.At) + c.Return(view.Yaw, view.Pitch)
				}},
		},
	})
}

func fieldOfView(a script.Arg) float64 { return a.Between(10, 80) }

func followInOrbit(c script.Call, s *space3d.Space) {
	nodeOf(c.Arg(1))
	r := c.Arg(2).Record(rigShape)
	rig := space3d.Rig{
		Head: r.Get("head").Or(1.7).Between(0.3, 1000), Distance: r.Get("distance").Or(3.5).Between(0.1, 1000), Height: r.Get("height").Or(0.8).Between(-1000, 1000),
		RestPitch: r.Get("pitch").Or(15).Between(-85, 85), FollowSpeed: extent(r.Get("follow_speed").Or(18)), YawSpeed: r.Get("yaw_speed").Or(150).Between(0, farthest),
		LookUp: r.Get("look_up").Or(45).Between(0, 85), LookDown: r.Get("look_down").Or(30).Between(0, 85), FOV: fieldOfView(r.Get("fov").Or(space3d.DefaultFOV)),
	}
	rig.MinDistance = r.Get("min_distance").Or(min(0.5, rig.Distance)).Between(0, rig.Distance)
	c.Charge(2000 + len(s.Rows()))
	s.Follow(c.Arg(1).Entity(), rig)
}

func lockOnShot(c script.Call, s *space3d.Space) {
	r := c.Arg(1).Record(shotShape)
	place := func(prefix string) mesh.Vec {
		return mesh.Vec{metres(r.Get(prefix + "x")), metres(r.Get(prefix + "y")), metres(r.Get(prefix + "z"))}
	}
	shot := drawlist.Lens{At: place("")}
	yaw, pitch := mesh.Angles(place("look_").Sub(shot.At))
	shot.Yaw, shot.Pitch = yaw, -pitch
	readIfGiven(&shot.FOV, r.Get("fov"), fieldOfView)
	s.LockTo(shot, size(c.Arg(2).Or(0)))
}
