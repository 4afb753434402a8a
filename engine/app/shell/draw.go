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

// fitGame is fit for a game, which may ask to be enlarged only by whole numbers. Beside a tool it needs all the room that is left.
func fitGame(window geom.Vec, room geom.Rect, game *sim.Sim) geom.Rect {
	size := game.Size()
	scale := math.Floor(min(room.W/size.X, room.H/size.Y))
	besideTool := room.W < window.X || room.H < window.Y
	if !game.Game.PixelPerfect || scale < 1 || besideTool {
		return fitInto(room, size)
	}
	size = size.Scale(scale)
	return geom.Rect{X: math.Floor(room.X + (room.W-size.X)/2), Y: math.Floor(room.Y + (room.H-size.Y)/2), W: size.X, H: size.Y}
}

func fitInto(area geom.Rect, size geom.Vec) geom.Rect {
	scale := min(area.W/size.X, area.H/size.Y)
	w, h := max(1, math.Round(size.X*scale)), max(1, math.Round(size.Y*scale))
	return geom.Rect{X: math.Floor(area.X + (area.W-w)/2), Y: math.Floor(area.Y + (area.H-h)/2), W: w, H: h}
}

// areaOf returns the part of the window that a game is drawn in.
func (s *Shell) areaOf(g *Game) geom.Rect { return fitGame(s.Size, s.Room(), g.Now.Sim) }

// Draw draws a frame, a fraction of the way through the last tick.
func (s *Shell) Draw(list *drawlist.List, between float64, canvas Canvas) {
	p := painter{list, canvas, s.Preferences.Settings, between}
	list.Language = s.Preferences.Language()
	if s.Game != nil {
		s.drawGame(p)
		s.drawTouch(p)
	}
	area := fit(s.Size, ScreenSize)
	if !s.playing() {
		background := s.launcher.Now.Game.Background
		if s.Game != nil {
			background = 0 // the paused game shows through
		}
		p.paint(s.launcher, s.Library.locale(), area, background, nil)
		s.Preview.draw(p, area)
	}
	list.Reset(geom.Vec{X: area.W, Y: area.H}, area.W/ScreenSize.X, s.launcher.Now.Sim.Catalog)
	list.Locale = s.launcher.Locale()
	s.messages.screen.Draw(list)
	for _, screen := range s.toolScreens() {
		screen.Draw(list)
	}
	canvas(list, area, 0)
}

func (s *Shell) drawGame(p painter) {
	g := s.Game
	if s.Paused || g.still {
		p.between = 1
	}
	area := s.areaOf(g)
	p.paint(g, g.Locale(), area, g.Now.Game.Background, func(scene *sim.Scene) {
		for _, tool := range s.Tools {
			tool.Paint(g, scene)
		}
	})
}

// painter puts the scenes of one frame on a canvas.
type painter struct {
	list     *drawlist.List
	canvas   Canvas
	settings *session.Settings
	between  float64
}

func (p painter) paint(g *Game, locale text.Locale, area geom.Rect, background geom.Color, add func(*sim.Scene)) {
	p.list.Locale = locale
	picture := sim.Picture{
		Scale: area.W / g.Now.Sim.Size().X, Size: geom.Vec{X: area.W, Y: area.H}, Effects: g.Effects, Calm: p.settings.Calm, RenderScale: p.settings.RenderScale,
	}
	g.Session.Draw(p.list, session.Frame{Picture: picture, Between: p.between, Add: add, HandOver: func() { p.canvas(p.list, area, background) }})
}
