package collide2d

import (
	"slices"

	"perigee/engine/base/parallel"
)

// builder builds trees from the top down, cutting the entries of each node in two.
type builder[T any] struct {
	tree     *tree[T]
	entries  []*Entry[T]
	items    []buildItem
	quarters [4]branch
}

// branch is a node that is yet to be built.
type branch struct {
	node       uint32
	below      uint32 // the first of the nodes that it may use: two for each of its items but one
	first, end int    // its items, which become the leaves with those numbers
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
	t.parents = slices.Grow(t.parents[:0], count)[:count]
	t.leaves = slices.Grow(t.leaves[:0], count)[:count]
	t.items = slices.Grow(t.items[:0], count)[:count]
	t.count, t.wear = count, 0
	b.tree, b.entries, b.items = t, entries, b.items[:0]
	for i, e := range entries {
		middle, size := e.Box.Low.Lerp(e.Box.High, 0.5), e.Box.Size()
		b.items = append(b.items, buildItem{[2]float64{middle.X + lean*middle.Y, middle.Y + lean*middle.X}, [2]float64{size.X, size.Y}, i})
	}
	if all := (branch{root, root + 1, 0, count}); count < entriesToShare {
		b.fill(all)
	} else {
		b.share(all)
	}
	b.tree, b.entries = nil, nil
}

// entriesToShare is the fewest entries that are worth building on several cores.
const entriesToShare = 1024

func (b *builder[T]) share(all branch) {
	first, second := b.split(all)
	b.quarters[0], b.quarters[1] = b.split(first)
	b.quarters[2], b.quarters[3] = b.split(second)
	parallel.Run(b, len(b.quarters), 1)
	b.finish(first)
	b.finish(second)
	b.finish(all)
}

// RunPart builds some of the quarters.
func (b *builder[T]) RunPart(_, first, end int) {
	for _, quarter := range b.quarters[first:end] {
		b.fill(quarter)
	}
}

func (b *builder[T]) fill(br branch) {
	if t := b.tree; br.end-br.first == 1 {
		e := b.entries[b.items[br.first].entry]
		t.nodes[br.node] = node{box: e.Box, Groups: e.Groups, link: leafFlag + uint32(br.first)}
		t.leaves[br.first], t.items[br.first] = e, e.Item
		e.tree, e.place, e.node = t, int32(br.first+1), br.node
		return
	}
	first, second := b.split(br)
	b.fill(first)
	b.fill(second)
	b.finish(br)
}

// split shares the items of a node between its children.
func (b *builder[T]) split(br branch) (first, second branch) {
	count := cut(b.items[br.first:br.end], uint64(br.node))
	return branch{br.below, br.below + 2, br.first, br.first + count}, branch{br.below + 1, br.below + 2*uint32(count), br.first + count, br.end}
}

// finish makes a node whose children are built.
func (b *builder[T]) finish(br branch) {
	n := &b.tree.nodes[br.node]
	n.link, b.tree.parents[br.below/2] = br.below, br.node
	b.tree.enclose(br.node)
	n.loose = float32(1.5 * n.girth())
}

// cut moves some of the items to the front, and returns how many.
// It cuts their span in half, and not their number, which would often divide a row or a column between both sides and make those overlap.
// Only where that leaves one side with under a quarter of the items does it halve their number.
func cut(items []buildItem, random uint64) (count int) {
	const nearlyHalf = 0.4987 // the very middle is where a row is likeliest to be
	if len(items) == 2 {
		return 1
	}
	axis, low, high := bestAxis(items)
	at := low + nearlyHalf*(high-low)
	for i, item := range items {
		items[i], items[count] = items[count], item
		count += int(oneIf(item.middle[axis] < at))
	}
	if 4*min(count, len(items)-count) < len(items) {
		count = len(items) / 2
		partition(items, count, axis, random)
	}
	return count
}

// bestAxis returns the axis along which the items are most spread, compared with their sizes, and their span there.
// So long items that lie side by side are split across their length.
func bestAxis(items []buildItem) (axis int, low, high float64) {
	const leastSize = 4 // searches have a size even when the items have none
	spread, size := Nowhere, vec{}
	for i := range items {
		item := &items[i]
		x, y := item.middle[0], item.middle[1]
		spread = Box{vec{X: min(spread.Low.X, x), Y: min(spread.Low.Y, y)}, vec{X: max(spread.High.X, x), Y: max(spread.High.Y, y)}}
		size = size.Add(vec{X: item.size[0] + leastSize, Y: item.size[1] + leastSize})
	}
	if spread.Size().X*size.Y >= spread.Size().Y*size.X {
		return 0, spread.Low.X, spread.High.X
	}
	return 1, spread.Low.Y, spread.High.Y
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
