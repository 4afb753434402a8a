package tilemap

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash"
	"image"
	"path"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/grid"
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
	numbered int            // how many tiles the tilesets of an LDtk level have numbers for

	lattice    Lattice // of a layer with no offset
	bounds     grid.Area
	infinite   bool
	measured   map[*Tile]*Layer // the last layer whose reach covers each tile
	project    string           // the key of Tiled's project file, or ""
	classes    map[string]class
	classDepth int
	made       map[*asset.Image]bool // the embedded and colour-keyed pictures
}

func newReader(library *asset.Library, key string) *reader {
	return &reader{
		Map: &Map{Key: key}, library: library, key: key, used: map[string]*vfs.File{}, stamp: sha256.New(),
		layerIDs: map[string]int{}, measured: map[*Tile]*Layer{}, classes: map[string]class{}, made: map[*asset.Image]bool{},
	}
}

// cache keeps a map for as long as every file that it was built from is the same.
type cache struct {
	sync.Mutex
	built   *Map
	used    map[string]*vfs.File
	project string
}

// Load returns the map with a key, which for LDtk may end in "#" and a level. Its errors name a file and a line.
func Load(library *asset.Library, key string) (m *Map, err error) {
	file, levelName := SplitLevel(key)
	f, err := library.Open(file)
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	r := newReader(library, file)
	switch {
	case isLDtk(file):
		project := r.ldtkProject(f)
		level, err := project.level(f, levelName)
		if err != nil {
			return nil, err
		}
		return r.cached(f, file+"#"+level.IID, func() { (&ldtkReader{reader: r, project: project, sets: map[int]*tileset{}}).readLevel(level) }), nil
	case strings.EqualFold(path.Ext(file), ".ldtkl"):
		return nil, fault.At(f.Shown, 0, "a level is opened through its project, as %q", path.Dir(file)+".ldtk#"+strings.TrimSuffix(path.Base(file), path.Ext(file)))
	}
	r.project = projectFor(library, file)
	return r.cached(f, key, func() { r.readMap(r.document(f, "map")) }), nil
}

func (r *reader) cached(f *vfs.File, key string, read func()) *Map {
	c, _ := vfs.Derive(f, r.library.Limits.CacheKey("map "+key), func() (*cache, error) { return &cache{}, nil })
	c.Lock()
	defer c.Unlock()
	fresh := c.built != nil && c.project == r.project
	for key, file := range c.used {
		fresh = fresh && r.library.File(key) == file
	}
	if !fresh {
		read()
		r.Stamp = fmt.Sprintf("%x", r.stamp.Sum(nil)[:8])
		c.built, c.used, c.project = r.Map, r.used, r.project
	}
	return c.built
}

func (r *reader) text(f *vfs.File) string {
	text, err := f.Text()
	if err != nil {
		panic(refusal{fault.From(err, f.Shown)})
	}
	return text
}

func (r *reader) warnOfEncoding(f *vfs.File) {
	if warning := f.NotUTF8(); warning != nil {
		r.Warnings = append(r.Warnings, warning)
	}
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
	r.warnOfEncoding(f)
	r.stamp.Write([]byte(e.source))
	return e
}

// The memory that each part of a map takes, where one cell of a layer is 1.
const (
	tileCost      = 8
	elementCost   = 32
	attributeCost = 4
	pixelsPerCell = 64
)

// weigh counts a file's elements before they are parsed.
func (r *reader) weigh(f *vfs.File) {
	text := r.text(f)
	elements, attributes := strings.Count(text, "<")-strings.Count(text, "</"), strings.Count(text, "=")
	if isJSON(text) {
		elements, attributes = strings.Count(text, "{"), strings.Count(text, ":")
	}
	r.count(&element{file: f.Shown, line: 1}, max(elements*elementCost, attributes*attributeCost))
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
		r.refuseSize(at)
	}
}

func (r *reader) refuseSize(at *element) {
	at.refuse("%s", fault.OverLimit("the map has too many tiles", "map_tiles", r.library.Limits.MapTiles))
}

func (r *reader) readMap(e *element) {
	r.readClasses()
	r.Orientation, r.infinite = cmp.Or(e.attrs["orientation"], Orthogonal), e.flag("infinite", false)
	r.Cell.X, r.Cell.Y = float64(e.whole("tilewidth", 0, 1)), float64(e.whole("tileheight", 0, 1))
	r.lattice = readLattice(e, r.Orientation, r.Cell, e.whole("height", 0, 0))
	r.bounds = chunkBounds(e)
	if r.bounds.Empty() {
		r.bounds = image.Rect(0, 0, e.whole("width", 0, 1), e.whole("height", 0, 1))
	}
	r.Area = r.lattice.Around(r.bounds)
	_ = tolerate(func() { r.Background = e.color("backgroundcolor", 0) }) // it is not drawn, so a bad one does no harm
	r.ParallaxOrigin, r.Properties = e.pair("parallaxoriginx", "parallaxoriginy", 0), r.properties(e, r.key)
	for _, child := range e.all("tileset") {
		set := r.tileset(child, r.key)
		// An empty tileset takes no numbers, so the next starts where it does.
		if n := len(r.tilesets); n > 0 && set.first < r.tilesets[n-1].first+gid(min(1, len(r.tilesets[n-1].tiles))) {
			child.refuse("firstgid must be greater than that of the tileset before")
		}
		r.tilesets = append(r.tilesets, set)
	}
	r.readLayers(e, rootLayer())
}
