package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/sim"
)

var followShape = &script.Shape{Name: "FollowOptions", Keys: []string{
	"x?: number -- The offset from the entity to look at.", "y?: number",
	"dead_w?: number -- The size of the box in which the entity moves without moving the camera. Default 0.", "dead_h?: number",
	"smoothing?: number -- Seconds to close about two thirds of the gap. Default 0, which follows rigidly.",
}}

func init() {
	of := func(c script.Call) *camera.Camera { return sim.Camera.Of(c.Sim) }
	number := func(name, doc string, low, high float64, in func(*camera.Camera) *float64) script.Prop {
		return script.Prop{Name: name, Type: "number", Doc: doc,
			Get: func(c script.Call) lua.LValue { return lua.LNumber(*in(of(c))) },
			Set: func(a script.Arg) {
				*in(of(a.Call)) = a.Between(low, high)
				of(a.Call).Confine()
			}}
	}
	changes := func(name, sig, doc string, change func(script.Call, *camera.Camera)) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
			change(c, of(c))
			return 0
		}}
	}
	converts := func(name, doc string, convert func(*camera.Camera, geom.Vec) geom.Vec) script.Func {
		return script.Func{Name: name, Sig: "x: number, y: number -> number, number", Doc: doc, When: script.Reads, Call: func(c script.Call) int {
			p := convert(of(c), point(c, 1))
			return c.Return(p.X, p.Y)
		}}
	}
	register(script.Module{
		Name: "camera", Doc: "The 2D view. Until it is moved, world and screen coordinates are equal.", Shapes: []*script.Shape{followShape},
		Props: []script.Prop{
			number("x", "The middle of the view.", -script.Largest, script.Largest, func(c *camera.Camera) *float64 { return &c.At.X }),
			number("y", "", -script.Largest, script.Largest, func(c *camera.Camera) *float64 { return &c.At.Y }),
			number("zoom", "From 0.01 to 100; 2 shows things twice as large.", camera.LeastZoom, camera.MostZoom, func(c *camera.Camera) *float64 { return &c.Zoom }),
			{Name: "angle", Type: "number", Doc: "Degrees by which the camera is turned clockwise, so that the world appears turned the other way.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(of(c).Angle) },
				Set: func(a script.Arg) {
					of(a.Call).Angle = cameraAngle(a)
					of(a.Call).Confine()
				}},
			{Name: "hidden", Type: "boolean", Doc: "Only what ignores the camera is drawn, for a split screen whose views cover the world.",
				Get: func(c script.Call) lua.LValue { return lua.LBool(of(c).Hidden) },
				Set: func(a script.Arg) { of(a.Call).Hidden = a.Bool() }},
		},
		Funcs: []script.Func{
			changes("follow", "entity?: Entity, options?: FollowOptions", "Follows an entity, or stops following.", follow),
			changes("bounds", "x?: number, y?: number, w?: number, h?: number", "Keeps the view inside a rectangle, even during a shake. With no arguments, removes the bounds.",
				func(c script.Call, cam *camera.Camera) {
					if c.Arg(1).Nil() {
						cam.Bounds = nil
					} else {
						cam.Bounds = new(rect(c, 1))
					}
					cam.Confine()
				}),
			changes("lock", "x: number, y: number, w: number, h: number", "Moves the view smoothly into a rectangle and keeps it there. A rectangle smaller than the view is centred, within the bounds.",
				func(c script.Call, cam *camera.Camera) { cam.SetLock(new(rect(c, 1))) }),
			changes("release", "", "Ends a lock smoothly.", func(_ script.Call, cam *camera.Camera) { cam.SetLock(nil) }),
			changes("snap", "", "Jumps at once to the place that it is moving towards. Use it at the start of a level.", func(_ script.Call, cam *camera.Camera) { cam.Snap() }),
			converts("to_world", "Returns the place in the world under a place on screen.", (*camera.Camera).ToWorld),
			converts("to_screen", "Returns where on screen a place in the world is.", (*camera.Camera).ToScreen),
			{Name: "view", Sig: "-> number, number, number, number", When: script.Reads, Doc: "Returns the x, y, w and h of the part of the world on screen, or of the upright box around that when the camera is turned.",
				Call: func(c script.Call) int {
					view := of(c).View()
					return c.Return(view.X, view.Y, view.W, view.H)
				}},
		},
	})
}

// cameraAngle turns a negative zero into a positive one, as a save would.
func cameraAngle(a script.Arg) float64 { return a.Number() + 0 }

func follow(c script.Call, cam *camera.Camera) {
	r := c.Arg(2).Record(followShape)
	next := cam.State
	next.Target = 0
	if !c.Arg(1).Nil() {
		next.Target = c.Arg(1).Entity().ID
	}
	readFollowing(r, &next)
	cam.State = next
}

func readFollowing(r script.Record, state *camera.State) {
	state.Offset, state.Smoothing = pair(r, "x", "y"), size(r.Get("smoothing").Or(0))
	state.DeadZone = geom.Vec{X: size(r.Get("dead_w").Or(0)), Y: size(r.Get("dead_h").Or(0))}
}
