package sim

import (
	"cmp"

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

// builtInLayers counts those two, which come first in every scene.
const builtInLayers = 2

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
	layers   []Layer
	placed   []placedLayer // for each of layers, in the view being drawn
	extras   []extra
	others   []depth // all that is in view and is not a plain sprite of the world's
	memory   *sceneMemory
}

// sceneMemory is kept from frame to frame.
type sceneMemory struct {
	culler              culler
	sorter, otherSorter sorter
	filler              filler
	layerOrders         []float64
}

// extra is something to draw that is not in the world: a sketch, or a function that paints.
type extra struct {
	layer    int32
	order, y float64
	sketch   *world.Entity
	paint    func(*drawlist.List)
	// early puts it behind the entities at its depth. The others are in front of them.
	early bool
}

// Scene returns the frame that has been begun.
func (s *Sim) Scene() *Scene { return &s.scene }

// BeginScene starts a frame. Add to the scene, then call Finish.
func (s *Sim) BeginScene(between float64) *Scene {
	sc := &s.scene
	clear(sc.extras)
	clear(sc.sketches)
	*sc = Scene{
		Between: between, sim: s, sketches: sc.sketches[:0], extras: sc.extras[:0], others: sc.others,
		layers: append(sc.layers[:0], groundLayer, screenLayer), placed: sc.placed, memory: sc.memory,
	}
	if sc.memory == nil {
		sc.memory = &sceneMemory{}
	}
	sc.memory.culler.indexLayers(s)
	for _, name := range sc.memory.culler.layerNames {
		sc.layers = append(sc.layers, s.Layers[name])
	}
	return sc
}

func (sc *Scene) layer(name string, screen bool) int32 {
	switch {
	case screen:
		return 1
	case name == "":
		return 0
	}
	return sc.memory.culler.layerIndex[name]
}

// NewLayer adds a layer for this frame only, and returns what Paint needs to draw on it.
func (sc *Scene) NewLayer(layer Layer) int32 {
	sc.layers = append(sc.layers, layer)
	return int32(len(sc.layers) - 1)
}

// Layer returns what Paint needs to draw on a defined layer.
func (sc *Scene) Layer(name string) int32 { return sc.layer(name, false) }

// Sketch draws an entity that is not in the world, in front of those at its depth that are.
func (sc *Scene) Sketch(e *world.Entity) { sc.sketches = append(sc.sketches, e) }

// Paint calls a function at a depth, with the list's view set for the layer.
func (sc *Scene) Paint(layer int32, order, y float64, paint func(*drawlist.List)) {
	sc.extras = append(sc.extras, extra{layer: layer, order: order, y: y, paint: paint})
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
	NoWidgets   bool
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
	for i := range sc.extras {
		sc.extras[i].early = true
	}
	for _, e := range sc.sketches {
		if e.Visible() {
			sc.extras = append(sc.extras, extra{layer: sc.layer(e.Layer, e.Screen), order: e.Order, y: e.Y, sketch: e})
		}
	}
	for _, cloud := range p.Effects.Clouds {
		look := &cloud.Recipe.Look
		sc.Paint(sc.layer(look.Layer, look.Screen), look.Order, 1e18, func(l *drawlist.List) { p.Effects.Draw(l, cloud, sc.Between) })
	}
	paintSpace(s, sc)
	paintMap(s, sc)
	paintGrids(s, sc, list)
	sc.draw(list)
	list.View = sc.View(screenLayer)
	if veil := drawlist.NewLook(); p.Effects.FlashColor()&0xff != 0 {
		veil.Shape, veil.W, veil.H, veil.Color, veil.Alpha = drawlist.Rect, s.Size().X*3, s.Size().Y*3, p.Effects.FlashColor(), list.FlashScale
		list.Add(&veil, 0, 0, 0)
	}
	if !p.NoWidgets {
		s.UI.Draw(list)
	}
}
