package tilemap

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash"
	"maps"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// reader builds one map.
type reader struct {
	*Map
	library  *asset.Library
	key      string
	used     map[string]*vfs.File // every file looked for, found or not
	stamp    hash.Hash
	tiles    int
	layerIDs map[string]int // how many layers have wanted each
}

// cache keeps a map for as long as every file that it was built from is the same.
type cache struct {
	sync.Mutex
	built *Map
	used  map[string]*vfs.File
}

// Load returns the map with a key. Its errors name a file and a line.
func Load(library *asset.Library, key string) (m *Map, err error) {
	f, err := library.Open(key)
	if err != nil {
		return nil, err
	}
	c, _ := vfs.Derive(f, library.Limits.CacheKey("map "+key), func() (*cache, error) { return &cache{}, nil })
	c.Lock()
	defer c.Unlock()
	fresh := c.built != nil
	for key, file := range c.used {
		fresh = fresh && library.File(key) == file
	}
	if fresh {
		return c.built, nil
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			refused, ok := thrown.(refusal)
			if !ok {
				panic(thrown)
			}
			m, err = nil, refused.Error
		}
	}()
	r := &reader{Map: &Map{}, library: library, key: key, used: map[string]*vfs.File{}, stamp: sha256.New(), layerIDs: map[string]int{}}
	r.readMap(r.document(f, "map"))
	c.built, c.used = r.Map, r.used
	return r.Map, nil
}

func (r *reader) document(f *vfs.File, root string) *element {
	r.weigh(f)
	e, err := parse(f)
	if err != nil {
		panic(refusal{fault.From(err, f.Shown)})
	}
	if e.name != root {
		e.refuse("expected a Tiled <%s>, and found <%s>", root, fault.Shorten(e.name, 40))
	}
	if warning := f.NotUTF8(); warning != nil {
		r.Warnings = append(r.Warnings, warning)
	}
	r.stamp.Write([]byte(e.source))
	return e
}

// The memory that each part of a map takes, where one cell of a layer is 1.
const (
	tileCost      = 8
	elementCost   = 32
	attributeCost = 4
)

// weigh counts a file's elements before they are parsed.
func (r *reader) weigh(f *vfs.File) {
	text, _ := f.Text() // parse meets the same error
	elements := strings.Count(text, "<") - strings.Count(text, "</")
	r.count(&element{file: f.Shown, line: 1}, max(elements*elementCost, strings.Count(text, "=")*attributeCost))
}

// linked opens the tileset or template that an attribute names. within is the key of the file that holds the element.
func (r *reader) linked(from *element, within, attr, root string) (e *element, key string) {
	key = r.library.Beside(within, from.attrs[attr])
	f := r.library.File(key)
	if _, seen := r.used[key]; f == nil {
		from.refuse("the %s %q is missing; it must be inside the game's or the mod's folders", root, fault.Shorten(key, 200))
	} else if seen {
		e, _ = parse(f)
		if e != nil && e.name == root {
			return e, key
		}
	}
	r.used[key] = f
	return r.document(f, root), key
}

// count adds to the number of tiles and objects, and refuses a map with too many before they are made.
func (r *reader) count(at *element, tiles int) {
	r.tiles += tiles
	if r.tiles > r.library.Limits.MapTiles {
		at.refuse("%s", fault.OverLimit("the map has too many tiles", "map_tiles", r.library.Limits.MapTiles))
	}
}

func (r *reader) readMap(e *element) {
	if orientation := cmp.Or(e.attrs["orientation"], "orthogonal"); orientation != "orthogonal" {
		e.refuse("%s maps are not supported; set Orientation to Orthogonal in Map Properties", fault.Shorten(orientation, 40))
	}
	if e.flag("infinite", false) {
		e.refuse("infinite maps are not supported; untick Infinite in Map Properties")
	}
	r.Columns, r.Rows = e.whole("width", 0, 1), e.whole("height", 0, 1)
	r.Cell.X, r.Cell.Y = float64(e.whole("tilewidth", 0, 1)), float64(e.whole("tileheight", 0, 1))
	r.ParallaxOrigin, r.Properties = e.pair("parallaxoriginx", "parallaxoriginy", 0), r.properties(e, r.key)
	r.leftwards = strings.HasPrefix(e.attrs["renderorder"], "left")
	r.upwards = strings.HasSuffix(e.attrs["renderorder"], "up")
	for _, child := range e.all("tileset") {
		set := r.tileset(child, r.key)
		if n := len(r.tilesets); n > 0 && set.first <= r.tilesets[n-1].first {
			child.refuse("firstgid must be greater than that of the tileset before")
		}
		r.tilesets = append(r.tilesets, set)
	}
	r.readLayers(e, rootLayer())
	r.Stamp = fmt.Sprintf("%x", r.stamp.Sum(nil)[:8])
}

// properties reads an element's custom properties. A file becomes an asset's key, and a colour is converted to the engine's format.
func (r *reader) properties(e *element, within string) Properties {
	list := e.child("properties")
	if list == nil {
		return nil
	}
	properties := Properties{}
	for _, p := range list.all("property") {
		name := p.attrs["name"]
		text, short := p.attrs["value"]
		if !short {
			text = p.text
		}
		switch p.attrs["type"] {
		case "int", "float", "object":
			properties[name] = p.number("value", 0)
		case "bool":
			properties[name] = p.flag("value", false)
		case "class":
			properties[name] = r.properties(p, within)
		case "color":
			if text != "" {
				properties[name] = p.color("value", 0).String()
			}
		case "file":
			if text != "" {
				properties[name] = r.library.Beside(within, text)
			}
		case "", "string":
			properties[name] = text
		default:
			p.refuse("properties of type %q are not supported", fault.Shorten(p.attrs["type"], 40))
		}
	}
	return properties
}

// over returns the properties with defaults filled in.
func (p Properties) over(defaults Properties) Properties {
	if len(defaults) == 0 {
		return p
	}
	merged := maps.Clone(defaults)
	maps.Copy(merged, p)
	return merged
}
