package tilemap

import (
	"cmp"
	"errors"
	"slices"
	"sort"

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
	if anchor < 0 && r.lattice.isometric {
		anchor = slices.Index(anchors, "bottom")
	} else if anchor < 0 {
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
			set.put(id, r.picture(image, t, within))
		}
		if tile := set.tiles[id]; tile != nil {
			class := r.class(t.class())
			tile.Class, tile.own = t.class(), r.ownProperties(t, within, class)
			tile.Properties = r.withDefaults(t, tile.own, class)
			if group := t.child("objectgroup"); group != nil && tile.shapes == nil {
				err := tolerate(func() { r.readShapes(tile, group, e, within) })
				if refused, ok := errors.AsType[*fault.Error](err); ok {
					tile.shapes, tile.shapesBeyond = nil, 0
					r.Warnings = append(r.Warnings, fault.At(refused.File, refused.Line, "%s; the tile's collision shapes are left out", refused.Message))
				}
			}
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

func (set *tileset) put(id int, tile *Tile) {
	tile.ID, tile.set = id, set
	set.tiles[id] = tile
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
	image, size, key := r.image(e, within)
	source := geom.Rect{W: size.X, H: size.Y}
	if part != nil {
		source = geom.Rect{X: float64(part.whole("x", 0, 0)), Y: float64(part.whole("y", 0, 0)),
			W: float64(part.whole("width", portable.Int(size.X), 1)), H: float64(part.whole("height", portable.Int(size.Y), 1))}
		if image != nil && (source.X+source.W > size.X || source.Y+source.H > size.Y) {
			part.refuse("the tile reaches outside its image, which is %vx%v", size.X, size.Y)
		}
	}
	tile := newTile(image, source)
	if tile.size == size {
		tile.Key = key
	}
	return tile
}

// cut makes a tile of each whole cell of one image.
func (r *reader) cut(set *tileset, e, imageElement *element, within string) {
	image, size, _ := r.image(imageElement, within)
	w, h, spacing, margin := e.whole("tilewidth", 0, 1), e.whole("tileheight", 0, 1), e.whole("spacing", 0, 0), e.whole("margin", 0, 0)
	fit := func(length float64, tile int) int {
		return max(0, portable.Int(length)-margin+spacing) / (tile + spacing)
	}
	columns := cmp.Or(e.whole("columns", 0, 0), fit(size.X, w))
	count := columns * fit(size.Y, h)
	r.count(e, count*tileCost)
	for id := range count {
		cell := geom.Rect{X: float64(margin + id%columns*(w+spacing)), Y: float64(margin + id/columns*(h+spacing)), W: float64(w), H: float64(h)}
		if cell.X+cell.W <= size.X {
			set.put(id, newTile(image, cell))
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
