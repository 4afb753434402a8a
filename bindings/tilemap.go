package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/content/tilemap"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

var tilemapShapes = []*script.Shape{
	{Name: "Tilemap", Doc: "What is in a map.", Keys: []string{
		`orientation: "orthogonal"|"isometric"|"staggered"|"hexagonal" -- How its cells lie.`,
		"x: number -- Its top left corner, which is 0, 0 unless the map is infinite.", "y: number",
		"background?: string -- The colour behind it in the editor. The engine does not draw it.",
		"w: number -- Its size in pixels.", "h: number", "tile_w: number -- The size of one cell.", "tile_h: number",
		"properties: table<string, any> -- Its custom properties. A file is an asset's path, and an object is its id.",
		"layers: MapLayer[] -- Back to front. A group is replaced by the layers in it.",
	}},
	{Name: "MapLayer", Keys: []string{
		"name: string -- As in Tiled.", "groups: string[] -- The names of the groups that it is in, from the inside out.",
		`kind: "tiles"|"objects"|"image" -- What it holds.`, `class: string -- As in Tiled, or "". From LDtk, it is the layer's type, such as "IntGrid".`,
		"first_column: integer -- Of a layer of tiles: 0 unless the map is infinite.", "first_row: integer -- The same.",
		"columns: integer -- How many it has.", "rows: integer -- How many it has.",
		"line: integer -- In the map's file, for `asset.fail`.", "hidden: boolean -- It or one of its groups is switched off in Tiled.",
		"parallax_x: number -- Its speed as a fraction of the camera's.", "parallax_y: number",
		"properties: table<string, any> -- Its custom properties.", "objects: MapObject[] -- Empty unless it is a layer of objects.",
	}},
	{Name: "MapObject", Doc: "An object, in map pixels. It includes its layer's offset, and the defaults of its template, tile and class.", Keys: []string{
		"id: integer -- Unique within the map.", `name: string -- As in Tiled, or "".`, "class: string -- Or its type, as most versions of Tiled save it. From LDtk, it is the entity's identifier.",
		"line: integer -- In the map's file, for `asset.fail`.", "hidden: boolean -- It is switched off in Tiled.",
		`shape: "rect"|"ellipse"|"capsule"|"point"|"polygon"|"line"|"tile"|"text" -- A line is what Tiled calls a polyline.`,
		"x: number -- The top left corner of the upright box around it, for tile objects too.", "y: number", "w: number -- The size of that box.", "h: number",
		"image?: string -- The path of its picture, for a tile that is a whole image.", "angle: number -- Degrees, clockwise.",
		"points: number[] -- Its corners once turned, as x, y, x, y...",
		"pieces: number[][] -- Convex polygons that make up its area, each usable as a body's shape.", "properties: table<string, any> -- Its custom properties, or its fields.",
		"collision?: MapObject[] -- The collision shapes of its tile, where the picture is.",
		"iid?: string -- Of an entity from LDtk.", "pivot_x?: number -- Its pivot, in map pixels.", "pivot_y?: number", "tags?: string[] -- Those of its definition.",
		"tile?: table -- Its picture in LDtk, as `image`, `x`, `y`, `w` and `h`.",
	}},
	{Name: "MapTile", Keys: []string{
		"id: integer -- Within its tileset.", `class: string -- As in the tileset, or "".`, "properties: table<string, any> -- Its custom properties.",
	}},
	{Name: "TileRun", Doc: "Filled cells side by side, whose tiles have one class.", Keys: []string{
		"x: number -- The top left corner, in map pixels.", "y: number", "w: number -- The size in pixels.", "h: number", "class: string -- The class of its tiles.",
	}},
}

var showMapShape = &script.Shape{Name: "ShowMapOptions", Keys: []string{"except?: string[] -- Classes of objects not to draw, such as those that become entities."}}

func init() {
	register(script.Module{
		Name: "tilemap", Shapes: append(tilemapShapes, showMapShape),
		Doc: "Maps from Tiled, and levels from LDtk as `\"world.ldtk#Level\"`. The engine draws them; scripts decide what their objects mean. A `layer` argument names a layer or a group.",
		Funcs: []script.Func{
			{Name: "show", Sig: "path?: string, options?: ShowMapOptions", When: script.Changes, Call: showMap,
				Doc: "Draws a map from now on, or none. Each of its layers goes at the depth of the `layer` definition with its name, or its group's."},
			{Name: "read", Sig: "path: string -> Tilemap", When: script.Always, Call: readMap, Doc: "Returns a map's size, properties, layers and objects."},
			{Name: "stamp", Sig: "path: string -> string", When: script.Always,
				Doc:  "Returns a short text that changes when a map, its tilesets or its templates do. It is cheap enough for every tick.",
				Call: func(c script.Call) int { return c.Return(loadMap(c.Arg(1)).Stamp) }},
			{Name: "tile", Sig: "path: string, layer: string, x: number, y: number -> MapTile?", When: script.Always, Call: tileAt,
				Doc: "Returns the frontmost tile in the cell under a point."},
			{Name: "runs", Sig: "path: string, layer: string -> TileRun[]", When: script.Always, Call: tileRuns,
				Doc: "Returns the filled cells of an orthogonal tile layer as rectangles, to make bodies of."},
			{Name: "surfaces", Sig: "path: string, layer: string, x: number -> number[]", When: script.Always,
				Doc: "Returns each y at which a layer's opaque pixels or shapes begin, going down the map at x.",
				Call: func(c script.Call) int {
					m, layers := mapLayers(c)
					return c.Return(m.Surfaces(layers, c.Arg(3).Number(), c.Charge))
				}},
		},
	})
}

// givenMapKey resolves the file of a path, and keeps its level.
func givenMapKey(path script.Arg) string {
	file, level := tilemap.SplitLevel(path.String())
	key, err := path.Sim.Catalog.Library.Resolve(path.Owner().ModName(), file)
	path.Check(err)
	if level != "" {
		key += "#" + level
	}
	return key
}

func loadMap(path script.Arg) *tilemap.Map {
	path.Charge(100)
	m, err := sim.Maps.Of(path.Sim).Load(givenMapKey(path))
	path.Check(err)
	return m
}

func mapLayers(c script.Call) (*tilemap.Map, []*tilemap.Layer) {
	m, name := loadMap(c.Arg(1)), c.Arg(2).String()
	c.Charge(len(m.Layers))
	layers := m.Named(name)
	if len(layers) == 0 {
		var names []string
		for _, l := range m.Layers {
			names = append(names, l.Names...)
		}
		c.Fail("%s", fault.Unknown("layer", name, names))
	}
	return m, layers
}

func showMap(c script.Call) int {
	shown := sim.Tilemap.Of(c.Sim)
	if c.Arg(1).Nil() {
		shown.Reset()
		return 0
	}
	m := loadMap(c.Arg(1))
	shown.Show(m.Key, m, c.Arg(2).Record(showMapShape).Get("except").Strings())
	for _, warning := range m.Warnings {
		c.Charge(100)
		c.Sim.Cue(sim.Warning{Error: new(*warning)})
	}
	return 0
}

func mapProperties(c script.Call, properties tilemap.Properties) script.Table {
	c.Charge(20 + 10*len(properties))
	t := script.Table{}
	for name, v := range properties {
		if v != nil {
			t[name] = mapValue(c, v)
		}
	}
	return t
}

func mapValue(c script.Call, v any) any {
	switch v := v.(type) {
	case tilemap.Properties:
		return mapProperties(c, v)
	case []any:
		c.Charge(20 + 10*len(v))
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = mapValue(c, item)
		}
		return list
	}
	return v
}

func readMap(c script.Call) int {
	m := loadMap(c.Arg(1))
	var layers []script.Table
	for _, l := range m.Layers {
		objects := mapObjects(c, l.Objects)
		c.Charge(200)
		layers = append(layers, script.Table{
			"name": l.Names[0], "groups": l.Names[1:], "kind": l.Kind, "class": l.Class, "line": l.Line, "hidden": !l.Visible,
			"parallax_x": l.Parallax.X, "parallax_y": l.Parallax.Y, "properties": mapProperties(c, l.Properties), "objects": objects,
			"first_column": l.Bounds.Min.X, "first_row": l.Bounds.Min.Y, "columns": l.Bounds.Dx(), "rows": l.Bounds.Dy(),
		})
	}
	read := script.Table{
		"orientation": m.Orientation, "x": m.Area.X, "y": m.Area.Y, "w": m.Area.W, "h": m.Area.H, "tile_w": m.Cell.X, "tile_h": m.Cell.Y,
		"properties": mapProperties(c, m.Properties), "layers": layers,
	}
	if m.Background != 0 {
		read["background"] = m.Background.String()
	}
	return c.Return(read)
}

func mapObjects(c script.Call, objects []*tilemap.Object) (tables []script.Table) {
	for _, o := range objects {
		tables = append(tables, mapObject(c, o))
	}
	return tables
}

func mapObject(c script.Call, o *tilemap.Object) script.Table {
	c.Charge(200 + 20*len(o.Points))
	var pieces []any
	for _, piece := range o.Pieces {
		pieces = append(pieces, flat(piece))
	}
	shape := o.Shape
	if shape == tilemap.PolylineShape {
		shape = "line" // as entities and bodies call it
	}
	t := script.Table{
		"id": o.ID, "name": o.Name, "class": o.Class, "line": o.Line, "hidden": !o.Visible, "shape": shape,
		"x": o.Bounds.X, "y": o.Bounds.Y, "w": o.Bounds.W, "h": o.Bounds.H, "angle": o.Angle, "image": orNil(o.Image()),
		"points": flat(o.Points), "pieces": pieces, "properties": mapProperties(c, o.Properties),
	}
	if shapes := o.Collision(); shapes != nil {
		t["collision"] = mapObjects(c, shapes)
	}
	if e := o.Entity; e != nil {
		c.Charge(10 * len(e.Tags))
		t["iid"], t["tags"] = e.IID, e.Tags
		t["pivot_x"], t["pivot_y"] = e.Pivot.X, e.Pivot.Y
		if e.Tile != nil {
			t["tile"] = mapProperties(c, e.Tile)
		}
	}
	return t
}

func tileAt(c script.Call) int {
	m, layers := mapLayers(c)
	var front *tilemap.Tile
	for _, l := range layers {
		if tile := m.TileAt(l, point(c, 3)); tile != nil {
			front = tile
		}
	}
	if front == nil {
		return c.Return(nil)
	}
	return c.Return(mapTile(c, front))
}

func mapTile(c script.Call, tile *tilemap.Tile) script.Table {
	return script.Table{"id": tile.ID, "class": tile.Class, "properties": mapProperties(c, tile.Properties)}
}

func tileRuns(c script.Call) int {
	m, layers := mapLayers(c)
	var runs []script.Table
	for _, l := range layers {
		if l.Kind != tilemap.TileLayer {
			continue
		}
		if !l.IsOrthogonal() {
			c.Fail("the cells of this %s map are not rectangles; use tilemap.solid", m.Orientation)
		}
		c.Charge(l.Bounds.Dx() * l.Bounds.Dy() / 4)
		for _, run := range m.Runs(l) {
			c.Charge(100)
			runs = append(runs, script.Table{"x": run.X, "y": run.Y, "w": run.W, "h": run.H, "class": run.Class})
		}
	}
	return c.Return(runs)
}
