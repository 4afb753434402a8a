package physics

import (
	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
)

// weight is a piece's share of its body's mass.
type weight struct {
	area, length float64
	center       geom.Vec
	moment       float64 // about center, for a mass of 1
}

func (p *piece) weight() weight {
	corners, radius := cpPoints(p.local), p.hull.Radius
	switch len(corners) {
	case 1:
		return weight{area: cp.AreaForCircle(0, radius), center: p.local[0], moment: cp.MomentForCircle(1, 0, radius, cp.Vector{})}
	case 2:
		half := corners[1].Sub(corners[0]).Mult(0.5)
		return weight{
			area: cp.AreaForSegment(corners[0], corners[1], radius), length: 2 * half.Length(),
			center: p.local[0].Lerp(p.local[1], 0.5), moment: cp.MomentForSegment(1, half.Neg(), half, radius),
		}
	}
	// Measuring from inside the polygon keeps the sums precise when it is far from its entity.
	middle := collide2d.Hull{Points: p.local}.Middle()
	for i := range corners {
		corners[i] = corners[i].Sub(cp.Vector(middle))
	}
	centroid := cp.CentroidForPoly(len(corners), corners)
	w := weight{area: collide2d.Area(p.local), center: middle.Add(geom.Vec(centroid)), moment: cp.MomentForPoly(1, len(corners), corners, centroid.Neg(), 0)}
	if !(w.area > 0 && geom.Finite(w.moment+w.center.X+w.center.Y)) { // too small to measure that far from its entity
		return weight{length: smallestSize, center: middle}
	}
	return w
}

// weights returns those of the solid pieces, or of all the pieces of a body that is only sensors.
func (b *Body) weights() (weights []weight) {
	for _, sensors := range []bool{false, true} {
		for i := range b.pieces {
			if p := &b.pieces[i]; p.sensor == sensors {
				weights = append(weights, p.weight())
			}
		}
		if len(weights) > 0 {
			break
		}
	}
	return weights
}

// weigh spreads the mass evenly over the area of the pieces, or along their length if they are all lines.
func (b *Body) weigh() {
	weights := b.weights()
	var area, length float64
	for _, w := range weights {
		area, length = area+w.area, length+w.length
	}
	share := func(w weight) float64 {
		if area > 0 {
			return w.area / area
		}
		return w.length / length
	}
	for _, w := range weights {
		b.center = b.center.Add(w.center.Scale(share(w)))
	}
	if b.center.Length() < 1e-9 { // rounding must not make a centred body wobble
		b.center = geom.Vec{}
	}
	for _, w := range weights {
		offset := w.center.Sub(b.center)
		b.moment += b.Mass * share(w) * (w.moment + offset.Dot(offset))
	}
	b.moment = max(b.moment, b.Mass*smallestSize*smallestSize/12)
	if b.Center != nil {
		b.center = *b.Center
	}
	if b.kind == Dynamic {
		b.pivot, b.inverseMass = b.center, 1/b.Mass
		b.round = b.round && b.pivot == geom.Vec{}
		if !b.FixedAngle {
			b.inverseMoment = 1 / b.moment
		}
	}
	for i := range b.pieces {
		for _, point := range b.pieces[i].local {
			b.reach = max(b.reach, point.Sub(b.pivot).Length()+b.pieces[i].hull.Radius)
		}
	}
}

// LocalCenter returns the centre of mass, from the entity.
func (b *Body) LocalCenter() geom.Vec { return b.center }

// CenterOfMass returns that point in the world, and the moment of inertia about it.
func (b *Body) CenterOfMass() (center geom.Vec, moment float64) {
	return b.toWorld(b.center), b.moment
}
