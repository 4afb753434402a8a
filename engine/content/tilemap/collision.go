package tilemap

import (
	"slices"

	"perigee/engine/base/geom"
)

// mostShapeParts is how many convex pieces and lengths of line a tile's collision shapes can have. It is the limit for a solid cell.
const mostShapeParts = 256

// readShapes reads what was drawn in Tiled's collision editor, in the pixels of the tile's picture.
func (r *reader) readShapes(tile *Tile, group, tileset *element, within string) {
	editor := Lattice{Origin: group.pair("offsetx", "offsety", 0)}
	if cells := tileset.child("grid"); cells != nil && cells.attrs["orientation"] == Isometric {
		editor.isometric, editor.Size = true, geom.Vec{X: float64(cells.whole("width", 0, 1)), Y: float64(cells.whole("height", 0, 1))}
		editor.Origin.Y += tile.size.Y - editor.Size.Y
	}
	parts := 0
	for _, e := range group.all("object") {
		if e.attrs["gid"] != "" {
			continue
		}
		o := r.readObject(e, within, &editor)
		parts += len(o.Pieces)
		if o.Shape == PolylineShape {
			parts += len(o.Points) - 1
		}
		if parts > mostShapeParts {
			e.refuse("the collision shapes of tile %d have more than %d convex pieces; simplify them", tile.ID, mostShapeParts)
		}
		box, size := o.Bounds, tile.size
		tile.shapesBeyond = max(tile.shapesBeyond, -box.X/size.X, -box.Y/size.Y, (box.X+box.W)/size.X-1, (box.Y+box.H)/size.Y-1)
		tile.shapes = append(tile.shapes, o)
	}
}

// shapesOn returns a tile's collision shapes where its picture is drawn.
func (t *Tile) shapesOn(q quad) (shapes []*Object) {
	right, down := q[1].Sub(q[0]), q[2].Sub(q[0])
	right, down = geom.Vec{X: right.X / t.size.X, Y: right.Y / t.size.X}, geom.Vec{X: down.X / t.size.Y, Y: down.Y / t.size.Y}
	move := func(points []geom.Vec) (moved []geom.Vec) {
		for _, p := range points {
			moved = append(moved, q[0].Add(right.Scale(p.X)).Add(down.Scale(p.Y)))
		}
		return moved
	}
	for _, shape := range t.shapes {
		o := *shape
		o.Points, o.Pieces = move(shape.Points), nil
		o.Bounds = boundsOf(o.Points)
		for _, piece := range shape.Pieces {
			piece = move(piece)
			if area(piece) < 0 {
				slices.Reverse(piece)
			}
			o.Pieces = append(o.Pieces, piece)
		}
		shapes = append(shapes, &o)
	}
	return shapes
}

// Collision returns the collision shapes of a tile object, in map pixels.
func (o *Object) Collision() []*Object {
	if o.tile == nil || len(o.tile.shapes) == 0 {
		return nil
	}
	return o.tile.shapesOn(o.corners())
}

// Collision returns the collision shapes of a tile in a layer, if the box of its cell has its top left at a corner.
func (l *Layer) Collision(p Placed, corner geom.Vec) []*Object {
	return p.shapesOn(l.cornersIn(p.Tile, corner, p.flips))
}
