// Package grid is a rectangle of numbers, with the loops over it that are too slow in a script.
package grid

import (
	"fmt"
	"image"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// Cell is a column and a row, counted from 0.
type Cell = image.Point

// Area is the cells from Min up to, but not including, Max.
type Area = image.Rectangle

// MostCells bounds any grid, whatever the limits say. The physics names a cell in 26 bits.
const MostCells = 1<<26 - 1

// Ways are the steps to a cell's neighbours. The first four are its sides, and each way's opposite is Ways[i^2].
var Ways = [8]Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// Neighbors returns the four or eight Ways.
func Neighbors(diagonal bool) []Cell {
	if diagonal {
		return Ways[:]
	}
	return Ways[:4]
}

// Place is where a grid lies in the world, in pixels.
type Place struct {
	Origin geom.Vec // the top left corner of the first cell
	Size   geom.Vec // of one cell
}

// DefaultPlace is where a new grid lies.
var DefaultPlace = Place{Size: geom.Vec{X: 16, Y: 16}}

// SmallestCell is the least side of a cell, in pixels.
const SmallestCell = 0.01

// Corner returns the top left corner of a cell.
func (p Place) Corner(c Cell) geom.Vec {
	return geom.Vec{X: p.Origin.X + float64(c.X)*p.Size.X, Y: p.Origin.Y + float64(c.Y)*p.Size.Y}
}

// Center returns the middle of a cell.
func (p Place) Center(c Cell) geom.Vec { return p.Corner(c).Add(p.Size.Scale(0.5)) }

// CellAt returns the cell under a point. It may be outside the grid.
func (p Place) CellAt(at geom.Vec) Cell {
	const farthest = 1 << 50
	whole := func(cells float64) int { return portable.Int(geom.Clamp(math.Floor(cells), -farthest, farthest)) }
	return Cell{X: whole((at.X - p.Origin.X) / p.Size.X), Y: whole((at.Y - p.Origin.Y) / p.Size.Y)}
}

// Under returns the cells that a rectangle touches. They may be outside the grid.
func (p Place) Under(r geom.Rect) Area {
	return Area{Min: p.CellAt(geom.Vec{X: r.X, Y: r.Y}), Max: p.CellAt(geom.Vec{X: r.X + r.W, Y: r.Y + r.H}).Add(Cell{X: 1, Y: 1})}
}

// Grid holds finite numbers. Its size never changes.
type Grid struct {
	W, H int
	Place

	cells []float64 // row by row
	paged
}

// New returns a grid of zeros.
func New(w, h int) *Grid {
	g := &Grid{W: w, H: h, Place: DefaultPlace, cells: make([]float64, w*h)}
	g.isStale = make([]bool, pageCount(w*h))
	return g
}

// Blank returns a grid of zeros with the same size and place.
func (g *Grid) Blank() *Grid {
	blank := New(g.W, g.H)
	blank.Place = g.Place
	return blank
}

func (g *Grid) String() string { return fmt.Sprintf("grid %dx%d", g.W, g.H) }

// Len returns the number of cells.
func (g *Grid) Len() int { return len(g.cells) }

// Bytes estimates its memory.
func (g *Grid) Bytes() int { return 9 * len(g.cells) }

// Bounds returns the area of all the cells.
func (g *Grid) Bounds() Area { return Area{Max: Cell{X: g.W, Y: g.H}} }

// Has reports whether a cell is inside.
func (g *Grid) Has(c Cell) bool { return uint(c.X) < uint(g.W) && uint(c.Y) < uint(g.H) }

// Index returns a cell's position in Values.
func (g *Grid) Index(c Cell) int { return c.Y*g.W + c.X }

// CellOf undoes Index.
func (g *Grid) CellOf(index int) Cell { return Cell{X: index % g.W, Y: index / g.W} }

// At returns the value of a cell that is inside.
func (g *Grid) At(c Cell) float64 { return g.cells[g.Index(c)] }

// Set changes a cell that is inside.
func (g *Grid) Set(c Cell, value float64) {
	g.put(g.Index(c), value)
	g.packScattered()
}

func (g *Grid) put(index int, value float64) {
	if g.cells[index] != value {
		g.cells[index] = value + 0 // a grid never holds a negative zero
		g.touch(index / pageCells)
	}
}

// Values returns every cell, row by row. The caller must not change them.
func (g *Grid) Values() []float64 { return g.cells }

// Rewrite returns every cell for the caller to change at once. It must not write a negative zero.
func (g *Grid) Rewrite() []float64 {
	for page := range g.isStale {
		g.touch(page)
	}
	return g.cells
}

// Values is a set of cell values. Small whole numbers, which most are, are found at once.
type Values struct {
	small  [256]bool
	others map[float64]bool
}

// Of returns a set.
func Of(values ...float64) *Values {
	set := &Values{}
	for _, v := range values {
		if small, is := Small(v); is {
			set.small[small] = true
		} else if set.others == nil {
			set.others = map[float64]bool{v: true}
		} else {
			set.others[v] = true
		}
	}
	return set
}

// Has reports whether a value is in the set.
func (set *Values) Has(v float64) bool {
	if small, is := Small(v); is {
		return set.small[small]
	}
	return set.others[v]
}

// Small returns a value as a byte, and whether it is exactly that.
func Small(v float64) (byte, bool) {
	// Adding 2^52 leaves a whole number in the low bits, which is quicker than a checked conversion.
	low := byte(portable.Bits(v + 1<<52))
	return low, float64(low) == v
}
