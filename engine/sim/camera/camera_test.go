package camera

import (
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Whatever is asked of it, no frame shows anything outside the bounds: between ticks, shaken, zoomed or locked elsewhere.
func TestNeverShowsOutsideBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "number") }
		anywhere := func(reach float64) geom.Vec { return geom.Vec{X: number(-reach, reach), Y: number(-reach, reach)} }
		w := world.New()
		c, target := New(w, geom.Vec{X: 1280, Y: 720}), w.Spawn("")
		bounds := geom.Rect{X: number(-500, 500), Y: number(-500, 500), W: number(1280, 5000), H: number(720, 2000)}
		c.Bounds, c.Target, c.Smoothing, c.DeadZone = &bounds, target.ID, number(0, 1), geom.Vec{X: number(0, 600), Y: number(0, 600)}
		for range 60 {
			c.Was = c.Pose()
			switch at := anywhere(6000); rapid.IntRange(0, 8).Draw(t, "action") {
			case 0:
				c.SetLock(&geom.Rect{X: at.X, Y: at.Y, W: number(0, 3000), H: number(0, 3000)})
			case 1:
				c.SetLock(nil)
			case 2:
				c.Zoom = number(1, 4)
			case 3:
				c.Snap()
			default:
				target.X, target.Y = at.X, at.Y
			}
			c.Step(1.0 / world.TickRate)
			eye, half := c.Between(number(0, 1), anywhere(200)), c.Screen.Scale(0.5/c.Zoom)
			if allowed := bounds.Inset(-1e-6); !allowed.Contains(eye.Sub(half)) || !allowed.Contains(eye.Add(half)) {
				t.Fatalf("the view about %v, at zoom %v, leaves %v", eye, c.Zoom, bounds)
			}
		}
	})
}
