package event

// timerHeap keeps each timer's keys beside it, so that ordering them seldom has to reach a timer's own memory.
type timerHeap []heapEntry

type heapEntry struct {
	due   float64
	id    uint64
	timer *Timer
}

// children is wide, to keep the heap shallow: each level that an entry moves costs a write to its timer.
const children = 8

func (e *heapEntry) before(o *heapEntry) bool { return e.due < o.due || e.due == o.due && e.id < o.id }

func (h *timerHeap) push(timer *Timer) {
	*h = append(*h, heapEntry{})
	h.settle(len(*h)-1, heapEntry{timer.Due, timer.ID, timer})
}

func (h *timerHeap) remove(at int) {
	last := len(*h) - 1
	moved := (*h)[last]
	if (*h)[last], *h = (heapEntry{}), (*h)[:last]; at < last {
		h.settle(at, moved)
	}
}

// settle puts an entry into a hole, moving the hole up or down to where it belongs.
func (h timerHeap) settle(at int, e heapEntry) {
	fill := func(from int) {
		h[at] = h[from]
		h[at].timer.index, at = at, from
	}
	for at > 0 && e.before(&h[(at-1)/children]) {
		fill((at - 1) / children)
	}
	for first := at*children + 1; first < len(h); first = at*children + 1 {
		least := first
		for child := first + 1; child < min(first+children, len(h)); child++ {
			if h[child].before(&h[least]) {
				least = child
			}
		}
		if !h[least].before(&e) {
			break
		}
		fill(least)
	}
	h[at], e.timer.index = e, at
}
