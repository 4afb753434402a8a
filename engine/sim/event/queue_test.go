package event_test

import (
	"slices"
	"testing"

	"perigee/engine/sim/event"
)

func drain(q *event.Queue) (names []string) {
	for {
		e, found := q.Pop()
		if !found {
			return names
		}
		names = append(names, e.Name)
	}
}

func TestEventsComeInOrderUnlessUnheardOrOutdated(t *testing.T) {
	q := &event.Queue{Heard: map[string]bool{"heard": true}}
	serial := 1
	q.Push(event.Event{Name: "first"})
	q.Raise("unheard", nil)
	q.Push(event.Event{Name: "outdated", Guard: &serial, Serial: 1})
	q.Push(event.Event{Name: "current", Guard: &serial, Serial: 2})
	q.Raise("heard", nil)
	serial = 2
	if got := drain(q); !slices.Equal(got, []string{"first", "current", "heard"}) {
		t.Errorf("got %v", got)
	}
}
