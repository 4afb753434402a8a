package physics

import (
	"cmp"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// The events that a step raises, once for each body of a pair.
const (
	ContactEvent  = "contact"
	SeparateEvent = "separate"
)

// touch is a pair in contact, with the impulses that start the next step's solving.
type touch struct {
	_      struct{} `cbor:",toarray"`
	A, B   world.ID
	Count  uint8
	Points [cp.MAX_CONTACTS_PER_ARBITER]impulse
	Passed bool // it came through a one-way body, and goes on passing until they part

	at, normal geom.Vec // the normal points from A to B
}

type impulse struct {
	_               struct{} `cbor:",toarray"`
	Hash            uint32
	Normal, Tangent float64
}

func compareTouches(t, u touch) int { return cmp.Or(cmp.Compare(t.A, u.A), cmp.Compare(t.B, u.B)) }

// report raises the contact and separate events, by comparing the sorted pairs of this step and the last.
func (s *Space) report() {
	if !s.events.Heard[ContactEvent] && !s.events.Heard[SeparateEvent] {
		return
	}
	for _, t := range s.touching {
		if _, lasts := slices.BinarySearchFunc(s.next, t, compareTouches); !lasts {
			s.raise(SeparateEvent, t.A, t.B)
			s.raise(SeparateEvent, t.B, t.A)
		}
	}
	for _, t := range s.next {
		if _, known := slices.BinarySearchFunc(s.touching, t, compareTouches); !known {
			s.raise(ContactEvent, t.A, t.B, t.at.X, t.at.Y, -t.normal.X, -t.normal.Y)
			s.raise(ContactEvent, t.B, t.A, t.at.X, t.at.Y, t.normal.X, t.normal.Y)
		}
	}
}

func (s *Space) raise(name string, to, about world.ID, details ...any) {
	e, other := s.world.Get(to), s.world.Get(about)
	if b := s.Body(e); b != nil && !b.Silent {
		if other == nil {
			other = world.Gone(about)
		}
		s.events.Raise(name, e, append([]any{other}, details...)...)
	}
}
