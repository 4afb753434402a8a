package tilemap

import (
	"math"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
)

func rootLayer() *Layer {
	return &Layer{Parallax: geom.Vec{X: 1, Y: 1}, Visible: true, tint: [4]float32{1, 1, 1, 1}}
}

var layerKinds = map[string]string{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": ""}

func (r *reader) readLayers(parent *element, group *Layer) {
	for _, e := range parent.children {
		kind, isLayer := layerKinds[e.name]
		if !isLayer {
			continue
		}
		l := r.layerIn(group, e)
		l.Kind = kind
		switch kind {
		case TileLayer:
			r.readCells(l, e)
		case ObjectLayer:
			r.readObjects(l, e)
		case ImageLayer:
			if image := e.child("image"); image != nil && (image.attrs["source"] != "" || image.child("data") != nil) {
				l.picture = r.picture(image, nil, r.key)
			}
			l.fill = fillOf(l.Properties)
			l.repeatX, l.repeatY = e.flag("repeatx", false), e.flag("repeaty", false)
		default:
			r.readLayers(e, l)
			continue
		}
		r.add(l)
	}
}

func (r *reader) layerIn(group *Layer, e *element) *Layer {
	parallax := e.pair("parallaxx", "parallaxy", 1)
	l := &Layer{
		Names: append([]string{e.attrs["name"]}, group.Names...), Class: e.class(), Line: e.line, Properties: r.properties(e, r.key),
		Offset: group.Offset.Add(e.pair("offsetx", "offsety", 0)), Visible: group.Visible && e.flag("visible", true),
		Parallax: geom.Vec{X: group.Parallax.X * parallax.X, Y: group.Parallax.Y * parallax.Y},
		tint:     e.color("tintcolor", geom.White).Premultiplied(geom.Clamp(e.number("opacity", 1), 0, 1)),
	}
	l.Lattice = r.lattice
	l.Origin = l.Origin.Add(l.Offset)
	if max(math.Abs(l.Parallax.X), math.Abs(l.Parallax.Y)) > 1000 {
		e.refuse("a parallax factor must be between -1000 and 1000")
	}
	for i := range l.tint {
		l.tint[i] *= group.tint[i]
	}
	mode := e.attrs["mode"]
	if mode != "" && mode != "normal" && mode != "add" {
		e.refuse("the blend mode %q is not supported; choose Normal or Add", fault.Shorten(mode, 40))
	}
	l.additive = group.additive || mode == "add" || l.Properties["additive"] == true
	return l
}

// fillOf returns the colour of a plain block, or none. A property color that is other text is the game's own business.
func fillOf(properties Properties) geom.Color {
	text, _ := properties["color"].(string)
	color, ok := geom.ParseColor(text)
	if !ok {
		return 0
	}
	return color
}
