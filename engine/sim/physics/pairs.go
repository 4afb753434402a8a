package physics

import (
	"cmp"
	"unsafe"

	"perigee/engine/base/fault"
	"perigee/engine/base/prefetch"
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
// It repeats what the loops on one core need of them, since reading the pieces of a large world again would wait for memory.
type pair struct {
	key          pairKey
	a, b         *piece
	payer        *budget.Account
	slotA, slotB int32
	corners      int
}

// foundPairs are pairs from an index whose pieces have not been read yet. They are fetched together.
type foundPairs struct {
	pieces [32][2]*piece
	count  int
}

const (
	pairHead      = unsafe.Offsetof(piece{}.friction) // the bytes of a piece that a pair is made from
	bodiesInCache = 4000                              // about as many as a core keeps near, so that fetching them gains nothing
)

// findPairs lists the pairs in order, and charges for them. It reports false if an owner could not pay.
func (s *Space) findPairs() bool {
	s.pairs, s.found.count, s.ignored, s.counted = s.pairs[:0], 0, 0, 0
	clear(s.pairsOf)
	searched := s.movingIndex.Pairs(s.notePair) && s.movingIndex.PairsWith(&s.staticIndex, s.notePair)
	if !searched || !s.addFound() || !s.pairWithCells() {
		return false
	}
	s.sortPairs()
	solveWork := 3 * s.iterations()
	for i := range s.pairs {
		p := &s.pairs[i]
		if !p.payer.Charge(contactTask, solveWork+collide2d.TestWork(p.corners)) {
			return false
		}
	}
	return true
}

// notePair, addFound and addPair report whether the search may go on.
func (s *Space) notePair(a, b *piece, meet bool) bool {
	if !meet {
		return s.ignorePair(a, b, contactTask)
	}
	s.found.pieces[s.found.count] = [2]*piece{a, b}
	s.found.count++
	return s.found.count < len(s.found.pieces) || s.addFound()
}

func (s *Space) addFound() bool {
	found := s.found.pieces[:s.found.count]
	s.found.count = 0
	if len(s.moving) > bodiesInCache {
		var batch prefetch.Batch
		for _, both := range found {
			batch.Add(prefetch.Head(both[0], pairHead))
			batch.Add(prefetch.Head(both[1], pairHead))
		}
		batch.Fetch()
	}
	for _, both := range found {
		if !s.addPair(both[0], both[1]) {
			return false
		}
	}
	return true
}

func (s *Space) addPair(a, b *piece) bool {
	if a.body == b.body {
		return s.ignorePair(a, b, contactTask)
	}
	if a.id > b.id {
		a, b = b, a
	}
	s.pairs = append(s.pairs, pair{keyOf(a, b), a, b, budget.Payer(a.account, b.account), a.slot, b.slot, len(a.hull.Points) + len(b.hull.Points)})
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
		account := s.pairs[s.counted].payer
		s.pairsOf[account]++
		if s.pairsOf[account] > s.mostContacts {
			account.Close(fault.OverLimit("too many bodies touch each other", "contacts", s.mostContacts))
			return false
		}
	}
	return true
}
