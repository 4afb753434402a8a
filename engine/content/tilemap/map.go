// Package tilemap reads and draws the maps of Tiled and the levels of LDtk.
// It has its own readers, since a map must keep its layers in order, and an error must name its line.
package tilemap

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/grid"
)

// Map is one version of a map with its tilesets. It is shared, so it never changes.
type Map struct {
	// Key is the same for every way to name the map. For a level it holds the iid, which lasts when the level is renamed.
	Key            string
	Orientation    string
	Area           geom.Rect  // in map pixels
	Background     geom.Color // or 0
	Cell           geom.Vec   // the size of one cell of the grid
	ParallaxOrigin geom.Vec
	Properties     Properties
	// Layers run back to front. A group is replaced by the layers in it.
	Layers []*Layer
	// Warnings name the images that are drawn as placeholders, and text that is garbled.
	Warnings []*fault.Error
	// Stamp changes when the map, a tileset or a template does.
	Stamp string

	tilesets []*tileset
}

// Named returns the layers that have a name, or are in a group that has it.
func (m *Map) Named(name string) (layers []*Layer) {
	for _, l := range m.Layers {
		if slices.Contains(l.Names, name) || l.ID == name {
			layers = append(layers, l)
		}
	}
	return layers
}

// TileLayer returns the layer of tiles with an ID, or nil.
// If none has it, the only one with the same name will do, so that a layer can be moved to another group.
func (m *Map) TileLayer(id string) *Layer {
	var namesakes []*Layer
	for _, l := range m.Layers {
		if l.Kind == TileLayer && l.ID == id {
			return l
		} else if l.Kind == TileLayer && l.Names[0] == path.Base(id) {
			namesakes = append(namesakes, l)
		}
	}
	if len(namesakes) != 1 {
		return nil
	}
	return namesakes[0]
}

// add gives a layer its ID, and puts it in front of the others.
func (r *reader) add(l *Layer) {
	names := slices.Clone(l.Names)
	slices.Reverse(names)
	l.ID, l.fileReach = strings.Join(names, "/"), l.reach
	r.layerIDs[l.ID]++
	if count := r.layerIDs[l.ID]; count > 1 {
		l.ID += "/" + strconv.Itoa(count)
	}
	r.Layers = append(r.Layers, l)
}

// Reach returns how far a layer's tiles can stick out of their cells.
func (l *Layer) Reach() float64 { return l.reach }

// The kinds of layer.
const (
	TileLayer   = "tiles"
	ObjectLayer = "objects"
	ImageLayer  = "image"
)

// Layer is one layer. Its offset, parallax, tint and visibility include those of its groups.
type Layer struct {
	// ID is its groups' names and its own, with "/" between them. No other layer of the map has it.
	ID          string
	Names       []string // its own, then its groups' from the inside out
	Kind, Class string
	Line        int
	Properties  Properties
	Offset      geom.Vec
	Parallax    geom.Vec
	Visible     bool
	Objects     []*Object // in the order of the file

	// These are for a layer of tiles.
	Lattice
	Bounds grid.Area
	// Tileset names the tileset of an LDtk layer. In an IntGrid, the id of a cell's tile is the cell's value.
	Tileset   string
	IsIntGrid bool

	tint     [4]float32
	additive bool

	cells     []gid
	reach     float64 // how far its tiles can stick out of their cells
	fileReach float64 // the same, without its edits
	edits     *Edits
	loose     *looseTiles // if it is not nil, these are drawn in place of the cells

	picture          *Tile
	fill             geom.Color
	repeatX, repeatY bool

	index objectIndex
}

// gid is a tile's number in a map, with Tiled's flags in the top bits. 0 is an empty cell.
type gid uint32

const (
	flipX gid = 1 << (31 - iota)
	flipY
	flipDiagonal
	hexTurn
	flags = flipX | flipY | flipDiagonal | hexTurn
)

// Tile is one picture of a tileset.
type Tile struct {
	ID         int
	Class      string
	Properties Properties
	// Key is the key of its image, if the tile is a whole image and that file exists.
	Key string

	set    *tileset
	image  *asset.Image
	source geom.Rect
	size   geom.Vec
	frames []frame
	period int // of the animation, in milliseconds

	own          Properties // without the defaults of its class
	shapes       []*Object  // for collision
	shapesBeyond float64    // how far they reach outside the picture, as a fraction of its size
}

type frame struct {
	tile         *Tile
	milliseconds int
}

// at returns the frame of the tile's animation at a time.
func (t *Tile) at(seconds float64) *Tile {
	if t.period > 0 {
		left := portable.Int(seconds*1000) % t.period
		for _, f := range t.frames {
			left -= f.milliseconds
			if left < 0 {
				return f.tile
			}
		}
	}
	return t
}

// The shapes of objects.
const (
	RectShape     = "rect"
	EllipseShape  = "ellipse"
	CapsuleShape  = "capsule"
	PointShape    = "point"
	PolygonShape  = "polygon"
	PolylineShape = "polyline"
	TileShape     = "tile"
	TextShape     = "text"
)

// Object is placed in map pixels, and its position includes its layer's offset.
type Object struct {
	ID, Line           int
	Name, Class, Shape string
	Properties         Properties
	Visible            bool
	Angle              float64
	// Points are the corners, already rotated by Angle. Except in a polygon or polyline, they run clockwise from the top left.
	Points []geom.Vec
	// Bounds is the upright box around them.
	Bounds geom.Rect
	// Pieces are convex polygons that make up its area, if it has one.
	Pieces [][]geom.Vec
	// Entity is nil for an object from Tiled.
	Entity *Entity

	tile     *Tile
	flips    gid
	fill     geom.Color
	label    *drawlist.Look
	opacity  float32
	additive bool
	depth    float64 // the y of its origin, by which a top-down layer is sorted
}

// Image returns the key of the image that a tile object shows, if it shows a whole image.
func (o *Object) Image() string {
	if o.tile == nil {
		return ""
	}
	return o.tile.Key
}

func boundsOf(points []geom.Vec) geom.Rect {
	low, high := points[0], points[0]
	for _, p := range points {
		low = geom.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = geom.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return geom.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}
