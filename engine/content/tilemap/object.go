package tilemap

import (
	"cmp"
	"encoding/xml"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	tiled "github.com/lafriks/go-tiled"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

func (r *reader) readObjects(l *Layer, e *element) {
	for _, child := range e.all("object") {
		l.Objects = append(l.Objects, r.readObject(l, child))
	}
	drawn := slices.DeleteFunc(slices.Clone(l.Objects), func(o *Object) bool { return !o.Visible || o.tile == nil && o.fill == 0 && o.label == nil })
	if e.attrs["draworder"] != "index" {
		slices.SortStableFunc(drawn, func(a, b *Object) int { return cmp.Compare(a.depth, b.depth) })
	}
	l.index = newObjectIndex(drawn)
}

func (r *reader) readObject(l *Layer, e *element) *Object {
	properties := r.properties(e, r.key)
	if e.attrs["template"] != "" {
		var defaults Properties
		e, defaults = r.applyTemplate(e)
		properties = properties.over(defaults)
	}
	o := &Object{
		ID: e.whole("id", 0, 0), Line: e.line, Name: e.attrs["name"], Class: e.class(), Shape: RectShape, Properties: properties,
		Visible: e.flag("visible", true), Angle: e.number("rotation", 0), depth: e.number("y", 0),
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
	o.Points = clockwise(box)
	for _, child := range e.children {
		switch child.name {
		case EllipseShape, PointShape:
			o.Shape = child.name
		case TextShape:
			o.Shape, o.label = child.name, readLabel(child, size.X)
		case PolygonShape, PolylineShape:
			o.Shape, o.Points = child.name, readPoints(child)
		case "capsule":
			child.refuse("capsules are not supported; use a rectangle, an ellipse or a polygon")
		}
	}
	if o.label != nil && len(o.Points) != 4 {
		e.refuse("an object cannot be both text and a polygon")
	}
	at := e.pair("x", "y", 0).Add(l.Offset)
	for i, p := range o.Points {
		o.Points[i] = turn(p, o.Angle).Add(at)
	}
	o.Bounds = boundsOf(o.Points)
	o.fill = fillOf(o.Properties, e)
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
	number, err := strconv.ParseUint(e.attrs["gid"], 10, 32)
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
	o.Class, o.Properties = cmp.Or(o.Class, tile.Class), o.Properties.over(tile.Properties)
	w, h := cmp.Or(size.X, tile.size.X), cmp.Or(size.Y, tile.size.Y)
	set := tile.set
	return geom.Rect{X: set.offset.X*w/tile.size.X - set.anchor.X*w, Y: set.offset.Y*h/tile.size.Y - set.anchor.Y*h, W: w, H: h}
}

func readPoints(e *element) (points []geom.Vec) {
	var read tiled.Points
	if err := read.UnmarshalXMLAttr(xml.Attr{Value: strings.Join(strings.Fields(e.attrs["points"]), " ")}); err != nil || len(read) == 0 {
		e.want("points", `pairs such as "0,0 32,0 32,-16"`)
	}
	for _, p := range read {
		if !(math.Abs(p.X)+math.Abs(p.Y) <= largest) {
			e.want("points", "numbers between -1e9 and 1e9")
		}
		points = append(points, geom.Vec(*p))
	}
	return points
}

// applyTemplate returns the object with its missing attributes filled in from its template, and the template's properties.
func (r *reader) applyTemplate(e *element) (*element, Properties) {
	template, key := r.linked(e, r.key, "template", "template")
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
	return &merged, r.properties(base, key)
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
