package host

import (
	"fmt"
	"slices"

	"perigee/engine/asset"
	"perigee/engine/fault"
	"perigee/engine/input"
	"perigee/engine/timeline"
	"perigee/engine/vfs"
)

// Recording returns the run so far: all of it when Record is set, otherwise as far back as it can be rewound.
// After a failure it ends with the tick that failed.
func (s *Session) Recording() *timeline.Recording {
	end := timeline.Check{Hash: s.Snapshot().Hash(), Step: s.step, Tick: s.Now.Sim.Tick}
	h, opening := &s.history, s.history.Opening
	r := &timeline.Recording{Game: s.ID, Path: s.Path, Seed: s.Seed, Setup: opening.Program.setup(), Files: map[string]timeline.Content{}}
	r.Failed = s.Failure != nil
	if opening.Step > 0 || s.Save != nil {
		r.Opening = opening.Snapshot
	} else {
		r.Progress = s.Progress
	}
	r.Input = timeline.NewTrack(slices.Concat(h.Frames[:s.step-opening.Step], s.pending))
	files, changedAtEnd := opening.Program.Files, false
	for _, e := range h.Events {
		if e.Step > s.step {
			break
		}
		change := timeline.Change{Step: e.Step - opening.Step, Setup: e.Program.setup(), Action: e.Action, Faults: e.Faults, Files: map[string]timeline.Content{}}
		for name, f := range files.Changes(e.Program.Files) {
			if !asset.IsSound(name) || f == nil || files.Get(name) == nil { // only a sound's being there can affect a game
				change.Files[name], r.Files[name] = content(f), content(opening.Program.Files.Get(name))
			}
		}
		files, changedAtEnd, r.Changes = e.Program.Files, e.Step == s.step, append(r.Changes, change)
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

func withContents(files vfs.Set, contents map[string]timeline.Content) vfs.Set {
	changes := map[string]*vfs.File{}
	for name, c := range contents {
		if changes[name] = nil; !c.Absent {
			changes[name] = vfs.NewFile(c.Shown, c.Data)
		}
	}
	return files.With(changes)
}

// Replay plays a recording.
type Replay struct {
	*Session
	// Difference says where the replay first left the recording.
	Difference error

	frames  []input.Frame
	changes []timeline.Change
	checks  []timeline.Check
	failed  bool
	matched int64 // the last tick known to be the same
}

// Replay starts playing a recording. Of the options, those that the recording settles are ignored.
func (p *Project) Replay(r *timeline.Recording, o Options) (*Replay, error) {
	frames, err := r.Input.Frames()
	if err != nil {
		return nil, err
	}
	files, err := p.Scan()
	if err != nil {
		return nil, err
	}
	o.Choices, o.Seed, o.Progress, o.Bot, o.Save = exactly(r.Setup), r.Seed, r.Progress, false, nil
	s, err := p.start(withContents(files, r.Files), o, r.Opening)
	if err != nil {
		return nil, err
	}
	for _, difference := range ModDifferences(r.Setup.Mods, s.Now.Versions()) {
		s.notify(Warning, &fault.Error{Message: "the recording " + difference})
	}
	replay := &Replay{Session: s, frames: frames, changes: r.Changes, checks: r.Checks, failed: r.Failed, matched: s.Now.Sim.Tick}
	replay.betweenTicks()
	return replay, nil
}

// Length returns the number of ticks in the recording.
func (r *Replay) Length() int { return len(r.frames) }

// Done reports whether the replay has ended, failed or gone astray.
func (r *Replay) Done() bool {
	return r.step >= len(r.frames) || r.Difference != nil || r.Failure != nil && len(r.changes) == 0
}

// Advance plays the next tick.
func (r *Replay) Advance() {
	if r.Done() {
		return
	}
	before := r.step
	if r.Step(r.frames[r.step]); r.step == before {
		r.changes = nil // the tick failed, so nothing after it can be reached
		return
	}
	if r.betweenTicks(); r.failed && r.step == len(r.frames) && r.Difference == nil {
		r.Scene(1) // no tick failed, so the error may be in drawing
	}
}

func (r *Replay) betweenTicks() {
	for ; len(r.checks) > 0 && r.checks[0].Step <= r.step; r.checks = r.checks[1:] {
		if r.Snapshot().Hash() != r.checks[0].Hash {
			r.Difference = fmt.Errorf("the replay differs from the recording from tick %d at the earliest, and by tick %d at the latest",
				min(r.matched+1, r.checks[0].Tick), r.checks[0].Tick)
			return
		}
		r.matched = r.checks[0].Tick
	}
	for ; len(r.changes) > 0 && r.changes[0].Step <= r.step; r.changes = r.changes[1:] {
		c := r.changes[0]
		program, f := r.Plan(withContents(r.latest.Files, c.Files), exactly(c.Setup))
		if f == nil {
			f = r.change(program, r.Snapshot(), c.Action)
		}
		if f != nil {
			r.Difference = fmt.Errorf("the replay differs from the recording from tick %d: %w", r.Now.Sim.Tick+1, f)
			return
		}
		for _, why := range c.Faults {
			r.notify(Info, &fault.Error{Message: "as recorded: " + why})
		}
		if c.Load != nil {
			r.matched = r.Now.Sim.Tick
		}
	}
}

// RecordFailure writes a recording that reproduces the game's error, and returns a line that says where.
func (s *Session) RecordFailure() string {
	path := s.Home.CrashPath(s.ID)
	if err := s.Home.Write(timeline.RecordingFile, path, s.Recording()); err != nil {
		return "no recording of the error was kept: " + err.Error()
	}
	return "to see it again: perigee replay " + path
}
