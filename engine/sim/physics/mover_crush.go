package physics

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
)

// A solid that moves into a mover pushes it out. If there is no room, the solid becomes a pin: it keeps pushing in the same direction,
// and the mover cannot go against that. Without pins, the shortest way out would soon be through the solid's far side.

// findPins keeps those of a mover's pins that still overlap it.
func (w *walk) findPins(pins []Pin) {
	for _, pin := range pins {
		at := slices.IndexFunc(w.solids, func(p *piece) bool { return p.id == pin.Body && p.index == pin.Piece && p.cell == pin.Cell })
		if at < 0 {
			continue
		}
		if depth, _ := w.overlap(w.solids[at]); depth > 2*skin {
			w.pins = append(w.pins, obstacle{w.solids[at], pin.Normal})
		}
	}
}

func (w *walk) savePins(pins []Pin) []Pin {
	for _, pin := range w.pins {
		pins = append(pins, Pin{pin.piece.id, pin.piece.index, pin.piece.cell, pin.normal})
	}
	return pins
}

// pinAgainst returns a pin that forbids a move in a direction, if there is one.
func (w *walk) pinAgainst(direction geom.Vec) obstacle {
	for _, pin := range w.pins {
		if pin.normal.Dot(direction) < -1e-6 && pin.piece.body != w.carrier {
			return pin
		}
	}
	return obstacle{}
}

// unstick pushes the mover out of bodies that have moved or appeared on top of it. Each push is swept, so none presses it through another body.
// It returns the first piece that could not push it clear, and what was in the way.
func (w *walk) unstick() (crusher, against *piece) {
	for _, other := range w.solids {
		depth, out := w.overlap(other)
		if depth <= 2*skin || other.oneWay && !w.isLiftedBy(obstacle{other, out}, depth) {
			continue
		}
		pinned := slices.IndexFunc(w.pins, func(pin obstacle) bool { return pin.piece == other })
		if pinned >= 0 {
			out = w.pins[pinned].normal
		} else {
			out = w.wayOut(other, out)
		}
		blocker := w.push(out, min(w.depthAlong(other, out)-skin/2, longestMove))
		switch {
		case blocker == nil && pinned >= 0:
			w.pins = slices.Delete(w.pins, pinned, pinned+1)
		case blocker != nil && pinned < 0 && !other.oneWay:
			w.pins = append(w.pins, obstacle{other, out})
			if crusher == nil {
				crusher, against = other, blocker
			}
		}
	}
	return crusher, against
}

// isLiftedBy reports whether a one-way body has come up under the mover's feet.
func (w *walk) isLiftedBy(floor obstacle, depth float64) bool {
	b := floor.piece.body
	return w.standable(floor) && depth <= b.was.Y-b.pose.Y+2*skin && w.body.velocity.VY >= b.velocity.VY
}

// wayOut returns the direction in which a piece pushes the mover that it overlaps: away from the side that hit it,
// or else to the nearest surface that is not a seam. shortest is the shortest way out of that piece alone.
func (w *walk) wayOut(other *piece, shortest geom.Vec) geom.Vec {
	came := other.body.pose.Position().Sub(other.body.was.Position())
	own := w.deepestIn(other)
	if came != (geom.Vec{}) && came.Length() <= longestMove {
		before := own.hullAt(travel{move: came}, 1, &w.space.sweeper.own)
		if hit, found := w.space.tester.Cast(other.hull, before, came.Scale(-1)); found && hit.Normal.Dot(came) > 0 {
			return hit.Normal
		}
	}
	var contact collide2d.Contact
	if contact.Along(other.hull, own.hull, shortest, 0) && w.space.smoothSeam(w.space, other, own, &contact) {
		return contact.Normal
	}
	return shortest
}

func (w *walk) deepestIn(other *piece) (deepest *piece) {
	least := 0.0
	for i := range w.body.pieces {
		if own := &w.body.pieces[i]; own.blocks(other) {
			if gap, _ := w.space.tester.Gap(other.hull, own.hull); deepest == nil || gap < least {
				deepest, least = own, gap
			}
		}
	}
	return deepest
}

// depthAlong returns how far the mover must go in a direction to be clear of a piece that it overlaps.
func (w *walk) depthAlong(other *piece, direction geom.Vec) float64 {
	own := w.deepestIn(other)
	beyond := other.hull.Reach(direction) + own.hull.Reach(direction.Scale(-1)) + 1
	outside := own.hullAt(travel{move: direction.Scale(beyond)}, 1, &w.space.sweeper.own)
	hit, _ := w.space.tester.Cast(other.hull, outside, direction.Scale(-beyond))
	return beyond * max(0, 1-hit.Fraction)
}

// push moves the mover a distance in a direction, sliding along one surface if need be. It returns what stopped it, or nil.
func (w *walk) push(direction geom.Vec, distance float64) *piece {
	const leastSlide = 0.3 // a wedge that is narrower than this, as a sine, holds the mover
	moved, hit := w.sweep(direction, distance, 0)
	if hit.piece == nil || distance-moved <= skin {
		return nil
	}
	if math.Abs(direction.X) > math.Abs(direction.Y) { // it is pushed up slopes and steps as if it walked
		if w.across((distance-moved)/direction.X, true) {
			return hit.piece
		}
		return nil
	}
	along := clockwise(hit.normal)
	if along.Dot(direction) < 0 {
		along = along.Scale(-1)
	}
	if gain := along.Dot(direction); gain > leastSlide {
		_, hit = w.sweep(along, (distance-moved)/gain, 0)
	}
	return hit.piece
}
