package search

import (
	"fmt"
	"slices"

	"perigee/engine/event"
	"perigee/engine/value"
	"perigee/engine/world"
)

// slack absorbs the rounding in a sum of ticks.
const slack = 1e-9

// Watch raises an event once, when something comes within range of an entity or a chosen one leaves it.
type Watch struct {
	Delay  float64 `cbor:",omitempty"` // seconds until it begins to look
	Radius float64
	Filter
	Event   string
	Leaving world.ID `cbor:",omitempty"`

	leaving *world.Entity
}

// Until makes the watch wait for an entity to stop matching.
func (w *Watch) Until(e *world.Entity) { w.Leaving, w.leaving = e.ID, e }

// Watches is every waiting watch, and the index that they share with scripts.
type Watches struct {
	*Index
	events *event.Queue
	// An entity keeps its row when its last watch ends, so that watching again allocates nothing.
	table *world.Table[[]Watch]
	args  []any // of the events of one step
}

func NewWatches(w *world.World, events *event.Queue) *Watches {
	return &Watches{Index: NewIndex(w), events: events, table: world.NewTable[[]Watch](w)}
}

// Start adds a watch in place of any with the same event, and returns how many the entity has.
func (ws *Watches) Start(e *world.Entity, w Watch) int {
	watches := ws.table.Get(e)
	if watches == nil {
		watches = ws.table.Set(e, nil)
	}
	if at := slices.IndexFunc(*watches, func(old Watch) bool { return old.Event == w.Event }); at >= 0 {
		(*watches)[at] = w
	} else {
		*watches = append(*watches, w)
	}
	return len(*watches)
}

// Stop ends an entity's watch for an event, or all of them for "".
func (ws *Watches) Stop(e *world.Entity, name string) {
	if watches := ws.table.Get(e); watches != nil {
		*watches = slices.DeleteFunc(*watches, func(w Watch) bool { return name == "" || w.Event == name })
	}
}

// mostWork is about a second of searching. Only a crowd of watchers and targets on one spot comes near it.
const mostWork = 500_000_000

// Step raises the events that are due, in the order that the entities first watched.
func (ws *Watches) Step(dt float64) error {
	clear(ws.args)
	ws.args, ws.Work = ws.args[:0], 0
	for _, row := range ws.table.Rows() {
		for i := 0; i < len(row.Data); i++ {
			w := &row.Data[i]
			if w.Delay > 0 {
				if w.Delay -= dt; w.Delay > slack {
					continue
				}
				w.Delay = 0
			}
			if other := ws.look(row, w); other != nil {
				ws.args = append(ws.args, other)
				ws.events.Push(event.Event{Name: w.Event, Subject: row.Entity, Args: slices.Clip(ws.args[len(ws.args)-1:])})
				row.Data = slices.Delete(row.Data, i, i+1)
				i--
			}
			if ws.Work > mostWork {
				return fmt.Errorf("the watches compared over %d pairs of entities in one tick; are thousands of them in one place?", mostWork)
			}
		}
	}
	return nil
}

func (ws *Watches) look(row *world.Row[[]Watch], w *Watch) *world.Entity {
	q := Query{&w.Filter, row.Entity.Position(), w.Radius, row.Entity}
	switch {
	case !row.Live():
		return nil
	case w.leaving == nil:
		return ws.Nearest(&q).Entity
	case q.Finds(w.leaving):
		return nil
	}
	return w.leaving
}

func (ws *Watches) Save() any { return ws.table.Part() }

func (ws *Watches) Restore(data value.Raw) error {
	err := ws.table.RestorePart(data)
	for _, row := range ws.table.Rows() {
		for i := range row.Data {
			w := &row.Data[i]
			if !(w.Radius >= 0) {
				return fmt.Errorf("a watch has a radius of %v", w.Radius)
			}
			if w.leaving = ws.world.Get(w.Leaving); w.leaving == nil && w.Leaving != 0 {
				w.leaving = world.Gone(w.Leaving)
			}
		}
	}
	return err
}
