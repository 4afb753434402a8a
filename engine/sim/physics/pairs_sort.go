package physics

import (
	"slices"

	"perigee/engine/sim/world"
)

// keyed is a position in some list, with the id to sort it by.
type keyed struct {
	id world.ID
	at int
}

// sortByID is a radix sort, so its time is in proportion to the count. Equal ids keep their order.
func sortByID(list []keyed, spare *[]keyed) {
	var differing world.ID
	for _, item := range list {
		differing |= item.id ^ list[0].id
	}
	*spare = slices.Grow((*spare)[:0], len(list))
	from, to := list, (*spare)[:len(list)]
	for shift := 0; differing>>shift != 0; shift += 8 {
		var next [257]int
		for _, item := range from {
			next[int(uint8(item.id>>shift))+1]++
		}
		for digit := range 256 {
			next[digit+1] += next[digit]
		}
		for _, item := range from {
			digit := uint8(item.id >> shift)
			to[next[digit]] = item
			next[digit]++
		}
		from, to = to, from
	}
	copy(list, from)
}

// sortPairs orders the pairs by their keys.
func (s *Space) sortPairs() {
	order := s.order[:0]
	for i := range s.pairs {
		order = append(order, keyed{s.pairs[i].key.a, i})
	}
	sortByID(order, &s.spareOrder)
	sorted := slices.Grow(s.sparePairs[:0], len(order))[:len(order)]
	s.sortRuns(order, sorted, true)
	s.order, s.pairs, s.sparePairs = order, sorted, s.pairs
}

// sortRuns copies the pairs that order names, and sorts each run that has one id.
// A long run of one older body, such as a floor under a crowd, is first put in order of the younger.
func (s *Space) sortRuns(order []keyed, sorted []pair, byOlder bool) {
	const longRun = 32
	for i, item := range order { // with no branch in this loop, its scattered reads overlap
		sorted[i] = s.pairs[item.at]
	}
	for start, end := 0, 0; start < len(order); start = end {
		for end < len(order) && order[end].id == order[start].id {
			end++
		}
		switch run := order[start:end]; {
		case len(run) == 1:
		case len(run) < longRun || !byOlder:
			sortFew(sorted[start:end])
		default:
			for i := range run {
				run[i].id = sorted[start+i].key.b
			}
			sortByID(run, &s.spareOrder)
			s.sortRuns(run, sorted[start:end], false)
		}
	}
}

// sortFew uses an insertion sort, as nearly every run has only two or three pairs.
func sortFew(run []pair) {
	if len(run) > 8 {
		slices.SortFunc(run, func(p, q pair) int { return p.key.compare(q.key) })
		return
	}
	for i := 1; i < len(run); i++ {
		for j := i; j > 0 && run[j].key.less(run[j-1].key); j-- {
			run[j], run[j-1] = run[j-1], run[j]
		}
	}
}
