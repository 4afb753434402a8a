// Package anim changes entities over time: tweens of their fields, and clips of their sprites.
package anim

import (
	"errors"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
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

// Track is one number that a tween moves: an engine field, or a shader's uniform.
type Track struct {
	Field    string
	Uniform  bool `cbor:",omitempty"`
	From, To float64
}

func (t Track) in(e *world.Entity) *float64 {
	if !t.Uniform {
		return world.Numbers[t.Field](e)
	}
	if e.Uniforms == nil {
		e.Uniforms = map[string][]float64{}
	}
	if len(e.Uniforms[t.Field]) == 0 {
		e.Uniforms[t.Field] = []float64{0}
	}
	return &e.Uniforms[t.Field][0]
}

// Tween moves some numbers to new values, starting from the values that they have when it begins.
type Tween struct {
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
}

func NewTweens(w *world.World, events *event.Queue) *Tweens {
	return &Tweens{w, events, world.NewTable[[]Tween](w)}
}

// Start adds a tween, and returns how many the entity has. When it begins, earlier tweens stop changing its fields.
func (ts *Tweens) Start(e *world.Entity, t Tween) int {
	running := ts.table.Get(e)
	if running == nil {
		running = ts.table.Set(e, nil)
	}
	*running = append(*running, t)
	if t.Elapsed >= 0 {
		begin(e, *running, len(*running)-1)
		*running = slices.DeleteFunc(*running, isFinished)
	}
	return len(*running)
}

// Stop ends an entity's tweens where they are.
func (ts *Tweens) Stop(e *world.Entity) { ts.table.Remove(e) }

func isFinished(t Tween) bool { return len(t.Tracks) == 0 }

func begin(e *world.Entity, running []Tween, i int) {
	for k, track := range running[i].Tracks {
		running[i].Tracks[k].From = *track.in(e)
		for j := range running {
			if running[j].Begun {
				running[j].Tracks = slices.DeleteFunc(running[j].Tracks, func(other Track) bool {
					return other.Field == track.Field && other.Uniform == track.Uniform
				})
			}
		}
	}
	running[i].Begun = true
}

// Step advances every tween.
func (ts *Tweens) Step(dt float64) {
	for _, row := range ts.table.Rows() {
		if !row.Live() {
			continue
		}
		for i := range row.Data {
			t := &row.Data[i]
			t.Elapsed += dt
			if t.Elapsed >= 0 && !t.Begun {
				begin(row.Entity, row.Data, i)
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
		*track.in(e) = geom.Lerp(track.From, track.To, eased)
		if finished && !t.Yoyo {
			*track.in(e) = track.To
		}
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
			if Eases[t.Ease] == nil || slices.ContainsFunc(t.Tracks, func(k Track) bool { return !k.Uniform && world.Numbers[k.Field] == nil }) {
				return errors.New("a tween names an unknown ease or field")
			}
		}
	}
	return nil
}
