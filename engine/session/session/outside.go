package session

import (
	"reflect"
	"slices"

	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
)

// SetOutside changes what scripts know of the player's machine, from the next tick on. The edit must replace slices, not change them.
func (s *Session) SetOutside(edit func(*sim.Outside)) {
	edited := s.outside
	edit(&edited)
	if !s.replaying && !reflect.DeepEqual(edited, s.outside) {
		edited.Version++
		s.outside = edited
	}
}

// Announce sends an event to the scripts as the next tick begins. It reports whether any script listens for it.
func (s *Session) Announce(event string, args ...string) bool {
	heard := s.Now.Sim.Events.Heard[event]
	if heard {
		s.SetOutside(func(o *sim.Outside) { o.News = append(slices.Clone(o.News), sim.News{Name: event, Args: args}) })
	}
	return heard
}

// applyOutside gives the game the newest of what is outside it. That runs no script, so the machine need not be built again.
func (s *Session) applyOutside() {
	if s.outside.Version == s.Now.Sim.Outside.Version {
		return
	}
	snapshot, next := s.Snapshot(), s.outside
	next.News = slices.Concat(s.Now.Sim.Outside.News, next.News)
	next.Muted = slices.Concat(s.Now.Sim.Outside.Muted, next.Muted)
	if s.Failure == nil {
		s.Now.Sim.SetOutside(next)
		s.accept(s.Now, snapshot, timeline.Action{Outside: &next})
	}
}

// replayOutside repeats what applyOutside did.
func (s *Session) replayOutside(action timeline.Action) {
	snapshot := s.Snapshot()
	if slices.ContainsFunc(action.Outside.News, script.IsAmendment) && s.change(s.Now.Program, snapshot, action) == nil {
		return // an amended tick needs a machine that was built for it
	}
	s.Now.Sim.SetOutside(*action.Outside)
	s.accept(s.Now, snapshot, action)
}
