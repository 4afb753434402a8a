package session

import (
	"fmt"
	"maps"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
)

// NewSave returns the game as it stands.
func (s *Session) NewSave() *timeline.Save {
	snapshot := s.Snapshot()
	now := s.Now.Sim
	return &timeline.Save{Game: s.ID, Mods: s.Now.Versions(), Tick: now.Tick, Began: now.Began, Outcome: now.Outcome, Snapshot: *snapshot}
}

// ReadSave reads a save file.
func (e *Engine) ReadSave(path string) (*timeline.Save, error) {
	save := &timeline.Save{}
	return save, timeline.Read(timeline.SaveFile, path, e.Config.Limits.FileBytes, save)
}

// admit refuses a save of another game, and warns where its mods differ.
func (s *Session) admit(save *timeline.Save, program *Program) error {
	if save.Game != s.ID {
		return fmt.Errorf("the save is of the game %q, not %q", fault.Shorten(save.Game, 80), s.ID)
	}
	for _, difference := range ModDifferences(save.Mods, program.Versions()) {
		s.notify(Warning, &fault.Error{Message: "the save " + difference})
	}
	return nil
}

// ModDifferences describes how the mods of a save or recording differ from those that run now.
func ModDifferences(then, now map[string]string) (differences []string) {
	for _, name := range slices.Sorted(maps.Keys(then)) {
		if version, runs := now[name]; !runs {
			differences = append(differences, fmt.Sprintf("was made with the mod %s %s, which is not running; its data is kept", name, then[name]))
		} else if version != then[name] {
			differences = append(differences, fmt.Sprintf("was made with the mod %s %s, and %s is running", name, then[name], version))
		}
	}
	return differences
}

// Load goes on from a save, with the given progress in place of the save's, unless that is nil. If it is refused, nothing has changed.
func (s *Session) Load(save *timeline.Save, progress codec.Raw) error {
	if err := s.admit(save, s.latest); err != nil {
		return err
	}
	if f := s.change(s.latest, nil, timeline.Action{Load: &save.Snapshot, Progress: progress, Reloaded: !maps.Equal(save.Mods, s.latest.Versions())}); f != nil {
		return f
	}
	s.Announce(sim.LoadedEvent)
	return nil
}
