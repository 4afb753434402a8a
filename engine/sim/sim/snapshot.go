package sim

import (
	"errors"
	"fmt"

	"perigee/engine/base/codec"
	"perigee/engine/sim/event"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

type saved struct {
	Core
	World  world.Saved
	Timers event.SavedTimers
	UI     ui.State
	Parts  map[string]codec.Raw
	// Suspended names the stopped mods whose entities have too much work for the engine.
	Suspended []string `cbor:",omitempty"`
}

// Save returns all of the simulation's state. Equal states give equal bytes.
func (s *Sim) Save() []byte {
	parts := map[string]codec.Raw{}
	for i, part := range s.parts {
		if data := part.Save(); data != nil {
			parts[slots[i].name] = codec.Encode(data)
		}
	}
	return codec.Encode(saved{s.Core, s.World.Save(), s.Timers.Save(), s.UI.State, parts, s.World.Budget.Save()})
}

// Restore fills a new simulation, whose definitions are already loaded.
func (s *Sim) Restore(data []byte) error {
	var from saved
	if err := codec.Decode(data, &from); err != nil {
		return err
	}
	if !(from.Speed >= 0 && from.Speed <= FastestSpeed) {
		return fmt.Errorf("the world's speed is %v", from.Speed)
	}
	if !from.Music.Valid() {
		return errors.New("the music has impossible settings")
	}
	if err := s.World.Restore(from.World); err != nil {
		return err
	}
	s.Core, s.UI.State = from.Core, from.UI
	s.World.Budget.Restore(from.Suspended)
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
