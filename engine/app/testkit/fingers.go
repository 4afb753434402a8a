package testkit

import (
	"slices"

	"perigee/engine/app/shell"
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// UsePhone makes the window a phone on its side, with three device pixels in a point.
func (p *Player) UsePhone() {
	p.Size = geom.Vec{X: 844, Y: 390}.Scale(3)
	p.Hardware.Density, p.Hardware.Device = 3, input.Touchscreen
	p.Wait(1)
}

// Touch runs ticks with these fingers on the screen, and no others. A finger's id is its place in the list, from 1.
func (p *Player) Touch(ticks int, fingers ...geom.Vec) {
	p.t.Helper()
	p.Hardware.Touches, p.Hardware.Device = nil, input.Touchscreen
	for i, at := range fingers {
		p.Hardware.Touches = append(p.Hardware.Touches, input.Touch{ID: i + 1, X: int(at.X), Y: int(at.Y)})
	}
	p.Wait(ticks)
}

// Tap touches a place of the window for one tick.
func (p *Player) Tap(at geom.Vec) {
	p.t.Helper()
	p.Touch(1, at)
	p.Touch(3)
}

// InWindow returns where a place on a screen of some size is in the window.
func (p *Player) InWindow(at, screen geom.Vec) geom.Vec {
	scale := min(p.Size.X/screen.X, p.Size.Y/screen.Y)
	return at.Sub(screen.Scale(0.5)).Scale(scale).Add(p.Size.Scale(0.5))
}

// TapWidget taps widgets of the launcher in turn.
func (p *Player) TapWidget(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.Tap(p.InWindow(p.Widget(name).Rect.Center(), shell.ScreenSize))
	}
}

// ScreenControl returns the on-screen stick or button of an action, or with "" the pause button. It returns nil if none is showing.
func (p *Player) ScreenControl(action string) *shell.ScreenControl {
	controls := p.ScreenControls()
	at := slices.IndexFunc(controls, func(c shell.ScreenControl) bool {
		if action == "" {
			return c.Stick == nil && c.Button == nil
		}
		return c.Button != nil && c.Button.Action == action || c.Stick != nil && slices.Contains(c.Stick.Actions(), action)
	})
	if at < 0 {
		return nil
	}
	return &controls[at]
}
