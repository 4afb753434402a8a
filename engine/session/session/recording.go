package session

import (
	"slices"

	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/session/timeline"
)

// Recording returns the run so far: all of it when Record is set, otherwise as far back as it can be rewound.
// After a failure it ends with the tick that failed.
func (s *Session) Recording() *timeline.Recording {
	end := timeline.Check{Hash: s.Snapshot().Hash(), Step: s.step, Tick: s.Now.Sim.Tick}
	s.history.Settle()
	h, opening := &s.history, s.history.Opening
	r := &timeline.Recording{Game: s.ID, Path: s.Path, Seed: s.Seed, Setup: opening.Program.setup(), Files: map[string]timeline.Content{}}
	r.Outside = opening.Outside
	r.Failed = s.Failure != nil
	r.Arithmetic = portable.Arithmetic()
	if h.Shortened || s.Save != nil {
		r.Opening = opening.Snapshot
	} else {
		r.Progress = s.Progress
	}
	r.Input = timeline.NewTrack(slices.Concat(h.Frames[:s.step-opening.Step], s.pending))
	r.Marks = slices.Clone(h.Marks[:min(len(h.Marks), s.step)])
	files, changedAtEnd := opening.Program.Files, false
	for _, e := range h.Events {
		if e.Step > s.step {
			break
		}
		change := timeline.Change{Step: e.Step - opening.Step, Setup: e.Program.setup(), Action: e.Action, Faults: e.Faults, Files: map[string]timeline.Content{}}
		for name, f := range files.Changes(e.Program.Files) {
			if !asset.IsSound(name) || f == nil || files.Get(name) == nil { // a sound's content cannot affect a game; only whether it exists
				change.Files[name], r.Files[name] = content(f), content(opening.Program.Files.Get(name))
			}
		}
		r.Changes = append(r.Changes, change)
		files, changedAtEnd = e.Program.Files, e.Step == s.step
	}
	for name := range files.Changes(s.scanned) { // edits that were refused, or rewound past, are still on disk
		if _, held := r.Files[name]; !held {
			r.Files[name] = content(opening.Program.Files.Get(name))
		}
	}
	checks := slices.DeleteFunc(slices.Clone(h.Checks), func(c timeline.Check) bool { return c.Step > s.step })
	if !changedAtEnd && (len(checks) == 0 || checks[len(checks)-1].Step < s.step) {
		checks = append(checks, end)
	}
	for _, check := range checks {
		check.Step -= opening.Step
		r.Checks = append(r.Checks, check)
	}
	return r
}

func content(f *vfs.File) timeline.Content {
	if f == nil {
		return timeline.Content{Absent: true}
	}
	data, err := f.Bytes()
	return timeline.Content{Shown: f.Shown, Data: data, Absent: err != nil}
}

// RecordFailure writes a recording that reproduces the game's error, and returns a line that says where.
func (s *Session) RecordFailure() string {
	path := s.Home.CrashPath(s.ID)
	if err := s.Home.Write(timeline.RecordingFile, path, s.Recording()); err != nil {
		return "no recording of the error was kept: " + err.Error()
	}
	return "to see it again: perigee replay " + path
}
