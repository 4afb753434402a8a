package tilemap

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

// Lattice places the cells of a layer, in map pixels.
type Lattice struct{ grid.Place }

// Box returns the upright box round a cell.
func (l *Lattice) Box(cell grid.Cell) geom.Rect {
	corner := l.Corner(cell)
	return geom.Rect{X: corner.X, Y: corner.Y, W: l.Size.X, H: l.Size.Y}
}

// Around returns a box that holds some cells.
func (l *Lattice) Around(cells grid.Area) geom.Rect {
	return boundsOf([]geom.Vec{l.Corner(cells.Min), l.Corner(cells.Max)})
}

// Outline returns the corners of any cell, clockwise, from the top left of its box.
func (l *Lattice) Outline() []geom.Vec { return clockwise(geom.Rect{W: l.Size.X, H: l.Size.Y}) }
