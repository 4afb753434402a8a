package session

import (
	"fmt"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/input"
	"perigee/engine/session/timeline"
)

// Replay plays a recording.
type Replay struct {
	*Session
	// Difference says where the replay first differed from the recording.
	Difference error

	frames  []input.Frame
	changes []timeline.Change
	checks  []timeline.Check
	marks   []timeline.Mark
	failed  bool
	matched int64  // the last tick known to be the same
	caveat  string // a reason to expect a difference, or ""
}

// Replay starts playing a recording. Options that the recording also holds, such as the seed, are ignored.
func (p *Project) Replay(r *timeline.Recording, o Options) (*Replay, error) {
	frames, err := r.Input.Frames()
	if err != nil {
		return nil, err
	}
	files, err := p.Scan()
	if err != nil {
		return nil, err
	}
	o.Choices, o.Seed, o.Progress, o.Bot, o.Save = choicesFor(r.Setup), r.Seed, r.Progress, false, nil
	o.Outside, o.Slots = r.Outside, nil
	s, err := p.start(withContents(files, r.Files), o, r.Opening)
	if err != nil {
		return nil, err
	}
	s.replaying = true
	for _, difference := range ModDifferences(r.Setup.Mods, s.Now.Versions()) {
		s.notify(Warning, &fault.Error{Message: "the recording " + difference})
	}
	replay := &Replay{Session: s, frames: frames, changes: r.Changes, checks: r.Checks, marks: r.Marks, failed: r.Failed, matched: s.Now.Sim.Tick}
	replay.caveat = arithmeticNote(r.Arithmetic)
	if replay.caveat != "" && r.Arithmetic != "" { // an older recording that still replays needs no warning
		s.notify(Warning, &fault.Error{Message: "the replay may differ from the recording: " + replay.caveat})
	}
	replay.betweenTicks()
	return replay, nil
}

// Length returns the number of ticks in the recording.
func (r *Replay) Length() int { return len(r.frames) }

// Done reports whether the replay has ended, failed or differed from the recording.
func (r *Replay) Done() bool {
	return r.step >= len(r.frames) || r.Difference != nil || r.Failure != nil && len(r.changes) == 0
}

// Advance plays the next tick.
func (r *Replay) Advance() {
	if r.Done() {
		return
	}
	// Time and memory differ from run to run. Where they stopped a mod, the recording says so.
	r.Now.Runtime.VM().RelaxedLimits = len(r.changes) > 0 || !r.failed
	before := r.step
	r.Step(r.frames[r.step])
	if r.step == before {
		if r.Failure != nil {
			r.changes = nil // nothing after the failed tick can be reached
		}
		return
	}
	r.betweenTicks()
	if r.failed && r.step == len(r.frames) && r.Difference == nil {
		r.Scene(1) // no tick failed, so the error may be in drawing
	}
}

// same notes whether the state at a tick is as it was recorded.
func (r *Replay) same(same bool, tick int64) bool {
	switch {
	case same:
		r.matched = tick
	case r.matched+1 >= tick:
		r.Difference = fmt.Errorf("the replay differs from the recording from tick %d", tick)
	default:
		r.Difference = fmt.Errorf("the replay differs from the recording from tick %d at the earliest, and by tick %d at the latest", r.matched+1, tick)
	}
	if !same && r.caveat != "" {
		r.Difference = fmt.Errorf("%w; %s", r.Difference, r.caveat)
	}
	return same
}

func (r *Replay) betweenTicks() {
	if r.step > 0 && r.step <= len(r.marks) && r.marks[r.step-1] != 0 {
		snapshot, f := r.Now.Runtime.Snapshot()
		if !r.same(f == nil && timeline.MarkOf(snapshot) == r.marks[r.step-1], r.Now.Sim.Tick) {
			return
		}
	}
	for ; len(r.checks) > 0 && r.checks[0].Step <= r.step; r.checks = r.checks[1:] {
		if !r.same(r.Snapshot().Hash() == r.checks[0].Hash, r.checks[0].Tick) {
			return
		}
	}
	for ; len(r.changes) > 0 && r.changes[0].Step <= r.step; r.changes = r.changes[1:] {
		c := r.changes[0]
		if c.Outside != nil {
			r.replayOutside(c.Action)
			continue
		}
		program, f := r.Plan(withContents(r.latest.Files, c.Files), choicesFor(c.Setup))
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

func withContents(files vfs.Set, contents map[string]timeline.Content) vfs.Set {
	changes := map[string]*vfs.File{}
	for name, c := range contents {
		changes[name] = nil
		if !c.Absent {
			changes[name] = vfs.NewFile(c.Shown, c.Data)
		}
	}
	return files.With(changes)
}
