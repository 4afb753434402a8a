package physics

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/collide2d"
)

// slop is the overlap that is left alone, in pixels, so that resting contacts last.
const slop = 0.1

// velocity is in pixels and radians a second.
type velocity struct {
	linear geom.Vec
	spin   float64
}

// The two velocities of a solverBody.
const (
	actual     = iota
	correcting // it removes overlaps and joints' errors, and lasts for one step only, so that it adds no energy
)

// solverBody is all that the solver needs of a body. It fills one cache line.
type solverBody struct {
	velocities                 [2]velocity
	inverseMass, inverseMoment float64
}

// direction is one way in which two bodies can move against each other: along a normal at some arms, or by turning.
type direction struct {
	normal     geom.Vec
	armA, armB float64
}

func directionAt(normal, armA, armB geom.Vec) direction {
	return direction{normal, armA.Cross(normal), armB.Cross(normal)}
}

// solverPair is two bodies that push each other.
type solverPair struct{ a, b *solverBody }

// coupling returns the speed along one direction that an impulse of 1 along another gives.
func (p solverPair) coupling(d, e *direction) float64 {
	return (p.a.inverseMass+p.b.inverseMass)*d.normal.Dot(e.normal) + p.a.inverseMoment*d.armA*e.armA + p.b.inverseMoment*d.armB*e.armB
}

func (p solverPair) speed(which int, d *direction) float64 {
	a, b := &p.a.velocities[which], &p.b.velocities[which]
	return d.normal.X*(b.linear.X-a.linear.X) + d.normal.Y*(b.linear.Y-a.linear.Y) + d.armB*b.spin - d.armA*a.spin
}

func (p solverPair) push(which int, d *direction, impulse float64) {
	p.a.push(which, d.normal, d.armA, -impulse)
	p.b.push(which, d.normal, d.armB, impulse)
}

func (b *solverBody) push(which int, normal geom.Vec, arm, impulse float64) {
	v := &b.velocities[which]
	speed := impulse * b.inverseMass
	v.linear.X += normal.X * speed
	v.linear.Y += normal.Y * speed
	v.spin += arm * b.inverseMoment * impulse
}

// contactSolver keeps two pieces from moving into each other, by sequential impulses.
type contactSolver struct {
	solverPair
	touch                  *touch
	points                 []contactPoint
	friction, surfaceSpeed float64
	// across couples the normals of two points. It is 0 if they are too close to be solved together.
	across float64
}

type contactPoint struct {
	normal, tangent         direction
	normalMass, tangentMass float64
	// These are indexed by actual and correcting.
	least    [2]float64 // the speed at which the bodies must part
	impulses [2]float64
	grip     float64 // the impulse of friction
}

// prepare sets up a contact, from the impulses of the last step. It comes before gravity is added, so that a body at rest does not bounce.
func (c *contactSolver) prepare(s *Space, p lanePair, bodies solverPair, contact *collide2d.Contact) {
	a, b := p.a.body, p.b.body
	c.solverPair, c.touch, c.across = bodies, p.touch, 0
	c.friction, c.surfaceSpeed = p.a.friction*p.b.friction, p.a.surfaceSpeed+p.b.surfaceSpeed
	for i := range c.points {
		point, at := &c.points[i], &contact.Points[i]
		armA, armB := at.OnA.Sub(a.at), at.OnB.Sub(b.at)
		point.normal, point.tangent = directionAt(contact.Normal, armA, armB), directionAt(clockwise(contact.Normal), armA, armB)
		point.normalMass, point.tangentMass = 1/c.coupling(&point.normal, &point.normal), 1/c.coupling(&point.tangent, &point.tangent)
		depth := at.OnA.Sub(at.OnB).Dot(contact.Normal)
		point.least[actual] = -c.speed(actual, &point.normal) * p.a.bounce * p.b.bounce
		point.least[correcting] = notNegative(depth-slop) * s.correctionRate
		impulse, grip := p.last.impulsesAt(at.End, uint8(contact.Count))
		point.impulses, point.grip = [2]float64{actual: impulse * s.stepRatio}, grip*s.stepRatio
	}
	if len(c.points) == 2 {
		const mostAlike = 0.999
		first, second := &c.points[0], &c.points[1]
		if across := c.coupling(&first.normal, &second.normal); across*across*first.normalMass*second.normalMass < mostAlike {
			c.across = across
		}
	}
}

// notNegative is max(v, 0) with no branch, which the processor could not predict here, and none of max's slow care for NaN.
func notNegative(v float64) float64 { return (v + math.Abs(v)) / 2 }

// within returns the number nearest to v from -most to most.
func within(v, most float64) float64 {
	if math.Abs(v) > most {
		return portable.Copysign(most, v)
	}
	return v
}

// clockwise returns the direction in which a surface with that normal runs clockwise round its shape.
func clockwise(normal geom.Vec) geom.Vec { return geom.Vec{X: -normal.Y, Y: normal.X} }

func (c *contactSolver) applyCached() {
	for i := range c.points {
		point := &c.points[i]
		c.push(actual, &point.normal, point.impulses[actual])
		c.push(actual, &point.tangent, point.grip)
	}
}

// iterate is the engine's hottest loop. It reads all three speeds of a point before it pushes, so that the processor can work on them at once.
func (c *contactSolver) iterate() {
	if c.across != 0 {
		c.solveBoth(actual)
		c.solveBoth(correcting)
	}
	a, b := c.a, c.b
	for i := range c.points {
		point := &c.points[i]
		normal, tangent := &point.normal, &point.tangent
		grip := point.grip - (c.speed(actual, tangent)-c.surfaceSpeed)*point.tangentMass
		if c.across == 0 {
			impulse := notNegative(point.impulses[actual] + (point.least[actual]-c.speed(actual, normal))*point.normalMass)
			correction := notNegative(point.impulses[correcting] + (point.least[correcting]-c.speed(correcting, normal))*point.normalMass)
			added, corrected := impulse-point.impulses[actual], correction-point.impulses[correcting]
			a.push(correcting, normal.normal, normal.armA, -corrected)
			b.push(correcting, normal.normal, normal.armB, corrected)
			a.push(actual, normal.normal, normal.armA, -added)
			b.push(actual, normal.normal, normal.armB, added)
			point.impulses = [2]float64{impulse, correction}
		}
		grip = within(grip, c.friction*point.impulses[actual])
		a.push(actual, tangent.normal, tangent.armA, point.grip-grip)
		b.push(actual, tangent.normal, tangent.armB, grip-point.grip)
		point.grip = grip
	}
}

// solveBoth finds the impulses at two points together. Solving them in turn would tip each box of a stack a little, and topple it.
func (c *contactSolver) solveBoth(which int) {
	p, q := &c.points[0], &c.points[1]
	// Each need is the speed that the point would lack if neither point pushed.
	needP := p.least[which] - c.speed(which, &p.normal) + p.impulses[which]/p.normalMass + q.impulses[which]*c.across
	needQ := q.least[which] - c.speed(which, &q.normal) + q.impulses[which]/q.normalMass + p.impulses[which]*c.across
	aloneP, aloneQ := notNegative(needP*p.normalMass), notNegative(needQ*q.normalMass)
	var impulseP, impulseQ float64
	switch {
	case needQ <= aloneP*c.across:
		impulseP = aloneP
	case needP <= aloneQ*c.across:
		impulseQ = aloneQ
	default:
		scale := 1 / (1 - c.across*c.across*p.normalMass*q.normalMass)
		impulseP = notNegative((needP - needQ*q.normalMass*c.across) * p.normalMass * scale)
		impulseQ = notNegative((needQ - needP*p.normalMass*c.across) * q.normalMass * scale)
	}
	addedP, addedQ := impulseP-p.impulses[which], impulseQ-q.impulses[which]
	c.a.push(which, p.normal.normal, p.normal.armA, -addedP)
	c.b.push(which, p.normal.normal, p.normal.armB, addedP)
	c.a.push(which, q.normal.normal, q.normal.armA, -addedQ)
	c.b.push(which, q.normal.normal, q.normal.armB, addedQ)
	p.impulses[which], q.impulses[which] = impulseP, impulseQ
}

// keep writes the impulses into the touch, for the next step and for scripts.
func (c *contactSolver) keep() {
	for i := range c.points {
		if point := &c.points[i]; geom.Finite(point.impulses[actual] + point.grip) {
			c.touch.Points[i].Normal, c.touch.Points[i].Tangent = point.impulses[actual], point.grip
		}
	}
}
