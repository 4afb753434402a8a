package collide2d

import (
	"math"

	"perigee/engine/base/geom"
)

// Contact is where two hulls press on each other.
type Contact struct {
	Normal geom.Vec // from the first hull towards the second
	Count  int
	Points [2]ContactPoint
}

// ContactPoint is a point on the surface of each hull.
type ContactPoint struct {
	OnA, OnB geom.Vec
	// End says which end of the shared side it is, 0 or 1, so that it can be recognised in the next step.
	End uint8
}

// Middle returns the middle of the points.
func (c *Contact) Middle() (middle geom.Vec) {
	for _, p := range c.Points[:c.Count] {
		middle = middle.Add(p.OnA.Add(p.OnB).Scale(0.5 / float64(c.Count)))
	}
	return middle
}

// Depth returns the overlap at the deepest point.
func (c *Contact) Depth() (depth float64) {
	for _, p := range c.Points[:c.Count] {
		depth = max(depth, p.OnA.Sub(p.OnB).Dot(c.Normal))
	}
	return depth
}

// Flip makes the second hull the first.
func (c *Contact) Flip() {
	c.Normal = vec{}.Sub(c.Normal)
	for i := range c.Count {
		p := &c.Points[i]
		p.OnA, p.OnB, p.End = p.OnB, p.OnA, 1-p.End
	}
	if c.Count == 2 {
		c.Points[0], c.Points[1] = c.Points[1], c.Points[0]
	}
}

// Collide fills in the contact of two hulls, and reports whether they touch.
func (t *Tester) Collide(a, b Hull, c *Contact) bool {
	if len(a.Points) == 1 && len(b.Points) == 1 {
		return c.betweenCircles(a.Points[0], a.Radius, b.Points[0], b.Radius)
	}
	gap, normal := t.Gap(a, b)
	return gap <= 0 && c.Along(a, b, normal, 0)
}

func (c *Contact) betweenCircles(a vec, radiusA float64, b vec, radiusB float64) bool {
	offset, reach := b.Sub(a), radiusA+radiusB
	squared := offset.Dot(offset)
	if !(squared < reach*reach) {
		return false
	}
	c.Count, c.Normal = 1, vec{X: 1}
	if squared > 0 {
		c.Normal = offset.Scale(1 / math.Sqrt(squared))
	}
	c.Points[0] = ContactPoint{OnA: a.Add(c.Normal.Scale(radiusA)), OnB: b.Sub(c.Normal.Scale(radiusB))}
	return true
}

// Along fills in the contact of two hulls for a chosen normal, with the points that are at most within apart. It reports whether there are any.
func (c *Contact) Along(a, b Hull, normal geom.Vec, within float64) bool {
	c.Normal, c.Count = normal, 0
	back := normal.Scale(-1)
	// slide returns the point that is level with p and at a height along the normal.
	slide := func(p vec, height float64) vec { return p.Sub(normal.Scale(p.Dot(normal) - height)) }
	switch {
	case len(b.Points) == 1:
		c.add(slide(b.Points[0], a.Reach(normal)), b.Points[0].Add(back.Scale(b.Radius)), 0, within)
	case len(a.Points) == 1:
		c.add(a.Points[0].Add(normal.Scale(a.Radius)), slide(a.Points[0], -b.Reach(back)), 0, within)
	default:
		sideA, sideB := project(a, normal, normal), project(b, back, normal)
		low, high := max(sideA.low, sideB.low), min(sideA.high, sideB.high)
		c.add(sideA.at(low), sideB.at(low), 0, within)
		if high-low > tiny {
			c.add(sideA.at(high), sideB.at(high), 1, within)
		}
	}
	return c.Count > 0
}

func (c *Contact) add(onA, onB vec, end uint8, within float64) {
	if onB.Sub(onA).Dot(c.Normal) <= within+tiny {
		c.Points[c.Count] = ContactPoint{onA, onB, end}
		c.Count++
	}
}

// span is one side of a hull, with the positions of its ends measured across a contact's normal.
type span struct {
	from, to  vec
	low, high float64
}

// project returns the side of a hull that faces a direction.
func project(h Hull, direction, normal vec) span {
	corner, other := h.facing(direction)
	out := direction.Scale(h.Radius)
	s := span{corner.Add(out), other.Add(out), normal.Cross(corner), normal.Cross(other)}
	if math.Abs(s.high-s.low) <= tiny {
		s.to = s.from // a line that meets the other hull end on
	} else if s.high < s.low {
		s = span{s.to, s.from, s.high, s.low}
	}
	return s
}

func (s *span) at(position float64) vec {
	switch {
	case position <= s.low:
		return s.from
	case position >= s.high:
		return s.to
	}
	return s.from.Lerp(s.to, (position-s.low)/(s.high-s.low))
}
