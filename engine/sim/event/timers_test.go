package event_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/base/geom"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// The model is a plain list. The timers share heap entries and reuse memory, which must never show.
func TestTimersAgreeWithAPlainList(t *testing.T) {
	type expected struct {
		id      uint64
		due     float64
		owner   string
		subject *world.Entity
	}
	rapid.Check(t, func(t *rapid.T) {
		random := geom.Rand(rapid.Uint64().Draw(t, "seed"))
		pick := func(n int) int { return int(random.Between(0, float64(n))) }
		w, queue := world.New(), &event.Queue{}
		timers, subject := event.NewTimers(w), w.Spawn("")
		var waiting []expected
		clock, lastID := 0.0, uint64(0)
		for range 60 {
			for range pick(30) {
				timer := timers.New(fmt.Sprint(lastID+1), []string{"", "mod"}[pick(2)])
				timer.Args = append(timer.Args, timer.Event)
				of := []*world.Entity{nil, subject}[pick(2)]
				// The last makes a timer due just when one that is put off is.
				seconds := []float64{0, 0.05, 0.2, random.Between(0, 1), (60 + 1e-6) / 60}[pick(5)]
				lastID = timers.Start(seconds, of, timer)
				waiting = append(waiting, expected{lastID, timer.Due, timer.Owner, of})
			}
			id := uint64(pick(int(lastID) + 2))
			_, found := timers.Remaining(id)
			if found != slices.ContainsFunc(waiting, func(e expected) bool { return e.id == id }) {
				t.Fatalf("timer %d is waiting: %v", id, found)
			}
			timers.Cancel(id)
			if pick(10) == 0 {
				w.Destroy(subject)
				subject = w.Spawn("")
			}
			waiting = slices.DeleteFunc(waiting, func(e expected) bool { return e.id == id || e.subject != nil && !e.subject.Alive() })
			if pick(10) == 0 && len(timers.Waiting()) != len(waiting) {
				t.Fatalf("%d are waiting, want %d", len(timers.Waiting()), len(waiting))
			}

			ticks, absent := []float64{0, 0.5, 1, 20}[pick(4)], map[string]bool{"mod": pick(3) == 0}
			timers.Advance(ticks, queue, absent)
			clock += ticks
			slices.SortFunc(waiting, func(a, b expected) int { return cmp.Or(cmp.Compare(a.due, b.due), cmp.Compare(a.id, b.id)) })
			var later []expected
			for _, e := range waiting {
				if e.due <= clock && absent[e.owner] {
					e.due = clock + world.TickRate
				}
				if e.due > clock {
					later = append(later, e)
				} else if got, _ := queue.Pop(); got == nil || got.Name != fmt.Sprint(e.id) || got.Args[0] != got.Name || got.Subject != e.subject {
					t.Fatalf("got %+v, want %+v", got, e)
				}
			}
			waiting = later
			if extra := drain(queue); extra != nil {
				t.Fatalf("%v fired too", extra)
			}
		}
	})
}
