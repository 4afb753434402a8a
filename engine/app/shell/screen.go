package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/sim/ui"
)

// ScreenSize is the size of the engine's own screens, whatever the game's.
var ScreenSize = geom.Vec{X: 1280, Y: 720}

// BesideTools is the width that is left of that screen by the tools on its right side.
const BesideTools = 812

// Screen is widgets of the engine's own, outside any game.
type Screen struct {
	*ui.UI
	Input input.State
}

func NewScreen() *Screen {
	s := &Screen{}
	s.UI = ui.New(ScreenSize, &s.Input)
	return s
}

// pointerOnly leaves the keyboard and the gamepad to the game.
var pointerOnly = input.Bindings{input.UIClick: {"mouse_left"}}

// Run declares one tick's widgets. A click on them is taken out of the input.
func (s *Screen) Run(d *Desk, in *Input, declare func()) {
	at := d.PointerIn(ScreenSize, in)
	s.Input.Advance(pointerOnly.Frame(input.Hardware{Held: in.Held, X: int(at.X), Y: int(at.Y)}))
	s.Begin()
	declare()
	if s.End(); s.Hovered() != "" || s.Held != "" {
		for _, control := range []string{"mouse_left", "wheel_up", "wheel_down"} {
			delete(in.Held, control)
		}
	}
}
