package tilemap

import (
	"cmp"
	"maps"
	"math"
	"path"
	"strconv"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
)

// Properties hold booleans, numbers, strings, lists ([]any) and further Properties.
type Properties map[string]any

// over returns the properties with defaults filled in.
func (p Properties) over(defaults Properties) Properties {
	if len(defaults) == 0 {
		return p
	} else if len(p) == 0 {
		return defaults
	}
	merged := maps.Clone(defaults)
	maps.Copy(merged, p)
	return merged
}

// class is a custom class in Tiled's project file. Its zero value stands for one that is not there.
type class struct {
	members  map[string]*element
	source   *element // nil once the defaults have been read
	defaults Properties
}

// projectFor returns the key of the nearest project file with the same owner as a map, or "". One in a folder above the map comes first.
func projectFor(library *asset.Library, key string) (project string) {
	split := func(key string) (owner, folder string) {
		at := strings.Index(key, ":") + 1
		folder, _ = path.Split(key[at:])
		return key[:at], folder
	}
	owner, folder := split(key)
	best := -1
	for _, other := range library.Keys() {
		otherOwner, otherFolder := split(other)
		if otherOwner != owner || !strings.EqualFold(path.Ext(other), ".tiled-project") {
			continue
		}
		nearness := 0
		if strings.HasPrefix(folder, otherFolder) {
			nearness = 1 + len(otherFolder)
		}
		if nearness > best {
			project, best = other, nearness
		}
	}
	return project
}

func (r *reader) readClasses() {
	f := r.library.File(r.project)
	if f == nil {
		return
	}
	r.used[r.project] = f
	text := r.text(f)
	r.weigh(f)
	for _, item := range parseJSON(f.Shown, text).members()["propertyTypes"].items() {
		e, members := item.element("class")
		if e.attrs["type"] != "class" || e.attrs["name"] == "" {
			continue
		}
		c, list := class{members: map[string]*element{}, source: e}, e.addNew("properties", nil)
		for _, member := range members["members"].items() {
			p := propertyFromJSON(member, "property")
			c.members[p.attrs["name"]] = p
			list.add(p)
		}
		r.classes[e.attrs["name"]] = c
		r.stamp.Write(item.raw())
	}
}

// class returns a class with its defaults. Within a class that holds itself, they are empty.
func (r *reader) class(name string) class {
	c := r.classes[name]
	if source := c.source; source != nil {
		r.classDepth++
		if r.classDepth > deepestNesting {
			source.refuse("classes are nested more than %d deep", deepestNesting)
		}
		c.source = nil
		r.classes[name] = c
		c.defaults = r.ownProperties(source, r.project, c)
		r.classes[name] = c
		r.classDepth--
	}
	return c
}

// properties reads an element's custom properties, over the defaults of its class.
func (r *reader) properties(e *element, within string) Properties {
	c := r.class(e.class())
	return r.withDefaults(e, r.ownProperties(e, within, c), c)
}

func (r *reader) withDefaults(at *element, own Properties, c class) Properties {
	if len(own) > 0 {
		r.count(at, len(c.defaults)*attributeCost)
	}
	return own.over(c.defaults)
}

func (r *reader) ownProperties(e *element, within string, c class) Properties {
	list := e.child("properties")
	if list == nil {
		return nil
	}
	properties := Properties{}
	for _, p := range list.all("property") {
		name := p.attrs["name"]
		declared := p
		if p.attrs["guess"] != "" || p.attrs["type"] == "class" && p.attrs["propertytype"] == "" { // the class knows better
			declared = cmp.Or(c.members[name], p)
		}
		properties[name] = r.value(p, declared, within, c.defaults[name])
		if properties[name] == nil && c.defaults[name] == nil {
			delete(properties, name)
		}
	}
	return properties
}

// value reads a property, which has the type of declared. A file becomes an asset's key, and a colour is converted to the engine's format.
// Either is nil when it is not set.
func (r *reader) value(p, declared *element, within string, inherited any) any {
	text, short := p.attrs["value"]
	if !short {
		text = p.text
	}
	switch kind := cmp.Or(declared.attrs["type"], declared.attrs["guess"]); kind {
	case "int", "float", "object":
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if short && (err != nil || !(math.Abs(n) <= math.MaxFloat64)) {
			p.want("value", "a number")
		} else if !short {
			return 0.0
		}
		return n
	case "bool":
		return p.flag("value", false)
	case "class":
		c := r.class(declared.attrs["propertytype"])
		if defaults, given := inherited.(Properties); given {
			c.defaults = defaults
		}
		return r.withDefaults(p, r.ownProperties(p, within, c), c)
	case "list":
		list := []any{}
		for _, item := range p.all("item") {
			list = append(list, orFalse(r.value(item, item, within, nil)))
		}
		return list
	case "color":
		if text != "" {
			return p.color("value", 0).String()
		}
	case "file":
		if text != "" {
			return r.library.Beside(within, text)
		}
	case "", "string":
		return text
	default:
		p.refuse("properties of type %q are not supported", fault.Shorten(kind, 40))
	}
	return nil
}

// orFalse keeps an item that is not set from leaving a hole in a Lua list.
func orFalse(item any) any {
	if item == nil {
		return false
	}
	return item
}
