package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/grid"
	"perigee/engine/content/tilemap"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

var (
	cellTileShape = &script.Shape{Name: "CellTile", Open: true, Doc: "A tile in a cell. `tilemap.get` adds the keys of a MapTile.", Keys: []string{
		"id: integer -- Within its tileset. In an IntGrid, it is the value.", "tileset?: string -- Its name. Default: the map's first, or an LDtk layer's own.",
		"flip_x?: boolean -- It is mirrored.", "flip_y?: boolean", "flip_diagonal?: boolean -- Its x and y are swapped, before the other flips. In a hexagonal map, it is turned by 60 degrees.",
		"turn_120?: boolean -- In a hexagonal map, it is turned by 120 degrees.", "collision?: MapObject[] -- From `tilemap.get`: its collision shapes, in map pixels.",
	}}
	solidLayerShape = &script.Shape{Name: "SolidLayerOptions", Extends: solidShape, Keys: []string{
		"only_listed?: boolean -- A tile is open unless it is in `tiles` or has collision shapes. Default false: it fills its cell.",
	}}
)

func init() {
	const layer = "path: string, layer: string"
	const cell = layer + ", column: integer, row: integer"
	register(script.Module{
		Name: "tilemap", Shapes: []*script.Shape{cellTileShape, solidLayerShape},
		Funcs: []script.Func{
			{Name: "get", Sig: cell + " -> CellTile?", When: script.Always, Call: getCell, Doc: "Returns the tile in a cell of a tile layer."},
			{Name: "set", Sig: cell + ", tile?: integer|CellTile", When: script.Changes, Call: setCell,
				Doc: "Changes a cell of a tile layer, or with no tile clears it. A number is an id in the default tileset, or an IntGrid's value. The change is saved, and outlasts edits to the map's file."},
			{Name: "revert", Sig: "path: string", When: script.Changes, Doc: "Forgets what `set` has changed in a map.", Call: func(c script.Call) int {
				m := loadMap(c.Arg(1))
				c.Charge(len(m.Layers))
				sim.Maps.Of(c.Sim).Revert(m.Key)
				return 0
			}},
			{Name: "cell", Sig: layer + ", x: number, y: number -> integer, integer", When: script.Always,
				Doc: "Returns the column and row under a point. They may be outside the layer.",
				Call: func(c script.Call) int {
					_, l := tileLayer(c)
					under := l.CellAt(point(c, 3))
					return c.Return(under.X, under.Y)
				}},
			{Name: "center", Sig: cell + " -> number, number", When: script.Always, Doc: "Returns the middle of a cell, in map pixels.",
				Call: func(c script.Call) int {
					_, l := tileLayer(c)
					center := l.Box(anyCell(c, 3)).Center()
					return c.Return(center.X, center.Y)
				}},
			{Name: "neighbors", Sig: cell + " -> integer[]", When: script.Always, Call: neighborCells,
				Doc: "Returns the cells of the layer that share a side with one, clockwise, as column, row, column, row..."},
			{Name: "grid", Sig: layer + ", values?: table<integer|string, number> -> Grid", When: script.Reads, Call: layerGrid,
				Doc: "Returns a new grid of a tile layer, for paths and sight. An empty cell is 0, and a tile is 1, an IntGrid's value, or what `values` gives for its id or class."},
			{Name: "solid", Sig: layer + ", options?: SolidLayerOptions -> Entity", When: script.Changes, Call: solidLayers,
				Doc: "Makes a tile layer solid, as `Grid:solid` does, with the tiles' own collision shapes. For a group, it returns an entity for each of its tile layers."},
		},
	})
}

func tileLayers(c script.Call) (*tilemap.Map, []*tilemap.Layer) {
	m, layers := mapLayers(c)
	layers = slices.DeleteFunc(layers, func(l *tilemap.Layer) bool { return l.Kind != tilemap.TileLayer })
	if len(layers) == 0 {
		c.Fail("%q is not a layer of tiles", c.Arg(2).String())
	}
	return m, layers
}

func tileLayer(c script.Call) (*tilemap.Map, *tilemap.Layer) {
	m, layers := tileLayers(c)
	if len(layers) > 1 {
		c.Fail("%q names %d layers of tiles; name one, such as %q", c.Arg(2).String(), len(layers), layers[0].ID)
	}
	return m, layers[0]
}

func getCell(c script.Call) int {
	m, l := tileLayer(c)
	cell := checkCell(c, l.Bounds, anyCell(c, 3))
	placed := m.At(l, cell)
	if placed.Tile == nil {
		return c.Return(nil)
	}
	tile, ref := mapTile(c, placed.Tile), placed.Ref()
	tile["tileset"], tile["flip_x"] = ref.Tileset, orNil(ref.FlipX)
	tile["flip_y"], tile["flip_diagonal"] = orNil(ref.FlipY), orNil(ref.FlipDiagonal)
	tile["turn_120"] = orNil(ref.Turn120)
	if shapes := l.Collision(placed, l.Corner(cell)); shapes != nil {
		tile["collision"] = mapObjects(c, shapes)
	}
	return c.Return(tile)
}

func neighborCells(c script.Call) int {
	_, l := tileLayer(c)
	var cells []float64
	for _, cell := range l.Neighbors(anyCell(c, 3)) {
		if cell.In(l.Bounds) {
			cells = append(cells, float64(cell.X), float64(cell.Y))
		}
	}
	return c.Return(cells)
}

func readTileRef(a script.Arg, m *tilemap.Map, l *tilemap.Layer) tilemap.TileRef {
	if a.Nil() || l.IsIntGrid && a.Value == lua.LNumber(0) {
		return tilemap.TileRef{}
	}
	names := m.Tilesets()
	if len(names) == 0 {
		a.Fail("the map has no tileset")
	}
	ref := tilemap.TileRef{Filled: true, Tileset: cmp.Or(l.Tileset, names[0])}
	if a.IsTable() {
		r := a.Record(cellTileShape)
		ref.ID, ref.Tileset = r.Get("id").Int(0, 1<<28), names[r.Get("tileset").Or(lua.LString(ref.Tileset)).Choice(names)]
		ref.FlipX, ref.FlipY, ref.FlipDiagonal = r.Get("flip_x").Bool(), r.Get("flip_y").Bool(), r.Get("flip_diagonal").Bool()
		ref.Turn120 = r.Get("turn_120").Bool()
	} else {
		ref.ID = a.Int(0, 1<<28)
	}
	if m.Find(ref.Tileset, ref.ID) == nil {
		a.Fail("the tileset %q has no tile %d", fault.Shorten(ref.Tileset, 60), ref.ID)
	}
	return ref
}

func setCell(c script.Call) int {
	m, l := tileLayer(c)
	cell, ref := checkCell(c, l.Bounds, anyCell(c, 3)), readTileRef(c.Arg(5), m, l)
	if !l.Edited() {
		fitGrid(c, l.Bounds.Dx(), l.Bounds.Dy())
	}
	sim.Maps.Of(c.Sim).Set(m.Key, l, cell, ref)
	return 0
}

func layerGrid(c script.Call) int {
	m, l := tileLayer(c)
	byID, byClass := map[float64]float64{}, map[string]float64{}
	for _, entry := range c.Arg(3).Entries() {
		if class, isClass := entry.Key.Value.(lua.LString); isClass {
			byClass[string(class)] = entry.Value.Number()
		} else {
			byID[valueKey(entry)] = entry.Value.Number()
		}
	}
	w, h := max(1, l.Bounds.Dx()), max(1, l.Bounds.Dy())
	fitGrid(c, w, h)
	c.Charge(w * h)
	g := grid.New(w, h)
	g.Place = grid.Place{Origin: l.Corner(l.Bounds.Min), Size: l.Size}
	for index := range g.Len() {
		cell := g.CellOf(index)
		tile := m.At(l, cell.Add(l.Bounds.Min))
		if tile.Tile == nil {
			continue
		}
		if value, listed := byID[float64(tile.ID)]; listed {
			g.Set(cell, value)
		} else if value, listed := byClass[tile.Class]; listed {
			g.Set(cell, value)
		} else if l.IsIntGrid {
			g.Set(cell, float64(tile.ID))
		} else {
			g.Set(cell, 1)
		}
	}
	return returnGrid(c, g)
}

func solidLayers(c script.Call) int {
	m, layers := tileLayers(c)
	r := c.Arg(3).Record(solidLayerShape)
	solid := readSolid(r, true)
	solid.Map, solid.OnlyListed = m.Key, r.Get("only_listed").Bool()
	c.Check(sim.Solids.Of(c.Sim).Check(&solid))
	for _, l := range layers {
		c.Charge(100 * (1 + len(solid.Rules)))
		solid.Layer = l.ID
		e := c.Runtime.Entities.New(c)
		sim.Solids.Of(c.Sim).Add(e, solid)
		c.Return(e)
	}
	return len(layers)
}
