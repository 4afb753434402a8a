package collide2d

import (
	"slices"

	"perigee/engine/base/parallel"
)

// builder builds trees from the top down, halving the entries at each node.
type builder[T any] struct {
	items    []buildItem
	quarters [4][]buildItem // the items under the nodes 4 to 7
}

type buildItem struct {
	middle, size [2]float64 // for x and y
	entry        int
}

// lean tilts each cut a little. A row of tiles that a cut runs along is then split in one place, and not dealt at random to both sides.
const lean = 1e-6

func (b *builder[T]) build(t *tree[T], entries []*Entry[T]) {
	count := len(entries)
	t.nodes = slices.Grow(t.nodes[:0], 2*count)[:2*count]
	t.leaves = slices.Grow(t.leaves[:0], count)[:count]
	t.items = slices.Grow(t.items[:0], count)[:count]
	t.count, t.wear = count, 0
	b.items = b.items[:0]
	for i, e := range entries {
		middle, size := e.Box.Low.Lerp(e.Box.High, 0.5), e.Box.Size()
		b.items = append(b.items, buildItem{[2]float64{middle.X + lean*middle.Y, middle.Y + lean*middle.X}, [2]float64{size.X, size.Y}, i})
	}
	b.arrange()
	b.fill(t, root, b.items, entries)
}

// entriesToShare is the fewest entries that are worth arranging on several cores.
const entriesToShare = 1024

// arrange puts the items in the order of the leaves.
func (b *builder[T]) arrange() {
	leaves := len(b.items)
	if leaves < entriesToShare {
		arrangeUnder(root, leaves, b.items)
		return
	}
	first, second := halve(root, leaves, b.items)
	b.quarters[0], b.quarters[1] = halve(2, leaves, first)
	b.quarters[2], b.quarters[3] = halve(3, leaves, second)
	parallel.Run(b, len(b.quarters), 1)
}

// RunPart arranges some of the quarters.
func (b *builder[T]) RunPart(_, first, end int) {
	for i := first; i < end; i++ {
		arrangeUnder(len(b.quarters)+i, len(b.items), b.quarters[i])
	}
}

func arrangeUnder(i, leaves int, items []buildItem) {
	if len(items) > 2 {
		first, second := halve(i, leaves, items)
		arrangeUnder(2*i, leaves, first)
		arrangeUnder(2*i+1, leaves, second)
	}
}

// halve shares the items of a node between its children.
func halve(i, leaves int, items []buildItem) (first, second []buildItem) {
	half := leavesUnder(2*i, leaves)
	partition(items, half, bestAxis(items), uint64(i))
	return items[:half], items[half:]
}

// fill makes a node and all below it from the first of some arranged items, and returns the other items.
func (b *builder[T]) fill(t *tree[T], i int, items []buildItem, entries []*Entry[T]) []buildItem {
	if i >= len(t.leaves) {
		e, leaf := entries[items[0].entry], i-len(t.leaves)
		t.nodes[i] = node{box: e.Box, Groups: e.Groups}
		t.leaves[leaf], t.items[leaf] = e, e.Item
		e.tree, e.place = t, leaf+1
		return items[1:]
	}
	rest := b.fill(t, 2*i, items, entries)
	rest = b.fill(t, 2*i+1, rest, entries)
	t.enclose(i)
	t.nodes[i].loose = 1.5 * t.nodes[i].girth()
	return rest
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
	spread, size := Nowhere, vec{}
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
func partition(items []buildItem, count, axis int, random uint64) {
	for low, high := 0, len(items)-1; low < high; {
		random = random*6364136223846793005 + 1442695040888963407
		pivot := items[low+int((random>>32)*uint64(high-low+1)>>32)].middle[axis]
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
