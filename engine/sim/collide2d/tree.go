package collide2d

import "math"

// tree is a binary tree in an array. Node 0 is not used. Two children lie side by side, somewhere after their parent.
type tree[T any] struct {
	nodes   []node
	parents []uint32    // of the nodes 2i and 2i+1
	leaves  []*Entry[T] // nil where one was removed
	items   []T         // of the leaves, so that a search need not read the entries
	count   int         // of the leaves that have an entry
	wear    int         // of all the refits since it was built
}

const (
	root = 1
	// deepest is more levels than a tree can have, since no child gets over three quarters of its parent's leaves.
	deepest = 128
)

type node struct {
	box Box
	Groups
	loose float32 // the girth from which it counts towards the tree's wear
	link  uint32  // the first child, or leafFlag and the number of a leaf
}

const leafFlag = 1 << 31

// isLeaf returns 1 or 0.
func (n *node) isLeaf() uint32 { return n.link / leafFlag }

func (t *tree[T]) item(n *node) T { return t.items[n.link-leafFlag] }

func (n *node) girth() float64 { return n.box.High.X - n.box.Low.X + n.box.High.Y - n.box.Low.Y }

// Nowhere meets no box, and adds nothing to a union.
var Nowhere = Box{vec{X: math.Inf(1), Y: math.Inf(1)}, vec{X: math.Inf(-1), Y: math.Inf(-1)}}

// enclose fits a node around its children.
func (t *tree[T]) enclose(i uint32) {
	n := &t.nodes[i]
	a, b := &t.nodes[n.link], &t.nodes[n.link+1]
	n.box = a.box.Union(b.box)
	n.Groups = Groups{a.Is | b.Is, a.Collides | b.Collides, a.Senses | b.Senses}
}

func (t *tree[T]) remove(e *Entry[T]) {
	t.leaves[e.place-1], t.items[e.place-1] = nil, *new(T)
	t.count--
	i := e.node
	t.nodes[i].box, t.nodes[i].Groups = Nowhere, Groups{}
	for i != root {
		i = t.parents[i/2]
		t.enclose(i)
	}
}

// A node that is a little loose slows a search a little, and building the tree again costs as much as several searches.
// One that is very loose, as after a leap across the world, soon makes a search quadratic.
const (
	mostWear      = 2 // for each leaf
	veryLoose     = 3 // times the girth at which a node is loose
	veryLooseWear = 7 // beyond the 1 of a loose node
)

// refit fits the nodes around the leaves, and reports whether the tree is still worth keeping.
func (t *tree[T]) refit() bool {
	t.wear += t.encloseAll()
	return t.wear <= mostWear*len(t.leaves)
}

func (n *node) setBox(box *Box) {
	n.box = *box
	if !(box.Low.X <= box.High.X && box.Low.Y <= box.High.Y) {
		n.box = Nowhere // min and max would spread a NaN
	}
}

// encloseAll fits the boxes of all nodes around the leaves, and returns the wear of those that are much larger than when they were built.
func (t *tree[T]) encloseAll() int {
	var worn uint32
	for nodes, i := t.nodes, len(t.leaves)-1; i >= root; i-- {
		// Union is not used, since its branches cannot be predicted in a large tree.
		n, children := &nodes[t.parents[i]], (*[2]node)(nodes[2*i:])
		a, b := &children[0].box, &children[1].box
		n.box.Low.X, n.box.Low.Y = min(a.Low.X, b.Low.X), min(a.Low.Y, b.Low.Y)
		n.box.High.X, n.box.High.Y = max(a.High.X, b.High.X), max(a.High.Y, b.High.Y)
		girth, loose := n.girth(), float64(n.loose)
		worn += oneIf(girth > loose) + veryLooseWear*oneIf(girth > veryLoose*loose)
	}
	return int(worn)
}

// overlaps keeps a stack of the nodes that are to be opened. Each child is written there, and then counted only if it meets the box.
func (t *tree[T]) overlaps(box *Box, wanted Wanted, visit func(T)) {
	if !t.nodes[root].box.Meets(box) {
		return
	}
	stack := [deepest]uint32{root}
	for count := uint32(1); count > 0; {
		count--
		switch n := &t.nodes[stack[count%deepest]]; {
		case !wanted.Admits(&n.Groups):
		case n.isLeaf() == 1:
			visit(t.item(n))
		default:
			children := (*[2]node)(t.nodes[n.link:])
			stack[count%deepest] = n.link + 1
			count += meeting(&children[1].box, box)
			stack[count%deepest] = n.link
			count += meeting(&children[0].box, box)
		}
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

func (s *nearestSearch[T]) enter(t *tree[T], n *node, distance float64) {
	if !(distance <= s.within) {
		return
	}
	if n.isLeaf() == 1 {
		s.within = min(s.within, s.visit(t.item(n), distance))
		return
	}
	a, b := &t.nodes[n.link], &t.nodes[n.link+1]
	if toA, toB := s.measure(a), s.measure(b); toA <= toB {
		s.enter(t, a, toA)
		s.enter(t, b, toB)
	} else {
		s.enter(t, b, toB)
		s.enter(t, a, toA)
	}
}
