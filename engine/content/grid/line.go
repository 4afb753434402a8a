package grid

import "cmp"

func abs(n int) int { return max(n, -n) }

// Steps returns how many moves a king needs from one cell to another.
func Steps(from, to Cell) int { return max(abs(to.X-from.X), abs(to.Y-from.Y)) }

// floorDiv rounds down, also below zero. The divisor is positive.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// onLine returns the cell that a straight line is in after some of its steps.
// Where it runs exactly between two cells, high chooses the one to the right or below.
func onLine(from, to Cell, step int, high bool) Cell {
	steps := max(1, Steps(from, to))
	bias := steps - 1
	if high {
		bias = steps
	}
	along := func(length int) int { return floorDiv(2*length*step+bias, 2*steps) }
	return from.Add(Cell{X: along(to.X - from.X), Y: along(to.Y - from.Y)})
}

// Line returns the cells of a straight line, with both ends. It is the same from either end.
func Line(from, to Cell) []Cell {
	cells := make([]Cell, Steps(from, to)+1)
	for step := range cells {
		cells[step] = onLine(from, to, step, true)
	}
	return cells
}

// Touched visits each cell after the first that the line between two cells' middles touches, even at a corner.
// It stops when visit returns false, and reports whether it came to the end.
func Touched(from, to Cell, visit func(Cell) bool) bool {
	across, down := Cell{X: cmp.Compare(to.X, from.X)}, Cell{Y: cmp.Compare(to.Y, from.Y)}
	w, h := abs(to.X-from.X), abs(to.Y-from.Y)
	for at := from; at != to; {
		// This compares how far along the line the next column and the next row begin.
		switch cmp.Compare((1+2*abs(at.X-from.X))*h, (1+2*abs(at.Y-from.Y))*w) {
		case -1:
			at = at.Add(across)
		case 1:
			at = at.Add(down)
		default:
			if !visit(at.Add(across)) || !visit(at.Add(down)) {
				return false
			}
			at = at.Add(across).Add(down)
		}
		if !visit(at) {
			return false
		}
	}
	return true
}
