package physics

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
)

// sameDistance is the difference below which two hits are equally far, in pixels.
const sameDistance = 1e-6

// Cast is a hull that moves in a straight line. A ray is a hull of one point.
type Cast struct {
	Hull collide2d.Hull // where it starts
	Move geom.Vec
	Filter
	IgnoreStart bool // it passes over the shapes that it starts inside
}

func (c *Cast) hullAt(distance float64) collide2d.Hull {
	if distance == 0 {
		return c.Hull
	}
	moved := collide2d.Hull{Radius: c.Hull.Radius}
	for _, point := range c.Hull.Points {
		moved.Points = append(moved.Points, point.Add(c.Move.Scale(distance/c.Move.Length())))
	}
	return moved
}

// castHits returns the hits in order of distance, and apart from them the surfaces that the cast starts on and leaves.
// With first set, it may leave out hits beyond the first.
func (s *Space) castHits(c *Cast, first bool) (hits, leaving []Hit) {
	box, length := c.Hull.Bounds().Grow(2*sameDistance), c.Move.Length()
	entry := func(other *collide2d.Box) float64 { return box.Entry(c.Move, other) }
	s.nearestFirst(c.Filter, 1, len(c.Hull.Points), entry, func(p *piece) float64 {
		found, met := s.tester.Cast(p.hull, c.Hull, c.Move)
		hit := Hit{Normal: found.Normal, Distance: found.Fraction * length, piece: p, start: found.Start}
		switch {
		case !met || c.IgnoreStart && found.Start == collide2d.Inside:
		case found.Start == collide2d.Leaving:
			leaving = append(leaving, hit)
		default:
			hits = append(hits, hit)
			if first && length > 0 {
				return found.Fraction + sameDistance/length
			}
		}
		return math.Inf(1)
	})
	slices.SortFunc(hits, compareHits)
	slices.SortFunc(leaving, compareHits)
	return hits, leaving
}

// First returns the first hit of a cast. Of two at the same distance, the older wins.
func (s *Space) First(c *Cast) (Hit, bool) {
	hits, leaving := s.castHits(c, true)
	return s.firstOf(c, hits, leaving)
}

// Ray is First, except that a ray which meets nothing else returns the surface that it starts on, if it does.
func (s *Space) Ray(c *Cast) (Hit, bool) {
	hits, leaving := s.castHits(c, true)
	if len(hits) == 0 && len(leaving) > 0 && !c.IgnoreStart {
		return s.locate(c, leaving[0]), true
	}
	return s.firstOf(c, hits, leaving)
}

// firstOf returns the first of some sorted hits. At a seam several are equally far, and it prefers a side that is in the open.
func (s *Space) firstOf(c *Cast, hits, leaving []Hit) (Hit, bool) {
	const mostAtASeam = 8
	if len(hits) == 0 {
		return Hit{}, false
	}
	count := 1
	for count < min(len(hits), mostAtASeam) && hits[count].Distance <= hits[0].Distance+sameDistance/2 {
		count++
	}
	if hits[0].start == collide2d.Outside && count+len(leaving) > 1 {
		nearby := slices.Concat(hits[:count], leaving[:min(len(leaving), mostAtASeam)])
		for _, hit := range hits[:count] {
			if normal, found := s.openSide(c, hit, nearby); found {
				hit.Normal = normal
				return s.locate(c, hit), true
			}
		}
	}
	return s.locate(c, hits[0]), true
}

// openSide returns the normal of a side at a hit that faces the cast, and that none of the nearby pieces lies against.
func (s *Space) openSide(c *Cast, hit Hit, nearby []Hit) (geom.Vec, bool) {
	hull, moved := hit.piece.hull, c.hullAt(hit.Distance)
	s.Work += len(nearby) * collide2d.TestWork(len(hull.Points)+len(moved.Points))
	isOpen := func(surface, normal geom.Vec) bool {
		above := surface.Add(normal.Scale(seamProbe))
		return !slices.ContainsFunc(nearby, func(other Hit) bool { return s.measure(other.piece, above).Distance <= seamGap })
	}
	corner := slices.IndexFunc(hull.Points, func(p geom.Vec) bool { return p.Sub(moved.Points[0]).Length() < sameDistance })
	if corner < 0 || len(hull.Points) < 3 || len(moved.Points) > 1 {
		return hit.Normal, isOpen(hull.Surface(hit.Normal, moved.Middle()), hit.Normal)
	}
	// A ray that hits a corner may take either of its sides.
	count := len(hull.Points)
	before, after := (corner+count-1)%count, (corner+1)%count
	for _, side := range [2]struct{ start, farEnd int }{{before, before}, {corner, after}} {
		normal, along := hull.Normal(side.start), hull.Points[side.farEnd].Sub(hull.Points[corner])
		if normal.Dot(c.Move) < 0 && isOpen(hull.Points[corner].Add(along.Scale(min(0.5, seamProbe/along.Length()))), normal) {
			return normal, true
		}
	}
	return hit.Normal, false
}

// All returns every hit of a cast, nearest first. A shape is hit again only after the cast has left it.
func (s *Space) All(c *Cast) (all []Hit) {
	type shapeID struct {
		body  *Body
		shape uint16
	}
	hits, _ := s.castHits(c, false)
	last := map[shapeID]*piece{}
	for _, hit := range hits {
		s.Work += 40
		id := shapeID{hit.piece.body, hit.piece.shape}
		before := last[id]
		last[id] = hit.piece
		if before != nil {
			if gap, _ := s.tester.Gap(before.hull, c.hullAt(hit.Distance)); gap <= sameDistance {
				continue
			}
		}
		all = append(all, s.locate(c, hit))
	}
	return all
}

// locate fills in the point of a hit.
func (s *Space) locate(c *Cast, hit Hit) Hit {
	hull, moved := hit.piece.hull, c.hullAt(hit.Distance)
	if hit.start == collide2d.Inside {
		if way, _, changed := s.wayOutOfShape(hit.piece, moved, hit.Normal); changed {
			hit.Normal = way
		}
	}
	if hit.Distance == 0 && (len(moved.Points) == 1 || hit.start == collide2d.Inside) {
		hit.Point = moved.Middle()
		return hit
	}
	var contact collide2d.Contact
	contact.Along(hull, moved, hit.Normal, seamGap)
	for _, p := range contact.Points[:contact.Count] {
		hit.Point = hit.Point.Add(p.OnA.Scale(1 / float64(contact.Count)))
	}
	if contact.Count == 0 {
		hit.Point = hull.Surface(hit.Normal, moved.Middle())
	}
	// A point on two lines at once is on neither side of them. It is moved back a little, so that a ricochet stays in the corner.
	atEnd := func(end geom.Vec) bool { return end.Sub(hit.Point).Length() < sameDistance }
	if len(hull.Points) == 2 && hull.Radius == 0 && hit.Distance > 0 && slices.ContainsFunc(hull.Points, atEnd) {
		hit.Point = hit.Point.Sub(c.Move.Scale(min(hit.Distance/2, 4*sameDistance) / c.Move.Length()))
	}
	return hit
}
