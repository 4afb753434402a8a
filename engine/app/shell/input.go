package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// Input is one tick's input, with the pointer in device pixels.
type Input struct {
	input.Hardware
	Before map[string]float64 // what was held in the last tick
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

// mute keeps what is held now from whatever gets the input next, until it is let go.
func (d *Desk) mute(hardware input.Hardware) {
	for control := range hardware.Held {
		d.muted[control] = true
	}
}

// frame returns the actions of a game, with the pointer in its own pixels.
func (d *Desk) frame(bindings input.Bindings, size geom.Vec, in *Input) input.Frame {
	h := in.Hardware
	h.Held = cloned(h.Held)
	for control := range d.muted {
		if delete(h.Held, control); d.before[control] == 0 {
			delete(d.muted, control)
		}
	}
	at := d.PointerIn(size, in)
	h.X, h.Y = int(at.X), int(at.Y)
	return bindings.Frame(h)
}

// PointerIn returns the pointer's place on a screen of some size.
func (d *Desk) PointerIn(size geom.Vec, in *Input) geom.Vec {
	area := d.fit(size)
	return geom.Vec{X: float64(in.X) - area.X, Y: float64(in.Y) - area.Y}.Scale(size.X / area.W)
}
