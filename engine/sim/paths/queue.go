package paths

// entry is a cell that waits to be looked at.
type entry struct {
	rank float64
	cost float64 // of the way to it
	cell int32
}

// before is a total order, so ties break the same way everywhere: the cell that is further along, then the first in the grid.
func (e *entry) before(o *entry) bool {
	if e.rank != o.rank {
		return e.rank < o.rank
	}
	return e.cost > o.cost || e.cost == o.cost && e.cell < o.cell
}

// queue is a binary heap. container/heap would allocate for each entry, and take twice as long.
type queue []entry

func (q *queue) push(e entry) {
	heap := append(*q, e)
	at := len(heap) - 1
	for at > 0 && e.before(&heap[(at-1)/2]) {
		heap[at] = heap[(at-1)/2]
		at = (at - 1) / 2
	}
	heap[at] = e
	*q = heap
}

func (q *queue) pop() entry {
	heap := *q
	first, last := heap[0], heap[len(heap)-1]
	size, at := len(heap)-1, 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&last) {
			break
		}
		heap[at] = heap[child]
		at = child
	}
	heap[at] = last
	*q = heap[:size]
	return first
}
