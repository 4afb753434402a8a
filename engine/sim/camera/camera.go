// Package camera is the 2D view: it follows an entity, keeps within bounds, and eases into and out of a locked range.
package camera

import (
	"cmp"
	"errors"
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// State is the camera's part of a snapshot.
type State struct {
	At        geom.Vec // the middle of the view
	Zoom      float64
	Target    world.ID
	Offset    geom.Vec
	DeadZone  geom.Vec // its width and height
	Smoothing float64  // seconds to close about two thirds of the gap
	Bounds    *geom.Rect
	Lock      *geom.Rect
	Easing    bool    // a lock or release is still being eased
	Eased     float64 `cbor:",omitempty"` // seconds since that began
	Angle     float64 `cbor:",omitempty"` // degrees clockwise
	Hidden    bool    `cbor:",omitempty"` // it draws nothing of the world
}

// Pose is where a camera is and how it is turned.
type Pose struct {
	At    geom.Vec
	Angle float64
}

func (s *State) Pose() Pose { return Pose{s.At, s.Angle} }

// Check refuses a state that no script could have set.
func (s *State) Check() error {
	if !(s.Zoom >= LeastZoom && s.Zoom <= MostZoom && geom.Finite(s.At.X+s.At.Y+s.Angle)) {
		return errors.New("the view is out of range")
	}
	return nil
}

// Camera is the view of one world.
type Camera struct {
	State
	Was    Pose     // at the start of the tick
	Screen geom.Vec // the game's size
	world  *world.World
}

const (
	// lockEase is the least smoothing, in seconds, just after a lock or release. That move also speeds up for this long.
	lockEase = 0.25
	// After this many seconds of easing, the smoothing fades back to State.Smoothing, even if the target is still moving.
	longestEase = 2.0
)

// The range of the zoom.
const LeastZoom, MostZoom = 0.01, 100

// New returns a camera for which world and screen coordinates are equal.
func New(w *world.World, screen geom.Vec) *Camera {
	c := &Camera{Screen: screen, world: w}
	c.Reset()
	return c
}

func (c *Camera) initial() State { return State{At: c.Screen.Scale(0.5), Zoom: 1} }

func (c *Camera) Reset() { c.State, c.Was = c.initial(), Pose{At: c.initial().At} }

// half returns half the size of the upright box around the view, in world pixels.
func (c *Camera) half() geom.Vec { return c.halfAt(c.Angle) }

func (c *Camera) halfAt(angle float64) geom.Vec {
	half := c.Screen.Scale(0.5 / c.Zoom)
	if angle == 0 {
		return half
	}
	across, down := geom.Vec{X: half.X}.Rotate(angle), geom.Vec{Y: half.Y}.Rotate(angle)
	return geom.Vec{X: math.Abs(across.X) + math.Abs(down.X), Y: math.Abs(across.Y) + math.Abs(down.Y)}
}

// View returns the part of the world on screen.
func (c *Camera) View() geom.Rect {
	half := c.half()
	return geom.Rect{X: c.At.X - half.X, Y: c.At.Y - half.Y, W: 2 * half.X, H: 2 * half.Y}
}

// within returns the nearest centre that keeps the view inside an area. An area smaller than the view is centred.
func (c *Camera) within(at geom.Vec, area *geom.Rect) geom.Vec { return confined(at, c.half(), area) }

func confined(at, half geom.Vec, area *geom.Rect) geom.Vec {
	if area == nil {
		return at
	}
	middle := area.Center()
	freeX, freeY := max(0, area.W/2-half.X), max(0, area.H/2-half.Y)
	return geom.Vec{X: geom.Clamp(at.X, middle.X-freeX, middle.X+freeX), Y: geom.Clamp(at.Y, middle.Y-freeY, middle.Y+freeY)}
}

func (c *Camera) goal(deadZone geom.Vec) geom.Vec {
	goal := c.At
	if target := c.world.Get(c.Target); target != nil && target.Alive() {
		focus := target.Position().Add(c.Offset)
		goal.X = geom.Clamp(goal.X, focus.X-deadZone.X/2, focus.X+deadZone.X/2)
		goal.Y = geom.Clamp(goal.Y, focus.Y-deadZone.Y/2, focus.Y+deadZone.Y/2)
	}
	return c.within(c.within(goal, c.Lock), c.Bounds)
}

// Snap jumps to where the camera is heading.
func (c *Camera) Snap() {
	c.At, c.Easing = c.goal(geom.Vec{}), false
	c.Was = c.Pose()
}

// Confine brings the view inside the bounds at once.
func (c *Camera) Confine() { c.At = c.within(c.At, c.Bounds) }

// SetLock holds the view to a range, or frees it when that is nil.
// Setting the same lock again changes nothing.
func (c *Camera) SetLock(area *geom.Rect) {
	same := area == c.Lock || area != nil && c.Lock != nil && *area == *c.Lock
	if !same {
		c.Lock, c.Easing, c.Eased = area, true, 0
	}
}

// Step moves towards the goal.
func (c *Camera) Step(dt float64) {
	goal := c.goal(c.DeadZone)
	smoothing := c.Smoothing
	pace := 1.0
	c.Easing = c.Easing && goal.Sub(c.At).Length() > 0.5 && c.Eased < longestEase+1
	if c.Easing {
		c.Eased += dt
		smoothing, pace = max(smoothing, lockEase*min(1, longestEase+1-c.Eased)), min(1, c.Eased/lockEase)
	} else {
		c.Eased = 0
	}
	if smoothing > 0 {
		goal = c.At.Lerp(goal, pace*(1-portable.Exp(-dt/smoothing)))
	}
	c.At = c.within(goal, c.Bounds)
}

// Between returns the middle of the view a fraction t through the last tick, shaken but still within the bounds.
func (c *Camera) Between(t float64, shake geom.Vec) geom.Vec {
	return confined(c.Was.At.Lerp(c.At, t).Add(shake), c.halfAt(c.AngleBetween(t)), c.Bounds)
}

// AngleBetween is Between for the angle, which turns the shorter way.
func (c *Camera) AngleBetween(t float64) float64 {
	return c.Angle - (1-t)*math.Remainder(c.Angle-c.Was.Angle, 360)
}

// ToTargetsPixel returns how far the entity that pulls the camera rigidly is drawn from its true place, on a grid of whole pixels.
// A view that moves by as much holds that entity still.
func (c *Camera) ToTargetsPixel(t float64) (shift geom.Vec) {
	target := c.world.Get(c.Target)
	if target == nil || !target.Alive() || !target.Visible() || c.Smoothing > 0 || c.Angle != 0 {
		return shift
	}
	along := func(drawn, slack, deadZone float64) float64 {
		if math.Abs(math.Abs(slack)-deadZone/2) > 1e-6 {
			return 0
		}
		return math.Floor(drawn*c.Zoom+0.5)/c.Zoom - drawn
	}
	drawn, slack := target.Between(t), target.Position().Add(c.Offset).Sub(c.At)
	return geom.Vec{X: along(drawn.X, slack.X, c.DeadZone.X), Y: along(drawn.Y, slack.Y, c.DeadZone.Y)}
}

func (c *Camera) ToWorld(p geom.Vec) geom.Vec {
	return turned(p.Sub(c.Screen.Scale(0.5)), c.Angle).Scale(1 / c.Zoom).Add(c.At)
}

func (c *Camera) ToScreen(p geom.Vec) geom.Vec {
	return turned(p.Sub(c.At), -c.Angle).Scale(c.Zoom).Add(c.Screen.Scale(0.5))
}

func turned(p geom.Vec, degrees float64) geom.Vec {
	if degrees == 0 {
		return p
	}
	return p.Rotate(degrees)
}

func (c *Camera) Save() any {
	if codec.Same(c.State, c.initial()) {
		return nil
	}
	return c.State
}

func (c *Camera) Restore(data codec.Raw) error {
	err := codec.Decode(data, &c.State)
	c.Was = c.Pose()
	return cmp.Or(err, c.Check())
}
