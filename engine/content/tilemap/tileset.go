package tilemap

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"sort"
	"strings"

	tiled "github.com/lafriks/go-tiled"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/asset"
)

type tileset struct {
	name, key  string // key is "" for a tileset embedded in the map
	first      gid
	tiles      map[int]*Tile
	offset     geom.Vec
	anchor     geom.Vec // the point of a tile object that stands at its x and y, from 0 to 1
	fitsGrid   bool
	keepsShape bool
}

var anchors = []string{"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}

// tileset reads an embedded tileset, or the one that the element points to.
func (r *reader) tileset(e *element, within string) *tileset {
	set := &tileset{first: gid(e.whole("firstgid", 0, 1)), tiles: map[int]*Tile{}}
	if e.attrs["source"] != "" {
		e, within = r.linked(e, within, "source", "tileset")
		set.key = within
	}
	set.name = e.attrs["name"]
	set.fitsGrid = e.attrs["tilerendersize"] == "grid"
	set.keepsShape = e.attrs["fillmode"] == "preserve-aspect-fit"
	anchor := slices.Index(anchors, e.attrs["objectalignment"])
	if anchor < 0 {
		anchor = slices.Index(anchors, "bottomleft")
	}
	set.anchor = geom.Vec{X: float64(anchor%3) / 2, Y: float64(anchor/3) / 2}
	if offset := e.child("tileoffset"); offset != nil {
		set.offset = offset.pair("x", "y", 0)
	}
	if image := e.child("image"); image != nil {
		r.cut(set, e, image, within)
	}
	for _, t := range e.all("tile") {
		id := t.whole("id", -1, 0)
		if image := t.child("image"); image != nil {
			set.tiles[id] = r.picture(image, t, within)
			set.tiles[id].ID, set.tiles[id].set = id, set
		}
		if tile := set.tiles[id]; tile != nil {
			tile.Class, tile.Properties = t.class(), r.properties(t, within)
		}
	}
	for _, t := range e.all("tile") {
		if tile, animation := set.tiles[t.whole("id", -1, 0)], t.child("animation"); tile != nil && animation != nil {
			set.animate(tile, animation)
		}
	}
	return set
}

func (set *tileset) animate(tile *Tile, animation *element) {
	for _, f := range animation.all("frame") {
		next := frame{set.tiles[f.whole("tileid", -1, 0)], f.whole("duration", 0, 0)}
		if next.tile == nil {
			f.refuse("the animation uses tile %s, which the tileset %q does not have", f.attrs["tileid"], set.name)
		}
		tile.frames = append(tile.frames, next)
		tile.period += next.milliseconds
	}
}

// image returns a picture and its size. For one that is missing it warns, and gives nil and the size that Tiled last saw.
func (r *reader) image(e *element, within string) (*asset.Image, geom.Vec) {
	switch {
	case e.attrs["trans"] != "":
		e.refuse("a transparent colour is not supported; save the image as a PNG with transparency, and clear Transparent Color")
	case e.child("data") != nil:
		e.refuse("images embedded in a map are not supported; save the image as a file")
	}
	key := r.library.Beside(within, e.attrs["source"])
	r.used[key] = r.library.File(key)
	image, err := r.library.Image(key)
	if err != nil {
		if !fs.ValidPath(key) || strings.Contains(key, ":/") {
			err = fmt.Errorf("the image %q must be inside the game's or the mod's folders", fault.Shorten(key, 200))
		}
		r.Warnings = append(r.Warnings, fault.At(e.file, e.line, "%v; a placeholder is drawn", err))
		return nil, geom.Vec{X: float64(cmp.Or(e.whole("width", 0, 0), 32)), Y: float64(cmp.Or(e.whole("height", 0, 0), 32))}
	}
	return image, geom.Vec{X: float64(image.W), Y: float64(image.H)}
}

func newTile(image *asset.Image, source geom.Rect) *Tile {
	t := &Tile{image: image, source: source, size: geom.Vec{X: source.W, Y: source.H}}
	if image == nil {
		t.image = asset.Placeholder()
		t.source = geom.Rect{W: float64(t.image.W), H: float64(t.image.H)}
	}
	return t
}

// picture reads a whole image, or the part of it that a tile of a collection names.
func (r *reader) picture(e, part *element, within string) *Tile {
	image, size := r.image(e, within)
	source := geom.Rect{W: size.X, H: size.Y}
	if part != nil {
		source = geom.Rect{X: float64(part.whole("x", 0, 0)), Y: float64(part.whole("y", 0, 0)),
			W: float64(part.whole("width", portable.Int(size.X), 1)), H: float64(part.whole("height", portable.Int(size.Y), 1))}
		if image != nil && (source.X+source.W > size.X || source.Y+source.H > size.Y) {
			part.refuse("the tile reaches outside its image, which is %vx%v", size.X, size.Y)
		}
	}
	tile := newTile(image, source)
	if image != nil && tile.size == size {
		tile.Key = r.library.Beside(within, e.attrs["source"])
	}
	return tile
}

// cut makes a tile of each whole cell of one image.
func (r *reader) cut(set *tileset, e, imageElement *element, within string) {
	image, size := r.image(imageElement, within)
	grid := tiled.Tileset{
		TileWidth: e.whole("tilewidth", 0, 1), TileHeight: e.whole("tileheight", 0, 1), Spacing: e.whole("spacing", 0, 0), Margin: e.whole("margin", 0, 0),
		Image: &tiled.Image{Width: portable.Int(size.X), Height: portable.Int(size.Y)},
	}
	fit := func(length float64, tile int) int {
		return max(0, portable.Int(length)-grid.Margin+grid.Spacing) / (tile + grid.Spacing)
	}
	grid.Columns = cmp.Or(e.whole("columns", 0, 0), fit(size.X, grid.TileWidth))
	grid.TileCount = grid.Columns * fit(size.Y, grid.TileHeight)
	r.count(e, grid.TileCount*tileCost)
	for id := range grid.TileCount {
		if cell := grid.GetTileRect(uint32(id)); cell.Max.X <= portable.Int(size.X) {
			set.tiles[id] = newTile(image, geom.Rect{X: float64(cell.Min.X), Y: float64(cell.Min.Y), W: float64(cell.Dx()), H: float64(cell.Dy())})
			set.tiles[id].ID, set.tiles[id].set = id, set
		}
	}
}

func (m *Map) tilesetOf(g gid) *tileset {
	if at := sort.Search(len(m.tilesets), func(i int) bool { return m.tilesets[i].first > g&^flags }); at > 0 {
		return m.tilesets[at-1]
	}
	return nil
}

// tile returns nil for an empty cell and for a number that no tileset has.
func (m *Map) tile(g gid) *Tile {
	if set := m.tilesetOf(g); set != nil {
		return set.tiles[int(g&^flags-set.first)]
	}
	return nil
}
