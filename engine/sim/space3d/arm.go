package space3d

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
)

const (
	// The arm looks for free space in steps of this many degrees: sideways (swing), and up or down (tilt).
	swingStep, tiltStep = 5, 15
	// steepest keeps the arm off the vertical, where it would have no yaw.
	steepest = 88
	// If a wall is within this many degrees of directly behind the head, the camera goes to the front, not to the side.
	squareBehind = 25
)

// arm is the line from the head to where the camera would be if nothing blocked it.
type arm struct {
	solids        *collide3d.World
	pivot         mesh.Vec
	yaw, pitch    float64
	length, least float64
}

func (a *arm) direction(swing float64) mesh.Vec { return mesh.Heading(a.yaw+swing, a.pitch) }

// room returns how much of a length is free once the arm has swung, and the normal of what is in the way.
func (a *arm) room(swing, length float64) (float64, mesh.Vec) {
	if hit, blocked := a.solids.Cast(collide3d.Ball(a.pivot, ProbeRadius), a.direction(swing).Mul(length), collide3d.ForRay); blocked {
		return length * hit.Fraction, hit.Normal
	}
	return length, mesh.Vec{}
}

// open reports whether the camera fits at its least distance.
func (a *arm) open(swing float64) bool {
	room, _ := a.room(swing, a.length)
	return room >= a.least
}

// fit returns the swing to move towards. If no swing has room, as under a low roof or in a shaft, it also tilts the arm as little as
// it can, and returns the tilt. The last choice is straight down, where the followed body itself keeps the space free.
func (a *arm) fit(now float64) (swing, tilt float64) {
	swing, found := a.findRoom(now)
	if found {
		return swing, 0
	}
	level := -portable.Copysign(tiltStep, a.pitch)
	for _, pitch := range []float64{
		a.pitch + level, a.pitch + 2*level, a.pitch - level, a.pitch + 3*level, 30, 45, 60, 75, steepest, -30, -45, -60, -75, -steepest,
	} {
		other := *a
		other.pitch = geom.Clamp(pitch, -steepest, steepest)
		if turned, fits := other.findRoom(now); fits {
			tilt, *a = other.pitch-a.pitch, other
			return turned, tilt
		}
	}
	return swing, 0
}

// findRoom returns the first swing that has room: none, then 180 degrees if a wall is behind, then the nearest free side.
func (a *arm) findRoom(now float64) (swing float64, found bool) {
	room, wall := a.room(0, a.length)
	if room >= a.least {
		return 0, true
	}
	side, square := portable.Copysign(1, now), squareBehind*1.0
	if math.Abs(now) > 120 {
		square *= 1.5 // so that the camera does not switch back and forth at the threshold
	}
	if wall.Dot(mesh.Heading(a.yaw+180, 0)) > math.Cos(geom.Radians(square)) && a.open(180) {
		return 180 * side, true
	}
	best, most := 0.0, room
	for angle := 1.0 * swingStep; angle <= 180; angle += swingStep {
		for _, swing := range []float64{angle * side, -angle * side} {
			if room, _ := a.room(swing, a.length); room >= a.least {
				return a.edge(swing-portable.Copysign(swingStep, swing), swing), true
			} else if room > most {
				best, most = swing, room
			}
		}
	}
	return best, false // staying out of the walls matters more than keeping the least distance
}

// edge finds by bisection the angle at which free space begins, so that the camera glides along a wall as the player turns.
func (a *arm) edge(shut, open float64) float64 {
	for range 6 {
		if middle := (shut + open) / 2; a.open(middle) {
			open = middle
		} else {
			shut = middle
		}
	}
	return open
}

// swing moves towards a goal by some degrees, and skips any angle that has no room.
func (a *arm) swing(from, goal, by float64) float64 {
	from += geom.Clamp(goal-from, -by, by)
	for math.Abs(goal-from) > 1e-9 {
		if a.open(from) {
			return from
		}
		from += geom.Clamp(goal-from, -swingStep, swingStep)
	}
	return goal
}
