package space3d

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
)

const (
	// The arm looks for room in steps of these many degrees, round and up or down.
	swingStep, tiltStep = 5, 15
	// steepest keeps the arm off the vertical, where it would have no yaw.
	steepest = 88
	// A wall within this angle of square behind the head sends the camera to the front, not to the side.
	squareBehind = 25
)

// arm is the line from the head to where the camera would be in the open.
type arm struct {
	solids        *collide3d.World
	pivot         mesh.Vec
	yaw, pitch    float64
	length, least float64
}

func (a *arm) direction(swing float64) mesh.Vec { return mesh.Heading(a.yaw+swing, a.pitch) }

// room returns how much of a length is free once the arm has swung, and the normal of what is in the way.
func (a *arm) room(swing, length float64) (float64, mesh.Vec) {
	if hit, blocked := a.solids.Cast(collide3d.Ball(a.pivot, ProbeRadius), a.direction(swing).Mul(length), collide3d.Sight); blocked {
		return length * hit.Fraction, hit.Normal
	}
	return length, mesh.Vec{}
}

// open reports whether the camera fits at its least distance.
func (a *arm) open(swing float64) bool {
	room, _ := a.room(swing, a.length)
	return room >= a.least
}

// fit returns the swing to head for. Where no swing has room, as under a low roof or in a shaft, it tilts the arm by the least that
// gives some, and says by how much. The last resort is straight down, where the followed body has kept a space clear.
func (a *arm) fit(now float64) (swing, tilt float64) {
	swing, found := a.findRoom(now)
	if found {
		return swing, 0
	}
	level := -math.Copysign(tiltStep, a.pitch)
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

// findRoom returns no swing if it can, the front of a wall behind, or else the nearest open side.
func (a *arm) findRoom(now float64) (swing float64, found bool) {
	room, wall := a.room(0, a.length)
	if room >= a.least {
		return 0, true
	}
	side, square := math.Copysign(1, now), squareBehind*1.0
	if math.Abs(now) > 120 {
		square *= 1.5 // so that it does not dither at the threshold
	}
	if wall.Dot(mesh.Heading(a.yaw+180, 0)) > math.Cos(geom.Radians(square)) && a.open(180) {
		return 180 * side, true
	}
	best, most := 0.0, room
	for angle := 1.0 * swingStep; angle <= 180; angle += swingStep {
		for _, swing := range []float64{angle * side, -angle * side} {
			if room, _ := a.room(swing, a.length); room >= a.least {
				return a.edge(swing-math.Copysign(swingStep, swing), swing), true
			} else if room > most {
				best, most = swing, room
			}
		}
	}
	return best, false // staying out of the walls comes before the least distance
}

// edge narrows down where the room begins, so that the camera glides along a wall as the player turns.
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

// swing moves towards a goal by some degrees, and on past any angle that has no room.
func (a *arm) swing(from, goal, by float64) float64 {
	for from += geom.Clamp(goal-from, -by, by); math.Abs(goal-from) > 1e-9; from += geom.Clamp(goal-from, -swingStep, swingStep) {
		if a.open(from) {
			return from
		}
	}
	return goal
}
