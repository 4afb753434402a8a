package event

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
