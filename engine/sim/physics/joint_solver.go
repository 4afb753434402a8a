package physics

import (
	"math"

	"perigee/engine/base/geom"
)

var turning = direction{armA: 1, armB: 1}

func (d direction) reversed() direction { return direction{d.normal.Scale(-1), -d.armA, -d.armB} }

// constraint finds the impulse along a direction for which gain*speed + bias + leak*impulse is 0, within bounds.
// A rigid one has a gain of 1 and no leak. A spring has a leak of 1.
//
// A rigid one removes its error through a second impulse, on the correcting velocities.
// Correcting the actual velocities would add energy, and a chain under a heavy load would shake itself apart.
type constraint struct {
	direction
	gain, bias, leak float64
	low, high        float64
	impulse          float64
	slot             int
	turns            float64 // the torque on the second body for each unit of force, if it acts on angles alone

	correction float64 // like bias, for the second impulse
	correcting float64 // that impulse
}

// jointSolver is one joint's constraints in the current step.
type jointSolver struct {
	solverPair
	pose       JointPose
	armA, armB geom.Vec // from the points that the bodies turn about

	free     direction // what the spring and limits act on
	position float64   // along free, in pixels or radians
	unit     float64   // what a pixel or a degree of the options is in those

	curves float64 // the step's length, if the anchors are fixed in both bodies; see curving
	link   float64 // the length of a rod or rope

	// The locks have no bounds of their own, and are solved together through the inverse of their matrix.
	locks              []constraint
	inverse            [3][3]float64
	lockGain, lockLeak float64
	mostInLocks        float64

	others []constraint // each is solved alone
	cached [slots]float64
}

// begin starts a step from the impulses of the last one.
func (js *jointSolver) begin(kept *[slots]float64, stepRatio float64) {
	js.locks, js.others = js.locks[:0], js.others[:0]
	js.mostInLocks, js.cached = math.Inf(1), [slots]float64{}
	for slot, impulse := range kept[:swaySlot] {
		js.cached[slot] = impulse * stepRatio
	}
}

func (js *jointSolver) along(normal geom.Vec) direction { return directionAt(normal, js.armA, js.armB) }

func (js *jointSolver) correct(c *constraint, impulse float64) {
	js.push(correcting, &c.direction, impulse)
	c.correcting += impulse
}

func newConstraint(slot int, d direction) constraint {
	c := constraint{direction: d, slot: slot}
	if d.normal == (geom.Vec{}) {
		c.turns = d.armB
	}
	return c
}

// lock forbids motion along a direction, and removes an error there at a speed.
func (js *jointSolver) lock(d direction, correction float64) *constraint {
	c := newConstraint(len(js.locks), d)
	c.correction, c.impulse = correction, js.cached[c.slot]
	js.locks = append(js.locks, c)
	return &js.locks[c.slot]
}

// withoutLocked returns the part of a direction that the locks leave free, such as a swing about a hinge in place of a spin.
// A motor or a limit that pushes that way does not disturb the locks, so one pass solves both.
func (js *jointSolver) withoutLocked(d direction) direction {
	free := d
	for i := range js.locks {
		share, locked := 0.0, &js.locks[i].direction
		for k := range js.locks {
			share += js.inverse[i][k] * js.coupling(&js.locks[k].direction, &d)
		}
		free = direction{free.normal.Sub(locked.normal.Scale(share)), free.armA - share*locked.armA, free.armB - share*locked.armB}
	}
	return free
}

// add lists a constraint, with its terms divided by what an impulse of 1 adds to their sum. One that can move nothing is left out, and gives nil.
// The locks must already be inverted.
func (js *jointSolver) add(slot int, d direction, gain, bias, leak, low, high float64) *constraint {
	c := newConstraint(slot, d)
	c.direction = js.withoutLocked(d)
	coupling := js.coupling(&c.direction, &c.direction)
	if !(coupling > 1e-12*js.coupling(&d, &d)) {
		return nil
	}
	scale := 1 / (gain*coupling + leak)
	c.gain, c.bias, c.leak = gain*scale, bias*scale, leak*scale
	c.low, c.high, c.impulse = low, high, geom.Clamp(js.cached[slot], low, high)
	js.others = append(js.others, c)
	return &js.others[len(js.others)-1]
}

// limit keeps the bodies from using more than the room that is left along a direction. If there is less than none, it pushes them back at a rate.
func (js *jointSolver) limit(slot int, d direction, room, rate, dt float64) {
	if c := js.add(slot, d, 1, max(room, 0)/dt, 0, 0, math.Inf(1)); c != nil {
		c.correction = min(room, 0) * rate
	}
}

// invertLocks inverts the locks' matrix by Gauss-Jordan elimination. A lock that can move nothing, such as the angle of a body that cannot turn, gets no impulse.
func (js *jointSolver) invertLocks(gain, leak float64) {
	js.lockGain, js.lockLeak = gain, leak
	m, count := &js.inverse, len(js.locks)
	var diagonal [3]float64
	for i := range count {
		for k := range count {
			m[i][k] = gain * js.coupling(&js.locks[i].direction, &js.locks[k].direction)
		}
		m[i][i] += leak
		diagonal[i] = m[i][i]
	}
	for i := range count {
		scale := 0.0
		if m[i][i] > 1e-12*diagonal[i] {
			scale = 1 / m[i][i]
		} else {
			js.locks[i].impulse = 0
		}
		m[i][i] = 1
		for k := range count {
			m[i][k] *= scale
		}
		for row := range count {
			if factor := m[row][i]; row != i {
				m[row][i] = 0
				for k := range count {
					m[row][k] -= factor * m[i][k]
				}
			}
		}
	}
}

func (js *jointSolver) applyCached() {
	for _, list := range [2][]constraint{js.others, js.locks} {
		for i := range list {
			js.push(actual, &list[i].direction, list[i].impulse)
		}
	}
}

func (js *jointSolver) setImpulse(c *constraint, impulse float64) {
	js.push(actual, &c.direction, impulse-c.impulse)
	c.impulse = impulse
}

func (js *jointSolver) iterate() {
	for i := range js.others {
		c := &js.others[i]
		wanted := c.impulse - (c.gain*js.speed(actual, &c.direction) + c.bias + c.leak*c.impulse)
		js.setImpulse(c, geom.Clamp(wanted, c.low, c.high))
		switch c.slot {
		case minSlot, maxSlot:
			js.correctLimit(c)
		case swaySlot:
			js.correct(c, -c.gain*js.speed(correcting, &c.direction)-c.leak*c.correcting)
		}
	}
	js.solveLocks()
	if js.lockLeak == 0 {
		js.correctLocks()
	}
}

// curving returns the speed at which the anchors will drift apart along a direction, because a step goes straight where they should swing round.
func (js *jointSolver) curving(d *direction) (speed float64) {
	if js.curves == 0 {
		return 0
	}
	// inwards is for a spin in radians a second. The estimate is poor beyond a radian in a step.
	inwards := func(spin float64) float64 { return min(spin*spin*js.curves, 1/js.curves) / 2 }
	speed = inwards(js.a.velocities[actual].spin)*js.armA.Dot(d.normal) - inwards(js.b.velocities[actual].spin)*js.armB.Dot(d.normal)
	if js.link > 0 {
		sideways := js.along(clockwise(d.normal))
		speed += inwards(js.speed(actual, &sideways)/js.link) * js.link * d.normal.Dot(js.free.normal)
	}
	return speed
}

// correctLimit keeps the corrections within the room that the actual velocities leave.
func (js *jointSolver) correctLimit(c *constraint) {
	excess := js.speed(correcting, &c.direction) + c.correction
	if js.link > 0 {
		excess += js.curving(&c.direction)
	}
	room := max(0, c.gain*js.speed(actual, &c.direction)+c.bias)
	js.correct(c, max(-c.gain*excess-room, -c.correcting))
}

func (js *jointSolver) correctLocks() {
	var excess [3]float64
	for i := range js.locks {
		excess[i] = js.speed(correcting, &js.locks[i].direction) + js.locks[i].correction + js.curving(&js.locks[i].direction)
	}
	for i := range js.locks {
		impulse := 0.0
		for k := range js.locks {
			impulse -= js.inverse[i][k] * excess[k]
		}
		js.correct(&js.locks[i], impulse)
	}
}

func (js *jointSolver) solveLocks() {
	var excess, wanted [3]float64
	for i := range js.locks {
		c := &js.locks[i]
		excess[i] = js.lockGain*js.speed(actual, &c.direction) + c.bias + js.lockLeak*c.impulse
	}
	squared := 0.0
	for i := range js.locks {
		wanted[i] = js.locks[i].impulse
		for k := range js.locks {
			wanted[i] -= js.inverse[i][k] * excess[k]
		}
		squared += wanted[i] * wanted[i]
	}
	scale := 1.0
	if squared > js.mostInLocks*js.mostInLocks {
		scale = js.mostInLocks / math.Sqrt(squared)
	}
	for i := range js.locks {
		js.setImpulse(&js.locks[i], wanted[i]*scale)
	}
}

// keep writes the impulses into their slots. It returns the sum of those that push, and of those that only turn.
func (js *jointSolver) keep(kept *[slots]float64) (pushing geom.Vec, turning float64) {
	*kept = [slots]float64{}
	for _, list := range [2][]constraint{js.others, js.locks} {
		for i := range list {
			c := &list[i]
			if !(math.Abs(c.impulse) < 1e100) {
				continue
			}
			// Adding 0 drops the sign of a zero, which a snapshot would lose.
			kept[c.slot] = c.impulse + 0
			pushing = pushing.Add(c.normal.Scale(c.impulse))
			turning += c.turns * c.impulse
		}
	}
	return pushing, turning
}
