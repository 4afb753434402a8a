package sim

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/world"
)

// The numbers of a frame's pictures.
const (
	lastPicture drawlist.Picture = 1 + iota // what has just been closed
	lightMap
	firstView
)

// mostViews bounds the views that one frame draws, however many mods ask for them.
const mostViews = 32

// shot is the scene as one camera sees it.
type shot struct {
	camera.Pose
	size       geom.Vec // in the game's pixels
	zoom       float64
	background geom.Color
	view       *picture.View // nil for the main camera
	blind      bool          // the main camera is switched off
}

func (sc *Scene) aim(c *camera.Camera, jolt geom.Vec) shot {
	if sc.blocky {
		jolt = jolt.Add(c.ToTargetsPixel(sc.Between))
	}
	pose := camera.Pose{At: c.Between(sc.Between, jolt), Angle: c.AngleBetween(sc.Between)}
	return shot{Pose: pose, size: c.Screen, zoom: c.Zoom, background: sc.sim.Game.Background, blind: c.Hidden}
}

func (s *shot) shows(layer *Layer) bool {
	if s.view == nil {
		return !layer.Hidden && (layer.Screen || !s.blind)
	}
	shown := !layer.Hidden || slices.Contains(s.view.Show, layer.Name)
	return shown && !layer.Screen && !layer.Aid && !slices.Contains(s.view.Hide, layer.Name)
}

// View returns the mapping of a layer to device pixels. It is valid once Finish has begun.
func (sc *Scene) View(layer Layer) drawlist.View { return sc.viewAt(&layer, sc.scale) }

// viewAt is View for a target that has some pixels to one of the game's.
func (sc *Scene) viewAt(layer *Layer, scale float64) drawlist.View {
	if layer.Screen {
		return drawlist.View{Scale: scale}
	}
	// Parallax counts from where the camera starts, so all layers line up there.
	home := sc.sim.Size().Scale(0.5)
	moved := sc.shot.At.Sub(home)
	eye := home.Add(geom.Vec{X: moved.X * layer.Parallax.X, Y: moved.Y * layer.Parallax.Y})
	view := drawlist.View{Scale: sc.shot.zoom}.Turned(-sc.shot.Angle)
	view.Offset, view.Scale = sc.shot.size.Scale(0.5).Sub(view.Point(eye)).Scale(scale), view.Scale*scale
	return view
}

// blockyView returns a layer's view at the game's own resolution, moved to a whole pixel, and the shift in device pixels that makes up for that move.
func (sc *Scene) blockyView(layer *Layer) (view drawlist.View, shift geom.Vec) {
	const rounding = 1e-6
	view = sc.viewAt(layer, 1)
	whole := geom.Vec{X: math.Ceil(view.Offset.X - rounding), Y: math.Ceil(view.Offset.Y - rounding)}
	shift = drawlist.NearestPixel(view.Offset.Sub(whole).Scale(sc.scale))
	view.Offset, view.Snap = whole, true
	return view, shift
}

// shoot draws the scene as a camera sees it. The caller may add more, and must then end the composer.
func (sc *Scene) shoot(list *drawlist.List, s shot) {
	layers, extras := len(sc.layers), len(sc.extras)
	sc.shot = s
	paintMap(sc.sim, sc)
	paintGrids(sc.sim, sc, list)
	sc.composer.begin(sc, list)
	sc.draw(list)
	clear(sc.extras[extras:])
	sc.layers, sc.extras = sc.layers[:layers], sc.extras[:extras]
}

// drawViews draws each further view on a picture of its own, and adds that to the scene as its entity's look.
func (sc *Scene) drawViews(list *drawlist.List) {
	views, number := Cameras.Of(sc.sim), firstView
	for _, row := range views.Rows() {
		e, v := row.Entity, &row.Data
		if !row.Live() || e.Hidden || e.Alpha <= 0 || e.W < 1 || e.H < 1 || sc.sim.Absent[v.Owner] || number == firstView+mostViews {
			continue
		}
		s := sc.aim(views.CameraOf(e, v), geom.Vec{})
		s.view, s.background = v, v.Background
		s.size = geom.Vec{X: min(e.W, sc.sim.Size().X), Y: min(e.H, sc.sim.Size().Y)}
		sc.showView(e, s.size, number, sc.drawView(list, e, s, number))
		number++
	}
}

func (sc *Scene) drawView(list *drawlist.List, e *world.Entity, s shot, as drawlist.Picture) (pixels geom.Vec) {
	pixels = drawlist.NearestPixel(s.size.Scale(sc.scale))
	list.Open(drawlist.Open{Size: pixels, Background: s.background.Premultiplied(1)})
	sc.shoot(list, s)
	sc.composer.end()
	list.Close(as, sc.passes(sc.scale, func(f shownFilter) bool { return f.entity == e }))
	if e.Radius > 0 {
		list.Open(drawlist.Open{Size: pixels})
		list.Lay(drawlist.Material{Picture: as}, pixels, geom.Rect{W: pixels.X, H: pixels.Y}, opaque)
		list.RoundCorners(e.Radius * sc.scale)
		list.Close(as, nil)
	}
	return pixels
}

func (sc *Scene) showView(e *world.Entity, size geom.Vec, number drawlist.Picture, pixels geom.Vec) {
	layer := sc.layers[sc.layer(e.Layer, e.Screen)]
	layer.Aid = true
	look, pose := *e.Shown(), e.Between(sc.Between)
	look.W, look.H = size.X, size.Y
	paint := func(list *drawlist.List) { list.AddPicture(number, pixels, &look, pose.X, pose.Y, pose.Angle) }
	// It is behind its entity's own shape, which can so be its frame.
	sc.extras = append(sc.extras, extra{layer: sc.NewLayer(layer), order: e.Order, y: e.Y, paint: paint, early: true})
}
