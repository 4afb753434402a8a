package sim

import (
	"cmp"
	"time"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/world"
)

// Layer is a named depth. Things with no layer are on one of order 0.
type Layer struct {
	Order    float64
	Parallax geom.Vec // its speed as a fraction of the camera's
	SortByY  bool
	Screen   bool // it ignores the camera
	Hidden   bool
	Name     string
	Unlit    bool
	Multiply bool
	Clip     *geom.Rect // on screen
	// Aid is for what is laid over the game's own picture. It is never lit, never blocky, and in no further view.
	Aid bool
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
	blocky   bool // layers are drawn at the game's own resolution, and enlarged
	shot     shot
	composer composer
	filters  []shownFilter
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
		layers: append(sc.layers[:0], groundLayer, screenLayer), placed: sc.placed, memory: sc.memory, composer: sc.composer,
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

// Picture is how a scene is to be shown.
type Picture struct {
	Scale   float64  // device pixels to one of the game's
	Size    geom.Vec // of the target, if rounding has made that differ from the game's size at that scale
	Effects *fx.Effects
	// RenderScale is the fraction of those pixels that costly drawing should use.
	RenderScale float64
	Calm        bool // no shake, and weak flashes
	NoWidgets   bool
}

// FrameCost is what drawing one frame took. The GPU's own time is not known.
type FrameCost struct {
	Scripts, Building, HandOver time.Duration
	DrawCalls, Quads            int
	// Shown is when it was handed over, or zero if it was not.
	Shown time.Time
}

// Time returns all the time that the frame took.
func (c FrameCost) Time() time.Duration { return c.Scripts + c.Building + c.HandOver }

// Finish fills a list with the scene, the effects and the widgets.
func (sc *Scene) Finish(list *drawlist.List, p Picture) {
	s := sc.sim
	list.Reset(cmp.Or(p.Size, s.Size().Scale(p.Scale)), p.Scale, s.Catalog)
	list.PixelArt, list.FlashScale, list.RenderScale = s.Game.PixelArt || s.Game.PixelPerfect, 1, cmp.Or(p.RenderScale, 1)
	jolt := p.Effects.ShakeOffset()
	if p.Calm {
		list.FlashScale, jolt = 0.25, geom.Vec{}
	}
	sc.scale, sc.blocky = p.Scale, s.Game.PixelPerfect && p.Scale >= 1
	main := sc.aim(Camera.Of(s), jolt)
	sc.Eye = main.At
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
	sc.gatherFilters()
	sc.drawViews(list)
	overScreen := sc.passes(p.Scale, func(f shownFilter) bool { return f.Over == picture.OverScreen && !f.onView })
	if len(overScreen) > 0 {
		list.Open(drawlist.Open{Size: list.Size, Background: main.background.Premultiplied(1)})
	}
	sc.shoot(list, main)
	sc.drawFront(list, p.Effects.FlashColor(), !p.NoWidgets)
	sc.composer.end()
	if len(overScreen) > 0 {
		list.Close(lastPicture, overScreen)
		layLast(list)
	}
}

// drawFront adds the flash and the widgets.
func (sc *Scene) drawFront(list *drawlist.List, flash geom.Color, widgets bool) {
	s := sc.sim
	if flash&0xff == 0 && len(s.UI.Items) == 0 {
		return
	}
	sc.composer.enter(&sc.placed[sc.layer("", true)])
	if veil := drawlist.NewLook(); flash&0xff != 0 {
		veil.Shape, veil.W, veil.H, veil.Color, veil.Alpha = drawlist.Rect, s.Size().X*3, s.Size().Y*3, flash, list.FlashScale
		list.Add(&veil, 0, 0, 0)
	}
	if widgets {
		s.UI.Draw(list)
	}
}
