package event

import (
	"cmp"
	"errors"
	"slices"

	"perigee/engine/sim/world"
)

// tolerance keeps 0.1 s at six ticks, although 0.1 * 60 is a little over 6.
const tolerance = 1e-6

// Timer is an event waiting for its time.
type Timer struct {
	_      struct{} `cbor:",toarray"`
	ID     uint64
	Due    float64 // on the clock of Timers
	Event  string
	Entity world.ID // 0, or the entity whose destruction cancels it
	Owner  string
	Args   []any `cbor:"-"` // saved by the script layer, whose values they are

	subject    *world.Entity
	held       bool
	ended      bool
	count      *int   // its owner's number of waiting timers
	argsBuffer [2]any // storage for Args, which are seldom more than two
}

// NewTimer returns a timer to append Args to, and then Start.
func NewTimer(event, owner string) *Timer {
	timer := &Timer{Event: event, Owner: owner}
	timer.Args = timer.argsBuffer[:0]
	return timer
}

func (timer *Timer) finished() bool {
	return timer.ended || timer.subject != nil && !timer.subject.Alive()
}

func (timer *Timer) end() {
	if !timer.ended {
		timer.ended = true
		*timer.count--
	}
}

// Timers fire in order of time, then of creation. Finished ones are removed in batches, and no result depends on when.
type Timers struct {
	clock    float64 // in ticks of world time, which add up exactly at the usual speeds
	lastID   uint64
	byID     []*Timer
	byTime   timerHeap
	byOwner  map[string]*int // each owner's number of timers that have not ended
	orphaned bool            // an entity has been destroyed since the last purge, so the counts may be too high
	purgeAt  int
	due      []*Timer
	world    *world.World
}

// NewTimers returns an empty set of timers. Destroying an entity cancels its timers.
func NewTimers(w *world.World) *Timers {
	t := &Timers{byOwner: map[string]*int{}, world: w}
	w.OnDestroy = append(w.OnDestroy, func(*world.Entity) { t.orphaned = true })
	return t
}

// Start adds a timer that fires after some seconds of world time, and returns its id. The subject may be nil.
func (t *Timers) Start(seconds float64, subject *world.Entity, timer *Timer) uint64 {
	if len(t.byID) >= t.purgeAt {
		t.purge()
	}
	t.lastID++
	timer.ID, timer.Due = t.lastID, t.clock+max(seconds*world.TickRate-tolerance, tolerance)
	t.add(timer, subject)
	return timer.ID
}

func (t *Timers) add(timer *Timer, subject *world.Entity) {
	timer.subject = subject
	if subject != nil {
		timer.Entity, t.orphaned = subject.ID, t.orphaned || !subject.Alive()
	}
	timer.count = t.count(timer.Owner)
	*timer.count++
	t.byID = append(t.byID, timer)
	t.byTime.push(timer)
}

func (t *Timers) count(owner string) *int {
	count := t.byOwner[owner]
	if count == nil {
		count = new(int)
		t.byOwner[owner] = count
	}
	return count
}

func (t *Timers) purge() {
	t.byID = slices.DeleteFunc(t.byID, func(timer *Timer) bool {
		if timer.finished() {
			timer.end()
		}
		return timer.ended
	})
	t.orphaned = false
	t.purgeAt = 2*len(t.byID) + 64
	if len(t.byTime) > len(t.byID) {
		clear(t.byTime)
		t.byTime = t.byTime[:0]
		for _, timer := range t.byID {
			t.byTime.push(timer)
		}
	}
}

func (t *Timers) find(id uint64) *Timer {
	at, found := slices.BinarySearchFunc(t.byID, id, func(timer *Timer, id uint64) int { return cmp.Compare(timer.ID, id) })
	if !found || t.byID[at].finished() {
		return nil
	}
	return t.byID[at]
}

// Cancel stops a timer, if it is still waiting.
func (t *Timers) Cancel(id uint64) {
	if timer := t.find(id); timer != nil {
		timer.end()
	}
}

// Hold keeps a timer waiting past its time, as those of an absent owner do. A snapshot does not keep that.
func (t *Timers) Hold(id uint64) {
	if timer := t.find(id); timer != nil {
		timer.held = true
	}
}

// Remaining returns the seconds until a timer fires, and whether it is waiting.
func (t *Timers) Remaining(id uint64) (float64, bool) {
	if timer := t.find(id); timer != nil {
		return (timer.Due + tolerance - t.clock) / world.TickRate, true
	}
	return 0, false
}

// Reached reports whether an owner has at least some number of timers waiting.
func (t *Timers) Reached(owner string, limit int) bool {
	count := t.count(owner)
	if *count >= limit && t.orphaned {
		t.purge()
	}
	return *count >= limit
}

// Advance moves the clock on by some ticks and queues what is due. A timer whose mod is not loaded waits until it is loaded again.
func (t *Timers) Advance(ticks float64, q *Queue, absent map[string]bool) {
	t.clock += ticks
	// Gathering them first lets the processor fetch many timers and subjects at once.
	for len(t.byTime) > 0 && t.byTime[0].due <= t.clock {
		t.due = append(t.due, t.byTime.pop())
	}
	for _, timer := range slices.DeleteFunc(t.due, (*Timer).finished) {
		if timer.held || absent[timer.Owner] {
			timer.Due = t.clock + world.TickRate
			t.byTime.push(timer)
			continue
		}
		timer.end()
		q.Push(Event{Name: timer.Event, Subject: timer.subject, Args: timer.Args, Owner: timer.Owner})
	}
	clear(t.due)
	t.due = t.due[:0]
}

// SavedTimers is the timers' part of a snapshot.
type SavedTimers struct {
	Clock   float64
	LastID  uint64
	Waiting []*Timer
}

// Waiting returns the timers by id. The slice is valid until the next timer is started.
func (t *Timers) Waiting() []*Timer {
	t.purge()
	return t.byID
}

func (t *Timers) Save() SavedTimers { return SavedTimers{t.clock, t.lastID, t.Waiting()} }

// Restore fills empty timers, once the world is restored.
func (t *Timers) Restore(saved SavedTimers) error {
	for _, timer := range saved.Waiting {
		if timer == nil || timer.ID <= t.lastID || timer.ID > saved.LastID {
			return errors.New("timers are out of order")
		}
		t.lastID = timer.ID
		t.add(timer, t.world.Get(timer.Entity))
	}
	t.clock, t.lastID = saved.Clock, saved.LastID
	return nil
}

// Clear drops every timer. Ids are not reused, so an old handle never names a new timer.
func (t *Timers) Clear() { *t = Timers{lastID: t.lastID, byOwner: map[string]*int{}, world: t.world} }
