package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
)

// ldtkReader builds the map of one level. Its top left corner is at 0, 0.
type ldtkReader struct {
	*reader
	project  *ldtkProject
	sets     map[int]*tileset // by uid
	entities int
}

func (r *ldtkReader) readLevel(level *Level) {
	e, members := level.source, level.members
	if e.attrs["externalRelPath"] != "" {
		key := r.library.Beside(r.key, e.attrs["externalRelPath"])
		f := r.library.File(key)
		if f == nil {
			e.refuse("the level file %q is missing; it must be inside the game's or the mod's folders", fault.Shorten(key, 200))
		}
		r.used[key] = f
		e, members = parseJSON(f.Shown, r.weighLDtk(f)).element("level")
		r.warnOfEncoding(f)
	}
	if !members["layerInstances"].is('[') {
		e.refuse("the level %q has no layers", fault.Shorten(level.Name, 60))
	}
	r.Key, r.Orientation, r.Area = r.key+"#"+level.IID, Orthogonal, geom.Rect{W: level.Area.W, H: level.Area.H}
	r.Background, r.Properties = e.color("__bgColor", 0), r.fields(members["fieldInstances"], nil)
	r.stamp.Write(r.project.stamp[:])
	fmt.Fprint(r.stamp, r.Area, r.Background, members["fieldInstances"].text(), members["layerInstances"].text())
	if e.attrs["bgRelPath"] != "" && members["__bgPos"].is('{') {
		r.readBackdrop(e, members["__bgPos"])
	}
	var layers []jsonValue
	for _, item := range members["layerInstances"].items() {
		layers = append(layers, item)
	}
	for _, item := range slices.Backward(layers) {
		r.readLayer(item)
	}
}

func (r *ldtkReader) newLayer(at *element, name, kind string) *Layer {
	r.count(at, elementCost)
	l := rootLayer()
	l.Names, l.Kind, l.Line = []string{name}, kind, at.line
	return l
}

// imageOf describes a picture as Tiled would.
func imageOf(at *element, source, width, height string) *element {
	return &element{name: "image", file: at.file, line: at.line, attrs: map[string]string{"source": source, "width": cmp.Or(width, "0"), "height": cmp.Or(height, "0")}}
}

func (r *ldtkReader) readBackdrop(level *element, position jsonValue) {
	var at struct {
		TopLeftPx, Scale [2]float64
		CropRect         [4]float64
	}
	position.into(&at)
	source := geom.Rect{X: at.CropRect[0], Y: at.CropRect[1], W: at.CropRect[2], H: at.CropRect[3]}
	size := geom.Vec{X: source.W * at.Scale[0], Y: source.H * at.Scale[1]}
	if !(min(size.X, size.Y) >= 0.01 && min(source.W, source.H) > 0) || !inRange(size.X, size.Y, source.X, source.Y, source.W, source.H, at.TopLeftPx[0], at.TopLeftPx[1]) {
		position.place().refuse("the background image has no size, or is out of range")
	}
	picture, _, _ := r.image(imageOf(level, level.attrs["bgRelPath"], "", ""), r.key)
	l := r.newLayer(level, "background_image", ImageLayer)
	l.Offset, l.picture = geom.Vec{X: at.TopLeftPx[0], Y: at.TopLeftPx[1]}, newTile(picture, source)
	l.picture.size = size
	l.repeatX = level.attrs["bgPos"] == "Repeat"
	l.repeatY = l.repeatX
	r.add(l)
}

func (r *ldtkReader) readLayer(item jsonValue) {
	e, members := item.element("layer")
	def, defined := r.project.layers[e.whole("layerDefUid", -1, 0)]
	if !defined {
		e.refuse("the project does not define the layer %q", fault.Shorten(e.attrs["__identifier"], 60))
	}
	l := r.newLayer(e, e.attrs["__identifier"], TileLayer)
	l.Class, l.Visible = e.attrs["__type"], e.flag("visible", true)
	l.tint = geom.White.Premultiplied(geom.Clamp(e.number("__opacity", 1), 0, 1))
	l.Offset = e.pair("__pxTotalOffsetX", "__pxTotalOffsetY", 0)
	lag := def.pair("parallaxFactorX", "parallaxFactorY", 0)
	lag = geom.Vec{X: geom.Clamp(lag.X, -1, 1), Y: geom.Clamp(lag.Y, -1, 1)}
	l.Parallax = geom.Vec{X: 1 - lag.X, Y: 1 - lag.Y}
	side := float64(e.whole("__gridSize", 0, 1))
	if r.Cell.X == 0 || side < r.Cell.X {
		r.Cell = geom.Vec{X: side, Y: side}
	}
	// As in the editor, a distant layer is either shrunk or kept centred on the level.
	scale := 1.0
	if def.flag("parallaxScaling", true) {
		scale = max(0.01, l.Parallax.X)
	} else {
		l.Offset = l.Offset.Sub(geom.Vec{X: r.Area.W * lag.X / 2, Y: r.Area.H * lag.Y / 2})
	}
	l.Lattice = Lattice{Origin: l.Offset, Size: geom.Vec{X: side * scale, Y: side * scale}}
	switch l.Class {
	case "Entities":
		l.Kind = ObjectLayer
		for _, entity := range members["entityInstances"].items() {
			l.Objects = append(l.Objects, r.readEntity(l, entity, scale))
		}
	case "IntGrid", "Tiles", "AutoLayer":
		r.giveCells(l, e, image.Rect(0, 0, e.whole("__cWid", 0, 1), e.whole("__cHei", 0, 1)))
		if e.attrs["__tilesetDefUid"] != "" {
			r.readTiles(l, definition{e, members}, def.pair("tilePivotX", "tilePivotY", 0), scale)
		}
		if l.Class == "IntGrid" {
			r.readValues(l, definition{e, members}, def)
		}
	default:
		e.refuse("%q is not a type of layer", fault.Shorten(l.Class, 40))
	}
	r.add(l)
}

func (r *ldtkReader) readTiles(l *Layer, layer definition, pivot geom.Vec, scale float64) {
	set := r.tileset(layer.element, layer.whole("__tilesetDefUid", 0, 0))
	if set == nil {
		return
	}
	r.count(layer.element, len(l.cells))
	l.Tileset, l.loose = set.name, &looseTiles{top: make([]int32, len(l.cells))}
	for _, list := range []jsonValue{layer.members["autoLayerTiles"], layer.members["gridTiles"]} {
		var placed []struct {
			Px   [2]int32
			T, F int32
			A    *float32
		}
		list.into(&placed)
		r.count(layer.element, len(placed)*tileCost)
		for _, p := range placed {
			tile := set.tiles[int(p.T)]
			if tile == nil { // LDtk keeps the tiles that a tileset has lost, and draws nothing for them
				continue
			}
			corner, size := l.Origin.Add(geom.Vec{X: float64(p.Px[0]), Y: float64(p.Px[1])}.Scale(scale)), tile.size.Scale(scale)
			loose := looseTile{
				tile: tile, flips: flipX.when(p.F&1 != 0) | flipY.when(p.F&2 != 0), alpha: 1,
				area: geom.Rect{X: corner.X + pivot.X*(l.Size.X-size.X), Y: corner.Y + pivot.Y*(l.Size.Y-size.Y), W: size.X, H: size.Y},
			}
			if p.A != nil {
				loose.alpha = max(0, min(*p.A, 1))
			}
			cell := l.addLoose(loose, corner.Add(l.Size.Scale(0.5)))
			l.cells[l.indexOf(cell)] = (set.first + gid(p.T)) | loose.flips
		}
	}
}

// newTileset numbers a tileset after the others. It has ids below a count.
func (r *ldtkReader) newTileset(at *element, name string, count int) *tileset {
	r.count(at, count)
	set := &tileset{name: name, first: gid(1 + r.numbered), tiles: map[int]*Tile{}, fitsGrid: true}
	r.numbered += count
	r.tilesets = append(r.tilesets, set)
	return set
}

// tileset returns nil for one with no image file, such as the editor's own icons.
func (r *ldtkReader) tileset(user *element, uid int) *tileset {
	def, defined := r.project.tilesets[uid]
	if !defined {
		user.refuse("the project has no tileset with the uid %d", uid)
	} else if r.sets[uid] != nil || def.attrs["relPath"] == "" {
		return r.sets[uid]
	}
	picture, size, _ := r.image(imageOf(def.element, def.attrs["relPath"], def.attrs["pxWid"], def.attrs["pxHei"]), r.key)
	side, spacing, padding := float64(def.whole("tileGridSize", 0, 1)), def.number("spacing", 0), def.number("padding", 0)
	columns, rows := def.whole("__cWid", 0, 0), def.whole("__cHei", 0, 0)
	r.count(def.element, columns*rows*tileCost)
	set := r.newTileset(def.element, def.attrs["identifier"], columns*rows)
	for id := range columns * rows {
		source := geom.Rect{X: padding + float64(id%columns)*(side+spacing), Y: padding + float64(id/columns)*(side+spacing)}
		source.W, source.H = min(side, size.X-source.X), min(side, size.Y-source.Y) // LDtk counts the part tiles at the edges
		if min(source.W, source.H) > 0 && min(source.X, source.Y) >= 0 {
			set.put(id, newTile(picture, source))
		}
	}
	r.sets[uid] = set
	labelTiles(set, def)
	return set
}

// labelTiles makes each enum tag a true property, and the first the tile's class. Custom data is the property data.
func labelTiles(set *tileset, def definition) {
	label := func(id int, name string, value any) *Tile {
		tile := cmp.Or(set.tiles[id], &Tile{})
		if tile.Properties == nil {
			tile.Properties = Properties{}
		}
		tile.Properties[name] = value
		return tile
	}
	var tags []struct {
		EnumValueID string
		TileIDs     []int
	}
	def.members["enumTags"].into(&tags)
	for _, tag := range tags {
		for _, id := range tag.TileIDs {
			tile := label(id, tag.EnumValueID, true)
			tile.Class = cmp.Or(tile.Class, tag.EnumValueID)
		}
	}
	var notes []struct {
		TileID int
		Data   string
	}
	def.members["customData"].into(&notes)
	for _, note := range notes {
		label(note.TileID, "data", note.Data)
	}
}

// readValues makes an IntGrid's cells the tiles of a tileset of its own, in which a value is an id and its name is a class.
// So they can be read, set and made solid as any tiles can. Each is a block of its colour, which is drawn where no auto layer is.
func (r *ldtkReader) readValues(l *Layer, layer, def definition) {
	tiles, highest := map[int]*Tile{}, 0
	for _, item := range def.members["intGridValues"].items() {
		e, _ := item.element("value")
		r.count(e, elementCost)
		c, value := e.color("color", geom.White), e.whole("value", 0, 1)
		pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		pixel.SetNRGBA(0, 0, color.NRGBA{R: byte(c >> 24), G: byte(c >> 16), B: byte(c >> 8), A: 255})
		tiles[value], highest = newTile(asset.NewImage(pixel), geom.Rect{W: 1, H: 1}), max(highest, value)
		tiles[value].Class, tiles[value].Properties = e.attrs["identifier"], Properties{"color": c.String()}
	}
	set := r.newTileset(def.element, l.Names[0]+" values", highest+1)
	for value, tile := range tiles {
		set.put(value, tile)
	}
	var values []int32
	layer.members["intGridCsv"].into(&values)
	if len(values) != len(l.cells) {
		layer.refuse("the layer %q has %d values, and not the %dx%d of its grid", l.Names[0], len(values), l.Bounds.Dx(), l.Bounds.Dy())
	}
	l.Tileset, l.IsIntGrid = set.name, true
	for i, value := range values {
		if value != 0 && tiles[int(value)] == nil {
			layer.refuse("the layer %q has the value %d at column %d, row %d, and does not define it", l.Names[0], value, i%l.Bounds.Dx(), i/l.Bounds.Dx())
		}
		l.cells[i] = (set.first + gid(value)).when(value != 0)
	}
}

func (r *ldtkReader) readEntity(l *Layer, item jsonValue, scale float64) *Object {
	e, members := item.element("entity")
	r.count(e, elementCost)
	var px, pivot [2]float64
	members["px"].into(&px)
	members["__pivot"].into(&pivot)
	if !inRange(px[0], px[1], pivot[0], pivot[1]) {
		e.refuse("the entity's place must be between -1e9 and 1e9")
	}
	r.entities++
	entity := &Entity{IID: e.attrs["iid"], Pivot: l.Origin.Add(geom.Vec{X: px[0], Y: px[1]}.Scale(scale)), Tile: r.tileArea(members["__tile"])}
	members["__tags"].into(&entity.Tags)
	w, h := float64(e.whole("width", 0, 0))*scale, float64(e.whole("height", 0, 0))*scale
	box := geom.Rect{X: entity.Pivot.X - pivot[0]*w, Y: entity.Pivot.Y - pivot[1]*h, W: w, H: h}
	o := &Object{
		ID: r.entities, Line: e.line, Class: e.attrs["__identifier"], Shape: RectShape, Visible: true, Entity: entity,
		Points: clockwise(box), Bounds: box, Properties: r.fields(members["fieldInstances"], l),
	}
	o.Pieces = o.convexPieces()
	return o
}
