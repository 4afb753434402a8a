// Package collide2d is the geometry of 2D collision: distances, casts and contact points between convex shapes,
// and an index of boxes. It knows nothing of bodies or entities.
package collide2d

import (
	"math"

	"perigee/engine/base/geom"
)

type vec = geom.Vec

// Hull is everything within a radius of a convex outline: a circle for one point, a line for two, and a polygon for more.
// A polygon's points go clockwise on screen.
type Hull struct {
	Points []geom.Vec
	Radius float64
}

// Outward returns the normal of a hull's side that goes from one point to the next.
func Outward(from, to geom.Vec) geom.Vec {
	along := to.Sub(from)
	length := along.Length()
	if length == 0 {
		return vec{Y: -1}
	}
	// Adding 0 turns a negative zero into a positive one, which scripts would print as "-0".
	return vec{X: along.Y/length + 0, Y: -along.X/length + 0}
}

// Normal returns the normal of the side that begins at point i.
func (h Hull) Normal(i int) geom.Vec { return Outward(h.Points[i], h.Points[(i+1)%len(h.Points)]) }

// Sides returns how many straight sides the hull has.
func (h Hull) Sides() int {
	if len(h.Points) == 1 {
		return 0
	}
	return len(h.Points)
}

// Bounds returns the box around the hull.
func (h Hull) Bounds() Box {
	box := Box{h.Points[0], h.Points[0]}
	for _, p := range h.Points[1:] {
		box = box.Union(Box{p, p})
	}
	return box.Grow(h.Radius)
}

// Middle returns the mean of the points, which is inside the hull.
func (h Hull) Middle() (sum geom.Vec) {
	for _, p := range h.Points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(h.Points)))
}

// Reach returns how far the hull goes in a direction, measured from the origin.
func (h Hull) Reach(direction geom.Vec) float64 {
	return h.Points[h.farthest(direction)].Dot(direction) + h.Radius
}

func (h Hull) farthest(direction vec) (index int) {
	most := math.Inf(-1)
	for i, p := range h.Points {
		if reach := p.Dot(direction); reach > most {
			index, most = i, reach
		}
	}
	return index
}

// facing returns the hull's farthest point in a direction, and the other end of the side there that best faces that way.
func (h Hull) facing(direction vec) (corner, other vec) {
	count := len(h.Points)
	i := h.farthest(direction)
	corner = h.Points[i]
	before, after := h.Points[(i+count-1)%count], h.Points[(i+1)%count]
	if count > 2 && Outward(before, corner).Dot(direction) > Outward(corner, after).Dot(direction) {
		return corner, before
	}
	return corner, after
}

// Surface returns the hull's farthest point in a direction. If a whole side is that far, it returns the side's point nearest to near.
func (h Hull) Surface(direction, near geom.Vec) geom.Vec {
	const square = 1e-6 // the sine of an angle that counts as none
	point, other := h.facing(direction)
	side := other.Sub(point)
	if length := side.Length(); length > 0 && math.Abs(side.Dot(direction)) < square*length {
		point = point.Lerp(other, geom.Clamp(near.Sub(point).Dot(side)/(length*length), 0, 1))
	}
	return point.Add(direction.Scale(h.Radius))
}

// Box is an upright rectangle. Its edge counts as inside.
type Box struct{ Low, High geom.Vec }

// Union returns the box around both. It avoids min and max, which are slower and would spread a NaN.
func (b Box) Union(o Box) Box {
	if o.Low.X < b.Low.X {
		b.Low.X = o.Low.X
	}
	if o.Low.Y < b.Low.Y {
		b.Low.Y = o.Low.Y
	}
	if o.High.X > b.High.X {
		b.High.X = o.High.X
	}
	if o.High.Y > b.High.Y {
		b.High.Y = o.High.Y
	}
	return b
}

// Around returns the box around a circle.
func Around(center geom.Vec, radius float64) Box { return Box{center, center}.Grow(radius) }

// Grow moves each side outwards.
func (b Box) Grow(by float64) Box {
	return Box{vec{X: b.Low.X - by, Y: b.Low.Y - by}, vec{X: b.High.X + by, Y: b.High.Y + by}}
}

// Shift returns the box after a move.
func (b Box) Shift(by geom.Vec) Box { return Box{b.Low.Add(by), b.High.Add(by)} }

// Size returns the width and height.
func (b Box) Size() geom.Vec { return b.High.Sub(b.Low) }

// Meets reports whether two boxes touch or overlap.
func (b *Box) Meets(o *Box) bool {
	return b.Low.X <= o.High.X && o.Low.X <= b.High.X && b.Low.Y <= o.High.Y && o.Low.Y <= b.High.Y
}

// Distance returns how far a point is from the box, or 0 if it is inside.
func (b *Box) Distance(p geom.Vec) float64 {
	return vec{X: max(b.Low.X-p.X, p.X-b.High.X, 0), Y: max(b.Low.Y-p.Y, p.Y-b.High.Y, 0)}.Length()
}

// Entry returns the fraction of a move at which the box first touches another, or infinity if it never does.
func (b *Box) Entry(move geom.Vec, o *Box) float64 {
	enterX, leaveX := overlapTimes(o.Low.X-b.High.X, o.High.X-b.Low.X, move.X)
	enterY, leaveY := overlapTimes(o.Low.Y-b.High.Y, o.High.Y-b.Low.Y, move.Y)
	if enter := max(enterX, enterY, 0); enter <= min(leaveX, leaveY, 1) {
		return enter
	}
	return math.Inf(1)
}

// overlapTimes returns the fractions of a move from 0 between which it is from low to high.
func overlapTimes(low, high, move float64) (enter, leave float64) {
	switch {
	case move > 0:
		return low / move, high / move
	case move < 0:
		return high / move, low / move
	case low <= 0 && high >= 0:
		return 0, 1
	}
	return 1, -1
}
