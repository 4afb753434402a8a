package ui

import (
	"slices"

	"perigee/engine/base/geom"
)

// Modal reports whether a modal panel covers the screen.
func (u *UI) Modal() bool { return u.Target(modalID) != nil }

// At returns the topmost widget or panel at a place, or nil.
func (u *UI) At(at geom.Vec) *Target {
	for i := range slices.Backward(u.Targets) {
		if u.Seen(&u.Targets[i]).Contains(at) {
			return &u.Targets[i]
		}
	}
	return nil
}

// Aim returns the place that a finger meant. One that just misses a control is moved onto it, since a finger is far wider than a pointer.
func (u *UI) Aim(finger geom.Vec, slack float64) geom.Vec {
	meant := finger
	if under := u.At(finger); under != nil && (under.Label != "" || under.Draggable) {
		return finger
	}
	for i := range u.Targets {
		t := &u.Targets[i]
		r := u.Seen(t).Inset(2)
		inside := geom.Vec{X: geom.Clamp(finger.X, r.X, r.X+r.W), Y: geom.Clamp(finger.Y, r.Y, r.Y+r.H)}
		if distance := inside.Sub(finger).Length(); t.Focusable && distance < slack && u.At(inside) == t {
			meant, slack = inside, distance
		}
	}
	return meant
}
