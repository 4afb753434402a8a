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
	Touching []touchForces
	Places   []touchPlace `cbor:",omitempty"` // for each of Touching
}

// Save returns the space's part of a snapshot.
func (s *Space) Save() any {
	bodies, joints := s.bodies.Save(), s.joints.Save()
	if s.settings == (Settings{}) && s.lastStep == 0 && len(bodies)+len(joints)+len(s.touching) == 0 {
		return nil
	}
	forces, places := make([]touchForces, len(s.touching)), make([]touchPlace, len(s.touching))
	for i := range s.touching {
		forces[i], places[i] = s.touching[i].touchForces, s.touching[i].touchPlace
	}
	return saved{s.settings, s.lastStep, bodies, joints, forces, places}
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
	s.settings, s.lastStep, s.touching = from.Settings, from.LastStep, make([]touch, len(from.Touching))
	for i, forces := range from.Touching {
		s.touching[i].touchForces = forces
		if i < len(from.Places) {
			s.touching[i].touchPlace = from.Places[i]
		}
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
