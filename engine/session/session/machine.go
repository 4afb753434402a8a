package session

import (
	"fmt"
	"runtime/debug"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
)

// Machine is a program, running. Reloading, undoing and rewinding each build a new one.
type Machine struct {
	*Program
	Sim     *sim.Sim
	Runtime *script.Runtime
	// changedDefaults are the notices from moving the data in.
	changedDefaults []string
	evaluated       string // what a console line gave
}

// recoverAsFault turns a panic in the engine into a fault, so that no input can end the process.
func recoverAsFault(f **fault.Error) {
	if thrown := recover(); thrown != nil {
		*f = &fault.Error{Message: fmt.Sprintf("internal error: %v", thrown), Trace: []string{"the engine", string(debug.Stack())}}
	}
}

// build loads a program and moves a snapshot into it, or starts afresh when that is nil. Then it does the action.
func (s *Session) build(program *Program, from *codec.Snapshot, action timeline.Action) (*Machine, *fault.Error) {
	return s.buildFrom(program.Sources, program, from, action)
}

func (s *Session) buildFrom(sources script.Sources, program *Program, from *codec.Snapshot, action timeline.Action) (m *Machine, f *fault.Error) {
	defer func() {
		if f != nil && m != nil && m.Runtime != nil {
			m.Runtime.Close()
		}
	}()
	defer recoverAsFault(&f)
	sources.Bot, sources.Service = s.Bot, s.Service
	m = &Machine{Program: program, Sim: sim.New(program.Game, program.Library, s.Seed)}
	m.Sim.Catalog.Missing = func(err error) { s.warnOnce(fault.From(err, "")) }
	if action.Outside != nil {
		m.Sim.SetOutside(*action.Outside)
	} else {
		m.Sim.SetOutside(s.Now.Sim.Outside)
	}
	if sources.Attach == nil && slices.ContainsFunc(m.Sim.Outside.News, script.IsAmendment) {
		sources.Attach = s.Amender
	}
	m.Runtime, f = script.Load(s.API, sources, m.Sim)
	if f != nil {
		return m, f
	}
	if s.WatchHidden {
		m.Runtime.Hidden.Watch()
	}
	if action.Load != nil {
		from = action.Load
	}
	if from != nil {
		m.changedDefaults, f = m.Runtime.Restore(from)
		if f != nil {
			return m, f
		}
	}
	return m, m.act(action, from == nil)
}

func (m *Machine) act(action timeline.Action, fresh bool) (f *fault.Error) {
	rt := m.Runtime
	if action.Progress != nil {
		if err := rt.Store.SetProgress(action.Progress); err != nil {
			return fault.From(err, "progress")
		}
	}
	if fresh || action.Progress != nil {
		_, f = rt.Begin()
		if f != nil {
			return f
		}
	}
	switch {
	case action.Restart:
		rt.Restart()
		return rt.Settle()
	case action.Reloaded:
		return rt.Reloaded()
	case action.Eval != "":
		m.evaluated, f = rt.Eval(action.EvalAs, action.Eval)
		if f != nil {
			return f
		}
		return rt.Settle()
	}
	return nil
}

// tick runs one tick. A bot always runs, to keep its own state current, but its input is used only if botSteers is set.
func (m *Machine) tick(frame input.Frame, botSteers bool) (used input.Frame, f *fault.Error) {
	defer recoverAsFault(&f)
	m.dropCues()
	used = frame
	if m.Runtime.Bot {
		chosen, f := m.Runtime.PlayBot()
		if f != nil {
			return used, f
		}
		if botSteers {
			used = chosen
		}
	}
	return used, m.Runtime.Step(used)
}

func (m *Machine) dropCues() {
	clear(m.Sim.Cues)
	m.Sim.Cues = m.Sim.Cues[:0]
}

// draw gathers a scene, with what the draw handlers add.
func (m *Machine) draw(between float64) (scene *sim.Scene, f *fault.Error) {
	defer recoverAsFault(&f)
	scene = m.Sim.BeginScene(between)
	return scene, m.Runtime.Draw()
}

// checkReadOnly draws, and makes sure that drawing did not change the game.
// before is a snapshot of now, or nil if the caller has none.
func (m *Machine) checkReadOnly(before *codec.Snapshot) (f *fault.Error) {
	if !m.Runtime.Draws() {
		return nil
	}
	if before == nil {
		before, f = m.Runtime.Snapshot()
	}
	if f != nil {
		return f
	}
	if _, f := m.draw(1); f != nil {
		return f
	}
	if after, f := m.Runtime.Snapshot(); f != nil || after.Hash() != before.Hash() {
		place := m.Runtime.Events.Handlers()[script.DrawEvent]
		last := place[len(place)-1]
		return fault.At(last.File, last.Line, `on("draw") changed the game's state, which it may only read`)
	}
	return nil
}
