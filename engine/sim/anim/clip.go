package anim

import (
	"fmt"
	"math"
	"slices"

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

// Playing is an entity's progress through a clip. It holds until the next Play or the end of the tick.
type Playing struct {
	*Clock
	*Seldom
}

// Clock is the part of Playing that every tick reads. It is small, since a loop over a crowd takes as long as the memory that it reads.
type Clock struct {
	Position uint16
	Finished bool    `cbor:",omitempty"`
	Fresh    bool    `cbor:",omitempty"` // started in this tick, so it does not advance until the next
	slot     int32   // the entity's, or 0 in a gap of the table
	Elapsed  float64 // within the frame
	Rate     float64
	clip     *Clip
}

// Seldom is the rest of Playing.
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
	table    *world.Packed[Clock, Seldom]
	fresh    []*world.Entity
	dt       float64
	changing [parallel.MostParts][]int // places in the table
	// marksRemoved is set if an edit has taken every event from a loop that had raised one.
	marksRemoved bool
	work         int // of the clip that is being advanced, and not yet charged
	raised       int // the events of that clip in this step
}

func NewClips(w *world.World, events *event.Queue) *Clips {
	return &Clips{Defined: map[string]*Clip{}, world: w, events: events, table: world.NewPacked[Clock, Seldom](w)}
}

// Playing returns what an entity plays, if anything.
func (cs *Clips) Playing(e *world.Entity) (p Playing, plays bool) {
	p.Clock, p.Seldom = cs.table.Get(e)
	return p, p.Clock != nil
}

// Play starts a defined clip from its first frame.
func (cs *Clips) Play(e *world.Entity, id string, rate float64) {
	clock, seldom := cs.table.Add(e)
	*clock = Clock{Rate: rate, Fresh: true, clip: cs.Defined[id], slot: e.Slot()}
	*seldom = Seldom{Clip: id, serial: seldom.serial + 1, Fired: seldom.Fired[:0]}
	cs.fresh = append(cs.fresh, e)
	cs.enter(e, Playing{clock, seldom})
}

// Stop ends an entity's clip. The entity keeps the frame that it shows.
func (cs *Clips) Stop(e *world.Entity) {
	if p, plays := cs.Playing(e); plays {
		p.serial++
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
	for part := range parallel.Run(cs, len(cs.table.Hot), 4096) {
		for _, place := range cs.changing[part] {
			clock, seldom := cs.table.At(place)
			if e := cs.world.EntityIn(clock.slot); e.Alive() {
				cs.advance(e, Playing{clock, seldom})
			}
		}
	}
}

// RunPart adds the step's time to a range of the clips, and advances the looping ones that have no events.
// It lists the others that change frame, for Step to advance in order.
func (cs *Clips) RunPart(part, first, end int) {
	cs.changing[part] = cs.changing[part][:0]
	for ; first < end; first += clipsAtOnce {
		cs.runSome(part, first, min(end, first+clipsAtOnce))
	}
}

// clipsAtOnce is few enough that their clocks stay in the nearest cache.
const clipsAtOnce = 256

// runSome has two short loops, so that the processor fetches for many clips at once, and seldom guesses wrong.
func (cs *Clips) runSome(part, first, end int) {
	var due [clipsAtOnce]int
	clocks, dt, count := cs.table.Hot[first:end], cs.dt, 0
	for i := range clocks {
		c := &clocks[i]
		if c.Finished || c.Fresh || c.slot == 0 {
			continue
		}
		c.Elapsed += dt * c.Rate
		frameEnd := math.Inf(-1)
		if c.clip != nil {
			frameEnd = c.frameEnd()
		}
		due[count] = first + i
		if c.Elapsed >= frameEnd {
			count++
		}
	}
	for _, place := range due[:count] {
		if c := &cs.table.Hot[place]; !c.isPlainLoop() || !cs.advanceLoop(c, place) {
			cs.changing[part] = append(cs.changing[part], place)
		} else if c.clip.Motion == nil && !cs.world.ShowNextFrame(c.slot, c.clip.Frames[c.Position]) {
			c.show(cs.world.EntityIn(c.slot))
		}
	}
}

// frameEnd returns the Elapsed at which the frame is over.
func (c *Clock) frameEnd() float64 { return c.clip.Durations[c.Position] - tolerance }

func (c *Clock) isPlainLoop() bool { return c.clip != nil && c.clip.Loop && len(c.clip.Marks) == 0 }

// advanceLoop passes a few frames at most, and reports whether that was enough.
func (cs *Clips) advanceLoop(c *Clock, place int) (done bool) {
	if c.Elapsed > c.clip.Seconds {
		c.Elapsed = math.Mod(c.Elapsed, c.clip.Seconds) // whole loops change nothing
	}
	for passed := 0; c.Elapsed >= c.frameEnd(); passed++ {
		if passed == fewFrames {
			return false
		}
		c.Elapsed -= c.clip.Durations[c.Position]
		c.Position++
		if int(c.Position) == len(c.clip.Frames) {
			c.Position = 0
			if cs.marksRemoved {
				_, seldom := cs.table.At(place)
				seldom.forgetMarks()
			}
		}
	}
	return true
}

func (s *Seldom) forgetMarks() { s.passed, s.Fired = 0, s.Fired[:0] }

func (c *Clock) show(e *world.Entity) {
	if c.clip.Motion == nil {
		e.ShowFrame(c.clip.Sheet, c.clip.Frames[c.Position])
	}
}

// EndTick lets the clips begun in this tick advance in the next.
func (cs *Clips) EndTick() {
	for _, e := range cs.fresh {
		if p, plays := cs.Playing(e); plays {
			p.Fresh = false
		}
	}
	clear(cs.fresh)
	cs.fresh = cs.fresh[:0]
}

func (cs *Clips) advance(e *world.Entity, p Playing) {
	if p.clip == nil {
		cs.finish(e, p) // a reload removed its definition, and a script may be waiting for the end
		return
	}
	cs.work, cs.raised = 0, 0
	for !p.Finished && p.Elapsed >= p.frameEnd() {
		cs.work++
		if !cs.charge(e, p) {
			p.Elapsed = 0
			return
		}
		p.Elapsed -= p.clip.Durations[p.Position]
		if int(p.Position)+1 < len(p.clip.Frames) {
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
func (cs *Clips) charge(e *world.Entity, p Playing) bool {
	account, work := cs.world.Budget.Of(e.Owner), cs.work
	cs.work = 0
	var task budget.Task
	if account.Open() && work > account.Left() {
		task = budget.Task(fmt.Sprintf("playing the frames and events of the clip %q", p.Clip))
	}
	return account.Charge(task, work)
}

func (cs *Clips) finish(e *world.Entity, p Playing) {
	p.Finished, p.Elapsed = true, 0
	cs.raise(FinishedEvent, e, p, p.Clip)
}

func (cs *Clips) enter(e *world.Entity, p Playing) {
	p.show(e)
	if len(p.clip.Marks) > 0 {
		cs.fire(e, p)
	}
}

// fire raises the marks up to the current position that have not been raised yet.
func (cs *Clips) fire(e *world.Entity, p Playing) {
	for ; p.passed < len(p.clip.Marks) && p.clip.Marks[p.passed].Position <= int(p.Position); p.passed++ {
		mark := p.clip.Marks[p.passed]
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

func (cs *Clips) raise(name string, e *world.Entity, p Playing, args ...any) {
	if cs.events.Heard[name] {
		cs.events.Push(event.Event{Name: name, Subject: e, Args: slices.Clone(args), Guard: &p.serial, Serial: p.serial})
	}
}
