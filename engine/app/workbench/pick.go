package workbench

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/world"
)

// spot is a place in a game's world, in two dimensions or three.
type spot struct {
	mesh.Vec
	inSpace bool
}

func spotOf(s *sim.Sim, e *world.Entity) spot {
	if n := sim.Space.Of(s).Get(e); n != nil {
		return spot{sim.Space.Of(s).Position(n), true}
	}
	return spot{Vec: mesh.Vec{e.X, e.Y}}
}

func (at spot) onScreen(s *sim.Sim) (point geom.Vec, seen bool) {
	if !at.inSpace {
		return sim.Camera.Of(s).ToScreen(geom.Vec{X: at.Vec[0], Y: at.Vec[1]}), true
	}
	space := sim.Space.Of(s)
	view := space.Orbit.View.Projection(s.Size(), space.Sky.FogEnd)
	point, depth := view.ToScreen(at.Vec)
	return point, space.Orbit.Active && depth >= drawlist.Near
}

// outline returns the box on screen around an entity, and whether it is in view.
func outline(s *sim.Sim, e *world.Entity) (geom.Rect, bool) {
	if n := sim.Space.Of(s).Get(e); n != nil {
		return outlineInSpace(s, n)
	}
	box := extent(s, e)
	if e.Screen || s.Layers[e.Layer].Screen {
		return box, true
	}
	camera, corner := sim.Camera.Of(s), geom.Vec{X: box.X, Y: box.Y}
	if layer, layered := s.Layers[e.Layer]; layered {
		moved := camera.At.Sub(s.Size().Scale(0.5))
		corner = corner.Add(geom.Vec{X: moved.X * (1 - layer.Parallax.X), Y: moved.Y * (1 - layer.Parallax.Y)})
	}
	corners := []geom.Vec{{}, {X: box.W}, {Y: box.H}, {X: box.W, Y: box.H}}
	for i := range corners {
		corners[i] = camera.ToScreen(corner.Add(corners[i]))
	}
	return around(corners), true
}

// extent returns the box around what is drawn of a 2D entity, or else around its body.
func extent(s *sim.Sim, e *world.Entity) geom.Rect {
	w, h := e.W, e.H
	origin := geom.Vec{X: e.OriginX, Y: e.OriginY}
	switch {
	case e.Shape == drawlist.Circle:
		w, h = 2*e.Radius, 2*e.Radius
	case (e.Shape == drawlist.Polygon || e.Shape == drawlist.Line) && len(e.Points) > 0:
		corners := make([]geom.Vec, len(e.Points))
		for i, p := range e.Points {
			corners[i] = geom.Vec{X: p.X * e.ScaleX, Y: p.Y * e.ScaleY}.Rotate(e.Angle).Add(e.Position())
		}
		return around(corners)
	case e.Text != "" && e.Shape == drawlist.NoShape && e.Sprite == "":
		layout := (&drawlist.List{Fonts: &s.Catalog.Fonts}).LayOut(e.Shown())
		w, h = layout.W, layout.H
	case e.Sprite != "":
		sheet := s.Catalog.Sheet(e.Sprite)
		frame := sheet.Frame(e.Frame())
		w, h, origin = cmp.Or(w, frame.W), cmp.Or(h, frame.H), sheet.Origin(e.Shown())
	case w == 0 && sim.Physics.Of(s).Body(e) != nil:
		return sim.Physics.Of(s).Body(e).Bounds()
	}
	w, h = max(w*math.Abs(e.ScaleX), 12), max(h*math.Abs(e.ScaleY), 12)
	return geom.Rect{X: e.X - origin.X*w, Y: e.Y - origin.Y*h, W: w, H: h}
}

func outlineInSpace(s *sim.Sim, n *space3d.Node) (geom.Rect, bool) {
	space := sim.Space.Of(s)
	transform, corners := space.Transform(n, 1), []mesh.Vec{{}}
	if model := space.Models.Get(n.Model); model != nil {
		corners = nil
		for _, m := range model.Meshes {
			ends := [2]mesh.Vec{m.Bounds.Low, m.Bounds.High}
			for i := range 8 {
				corners = append(corners, mesh.Vec{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]})
			}
		}
	}
	var points []geom.Vec
	for _, corner := range corners {
		p, seen := spot{mesh.Point(&transform, corner), true}.onScreen(s)
		if !seen {
			return geom.Rect{}, false
		}
		points = append(points, p)
	}
	return around(points), len(points) > 0
}

func around(points []geom.Vec) geom.Rect {
	low, high := geom.Vec{X: math.Inf(1), Y: math.Inf(1)}, geom.Vec{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, p := range points {
		low = geom.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = geom.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return geom.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// pickable returns what a click on an entity chooses: the entity, the 3D mover that it is a part of, or nil.
func pickable(s *sim.Sim, e *world.Entity) *world.Entity {
	space := sim.Space.Of(s)
	n := space.Get(e)
	if n == nil && e.Visible() && !s.Layers[e.Layer].Hidden && sim.Attachments.Of(s).Parent(e) == nil {
		return e
	} else if n == nil || n.Hidden || n.Model == "" {
		return nil
	}
	for whole := e; space.Get(whole) != nil; whole = s.World.Get(space.Get(whole).Parent) {
		if space.Get(whole).Mover != nil {
			return whole
		}
	}
	return e
}

// pick chooses the smallest thing under a click, so that a backdrop does not hide what stands on it.
func (b *bench) pick() {
	clicked := b.in.Pressed("mouse_left")
	delete(b.in.Held, "mouse_left")
	if !clicked {
		return
	}
	s, least := b.game.Now.Sim, math.Inf(1)
	pointer := b.in.PointerInGame(s)
	for _, e := range s.World.All() {
		if chosen := pickable(s, e); chosen != nil {
			if box, seen := outline(s, e); seen && box.Inset(-4).Contains(pointer) && box.W*box.H < least {
				least = box.W * box.H
				b.choose(chosen)
			}
		}
	}
}

// onTop paints in screen coordinates, in front of every layer.
func onTop(scene *sim.Scene, look drawlist.Look, at geom.Vec) {
	top := scene.NewLayer(sim.Layer{Order: math.Inf(1), Screen: true})
	scene.Paint(top, 0, 0, func(list *drawlist.List) { list.Add(&look, at.X, at.Y, 0) })
}

func (b *bench) paintChosen(scene *sim.Scene) {
	e := b.game.Now.Sim.World.Get(b.chosen)
	if e == nil {
		return
	}
	if box, seen := outline(b.game.Now.Sim, e); seen {
		look := drawlist.NewLook()
		look.Shape, look.Radius = drawlist.Rect, 4
		look.W, look.H = box.W+8, box.H+8
		look.Color, look.Outline = 0, b.screen.Theme.Accent
		onTop(scene, look, box.Center())
	}
}
