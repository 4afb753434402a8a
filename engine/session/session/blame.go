package session

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/session/timeline"
)

// culprit returns the mod that makes a trial fail, with the fault; or "" when it fails with no mods too.
// Where an error is raised does not name the culprit, since a wrapper's bad value fails in the code that uses it.
// So mods are added back in load order, and the culprit is the first that makes the trial fail.
func (s *Session) culprit(program *Program, f *fault.Error, trial func(*Program) *fault.Error) (string, *fault.Error) {
	count := len(program.Running)
	if count == 0 {
		return "", f
	}
	// A trial that breaks a limit is slow, and the mod that was running is nearly always at fault.
	if f.Limit && program.Mod(f.Owner) != nil && (f.Measured || trial(s.stop(program, f.Owner, f)) == nil) {
		return f.Owner, f
	}
	if without := trial(s.withFirst(program, 0)); without != nil {
		return "", f
	}
	first := 1 + sort.Search(count-1, func(i int) bool {
		failure := trial(s.withFirst(program, i+1))
		if failure != nil {
			f = failure
		}
		return failure != nil
	})
	if first == count && trial(program) == nil {
		return f.Owner, f // the failure needs hidden state, which a fresh machine lacks, so blame the owner of the line
	}
	return program.Running[first-1].Name, f
}

// assemble builds a machine, stopping each mod that keeps it from loading.
func (s *Session) assemble(program *Program, from *codec.Snapshot, action timeline.Action) (*Machine, *codec.Snapshot, *fault.Error) {
	for {
		m, snapshot, f := s.buildSavable(program, from, action)
		if f == nil {
			return m, snapshot, nil
		}
		name := f.Owner
		if action.Eval != "" {
			return nil, nil, f // a line in the console is no mod's fault
		}
		if program.Mod(name) == nil {
			name, f = s.culprit(program, f, s.trial(from, action, nil))
		}
		if program.Mod(name) == nil {
			return nil, nil, s.quote(f)
		}
		program = s.stop(program, name, f)
	}
}

// buildSavable builds a machine and checks that it can be saved.
func (s *Session) buildSavable(program *Program, from *codec.Snapshot, action timeline.Action) (*Machine, *codec.Snapshot, *fault.Error) {
	m, f := s.build(program, from, action)
	if f != nil {
		return nil, nil, f
	}
	snapshot, f := m.Runtime.Snapshot()
	if f != nil {
		m.Runtime.Close()
	}
	return m, snapshot, f
}

// trial returns a function that tries a program on a machine that is then thrown away.
func (s *Session) trial(from *codec.Snapshot, action timeline.Action, run func(*Machine) *fault.Error) func(*Program) *fault.Error {
	return func(program *Program) *fault.Error {
		m, f := s.build(program, from, action)
		if f != nil {
			return f
		}
		defer m.Runtime.Close()
		if run != nil {
			if f := run(m); f != nil {
				return f
			}
		}
		_, f = m.Runtime.Snapshot()
		return f
	}
}

// undo goes back to before the first pending tick, which has failed, and finds whose fault that was.
func (s *Session) undo(f *fault.Error) {
	frames, end := s.history.Frames, s.step
	s.rebuild(s.step)
	if f.Limit { // memory may have run out sooner this time, and the ticks since must not be lost
		first := s.history.Opening.Step
		s.pending = slices.Concat(frames[s.step-first:end-first], s.pending)
	}
	before, unsavable := s.Now.Runtime.Snapshot()
	if unsavable != nil {
		before, f = s.lastSavable(), unsavable
	}
	if len(s.pending) == 0 {
		s.fail(f)
		return
	}
	frame := s.pending[0]
	if f.Memory && !f.Measured {
		if name := s.findLeak(before, frame, f); name != "" {
			s.Now.Runtime.MoveFault(f, name)
			f.Measured = true
		}
	}
	s.blame(before, f, func(m *Machine) *fault.Error {
		_, _, f := s.attempt(m, frame, true)
		return f
	})
}

// lastSavable goes back to before the tick that put something unsavable into the state, and makes the ticks since pending.
func (s *Session) lastSavable() *codec.Snapshot {
	end := s.step
	good, goodStep := s.history.Before(end).Snapshot, s.history.Before(end).Step
	// Keyframes of a large state are far apart, and its snapshots are slow, so search by halves.
	for badStep := end; badStep-goodStep > 1; {
		middle := (goodStep + badStep) / 2
		if snapshot := s.snapshotAt(middle); snapshot != nil {
			good, goodStep = snapshot, middle
		} else {
			badStep = middle
		}
	}
	var undone []input.Frame
	for step := goodStep; step < end; step++ {
		undone = append(undone, s.history.Frame(step))
	}
	s.pending = slices.Concat(undone, s.pending)
	s.rebuild(goodStep)
	s.history.Cut(goodStep)
	return good
}

// snapshotAt goes to a step of the history, and returns nil if the game cannot be saved there.
func (s *Session) snapshotAt(step int) *codec.Snapshot {
	if step < s.step || s.runTo(s.Now, step) != nil {
		s.rebuild(step)
	}
	snapshot, f := s.Now.Runtime.Snapshot()
	if f != nil || s.step != step {
		return nil
	}
	return snapshot
}

// blame stops the mod that makes run fail from a snapshot of now, or else stops the game.
func (s *Session) blame(now *codec.Snapshot, f *fault.Error, run func(*Machine) *fault.Error) {
	program := s.Now.Program
	name, f := s.culprit(program, f, s.trial(now, timeline.Action{}, run))
	if program.Mod(name) == nil {
		s.fail(f)
	} else if refused := s.change(s.stop(program, name, f), now, timeline.Action{}); refused != nil {
		s.fail(refused)
	}
}

func (s *Session) fail(f *fault.Error) {
	if len(s.Now.Running) > 0 {
		var names []string
		for _, m := range s.Now.Running {
			names = append(names, m.Name)
		}
		f.Message += fmt.Sprintf(" (mods running: %s)", fault.Shorten(strings.Join(names, ", "), 200))
	}
	s.Failure, s.pending = s.quote(f), s.pending[:min(1, len(s.pending))]
	s.notify(Error, f)
}
