package session

import (
	"slices"
	"time"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/session/timeline"
)

// slowReplay is how long a rewind runs ticks before it adds a keyframe, which makes the next step back quicker.
const slowReplay = 6 * time.Millisecond

// rebuild makes a fresh machine at a step of the history, by running ticks silently from the keyframe before it.
func (s *Session) rebuild(step int) {
	k := s.history.Before(step)
	sources := k.Program.Sources
	sources.RelaxedLimits = true // the machine that it replaces is still in memory, and may have used all there is
	m, f := s.buildFrom(sources, k.Program, k.Snapshot, timeline.Action{Outside: &k.Outside})
	if f != nil {
		s.fail(f) // it was built once before, so the process is out of memory or time
		return
	}
	m.Sim.UI.Items = slices.Clone(k.Widgets)
	s.step = k.Step
	if f := s.runTo(m, step); f != nil {
		// Only hidden state or a full memory can make a tick fail the second time. What came after the last good one is cut off.
		if !f.Memory {
			s.warnOnce(&fault.Error{Message: "the past could not be run again, so the game has gone back further; `perigee check` looks for hidden state"})
		}
		m.Runtime.Close()
		s.history.Cut(s.step)
		s.rebuild(s.step)
		return
	}
	m.Runtime.VM().RelaxedLimits = false
	s.adopt(m)
}

func (s *Session) runTo(m *Machine, step int) *fault.Error {
	defer m.dropCues()
	for since := time.Now(); s.step < step; {
		if _, f := m.tick(s.history.Frame(s.step), false); f != nil {
			return f
		}
		s.step++
		if s.step%10 == 0 && s.step < step && time.Since(since) > slowReplay && s.history.Bytes() < s.history.MostBytes {
			if snapshot, f := m.Runtime.Snapshot(); f == nil {
				s.history.Keep(timeline.Keyframe[*Program]{Step: s.step, Program: m.Program, Snapshot: snapshot, Widgets: slices.Clone(m.Sim.UI.Items), Outside: m.Sim.Outside})
			}
			since = time.Now()
		}
	}
	return nil
}

// Reach returns the first and last steps that Seek can go to.
func (s *Session) Reach() (first, last int) { return s.history.First(), s.history.End() }

// Seek goes to a step of the past, exactly as it was. The steps after it last until a tick is run or something is changed.
func (s *Session) Seek(step int) {
	if s.step == s.history.End() && s.Failure == nil {
		s.verifyPast()
	}
	s.holdProgress()
	step = max(s.history.First(), min(step, s.history.End()))
	s.Failure, s.pending = nil, nil
	if step < s.step || s.history.Before(step).Step > s.step || s.runTo(s.Now, step) != nil {
		s.rebuild(step)
	}
	s.rewindSlots()
}

// verifyPast checks that running the last ticks again leads to the present.
func (s *Session) verifyPast() {
	present := s.Snapshot()
	if s.history.Before(s.step).Step == s.step {
		return
	}
	s.ReportHidden()
	s.rebuild(s.step)
	if again, f := s.Now.Runtime.Snapshot(); f != nil || again.Hash() != present.Hash() {
		s.warnOnce(&fault.Error{Message: "running the past again gave another result, so the game keeps something outside state; `perigee check` names it"})
	}
}

// Rewind goes back some ticks, as far as it can. It reports whether it moved.
func (s *Session) Rewind(ticks int) bool {
	from := s.step
	if from > s.history.First() {
		s.Seek(from - ticks)
	}
	return s.step < from
}

// PastInput returns the input that followed a step.
func (s *Session) PastInput(step int) input.Frame { return s.history.Frame(step) }

// HistoryBytes returns the memory that keyframes hold.
func (s *Session) HistoryBytes() int { return s.history.Bytes() }
