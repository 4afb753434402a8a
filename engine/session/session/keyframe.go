package session

import (
	"runtime/metrics"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/world"
)

const (
	// A keyframe of up to this many bytes and entities is encoded in its tick. A larger one is copied, and another goroutine encodes it.
	cheapKeyframe = 150 << 10
	cheapEntities = 1000
	// Keyframes are a second apart, and one more for each of these sizes. The scripts' data is slower to copy than the simulation's.
	scriptBytesASecond = 150 << 10
	simBytesASecond    = 750 << 10
	mostSimSeconds     = 9
	mostSeconds        = 30
)

// capture is a keyframe as its tick leaves it: either a snapshot, or a function that makes one from a copy.
type capture struct {
	snapshot *codec.Snapshot
	encode   func() *codec.Snapshot
}

// AtKeyframe reports whether the last tick took a keyframe.
func (s *Session) AtKeyframe() bool { return s.history.NewestStep() == s.step }

// keyframeDue reports whether the next tick takes one.
func (s *Session) keyframeDue() bool {
	last := s.history.Newest()
	seconds := 1 + len(last.Scripts)/scriptBytesASecond + min(mostSimSeconds, len(last.Sim)/simBytesASecond)
	ticks := s.step + 1 - s.history.NewestStep()
	return ticks >= world.TickRate*min(mostSeconds, seconds) || ticks == s.KeyframeTicks
}

func (s *Session) capture(m *Machine) (c *capture, f *fault.Error) {
	s.history.Settle() // the last copy is about to be overwritten
	c = &capture{}
	large := m.Sim.World.Living() > cheapEntities || s.history.Newest().Size() > cheapKeyframe
	if !large || !roomForACopy(m.Sim.Limits.MemoryMB) {
		m.Runtime.Store.DropCopy()
		c.snapshot, f = m.Runtime.Snapshot()
		return c, f
	}
	c.encode, f = m.Runtime.Store.Capture()
	return c, f
}

// roomForACopy reports whether the live heap could double. A stall is better than a game that is stopped for its memory.
func roomForACopy(limitMB int64) bool {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return int64(live[0].Value.Uint64()) < limitMB<<20/2
}

func (s *Session) keepCaptured(c *capture) {
	if c.snapshot != nil {
		s.history.Checks = append(s.history.Checks, timeline.Check{Step: s.step, Tick: s.Now.Sim.Tick, Hash: c.snapshot.Hash()})
		s.keep(c.snapshot, false)
		return
	}
	s.history.Trim()
	s.history.KeepLater(s.keyframe(nil, false), s.Now.Sim.Tick, c.encode)
}

func (s *Session) keep(snapshot *codec.Snapshot, isBreak bool) {
	s.history.Keep(s.keyframe(snapshot, isBreak))
	s.history.Trim()
}

func (s *Session) keyframe(snapshot *codec.Snapshot, isBreak bool) timeline.Keyframe[*Program] {
	return timeline.Keyframe[*Program]{Step: s.step, Program: s.Now.Program, Snapshot: snapshot, Widgets: slices.Clone(s.Now.Sim.UI.Items), Outside: s.Now.Sim.Outside, Break: isBreak}
}
