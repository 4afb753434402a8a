package tilemap

import (
	"cmp"
	"math"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

// The orientations of a map.
const (
	Orthogonal = "orthogonal"
	Isometric  = "isometric"
	Staggered  = "staggered"
	Hexagonal  = "hexagonal"
)

// Lattice places the cells of a layer, in map pixels. Its zero value, with a size, is orthogonal.
type Lattice struct {
	Origin geom.Vec // the top left of the box round cell 0, 0, before any stagger
	Size   geom.Vec // of that box

	isometric, staggered, hexagonal bool // a hexagonal lattice is staggered too

	// A staggered lattice shifts every second row, or with byColumns every second column.
	byColumns bool
	shifted   int      // 1 if the odd ones are shifted, and 0 for the even ones
	side      geom.Vec // the length of a hexagon's level side, or of its upright one

	upwards, leftwards bool // the order in which an orthogonal lattice is drawn
}

func readLattice(e *element, orientation string, cell geom.Vec, rows int) Lattice {
	l := Lattice{Size: cell}
	switch orientation {
	case Orthogonal:
		order := e.attrs["renderorder"]
		l.leftwards, l.upwards = order == "left-down" || order == "left-up", order == "right-up" || order == "left-up"
	case Isometric:
		l.isometric, l.Origin.X = true, float64(rows-1)*cell.X/2
	case Staggered, Hexagonal:
		l.staggered, l.hexagonal, l.byColumns = true, orientation == Hexagonal, e.attrs["staggeraxis"] == "x"
		if e.attrs["staggerindex"] != "even" {
			l.shifted = 1
		}
		if l.hexagonal && l.byColumns {
			l.side.X = min(cell.X, float64(e.whole("hexsidelength", 0, 0)))
		} else if l.hexagonal {
			l.side.Y = min(cell.Y, float64(e.whole("hexsidelength", 0, 0)))
		}
		// Tiled keeps every corner on a whole pixel, so a cell may lose one.
		l.Size = geom.Vec{X: cell.X - math.Mod(cell.X-l.side.X, 2), Y: cell.Y - math.Mod(cell.Y-l.side.Y, 2)}
		l.Size = geom.Vec{X: cmp.Or(l.Size.X, 1), Y: cmp.Or(l.Size.Y, 1)}
	default:
		e.refuse("%s maps are not supported; choose another Orientation in Map Properties", fault.Shorten(orientation, 40))
	}
	return l
}

// IsOrthogonal reports whether the cells are rectangles.
func (l *Lattice) IsOrthogonal() bool { return !l.isometric && !l.staggered }

// steps places the boxes of a lattice that is not isometric, as if none were shifted.
func (l *Lattice) steps() grid.Place {
	step := l.Size
	if l.staggered && l.byColumns {
		step.X = (l.Size.X + l.side.X) / 2
	} else if l.staggered {
		step.Y = (l.Size.Y + l.side.Y) / 2
	}
	return grid.Place{Origin: l.Origin, Size: step}
}

// Corner returns the top left of the box round a cell.
func (l *Lattice) Corner(cell grid.Cell) geom.Vec {
	if l.isometric {
		return l.Origin.Add(geom.Vec{X: float64(cell.X-cell.Y) * l.Size.X / 2, Y: float64(cell.X+cell.Y) * l.Size.Y / 2})
	}
	corner := l.steps().Corner(cell)
	if l.staggered && l.byColumns && cell.X&1 == l.shifted {
		corner.Y += l.Size.Y / 2
	} else if l.staggered && !l.byColumns && cell.Y&1 == l.shifted {
		corner.X += l.Size.X / 2
	}
	return corner
}

// Box returns the upright box round a cell.
func (l *Lattice) Box(cell grid.Cell) geom.Rect {
	corner := l.Corner(cell)
	return geom.Rect{X: corner.X, Y: corner.Y, W: l.Size.X, H: l.Size.Y}
}

// CellAt returns the cell under a point. It may be outside the layer.
func (l *Lattice) CellAt(p geom.Vec) grid.Cell {
	if l.isometric {
		across, down := (p.X-l.Origin.X)/l.Size.X-0.5, (p.Y-l.Origin.Y)/l.Size.Y
		return grid.Place{Size: geom.Vec{X: 1, Y: 1}}.CellAt(geom.Vec{X: down + across, Y: down - across})
	}
	last := l.steps().CellAt(p)
	if !l.staggered {
		return last
	}
	outline := l.Outline()
	for _, back := range [4]grid.Cell{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		if inside(outline, p.Sub(l.Corner(last.Sub(back)))) {
			return last.Sub(back)
		}
	}
	return last
}

// Under returns cells that include all those whose boxes touch a rectangle. They may be outside the layer.
func (l *Lattice) Under(r geom.Rect) (cells grid.Area) {
	if l.isometric {
		for _, corner := range clockwise(geom.Rect{X: r.X - l.Size.X/2, Y: r.Y - l.Size.Y/2, W: r.W + l.Size.X, H: r.H + l.Size.Y}) {
			cell := l.CellAt(corner)
			cells = cells.Union(grid.Area{Min: cell, Max: cell.Add(grid.Cell{X: 1, Y: 1})})
		}
		return cells
	}
	cells = l.steps().Under(r)
	if l.staggered {
		cells.Min = cells.Min.Sub(grid.Cell{X: 1, Y: 1})
	}
	return cells
}

// Around returns the least box that holds some cells.
func (l *Lattice) Around(cells grid.Area) geom.Rect {
	if l.IsOrthogonal() {
		return boundsOf([]geom.Vec{l.Corner(cells.Min), l.Corner(cells.Max)})
	}
	first, last := cells.Min, cells.Max.Sub(grid.Cell{X: 1, Y: 1})
	// The second row and column count too, since they may be the shifted ones.
	corners := make([]geom.Vec, 0, 9)
	for _, x := range [3]int{first.X, min(first.X+1, last.X), last.X} {
		for _, y := range [3]int{first.Y, min(first.Y+1, last.Y), last.Y} {
			corners = append(corners, l.Corner(grid.Cell{X: x, Y: y}))
		}
	}
	box := boundsOf(corners)
	box.W, box.H = box.W+l.Size.X, box.H+l.Size.Y
	return box
}

// Outline returns the corners of any cell, clockwise, from the top left of its box.
func (l *Lattice) Outline() []geom.Vec {
	w, h := l.Size.X, l.Size.Y
	left, top := (w-l.side.X)/2, (h-l.side.Y)/2
	switch {
	case l.IsOrthogonal():
		return clockwise(geom.Rect{W: w, H: h})
	case l.side.X > 0:
		return []geom.Vec{{X: left}, {X: w - left}, {X: w, Y: top}, {X: w - left, Y: h}, {X: left, Y: h}, {Y: top}}
	case l.side.Y > 0:
		return []geom.Vec{{X: left}, {X: w, Y: top}, {X: w, Y: h - top}, {X: left, Y: h}, {Y: h - top}, {Y: top}}
	}
	return []geom.Vec{{X: left}, {X: w, Y: top}, {X: left, Y: h}, {Y: top}}
}

// Neighbors returns the cells that share a side with one, clockwise. They may be outside the layer.
func (l *Lattice) Neighbors(cell grid.Cell) (cells []grid.Cell) {
	outline, corner := l.Outline(), l.Corner(cell)
	for i, from := range outline {
		mirrored := from.Add(outline[(i+1)%len(outline)]).Sub(l.Size.Scale(0.5)) // the cell's middle, mirrored through the side's
		cells = append(cells, l.CellAt(corner.Add(mirrored)))
	}
	return cells
}

// eachInOrder visits some cells back to front.
func (l *Lattice) eachInOrder(cells grid.Area, visit func(grid.Cell)) {
	first, last := cells.Min, cells.Max.Sub(grid.Cell{X: 1, Y: 1})
	switch {
	case cells.Empty():
	case l.isometric:
		for depth := first.X + first.Y; depth <= last.X+last.Y; depth++ {
			for x := max(first.X, depth-last.Y); x <= min(last.X, depth-first.Y); x++ {
				visit(grid.Cell{X: x, Y: depth - x})
			}
		}
	case l.byColumns:
		for y := first.Y; y <= last.Y; y++ {
			for _, parity := range [2]int{1 - l.shifted, l.shifted} {
				for x := first.X + (first.X+parity)&1; x <= last.X; x += 2 {
					visit(grid.Cell{X: x, Y: y})
				}
			}
		}
	default:
		for down := range cells.Dy() {
			for across := range cells.Dx() {
				cell := first.Add(grid.Cell{X: across, Y: down})
				if l.leftwards {
					cell.X = last.X - across
				}
				if l.upwards {
					cell.Y = last.Y - down
				}
				visit(cell)
			}
		}
	}
}

// slant converts a distance as Tiled saves it for an object. In an isometric map, it runs along the cells' sides.
func (l *Lattice) slant(d geom.Vec) geom.Vec {
	if !l.isometric {
		return d
	}
	return geom.Vec{X: (d.X - d.Y) * l.Size.X / l.Size.Y / 2, Y: (d.X + d.Y) / 2}
}

// project converts an object's position to map pixels.
func (l *Lattice) project(p geom.Vec) geom.Vec {
	if l.isometric {
		return l.slant(p).Add(l.Origin).Add(geom.Vec{X: l.Size.X / 2})
	}
	return p.Add(l.Origin)
}
