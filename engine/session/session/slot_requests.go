package session

import (
	"errors"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// SaveSlot saves the game as it stands.
func (s *Session) SaveSlot(slot, label string) error {
	return s.saveAmong(s.Slots.List(), slot, label)
}

// saveAmong is given the saves that there are, since listing them is slow on the web.
func (s *Session) saveAmong(saves []sim.SaveInfo, slot, label string) error {
	save := s.NewSave()
	save.Label, save.Serial = label, 1
	for _, other := range saves {
		save.Serial = max(save.Serial, other.Serial+1)
	}
	if s.Photograph != nil {
		save.Picture = s.Photograph()
	}
	written, err := s.Slots.Write(slot, save)
	if err != nil {
		s.listSaves()
		return err
	}
	s.SetOutside(func(o *sim.Outside) { o.Saves = withSave(saves, written) })
	s.Announce(sim.SavedEvent, slot)
	return nil
}

// LoadSlot continues from a save, and keeps the progress made since. After an error, nothing has changed.
func (s *Session) LoadSlot(slot string) error {
	save, err := ReadSlot(s.Slots, slot)
	if err != nil {
		return err
	}
	progress, f := s.NewestProgress()
	if f != nil {
		return f
	}
	if err := s.Load(save, progress); err != nil {
		return err
	}
	s.claimAutosave(slot)
	return nil
}

// Saves describes the saves, as they were when one was last written.
func (s *Session) Saves() []sim.SaveInfo { return s.outside.Saves }

func (s *Session) listSaves() {
	s.SetOutside(func(o *sim.Outside) { o.Saves = s.Slots.List() })
}

// rewindSlots takes saves in memory back to the current step. A player's stay as they are.
func (s *Session) rewindSlots() {
	s.requests = nil
	if memory, inMemory := s.Slots.(*memorySlots); inMemory {
		memory.saves = s.Now.Sim.Outside.Saves
		s.listSaves()
	}
}

// autosave is the slot that holds an earlier moment of the game now being played.
type autosave struct {
	slot  string
	began int64 // a restart changes this, and makes it another game
}

// claimAutosave lets the game that is running replace a slot, if that is an autosave.
func (s *Session) claimAutosave(slot string) {
	s.autosave = autosave{}
	if slices.Contains(AutoSlots, slot) {
		s.autosave = autosave{slot, s.Now.Sim.Began}
	}
}

// Autosave saves to the slot that this game has used before. A new game takes the first one that holds no further game.
func (s *Session) Autosave() error {
	slot, saves := s.autosave.slot, s.Slots.List()
	if slot == "" || s.autosave.began != s.Now.Sim.Began {
		slot = freeAutosave(saves, s.Now.Sim.Tick-s.Now.Sim.Began)
	}
	if slot == "" {
		return errors.New("the game was not autosaved, since every autosave holds a further game")
	}
	s.claimAutosave(slot)
	return s.saveAmong(saves, slot, "")
}

func freeAutosave(saves []sim.SaveInfo, played int64) string {
	for _, slot := range AutoSlots {
		further := func(info sim.SaveInfo) bool { return info.Slot == slot && info.Outcome == "" && info.Played > played }
		if !slices.ContainsFunc(saves, further) {
			return slot
		}
	}
	return ""
}

// serveRequests does what scripts have asked of the slots, in order. What a load asks for in turn waits for the next tick.
func (s *Session) serveRequests() {
	requests := s.requests
	s.requests = nil
	if s.Rehearsing {
		// The slots are left alone, but a restart is part of the game.
		requests = slices.DeleteFunc(requests, func(r sim.SaveRequest) bool { return r.Verb != sim.RestartAfter })
	}
	if len(requests) == 0 || s.replaying {
		return
	}
	for _, request := range requests {
		if s.Failure != nil {
			return
		}
		if err := s.serve(request); err != nil {
			s.reportRefusal(request, err)
		}
	}
	s.catchUp()
}

func (s *Session) reportRefusal(request sim.SaveRequest, err error) {
	s.Announce(sim.SaveErrorEvent, request.Slot, err.Error())
	if len(s.Now.Runtime.Events.Handlers()[sim.SaveErrorEvent]) == 0 {
		s.warnOnce(fault.At(request.File, request.Line, "%v", err))
	}
}

// loadForScript keeps the press that chose Load in a game's own menu from acting again in the loaded game.
func (s *Session) loadForScript(slot string) error {
	last := s.Now.Sim.Input.Now
	err := s.LoadSlot(slot)
	if err == nil && (last.Value(input.UIAccept) > 0 || last.Value(input.UIClick) > 0) {
		s.SetOutside(func(o *sim.Outside) { o.Muted = last.Held })
	}
	return err
}

func (s *Session) serve(request sim.SaveRequest) error {
	switch request.Verb {
	case sim.LoadSave:
		defer s.listSaves()
		return s.loadForScript(request.Slot)
	case sim.RestartAfter:
		if s.catchUp() {
			if f := s.Restart(); f != nil {
				s.fail(f)
			}
		}
		return nil
	case sim.DeleteSave:
		defer s.listSaves()
		return s.Slots.Delete(request.Slot)
	}
	return s.SaveSlot(request.Slot, request.Label)
}
