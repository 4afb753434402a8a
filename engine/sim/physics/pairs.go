package physics

import (
	"cmp"

	"perigee/engine/base/fault"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

const (
	moveTask    budget.Task = "moving bodies"
	contactTask budget.Task = "colliding bodies"
)

// pairKey names two pieces, the older entity's first. Pairs are solved and reported in the order of their keys.
type pairKey struct {
	a, b world.ID
	// parts holds 16 bits each for a's shape, b's shape, a's piece and b's piece. So the pieces of two shapes lie together.
	// A pair with a solid cell has another layout, given below.
	parts uint64
}

// From the top, the parts of a pair with a cell are two flags, 14 bits for the body's shape, 26 for the cell,
// 14 for the body's piece and 8 for the cell's. A body has too few shapes to reach the flags.
const (
	cellOfA       = 1 << 63
	cellOfB       = 1 << 62
	cellPieceBits = 22
)

func cellParts(flag uint64, cell, other *piece) uint64 {
	return flag | uint64(other.shape)<<48 | uint64(cell.cell)<<cellPieceBits | uint64(other.index)<<8 | uint64(cell.index)
}

func keyOf(a, b *piece) pairKey {
	if a.id > b.id {
		a, b = b, a
	}
	if a.cell != 0 {
		return pairKey{a.id, b.id, cellParts(cellOfA, a, b)}
	} else if b.cell != 0 {
		return pairKey{a.id, b.id, cellParts(cellOfB, b, a)}
	}
	parts := uint64(a.shape)<<48 | uint64(b.shape)<<32 | uint64(a.index)<<16 | uint64(b.index)
	return pairKey{a.id, b.id, parts}
}

func (k pairKey) less(o pairKey) bool {
	return k.a < o.a || k.a == o.a && (k.b < o.b || k.b == o.b && k.parts < o.parts)
}

func (k pairKey) compare(o pairKey) int {
	return cmp.Or(cmp.Compare(k.a, o.a), cmp.Compare(k.b, o.b), cmp.Compare(k.parts, o.parts))
}

// shapes returns the key with the pieces left out.
func (k pairKey) shapes() pairKey {
	if k.parts&(cellOfA|cellOfB) != 0 {
		return pairKey{k.a, k.b, k.parts &^ (1<<cellPieceBits - 1)}
	}
	return pairKey{k.a, k.b, k.parts &^ (1<<32 - 1)}
}

// shapeNumbers returns a's shape and b's, counted from 0. Each cell counts as a shape, and cell is then that one's number.
func (k pairKey) shapeNumbers() (a, b int, cell uint32) {
	shape := int(k.parts >> 48 & (1<<14 - 1))
	cell = uint32(k.parts >> cellPieceBits & (1<<26 - 1))
	switch {
	case k.parts&cellOfA != 0:
		return int(cell) - 1, shape, cell
	case k.parts&cellOfB != 0:
		return shape, int(cell) - 1, cell
	}
	return shape, int(uint16(k.parts >> 32)), 0
}

func (k pairKey) bodies() [2]uint64 { return [2]uint64{uint64(k.a), uint64(k.b)} }

// pair is two pieces whose boxes meet, the older entity's first.
type pair struct {
	key  pairKey
	a, b *piece
}

// findPairs lists the pairs in order, and charges for them. It reports false if an owner could not pay.
func (s *Space) findPairs() bool {
	s.pairs, s.ignored, s.counted = s.pairs[:0], 0, 0
	clear(s.pairsOf)
	if !s.movingIndex.Pairs(s.addPair) || !s.movingIndex.PairsWith(&s.staticIndex, s.addPair) || !s.pairWithCells() {
		return false
	}
	s.sortPairs()
	solveWork := 3 * s.iterations()
	for i := range s.pairs {
		p := &s.pairs[i]
		work := solveWork + collide2d.TestWork(len(p.a.hull.Points)+len(p.b.hull.Points))
		if !budget.Payer(p.a.account, p.b.account).Charge(contactTask, work) {
			return false
		}
	}
	return true
}

func (s *Space) addPair(a, b *piece, meet bool) bool {
	if a.body == b.body || !meet {
		return s.ignorePair(a, b, contactTask)
	}
	if a.id > b.id {
		a, b = b, a
	}
	s.pairs = append(s.pairs, pair{keyOf(a, b), a, b})
	return len(s.pairs) <= s.mostContacts || s.countPairs()
}

// ignorePair reports whether a search may go on after a pair that came to nothing.
// How many such pairs an index lets through depends on its history, so they are not added to the owner's count.
// Only when they alone are more than the whole budget is the owner stopped.
func (s *Space) ignorePair(a, b *piece, task budget.Task) bool {
	s.ignored += 2
	return s.ignored <= s.world.Budget.Limit() || payer(a, b).Charge(task, int(s.ignored))
}

// countPairs holds each owner to the limit on contacts. It is needed only once all owners together have passed it.
func (s *Space) countPairs() bool {
	for ; s.counted < len(s.pairs); s.counted++ {
		account := payer(s.pairs[s.counted].a, s.pairs[s.counted].b)
		s.pairsOf[account]++
		if s.pairsOf[account] > s.mostContacts {
			account.Close(fault.OverLimit("too many bodies touch each other", "contacts", s.mostContacts))
			return false
		}
	}
	return true
}
