package space3d

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
	"perigee/engine/sim/world"
)

const (
	// ProbeRadius keeps the whole near plane clear of a surface.
	ProbeRadius = 0.12
	// pivotDepth is how far below the top of the head the arm is hinged.
	pivotDepth = 0.15
	// bodyRadius is the distance from the followed entity's axis within which the camera does not draw that entity.
	bodyRadius = 0.28
	// pendingSeconds of turning are kept for later ticks, because a slow frame gives the input of several ticks at once.
	pendingSeconds = 0.1
	// swingSpeed is how many degrees a second the arm goes round to find room.
	swingSpeed = 480
	// DefaultFOV is the height of the view in degrees.
	DefaultFOV = 55
)

// Rig is how the camera follows. The bindings describe each field.
type Rig struct {
	Head, Distance, Height, RestPitch float64
	FollowSpeed, YawSpeed             float64
	LookUp, LookDown, MinDistance     float64
	FOV                               float64
}

// Orbit is the 3D camera. Its pitch is positive when it looks down.
type Orbit struct {
	Active bool
	Rig
	Target     world.ID
	Yaw, Pitch float64  // as the player has turned it
	PendingYaw float64  `cbor:"Owed"` // yaw that has been asked for and not yet turned
	Focus      mesh.Vec // follows the feet with a delay
	Pull       float64  // metres by which the arm has been shortened
	Swing      float64  // degrees that the arm has gone round to find room
	// Shot is a view set by a script. Blend is its weight, from 0 to 1, and Rate is the change of Blend in a second.
	Shot        drawlist.Lens
	Blend, Rate float64
	View        drawlist.Lens

	was drawlist.Lens
}

// Follow aims the rig at a node. Following the same one again only changes the rig.
func (s *Space) Follow(e *world.Entity, rig Rig) {
	o := &s.Orbit
	if o.Target == e.ID {
		o.Pitch += rig.RestPitch - o.RestPitch
		o.Rig = rig
		o.Turn(0, 0)
		return
	}
	o.Active = true
	o.Rig = rig
	o.Target = e.ID
	s.Snap(s.Get(e).Pose.Yaw, rig.RestPitch)
}

// Snap jumps to a yaw and pitch, and to where the rig is heading.
func (s *Space) Snap(yaw, pitch float64) {
	o := &s.Orbit
	o.Yaw = mesh.Arc(yaw)
	o.Pitch = pitch
	o.PendingYaw = 0
	o.Pull = 0
	o.Swing = 0
	o.Turn(0, 0)
	if n := s.node(o.Target); n != nil {
		o.Focus = s.Position(n)
	}
	s.aim(0, true)
	o.was = o.View
}

// Turn asks for some degrees to the right and down.
func (o *Orbit) Turn(yaw, pitch float64) {
	most := o.YawSpeed * pendingSeconds
	o.PendingYaw = geom.Clamp(o.PendingYaw+yaw, -most, most)
	o.Pitch = geom.Clamp(o.Pitch+pitch, -o.LookUp, o.LookDown)
}

// LockTo eases to a script's view.
func (s *Space) LockTo(shot drawlist.Lens, seconds float64) {
	o := &s.Orbit
	shot.FOV = cmp.Or(shot.FOV, o.FOV, DefaultFOV)
	first := !o.Active
	o.Active, o.Shot = true, shot
	o.ease(1, seconds)
	if first {
		o.View, o.was, o.Blend = shot, shot, 1
	}
}

// Release eases back to the rig.
func (o *Orbit) Release(seconds float64) { o.ease(-1, seconds) }

func (o *Orbit) ease(direction, seconds float64) {
	o.Rate = direction / max(seconds, 1e-6)
	if seconds == 0 {
		o.Blend = max(0, direction)
	}
}

// Aim runs the camera for a tick.
func (s *Space) Aim(dt float64) {
	if o := &s.Orbit; o.Active {
		turn := geom.Clamp(o.PendingYaw, -o.YawSpeed*dt, o.YawSpeed*dt)
		o.Yaw = mesh.Arc(o.Yaw + turn)
		o.PendingYaw -= turn
		o.Blend = geom.Clamp(o.Blend+o.Rate*dt, 0, 1)
		s.aim(dt, false)
	}
}

// closing returns how far the rig moves to close a gap: at full speed from a metre away, and more slowly when nearer.
func (o *Orbit) closing(gap, dt float64) float64 {
	if gap < 1e-6 {
		return gap
	}
	return min(gap, o.FollowSpeed*min(gap, 1)*dt)
}

func (s *Space) aim(dt float64, snap bool) {
	o := &s.Orbit
	n := s.node(o.Target)
	if n == nil {
		if o.Blend > 0 {
			o.View = o.Shot
		}
		return
	}
	feet := s.Position(n)
	behind := feet.Sub(o.Focus)
	o.Focus = o.Focus.Add(mesh.Unit(behind).Mul(o.closing(behind.Len(), dt)))

	// Every cast starts at the head, which is never inside a wall. Focus lags behind, and may be.
	rise := o.Height + pivotDepth
	elevation := geom.Degrees(math.Atan2(rise, o.Distance)) + o.Pitch - o.RestPitch
	length := geom.Vec{X: o.Distance, Y: rise}.Length()
	full := mesh.Heading(o.Yaw+180, geom.Clamp(elevation, -steepest, steepest)).Mul(length).Add(o.Focus.Sub(feet))
	a := arm{solids: s.Solids(), pivot: feet.Add(mesh.Vec{0, o.Head - pivotDepth, 0}), length: max(full.Len(), o.MinDistance), least: o.MinDistance}
	a.yaw, a.pitch = mesh.Angles(full)

	goal, tilt := a.fit(o.Swing)
	if snap {
		o.Swing = goal
	}
	o.Swing = a.swing(o.Swing, goal, swingSpeed*dt)
	room, _ := a.room(o.Swing, a.length)
	if o.Swing != 0 || tilt != 0 {
		room = min(room, o.MinDistance)
	}
	needed := a.length - room
	o.Pull = geom.Clamp(o.Pull-o.closing(max(0, o.Pull-needed), dt), needed, max(needed, a.length-o.MinDistance))
	o.View = drawlist.Lens{
		At:  a.pivot.Add(a.direction(o.Swing).Mul(a.length - o.Pull)),
		Yaw: mesh.Arc(o.Yaw + o.Swing), Pitch: geom.Clamp(o.Pitch+tilt, -steepest, steepest), FOV: o.FOV,
	}

	if o.Blend > 0 {
		o.View = o.View.Lerp(o.Shot, o.Blend*o.Blend*(3-2*o.Blend))
		if hit, blocked := a.solids.Cast(collide3d.Ball(a.pivot, ProbeRadius), o.View.At.Sub(a.pivot), collide3d.ForRay); blocked {
			o.View.At = mesh.Lerp(a.pivot, o.View.At, hit.Fraction)
		}
	}
	if _, blocked := a.solids.Cast(collide3d.Ball(o.View.At, 0.75*ProbeRadius), o.was.At.Sub(o.View.At), collide3d.ForRay); blocked {
		o.was = o.View // the frames between two ticks must not pass through a wall either
	}
}

// between returns the view a fraction of the way through the last tick.
func (o *Orbit) between(t float64) drawlist.Lens {
	if o.was.FOV == 0 {
		return o.View
	}
	return o.was.Lerp(o.View, t)
}

// inside reports whether the camera, at eye, is inside the body that stands at feet.
func (o *Orbit) inside(feet, eye mesh.Vec) bool {
	axis := mesh.Vec{feet[0], geom.Clamp(eye[1], feet[1], feet[1]+o.Head-pivotDepth), feet[2]}
	return eye.Sub(axis).Len() < bodyRadius
}
