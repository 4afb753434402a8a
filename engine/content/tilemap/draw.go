package tilemap

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/grid"
)

// mostRepeats bounds the copies of a repeating image along each side of the view.
const mostRepeats = 512

// Draw adds the part of a layer that is in the list's view, at a time. Objects of the classes in except are left out.
func (m *Map) Draw(list *drawlist.List, l *Layer, seconds float64, except []string) {
	view := list.Visible()
	switch l.Kind {
	case TileLayer:
		m.eachTile(l, view, seconds, func(tile *Tile, corners quad, alpha float32) {
			drawTile(list, tile, corners, faded(l.tint, alpha), l.additive)
		})
	case ObjectLayer:
		l.index.each(view, func(o *Object) {
			if slices.Contains(except, o.Class) {
				return
			}
			tint := faded(l.tint, o.opacity)
			if o.tile != nil {
				drawTile(list, o.tile.at(seconds), o.corners(), tint, l.additive || o.additive)
			} else if o.fill != 0 {
				drawBlock(list, o, tint, l.additive || o.additive)
			}
			if o.label != nil {
				drawLabel(list, o, tint)
			}
		})
	case ImageLayer:
		if l.fill != 0 {
			drawBlock(list, &Object{fill: l.fill, Pieces: [][]geom.Vec{clockwise(view)}}, l.tint, l.additive)
		}
		l.eachCopy(view, func(area geom.Rect) { drawTile(list, l.picture, cornersOf(area, 0), l.tint, l.additive) })
	}
}

// span returns the first and last cell, each of size step, that overlap the range from from to from+length.
func span(from, length, step float64) (first, last int) {
	return portable.Int(geom.Clamp(math.Floor(from/step), -1<<40, 1<<40)), portable.Int(geom.Clamp(math.Floor((from+length)/step), -1<<40, 1<<40))
}

func faded(tint [4]float32, alpha float32) [4]float32 {
	return [4]float32{tint[0] * alpha, tint[1] * alpha, tint[2] * alpha, tint[3] * alpha}
}

// eachTile visits the pictures of a tile layer that can reach into an area at a time, back to front.
func (m *Map) eachTile(l *Layer, area geom.Rect, seconds float64, visit func(tile *Tile, corners quad, alpha float32)) {
	cells := l.Under(area.Inset(-l.reach)).Intersect(l.Bounds)
	if l.loose != nil {
		l.eachLoose(cells, func(t *looseTile) { visit(t.tile, cornersOf(t.area, t.flips), t.alpha) })
	}
	l.eachInOrder(cells, func(cell grid.Cell) {
		g, edited := l.edited(cell)
		if !edited && l.loose == nil {
			g = l.cells[l.indexOf(cell)]
		}
		if g != 0 {
			tile := m.tile(g).at(seconds)
			visit(tile, l.cornersIn(tile, l.Corner(cell), g), 1)
		}
	})
}

// cornersIn places a tile in the cell whose box has its top left at a corner.
func (l *Layer) cornersIn(t *Tile, corner geom.Vec, g gid) quad {
	cell := geom.Rect{X: corner.X, Y: corner.Y, W: l.Size.X, H: l.Size.Y}
	if !l.hexagonal {
		return cornersOf(t.inCell(cell, g), g)
	}
	// In a hexagonal map, the diagonal flag turns a tile by 60 degrees.
	box := t.inCell(cell, 0)
	q := cornersOf(box, g&^flipDiagonal)
	if degrees := gid(60).when(g&flipDiagonal != 0) + gid(120).when(g&hexTurn != 0); degrees != 0 {
		for i := range q {
			q[i] = turn(q[i].Sub(box.Center()), float64(degrees)).Add(box.Center())
		}
	}
	return q
}

// eachCopy visits the places of an image layer's picture that reach into an area.
func (l *Layer) eachCopy(area geom.Rect, visit func(geom.Rect)) {
	if l.picture == nil {
		return
	}
	size := l.picture.size
	var left, right, top, bottom int
	if l.repeatX {
		left, right = span(area.X-l.Offset.X, area.W, size.X)
	}
	if l.repeatY {
		top, bottom = span(area.Y-l.Offset.Y, area.H, size.Y)
	}
	// A strip a pixel wide may need many copies along one side; it is their product that must be bounded.
	right = min(right, left+mostRepeats*mostRepeats/min(bottom-top+1, mostRepeats))
	bottom = min(bottom, top+mostRepeats*mostRepeats/(right-left+1))
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			visit(geom.Rect{X: l.Offset.X + float64(column)*size.X, Y: l.Offset.Y + float64(row)*size.Y, W: size.X, H: size.Y})
		}
	}
}

// inCell returns where a tile is drawn: standing on the bottom left corner of its cell.
func (t *Tile) inCell(cell geom.Rect, g gid) geom.Rect {
	box, size := t.size, t.size
	if t.set.fitsGrid {
		box, size = geom.Vec{X: cell.W, Y: cell.H}, geom.Vec{X: cell.W, Y: cell.H}
		if t.set.keepsShape {
			size = t.size.Scale(min(box.X/t.size.X, box.Y/t.size.Y))
		}
	}
	offset := geom.Vec{X: t.set.offset.X * size.X / t.size.X, Y: t.set.offset.Y * size.Y / t.size.Y}
	if g&flipDiagonal != 0 {
		box, size = geom.Vec{X: box.Y, Y: box.X}, geom.Vec{X: size.Y, Y: size.X}
	}
	return geom.Rect{X: cell.X + offset.X + (box.X-size.X)/2, Y: cell.Y + cell.H + offset.Y - (box.Y+size.Y)/2, W: size.X, H: size.Y}
}

// quad is where a picture's top left, top right, bottom left and bottom right corners go.
type quad = [4]geom.Vec

func cornersOf(r geom.Rect, g gid) quad {
	return flipped(quad{{X: r.X, Y: r.Y}, {X: r.X + r.W, Y: r.Y}, {X: r.X, Y: r.Y + r.H}, {X: r.X + r.W, Y: r.Y + r.H}}, g)
}

// flipped applies Tiled's flags, of which the diagonal flip acts on the picture first.
func flipped(q quad, g gid) quad {
	if g&flipX != 0 {
		q = quad{q[1], q[0], q[3], q[2]}
	}
	if g&flipY != 0 {
		q = quad{q[2], q[3], q[0], q[1]}
	}
	if g&flipDiagonal != 0 {
		q[1], q[2] = q[2], q[1]
	}
	return q
}

// corners places a tile object's picture.
func (o *Object) corners() quad {
	origin := o.Points[0]
	right := o.Points[1].Sub(o.Points[0])
	down := o.Points[3].Sub(o.Points[0])
	if size := o.tile.size; o.tile.set.keepsShape {
		across, along := right.Length()/size.X, down.Length()/size.Y
		fitRight, fitDown := right.Scale(min(across, along)/across), down.Scale(min(across, along)/along)
		origin = origin.Add(right.Sub(fitRight).Add(down.Sub(fitDown)).Scale(0.5))
		right = fitRight
		down = fitDown
	}
	return flipped(quad{origin, origin.Add(right), origin.Add(down), origin.Add(right).Add(down)}, o.flips)
}

// drawTile maps each corner separately, so that neighbouring tiles share corners exactly and no gap can open.
func drawTile(list *drawlist.List, t *Tile, corners quad, tint [4]float32, additive bool) {
	for i := range corners {
		corners[i] = list.View.Point(corners[i])
	}
	list.Sprite(drawlist.Material{Image: t.image, Additive: additive}, nil, &corners, t.source, tint)
}

// drawBlock draws a shape in one colour. Its edges are hard, so that blocks meet without a seam.
func drawBlock(list *drawlist.List, o *Object, tint [4]float32, additive bool) {
	first := len(list.Vertices)
	if o.Shape == PolylineShape {
		look := drawlist.NewLook()
		look.Shape = drawlist.Line
		look.Points = o.Points
		look.Color = o.fill
		look.Additive = additive
		list.Add(&look, 0, 0, 0)
	}
	vertex := func(p geom.Vec) drawlist.Vertex {
		p = list.View.Point(p)
		return drawlist.Vertex{X: float32(p.X), Y: float32(p.Y), Color: o.fill.Premultiplied(1), Extra: [4]float32{8, 8}}
	}
	for _, piece := range o.Pieces {
		for i := 2; i < len(piece); i++ {
			*list.Quad(drawlist.Material{Additive: additive}, nil) = [4]drawlist.Vertex{vertex(piece[0]), vertex(piece[i-1]), vertex(piece[i]), vertex(piece[i])}
		}
	}
	for i := first; i < len(list.Vertices); i++ {
		for channel, factor := range tint {
			list.Vertices[i].Color[channel] *= factor
		}
	}
}
