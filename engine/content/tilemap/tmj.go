package tilemap

import (
	"cmp"
	"fmt"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
)

// Tiled's JSON holds what its XML holds. It is turned into the same elements, so that one reader serves both.

func fromTiledJSON(root jsonValue) *element {
	members := root.members()
	kind := members["type"].text()
	switch {
	case kind == "template":
		e, _ := root.element(kind)
		if members["tileset"].is('{') {
			e.add(tilesetFromJSON(members["tileset"]))
		}
		if members["object"].is('{') {
			e.add(objectFromJSON(members["object"]))
		}
		return e
	case members["layers"].is('['):
		e, _ := ownerFromJSON(root, "map")
		delete(e.attrs, "type")
		for _, set := range members["tilesets"].items() {
			e.add(tilesetFromJSON(set))
		}
		for _, layer := range members["layers"].items() {
			e.add(layerFromJSON(layer))
		}
		return e
	case kind == "tileset" || kind == "" && members["tilewidth"].text() != "":
		return tilesetFromJSON(root)
	}
	root.place().refuse("this JSON is not a map, a tileset or a template from Tiled")
	return nil
}

func (e *element) add(child *element) { e.children = append(e.children, child) }

// addNew adds a child that JSON has no object for.
func (e *element) addNew(name string, attrs map[string]string) *element {
	child := &element{name: name, file: e.file, line: e.line, attrs: attrs}
	e.add(child)
	return child
}

// ownerFromJSON converts something that can have custom properties.
func ownerFromJSON(v jsonValue, name string) (*element, jsonObject) {
	e, members := v.element(name)
	if members["properties"].is('{') { // before Tiled 1.2
		addMembers(e, members["properties"])
	} else if members["properties"].is('[') {
		list := e.addNew("properties", nil)
		for _, property := range members["properties"].items() {
			list.add(propertyFromJSON(property, "property"))
		}
	}
	return e, members
}

func propertyFromJSON(v jsonValue, name string) *element {
	e, members := v.element(name)
	e.attrs["propertytype"] = cmp.Or(e.attrs["propertytype"], e.attrs["propertyType"]) // a project file has the capital
	addValue(e, members["value"])
	return e
}

func addValue(property *element, value jsonValue) {
	if value.is('{') {
		addMembers(property, value)
	} else if value.is('[') {
		for _, item := range value.items() {
			property.add(propertyFromJSON(item, "item"))
		}
	}
}

// addMembers converts a class's value. JSON leaves out the types of its members, so each gets a guess, for when no project file tells.
func addMembers(e *element, v jsonValue) {
	list := e.addNew("properties", nil)
	for name, value := range v.parts('{', "an object") {
		if value.is('n') {
			continue
		}
		guess := cmp.Or(map[byte]string{'"': "string", '{': "class", '[': "list", 't': "bool", 'f': "bool"}[value.raw()[0]], "float")
		member := list.addNew("property", map[string]string{"name": name, "guess": guess})
		member.line = value.place().line
		if guess != "class" && guess != "list" {
			member.attrs["value"] = value.text()
		}
		addValue(member, value)
	}
}

func addImage(e *element) {
	if e.attrs["image"] != "" {
		e.addNew("image", map[string]string{
			"source": e.attrs["image"], "trans": e.attrs["transparentcolor"],
			"width": cmp.Or(e.attrs["imagewidth"], "0"), "height": cmp.Or(e.attrs["imageheight"], "0"),
		})
	}
}

func tilesetFromJSON(v jsonValue) *element {
	e, members := ownerFromJSON(v, "tileset")
	addImage(e)
	for _, name := range []string{"tileoffset", "grid"} {
		if members[name].is('{') {
			child, _ := members[name].element(name)
			e.add(child)
		}
	}
	for _, item := range members["tiles"].items() {
		tile, parts := ownerFromJSON(item, "tile")
		addImage(tile)
		if parts["objectgroup"].is('{') {
			tile.add(layerFromJSON(parts["objectgroup"]))
		}
		animation := tile.addNew("animation", nil)
		for _, step := range parts["animation"].items() {
			frame, _ := step.element("frame")
			animation.add(frame)
		}
		e.add(tile)
	}
	return e
}

func layerFromJSON(v jsonValue) *element {
	e, members := ownerFromJSON(v, "layer")
	kind := e.attrs["type"]
	delete(e.attrs, "type") // in XML, that would be its class
	switch kind {
	case "tilelayer":
		data := e.addNew("data", map[string]string{"encoding": cmp.Or(e.attrs["encoding"], "csv"), "compression": e.attrs["compression"]})
		setCells(data, members["data"])
		for _, item := range members["chunks"].items() {
			chunk, parts := item.element("chunk")
			setCells(chunk, parts["data"])
			data.add(chunk)
		}
		return e
	case "objectgroup":
		for _, object := range members["objects"].items() {
			e.add(objectFromJSON(object))
		}
	case "imagelayer":
		addImage(e)
	case "group":
		for _, layer := range members["layers"].items() {
			e.add(layerFromJSON(layer))
		}
	default:
		e.refuse("%q is not a type of layer", fault.Shorten(kind, 40))
	}
	e.name = kind
	return e
}

// setCells takes base64, or a list of numbers, which is CSV between its brackets.
func setCells(e *element, data jsonValue) {
	e.text = data.text()
	if data.is('[') {
		e.text, e.line = e.text[1:len(e.text)-1], data.place().line
	}
}

func objectFromJSON(v jsonValue) *element {
	e, members := ownerFromJSON(v, "object")
	for _, shape := range []string{EllipseShape, PointShape, CapsuleShape} {
		if e.flag(shape, false) {
			e.addNew(shape, nil)
		}
	}
	for _, shape := range []string{PolygonShape, PolylineShape} {
		if members[shape].is('[') {
			var points []geom.Vec
			members[shape].into(&points)
			var pairs strings.Builder
			for _, p := range points {
				fmt.Fprintf(&pairs, "%v,%v ", p.X, p.Y)
			}
			e.addNew(shape, map[string]string{"points": pairs.String()})
		}
	}
	if members[TextShape].is('{') {
		label, _ := members[TextShape].element(TextShape)
		label.text = label.attrs["text"]
		e.add(label)
	}
	return e
}
