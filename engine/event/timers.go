package event

import (
	"cmp"
	"container/heap"
	"maps"
	"slices"

	"perigee/engine/world"
)

// slack keeps 0.1 s at six ticks, although 0.1 * 60 is a little over 6.
const slack = 1e-6

// Timer is an event waiting for its time.
type Timer struct {
	_      struct{} `cbor:",toarray"`
	ID     uint64
	Due    float64 // on the clock of Timers
	Event  string
	Entity world.ID // 0, or the entity that it goes with
	Owner  string
	Args   []any `cbor:"-"` // saved by the script layer, whose values they are
	index  int   // in the heap
	place  int   // among its entity's timers
}

// Timers fire in order of time, then of creation.
type Timers struct {
	clock    float64 // in ticks of world time, which add up exactly at the usual speeds
	lastID   uint64
	waiting  timerHeap
	byID     map[uint64]*Timer
	byEntity map[world.ID][]*Timer
	byOwner  map[string]int
}

// Start adds a timer that fires after some seconds of world time, and returns its id.
func (t *Timers) Start(seconds float64, timer Timer) uint64 {
	t.lastID++
	timer.ID, timer.Due = t.lastID, t.clock+max(seconds*world.TickRate-slack, slack)
	t.add(&timer)
	return timer.ID
}

func (t *Timers) add(timer *Timer) {
	if t.byID == nil {
		t.byID, t.byEntity, t.byOwner = map[uint64]*Timer{}, map[world.ID][]*Timer{}, map[string]int{}
	}
	t.byID[timer.ID] = timer
	t.byOwner[timer.Owner]++
	if timer.Entity != 0 {
		timer.place = len(t.byEntity[timer.Entity])
		t.byEntity[timer.Entity] = append(t.byEntity[timer.Entity], timer)
	}
	heap.Push(&t.waiting, timer)
}

// Cancel stops a timer, if it is still waiting.
func (t *Timers) Cancel(id uint64) {
	timer := t.byID[id]
	if timer == nil {
		return
	}
	heap.Remove(&t.waiting, timer.index)
	delete(t.byID, id)
	t.byOwner[timer.Owner]--
	if siblings := t.byEntity[timer.Entity]; len(siblings) > 1 {
		last := len(siblings) - 1
		siblings[last].place, siblings[timer.place] = timer.place, siblings[last]
		t.byEntity[timer.Entity] = slices.Delete(siblings, last, last+1)
	} else {
		delete(t.byEntity, timer.Entity)
	}
}

// CancelFor stops the timers of an entity.
func (t *Timers) CancelFor(entity world.ID) {
	timers := t.byEntity[entity]
	delete(t.byEntity, entity)
	for _, timer := range timers {
		t.Cancel(timer.ID)
	}
}

// Remaining returns the seconds until a timer fires, and whether it is waiting.
func (t *Timers) Remaining(id uint64) (float64, bool) {
	if timer := t.byID[id]; timer != nil {
		return (timer.Due + slack - t.clock) / world.TickRate, true
	}
	return 0, false
}

// Count returns how many timers an owner has waiting.
func (t *Timers) Count(owner string) int { return t.byOwner[owner] }

// Advance moves the clock on by some ticks and queues what is due. The timers of an absent owner wait for its return.
func (t *Timers) Advance(ticks float64, w *world.World, q *Queue, absent map[string]bool) {
	t.clock += ticks
	for len(t.waiting) > 0 && t.waiting[0].Due <= t.clock {
		timer := t.waiting[0]
		if absent[timer.Owner] {
			timer.Due = t.clock + world.TickRate
			heap.Fix(&t.waiting, 0)
			continue
		}
		t.Cancel(timer.ID)
		q.Push(Event{Name: timer.Event, Subject: w.Get(timer.Entity), Args: timer.Args})
	}
}

// SavedTimers is the timers' part of a snapshot.
type SavedTimers struct {
	Clock   float64
	LastID  uint64
	Waiting []*Timer
}

// Waiting returns the timers by id.
func (t *Timers) Waiting() []*Timer {
	return slices.SortedFunc(maps.Values(t.byID), func(a, b *Timer) int { return cmp.Compare(a.ID, b.ID) })
}

func (t *Timers) Save() SavedTimers { return SavedTimers{t.clock, t.lastID, t.Waiting()} }

func (t *Timers) Restore(saved SavedTimers) {
	*t = Timers{clock: saved.Clock, lastID: saved.LastID}
	for _, timer := range saved.Waiting {
		if timer != nil && t.byID[timer.ID] == nil {
			t.add(timer)
		}
	}
}

// Clear drops every timer. Ids go on, so an old handle never names a new timer.
func (t *Timers) Clear() { t.Restore(SavedTimers{LastID: t.lastID}) }

type timerHeap []*Timer

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	return h[i].Due < h[j].Due || h[i].Due == h[j].Due && h[i].ID < h[j].ID
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap) Push(timer any) {
	timer.(*Timer).index = len(*h)
	*h = append(*h, timer.(*Timer))
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	timer := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return timer
}
