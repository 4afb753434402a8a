package bindings

import (
	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var viewShape = &script.Shape{Name: "ViewOptions", Doc: "A further camera on the world. A key that is left out keeps its value.", Keys: []string{
	"x?: number -- The place in the world at its middle. Default: where the main camera is.", "y?: number",
	"zoom?: number -- From 0.01 to 100. Default 1.", "angle?: number -- As `camera.angle`.",
	"follow?: Entity|false -- An entity to follow, or false to stop.", "following?: FollowOptions -- How to follow it.",
	"bounds?: number[]|false -- The x, y, w and h of the world that it keeps within, or false for none.",
	"hide?: string[] -- Layers to leave out.", "show?: string[] -- Layers that are defined as hidden, and that this view draws.",
	"background?: string -- The colour behind it all. Default: the game's.", "lit?: boolean -- false leaves out darkness and lights. Default true.",
}}

func init() {
	converts := func(name, doc string, convert func(*world.Entity, *camera.Camera, geom.Vec) geom.Vec) script.Func {
		return script.Func{Name: name, Sig: "view: Entity, x: number, y: number -> number?, number?", Doc: doc, When: script.Reads, Call: func(c script.Call) int {
			views, e, p := sim.Cameras.Of(c.Sim), c.Arg(1).Entity(), point(c, 2)
			if views.Get(e) == nil {
				return c.Return(nil)
			}
			p = convert(e, views.CameraOf(e, views.Get(e)), p)
			return c.Return(p.X, p.Y)
		}}
	}
	register(script.Module{
		Name: "picture", Shapes: []*script.Shape{viewShape},
		Funcs: []script.Func{
			{Name: "view", Sig: "entity: Entity, options?: ViewOptions", When: script.Changes, Call: setView,
				Doc: "Shows the world in an entity's `w` and `h`, as if that were its sprite; `radius` rounds the corners. Call it again to change some options, or with nil to remove the view."},
			converts("to_world", "Returns the place in the world that a view shows at a point, or nil if the entity has no view. The point is in the same coordinates as the entity's position.", viewToWorld),
			converts("to_screen", "The reverse of `to_world`.", worldToView),
		},
	})
}

// drawnScale is never 0, so that a point can be divided by it.
func drawnScale(scale float64, flipped bool) float64 {
	if scale == 0 {
		scale = 1
	}
	if flipped {
		return -scale
	}
	return scale
}

func viewToWorld(e *world.Entity, c *camera.Camera, p geom.Vec) geom.Vec {
	p = p.Sub(e.Position()).Rotate(-e.Angle)
	return c.ToWorld(geom.Vec{X: p.X/drawnScale(e.ScaleX, e.FlipX) + e.OriginX*e.W, Y: p.Y/drawnScale(e.ScaleY, e.FlipY) + e.OriginY*e.H})
}

func worldToView(e *world.Entity, c *camera.Camera, p geom.Vec) geom.Vec {
	p = c.ToScreen(p)
	p = geom.Vec{X: (p.X - e.OriginX*e.W) * drawnScale(e.ScaleX, e.FlipX), Y: (p.Y - e.OriginY*e.H) * drawnScale(e.ScaleY, e.FlipY)}
	return p.Rotate(e.Angle).Add(e.Position())
}

func setView(c script.Call) int {
	views, e := sim.Cameras.Of(c.Sim), c.Arg(1).Entity()
	if c.Arg(2).Nil() {
		views.Remove(e)
		return 0
	}
	r, old := c.Arg(2).Record(viewShape), views.Get(e)
	v := picture.View{Camera: camera.State{At: sim.Camera.Of(c.Sim).At, Zoom: 1}, Background: c.Sim.Game.Background, Owner: c.Owner().ModName()}
	if old != nil {
		v = *old
	}
	readViewCamera(r, &v.Camera)
	v.Hide, v.Show = layerNames(r.Get("hide"), v.Hide), layerNames(r.Get("show"), v.Show)
	v.Background, v.Unlit = r.Get("background").Or(v.Background.String()).Color(), !r.Get("lit").Or(!v.Unlit).Bool()
	aimed := views.CameraOf(e, &v)
	if old == nil {
		aimed.Snap()
	}
	aimed.Confine()
	v.Camera, v.Was = aimed.State, aimed.Was
	setWithinLimit(c, views.Table, e, v, "views", c.Sim.Limits.Views)
	return 0
}

func readViewCamera(r script.Record, state *camera.State) {
	state.At = geom.Vec{X: r.Get("x").Or(state.At.X).Number(), Y: r.Get("y").Or(state.At.Y).Number()}
	state.Zoom, state.Angle = r.Get("zoom").Or(state.Zoom).Between(camera.LeastZoom, camera.MostZoom), cameraAngle(r.Get("angle").Or(state.Angle))
	if follow := r.Get("follow"); isFalse(follow) {
		state.Target = 0
	} else if !follow.Nil() {
		state.Target = follow.Entity().ID
	}
	if following := r.Get("following"); !following.Nil() {
		readFollowing(following.Record(followShape), state)
	}
	if bounds := r.Get("bounds"); isFalse(bounds) {
		state.Bounds = nil
	} else if !bounds.Nil() {
		state.Bounds = optionalRect(bounds)
	}
}

// layerNames reads a list of layers, and gives absent for nil.
func layerNames(a script.Arg, absent []string) []string {
	if a.Nil() {
		return absent
	}
	for _, item := range a.List() {
		layerName(item)
	}
	return fewNames(a)
}
