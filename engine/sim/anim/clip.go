package anim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/parallel"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// The events that clips raise.
const (
	MarkEvent     = "clip_event"
	FinishedEvent = "clip_finished"
)

// FastestClip bounds the rate at which a clip is played.
const FastestClip = 100

// Clip is a sequence of frames from one sheet, or a 3D animation.
type Clip struct {
	Sheet     string
	Frames    []int     // in the sheet
	Durations []float64 // one for each frame, all positive
	Loop      bool
	Marks     []Mark  // by position, then name
	Seconds   float64 // the sum of the durations
	// Motion is set for a 3D clip. Its frames are only the stretches between its events.
	Motion *Motion
}

// Mark is a named event on one position of a clip.
type Mark struct {
	Position int
	Name     string
	Earlier  int // how many marks of this name come before it
}

// Playing is an entity's progress through a clip.
type Playing struct {
	clip     *Clip
	Position int
	Elapsed  float64 // within the frame
	Rate     float64
	Finished bool  `cbor:",omitempty"`
	Fresh    bool  `cbor:",omitempty"` // started in this tick, so it does not advance until the next
	marked   bool  // Seldom may hold marks that have been passed
	slot     int32 // the entity's
	*Seldom
}

// Seldom is the part of Playing that most ticks do not read. It is stored apart, so that a loop over every clip reads less memory.
type Seldom struct {
	Clip string
	// Fired lists the events raised since the clip last started or looped.
	// With it, a clip can be edited while it plays and no event is repeated or lost.
	Fired []string `cbor:",omitempty"`

	passed int // how many marks have been handled since the clip last started or looped
	serial int // changes when the clip is interrupted, which drops its queued events
}

// Clips plays clips on entities.
type Clips struct {
	Defined  map[string]*Clip
	world    *world.World
	events   *event.Queue
	table    *world.Table[Playing]
	fresh    []*Playing
	dt       float64
	changing [parallel.MostParts][]*world.Row[Playing]
	work     int // of the clip that is being advanced, and not yet charged
	raised   int // the events of that clip in this step
}

func NewClips(w *world.World, events *event.Queue) *Clips {
	return &Clips{Defined: map[string]*Clip{}, world: w, events: events, table: world.NewTable[Playing](w)}
}

// Playing returns what an entity plays, or nil.
func (cs *Clips) Playing(e *world.Entity) *Playing { return cs.table.Get(e) }

// Play starts a defined clip from its first frame.
func (cs *Clips) Play(e *world.Entity, id string, rate float64) {
	next := Playing{Rate: rate, Fresh: true, clip: cs.Defined[id], slot: e.Slot()}
	if old := cs.table.Get(e); old != nil {
		next.Seldom = old.Seldom
		*next.Seldom = Seldom{Clip: id, serial: old.serial + 1, Fired: old.Fired[:0]}
	} else {
		next.Seldom = &Seldom{Clip: id}
	}
	p := cs.table.Set(e, next)
	cs.fresh = append(cs.fresh, p)
	cs.enter(e, p)
}

// Stop ends an entity's clip. The entity keeps the frame that it shows.
func (cs *Clips) Stop(e *world.Entity) {
	if p := cs.table.Get(e); p != nil {
		p.serial, p.Finished = p.serial+1, true
		cs.table.Remove(e)
	}
}

// A clip's events wait in the queue for a script, so they cost much. The first few of each clip in a step are free, for the sake of crowds.
const (
	eventWork  = 500
	freeEvents = 16
	// fewFrames is how many frames a loop may pass without being charged, which is only possible outside the parallel loop.
	fewFrames = 16
)

// Step advances every clip, entering each frame that it passes.
func (cs *Clips) Step(dt float64) {
	cs.dt = dt
	for part := range parallel.Run(cs, len(cs.table.Rows()), 4096) {
		for _, row := range cs.changing[part] {
			cs.advance(row.Entity, &row.Data)
		}
	}
}

// RunPart adds the step's time to a range of the clips, and advances the looping ones that have no events.
// It lists the others that change frame, for Step to advance in order.
func (cs *Clips) RunPart(part, first, end int) {
	cs.changing[part] = cs.changing[part][:0]
	for rows := range slices.Chunk(cs.table.Rows()[first:end], clipsAtOnce) {
		cs.runSome(part, rows)
	}
}

// clipsAtOnce is few enough that their rows stay in the nearest cache.
const clipsAtOnce = 256

// runSome has two short loops, so that the processor fetches for many clips at once, and seldom guesses wrong.
func (cs *Clips) runSome(part int, rows []*world.Row[Playing]) {
	var due [clipsAtOnce]*world.Row[Playing]
	count := 0
	for _, row := range rows {
		p := &row.Data
		if p.Finished || p.Fresh {
			continue
		}
		p.Elapsed += cs.dt * p.Rate
		end := math.Inf(-1)
		if p.clip != nil {
			end = p.clip.Durations[p.Position] - tolerance
		}
		due[count] = row
		if p.Elapsed >= end {
			count++
		}
	}
	for _, row := range due[:count] {
		if p := &row.Data; p.isPlainLoop() && p.advanceLoop() {
			if p.clip.Motion == nil && !cs.world.ShowNextFrame(p.slot, p.clip.Frames[p.Position]) {
				p.show(row.Entity)
			}
		} else if row.Live() {
			cs.changing[part] = append(cs.changing[part], row)
		}
	}
}

func (p *Playing) isPlainLoop() bool { return p.clip != nil && p.clip.Loop && len(p.clip.Marks) == 0 }

// advanceLoop passes a few frames at most, and reports whether that was enough.
func (p *Playing) advanceLoop() (done bool) {
	if p.Elapsed > p.clip.Seconds {
		p.Elapsed = math.Mod(p.Elapsed, p.clip.Seconds) // whole loops change nothing
	}
	for passed := 0; p.Elapsed >= p.clip.Durations[p.Position]-tolerance; passed++ {
		if passed == fewFrames {
			return false
		}
		p.Elapsed -= p.clip.Durations[p.Position]
		p.Position++
		if p.Position == len(p.clip.Frames) {
			p.Position = 0
			p.forgetMarks()
		}
	}
	return true
}

func (p *Playing) forgetMarks() {
	if p.marked {
		p.marked, p.passed, p.Fired = false, 0, p.Fired[:0]
	}
}

func (p *Playing) show(e *world.Entity) {
	if p.clip.Motion == nil {
		e.ShowFrame(p.clip.Sheet, p.clip.Frames[p.Position])
	}
}

// EndTick lets the clips begun in this tick advance in the next.
func (cs *Clips) EndTick() {
	for _, p := range cs.fresh {
		p.Fresh = false
	}
	clear(cs.fresh)
	cs.fresh = cs.fresh[:0]
}

func (cs *Clips) advance(e *world.Entity, p *Playing) {
	if p.clip == nil {
		cs.finish(e, p) // a reload removed its definition, and a script may be waiting for the end
		return
	}
	cs.work, cs.raised = 0, 0
	for !p.Finished && p.Elapsed >= p.clip.Durations[p.Position]-tolerance {
		cs.work++
		if !cs.charge(e, p) {
			p.Elapsed = 0
			return
		}
		p.Elapsed -= p.clip.Durations[p.Position]
		if p.Position+1 < len(p.clip.Frames) {
			p.Position++
			cs.enter(e, p)
			continue
		}
		cs.fire(e, p)
		if p.clip.Loop {
			p.Position = 0
			p.forgetMarks()
			cs.enter(e, p)
		} else {
			cs.finish(e, p)
		}
	}
	cs.charge(e, p)
}

// charge pays for the work that has been counted since the last call.
func (cs *Clips) charge(e *world.Entity, p *Playing) bool {
	account, work := cs.world.Budget.Of(e.Owner), cs.work
	cs.work = 0
	var task budget.Task
	if account.Open() && work > account.Left() {
		task = budget.Task(fmt.Sprintf("playing the frames and events of the clip %q", p.Clip))
	}
	return account.Charge(task, work)
}

func (cs *Clips) finish(e *world.Entity, p *Playing) {
	p.Finished, p.Elapsed = true, 0
	cs.raise(FinishedEvent, e, p, p.Clip)
}

func (cs *Clips) enter(e *world.Entity, p *Playing) {
	p.show(e)
	if len(p.clip.Marks) > 0 {
		cs.fire(e, p)
	}
}

// fire raises the marks up to the current position that have not been raised yet.
func (cs *Clips) fire(e *world.Entity, p *Playing) {
	for ; p.passed < len(p.clip.Marks) && p.clip.Marks[p.passed].Position <= p.Position; p.passed++ {
		mark := p.clip.Marks[p.passed]
		p.marked = true
		cs.work += 1 + len(p.Fired)/4
		missing := mark.Earlier + 1
		for _, name := range p.Fired {
			if name == mark.Name {
				missing--
			}
		}
		if missing > 0 {
			cs.raised++
			if cs.raised > freeEvents {
				cs.work += eventWork
			}
			p.Fired = append(p.Fired, mark.Name)
			cs.raise(MarkEvent, e, p, mark.Name, p.Clip)
		}
	}
}

func (cs *Clips) raise(name string, e *world.Entity, p *Playing, args ...any) {
	if cs.events.Heard[name] {
		cs.events.Push(event.Event{Name: name, Subject: e, Args: slices.Clone(args), Guard: &p.serial, Serial: p.serial})
	}
}

func (cs *Clips) Save() any { return cs.table.Part() }

func (cs *Clips) Restore(data codec.Raw) error {
	err := cs.table.RestorePart(data)
	for _, row := range cs.table.Rows() {
		p := &row.Data
		p.Seldom, p.marked = cmp.Or(p.Seldom, &Seldom{}), true
		if !(p.Rate >= 0 && p.Rate <= FastestClip && p.Elapsed > -1) {
			return fmt.Errorf("the clip %q is %v s into a frame, at a rate of %v", p.Clip, p.Elapsed, p.Rate)
		}
		p.clip, p.slot = cs.Defined[p.Clip], row.Entity.Slot()
		if p.clip != nil {
			p.Position = max(0, min(p.Position, len(p.clip.Frames)-1))
			// If an edit has shortened the frame, drop the extra time. Catching up would raise several events at once.
			p.Elapsed = min(p.Elapsed, p.clip.Durations[p.Position])
		}
		if p.Fresh {
			cs.fresh = append(cs.fresh, p)
		}
	}
	return err
}
