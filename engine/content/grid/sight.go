package grid

// Sight runs between the middles of cells, and a wall fills the diamond inside its cell.
// A line may graze walls on one side, but not on both. All of it is in whole numbers, so it is exactly symmetric.

// Sees reports whether no wall lies between two cells. The cells themselves may be walls.
func (g *Grid) Sees(from, to Cell, walls *Values) bool {
	isClear := func(high bool) bool {
		for step := 1; step < Steps(from, to); step++ {
			if walls.Has(g.At(onLine(from, to, step, high))) {
				return false
			}
		}
		return true
	}
	return isClear(true) || isClear(false)
}

// slope is how far a line goes sideways over a depth.
type slope struct{ side, depth int }

// beam is the light that reaches one row of a quarter of the view.
type beam struct {
	depth      int
	start, end slope
}

// Sight visits the cells within a radius that can be seen from one, some of them twice: each open cell that it Sees,
// and each wall that any light falls on. It returns how many cells it looked at.
func (g *Grid) Sight(from Cell, radius float64, walls *Values, visit func(Cell)) (work int) {
	visit(from)
	for quarter, ahead := range Ways[:4] {
		aside := Ways[(quarter+1)%4]
		// The grid's edge casts no shadow on the grid, so each row stops there.
		low, high := g.extent(from, aside.Mul(-1)), g.extent(from, aside)
		beams := []beam{{1, slope{-1, 1}, slope{1, 1}}}
		for len(beams) > 0 {
			b := beams[len(beams)-1]
			beams = beams[:len(beams)-1]
			if float64(b.depth) > radius || b.depth > g.extent(from, ahead) {
				continue
			}
			first := max(-low, floorDiv(2*b.depth*b.start.side+b.start.depth, 2*b.start.depth))
			last := min(high, floorDiv(2*b.depth*b.end.side+b.end.depth-1, 2*b.end.depth))
			wasOpen := false
			for side := first; side <= last; side++ {
				work++
				cell := from.Add(ahead.Mul(b.depth)).Add(aside.Mul(side))
				isWall := walls.Has(g.At(cell))
				if (isWall || b.holds(side)) && float64(side*side+b.depth*b.depth) <= radius*radius {
					visit(cell)
				}
				edge := slope{2*side - 1, 2 * b.depth}
				if isWall && wasOpen {
					beams = append(beams, beam{b.depth + 1, b.start, edge})
				} else if !isWall && !wasOpen && side > first {
					b.start = edge
				}
				wasOpen = !isWall
			}
			if wasOpen {
				beams = append(beams, beam{b.depth + 1, b.start, b.end})
			}
		}
	}
	return work
}

// holds reports whether the middle of a cell of its row is in the beam.
func (b beam) holds(side int) bool {
	return side*b.start.depth >= b.depth*b.start.side && side*b.end.depth <= b.depth*b.end.side
}

// extent returns how many cells lie beyond one, along a row or a column.
func (g *Grid) extent(from, way Cell) int {
	switch way {
	case Ways[0]:
		return g.W - 1 - from.X
	case Ways[1]:
		return g.H - 1 - from.Y
	case Ways[2]:
		return from.X
	}
	return from.Y
}
