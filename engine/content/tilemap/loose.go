package tilemap

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

// looseTiles are the pictures of an LDtk layer. A cell can have several, and they need not lie on the grid.
type looseTiles struct {
	tiles []looseTile // back to front
	top   []int32     // for each cell, 1 more than the index of its frontmost tile
}

type looseTile struct {
	tile  *Tile
	area  geom.Rect
	flips gid
	alpha float32
	under int32 // as top, for the next tile of the same cell
}

// addLoose puts a tile in front of the others. It belongs to the nearest cell, which is returned.
func (l *Layer) addLoose(t looseTile, near geom.Vec) grid.Cell {
	cell := l.CellAt(near)
	cell = grid.Cell{X: max(0, min(cell.X, l.Bounds.Max.X-1)), Y: max(0, min(cell.Y, l.Bounds.Max.Y-1))}
	box, top := l.Box(cell), &l.loose.top[l.indexOf(cell)]
	l.reach = max(l.reach, box.X-t.area.X, box.Y-t.area.Y, t.area.X+t.area.W-box.X-box.W, t.area.Y+t.area.H-box.Y-box.H)
	t.under = *top
	l.loose.tiles = append(l.loose.tiles, t)
	*top = int32(len(l.loose.tiles))
	return cell
}

// eachLoose visits the loose tiles of some cells back to front, except in the cells that a script has set.
func (l *Layer) eachLoose(cells grid.Area, visit func(*looseTile)) {
	found := make([]int32, 0, 4096)
	l.eachInOrder(cells, func(cell grid.Cell) {
		if _, edited := l.edited(cell); edited {
			return
		}
		for number := l.loose.top[l.indexOf(cell)]; number > 0; number = l.loose.tiles[number-1].under {
			found = append(found, number-1)
		}
	})
	slices.Sort(found)
	for _, i := range found {
		visit(&l.loose.tiles[i])
	}
}
