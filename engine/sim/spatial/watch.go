package spatial

import (
	"fmt"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// tolerance allows for rounding errors in a sum of ticks.
const tolerance = 1e-6

// Watch raises an event once, when something comes within range of an entity or a chosen one leaves it.
type Watch struct {
	Due    float64 `cbor:",omitempty"` // when it starts to search, on the clock of Watches; 0 once it has started
	Radius float64
	Filter
	Event   string
	Leaving world.ID `cbor:",omitempty"`

	leaving *world.Entity
	ended   bool
}

// Until makes the watch wait for an entity to stop matching.
func (w *Watch) Until(e *world.Entity) { w.Leaving, w.leaving = e.ID, e }

// watcher is one entity's watches. It stays when the last one ends, so that watching again allocates nothing.
type watcher struct {
	Watches []Watch
	index   int32 // in the table's rows, when they were last listed
	// Copies of these save reading the entity.
	slot       int32
	account    *budget.Account
	firstWatch [1]Watch // storage for the first watch, which saves a second read from memory
}

// Watches is every waiting watch, and the index that they share with scripts.
type Watches struct {
	*Index
	events *event.Queue
	table  *world.Table[watcher]
	clock  float64 // in ticks of world time
	// soonest holds each row's earliest Due, so that a tick need not read every row.
	soonest []float64
	layout  int // table.Layout when soonest was made
	step    step
}

func NewWatches(w *world.World, events *event.Queue) *Watches {
	ws := &Watches{Index: NewIndex(w), events: events, table: world.NewTable[watcher](w)}
	ws.step.Watches = ws
	return ws
}

// Start adds a watch that begins after some seconds, in place of any with the same event. It returns how many the entity has.
func (ws *Watches) Start(e *world.Entity, w *Watch, delay float64) int {
	if len(ws.table.Rows()) == 0 {
		ws.clock = 0 // an empty part is not saved, so a restored game would start from 0 too
	}
	row := ws.table.Get(e)
	if row == nil {
		row = ws.table.Set(e, watcher{})
		row.Watches = row.firstWatch[:0]
		ws.attach(row, e)
	}
	at := 0
	for at < len(row.Watches) && row.Watches[at].Event != w.Event {
		at++
	}
	if at == len(row.Watches) {
		row.Watches = append(row.Watches, Watch{})
	}
	row.Watches[at] = *w
	if delay > 0 {
		row.Watches[at].Due = ws.clock + delay*world.TickRate - tolerance
	}
	ws.schedule(row)
	return len(row.Watches)
}

func (ws *Watches) attach(row *watcher, e *world.Entity) {
	row.slot, row.account = e.Slot(), ws.world.Budget.Of(e.Owner)
}

func (ws *Watches) schedule(row *watcher) {
	if ws.layout != ws.table.Layout {
		return // the next step lists every row afresh
	}
	soonest := math.Inf(1)
	for i := range row.Watches {
		soonest = min(soonest, row.Watches[i].Due)
	}
	ws.soonest[row.index] = soonest
}

// listRows brings soonest up to date with the table.
func (ws *Watches) listRows() {
	if ws.layout == ws.table.Layout {
		return
	}
	rows := ws.table.Rows()
	ws.layout, ws.soonest = ws.table.Layout, resized(ws.soonest, len(rows))
	for i, row := range rows {
		row.Data.index = int32(i)
		ws.schedule(&row.Data)
	}
}

// Step moves the clock on by some ticks, and raises the events that are due in the order that the entities first watched.
func (ws *Watches) Step(ticks float64) {
	ws.clock += ticks
	ws.listRows()
	ws.step.run()
}

// Stop ends an entity's watch for an event, or all of them for "".
func (ws *Watches) Stop(e *world.Entity, name string) {
	if row := ws.table.Get(e); row != nil {
		row.Watches = slices.DeleteFunc(row.Watches, func(w Watch) bool { return name == "" || w.Event == name })
		ws.schedule(row)
	}
}

type savedWatches struct {
	Clock float64
	Rows  []world.SavedRow[watcher]
}

func (ws *Watches) Save() any {
	if rows := ws.table.Save(); len(rows) > 0 {
		return savedWatches{ws.clock, rows}
	}
	return nil
}

func (ws *Watches) Restore(data codec.Raw) error {
	var saved savedWatches
	if err := codec.Decode(data, &saved); err != nil {
		return err
	}
	ws.clock = saved.Clock
	err := ws.table.Restore(saved.Rows)
	for _, row := range ws.table.Rows() {
		ws.attach(&row.Data, row.Entity)
		for i := range row.Data.Watches {
			w := &row.Data.Watches[i]
			if !(w.Radius >= 0) {
				return fmt.Errorf("a watch has a radius of %v", w.Radius)
			}
			w.leaving = ws.world.Get(w.Leaving)
			if w.leaving == nil && w.Leaving != 0 {
				w.leaving = world.Gone(w.Leaving)
			}
		}
	}
	return err
}
