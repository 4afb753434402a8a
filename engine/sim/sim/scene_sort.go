package sim

import (
	"cmp"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// depth orders what is drawn: by the rank of its layer, then by its order, then by y.
type depth struct {
	order, y float64
	rank     int32
	// slot says what this is: an entity by its slot, or below 0, an extra.
	slot int32
}

func (d depth) behind(o depth) bool {
	if d.rank != o.rank {
		return d.rank < o.rank
	}
	if d.order != o.order {
		return d.order < o.order
	}
	return d.y < o.y
}

func (d *depth) compare(o *depth) int {
	return cmp.Or(cmp.Compare(d.rank, o.rank), cmp.Compare(d.order, o.order), cmp.Compare(d.y, o.y))
}

// The levels of a depth, from the one that counts most.
const (
	byRank = iota
	byOrder
	byY
	levels
)

func (d *depth) at(level int) float64 {
	switch level {
	case byY:
		return d.y
	case byOrder:
		return d.order
	}
	return float64(d.rank)
}

// sortKey is an item's index in its low half. While it is being sorted, its high half is one level of the item's depth, rounded.
type sortKey uint64

func (k sortKey) index() uint32 { return uint32(k) }

const (
	digitBits = 11
	digits    = 1 << digitBits
	// fewKeys are sorted by comparing, which is quicker than clearing the counts.
	fewKeys = 64
)

// sorter orders items by depth, exactly, and keeps the order of equal ones. It moves only their keys.
type sorter struct {
	items       []depth
	keys, spare []sortKey
}

// order returns the items' keys, back to front.
func (s *sorter) order(items []depth) []sortKey {
	s.items, s.keys, s.spare = items, resized(s.keys, len(items)), resized(s.spare, len(items))
	for i := range s.keys {
		s.keys[i] = sortKey(i)
	}
	s.sort(s.keys)
	return s.keys
}

// sort rounds the first level that varies to two digits, and sorts by those. Then it sorts each run that rounding has made equal.
func (s *sorter) sort(keys []sortKey) {
	if len(keys) <= fewKeys {
		s.sortByComparing(keys)
		return
	}
	level, low, high := s.spread(keys)
	if level == levels {
		return
	}
	scale := (digits*digits - 1) / (high - low)
	if !geom.Finite(scale) || scale == 0 {
		s.sortByComparing(keys)
		return
	}
	var lows, highs [digits]uint32
	for i, key := range keys {
		rounded := uint32(portable.Int((s.items[key.index()].at(level) - low) * scale))
		keys[i] = sortKey(rounded)<<32 | sortKey(key.index())
		lows[rounded%digits]++
		highs[rounded/digits%digits]++
	}
	spare := s.spare[:len(keys)]
	distribute(keys, spare, &lows, 32)
	distribute(spare, keys, &highs, 32+digitBits)
	first := 0
	for i := 1; i <= len(keys); i++ {
		if i == len(keys) || keys[i]>>32 != keys[first]>>32 {
			if i-first > 1 {
				s.sort(keys[first:i])
			}
			first = i
		}
	}
}

func (s *sorter) sortByComparing(keys []sortKey) {
	slices.SortStableFunc(keys, func(a, b sortKey) int { return s.items[a.index()].compare(&s.items[b.index()]) })
}

// spread returns the first level at which the keys' depths differ, and their range there.
func (s *sorter) spread(keys []sortKey) (level int, low, high float64) {
	least := s.items[keys[0].index()]
	most := least
	for _, key := range keys {
		d := &s.items[key.index()]
		widen(&least.rank, &most.rank, d.rank)
		widen(&least.order, &most.order, d.order)
		widen(&least.y, &most.y, d.y)
	}
	for level < levels && least.at(level) == most.at(level) {
		level++
	}
	return level, least.at(level), most.at(level)
}

func widen[T int32 | float64](least, most *T, value T) {
	if value < *least {
		*least = value
	} else if value > *most {
		*most = value
	}
}

// distribute is one pass of a radix sort, given how many keys have each digit.
func distribute(from, to []sortKey, counts *[digits]uint32, shift uint) {
	next := uint32(0)
	for digit, count := range counts {
		counts[digit] = next
		next += count
	}
	for _, key := range from {
		place := &counts[key>>(shift%64)%digits]
		to[*place] = key
		*place++
	}
}
