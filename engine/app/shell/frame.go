package shell

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/sim"
)

// Canvas draws a list into an area of the window, over a colour unless that is 0.
type Canvas func(list *drawlist.List, area geom.Rect, background geom.Color)

// fit returns the largest area of the window, in whole pixels, with the shape of a screen.
func (d *Desk) fit(size geom.Vec) geom.Rect {
	return fitInto(geom.Rect{W: d.Size.X, H: d.Size.Y}, size)
}

func fitInto(area geom.Rect, size geom.Vec) geom.Rect {
	scale := min(area.W/size.X, area.H/size.Y)
	w, h := max(1, math.Round(size.X*scale)), max(1, math.Round(size.Y*scale))
	return geom.Rect{X: math.Floor(area.X + (area.W-w)/2), Y: math.Floor(area.Y + (area.H-h)/2), W: w, H: h}
}

// Draw draws a frame, a fraction of the way through the last tick.
func (d *Desk) Draw(list *drawlist.List, between float64, canvas Canvas) {
	if g := d.Game; g != nil {
		through := between
		if d.Paused || g.still {
			through = 1
		}
		d.drawGame(g, list, through, d.fit(g.Now.Sim.Size()), d.Tools, canvas)
	}
	if d.Game == nil || d.Paused {
		d.drawGame(d.shell, list, between, d.fit(ScreenSize), nil, canvas)
		d.drawPreview(list, between, canvas)
	}
	screens := []*Screen{d.overlay}
	for _, tool := range d.Tools {
		if d.Game != nil && !d.Paused && tool.Screen() != nil {
			screens = append(screens, tool.Screen())
		}
	}
	area := d.fit(ScreenSize)
	list.Reset(geom.Vec{X: area.W, Y: area.H}, area.W/ScreenSize.X, d.shell.Now.Sim.Catalog)
	list.Locale = d.shell.Locale()
	for _, screen := range screens {
		screen.Draw(list)
	}
	canvas(list, area, 0)
}

func (d *Desk) drawGame(g *Game, list *drawlist.List, between float64, area geom.Rect, tools []Tool, canvas Canvas) {
	scene := g.Scene(between)
	for _, tool := range tools {
		tool.Paint(d, scene)
	}
	list.Locale = g.Locale()
	background := g.Now.Game.Background
	if g == d.shell {
		list.Locale = d.shellLocale()
		if d.Game != nil {
			background = 0
		}
	}
	scene.Finish(list, sim.Picture{Scale: area.W / g.Now.Sim.Size().X, Effects: g.Effects, Calm: d.Settings.Calm, RenderScale: d.Settings.RenderScale})
	canvas(list, area, background)
}
