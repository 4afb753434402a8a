package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/sim/ui"
)

// typingInto returns the widgets whose text field has the keyboard, or nil. A game that stands still takes no text, so its hotkeys work.
func (s *Shell) typingInto() *ui.UI {
	g := s.launcher
	if s.playing() {
		g = s.Game
	}
	if g.still || g.Failure != nil || !g.playedByPerson() || !g.Now.Sim.UI.Typing() {
		return nil
	}
	return g.Now.Sim.UI
}

// Caret returns where text is being typed, in device pixels, or nil.
func (s *Shell) Caret() *geom.Rect {
	widgets := s.typingInto()
	if widgets == nil {
		return nil
	}
	area, caret := fit(s.Size, widgets.Size), widgets.Caret()
	if s.playing() {
		area = s.areaOf(s.Game)
	}
	scale := area.W / widgets.Size.X
	return &geom.Rect{X: area.X + caret.X*scale, Y: area.Y + caret.Y*scale, W: caret.W * scale, H: caret.H * scale}
}

// dressLauncher gives the pause menu the theme of the game under it.
func (s *Shell) dressLauncher() {
	var game *ui.UI
	if s.Game != nil {
		game = s.Game.Now.Sim.UI
	}
	s.launcher.Now.Sim.UI.Wear(game)
}
