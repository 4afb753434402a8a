package collide2d

import (
	"math"
	"slices"
)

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

// nowhere meets no box, and adds nothing to a union.
var nowhere = Box{vec{X: math.Inf(1), Y: math.Inf(1)}, vec{X: math.Inf(-1), Y: math.Inf(-1)}}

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
	t.nodes[i] = node{box: nowhere}
	for i /= 2; i >= root; i /= 2 {
		t.enclose(i)
	}
}

// refit reads every entry's box again, and reports whether the tree is still worth keeping.
func (t *tree[T]) refit() bool {
	leaves := t.nodes[len(t.leaves):]
	for i, e := range t.leaves {
		if e == nil {
			continue
		}
		leaves[i].box = e.Box
		if !(e.Box.Low.X <= e.Box.High.X && e.Box.Low.Y <= e.Box.High.Y) {
			leaves[i].box = nowhere // min and max would spread a NaN
		}
	}
	var worn uint32
	for nodes, i := t.nodes, len(t.leaves)-1; i >= root; i-- {
		// Union is not used, since its branches cannot be predicted in a large tree.
		n, children := &nodes[i], (*[2]node)(nodes[2*i:])
		a, b := &children[0].box, &children[1].box
		n.box.Low.X, n.box.Low.Y = min(a.Low.X, b.Low.X), min(a.Low.Y, b.Low.Y)
		n.box.High.X, n.box.High.Y = max(a.High.X, b.High.X), max(a.High.Y, b.High.Y)
		worn += oneIf(n.girth() > n.loose)
	}
	t.wear += int(worn)
	return t.wear <= len(t.leaves)/4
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

// builder builds trees from the top down, halving the entries at each node.
type builder[T any] struct {
	items  []buildItem
	random uint64
}

type buildItem struct {
	middle, size [2]float64 // for x and y
	entry        int
}

func (b *builder[T]) build(t *tree[T], entries []*Entry[T]) {
	count := len(entries)
	t.nodes = slices.Grow(t.nodes[:0], 2*count)[:2*count]
	t.leaves = slices.Grow(t.leaves[:0], count)[:count]
	t.items = slices.Grow(t.items[:0], count)[:count]
	t.count, t.wear = count, 0
	b.items = b.items[:0]
	for i, e := range entries {
		middle, size := e.Box.Low.Lerp(e.Box.High, 0.5), e.Box.Size()
		b.items = append(b.items, buildItem{[2]float64{middle.X, middle.Y}, [2]float64{size.X, size.Y}, i})
	}
	b.fill(t, root, b.items, entries)
}

func (b *builder[T]) fill(t *tree[T], i int, items []buildItem, entries []*Entry[T]) {
	if len(items) == 1 {
		e, leaf := entries[items[0].entry], i-len(t.leaves)
		t.nodes[i] = node{box: e.Box, Groups: e.Groups}
		t.leaves[leaf], t.items[leaf] = e, e.Item
		e.tree, e.place = t, leaf+1
		return
	}
	half := leavesUnder(2*i, len(t.leaves))
	if len(items) > 2 {
		b.partition(items, half, bestAxis(items))
	}
	b.fill(t, 2*i, items[:half], entries)
	b.fill(t, 2*i+1, items[half:], entries)
	t.enclose(i)
	t.nodes[i].loose = 1.5 * t.nodes[i].girth()
}

// leavesUnder counts the leaves below a node, in a tree with that many leaves in all.
func leavesUnder(i, leaves int) (count int) {
	for first, end := i, i+1; first < 2*leaves; first, end = 2*first, 2*end {
		count += max(0, min(end, 2*leaves)-max(first, leaves))
	}
	return count
}

// bestAxis returns the axis along which the items are most spread, compared with their sizes.
// So long items that lie side by side are split across their length.
func bestAxis(items []buildItem) int {
	const leastSize = 4 // searches have a size even when the items have none
	spread, size := nowhere, vec{}
	for i := range items {
		item := &items[i]
		middle := vec{X: item.middle[0], Y: item.middle[1]}
		spread = spread.Union(Box{middle, middle})
		size = size.Add(vec{X: item.size[0] + leastSize, Y: item.size[1] + leastSize})
	}
	if spread.Size().X*size.Y >= spread.Size().Y*size.X {
		return 0
	}
	return 1
}

// partition moves the count lowest items to the front. Its pivots are random, so that no order of the items makes it slow.
func (b *builder[T]) partition(items []buildItem, count, axis int) {
	for low, high := 0, len(items)-1; low < high; {
		b.random = b.random*6364136223846793005 + 1442695040888963407
		pivot := items[low+int((b.random>>32)*uint64(high-low+1)>>32)].middle[axis]
		i, j := low, high
		for i <= j {
			for items[i].middle[axis] < pivot {
				i++
			}
			for items[j].middle[axis] > pivot {
				j--
			}
			if i <= j {
				items[i], items[j] = items[j], items[i]
				i++
				j--
			}
		}
		switch {
		case count <= j:
			high = j
		case count > i:
			low = i
		default:
			return
		}
	}
}
