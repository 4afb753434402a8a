package sim

import (
	"cmp"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/world"
)

// Layer is a named depth. Things with no layer are on one of order 0.
type Layer struct {
	Order    float64
	Parallax geom.Vec // its speed as a fraction of the camera's
	SortByY  bool
	Screen   bool // it ignores the camera
	Hidden   bool
}

var (
	groundLayer = Layer{Parallax: geom.Vec{X: 1, Y: 1}}
	screenLayer = Layer{Order: 1e18, Screen: true}
)

// Scene is one frame's drawing, gathered so that it can be sorted by depth.
type Scene struct {
	// Between is how far through the last tick the frame is, from 0 to 1.
	Between float64
	// Eye is the middle of the view, shake included.
	Eye geom.Vec
	// Marks are what scripts offer to the debug overlay.
	Marks []Mark

	sim      *Sim
	scale    float64
	sketches []*world.Entity
	items    []sceneItem
	layers   []Layer
	byName   map[string]int32
	unsorted bool
	crowds   crowds
}

type sceneItem struct {
	depth  [3]float64 // layer, order, y
	layer  int32
	serial int32
	entity *world.Entity
	sheet  *drawlist.Sheet // of a crowd
	quads  drawlist.Span
	paint  func(*drawlist.List)
}

func compareItems(a, b sceneItem) int {
	for i := range a.depth {
		if a.depth[i] != b.depth[i] {
			return cmp.Compare(a.depth[i], b.depth[i])
		}
	}
	return cmp.Compare(a.serial, b.serial)
}

// Scene returns the frame that has been begun.
func (s *Sim) Scene() *Scene { return &s.scene }

// BeginScene starts a frame. Add to the scene, then call Finish.
func (s *Sim) BeginScene(between float64) *Scene {
	sc := &s.scene
	clear(sc.items)
	clear(sc.sketches)
	*sc = Scene{
		Between: between, sim: s, sketches: sc.sketches[:0], items: sc.items[:0],
		layers: append(sc.layers[:0], groundLayer, screenLayer), byName: sc.byName, crowds: sc.crowds,
	}
	if sc.byName == nil {
		sc.byName = map[string]int32{}
	}
	clear(sc.byName)
	return sc
}

func (sc *Scene) layer(name string, screen bool) int32 {
	switch {
	case screen:
		return 1
	case name == "":
		return 0
	}
	index, known := sc.byName[name]
	if layer, defined := sc.sim.Layers[name]; !known && defined {
		index = sc.NewLayer(layer)
		sc.byName[name] = index
	}
	return index
}

// NewLayer adds a layer for this frame only, and returns what Paint needs to draw on it.
func (sc *Scene) NewLayer(layer Layer) int32 {
	sc.layers = append(sc.layers, layer)
	return int32(len(sc.layers) - 1)
}

// Layer returns what Paint needs to draw on a defined layer.
func (sc *Scene) Layer(name string) int32 { return sc.layer(name, false) }

func (sc *Scene) add(item sceneItem, order, y float64) {
	layer := &sc.layers[item.layer]
	if layer.Hidden {
		return
	}
	item.depth = [3]float64{layer.Order, order, 0}
	if layer.SortByY {
		item.depth[2] = y
	}
	item.serial = int32(len(sc.items))
	if item.serial > 0 && item.depth != sc.items[item.serial-1].depth && compareItems(item, sc.items[item.serial-1]) < 0 {
		sc.unsorted = true
	}
	sc.items = append(sc.items, item)
}

// Sketch draws an entity that is not in the world, in front of those at its depth that are.
func (sc *Scene) Sketch(e *world.Entity) { sc.sketches = append(sc.sketches, e) }

// Paint calls a function at a depth, with the list's view set for the layer.
func (sc *Scene) Paint(layer int32, order, y float64, paint func(*drawlist.List)) {
	sc.add(sceneItem{layer: layer, paint: paint}, order, y)
}

// View returns the mapping of a layer to device pixels. It is valid once Finish has begun.
func (sc *Scene) View(layer Layer) drawlist.View {
	if layer.Screen {
		return drawlist.View{Scale: sc.scale}
	}
	// Parallax counts from where the camera starts, so all layers line up there.
	home, zoom := sc.sim.Size().Scale(0.5), Camera.Of(sc.sim).Zoom
	moved := sc.Eye.Sub(home)
	eye := home.Add(geom.Vec{X: moved.X * layer.Parallax.X, Y: moved.Y * layer.Parallax.Y})
	return drawlist.View{Offset: home.Sub(eye.Scale(zoom)).Scale(sc.scale), Scale: zoom * sc.scale}
}

// WorldView is View for things with no layer.
func (sc *Scene) WorldView() drawlist.View { return sc.View(groundLayer) }

// Picture is how a scene is to be shown.
type Picture struct {
	Scale   float64 // device pixels to one of the game's
	Effects *fx.Effects
	// RenderScale is the fraction of those pixels that costly drawing should use.
	RenderScale float64
	Calm        bool // no shake, and weak flashes
}

// Finish fills a list with the scene, the effects and the widgets.
func (sc *Scene) Finish(list *drawlist.List, p Picture) {
	s := sc.sim
	list.Reset(s.Size().Scale(p.Scale), p.Scale, s.Catalog)
	list.PixelArt, list.FlashScale, list.RenderScale = s.Game.PixelArt, 1, cmp.Or(p.RenderScale, 1)
	jolt := p.Effects.ShakeOffset()
	if p.Calm {
		list.FlashScale, jolt = 0.25, geom.Vec{}
	}
	sc.scale, sc.Eye = p.Scale, Camera.Of(s).Between(sc.Between, jolt)
	sc.addWorld(list)
	sc.addEach(sc.sketches)
	for _, cloud := range p.Effects.Clouds {
		look := &cloud.Recipe.Look
		sc.Paint(sc.layer(look.Layer, look.Screen), look.Order, 1e18, func(l *drawlist.List) { p.Effects.Draw(l, cloud, sc.Between) })
	}
	paintSpace(s, sc)
	paintMap(s, sc)
	if sc.unsorted {
		slices.SortFunc(sc.items, compareItems)
	}
	layer := int32(-1)
	for i := range sc.items {
		item := &sc.items[i]
		if item.layer != layer {
			layer, list.View = item.layer, sc.View(sc.layers[item.layer])
		}
		if e := item.entity; e != nil {
			pose := e.Between(sc.Between)
			list.Add(&e.Look, pose.X, pose.Y, pose.Angle)
		} else if item.sheet != nil {
			list.Show(item.sheet, item.quads)
		} else {
			item.paint(list)
			layer = -1
		}
	}
	list.View = sc.View(screenLayer)
	if veil := drawlist.NewLook(); p.Effects.FlashColor()&0xff != 0 {
		veil.Shape, veil.W, veil.H, veil.Color, veil.Alpha = drawlist.Rect, s.Size().X*3, s.Size().Y*3, p.Effects.FlashColor(), list.FlashScale
		list.Add(&veil, 0, 0, 0)
	}
	s.UI.Draw(list)
}
