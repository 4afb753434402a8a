package physics

import (
	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
)

// A body that rests on a floor sinks a little into it. If the floor is several pieces, the body can then hit the side of the next one.
//
// Such a contact is recognised when it is made: a neighbouring piece goes on from each of its points, in the direction of its normal.
// It is then given the normal of the nearest surface of the pieces together. Nothing is prepared beforehand,
// so pieces can come and go at no cost. All that the method needs is to find the pieces at a point, in seam.neighbours.

// These are in pixels.
const (
	seamGap   = 0.1  // pieces that are this near count as touching
	seamProbe = 0.5  // how far above a surface to look for a piece that covers it
	seamLevel = 1e-4 // surfaces that differ by less than this are level
)

// mostLayers is how many pieces deep a body can be and still find the surface.
const mostLayers = 8

// seam is the meeting of a visitor with a solid piece that may have neighbours.
type seam struct {
	space   *Space
	tester  *collide2d.Tester
	solid   *piece
	visitor *piece // nil for a query, which sees the seams within one body only
	hull    collide2d.Hull
	middle  geom.Vec // of that hull, which is the visitor's
	work    int
}

// smoothSeams corrects the contact of two pieces that push each other, and reports whether they still touch.
func (w *worker) smoothSeams(s *Space, a, b *piece, contact *collide2d.Contact) bool {
	// A static piece goes last, since its surface matters most.
	if a.body.kind == Static {
		contact.Flip()
		defer contact.Flip()
		a, b = b, a
	}
	if a.body.seamed && !w.smoothSeam(s, a, b, contact) {
		return false
	}
	if !b.body.seamed {
		return true
	}
	contact.Flip()
	defer contact.Flip()
	return w.smoothSeam(s, b, a, contact)
}

// smoothSeam is smoothSeams for the neighbours of the first piece.
func (w *worker) smoothSeam(s *Space, solid, visitor *piece, contact *collide2d.Contact) bool {
	account := payer(solid, visitor)
	if !account.Open() || w.bill.tooHigh {
		return true
	}
	sm := seam{space: s, tester: &w.tester, solid: solid, visitor: visitor, hull: visitor.hull, middle: visitor.hull.Middle()}
	normal, _, changed := sm.wayOut(contact)
	w.bill.charge(account, sm.work)
	return !changed || contact.Along(solid.hull, visitor.hull, normal, 0)
}

// wayOut returns the shortest move that takes the visitor out of the solid and its neighbours together.
// It reports false if the contact should stay as it is.
func (sm *seam) wayOut(contact *collide2d.Contact) (normal geom.Vec, depth float64, changed bool) {
	cover := sm.hidden(contact)
	if cover == nil {
		return normal, 0, false
	}
	level, _ := sm.surface(contact.Normal)
	depth = max(level, cover.hull.Reach(contact.Normal)) + sm.hull.Reach(contact.Normal.Scale(-1))
	buried := sm.isSolidAt(sm.middle)
	for _, p := range [2]*piece{sm.solid, cover} {
		for i := range p.hull.Sides() {
			way := p.hull.Normal(i)
			behind := sm.hull.Reach(way.Scale(-1))
			// A visitor whose middle is outside came from that side. It must not be pushed through to another.
			better := func(level float64) bool { return level+behind < depth && (buried || sm.middle.Dot(way) >= level) }
			sm.work += 4 + (len(sm.hull.Points)+len(sm.solid.local))/4
			if !better(sm.solid.hull.Reach(way)) {
				continue
			}
			if level, found := sm.surface(way); found && better(level) {
				normal, depth, changed = way, level+behind, true
			}
		}
	}
	return normal, depth, changed
}

// hidden returns a neighbour that goes on from the contact in the direction of its normal, or nil if any part of the contact is in the open.
func (sm *seam) hidden(contact *collide2d.Contact) *piece {
	point := sm.solid.hull.Surface(contact.Normal, sm.middle)
	cover := sm.highestAt(point, contact.Normal, point.Dot(contact.Normal))
	for _, p := range contact.Points[:contact.Count] {
		if cover != nil && sm.highestAt(p.OnA, contact.Normal, p.OnA.Dot(contact.Normal)) == nil {
			return nil
		}
	}
	return cover
}

// surface goes from the solid through the pieces that cover it in a direction, and returns the level at which they end.
func (sm *seam) surface(direction geom.Vec) (level float64, found bool) {
	top := sm.solid
	for range mostLayers {
		level = top.hull.Reach(direction)
		above := top.hull.Surface(direction, sm.middle).Add(direction.Scale(seamProbe))
		top = sm.highestAt(above, direction, level)
		if top == nil {
			return level, true
		}
	}
	return level, false
}

// highestAt returns the neighbour at a point that goes furthest in a direction, if it goes beyond a level.
func (sm *seam) highestAt(point, direction geom.Vec, level float64) (highest *piece) {
	level += seamLevel
	sm.neighbours(point, func(p *piece) {
		reach := p.hull.Reach(direction)
		if (reach > level || reach == level && highest != nil && p.before(highest)) && sm.distance(p, point) <= seamGap {
			highest, level = p, reach
		}
	})
	return highest
}

func (sm *seam) isSolidAt(point geom.Vec) bool {
	solid := sm.distance(sm.solid, point) <= 0
	sm.neighbours(point, func(p *piece) { solid = solid || sm.distance(p, point) <= 0 })
	return solid
}

func (sm *seam) distance(p *piece, point geom.Vec) float64 {
	gap, _ := sm.tester.Gap(p.hull, collide2d.Hull{Points: []geom.Vec{point}})
	return gap
}

// neighbours visits the pieces near a point that form one surface with the solid.
func (sm *seam) neighbours(point geom.Vec, visit func(*piece)) {
	s, body := sm.space, sm.solid.body
	wanted := collide2d.Wanted{Is: everyCategory}
	if sm.visitor != nil {
		wanted.Is = sm.visitor.entry.Collides
	}
	try := func(p *piece) {
		sm.work++
		if comparePieces(p, sm.solid) != 0 && sm.adjoins(p) {
			sm.work += collide2d.TestWork(len(p.local))
			visit(p)
		}
	}
	sm.work += searchWork
	box := collide2d.Around(point, seamGap)
	if body.kind != Dynamic {
		s.staticIndex.Overlaps(box, wanted, try)
		s.cellsIn(box, wanted, s.countedIn(&sm.work), try)
	}
	if body.kind != Static || s.kinematics > 0 {
		s.movingIndex.Overlaps(box, wanted, try)
	}
}

// adjoins reports whether the visitor meets a piece as part of the same surface as the solid.
func (sm *seam) adjoins(p *piece) bool {
	solid, visitor := sm.solid, sm.visitor
	if visitor == nil {
		return p.body == solid.body && p.shape == solid.shape
	}
	fixed := solid.body.kind != Dynamic && (p.body.kind == Static || p.body.kind == Kinematic && visitor.body.kind == Dynamic)
	key := keyOf(p, visitor)
	if p.body != solid.body && !fixed || !p.blocks(visitor) || sm.space.areJoined(key) {
		return false
	}
	if !p.oneWay {
		return true
	}
	if last := findTouch(sm.space.touching, key); last != nil {
		return !last.Passed
	}
	return solid.oneWay
}
