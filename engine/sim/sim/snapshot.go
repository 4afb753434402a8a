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

// saving is encoded as saved is. Each of its values is either the simulation's own data or a copy.
type saving struct {
	Core
	World, Timers, UI any
	Parts             map[string]any
	Suspended         []string `cbor:",omitempty"`
}

// Save returns all of the simulation's state. Equal states give equal bytes.
func (s *Sim) Save() []byte {
	all := s.gather(s.Core, func(_ string, data any) any { return data })
	all.World = s.World.Save()
	return codec.Encode(all)
}

// Capture copies the state, and returns a function that gives what Save would give now.
// Any goroutine may call that function until the next Capture, which reuses the copy's memory.
func (s *Sim) Capture() func() []byte {
	all, saveWorld := s.gather(*s.copyOf("(core)", s.Core).(*Core), s.copyOf), s.World.Capture()
	return func() []byte {
		all.World = saveWorld()
		return codec.Encode(all)
	}
}

// DropCopy frees the memory that Capture keeps.
func (s *Sim) DropCopy() {
	s.copiers = nil
	s.World.DropCopy()
}

func (s *Sim) copyOf(name string, data any) any {
	if s.copiers == nil {
		s.copiers = map[string]*codec.Copier{}
	}
	if s.copiers[name] == nil {
		s.copiers[name] = &codec.Copier{}
	}
	return s.copiers[name].Copy(data)
}

// gather collects all but the world.
func (s *Sim) gather(core Core, hold func(name string, data any) any) *saving {
	all := &saving{Core: core, Parts: map[string]any{}, Suspended: s.World.Budget.Save()}
	all.Timers, all.UI = hold("(timers)", s.Timers.Save()), hold("(ui)", s.UI.State)
	for i, part := range s.parts {
		if data := part.Save(); data != nil {
			all.Parts[slots[i].name] = hold(slots[i].name, data)
		}
	}
	return all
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
