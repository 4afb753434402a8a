package anim

import (
	"slices"

	"perigee/engine/event"
	"perigee/engine/value"
	"perigee/engine/world"
)

// The events that clips raise.
const (
	MarkEvent     = "clip_event"
	FinishedEvent = "clip_finished"
)

// Clip is a run of frames from one sheet.
type Clip struct {
	Sheet     string
	Frames    []int     // in the sheet
	Durations []float64 // one for each frame, all positive
	Loop      bool
	Marks     []Mark // by position, then name
}

// Mark is a named event on one position of a clip.
type Mark struct {
	Position int
	Name     string
}

// Playing is an entity's place in a clip.
type Playing struct {
	Clip     string
	Position int
	Elapsed  float64 // within the frame
	Rate     float64
	Finished bool `cbor:",omitempty"`
	Fresh    bool `cbor:",omitempty"` // begun in this tick, so not to be advanced in it
	// Fired lists the events of this pass. Counting them lets a clip be edited as it plays without repeating or losing one.
	Fired []string `cbor:",omitempty"`

	clip   *Clip
	serial int // changes when the clip is interrupted, which drops its queued events
}

// Clips plays clips on entities.
type Clips struct {
	Defined map[string]*Clip
	events  *event.Queue
	table   *world.Table[Playing]
	fresh   []*Playing
}

func NewClips(w *world.World, events *event.Queue) *Clips {
	return &Clips{Defined: map[string]*Clip{}, events: events, table: world.NewTable[Playing](w)}
}

// Playing returns what an entity plays, or nil.
func (cs *Clips) Playing(e *world.Entity) *Playing { return cs.table.Get(e) }

// Play starts a defined clip from its first frame.
func (cs *Clips) Play(e *world.Entity, id string, rate float64) {
	next := Playing{Clip: id, Rate: rate, Fresh: true, clip: cs.Defined[id]}
	if old := cs.table.Get(e); old != nil {
		next.serial, next.Fired = old.serial+1, old.Fired[:0]
	}
	p := cs.table.Set(e, next)
	cs.fresh = append(cs.fresh, p)
	cs.enter(e, p)
}

// Stop leaves an entity on the frame that it shows.
func (cs *Clips) Stop(e *world.Entity) {
	if p := cs.table.Get(e); p != nil {
		p.serial++
		cs.table.Remove(e)
	}
}

// Step advances every clip, entering each frame that it passes.
func (cs *Clips) Step(dt float64) {
	for _, row := range cs.table.Rows() {
		if p := &row.Data; !p.Finished && !p.Fresh && row.Live() {
			if p.Elapsed += dt * p.Rate; p.clip == nil || p.Elapsed >= p.clip.Durations[p.Position]-slack {
				cs.advance(row.Entity, p)
			}
		}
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
		cs.finish(e, p) // its definition has gone, and a script may be waiting for the end
		return
	}
	for !p.Finished && p.Elapsed >= p.clip.Durations[p.Position]-slack {
		p.Elapsed -= p.clip.Durations[p.Position]
		if p.Position+1 < len(p.clip.Frames) {
			p.Position++
			cs.enter(e, p)
			continue
		}
		if cs.fire(e, p); p.clip.Loop {
			p.Position, p.Fired = 0, p.Fired[:0]
			cs.enter(e, p)
		} else {
			cs.finish(e, p)
		}
	}
}

func (cs *Clips) finish(e *world.Entity, p *Playing) {
	p.Finished, p.Elapsed = true, 0
	cs.raise(FinishedEvent, e, p, p.Clip)
}

func (cs *Clips) enter(e *world.Entity, p *Playing) {
	e.Sprite, e.Frame = p.clip.Sheet, p.clip.Frames[p.Position]
	if len(p.clip.Marks) > 0 {
		cs.fire(e, p)
	}
}

// fire raises the marks up to the current position that this pass still owes.
func (cs *Clips) fire(e *world.Entity, p *Playing) {
	for i, mark := range p.clip.Marks {
		if mark.Position > p.Position {
			return
		}
		owed := 1
		for _, earlier := range p.clip.Marks[:i] {
			if earlier.Name == mark.Name {
				owed++
			}
		}
		for _, name := range p.Fired {
			if name == mark.Name {
				owed--
			}
		}
		if owed > 0 {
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

func (cs *Clips) Restore(data value.Raw) error {
	err := cs.table.RestorePart(data)
	for _, row := range cs.table.Rows() {
		p := &row.Data
		if p.clip = cs.Defined[p.Clip]; p.clip != nil {
			p.Position = max(0, min(p.Position, len(p.clip.Frames)-1))
		}
		if p.Fresh {
			cs.fresh = append(cs.fresh, p)
		}
	}
	return err
}
