package paths

import "perigee/engine/content/grid"

// longestShortcut bounds the cells of a path that one straight line replaces, and so the work for each of them.
const longestShortcut = 128

// Smooth leaves out the cells of a path that a straight line can skip.
// A line touches no blocked cell, even at a corner, and none that costs more than the cheapest of those it replaces.
func (f *Finder) Smooth(g *grid.Grid, t *Terrain, path []grid.Cell) []grid.Cell {
	if len(path) < 3 {
		return path
	}
	kept := []grid.Cell{path[0]}
	for from := 0; from < len(path)-1; {
		to := from + 1
		cheapest := t.cost(g.At(path[to]))
		isOpen := func(c grid.Cell) bool {
			f.Work++
			cost := t.cost(g.At(c))
			return cost > 0 && cost <= cheapest
		}
		for ; to+1 < min(len(path), from+longestShortcut); to++ {
			cheapest = min(cheapest, t.cost(g.At(path[to+1])))
			if !grid.Touched(path[from], path[to+1], isOpen) {
				break
			}
		}
		if last := len(kept) - 1; last > 0 && goesStraightOn(kept[last-1], kept[last], path[to]) {
			kept = kept[:last]
		}
		kept, from = append(kept, path[to]), to
	}
	return kept
}

func goesStraightOn(a, b, c grid.Cell) bool {
	first, second := b.Sub(a), c.Sub(b)
	return first.X*second.Y == first.Y*second.X && first.X*second.X+first.Y*second.Y > 0
}
