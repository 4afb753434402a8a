package collide2d

import "math"

// Groups are the bits by which an index passes over boxes that do not concern each other.
type Groups struct {
	Is       uint64 // what it is
	Collides uint64 // what it meets, if that also collides with it
	Senses   uint64 // what it meets in any case
}

// Meets reports whether two things concern each other.
func (g *Groups) Meets(o *Groups) bool {
	return g.Collides&o.Is != 0 && o.Collides&g.Is != 0 || g.Senses&o.Is != 0 || o.Senses&g.Is != 0
}

// Wanted chooses the entries that a search visits: those that are one of Is, or sense one of Senses.
type Wanted struct{ Is, Senses uint64 }

// Partners returns a choice that includes all that g meets.
func (g *Groups) Partners() Wanted { return Wanted{g.Collides | g.Senses, g.Is} }

// Admits reports whether something is wanted.
func (w Wanted) Admits(g *Groups) bool { return w.Is&g.Is != 0 || w.Senses&g.Senses != 0 }

// Entry is an item in an index. After changing its Box, call Update, or Show and then Refit.
type Entry[T any] struct {
	Box Box
	Groups
	Item T

	tree  *tree[T] // nil while it waits, or is in no index
	place int32    // 1 + its position in the tree's leaves or in the waiting list; 0 in no index
	node  uint32   // in the tree
}

// Index finds boxes of any size and arrangement in logarithmic time.
//
// It is a few balanced trees, each up to four times as large as the one before. New entries go into the smallest,
// and a tree that is full is merged into the next. So a change costs little on average, and every tree is well built.
// What a search visits depends only on the entries. The order of the visits depends on the index's history,
// and must not reach a result.
type Index[T any] struct {
	trees   []*tree[T]
	waiting []*Entry[T] // to be put into a tree before the next search
	builder builder[T]
	stack   pairStack // memory for the search for pairs
	shared  sharedSearch[T]
}

// Add puts an entry into the index.
func (ix *Index[T]) Add(e *Entry[T]) {
	ix.waiting = append(ix.waiting, e)
	e.tree, e.place = nil, int32(len(ix.waiting))
}

// Remove takes an entry out, if it is in.
func (ix *Index[T]) Remove(e *Entry[T]) {
	switch t := e.tree; {
	case e.place == 0:
	case t == nil:
		last := len(ix.waiting) - 1
		ix.waiting[e.place-1], ix.waiting[last].place = ix.waiting[last], e.place
		ix.waiting[last] = nil
		ix.waiting = ix.waiting[:last]
	default:
		t.remove(e)
		if t.count <= len(t.leaves)/2 {
			ix.takeApart(t)
		}
	}
	e.tree, e.place = nil, 0
}

// Update takes note that one entry's box has changed.
func (ix *Index[T]) Update(e *Entry[T]) {
	if e.tree != nil {
		ix.Remove(e)
		ix.Add(e)
	}
}

// Show has searches see a box for an entry, from the next Refit or Enclose on. Different entries may be shown at once.
// An entry that has not been searched since it was added, or since its tree was built again, is seen with its own Box.
func (e *Entry[T]) Show(box *Box) {
	if e.tree != nil {
		e.tree.nodes[e.node].setBox(box)
	}
}

// Refit takes note of the calls to Show, which must have given the entries' own boxes. It takes time in proportion to the number of entries.
func (ix *Index[T]) Refit() {
	for _, t := range ix.trees {
		if t.count > 0 && !t.refit() {
			ix.takeApart(t)
		}
	}
}

// Enclose is Refit for any boxes. The trees are not built again, so a box much larger than the entry's own makes the searches slow.
func (ix *Index[T]) Enclose() {
	for _, t := range ix.trees {
		t.encloseAll()
	}
}

// takeApart empties a tree into the waiting list.
func (ix *Index[T]) takeApart(t *tree[T]) {
	for _, e := range t.leaves {
		if e != nil {
			ix.Add(e)
		}
	}
	clear(t.leaves)
	clear(t.items)
	t.leaves, t.count = t.leaves[:0], 0
}

// settle puts the waiting entries into the smallest tree that has room for them and for all the smaller trees.
func (ix *Index[T]) settle() {
	for level, room := 0, 16; len(ix.waiting) > 0; level, room = level+1, room*4 {
		if level == len(ix.trees) {
			ix.trees = append(ix.trees, new(tree[T]))
		}
		t := ix.trees[level]
		if len(ix.waiting) <= room {
			ix.takeApart(t)
		}
		if len(ix.waiting) <= room {
			ix.builder.build(t, ix.waiting)
			clear(ix.waiting)
			ix.waiting = ix.waiting[:0]
		}
	}
}

// Overlaps visits the wanted entries whose boxes meet a box.
func (ix *Index[T]) Overlaps(box Box, wanted Wanted, visit func(T)) {
	ix.settle()
	for _, t := range ix.trees {
		if t.count > 0 {
			t.overlaps(&box, wanted, visit)
		}
	}
}

// Nearest visits the wanted entries roughly in order of a distance, which must not be greater for a box than for one inside it.
// visit returns the greatest distance that is still of interest. Entries at an infinite distance are never visited.
func (ix *Index[T]) Nearest(wanted Wanted, within float64, distance func(*Box) float64, visit func(item T, distance float64) float64) float64 {
	ix.settle()
	search := nearestSearch[T]{wanted, min(within, math.MaxFloat64), distance, visit}
	for _, t := range ix.trees {
		if t.count > 0 {
			search.enter(t, &t.nodes[root], search.measure(&t.nodes[root]))
		}
	}
	return search.within
}

// Pairs visits each pair of entries whose boxes meet, both from this index, until visit returns false.
// It passes over most pairs whose groups do not meet. For the rest of them, meet is false.
func (ix *Index[T]) Pairs(visit func(a, b T, meet bool) bool) bool {
	ix.settle()
	search := pairSearch[T]{visit: visit, stack: &ix.stack}
	for i, t := range ix.trees {
		if t.count > 0 && !(ix.shared.within(&search, t) && search.between(t, ix.trees[:i])) {
			return false
		}
	}
	return true
}

// PairsWith is Pairs for one entry from this index and one from another.
func (ix *Index[T]) PairsWith(other *Index[T], visit func(a, b T, meet bool) bool) bool {
	ix.settle()
	other.settle()
	search := pairSearch[T]{visit: visit, stack: &ix.stack}
	for _, t := range ix.trees {
		if t.count > 0 && !search.between(t, other.trees) {
			return false
		}
	}
	return true
}
