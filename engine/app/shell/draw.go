package shell

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

// Canvas draws a list into an area of the window, over a colour unless that is 0.
type Canvas func(list *drawlist.List, area geom.Rect, background geom.Color)

// fit returns the largest area of a window, in whole pixels, that has the shape of a screen.
func fit(window, screen geom.Vec) geom.Rect {
	return fitInto(geom.Rect{W: window.X, H: window.Y}, screen)
}

func fitInto(area geom.Rect, size geom.Vec) geom.Rect {
	scale := min(area.W/size.X, area.H/size.Y)
	w, h := max(1, math.Round(size.X*scale)), max(1, math.Round(size.Y*scale))
	return geom.Rect{X: math.Floor(area.X + (area.W-w)/2), Y: math.Floor(area.Y + (area.H-h)/2), W: w, H: h}
}

// Draw draws a frame, a fraction of the way through the last tick.
func (s *Shell) Draw(list *drawlist.List, between float64, canvas Canvas) {
	p := painter{list, canvas, s.Preferences.Settings}
	list.Language = s.Preferences.Settings.Language
	if s.Game != nil {
		s.drawGame(p, between)
	}
	area := fit(s.Size, ScreenSize)
	if !s.playing() {
		background := s.launcher.Now.Game.Background
		if s.Game != nil {
			background = 0 // the paused game shows through
		}
		scene := s.launcher.Scene(between)
		p.paint(s.launcher, scene, s.Library.locale(), area, background)
		s.Preview.draw(p, between, area)
	}
	list.Reset(geom.Vec{X: area.W, Y: area.H}, area.W/ScreenSize.X, s.launcher.Now.Sim.Catalog)
	list.Locale = s.launcher.Locale()
	s.messages.screen.Draw(list)
	for _, screen := range s.toolScreens() {
		screen.Draw(list)
	}
	canvas(list, area, 0)
}

func (s *Shell) drawGame(p painter, between float64) {
	g := s.Game
	if s.Paused || g.still {
		between = 1
	}
	area := fit(s.Size, g.Now.Sim.Size())
	scene := g.Scene(between)
	for _, tool := range s.Tools {
		tool.Paint(g, scene)
	}
	p.paint(g, scene, g.Locale(), area, g.Now.Game.Background)
}

// painter puts the scenes of one frame on a canvas.
type painter struct {
	list     *drawlist.List
	canvas   Canvas
	settings *session.Settings
}

func (p painter) paint(g *Game, scene *sim.Scene, locale text.Locale, area geom.Rect, background geom.Color) {
	p.list.Locale = locale
	scene.Finish(p.list, sim.Picture{Scale: area.W / g.Now.Sim.Size().X, Effects: g.Effects, Calm: p.settings.Calm, RenderScale: p.settings.RenderScale})
	p.canvas(p.list, area, background)
}
