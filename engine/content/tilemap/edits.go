package tilemap

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
)

// TileRef names a tile in a way that lasts when tilesets are added to the map, or grow.
type TileRef struct {
	Filled  bool   `cbor:",omitempty"` // false for an empty cell
	Tileset string `cbor:",omitempty"`
	ID      int    `cbor:",omitempty"`

	FlipX, FlipY, FlipDiagonal, Turn120 bool `cbor:",omitempty"`
}

// Edits are the cells of one layer that a script has set. They lie over whatever the map's file holds.
type Edits struct {
	// Cells holds 0 for a cell that is as in the file, and otherwise 1 more than an index into Tiles.
	Cells  *grid.Grid `cbor:"-"`
	Origin grid.Cell  // the layer's cell that is the first of Cells
	Tiles  []TileRef

	numbers map[TileRef]int
	gids    []gid // of Tiles, in the map as it is now
}

// Editable returns a copy of the map whose layers can be given edits.
func (m *Map) Editable() *Map {
	copied := *m
	copied.Layers = slices.Clone(m.Layers)
	for i, l := range m.Layers {
		copied.Layers[i] = new(*l)
	}
	return &copied
}

// Attach lays edits over a layer of an Editable map, or with nil takes them away. A tile that the map has lost is an empty cell.
func (m *Map) Attach(l *Layer, edits *Edits) {
	l.edits, l.reach = edits, l.fileReach
	if edits == nil {
		return
	}
	edits.numbers, edits.gids = map[TileRef]int{}, nil
	for _, ref := range edits.Tiles {
		m.number(l, ref)
	}
}

func (m *Map) number(l *Layer, ref TileRef) {
	g := m.gidOf(ref)
	l.edits.gids = append(l.edits.gids, g)
	l.edits.numbers[ref] = len(l.edits.gids)
	if g != 0 {
		l.reach = max(l.reach, l.overhang(m.tile(g)))
	}
}

// Set changes a cell that is within a layer's bounds. The layer must have edits attached.
func (m *Map) Set(l *Layer, cell grid.Cell, ref TileRef) {
	e := l.edits
	if e.Cells == nil {
		e.Cells, e.Origin = grid.New(l.Bounds.Dx(), l.Bounds.Dy()), l.Bounds.Min
	} else if !e.Cells.Has(cell.Sub(e.Origin)) { // the map has grown since the first edit
		grown := grid.New(l.Bounds.Dx(), l.Bounds.Dy())
		grown.Paste(e.Cells, e.Origin.Sub(l.Bounds.Min), grid.Of(), nil)
		e.Cells, e.Origin = grown, l.Bounds.Min
	}
	if e.numbers[ref] == 0 {
		e.Tiles = append(e.Tiles, ref)
		m.number(l, ref)
	}
	e.Cells.Set(cell.Sub(e.Origin), float64(e.numbers[ref]))
}

// Edited reports whether a layer has edits attached.
func (l *Layer) Edited() bool { return l.edits != nil }

// edited returns what a script has put in a cell, if it has.
func (l *Layer) edited(cell grid.Cell) (gid, bool) {
	if e := l.edits; e != nil && e.Cells.Has(cell.Sub(e.Origin)) {
		if number := portable.Int(e.Cells.At(cell.Sub(e.Origin))); number > 0 && number <= len(e.gids) {
			return e.gids[number-1], true
		}
	}
	return 0, false
}

func (m *Map) gidOf(ref TileRef) gid {
	tile := m.Find(ref.Tileset, ref.ID)
	if !ref.Filled || tile == nil {
		return 0
	}
	return tile.set.first + gid(ref.ID) | flipX.when(ref.FlipX) | flipY.when(ref.FlipY) | flipDiagonal.when(ref.FlipDiagonal) | hexTurn.when(ref.Turn120)
}

// Find returns the tile with an id in the first tileset of a name, or nil.
func (m *Map) Find(tileset string, id int) *Tile {
	for _, set := range m.tilesets {
		if set.name == tileset {
			return set.tiles[id]
		}
	}
	return nil
}

// Tilesets returns the names of the map's tilesets.
func (m *Map) Tilesets() (names []string) {
	for _, set := range m.tilesets {
		names = append(names, set.name)
	}
	return names
}

// Placed is a tile as it lies in a cell. Two are equal if they look the same.
type Placed struct {
	*Tile
	flips gid
}

// At returns the tile in a cell of a layer. Its Tile is nil for an empty cell, or one out of bounds.
func (m *Map) At(l *Layer, cell grid.Cell) Placed {
	if !cell.In(l.Bounds) {
		return Placed{}
	}
	g, edited := l.edited(cell)
	if !edited {
		g = l.cells[l.indexOf(cell)]
	}
	return Placed{m.tile(g), g & flags}
}

// Ref names the tile.
func (p Placed) Ref() TileRef {
	return TileRef{true, p.set.name, p.ID, p.flips&flipX != 0, p.flips&flipY != 0, p.flips&flipDiagonal != 0, p.flips&hexTurn != 0}
}

// Flip returns points that go from 0 to 1 across the tile, as its flips leave them.
func (p Placed) Flip(points []geom.Vec) (moved []geom.Vec) {
	q := cornersOf(geom.Rect{W: 1, H: 1}, p.flips)
	for _, point := range points {
		moved = append(moved, within(q, point))
	}
	return moved
}

// within returns the place of a point that goes from 0 to 1 across a picture.
func within(q quad, point geom.Vec) geom.Vec {
	return q[0].Add(q[1].Sub(q[0]).Scale(point.X)).Add(q[2].Sub(q[0]).Scale(point.Y))
}
