package collide2d

import "math"

// tree is a complete binary tree in an array. Node i has the children 2i and 2i+1, and the leaves are the second half.
type tree[T any] struct {
	nodes  []node
	leaves []*Entry[T] // nil where one was removed
	items  []T         // of the leaves, so that a search need not read the entries
	count  int         // of those that are not nil
	wear   int         // the nodes that refits have found much larger than when they were built, added up
}

const root = 1

type node struct {
	box Box
	Groups
	loose float64 // the girth from which it counts towards the tree's wear
}

func (n *node) girth() float64 { return n.box.High.X - n.box.Low.X + n.box.High.Y - n.box.Low.Y }

// Nowhere meets no box, and adds nothing to a union.
var Nowhere = Box{vec{X: math.Inf(1), Y: math.Inf(1)}, vec{X: math.Inf(-1), Y: math.Inf(-1)}}

// enclose fits a node around its children.
func (t *tree[T]) enclose(i int) {
	n, a, b := &t.nodes[i], &t.nodes[2*i], &t.nodes[2*i+1]
	n.box = a.box.Union(b.box)
	n.Groups = Groups{a.Is | b.Is, a.Collides | b.Collides, a.Senses | b.Senses}
}

func (t *tree[T]) remove(leaf int) {
	t.leaves[leaf], t.items[leaf] = nil, *new(T)
	t.count--
	i := len(t.leaves) + leaf
	t.nodes[i] = node{box: Nowhere}
	for i /= 2; i >= root; i /= 2 {
		t.enclose(i)
	}
}

// refit reads every entry's box again, and reports whether the tree is still worth keeping.
func (t *tree[T]) refit() bool {
	leaves := t.nodes[len(t.leaves):]
	for i, e := range t.leaves {
		if e != nil {
			leaves[i].setBox(&e.Box)
		}
	}
	t.wear += t.encloseAll()
	return t.wear <= len(t.leaves)/4
}

func (n *node) setBox(box *Box) {
	n.box = *box
	if !(box.Low.X <= box.High.X && box.Low.Y <= box.High.Y) {
		n.box = Nowhere // min and max would spread a NaN
	}
}

// encloseAll fits the boxes of all nodes around the leaves, and returns how many are much larger than when they were built.
func (t *tree[T]) encloseAll() int {
	var worn uint32
	for nodes, i := t.nodes, len(t.leaves)-1; i >= root; i-- {
		// Union is not used, since its branches cannot be predicted in a large tree.
		n, children := &nodes[i], (*[2]node)(nodes[2*i:])
		a, b := &children[0].box, &children[1].box
		n.box.Low.X, n.box.Low.Y = min(a.Low.X, b.Low.X), min(a.Low.Y, b.Low.Y)
		n.box.High.X, n.box.High.Y = max(a.High.X, b.High.X), max(a.High.Y, b.High.Y)
		worn += oneIf(n.girth() > n.loose)
	}
	return int(worn)
}

func (t *tree[T]) overlaps(box *Box, wanted Wanted, visit func(T)) {
	for i := root; ; {
		if n := &t.nodes[i]; n.box.Meets(box) && wanted.Admits(&n.Groups) {
			if i < len(t.leaves) {
				i *= 2
				continue
			}
			visit(t.items[i-len(t.leaves)])
		}
		for i%2 == 1 { // a second child, so its parent is done
			i /= 2
		}
		if i == 0 {
			return
		}
		i++
	}
}

type nearestSearch[T any] struct {
	wanted   Wanted
	within   float64
	distance func(*Box) float64
	visit    func(T, float64) float64
}

func (s *nearestSearch[T]) measure(n *node) float64 {
	if !s.wanted.Admits(&n.Groups) {
		return math.Inf(1)
	}
	return s.distance(&n.box)
}

func (s *nearestSearch[T]) enter(t *tree[T], i int, distance float64) {
	if !(distance <= s.within) {
		return
	}
	if i >= len(t.leaves) {
		s.within = min(s.within, s.visit(t.items[i-len(t.leaves)], distance))
		return
	}
	first, second := s.measure(&t.nodes[2*i]), s.measure(&t.nodes[2*i+1])
	if first <= second {
		s.enter(t, 2*i, first)
		s.enter(t, 2*i+1, second)
	} else {
		s.enter(t, 2*i+1, second)
		s.enter(t, 2*i, first)
	}
}
