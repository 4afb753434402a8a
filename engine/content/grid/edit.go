package grid

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// Each area in this file must lie inside the grid.

// rows visits the part of each row that is in an area, with the index of its first cell.
func (g *Grid) rows(area Area, visit func(first int, row []float64)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		first := y*g.W + area.Min.X
		visit(first, g.cells[first:first+area.Dx()])
	}
}

// Fill sets every cell of an area.
func (g *Grid) Fill(area Area, value float64) {
	g.rows(area, func(first int, row []float64) {
		for i := range row {
			g.put(first+i, value)
		}
	})
}

// FillOval sets the cells within some columns and rows of a middle one, in a round shape. It returns how many it looked at.
func (g *Grid) FillOval(middle Cell, radii geom.Vec, value float64) int {
	reach := Cell{X: portable.Int(radii.X + 0.5), Y: portable.Int(radii.Y + 0.5)}
	area := Area{Min: middle.Sub(reach), Max: middle.Add(reach).Add(Cell{X: 1, Y: 1})}.Intersect(g.Bounds())
	g.rows(area, func(first int, row []float64) {
		start := g.CellOf(first).Sub(middle)
		down := float64(start.Y) / (radii.Y + 0.5) // the half cell keeps a lone cell from sticking out at each end
		for i := range row {
			across := float64(start.X+i) / (radii.X + 0.5)
			if float64(across*across)+float64(down*down) < 1 {
				g.put(first+i, value)
			}
		}
	})
	return area.Dx() * area.Dy()
}

// Change gives each cell of an area the value that a function makes of it.
func (g *Grid) Change(area Area, change func(float64) float64) {
	g.rows(area, func(first int, row []float64) {
		for i, v := range row {
			g.put(first+i, change(v))
		}
	})
}

// Count returns how many cells of an area have one of some values.
func (g *Grid) Count(area Area, values *Values) (count int) {
	g.rows(area, func(_ int, row []float64) {
		for _, v := range row {
			if values.Has(v) {
				count++
			}
		}
	})
	return count
}

// Find returns the cells of an area that have one of some values, row by row.
func (g *Grid) Find(area Area, values *Values) (found []Cell) {
	g.rows(area, func(first int, row []float64) {
		for i, v := range row {
			if values.Has(v) {
				found = append(found, g.CellOf(first+i))
			}
		}
	})
	return found
}

// Copy returns an area as a new grid, which lies where that area does.
func (g *Grid) Copy(area Area) *Grid {
	copied := New(area.Dx(), area.Dy())
	copied.Place = Place{g.Corner(area.Min), g.Size}
	rest := copied.Rewrite()
	g.rows(area, func(_ int, row []float64) { rest = rest[copy(rest, row):] })
	return copied
}

// Paste writes another grid with its first cell at a cell of this one. It leaves out what falls outside, and some values.
// Unless onto is nil, it writes only over those.
func (g *Grid) Paste(other *Grid, at Cell, skip, onto *Values) {
	if other == g {
		other = g.Copy(g.Bounds())
	}
	g.rows(other.Bounds().Add(at).Intersect(g.Bounds()), func(first int, row []float64) {
		from := other.Index(g.CellOf(first).Sub(at))
		for i, v := range other.cells[from : from+len(row)] {
			if !skip.Has(v) && (onto == nil || onto.Has(row[i])) {
				g.put(first+i, v)
			}
		}
	})
}

// Neighbors returns a grid that counts, for each cell, the neighbours that have one of some values.
// With edge set, the cells outside the grid count too.
func (g *Grid) Neighbors(values *Values, ways []Cell, edge bool) *Grid {
	// A border of one cell saves a test for each neighbour.
	stride := g.W + 2
	marks := make([]byte, stride*(g.H+2))
	if edge {
		for i := range marks {
			marks[i] = 1
		}
	}
	g.rows(g.Bounds(), func(first int, row []float64) {
		marked := marks[(first/g.W+1)*stride+1:]
		for x, v := range row {
			marked[x] = 0
			if values.Has(v) {
				marked[x] = 1
			}
		}
	})
	counts := g.Blank()
	cells := counts.Rewrite()
	for y := range g.H {
		row := cells[y*g.W:][:g.W]
		for _, way := range ways {
			for x, mark := range marks[(y+1+way.Y)*stride+1+way.X:][:g.W] {
				row[x] += float64(mark)
			}
		}
	}
	return counts
}
