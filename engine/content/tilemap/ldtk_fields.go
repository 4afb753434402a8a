package tilemap

import (
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

// Entity is what an object from LDtk has beyond one from Tiled.
type Entity struct {
	IID   string
	Pivot geom.Vec // in map pixels
	Tags  []string
	Tile  Properties // as a field of the type Tile, or nil
}

// fields reads the fields of an entity in a layer, or with no layer those of a level.
func (r *ldtkReader) fields(list jsonValue, l *Layer) Properties {
	properties := Properties{}
	for _, item := range list.items() {
		e, members := item.element("field")
		r.count(e, tileCost)
		value, isSet := members["__value"]
		if !isSet {
			continue
		}
		kind, isList := strings.CutPrefix(e.attrs["__type"], "Array<")
		if !isList {
			properties[e.attrs["__identifier"]] = r.field(kind, value, l)
			continue
		}
		values := []any{}
		for _, one := range value.items() {
			r.count(e, attributeCost)
			values = append(values, orFalse(r.field(strings.TrimSuffix(kind, ">"), one, l)))
		}
		properties[e.attrs["__identifier"]] = values
	}
	return properties
}

func (r *ldtkReader) field(kind string, v jsonValue, l *Layer) any {
	if v.is('n') {
		return nil
	}
	switch kind {
	case "Int", "Float":
		var number float64
		v.into(&number)
		return number
	case "Bool":
		var on bool
		v.into(&on)
		return on
	case "Color":
		e := v.place()
		e.name, e.attrs = "field", map[string]string{"__value": v.text()}
		return e.color("__value", 0).String()
	case "FilePath":
		return r.library.Beside(r.key, v.text())
	case "Point":
		e, _ := v.element("point")
		cell := grid.Cell{X: e.whole("cx", 0, -largest), Y: e.whole("cy", 0, -largest)}
		point := Properties{"column": float64(cell.X), "row": float64(cell.Y)}
		if l != nil {
			point["x"], point["y"] = l.Box(cell).Center().X, l.Box(cell).Center().Y
		}
		return point
	case "EntityRef":
		e, _ := v.element("reference")
		return Properties{"iid": e.attrs["entityIid"], "path": r.key + "#" + r.project.nameOf(e.attrs["levelIid"])}
	case "Tile":
		return r.tileArea(v)
	}
	return v.text() // strings and enums
}

// tileArea reads a rectangle of a tileset. It has no image if it is one of the editor's own icons.
func (r *ldtkReader) tileArea(v jsonValue) Properties {
	if v.jsonFile == nil {
		return nil
	}
	e, _ := v.element("tile")
	area := Properties{"x": e.number("x", 0), "y": e.number("y", 0), "w": e.number("w", 0), "h": e.number("h", 0)}
	if def, defined := r.project.tilesets[e.whole("tilesetUid", 0, 0)]; defined && def.attrs["relPath"] != "" {
		area["image"] = r.library.Beside(r.key, def.attrs["relPath"])
	}
	return area
}
