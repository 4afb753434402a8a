package spatial

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"perigee/engine/base/codec"
	"perigee/engine/base/parallel"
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
	Watches    []Watch
	index      int      // in the table's rows, when they were last listed
	firstWatch [1]Watch // storage for the first watch, which saves a second read from memory
}

// Watches is every waiting watch, and the index that they share with scripts.
type Watches struct {
	*Index
	events *event.Queue
	table  *world.Table[watcher]
	clock  float64 // in ticks of world time
	// soonest holds each row's earliest Due, so that a tick need not read every row.
	soonest  []float64
	layout   int // table.Layout when soonest was made
	due      []*world.Row[watcher]
	searches []watchSearch
	work     atomic.Int64
	args     []any // of the events of one step
}

func NewWatches(w *world.World, events *event.Queue) *Watches {
	return &Watches{Index: NewIndex(w), events: events, table: world.NewTable[watcher](w)}
}

// Start adds a watch that begins after some seconds, in place of any with the same event. It returns how many the entity has.
func (ws *Watches) Start(e *world.Entity, w Watch, delay float64) int {
	if len(ws.table.Rows()) == 0 {
		ws.clock = 0 // an empty part is not saved, so a restored game would start from 0 too
	}
	row := ws.table.Get(e)
	if row == nil {
		row = ws.table.Set(e, watcher{})
		row.Watches = row.firstWatch[:0]
	}
	if delay > 0 {
		w.Due = ws.clock + delay*world.TickRate - tolerance
	}
	if at := slices.IndexFunc(row.Watches, func(old Watch) bool { return old.Event == w.Event }); at >= 0 {
		row.Watches[at] = w
	} else {
		row.Watches = append(row.Watches, w)
	}
	ws.schedule(row)
	return len(row.Watches)
}

func (ws *Watches) schedule(row *watcher) {
	if ws.layout != ws.table.Layout {
		return // the next step lists every row afresh
	}
	ws.soonest[row.index] = math.Inf(1)
	for i := range row.Watches {
		ws.soonest[row.index] = min(ws.soonest[row.index], row.Watches[i].Due)
	}
}

// Stop ends an entity's watch for an event, or all of them for "".
func (ws *Watches) Stop(e *world.Entity, name string) {
	if row := ws.table.Get(e); row != nil {
		row.Watches = slices.DeleteFunc(row.Watches, func(w Watch) bool { return name == "" || w.Event == name })
		ws.schedule(row)
	}
}

const watchTask budget.Task = "searching for watches"

// ComparisonsPerUnit turns Index.Work into the units of package budget.
const ComparisonsPerUnit = 4

// manySearches in one step always make a grid worth building.
const manySearches = 32

// watchSearch is the search that one watch makes in one step.
type watchSearch struct {
	Query
	row       *watcher
	watch     *Watch
	grid      *grid
	unindexed *world.Group
	account   *budget.Account
	found     *world.Entity
	work      int // 0 until it has run
}

// Step moves the clock on by some ticks, and raises the events that are due in the order that the entities first watched.
func (ws *Watches) Step(ticks float64) {
	ws.clock += ticks
	ws.gather()
	ws.work.Store(0)
	parallel.Run(ws, len(ws.searches), 256)
	ws.charge()
	clear(ws.args)
	ws.args = ws.args[:0]
	for i := range ws.searches {
		if search := &ws.searches[i]; search.found != nil {
			ws.args = append(ws.args, search.found)
			search.watch.ended = true
			ws.events.Push(event.Event{Name: search.watch.Event, Subject: search.Ignore, Args: slices.Clip(ws.args[len(ws.args)-1:])})
		}
	}
	for i := range ws.searches {
		if search := &ws.searches[i]; search.found != nil {
			search.row.Watches = slices.DeleteFunc(search.row.Watches, func(w Watch) bool { return w.ended })
			ws.schedule(search.row)
		}
	}
}

// gather lists the searches of this step. Its loops are short, so that the processor fetches for many entities at once.
func (ws *Watches) gather() {
	clear(ws.searches)
	clock := ws.clock
	rows := ws.table.Rows()
	due := ws.due[:0]
	searches := ws.searches[:0]
	if ws.layout != ws.table.Layout {
		ws.layout, ws.soonest = ws.table.Layout, resized(ws.soonest, len(rows))
		for i, row := range rows {
			row.Data.index = i
			ws.schedule(&row.Data)
		}
	}
	for i, soonest := range ws.soonest {
		if soonest <= clock {
			due = append(due, rows[i])
		}
	}
	for _, row := range due {
		for i := range row.Data.Watches {
			if w := &row.Data.Watches[i]; w.Due <= clock && row.Live() {
				w.Due = 0
				query := Query{&w.Filter, row.Entity.Position(), w.Radius, row.Entity}
				searches = append(searches, watchSearch{Query: query, row: &row.Data, watch: w, account: ws.world.Budget.Of(row.Entity.Owner)})
			}
		}
	}
	buildAfter := fewSearches
	if len(searches) > manySearches {
		buildAfter = 0
	}
	for i := range searches {
		if search := &searches[i]; search.watch.leaving == nil {
			ws.narrow(&search.Query)
			search.grid, search.unindexed = ws.sources(search.Tag, buildAfter)
		}
	}
	clear(due)
	ws.due, ws.searches = due, searches
}

// RunPart runs a range of the step's searches. The parts give up once they have together done more than one owner may.
func (ws *Watches) RunPart(_, first, end int) {
	const reportEvery = 1 << 16
	work := 0
	for i := first; i < end; i++ {
		if search := &ws.searches[i]; search.account.Open() {
			ws.run(search)
			work += search.work
		}
		if work > reportEvery {
			if ws.work.Add(int64(work)) > ws.world.Budget.Limit() {
				return
			}
			work = 0
		}
	}
}

func (ws *Watches) run(search *watchSearch) {
	search.work = 1
	if search.watch.leaving == nil {
		found, comparisons := ws.nearest(&search.Query, search.grid, search.unindexed)
		search.found = found.Entity
		search.work += comparisons / ComparisonsPerUnit
	} else if !search.Finds(search.watch.leaving) {
		search.found = search.watch.leaving
	}
}

// charge pays for the searches in order, and runs those that the parts left. So the outcome does not depend on how far the parts got.
func (ws *Watches) charge() {
	for i := range ws.searches {
		search := &ws.searches[i]
		if search.work == 0 && search.account.Open() {
			ws.run(search)
		}
		if !search.account.Charge(watchTask, search.work) {
			search.found = nil
		}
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
