package physics

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

const mostCategories = 64

// Space is every body and joint of a world.
type Space struct {
	Gravity geom.Vec

	world        *world.World
	events       *event.Queue
	mostContacts int
	bodies       *world.Table[*Body]
	joints       *world.Table[Joint]
	categories   map[string]uint64
	touching     []touch // as of the last step, by the ids of the pair
	lastStep     float64

	broadPhase
	solver
}

// New returns an empty space.
func New(w *world.World, events *event.Queue, mostContacts int) *Space {
	s := &Space{
		world: w, events: events, mostContacts: mostContacts,
		bodies: world.NewTable[*Body](w), joints: world.NewTable[Joint](w), categories: map[string]uint64{"": 1},
	}
	w.OnDestroy = append(w.OnDestroy, func(e *world.Entity) {
		if b := s.Body(e); b != nil {
			s.retire(b)
		}
	})
	return s
}

// retire marks a body as gone, so that no step or query sees it. It is removed from the lists later.
func (s *Space) retire(b *Body) { b.gone, s.stale = true, true }

// Body returns an entity's body, or nil.
func (s *Space) Body(e *world.Entity) *Body {
	if b := s.bodies.Get(e); b != nil {
		return *b
	}
	return nil
}

// Bodies returns every body. The caller skips rows that are not Live.
func (s *Space) Bodies() []*world.Row[*Body] { return s.bodies.Rows() }

// Mask returns the bits of some categories.
func (s *Space) Mask(categories ...string) (mask uint64, err error) {
	for _, name := range categories {
		if s.categories[name] == 0 {
			if len(s.categories) == mostCategories {
				return 0, fmt.Errorf("a game may use %d collision categories", mostCategories-1)
			}
			s.categories[name] = 1 << len(s.categories)
		}
		mask |= s.categories[name]
	}
	return mask, nil
}

// SetBody gives an entity a body, in place of any that it has.
func (s *Space) SetBody(e *world.Entity, spec Spec) error {
	b := &Body{Spec: spec, entity: e, motion: e.Motion, gone: !e.Alive(), id: uint64(e.ID)}
	var errs [4]error
	errs[0] = spec.Check()
	b.category, errs[1] = s.Mask(spec.Category)
	b.collides, errs[2] = s.Mask(spec.Collides...)
	b.senses, errs[3] = s.Mask(spec.Senses...)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	if !spec.Filtered {
		b.collides = ^uint64(0)
	}
	if old := s.Body(e); old != nil {
		s.retire(old)
	}
	b.build()
	s.bodies.Set(e, b)
	e.Driven, e.Anchored = true, spec.Type == Static
	s.index(b)
	return nil
}

// RemoveBody takes an entity out of the physics.
func (s *Space) RemoveBody(e *world.Entity) {
	if b := s.Body(e); b != nil {
		e.Driven, e.Anchored = false, false
		s.retire(b)
		s.bodies.Remove(e)
	}
}

// Impulse changes a dynamic body's momentum at a point in the world.
func (s *Space) Impulse(b *Body, impulse, at geom.Vec) {
	if e := b.entity; b.Type == Dynamic {
		e.VX, e.VY = e.VX+impulse.X/b.Mass, e.VY+impulse.Y/b.Mass
		e.Spin += geom.Degrees(at.Sub(e.Position()).Cross(impulse) / b.body.Moment())
	}
}

// Contacts returns how many pairs touched in the last step.
func (s *Space) Contacts() int { return len(s.touching) }

// Touching returns the entities that touched e in the last step, by id.
func (s *Space) Touching(e *world.Entity) (others []*world.Entity) {
	for _, t := range s.touching {
		if t.A == e.ID || t.B == e.ID {
			if other := s.world.Get(t.A + t.B - e.ID); other != nil && other.Alive() {
				others = append(others, other)
			}
		}
	}
	return others
}

type saved struct {
	Gravity  geom.Vec
	LastStep float64
	Bodies   []world.SavedRow[*Body]
	Joints   []world.SavedRow[Joint]
	Touching []touch
}

// Save returns the space's part of a snapshot.
func (s *Space) Save() any {
	if s.Gravity == (geom.Vec{}) && s.lastStep == 0 && len(s.bodies.Rows())+len(s.joints.Rows())+len(s.touching) == 0 {
		return nil
	}
	return saved{s.Gravity, s.lastStep, s.bodies.Save(), s.joints.Save(), s.touching}
}

// Restore fills an empty space.
func (s *Space) Restore(data codec.Raw) error {
	var from saved
	if err := codec.Decode(data, &from); err != nil {
		return err
	}
	s.Gravity, s.lastStep, s.touching = from.Gravity, from.LastStep, from.Touching
	for _, row := range from.Bodies {
		e := s.world.Get(row.Entity)
		if e == nil || row.Data == nil || *row.Data == nil {
			return errors.New("a body has no entity")
		}
		if err := s.SetBody(e, (*row.Data).Spec); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(s.touching, func(t touch) bool { return t.Count > cp.MAX_CONTACTS_PER_ARBITER }) {
		return errors.New("a contact has too many points")
	}
	return s.joints.Restore(from.Joints)
}

// Reset clears the state that is not attached to entities, for a restart.
func (s *Space) Reset() { s.Gravity, s.lastStep, s.touching = geom.Vec{}, 0, nil }
