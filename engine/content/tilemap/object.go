package tilemap

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

func (r *reader) readObjects(l *Layer, e *element) {
	for _, child := range e.all("object") {
		l.Objects = append(l.Objects, r.readObject(child, r.key, &l.Lattice))
	}
	drawn := slices.DeleteFunc(slices.Clone(l.Objects), func(o *Object) bool { return !o.Visible || o.tile == nil && o.fill == 0 && o.label == nil })
	if e.attrs["draworder"] != "index" {
		slices.SortStableFunc(drawn, func(a, b *Object) int { return cmp.Compare(a.depth, b.depth) })
	}
	l.index = newObjectIndex(drawn)
}

// readObject reads an object of a layer, or a tile's collision shape. within is the key of the file that holds it.
func (r *reader) readObject(e *element, within string, lattice *Lattice) *Object {
	given, template, templateKey := e, &element{}, ""
	if e.attrs["template"] != "" {
		e, template, templateKey = r.applyTemplate(e, within)
	}
	o := &Object{
		ID: e.whole("id", 0, 0), Line: e.line, Name: e.attrs["name"], Class: e.class(), Shape: RectShape,
		Visible: e.flag("visible", true), Angle: e.number("rotation", 0),
		opacity: float32(geom.Clamp(e.number("opacity", 1), 0, 1)),
	}
	size := e.pair("width", "height", 0)
	if size.X < 0 || size.Y < 0 {
		e.refuse("an object's width and height cannot be negative")
	}
	box := geom.Rect{W: size.X, H: size.Y}
	if _, isTile := e.attrs["gid"]; isTile {
		box = r.setTile(o, e, size)
	}
	class := r.class(o.Class)
	o.Properties = r.ownProperties(given, within, class).over(r.ownProperties(template, templateKey, class)).over(o.Properties)
	o.Properties = r.withDefaults(e, o.Properties, class)
	o.Points = clockwise(box)
	for _, child := range e.children {
		switch child.name {
		case EllipseShape, PointShape, CapsuleShape:
			o.Shape = child.name
		case TextShape:
			o.Shape, o.label = child.name, readLabel(child, size.X)
		case PolygonShape, PolylineShape:
			o.Shape, o.Points = child.name, readPoints(child)
		}
	}
	isBox := o.label != nil || o.tile != nil || o.Shape == EllipseShape || o.Shape == CapsuleShape
	if isBox && len(o.Points) != 4 {
		e.refuse("an object cannot be both a polygon and text, a tile or a round shape")
	}
	at := lattice.project(e.pair("x", "y", 0))
	o.depth = at.Y
	for i, p := range o.Points {
		if o.tile == nil && o.label == nil { // pictures and text stay upright in an isometric map
			p = lattice.slant(p)
		}
		o.Points[i] = turn(p, o.Angle).Add(at)
	}
	o.Bounds = boundsOf(o.Points)
	o.fill = fillOf(o.Properties)
	o.additive = o.Properties["additive"] == true
	if o.Shape == PolygonShape && len(o.Points) > mostCorners {
		e.refuse("a polygon can have %d corners, and this has %d; split it", mostCorners, len(o.Points))
	}
	r.count(e, len(o.Points))
	o.Pieces = o.convexPieces()
	return o
}

// turn is exact for right angles, so that a turned block still meets its neighbours.
func turn(p geom.Vec, degrees float64) geom.Vec {
	if math.Mod(degrees, 90) != 0 {
		return p.Rotate(degrees)
	}
	for range portable.Int(degrees/90) & 3 {
		p = geom.Vec{X: -p.Y, Y: p.X}
	}
	return p
}

func gidOf(e *element) gid {
	number, err := strconv.ParseUint(cmp.Or(e.attrs["gid"], "0"), 10, 32)
	if err != nil {
		e.want("gid", "the number of a tile")
	}
	return gid(number)
}

// setTile makes an object show a tile, and returns its box relative to its x and y.
func (r *reader) setTile(o *Object, e *element, size geom.Vec) geom.Rect {
	g := gidOf(e)
	tile := r.tile(g)
	if tile == nil {
		e.refuse("the object shows tile %d, and no tileset has that tile", g&^flags)
	}
	o.Shape = TileShape
	o.tile = tile
	o.flips = g & (flipX | flipY)
	o.Class, o.Properties = cmp.Or(o.Class, tile.Class), tile.own
	w, h := cmp.Or(size.X, tile.size.X), cmp.Or(size.Y, tile.size.Y)
	set := tile.set
	return geom.Rect{X: set.offset.X*w/tile.size.X - set.anchor.X*w, Y: set.offset.Y*h/tile.size.Y - set.anchor.Y*h, W: w, H: h}
}

func readPoints(e *element) (points []geom.Vec) {
	for pair := range strings.FieldsSeq(e.attrs["points"]) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil {
			points = nil
			break
		} else if !inRange(x, y) {
			e.want("points", "numbers between -1e9 and 1e9")
		}
		points = append(points, geom.Vec{X: x, Y: y})
	}
	if len(points) == 0 {
		e.want("points", `pairs such as "0,0 32,0 32,-16"`)
	}
	return points
}

// applyTemplate returns the object with its missing attributes filled in from its template, and the template's object and key.
func (r *reader) applyTemplate(e *element, within string) (*element, *element, string) {
	template, key := r.linked(e, within, "template", "template")
	base := template.child("object")
	if base == nil {
		template.refuse("the template has no <object>")
	}
	merged := *e
	merged.attrs, merged.children = maps.Clone(base.attrs), slices.Concat(base.children, e.children)
	if _, isTile := base.attrs["gid"]; isTile {
		merged.attrs["gid"] = strconv.FormatUint(uint64(r.renumber(gidOf(base), template, key)), 10)
	}
	if e.class() != "" {
		delete(merged.attrs, "class")
	}
	maps.Copy(merged.attrs, e.attrs)
	return &merged, base, key
}

// renumber turns the number of a template's tile into the map's number for it.
func (r *reader) renumber(g gid, template *element, key string) gid {
	own := template.child("tileset")
	if own == nil {
		template.refuse("the template shows a tile and has no <tileset>")
	}
	source := r.library.Beside(key, own.attrs["source"])
	at := slices.IndexFunc(r.tilesets, func(set *tileset) bool { return set.key == source })
	if at < 0 {
		own.refuse("the map does not list the template's tileset %q; add it with Map > Add External Tileset", source)
	}
	return g&flags | (g&^flags - gid(own.whole("firstgid", 0, 1)) + r.tilesets[at].first)
}
