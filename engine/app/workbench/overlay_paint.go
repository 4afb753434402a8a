package workbench

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/sim"
)

var unitParallax = geom.Vec{X: 1, Y: 1}

// overlayPen draws lines and text that keep their size at any zoom.
type overlayPen struct {
	list *drawlist.List
	zoom float64
}

func (p overlayPen) look(shape drawlist.Shape, color geom.Color, fill float64) drawlist.Look {
	look := drawlist.NewLook()
	look.Shape, look.LineWidth = shape, 2/p.zoom
	look.Color, look.Outline = color.Fade(fill), color
	return look
}

// mark draws a box, or a cross for one with no size. A label stays on screen for as long as its box does.
func (p overlayPen) mark(area geom.Rect, label string, color geom.Color) {
	view := p.list.Visible()
	if !area.Overlaps(view) {
		return
	}
	at := geom.Vec{X: max(area.X, view.X) + 5/p.zoom, Y: max(area.Y, view.Y) + 3/p.zoom}
	if area.W == 0 && area.H == 0 {
		cross, arm := p.look(drawlist.Line, color, 1), 8/p.zoom
		cross.Points = []geom.Vec{{X: -arm}, {X: arm}, {}, {Y: -arm}, {Y: arm}}
		p.list.Add(&cross, area.X, area.Y, 0)
	} else {
		box := p.look(drawlist.Rect, color, 0)
		box.W, box.H = area.W, area.H
		if area.W*area.H < view.W*view.H/32 { // filling large boxes would hide the game
			box.Color = color.Fade(0.2)
		}
		p.list.Add(&box, area.Center().X, area.Center().Y, 0)
	}
	words := drawlist.NewLook()
	words.Text, words.TextSize = label, 13
	words.Color, words.Outline = color, geom.Black
	words.OriginX, words.OriginY = 0, 0
	words.ScaleX, words.ScaleY = 1/p.zoom, 1/p.zoom
	p.list.Add(&words, at.X, at.Y, 0)
}

func paintCamera(pen overlayPen, s *sim.Sim, eye geom.Vec) {
	c := sim.Camera.Of(s)
	for _, area := range []*geom.Rect{c.Bounds, c.Lock} {
		if area != nil {
			pen.mark(*area, "", cameraPart.Color)
		}
	}
	if c.Target != 0 {
		corner := eye.Sub(c.Offset).Sub(c.DeadZone.Scale(0.5))
		pen.mark(geom.Rect{X: corner.X, Y: corner.Y, W: c.DeadZone.X, H: c.DeadZone.Y}, "", cameraPart.Color.Fade(0.5))
	}
}
