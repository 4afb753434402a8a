package session

import (
	"maps"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// Options say how to run a game.
type Options struct {
	Choices
	Seed        uint64
	Bot         bool
	Strict      bool // check that drawing changes nothing
	WatchHidden bool
	Record      bool // keep the whole run
	Progress    codec.Raw
	// KeyframeTicks, when set, is the most ticks from one keyframe to the next.
	KeyframeTicks int
	// LastingProgress makes progress outlast a rewind. It is for a person's own play.
	LastingProgress bool
	Save            *timeline.Save
	// FromSlot names the slot that Save was read from, if any.
	FromSlot string
	// Slots holds the game's saves. If it is nil, they are kept in memory.
	Slots Slots
	// Photograph, when set, returns a picture of the game for a save, or nil.
	Photograph func() []byte
	// Outside is what scripts know at first. The saves are added to it.
	Outside sim.Outside
	Service script.ProvidedService
	// Effects, when set, is kept up to date for drawing.
	Effects *fx.Effects
	// Hear is given the cues of each tick that ends well.
	Hear   func(cue any)
	Notify func(Notice)
	// Adopt is called with each machine as it becomes the current one.
	Adopt func(*Machine)
}

// Session is one run of a game.
type Session struct {
	*Project
	Options
	// Now is the current machine. It is replaced often, so do not keep it.
	Now *Machine
	// Failure is the game's error that has stopped it. Now is then the last good tick.
	Failure *fault.Error
	// Rejected is why the files on disk are not the ones running.
	Rejected *fault.Error
	// Quit is set once the game has asked to quit.
	Quit bool
	// OverrideBot makes Step use the input that it is given, even when a bot is playing.
	OverrideBot bool
	// Rehearsing makes ticks after a rewind run with the progress that they had, and throws away what they add to it.
	Rehearsing bool
	// Guard, when set, can hold a tick back.
	Guard Guard

	latest     *Program // what Now runs, unless it has been rewound to before a reload
	scanned    vfs.Set
	unscanned  bool // the last scan failed
	history    timeline.History[*Program]
	step       int
	pending    []input.Frame // ticks that were undone, and are to be run again
	warned     map[string]bool
	hadContent map[string]bool // the files that were not empty before an edit

	outside   sim.Outside // the newest, which Now lacks after a rewind
	requests  []sim.SaveRequest
	autosave  autosave
	replaying bool // the recording says what happened outside the game

	// waitingProgress is newer than the progress in Now, after a rewind or a change by another process. It is nil otherwise.
	waitingProgress codec.Raw
	// syncedProgress is the progress as this session last read or stored it.
	syncedProgress codec.Raw
}

// Start loads a game. It runs no tick.
func (p *Project) Start(o Options) (*Session, error) {
	files, err := p.Scan()
	if err != nil {
		return nil, err
	}
	return p.start(files, o, nil)
}

func (p *Project) start(files vfs.Set, o Options, from *codec.Snapshot) (*Session, error) {
	s := &Session{Project: p, Options: o, scanned: files, warned: map[string]bool{}, hadContent: map[string]bool{}, syncedProgress: o.Progress}
	s.history = timeline.History[*Program]{Whole: o.Record, MostSteps: p.Config.Rewind.Seconds * world.TickRate, MostBytes: p.Config.Rewind.MemoryMB << 20}
	if s.Slots == nil {
		s.Slots = &memorySlots{mostBytes: p.Config.Limits.FileBytes}
	} else {
		s.Options.Outside.Saves = s.Slots.List()
	}
	s.outside = s.Options.Outside
	s.outside.News, s.outside.Muted = nil, nil
	program, f := p.Plan(files, o.Choices)
	if f != nil {
		return nil, s.quote(f)
	}
	if o.Save != nil {
		if err := s.admit(o.Save, program); err != nil {
			return nil, err
		}
		from = &o.Save.Snapshot
	}
	otherMods := o.Save != nil && !maps.Equal(o.Save.Mods, program.Versions())
	m, snapshot, f := s.assemble(program, from, timeline.Action{Progress: o.Progress, Reloaded: otherMods, Outside: &s.Options.Outside})
	if f != nil {
		return nil, f
	}
	s.install(m, snapshot)
	if o.Save != nil {
		s.claimAutosave(o.FromSlot)
		s.Announce(sim.LoadedEvent)
	}
	return s, nil
}

// Close frees the session's Lua state.
func (s *Session) Close() { s.Now.Runtime.Close() }

// Steps returns how many ticks this run has had.
func (s *Session) Steps() int { return s.step }

// Latest returns the program of the newest files that loaded.
func (s *Session) Latest() *Program { return s.latest }

func (s *Session) adopt(m *Machine) {
	if s.Now == m {
		return
	}
	if s.Now != nil {
		s.Now.Runtime.Close()
	}
	if s.Now != nil && s.Now.Program != m.Program {
		s.Now.Program.freeReplaced(m.Program, s.latest)
	}
	m.Runtime.VM().TakeOver()
	s.Now = m
	if s.Adopt != nil {
		s.Adopt(m)
	}
}

// install makes a machine current after a change. It returns the reason for each mod that the change has stopped.
func (s *Session) install(m *Machine, snapshot *codec.Snapshot) (faults []string) {
	for _, notice := range modNotices(s.latest, m.Program) {
		s.notify(ModFault, s.quote(notice))
		faults = append(faults, notice.Error())
	}
	s.warnOfFiles(m.Program)
	if s.Now != nil {
		m.Sim.UI.Items = slices.Clone(s.Now.Sim.UI.Items)
	}
	s.latest = m.Program
	s.adopt(m)
	s.keep(snapshot, true)
	s.commit()
	return faults
}

// Step runs the next tick, unless the game has failed. The window, headless runs, tests and replays all go through it.
func (s *Session) Step(frame input.Frame) {
	if s.Failure != nil || !s.catchUp() {
		return
	}
	if len(s.pending) == 0 {
		s.pending = append(s.pending, frame)
	}
	guarded := s.Guard != nil && len(s.pending) == 1
	if guarded && !s.Guard.Allows(s.pending[0]) {
		s.pending = nil
		return
	}
	for len(s.pending) > 0 && s.Failure == nil {
		used, captured, f := s.attempt(s.Now, s.pending[0], s.keyframeDue())
		if f != nil && guarded && s.Guard.Catches(used, f) {
			s.pending = nil
			s.rebuild(s.step)
			return
		}
		if f != nil {
			s.pending[0] = used
			s.undo(f)
			continue
		}
		s.step++
		s.history.Frames = append(s.history.Frames, used)
		if s.Record {
			s.history.Marks = append(s.history.Marks, s.mark())
		}
		s.pending = slices.Delete(s.pending, 0, 1)
		if len(s.pending) == 0 {
			if s.Effects != nil {
				s.Now.Sim.Animate(s.Effects)
			}
			s.commit()
		}
		if captured != nil {
			s.keepCaptured(captured)
			s.ReportHidden()
		}
	}
	s.serveRequests()
}

// cheapMark is the largest snapshot for which a recording keeps a short hash of every tick.
const cheapMark = 64 << 10

// mark returns a short hash of the current state, or 0 if the state is too large to hash in every tick.
func (s *Session) mark() timeline.Mark {
	if !s.history.Encoding() && s.history.Newest().Size() <= cheapMark {
		if snapshot, f := s.Now.Runtime.Snapshot(); f == nil {
			return timeline.MarkOf(snapshot)
		}
	}
	return 0
}

// attempt runs a tick, then the checks and the keyframe that could still make it fail.
func (s *Session) attempt(m *Machine, frame input.Frame, keyframe bool) (used input.Frame, captured *capture, f *fault.Error) {
	used, f = m.tick(frame, !s.OverrideBot)
	if f != nil {
		return used, nil, f
	}
	if keyframe {
		captured, f = s.capture(m)
	}
	switch {
	case f != nil || !s.Strict || !m.Runtime.Draws():
	case keyframe:
		f = m.checkReadOnly(captured.snapshot)
	default:
		_, f = m.draw(1)
	}
	if f != nil {
		return used, nil, f
	}
	return used, captured, nil
}

// commit acts on the cues of a tick that has ended well.
func (s *Session) commit() {
	for _, cue := range s.Now.Sim.Cues {
		switch cue := cue.(type) {
		case sim.Quit:
			s.Quit = true
		case sim.SaveRequest:
			s.requests = append(s.requests, cue)
		case sim.Warning:
			s.warnOnce(cue.Error)
		}
		if s.Hear != nil {
			s.Hear(cue)
		}
	}
	s.Now.dropCues()
}

// ReportHidden warns of variables that have changed outside state.
func (s *Session) ReportHidden() {
	for _, warning := range s.Now.Runtime.Hidden.Changes() {
		s.warnOnce(warning)
	}
}

// Snapshot returns the current state. If that cannot be saved, the tick that made it so is undone and blamed first.
func (s *Session) Snapshot() *codec.Snapshot {
	for {
		snapshot, f := s.Now.Runtime.Snapshot()
		if f == nil {
			return snapshot
		}
		s.pending = nil
		s.undo(f)
		if s.Failure == nil && len(s.pending) > 0 {
			s.Step(input.Frame{})
		}
	}
}

// Scene gathers the current frame, a fraction of the way through the last tick.
func (s *Session) Scene(between float64) *sim.Scene {
	if s.Failure == nil {
		scene, f := s.Now.draw(between)
		if f == nil {
			return scene
		}
		if s.Guard != nil && s.Guard.CatchesDrawing(f) {
			return s.Now.Sim.BeginScene(1)
		}
		s.blame(s.Snapshot(), f, func(m *Machine) *fault.Error {
			_, f := m.draw(1)
			return f
		})
	}
	return s.Now.Sim.BeginScene(1)
}

// Touched must follow changes made to the game between ticks, as by a test, so that undoing a tick does not lose them.
func (s *Session) Touched() *fault.Error {
	if f := s.Now.Runtime.Settle(); f != nil {
		return f
	}
	snapshot, f := s.Now.Runtime.Snapshot()
	if f == nil {
		s.history.Cut(s.step)
		s.keep(snapshot, true)
		s.commit()
		s.serveRequests()
	}
	return f
}
