package physics

import (
	"errors"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

type saved struct {
	Settings
	LastStep float64
	Bodies   []world.SavedRow[*Body]
	Joints   []world.SavedRow[Joint]
	Touches  []touch        `cbor:",omitempty"`
	Touching []format1Touch `cbor:",omitempty"`
}

// format1Touch is a touch as format 1 saves it, when a body had one shape and the place of a contact was not kept.
type format1Touch struct {
	_      struct{} `cbor:",toarray"`
	A, B   world.ID
	Count  uint8
	Points [2]struct {
		_               struct{} `cbor:",toarray"`
		Hash            uint32
		Normal, Tangent float64
	}
	Passed bool
}

func (old *format1Touch) upgrade() touch {
	t := touch{A: old.A, B: old.B, Count: old.Count, Passed: old.Passed}
	for i := range min(old.Count, 2) {
		t.Normal[i], t.Tangent[i] = old.Points[i].Normal, old.Points[i].Tangent
	}
	return t
}

// Save returns the space's part of a snapshot.
func (s *Space) Save() any {
	bodies, joints := s.bodies.Save(), s.joints.Save()
	if s.settings == (Settings{}) && s.lastStep == 0 && len(bodies)+len(joints)+len(s.touching) == 0 {
		return nil
	}
	return saved{Settings: s.settings, LastStep: s.lastStep, Bodies: bodies, Joints: joints, Touches: s.touching}
}

// savedBody has the exported fields of a Body.
type savedBody struct {
	BodyState
	Spec
}

// Restore fills an empty space.
func (s *Space) Restore(data codec.Raw) error {
	var from struct {
		saved
		Bodies []world.SavedRow[savedBody]
	}
	if err := codec.Decode(data, &from); err != nil {
		return err
	}
	iterations := DefaultIterations + from.ExtraIterations
	if iterations < 1 || iterations > MostIterations || !(from.SleepAfter >= 0) || !geom.Finite(from.Gravity.X+from.Gravity.Y) {
		return errors.New("a setting is out of range")
	}
	for _, row := range from.Bodies {
		e := s.world.Get(row.Entity)
		if e == nil || row.Data == nil {
			return errors.New("a body has no entity")
		}
		if err := s.SetBody(e, row.Data.Spec); err != nil {
			return err
		}
		b := s.Body(e)
		b.BodyState = row.Data.BodyState
		if b.Stirred {
			s.stirred = append(s.stirred, b)
		}
	}
	s.settings, s.lastStep, s.touching = from.Settings, from.LastStep, from.Touches
	for i := range from.Touching {
		s.touching = append(s.touching, from.Touching[i].upgrade())
	}
	if slices.ContainsFunc(s.touching, func(t touch) bool { return t.Count > 2 }) {
		return errors.New("a contact has too many points")
	}
	for _, row := range from.Joints {
		if row.Data != nil {
			row.Data.upgrade()
			if err := row.Data.Check(); err != nil {
				return err
			}
		}
	}
	return s.joints.Restore(from.Joints)
}
