package sim

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/picture"
)

var opaque = [4]float32{1, 1, 1, 1}

// setting says which pictures a layer is drawn through on its way to the target. From the outside in, they are:
// the world's, for its filters; that of a run of lit layers; and the layer's own. The zero setting is the target itself.
type setting struct {
	inWorld, lit bool
	own          ownPicture
}

// ownPicture is the innermost of those. Layers that need the same one share it.
type ownPicture struct {
	size     geom.Vec // zero if there is none
	blocky   bool
	shift    geom.Vec
	filtered string // the layer's name
	multiply bool
	clip     geom.Rect
	clipped  bool
}

// mostChanges bounds the changes of setting in a shot. Layers of equal order could take turns for each of their sprites.
const mostChanges = 64

// composer opens and closes pictures as a shot passes from layer to layer.
type composer struct {
	scene    *Scene
	list     *drawlist.List
	settings []setting // the first is the zero setting
	now      setting
	changes  int

	worldPasses []drawlist.Pass
	worldEnd    float64 // the order of the nearest layer that follows the camera
	lights      lightPass
	litAside    bool // the lit run has a picture of its own, since something unlit is behind it
	bare        bool // there is nothing but the background yet
}

func (c *composer) begin(sc *Scene, list *drawlist.List) {
	*c = composer{scene: sc, list: list, settings: append(c.settings[:0], setting{}), lights: lightPass{glows: c.lights.glows}, bare: true}
	c.lights.draw(sc, list)
	backmost := &groundLayer
	for i := range sc.layers {
		if layer := &sc.layers[i]; sc.shot.shows(layer) && !layer.Aid {
			if layer.Order < backmost.Order {
				backmost = layer
			}
			if !layer.Screen {
				c.worldEnd = max(c.worldEnd, layer.Order)
			}
		}
	}
	c.now.lit = c.lights.on && !backmost.Unlit && !backmost.Screen
	if sc.shot.view == nil {
		c.worldPasses = sc.passes(sc.scale, func(f shownFilter) bool { return f.Over == picture.OverWorld && !f.onView })
	}
	if len(c.worldPasses) > 0 {
		list.Open(drawlist.Open{Size: list.Size, Background: sc.shot.background.Premultiplied(1)})
		c.now.inWorld = true
	}
}

// place returns how a layer is seen, the size of what it is drawn on, and the number of its setting.
func (c *composer) place(layer *Layer) (view drawlist.View, size geom.Vec, number int32) {
	sc := c.scene
	view, size = sc.View(*layer), c.list.Size
	s := setting{inWorld: len(c.worldPasses) > 0 && layer.Order <= c.worldEnd, lit: c.lights.on && !layer.Unlit && !layer.Screen && !layer.Aid}
	s.own.multiply = layer.Multiply
	if layer.Clip != nil {
		s.own.clip, s.own.clipped = *layer.Clip, true
	}
	if slices.ContainsFunc(sc.filters, func(f shownFilter) bool { return f.covers(layer.Name) }) {
		s.own.filtered = layer.Name
	}
	if sc.blocky && !layer.Aid {
		view, s.own.shift = sc.blockyView(layer)
		size, s.own.blocky = sc.blockySize(layer), true
	}
	if s.own != (ownPicture{}) {
		s.own.size = size
	}
	if !slices.Contains(c.settings, s) {
		c.settings = append(c.settings, s)
	}
	return view, size, int32(slices.Index(c.settings, s))
}

// blockySize is the size of a layer's picture at the game's own resolution. One that follows the camera has a pixel more, for its shift.
func (sc *Scene) blockySize(layer *Layer) geom.Vec {
	size := geom.Vec{X: math.Ceil(sc.shot.size.X), Y: math.Ceil(sc.shot.size.Y)}
	if layer.Screen {
		return size
	}
	return size.Add(geom.Vec{X: 1, Y: 1})
}

// enter readies the list for something on a layer.
func (c *composer) enter(layer *placedLayer) {
	c.list.View = layer.view
	if len(c.settings) == 1 && !c.now.lit && !c.now.inWorld {
		return
	}
	next := c.settings[layer.setting]
	next.inWorld = next.inWorld && c.now.inWorld
	mustChange := next.own.blocky != c.now.own.blocky || next.inWorld != c.now.inWorld
	if next != c.now && (c.changes < mostChanges || mustChange) {
		c.change(next)
	}
	c.bare = false
}

func (c *composer) end() { c.change(setting{}) }

func (c *composer) change(next setting) {
	c.changes++
	leavesWorld := c.now.inWorld && !next.inWorld
	if c.now.own != (ownPicture{}) {
		c.closeOwn()
	}
	if c.now.lit && (!next.lit || leavesWorld) {
		if c.litAside {
			c.list.Close(lastPicture, nil)
			c.lights.lay(c.list, lastPicture)
		} else {
			c.lights.apply(c.list)
		}
		c.now.lit, c.litAside, c.bare = false, false, false
	}
	if leavesWorld {
		c.list.Close(lastPicture, c.worldPasses)
		layLast(c.list)
		c.bare = false
	}
	if next.lit && !c.now.lit {
		c.list.Open(drawlist.Open{Size: c.list.Size})
		c.litAside, c.bare = true, false
	}
	c.now = next
	if next.own != (ownPicture{}) {
		c.openOwn()
	}
}

// layLast draws the picture that has just been closed over the whole target.
func layLast(list *drawlist.List) {
	list.Lay(drawlist.Material{Picture: lastPicture, Filter: drawlist.Nearest}, list.Size, geom.Rect{W: list.Size.X, H: list.Size.Y}, opaque)
}

func (c *composer) openOwn() {
	own := &c.now.own
	open := drawlist.Open{Size: own.size, Blocky: own.blocky}
	if background := c.scene.shot.background; c.bare && background&0xff == 0xff && own.filtered == "" && !own.multiply {
		open.Background = background.Premultiplied(1) // so that a look can multiply it
	}
	c.list.Open(open)
}

func (c *composer) closeOwn() {
	sc, own := c.scene, &c.now.own
	pixel, m := 1.0, drawlist.Material{Picture: lastPicture, Filter: drawlist.Sharp}
	if own.blocky {
		pixel = sc.scale
	}
	if pixel == math.Floor(pixel) {
		m.Filter = drawlist.Nearest
	}
	if own.multiply {
		m.Mode = drawlist.Multiply
	}
	c.list.Close(lastPicture, sc.passes(sc.scale/pixel, func(f shownFilter) bool { return f.covers(own.filtered) }))
	if own.clipped {
		view := c.list.View
		c.list.View = drawlist.View{Scale: sc.scale}
		c.list.Clip(&own.clip)
		defer c.list.Clip(nil)
		c.list.View = view
	}
	c.list.Lay(m, own.size, geom.Rect{X: own.shift.X, Y: own.shift.Y, W: own.size.X * pixel, H: own.size.Y * pixel}, opaque)
}
