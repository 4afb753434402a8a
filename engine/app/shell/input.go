package shell

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// Input is one tick's input, with the pointer in device pixels.
type Input struct {
	input.Hardware
	Before map[string]float64 // what was held in the last tick
	// Typing is set while a text field has the keyboard, so that no hotkey may fire.
	Typing bool

	window geom.Vec  // the size that the window had when the pointer was last used
	room   geom.Rect // the part of it that the game had
}

// Down reports whether a control is held.
func (in *Input) Down(control string) bool { return in.Held[control] >= 0.5 }

// Pressed reports whether any of the controls went down in this tick.
func (in *Input) Pressed(controls ...string) bool {
	for _, control := range controls {
		if in.Down(control) && in.Before[control] < 0.5 {
			return true
		}
	}
	return false
}

// PointerIn returns the position of the pointer on a screen of some size that is fitted into the window.
func (in *Input) PointerIn(size geom.Vec) geom.Vec {
	return placeIn(fit(in.window, size), size, in.X, in.Y)
}

// PointerInGame is PointerIn for a game, which may not fill the window.
func (in *Input) PointerInGame(game *sim.Sim) geom.Vec { return in.placeInGame(game, in.X, in.Y) }

func (in *Input) placeInGame(game *sim.Sim, x, y int) geom.Vec {
	return placeIn(fitGame(in.window, in.room, game), game.Size(), x, y)
}

// placeIn turns a place in the window into one on a screen that is drawn in an area of it.
func placeIn(area geom.Rect, size geom.Vec, x, y int) geom.Vec {
	return geom.Vec{X: float64(x) - area.X, Y: float64(y) - area.Y}.Scale(size.X / area.W)
}

// InputFilter decides which of the held controls reach the launcher or the game.
type InputFilter struct {
	Typist input.Typist

	last    input.Hardware
	window  geom.Vec
	room    geom.Rect
	muted   map[string]bool // ignored until they are released
	capture func(control string)
}

func newInputFilter() *InputFilter { return &InputFilter{muted: map[string]bool{}} }

// begin returns the input of a new tick. Whoever uses a control may remove it from that input.
func (f *InputFilter) begin(hardware input.Hardware, window geom.Vec, room geom.Rect) *Input {
	// A pointer at rest keeps its place in the game when the window changes size.
	used := hardware.X != f.last.X || hardware.Y != f.last.Y || len(hardware.Touches) > 0 || hardware.Held["mouse_left"]+hardware.Held["mouse_right"] > 0
	if used || f.window == (geom.Vec{}) {
		f.window, f.room = window, room
	}
	in := &Input{Hardware: hardware, Before: f.last.Held, window: f.window, room: f.room}
	in.Held = cloned(hardware.Held)
	f.last = hardware
	return in
}

// mute ignores the controls that are held now, so that the key that closes a menu does not also act in the game.
func (f *InputFilter) mute(hardware input.Hardware) {
	for control := range hardware.Held {
		f.muted[control] = true
	}
}

// frame returns the actions of a game, with the pointer in the game's own pixels.
func (f *InputFilter) frame(g *Game, scheme input.Scheme, in *Input) input.Frame {
	h, widgets := in.Hardware, g.Now.Sim.UI
	h.Held = cloned(h.Held)
	for control := range f.muted {
		delete(h.Held, control)
		if f.last.Held[control] == 0 {
			delete(f.muted, control)
		}
	}
	at := in.PointerInGame(g.Now.Sim)
	h.X, h.Y = int(at.X), int(at.Y)
	h.Touches = slices.Clone(h.Touches)
	for i, touch := range h.Touches {
		at := in.placeInGame(g.Now.Sim, touch.X, touch.Y)
		h.Touches[i].X, h.Touches[i].Y = int(at.X), int(at.Y)
	}
	h, typed := f.Typist.Take(h, widgets.Typing(), widgets.Selected())
	h.InMenu = widgets.Focus != ""
	frame := g.seats.Frame(scheme, g.Now.Game.Players, h)
	frame.Typing = typed
	return frame
}

// Capture gives the next control that is pressed to a function, and not to the launcher. Esc, a tap or a nil function cancels it.
func (f *InputFilter) Capture(take func(control string)) { f.capture = take }

// Capturing reports whether Capture is waiting for a control.
func (f *InputFilter) Capturing() bool { return f.capture != nil }

// deliverCaptured ends a capture if a control was pressed, and reports whether it did.
func (f *InputFilter) deliverCaptured(in *Input) bool {
	at := slices.IndexFunc(input.Controls, func(control string) bool { return in.Pressed(control) })
	if f.capture == nil || at < 0 {
		return false
	}
	take, control := f.capture, input.Controls[at]
	f.capture = nil
	if control != "escape" && in.Device != input.Touchscreen {
		take(control)
	}
	f.mute(in.Hardware)
	return true
}
