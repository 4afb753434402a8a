package physics

import (
	"sort"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// The events that a step raises, once for each body of a pair.
const (
	ContactEvent  = "contact"
	SeparateEvent = "separate"
)

// touch is two pieces in contact. Its halves are saved in two lists, since format 1 has only the first.
type touch struct {
	touchForces
	touchPlace
}

// touchForces holds the impulses that start the next step's solving.
type touchForces struct {
	_      struct{} `cbor:",toarray"`
	A, B   world.ID
	Count  uint8 // of the points at which they push
	Points [2]pointImpulse
	Passed bool // it came through a one-way body, and goes on passing until they part
}

type pointImpulse struct {
	_               struct{} `cbor:",toarray"`
	End             uint32   // see collide2d.ContactPoint; format 1 has a hash here, which matches no end
	Normal, Tangent float64
}

type touchPlace struct {
	_      struct{} `cbor:",toarray"`
	Parts  uint64   // see pairKey
	X, Y   float64
	NX, NY float64 // the normal, from A towards B
}

func (t *touch) impulse() float64 { return t.Points[0].Normal + t.Points[1].Normal }

func (t *touch) key() pairKey { return pairKey{t.A, t.B, t.Parts} }

func (t *touch) set(key pairKey, at, normal geom.Vec) {
	t.A, t.B, t.Parts = key.a, key.b, key.parts
	t.X, t.Y, t.NX, t.NY = at.X, at.Y, normal.X, normal.Y
}

// impulsesAt returns what a touch kept for one end of a contact that now has count points. The touch may be nil.
func (t *touch) impulsesAt(end, count uint8) (normal, tangent float64) {
	switch {
	case t == nil || t.Count == 0:
	case t.Count == 2:
		return t.Points[end].Normal, t.Points[end].Tangent
	case count == 1 || t.Points[0].End == uint32(end):
		return t.Points[0].Normal, t.Points[0].Tangent
	}
	return 0, 0
}

// findTouch returns the touch with a key in a sorted list, or nil.
func findTouch(touches []touch, key pairKey) *touch {
	at := sort.Search(len(touches), func(i int) bool { return !touches[i].key().less(key) })
	if at < len(touches) && touches[at].key() == key {
		return &touches[at]
	}
	return nil
}

// Touch is where a shape of one body touches a shape of another.
type Touch struct {
	Entity, Other     world.ID
	Shape, OtherShape int // counted from 0
	At                geom.Vec
	Normal            geom.Vec // from Other towards Entity
	Impulse           float64
	// One of the two may be solid cells. Then these are that entity and the cell's number, for Space.CellOf.
	Cells world.ID
	Cell  uint32
}

// firstShapes joins the leading touches of a list that are between the same two shapes, as the older body sees them.
// The place is that of the hardest push. It also returns the rest of the list.
func firstShapes(touches []touch) (Touch, []touch) {
	hardest, shapes, total := &touches[0], touches[0].key().shapes(), 0.0
	for ; len(touches) > 0 && touches[0].key().shapes() == shapes; touches = touches[1:] {
		t := &touches[0]
		total += t.impulse()
		if t.impulse() > hardest.impulse() {
			hardest = t
		}
	}
	joined := Touch{
		Entity: shapes.a, Other: shapes.b,
		At: geom.Vec{X: hardest.X, Y: hardest.Y}, Normal: geom.Vec{X: 0 - hardest.NX, Y: 0 - hardest.NY}, Impulse: total,
	}
	joined.Shape, joined.OtherShape, joined.Cell = shapes.shapeNumbers()
	if shapes.parts&cellOfA != 0 {
		joined.Cells = shapes.a
	} else if shapes.parts&cellOfB != 0 {
		joined.Cells = shapes.b
	}
	return joined, touches
}

// flipped returns the touch as the other body sees it.
func (t Touch) flipped() Touch {
	t.Entity, t.Other, t.Shape, t.OtherShape = t.Other, t.Entity, t.OtherShape, t.Shape
	t.Normal = geom.Vec{}.Sub(t.Normal)
	return t
}

// report raises the contact and separate events, by comparing the sorted touches of this step and the last.
func (s *Space) report() {
	if s.events.Heard[SeparateEvent] {
		s.raiseForMissing(SeparateEvent, s.touching, s.next)
	}
	if s.events.Heard[ContactEvent] {
		s.raiseForMissing(ContactEvent, s.next, s.touching)
	}
}

// raiseForMissing raises an event for each two shapes that touch in one list and not in another.
func (s *Space) raiseForMissing(name string, touches, others []touch) {
	for len(touches) > 0 {
		shapes := touches[0].key().shapes()
		for len(others) > 0 && others[0].key().less(shapes) {
			others = others[1:]
		}
		if len(others) > 0 && others[0].key().shapes() == shapes {
			touches = touches[1:]
			continue
		}
		var t Touch
		t, touches = firstShapes(touches)
		s.raise(name, t)
		s.raise(name, t.flipped())
	}
}

func (s *Space) raise(name string, t Touch) {
	e := s.world.Get(t.Entity)
	b := s.Body(e)
	if cells := s.cellsOf(t.Cells); cells != nil && t.Cells == t.Entity {
		b = cells.body
	}
	if b == nil || b.Silent {
		return
	}
	other := s.world.Get(t.Other)
	if other == nil {
		other = world.Gone(t.Other)
	}
	args := make([]any, 0, 10)
	args = append(args, other)
	if name == ContactEvent {
		args = append(args, t.At.X, t.At.Y, t.Normal.X, t.Normal.Y, t.Impulse)
	}
	args = append(args, t.Shape+1, t.OtherShape+1)
	if cell, isCell := s.CellOf(t.Cells, t.Cell); isCell {
		args = append(args, cell.X, cell.Y)
	}
	s.events.Raise(name, e, args...)
}

// Contacts returns how many pairs of pieces touched in the last step.
func (s *Space) Contacts() int { return len(s.touching) }

// AllTouches visits the touches of the last step, as the older body sees them.
func (s *Space) AllTouches(visit func(Touch)) {
	for i := range s.touching {
		t, _ := firstShapes(s.touching[i : i+1])
		visit(t)
	}
}

// Touches returns what touched an entity in the last step and is still alive, by id.
func (s *Space) Touches(e *world.Entity) (found []Touch) {
	if len(s.byYounger) != len(s.touching) {
		s.byYounger = s.byYounger[:0]
		for i := range s.touching {
			s.byYounger = append(s.byYounger, keyed{s.touching[i].B, i})
		}
		sortByID(s.byYounger, &s.spareOrder)
	}
	// add takes the touches of two shapes from a position on, and returns how many there were.
	add := func(at int) int {
		t, rest := firstShapes(s.touching[at:])
		if t.Entity != e.ID {
			t = t.flipped()
		}
		if other := s.world.Get(t.Other); other != nil && other.Alive() {
			found = append(found, t)
		}
		count := len(s.touching) - at - len(rest)
		s.Work += 10 + count
		return count
	}
	at := sort.Search(len(s.byYounger), func(i int) bool { return s.byYounger[i].id >= e.ID })
	for at < len(s.byYounger) && s.byYounger[at].id == e.ID {
		at += add(s.byYounger[at].at)
	}
	at = sort.Search(len(s.touching), func(i int) bool { return s.touching[i].A >= e.ID })
	for at < len(s.touching) && s.touching[at].A == e.ID {
		at += add(at)
	}
	return found
}
