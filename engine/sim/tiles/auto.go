package tiles

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
)

// Auto is a way to choose a cell's frame from its neighbours. The choice is added to the style's frame.
type Auto uint8

const (
	Plain Auto = iota
	// Sides has 16 frames: the sum of 1 for a joined neighbour to the right, 2 below, 4 to the left and 8 above.
	Sides
	// Corners has 16 frames, each drawn where four cells meet: the sum of 1 if the cell to the bottom right is joined,
	// 2 for the bottom left, 4 for the top left and 8 for the top right.
	Corners
	// Blob has a frame for each of the 47 ways in which the eight neighbours can matter, in order of their sums.
	// Those are as for Sides, plus 16 times those of Corners. A corner counts only between two joined sides.
	Blob
)

// AutoNames is indexed by Auto.
var AutoNames = []string{"none", "sides", "corners", "blob"}

// BlobSums are the sums that Blob has frames for, in order.
var BlobSums = func() (sums []int) {
	for sum := range 256 {
		if withoutLoneCorners(sum) == sum {
			sums = append(sums, sum)
		}
	}
	return sums
}()

func withoutLoneCorners(sum int) int {
	for corner := range 4 {
		if sides := 1<<corner | 1<<((corner+1)%4); sum&sides != sides {
			sum &^= 16 << corner
		}
	}
	return sum
}

// joins takes a cell outside the grid to be like the nearest one inside, so that ground runs off the edge with no border.
func (s *Style) joins(g *grid.Grid, cell grid.Cell) bool {
	return s.joined.Has(g.At(nearestIn(g, cell)))
}

func nearestIn(g *grid.Grid, cell grid.Cell) grid.Cell {
	return grid.Cell{X: min(max(cell.X, 0), g.W-1), Y: min(max(cell.Y, 0), g.H-1)}
}

func (s *Style) sum(g *grid.Grid, cell grid.Cell, ways []grid.Cell) (sum int) {
	for i, way := range ways {
		if s.joins(g, cell.Add(way)) {
			sum |= 1 << i
		}
	}
	return sum
}

// aroundCorner are the cells that meet at a cell's top left corner.
var aroundCorner = []grid.Cell{{}, {X: -1}, {X: -1, Y: -1}, {Y: -1}}

// frame returns the frame for a cell at a time. For Corners, it is that of the cell's top left corner.
func (s *Style) frame(g *grid.Grid, cell grid.Cell, seconds float64) int {
	frame := s.Frames[geom.Mix(uint64(cell.X)<<32^uint64(cell.Y))%uint64(len(s.Frames))]
	if len(s.Cycle) > 0 && s.Duration > 0 {
		frame += s.Cycle[portable.Int(seconds/s.Duration)%len(s.Cycle)]
	}
	switch s.Auto {
	case Sides:
		frame += s.sum(g, cell, grid.Neighbors(false))
	case Corners:
		frame += s.sum(g, cell, aroundCorner)
	case Blob:
		rank, _ := slices.BinarySearch(BlobSums, withoutLoneCorners(s.sum(g, cell, grid.Neighbors(true))))
		frame += rank
	}
	return frame
}
