package tilemap

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
)

// TileAt returns the tile in the cell under a point, or nil.
func (m *Map) TileAt(l *Layer, p geom.Vec) *Tile {
	if l.Kind != TileLayer {
		return nil
	}
	return m.At(l, l.CellAt(p)).Tile
}

// Run is filled cells side by side, whose tiles are of one class.
type Run struct {
	geom.Rect
	Class string
}

// Runs returns the filled cells of an orthogonal tile layer, row by row.
func (m *Map) Runs(l *Layer) (runs []Run) {
	for y := l.Bounds.Min.Y; y < l.Bounds.Max.Y; y++ {
		var before *Tile
		for x := l.Bounds.Min.X; x < l.Bounds.Max.X; x++ {
			cell := grid.Cell{X: x, Y: y}
			tile := m.At(l, cell).Tile
			switch {
			case tile == nil:
			case before != nil && before.Class == tile.Class:
				runs[len(runs)-1].W += l.Size.X
			default:
				runs = append(runs, Run{l.Box(cell), tile.Class})
			}
			before = tile
		}
	}
	return runs
}

// Surfaces returns each y at which some layers turn from clear to covered, going down the map at x.
// Pictures cover where they are at least half opaque, and shapes cover their area. charge is called with the work as it is done.
func (m *Map) Surfaces(layers []*Layer, x float64, charge func(work int)) (tops []float64) {
	start, height := math.Floor(m.Area.Y), portable.Int(m.Area.H)
	charge(height)
	covered, column := make([]bool, height), geom.Rect{X: x, Y: start, H: float64(height)}
	mark := func(bounds geom.Rect, covers func(geom.Vec) bool) {
		top, bottom := span(bounds.Y-start, bounds.H, 1)
		top, bottom = max(top, 0), min(bottom, height-1)
		charge(1 + max(0, bottom-top)/4)
		for y := top; y <= bottom; y++ {
			covered[y] = covered[y] || covers(geom.Vec{X: x, Y: start + float64(y) + 0.5})
		}
	}
	markPicture := func(t *Tile, q quad) { mark(boundsOf(q[:]), func(p geom.Vec) bool { return t.covers(q, p) }) }
	for _, l := range layers {
		charge(1 + len(l.Objects)/4)
		if l.Kind == TileLayer {
			m.eachTile(l, column, 0, func(t *Tile, q quad, _ float32) { markPicture(t, q) })
		}
		l.eachCopy(column, func(area geom.Rect) { markPicture(l.picture, cornersOf(area, 0)) })
		for _, o := range l.Objects {
			switch {
			case !o.Bounds.Overlaps(column):
			case o.tile != nil:
				markPicture(o.tile, o.corners())
			default:
				charge(len(o.Points) * height / 16)
				mark(o.Bounds, func(p geom.Vec) bool {
					return slices.ContainsFunc(o.Pieces, func(piece []geom.Vec) bool { return inside(piece, p) })
				})
			}
		}
	}
	for y := range covered {
		if covered[y] && (y == 0 || !covered[y-1]) {
			tops = append(tops, start+float64(y))
		}
	}
	return tops
}

func (t *Tile) covers(q quad, p geom.Vec) bool {
	right := q[1].Sub(q[0])
	down := q[2].Sub(q[0])
	from := p.Sub(q[0])
	u, v := from.Dot(right)/right.Dot(right), from.Dot(down)/down.Dot(down)
	if !(u >= 0 && u < 1 && v >= 0 && v < 1) {
		return false
	}
	pixels, err := t.image.Pixels()
	if err != nil {
		return true // the placeholder is drawn, and it is opaque
	}
	corner := pixels.Bounds().Min
	_, _, _, alpha := pixels.At(corner.X+portable.Int(t.source.X+u*t.source.W), corner.Y+portable.Int(t.source.Y+v*t.source.H)).RGBA()
	return alpha >= 0x8000
}
