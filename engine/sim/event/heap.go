package event

import (
	"cmp"
	"slices"

	"perigee/engine/base/prefetch"
)

// schedule orders timers by time, then by id. Timers that are started in one tick are often due together, and share one entry.
type schedule struct {
	heap  timerHeap
	count int
	// newest holds the entries that more timers may join.
	newest     [8]heapEntry
	nextNewest int
	spare      []*followers
}

// followers is the timers that share the entry of another.
type followers struct{ timers []*Timer }

func (s *schedule) add(timer *Timer) {
	s.count++
	timer.followers = nil
	for i := range s.newest {
		if e := &s.newest[i]; e.due == timer.Due && e.timer != nil {
			s.follow(e.timer, timer)
			return
		}
	}
	s.heap.push(timer)
	s.newest[s.nextNewest] = heapEntry{timer.Due, timer.ID, timer}
	s.nextNewest = (s.nextNewest + 1) % len(s.newest)
}

func (s *schedule) follow(leader, timer *Timer) {
	if last := len(s.spare) - 1; leader.followers == nil && last >= 0 {
		leader.followers, s.spare = s.spare[last], s.spare[:last]
	} else if leader.followers == nil {
		leader.followers = new(followers)
	}
	leader.followers.timers = append(leader.followers.timers, timer)
}

// takeDue returns the timers that are due, in order, in the memory of an empty slice.
func (s *schedule) takeDue(due []*Timer, clock float64) []*Timer {
	const mostSpare = 64
	clear(s.newest[:])
	for len(s.heap) > 0 && s.heap[0].due <= clock {
		leader := s.heap.pop()
		due = append(due, leader)
		if f := leader.followers; f != nil {
			due = append(due, f.timers...)
			clear(f.timers)
			f.timers = f.timers[:0]
			s.spare = append(s.spare[:min(len(s.spare), mostSpare)], f)
		}
	}
	s.count -= len(due)
	prefetch.Each(due)
	if !slices.IsSortedFunc(due, compareTimers) { // a timer that was put off has joined newer ones
		slices.SortFunc(due, compareTimers)
	}
	return due
}

func compareTimers(a, b *Timer) int {
	if a.Due == b.Due {
		return cmp.Compare(a.ID, b.ID)
	}
	return cmp.Compare(a.Due, b.Due)
}

// empty visits each timer as it takes it out.
func (s *schedule) empty(visit func(*Timer)) {
	for _, e := range s.heap {
		if f := e.timer.followers; f != nil {
			for _, timer := range f.timers {
				visit(timer)
			}
		}
		visit(e.timer)
	}
	clear(s.heap)
	*s = schedule{heap: s.heap[:0]}
}

// timerHeap stores each timer's sort keys in the entry, so that sorting never has to read the timers.
type timerHeap []heapEntry

type heapEntry struct {
	due   float64
	id    uint64
	timer *Timer
}

// children is the number of children of a node. More than two keeps the heap shallow.
const children = 4

func (e *heapEntry) before(o *heapEntry) bool { return e.due < o.due || e.due == o.due && e.id < o.id }

func (h *timerHeap) push(timer *Timer) {
	e, at := heapEntry{timer.Due, timer.ID, timer}, len(*h)
	entries := append(*h, e)
	for ; at > 0 && e.before(&entries[(at-1)/children]); at = (at - 1) / children {
		entries[at] = entries[(at-1)/children]
	}
	entries[at], *h = e, entries
}

func (h *timerHeap) pop() *Timer {
	entries, last := *h, len(*h)-1
	soonest := entries[0].timer
	moved := entries[last]
	at := 0
	for first := 1; first < last; first = at*children + 1 {
		least := first
		for child := first + 1; child < min(first+children, last); child++ {
			if entries[child].before(&entries[least]) {
				least = child
			}
		}
		if !entries[least].before(&moved) {
			break
		}
		entries[at], at = entries[least], least
	}
	entries[at] = moved
	entries[last], *h = heapEntry{}, entries[:last]
	return soonest
}
