package grid

import (
	"cmp"
	"slices"
)

// spread visits the cells that are joined to a first one. claim must refuse a cell that it has already taken.
func (g *Grid) spread(first int, ways []Cell, pending []int32, claim func(index int) bool) (count int, spare []int32) {
	if claim(first) {
		pending = append(pending, int32(first))
	}
	for len(pending) > 0 {
		cell := g.CellOf(int(pending[len(pending)-1]))
		pending = pending[:len(pending)-1]
		count++
		for _, way := range ways {
			if next := cell.Add(way); g.Has(next) && claim(g.Index(next)) {
				pending = append(pending, int32(g.Index(next)))
			}
		}
	}
	return count, pending
}

// Flood gives a value to a cell and to all those of its old value that are joined to it. It returns how many changed.
func (g *Grid) Flood(from Cell, value float64, ways []Cell) int {
	old := g.At(from)
	count, _ := g.spread(g.Index(from), ways, nil, func(index int) bool {
		if old == value || g.cells[index] != old {
			return false
		}
		g.put(index, value)
		return true
	})
	return count
}

// Regions numbers the groups of joined cells that have one of some values, from 1 for the largest. Other cells get 0.
// Of two that are as large, the one that begins first comes first.
func (g *Grid) Regions(values *Values, ways []Cell) (numbers *Grid, sizes []int) {
	type region struct{ label, size int }
	var regions []region
	var pending []int32
	labels := make([]int32, g.Len())
	claim := func(index int) bool {
		if labels[index] != 0 || !values.Has(g.cells[index]) {
			return false
		}
		labels[index] = int32(len(regions) + 1)
		return true
	}
	for index := range labels {
		var size int
		if labels[index] == 0 {
			size, pending = g.spread(index, ways, pending, claim)
		}
		if size > 0 {
			regions = append(regions, region{len(regions) + 1, size})
		}
	}
	slices.SortFunc(regions, func(a, b region) int { return cmp.Or(b.size-a.size, a.label-b.label) })
	ranks := make([]float64, len(regions)+1)
	for i, r := range regions {
		ranks[r.label] = float64(i + 1)
		sizes = append(sizes, r.size)
	}
	numbers = g.Blank()
	cells := numbers.Rewrite()
	for index, label := range labels {
		cells[index] = ranks[label]
	}
	return numbers, sizes
}
