package event

import (
	"cmp"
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

	subject       *world.Entity
	index         int    // in the heap
	before, after *Timer // among its entity's
	count         *int   // of its owner's
}

// Timers fire in order of time, then of creation.
type Timers struct {
	clock    float64 // in ticks of world time, which add up exactly at the usual speeds
	lastID   uint64
	waiting  timerHeap
	byID     map[uint64]*Timer
	byEntity *world.Table[*Timer] // the newest of each
	byOwner  map[string]*int
	world    *world.World
}

// NewTimers returns timers that go with their entities.
func NewTimers(w *world.World) *Timers {
	t := &Timers{byID: map[uint64]*Timer{}, byEntity: world.NewTable[*Timer](w), byOwner: map[string]*int{}, world: w}
	w.OnDestroy = append(w.OnDestroy, func(e *world.Entity) {
		for newest := t.byEntity.Get(e); newest != nil && *newest != nil; {
			t.remove(*newest)
		}
	})
	return t
}

// Start adds a timer that fires after some seconds of world time, and returns its id. The subject may be nil.
func (t *Timers) Start(seconds float64, subject *world.Entity, timer *Timer) uint64 {
	t.lastID++
	timer.ID, timer.Due = t.lastID, t.clock+max(seconds*world.TickRate-slack, slack)
	if subject == nil || subject.Alive() {
		t.add(timer, subject)
	}
	return timer.ID
}

func (t *Timers) add(timer *Timer, subject *world.Entity) {
	if timer.count = t.byOwner[timer.Owner]; timer.count == nil {
		timer.count = new(int)
		t.byOwner[timer.Owner] = timer.count
	}
	*timer.count++
	if t.byID[timer.ID] = timer; subject != nil {
		if newest := t.byEntity.Get(subject); newest != nil && *newest != nil {
			timer.before, (*newest).after = *newest, timer
		}
		timer.Entity, timer.subject = subject.ID, subject
		t.byEntity.Set(subject, timer)
	}
	t.waiting.push(timer)
}

// Cancel stops a timer, if it is still waiting.
func (t *Timers) Cancel(id uint64) {
	if timer := t.byID[id]; timer != nil {
		t.remove(timer)
	}
}

func (t *Timers) remove(timer *Timer) {
	t.waiting.remove(timer.index)
	delete(t.byID, timer.ID)
	*timer.count--
	if timer.before != nil {
		timer.before.after = timer.after
	}
	if timer.after != nil {
		timer.after.before = timer.before
	} else if timer.subject != nil {
		t.byEntity.Set(timer.subject, timer.before)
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
func (t *Timers) Count(owner string) int {
	if count := t.byOwner[owner]; count != nil {
		return *count
	}
	return 0
}

// Advance moves the clock on by some ticks and queues what is due. The timers of an absent owner wait for its return.
func (t *Timers) Advance(ticks float64, q *Queue, absent map[string]bool) {
	t.clock += ticks
	for len(t.waiting) > 0 && t.waiting[0].due <= t.clock {
		timer := t.waiting[0].timer
		if absent[timer.Owner] {
			t.waiting.remove(0)
			timer.Due = t.clock + world.TickRate
			t.waiting.push(timer)
			continue
		}
		t.remove(timer)
		q.Push(Event{Name: timer.Event, Subject: timer.subject, Args: timer.Args})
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

// Restore fills empty timers, once the world is restored.
func (t *Timers) Restore(saved SavedTimers) {
	t.clock, t.lastID = saved.Clock, saved.LastID
	for _, timer := range saved.Waiting {
		if timer != nil && t.byID[timer.ID] == nil {
			t.add(timer, t.world.Get(timer.Entity))
		}
	}
}

// Clear drops every timer. Ids go on, so an old handle never names a new timer.
func (t *Timers) Clear() {
	for t.clock = 0; len(t.waiting) > 0; {
		t.remove(t.waiting[len(t.waiting)-1].timer)
	}
}
