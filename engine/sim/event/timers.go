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
	ended  bool     // next to the id, which is all else that a purge reads
	held   bool
	place  uint8 // in its block
	ID     uint64
	Due    float64 // on the clock of Timers
	Event  string
	Entity world.ID // 0, or the entity whose destruction cancels it
	Owner  string
	Args   []any `cbor:"-"` // saved by the script layer, whose values they are

	subject    *world.Entity
	followers  *followers
	count      *int // its owner's number of waiting timers
	block      *block
	argsBuffer [2]any // storage for Args, which are seldom more than two
}

// listed is a timer that was started with some id. Once it has fired, its memory may serve another timer.
type listed struct {
	id    uint64
	timer *Timer
}

func (timer *Timer) end() {
	if !timer.ended {
		timer.ended = true
		*timer.count--
	}
}

// Timers fire in order of time, then of creation. Finished ones are removed in batches, and no result depends on when.
type Timers struct {
	clock     float64 // in ticks of world time, which add up exactly at the usual speeds
	lastID    uint64
	byID      []listed
	byTime    schedule
	byOwner   map[string]*int // each owner's number of timers that have not ended
	orphaned  bool            // an entity has been destroyed since the last purge, so the counts may be too high
	purgeAt   int
	gameCount *int     // the game's, which is not in byOwner
	due       []*Timer // those of the last Advance, whose events may still use their Args
	pool      pool
	waiting   []*Timer // memory for Waiting
	world     *world.World
}

// NewTimers returns an empty set of timers. Destroying an entity cancels its timers.
func NewTimers(w *world.World) *Timers {
	t := &Timers{world: w}
	t.Clear()
	w.OnDestroy = append(w.OnDestroy, func(*world.Entity) { t.orphaned = true })
	return t
}

// New returns a timer to append Args to, and then Start.
func (t *Timers) New(event, owner string) *Timer {
	timer := t.pool.take()
	timer.Event, timer.Owner, timer.Args = event, owner, timer.argsBuffer[:0]
	return timer
}

// finished reads the subject only if it may have been destroyed.
func (t *Timers) finished(timer *Timer) bool {
	return timer.ended || t.orphaned && timer.subject != nil && !timer.subject.Alive()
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
	t.byID = append(t.byID, listed{timer.ID, timer})
	t.byTime.add(timer)
}

func (t *Timers) count(owner string) *int {
	if owner == "" {
		return t.gameCount
	}
	count := t.byOwner[owner]
	if count == nil {
		count = new(int)
		t.byOwner[owner] = count
	}
	return count
}

func (t *Timers) purge() {
	t.byID = slices.DeleteFunc(t.byID, func(l listed) bool {
		if l.timer.ID == l.id && t.finished(l.timer) {
			l.timer.end()
		}
		return l.timer.ID != l.id || l.timer.ended
	})
	t.orphaned = false
	t.purgeAt = 2*len(t.byID) + 64
	if t.byTime.count > len(t.byID) {
		t.byTime.empty(func(timer *Timer) {
			if timer.ended {
				t.pool.giveBack(timer)
			}
		})
		for _, l := range t.byID {
			t.byTime.add(l.timer)
		}
	}
	t.pool.trim(t.purgeAt)
}

func (t *Timers) find(id uint64) *Timer {
	at, found := slices.BinarySearchFunc(t.byID, id, func(l listed, id uint64) int { return cmp.Compare(l.id, id) })
	if !found || t.byID[at].timer.ID != id || t.finished(t.byID[at].timer) {
		return nil
	}
	return t.byID[at].timer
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
// The events of the last Advance must have been delivered.
func (t *Timers) Advance(ticks float64, q *Queue, absent map[string]bool) {
	t.clock += ticks
	for _, timer := range t.due {
		t.pool.giveBack(timer)
	}
	clear(t.due)
	t.due = slices.DeleteFunc(t.byTime.takeDue(t.due[:0], t.clock), func(timer *Timer) (putOff bool) {
		if !t.finished(timer) {
			if timer.held || absent[timer.Owner] {
				timer.Due = t.clock + world.TickRate
				t.byTime.add(timer)
				return true
			}
			e := q.Add()
			e.Name, e.Owner = timer.Event, timer.Owner
			e.Subject, e.Args = timer.subject, timer.Args
		}
		timer.end()
		return false
	})
}

// SavedTimers is the timers' part of a snapshot.
type SavedTimers struct {
	Clock   float64
	LastID  uint64
	Waiting []*Timer
}

// Waiting returns the timers by id. The slice is valid until the next call.
func (t *Timers) Waiting() []*Timer {
	t.purge()
	clear(t.waiting)
	t.waiting = slices.Grow(t.waiting[:0], len(t.byID))
	for _, l := range t.byID {
		t.waiting = append(t.waiting, l.timer)
	}
	return t.waiting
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
func (t *Timers) Clear() {
	*t = Timers{lastID: t.lastID, byOwner: map[string]*int{}, gameCount: new(int), world: t.world}
}
