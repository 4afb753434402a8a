package session

import (
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
)

// Guard is how a debugger holds a session before a tick.
type Guard interface {
	// Allows is asked before each tick. If it refuses, Step does nothing.
	Allows(frame input.Frame) bool
	// Catches is asked when a tick fails. If it agrees, the tick is undone and nobody is blamed.
	Catches(frame input.Frame, f *fault.Error) bool
	// CatchesDrawing is asked when a draw handler fails. If it agrees, the frame is drawn without the handlers.
	CatchesDrawing(f *fault.Error) bool
}

// Fork builds a machine at a step of the history. It is no part of the game, and the caller closes it.
// Attach is given its runtime before any script runs.
func (s *Session) Fork(step int, attach func(*script.Runtime)) (*Machine, *fault.Error) {
	k := s.history.Before(step)
	if step == s.step && k.Step < step {
		if now, f := s.Now.Runtime.Snapshot(); f == nil {
			k = s.keyframe(now, false)
		}
	}
	sources := k.Program.Sources
	sources.RelaxedLimits, sources.Attach = true, attach
	m, f := s.buildFrom(sources, k.Program, k.Snapshot, timeline.Action{Outside: &k.Outside})
	if f != nil {
		return nil, f
	}
	m.Sim.UI.Items = slices.Clone(k.Widgets)
	for at := k.Step; at < step; at++ {
		if _, f := m.tick(s.history.Frame(at), false); f != nil {
			m.Runtime.Close()
			return nil, f
		}
	}
	return m, nil
}

// RehearseLoading runs the top levels of the oldest program in the history, on a machine that is thrown away.
func (s *Session) RehearseLoading(attach func(*script.Runtime)) (f *fault.Error) {
	defer recoverAsFault(&f)
	k := s.history.Before(s.history.First())
	sources := k.Program.Sources
	sources.Bot, sources.RelaxedLimits, sources.Attach = s.Bot, true, attach
	simulation := sim.New(k.Program.Game, k.Program.Library, s.Seed)
	simulation.SetOutside(k.Outside)
	rt, f := script.Load(s.API, sources, simulation)
	if f == nil {
		rt.Close()
	}
	return f
}

// Rehearse runs a tick of a fork, and then its draw handlers.
func (m *Machine) Rehearse(frame input.Frame, botSteers bool) *fault.Error {
	_, f := m.tick(frame, botSteers)
	if f == nil && m.Runtime.Draws() {
		_, f = m.draw(1)
	}
	return f
}

// KeyframeBefore returns the step of the last keyframe at or before a step, and whether the game was changed there between two ticks.
func (s *Session) KeyframeBefore(step int) (at int, changed bool) {
	k := s.history.Before(step)
	return k.Step, k.Break
}

// Amend sets the lines of Lua that run inside the next tick. Like any change, it is recorded and drops the ticks that were rewound.
func (s *Session) Amend(amendments []script.Amendment) *fault.Error {
	next := s.Now.Sim.Outside
	next.News = slices.DeleteFunc(slices.Clone(next.News), script.IsAmendment)
	for _, a := range amendments {
		next.News = append(next.News, a.News())
	}
	newest := s.outside
	defer func() { s.outside = newest }()
	return s.change(s.Now.Program, s.Snapshot(), timeline.Action{Outside: &next})
}
