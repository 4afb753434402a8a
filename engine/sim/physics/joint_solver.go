package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
)

// direction is one way in which two bodies can move against each other: along a normal at some arms, or by turning.
type direction struct {
	normal     geom.Vec
	armA, armB float64
}

var turning = direction{armA: 1, armB: 1}

func (d direction) reversed() direction { return direction{d.normal.Scale(-1), -d.armA, -d.armB} }

// constraint finds the impulse along a direction for which gain*speed + bias + leak*impulse is 0, within bounds.
// A rigid one has a gain of 1 and no leak. A spring has a leak of 1.
type constraint struct {
	direction
	gain, bias, leak float64
	low, high        float64
	impulse          float64
	slot             int
}

// jointSolver is one joint's constraints in the current step.
type jointSolver struct {
	a, b       *bodyFields
	pose       JointPose
	armA, armB geom.Vec // from the points that the bodies turn about

	free     direction // what the spring and limits act on
	position float64   // along free, in pixels or radians
	unit     float64   // what a pixel or a degree of the options is in those

	// The locks have no bounds of their own, and are solved together through the inverse of their matrix.
	locks              []constraint
	inverse            [3][3]float64
	lockGain, lockLeak float64
	mostInLocks        float64

	others []constraint // each is solved alone
	cached [slots]float64
}

// begin starts a step from the impulses of the last one.
func (js *jointSolver) begin(kept *[slots]float64, dt, lastStep float64) {
	js.locks, js.others = js.locks[:0], js.others[:0]
	js.mostInLocks, js.cached = math.Inf(1), [slots]float64{}
	if lastStep > 0 {
		for slot, impulse := range kept[:swaySlot] {
			js.cached[slot] = impulse * (dt / lastStep)
		}
	}
}

func (js *jointSolver) along(normal geom.Vec) direction {
	return direction{normal, js.armA.Cross(normal), js.armB.Cross(normal)}
}

// coupling returns the speed along one direction that an impulse of 1 along another gives.
func (js *jointSolver) coupling(d, e *direction) float64 {
	return (js.a.m_inv+js.b.m_inv)*d.normal.Dot(e.normal) + js.a.i_inv*d.armA*e.armA + js.b.i_inv*d.armB*e.armB
}

func (js *jointSolver) speed(d *direction) float64 {
	return d.normal.Dot(geom.Vec(js.b.v.Sub(js.a.v))) + d.armB*js.b.w - d.armA*js.a.w
}

func (js *jointSolver) push(d *direction, impulse float64) {
	a, b, along := js.a, js.b, cp.Vector(d.normal.Scale(impulse))
	a.v, a.w = a.v.Sub(along.Mult(a.m_inv)), a.w-d.armA*impulse*a.i_inv
	b.v, b.w = b.v.Add(along.Mult(b.m_inv)), b.w+d.armB*impulse*b.i_inv
}

func (js *jointSolver) lock(d direction, bias float64) {
	slot := len(js.locks)
	js.locks = append(js.locks, constraint{direction: d, bias: bias, impulse: js.cached[slot], slot: slot})
}

// add lists a constraint, with its terms divided by what an impulse of 1 adds to their sum. One that can move nothing is left out.
func (js *jointSolver) add(slot int, d direction, gain, bias, leak, low, high float64) {
	if coupling := js.coupling(&d, &d); coupling > 0 {
		scale := 1 / (gain*coupling + leak)
		impulse := geom.Clamp(js.cached[slot], low, high)
		js.others = append(js.others, constraint{d, gain * scale, bias * scale, leak * scale, low, high, impulse, slot})
	}
}

// limit keeps the bodies from using more than the room that is left along a direction. If there is less than none, it pushes them back at a rate.
func (js *jointSolver) limit(slot int, d direction, room, rate, dt float64) {
	if room > 0 {
		rate = 1 / dt
	}
	js.add(slot, d, 1, room*rate, 0, 0, math.Inf(1))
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
			js.push(&list[i].direction, list[i].impulse)
		}
	}
}

func (js *jointSolver) setImpulse(c *constraint, impulse float64) {
	js.push(&c.direction, impulse-c.impulse)
	c.impulse = impulse
}

func (js *jointSolver) iterate() {
	for i := range js.others {
		c := &js.others[i]
		wanted := c.impulse - (c.gain*js.speed(&c.direction) + c.bias + c.leak*c.impulse)
		js.setImpulse(c, geom.Clamp(wanted, c.low, c.high))
	}
	var excess, wanted [3]float64
	for i := range js.locks {
		c := &js.locks[i]
		excess[i] = js.lockGain*js.speed(&c.direction) + c.bias + js.lockLeak*c.impulse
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
			if c.normal == (geom.Vec{}) {
				turning += c.armB * c.impulse
			}
		}
	}
	return pushing, turning
}
