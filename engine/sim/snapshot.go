package sim

import (
	"fmt"

	"perigee/engine/event"
	"perigee/engine/ui"
	"perigee/engine/value"
	"perigee/engine/world"
)

type saved struct {
	Core
	World  world.Saved
	Timers event.SavedTimers
	UI     ui.State
	Parts  map[string]value.Raw
}

// Save returns all of the simulation's state. Equal states give equal bytes.
func (s *Sim) Save() []byte {
	parts := map[string]value.Raw{}
	for i, part := range s.parts {
		if data := part.Save(); data != nil {
			parts[slots[i].name] = value.Encode(data)
		}
	}
	return value.Encode(saved{s.Core, s.World.Save(), s.Timers.Save(), s.UI.State, parts})
}

// Restore fills a new simulation, whose definitions are already loaded.
func (s *Sim) Restore(data []byte) error {
	var from saved
	if err := value.Decode(data, &from); err != nil {
		return err
	}
	if !(from.Speed >= 0 && from.Speed <= FastestSpeed) {
		return fmt.Errorf("the world's speed is %v", from.Speed)
	}
	if err := s.World.Restore(from.World); err != nil {
		return err
	}
	s.Core, s.UI.State = from.Core, from.UI
	if err := s.Timers.Restore(from.Timers); err != nil {
		return err
	}
	for i, part := range s.parts {
		if data, used := from.Parts[slots[i].name]; used {
			if err := part.Restore(data); err != nil {
				return fmt.Errorf("%s: %w", slots[i].name, err)
			}
		}
	}
	return nil
}

// FastestSpeed bounds world.speed, and with it the frames and timers that one tick can pass.
const FastestSpeed = 100
