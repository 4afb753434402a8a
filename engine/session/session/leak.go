package session

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
)

// longestLeakTrial is the most ticks that are run to see whether memory grows.
const longestLeakTrial = 128

// findLeak returns the mod without which memory stops growing, or "".
// It finds a mod that fills the game's tables, and so holds nothing itself.
func (s *Session) findLeak(now *codec.Snapshot, frame input.Frame, f *fault.Error) string {
	program := s.Now.Program
	share := int(s.Now.Sim.Limits.MemoryMB << 20 / script.LargeShare)
	var grown, ticks int
	measure := s.trial(now, timeline.Action{}, func(m *Machine) (failure *fault.Error) {
		grown, ticks, failure = growth(m, frame, longestLeakTrial, share/4)
		return failure
	})
	if len(program.Running) == 0 || measure(program) != nil || grown/ticks*(s.step+1) < share {
		return "" // it does not grow fast enough to have used up the memory
	}
	leak := *f
	name, _ := s.culprit(program, &leak, s.trial(now, timeline.Action{}, func(m *Machine) *fault.Error {
		if again, _, _ := growth(m, frame, ticks, grown); again > grown/2 {
			return &leak
		}
		return nil
	}))
	return name
}

// growth runs ticks until the scripts hold enough more bytes, and returns how many of each that took.
// Weighing is slow, so it is done each time the number of ticks has doubled.
func growth(m *Machine, frame input.Frame, mostTicks, enough int) (bytes, ticks int, f *fault.Error) {
	before := m.Runtime.Weight()
	for ticks < mostTicks && bytes < enough {
		for range max(1, ticks) {
			ticks++
			if _, f := m.tick(frame, false); f != nil {
				return bytes, ticks, f
			}
		}
		bytes = m.Runtime.Weight() - before
	}
	return bytes, ticks, nil
}
