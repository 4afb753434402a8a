package shell

import (
	"math"

	"perigee/engine/base/geom"
)

// Side is an edge of a screen.
type Side int

const (
	Top Side = iota
	Right
	Bottom
)

// dockGap is the space between a docked panel and the game.
const dockGap = 8

// Dock makes the game keep clear of a panel that was laid out in the last Run, if there is one.
func (s *Screen) Dock(panel string, side Side) {
	if target := s.Target(panel); target != nil {
		r := target.Rect
		s.taken[side] = dockGap + [...]float64{Top: r.Y + r.H, Right: ScreenSize.X - r.X, Bottom: ScreenSize.Y - r.Y}[side]
	}
}

// Room returns the part of the window that docked tools leave to the game.
func (s *Shell) Room() geom.Rect {
	area := fit(s.Size, ScreenSize)
	scale := area.W / ScreenSize.X
	var taken [3]float64
	for _, screen := range s.toolScreens() {
		for side, border := range [...]float64{Top: area.Y, Right: area.X, Bottom: area.Y} {
			if screen.taken[side] > 0 {
				taken[side] = max(taken[side], math.Ceil(border+screen.taken[side]*scale))
			}
		}
	}
	return geom.Rect{Y: taken[Top], W: max(1, s.Size.X-taken[Right]), H: max(1, s.Size.Y-taken[Top]-taken[Bottom])}
}
