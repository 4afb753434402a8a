package physics

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/parallel"
)

// pair is two bodies whose bounds meet, the older first.
type pair struct {
	ids      [2]uint64
	a, b     *Body
	relation relation
}

func appendPair(pairs []pair, a, b *Body) []pair {
	r := relate(a, b)
	if r == ignore {
		return pairs
	}
	if a.id > b.id {
		a, b = b, a
	}
	return append(pairs, pair{[2]uint64{a.id, b.id}, a, b, r})
}

// sweeper finds the pairs of moving bodies.
type sweeper struct {
	space *Space
	found [parallel.MostParts][]pair
}

func (sw *sweeper) RunPart(part, first, end int) {
	s, pairs := sw.space, sw.found[part][:0]
	for i := first; i < end && len(pairs) <= s.mostContacts; i++ {
		box, spans := s.spans[i], s.spans
		for j := i + 1; j < len(spans) && spans[j].L <= box.R; j++ {
			// One test that is seldom true is easier to predict than two that are true half of the time.
			if other := &spans[j]; math.Float64bits(box.T-other.B)|math.Float64bits(other.T-box.B) < 1<<63 {
				pairs = appendPair(pairs, s.moving[i], s.moving[j])
			}
		}
	}
	sw.found[part] = pairs
}

// findPairs lists the pairs by id, and reports false if there are more than the limit.
func (s *Space) findPairs() bool {
	s.refreshStatic()
	s.sortMoving()
	pairs := s.pairs[:0]
	s.sweeper.space = s
	for _, found := range s.sweeper.found[:parallel.Run(&s.sweeper, len(s.moving), bodiesInALane)] {
		pairs = append(pairs, found...)
		if len(pairs) > s.mostContacts {
			return false
		}
	}
	for i, box := range s.spans {
		s.eachStatic(box, func(b *Body) { pairs = appendPair(pairs, s.moving[i], b) })
		if len(pairs) > s.mostContacts {
			return false
		}
	}
	s.pairs = s.sortPairs(pairs)
	return true
}

// sortPairs orders by the older body with a radix sort, which leaves short runs to order by the younger.
func (s *Space) sortPairs(pairs []pair) []pair {
	var differing uint64
	for i := range pairs {
		differing |= pairs[i].ids[0] ^ pairs[0].ids[0]
	}
	for shift := 0; differing>>shift != 0; shift += 8 {
		var next [257]int
		for i := range pairs {
			next[int(uint8(pairs[i].ids[0]>>shift))+1]++
		}
		for digit := range 256 {
			next[digit+1] += next[digit]
		}
		sorted := slices.Grow(s.sparePairs[:0], len(pairs))[:len(pairs)]
		for i := range pairs {
			digit := uint8(pairs[i].ids[0] >> shift)
			sorted[next[digit]] = pairs[i]
			next[digit]++
		}
		pairs, s.sparePairs = sorted, pairs
	}
	for start, end := 0, 0; start < len(pairs); start = end {
		for end < len(pairs) && pairs[end].ids[0] == pairs[start].ids[0] {
			end++
		}
		sortByYounger(pairs[start:end])
	}
	return pairs
}

// sortByYounger uses an insertion sort, as nearly every run has only two or three pairs.
func sortByYounger(run []pair) {
	if len(run) > 8 {
		slices.SortFunc(run, func(p, q pair) int { return cmp.Compare(p.ids[1], q.ids[1]) })
		return
	}
	for i := 1; i < len(run); i++ {
		for j := i; j > 0 && run[j].ids[1] < run[j-1].ids[1]; j-- {
			run[j], run[j-1] = run[j-1], run[j]
		}
	}
}
