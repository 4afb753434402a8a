// Package anim changes entities over time: tweens of their fields, and clips of their sprites.
package anim

import (
	"errors"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// tolerance allows for rounding errors in a sum of ticks, so that 0.1 s is always six ticks.
const tolerance = 1e-9

// Eases shape a tween's progress from 0 to 1.
var Eases = map[string]func(t float64) float64{
	"linear": func(t float64) float64 { return t },
	"in":     func(t float64) float64 { return t * t },
	"out":    func(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) },
	"in_out": func(t float64) float64 { return t * t * (3 - 2*t) },
	"back":   func(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) },
	"bounce": func(t float64) float64 { return 1 - math.Abs(math.Cos(t*t*3.5*math.Pi))*(1-t) },
}

// Tween moves some numbers to new values, starting from the values that they have when it begins.
type Tween struct {
	ID      uint64 `cbor:",omitempty"`
	Tracks  []Track
	Seconds float64
	Elapsed float64 // negative during the delay
	Ease    string
	Begun   bool   `cbor:",omitempty"`
	Loop    bool   `cbor:",omitempty"`
	Yoyo    bool   `cbor:",omitempty"`
	Destroy bool   `cbor:",omitempty"`
	Done    string `cbor:",omitempty"` // an event to raise
}

// Tweens is every running tween.
type Tweens struct {
	world  *world.World
	events *event.Queue
	table  *world.Table[[]Tween]
	// Own must be set before a track on a field of the scripts' own begins.
	Own OwnFields
	// entities gives the entity of each tween. It is nil until find needs it, and again after each step.
	entities map[uint64]*world.Entity
}

func NewTweens(w *world.World, events *event.Queue) *Tweens {
	return &Tweens{world: w, events: events, table: world.NewTable[[]Tween](w)}
}

// Start adds a tween, and returns how many the entity has. When it begins, earlier tweens stop changing its fields.
func (ts *Tweens) Start(e *world.Entity, t Tween) int {
	running := ts.table.Get(e)
	if running == nil {
		running = ts.table.Set(e, nil)
	}
	*running = append(*running, t)
	if ts.entities != nil {
		ts.entities[t.ID] = e
	}
	if t.Elapsed >= 0 {
		ts.begin(e, *running, len(*running)-1)
		*running = slices.DeleteFunc(*running, isFinished)
	}
	return len(*running)
}

// Stop ends an entity's tweens where they are.
func (ts *Tweens) Stop(e *world.Entity) { ts.table.Remove(e) }

// Running reports whether a tween has yet to end, be stopped, or lose all its fields to later ones.
func (ts *Tweens) Running(id uint64) bool { return ts.find(id) != nil }

// Cancel ends one tween where it is.
func (ts *Tweens) Cancel(id uint64) {
	e := ts.find(id)
	if e == nil {
		return
	}
	running := ts.table.Get(e)
	*running = slices.DeleteFunc(*running, func(t Tween) bool { return t.ID == id })
	if len(*running) == 0 {
		ts.table.Remove(e)
	}
}

// find returns the entity of a running tween, or nil.
func (ts *Tweens) find(id uint64) *world.Entity {
	if ts.entities == nil {
		ts.entities = map[uint64]*world.Entity{}
		for _, row := range ts.table.Rows() {
			for _, t := range row.Data {
				ts.entities[t.ID] = row.Entity
			}
		}
	}
	e := ts.entities[id]
	if e == nil || !e.Alive() || ts.table.Get(e) == nil || !slices.ContainsFunc(*ts.table.Get(e), func(t Tween) bool { return t.ID == id }) {
		return nil
	}
	return e
}

func isFinished(t Tween) bool { return len(t.Tracks) == 0 }

func (ts *Tweens) begin(e *world.Entity, running []Tween, i int) {
	for k, track := range running[i].Tracks {
		running[i].Tracks[k].From = track.start(e, ts.Own)
		for j := range running {
			if running[j].Begun {
				running[j].Tracks = slices.DeleteFunc(running[j].Tracks, track.sameField)
			}
		}
	}
	running[i].Begun = true
}

// Step advances every tween.
func (ts *Tweens) Step(dt float64) {
	ts.entities = nil
	for _, row := range ts.table.Rows() {
		if !row.Live() {
			continue
		}
		for i := range row.Data {
			t := &row.Data[i]
			t.Elapsed += dt
			if t.Elapsed >= 0 && !t.Begun {
				ts.begin(row.Entity, row.Data, i)
			}
			if t.Begun && !isFinished(*t) {
				ts.apply(row.Entity, t)
			}
		}
		row.Data = slices.DeleteFunc(row.Data, isFinished)
		if len(row.Data) == 0 {
			ts.table.Remove(row.Entity)
		}
	}
}

func (ts *Tweens) apply(e *world.Entity, t *Tween) {
	length := 1.0
	if t.Yoyo {
		length = 2
	}
	progress := t.Elapsed / max(t.Seconds, tolerance)
	finished := !t.Loop && progress >= length-tolerance
	progress = math.Mod(progress, length)
	if finished {
		progress = length
	}
	eased := Eases[t.Ease](1 - math.Abs(1-progress))
	for _, track := range t.Tracks {
		track.move(e, ts.Own, eased, finished && !t.Yoyo)
		if track.Field == "x" || track.Field == "y" || track.Field == "angle" {
			ts.world.Moved(e)
		}
	}
	if !finished {
		return
	}
	t.Tracks = nil
	if t.Destroy {
		ts.world.Destroy(e)
	}
	if t.Done != "" {
		ts.events.Push(event.Event{Name: t.Done, Args: []any{e}})
	}
}

func (ts *Tweens) Save() any { return ts.table.Part() }

func (ts *Tweens) Restore(data codec.Raw) error {
	if err := ts.table.RestorePart(data); err != nil {
		return err
	}
	for _, row := range ts.table.Rows() {
		for _, t := range row.Data {
			if Eases[t.Ease] == nil || slices.ContainsFunc(t.Tracks, func(k Track) bool { return !k.valid() }) {
				return errors.New("a tween names an unknown ease or field")
			}
		}
	}
	return nil
}
