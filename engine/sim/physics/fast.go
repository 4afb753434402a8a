package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
)

// sweepFast returns how far each fast body may go: up to just inside the first thing in its way, where the next step finds the contact.
// The sensors that it passes on the way are added to the touches.
func (s *Space) sweepFast(dt float64, joined map[[2]uint64]bool) map[*Body]cp.Vector {
	moves := map[*Body]cp.Vector{}
	touched := len(s.next)
	reach := 0.0
	for _, other := range s.inOrder {
		reach = max(reach, other.move(dt).Length())
	}
	for _, b := range s.fast {
		moves[b] = s.sweep(b, dt, reach, joined)
	}
	if len(s.next) > touched {
		// A touch found by collision comes first, and so is the one kept.
		slices.SortStableFunc(s.next[touched:], func(t, u touch) int {
			return slices.Compare([]float64{t.at.X, t.at.Y, t.normal.X, t.normal.Y}, []float64{u.at.X, u.at.Y, u.normal.X, u.normal.Y})
		})
		slices.SortStableFunc(s.next, compareTouches)
		s.next = slices.CompactFunc(s.next, func(t, u touch) bool { return compareTouches(t, u) == 0 })
	}
	return moves
}

func (s *Space) sweep(b *Body, dt, reach float64, joined map[[2]uint64]bool) cp.Vector {
	move, from := b.move(dt), b.body.LocalToWorld(cp.Vector(b.Offset))
	radius := b.core - min(b.core/4, 1)
	type passing struct {
		touch
		when float64
	}
	var sensed []passing
	allowed, first := move, 1.0
	for _, other := range s.near(cp.NewBBForCircle(from, b.core+reach).Merge(cp.NewBBForCircle(from.Add(move), b.core+reach))) {
		t := touch{A: min(b.entity.ID, other.entity.ID), B: max(b.entity.ID, other.entity.ID)}
		r := relate(b, other)
		if other == b || r == ignore || joined[[2]uint64{uint64(t.A), uint64(t.B)}] {
			continue
		}
		relative := move.Sub(other.move(dt))
		hit, met := sweepAgainst(other, from, relative, radius)
		if !met || hit.Normal.Dot(relative) >= 0 {
			continue
		}
		if r == sense || other.passes(geom.Vec(hit.Normal)) {
			t.at, t.normal = geom.Vec(hit.Point), geom.Vec(hit.Normal)
			if t.A == b.entity.ID {
				t.normal = t.normal.Scale(-1)
			}
			t.Passed = r != sense
			sensed = append(sensed, passing{t, hit.Alpha})
		} else if hit.Alpha < first && b.Type == Dynamic {
			// It stays at the point of impact as seen from the other body, which goes on moving.
			first, allowed = hit.Alpha, move.Mult(hit.Alpha)
			if push := other.move(dt).Dot(hit.Normal) * (1 - hit.Alpha); push > 0 && !other.Fast {
				allowed = allowed.Add(hit.Normal.Mult(min(push, b.core)))
			}
		}
	}
	for _, p := range sensed {
		if p.when <= first {
			s.next = append(s.next, p.touch)
		}
	}
	return allowed
}

// sweepAgainst moves a circle towards a body. If they already overlap it tries a smaller one, so the middle never gets through.
func sweepAgainst(other *Body, from, move cp.Vector, radius float64) (hit cp.SegmentQueryInfo, met bool) {
	distance := other.shape.PointQuery(from).Distance
	if distance <= 0 {
		return hit, false
	}
	if distance <= radius {
		radius = distance / 2
	}
	met = other.shape.SegmentQuery(from, from.Add(move), radius, &hit)
	return hit, met
}
