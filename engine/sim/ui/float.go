package ui

import (
	"perigee/engine/base/geom"
)

const tooltipGap = 8

// floater is drawn over everything else, and never catches the pointer or the focus.
type floater struct {
	*Node
	beside string // the widget that it describes; with none it is centred on the pointer
}

func (u *UI) float(n *Node, beside string, body func()) {
	u.count++
	u.floaters = append(u.floaters, floater{n, beside})
	u.inside(n, body)
}

// Tooltip shows a panel beside a widget that is under the pointer, if the mouse or a finger was used last, or that has the focus otherwise.
func (u *UI) Tooltip(id string, b Box, color, outline geom.Color, body func()) {
	on := u.Focus
	if u.input.Now.Device.Points() {
		on = u.hovered
	}
	if on == id && id != "" && u.Dragging() == "" {
		paint := func(r geom.Rect) { u.Fill(r, color, outline, u.Theme.Radius) }
		if b.Skin != nil {
			paint = func(r geom.Rect) { u.cover(r, b.Skin, false) }
		}
		u.float(&Node{Box: b, paint: paint}, id, body)
	}
}

// Carry shows what body declares at the pointer, during a drag.
func (u *UI) Carry(body func()) {
	if u.Dragging() != "" {
		u.float(&Node{Box: Box{Direction: Stack}}, "", body)
	}
}

func (u *UI) arrangeFloaters() {
	targets := len(u.Targets)
	for _, f := range u.floaters {
		size := f.measure(0)
		if f.beside == "" {
			u.place(f.Node, anchored(geom.Rect{X: u.Pointer().X, Y: u.Pointer().Y}, size, Middle))
		} else if t := u.Target(f.beside); t != nil {
			u.place(f.Node, u.beside(t.Rect, size))
		}
	}
	u.Targets = u.Targets[:targets]
}

// beside returns a place on screen above a rectangle, or below it if there is no room.
func (u *UI) beside(r geom.Rect, size geom.Vec) geom.Rect {
	gap := u.Theme.Scaled(tooltipGap)
	x, y := r.Center().X-size.X/2, r.Y-gap-size.Y
	if y < gap {
		y = r.Y + r.H + gap
	}
	return geom.Rect{X: geom.Clamp(x, gap, u.Size.X-size.X-gap), Y: geom.Clamp(y, gap, u.Size.Y-size.Y-gap), W: size.X, H: size.Y}
}
