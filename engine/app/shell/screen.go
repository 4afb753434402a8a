package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/sim/ui"
)

// ScreenSize is the size of the engine's own screens, whatever the game's.
var ScreenSize = geom.Vec{X: 1280, Y: 720}

// BesideTools is the width of that screen that stays free when tools are open on its right side.
const BesideTools = 812

// Screen holds widgets that belong to the engine and not to a game.
type Screen struct {
	*ui.UI
	Input input.State

	taken [3]float64 // by docked panels, at each Side
}

// NewScreen returns a screen with no widgets.
func NewScreen() *Screen {
	s := &Screen{}
	s.UI = ui.New(ScreenSize, &s.Input)
	return s
}

// pointerOnly leaves the keyboard and the gamepad to the game.
var pointerOnly = input.Bindings{input.UIClick: {"mouse_left"}}

// Run declares one tick's widgets. A click on them is taken out of the input.
func (s *Screen) Run(in *Input, declare func()) {
	at := in.PointerIn(ScreenSize)
	s.Input.Advance(pointerOnly.Frame(input.Hardware{Held: in.Held, X: int(at.X), Y: int(at.Y)}))
	s.taken = [3]float64{}
	s.Begin()
	declare()
	s.End()
	if s.Hovered() != "" || s.Held != "" {
		for _, control := range []string{"mouse_left", "wheel_up", "wheel_down"} {
			delete(in.Held, control)
		}
	}
}
