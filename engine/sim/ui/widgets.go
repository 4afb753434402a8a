package ui

import (
	"cmp"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Label is some text and how to show it.
type Label struct {
	Text           string
	Size           float64
	Font           text.Font
	Color, Outline geom.Color
	Align          Align
}

const (
	controlText    = 22
	controlPadding = 14
)

// Fill paints a rounded rectangle. Like Write, it is for use while a widget is painted.
func (u *UI) Fill(r geom.Rect, color, outline geom.Color, radius float64) {
	look := drawlist.NewLook()
	look.Shape = drawlist.Rect
	look.W = r.W
	look.H = r.H
	look.Radius = radius
	look.Color = color
	look.Outline = outline
	u.Items = append(u.Items, Item{look, r.Center()})
}

// Write paints text in a rectangle. A translation that is too long shrinks to fit.
func (u *UI) Write(r geom.Rect, l Label) {
	look := drawlist.NewLook()
	look.Text = l.Text
	look.TextSize = l.Size
	look.Font = l.Font
	look.Color = cmp.Or(l.Color, u.Theme.Text)
	look.Outline = l.Outline
	look.W, look.H = r.W+1, r.H
	look.OriginX = l.Align.fraction()
	u.Items = append(u.Items, Item{look, geom.Vec{X: r.X + r.W*look.OriginX, Y: r.Y + r.H/2}})
}

// Custom takes up room and paints it at the end of the tick.
func (u *UI) Custom(b Box, paint func(r geom.Rect)) { u.add(&Node{Box: b, paint: paint}) }

// Panel groups the widgets that body declares. A panel with a colour catches the pointer, so the game does not get its clicks.
func (u *UI) Panel(b Box, color, outline geom.Color, body func()) {
	n := &Node{Box: b, solid: color&0xff != 0}
	if n.solid {
		n.ID = u.identify(cmp.Or(b.ID, "(panel)"))
	}
	if n.solid || outline != 0 {
		n.paint = func(r geom.Rect) { u.Fill(r, color, outline, u.Theme.Radius*1.4) }
	}
	u.inside(u.add(n), body)
}

// Label shows text.
func (u *UI) Label(b Box, l Label) {
	l.Size = cmp.Or(l.Size, controlText)
	u.add(&Node{Box: b, text: &l, paint: func(r geom.Rect) { u.Write(r, l) }})
}

// Image shows a look at the given size, keeping its shape within the box.
func (u *UI) Image(b Box, look drawlist.Look, natural geom.Vec) {
	if b.W == 0 && b.H == 0 {
		b.W = natural.X
	}
	b.W, b.H = cmp.Or(b.W, b.H*natural.X/natural.Y), cmp.Or(b.H, b.W*natural.Y/natural.X)
	u.Custom(b, func(r geom.Rect) {
		scale := min(r.W/natural.X, r.H/natural.Y)
		look.W, look.H = natural.X*scale, natural.Y*scale
		u.Items = append(u.Items, Item{look, r.Center()})
	})
}

// Bar shows a fraction from 0 to 1.
func (u *UI) Bar(b Box, fraction float64, color geom.Color) {
	b.W, b.H = cmp.Or(b.W, 200), cmp.Or(b.H, 14)
	u.Custom(b, func(r geom.Rect) { u.gauge(r, fraction, cmp.Or(color, u.Theme.Accent)) })
}

func (u *UI) gauge(r geom.Rect, fraction float64, color geom.Color) {
	radius := min(u.Theme.Radius, r.H/2)
	u.Fill(r, 0x00000080, 0, radius)
	r.W *= geom.Clamp(fraction, 0, 1)
	u.Fill(r, color, 0, radius)
}

// control adds an interactive node, and reports whether it was activated.
func (u *UI) control(b Box, label string) (*Node, bool) {
	n := u.add(&Node{Box: b, label: text.Locale(nil).Show(label), interactive: true})
	n.ID = u.identify(cmp.Or(b.ID, n.label, "(control)"))
	activated := u.activated == n.ID && !n.Disabled
	if activated {
		u.Sound(u.Theme.AcceptSound)
	}
	return n, activated
}

// Highlighted reports whether a widget has the focus. One that cannot take the focus is highlighted under the pointer.
func (u *UI) Highlighted(n *Node) bool {
	return !n.Disabled && (u.Focus == n.ID || n.NoFocus && u.hovered == n.ID)
}

func (u *UI) paintBackground(n *Node, r geom.Rect, color, outline geom.Color) {
	color = cmp.Or(color, u.Theme.Button)
	if u.Highlighted(n) {
		color, outline = color.Mix(u.Theme.Text, 0.07), u.Theme.Accent
	} else if n.Disabled {
		color = color.Fade(0.45)
	}
	u.Fill(r, color, outline, u.Theme.Radius)
}

// Cell is a button whose content body declares. It returns its node too, for Highlighted and for its id.
func (u *UI) Cell(b Box, color, outline geom.Color, body func()) (n *Node, activated bool) {
	n, activated = u.control(b, b.ID)
	n.paint = func(r geom.Rect) { u.paintBackground(n, r, color, outline) }
	u.inside(n, body)
	return n, activated
}

// Button reports whether it was clicked or accepted. Its text is centred unless it has an Align.
func (u *UI) Button(b Box, l Label) bool {
	l.Size, l.Align = cmp.Or(l.Size, controlText), cmp.Or(l.Align, Center)
	b.Padding = l.Size * 0.45
	n, activated := u.control(b, l.Text)
	n.children = []*Node{{text: &l}}
	n.paint = func(r geom.Rect) {
		color := u.Theme.Button
		if u.Highlighted(n) {
			color, l.Color = u.Theme.Accent, u.Theme.OnAccent
		} else if n.Disabled {
			color, l.Color = color.Fade(0.45), u.Theme.Muted.Fade(0.6)
		}
		u.Fill(r, color, 0, u.Theme.Radius)
		room := r.Inset(b.Padding / 2)
		if l.Align != Center {
			room.X, room.W = r.X+b.Padding, r.W-2*b.Padding
		}
		u.Write(room, l)
	}
	return activated
}

// Space leaves a gap along its parent's direction.
func (u *UI) Space(size float64, grow bool) {
	b := Box{H: size, Grow: grow}
	if len(u.open) > 0 && u.open[len(u.open)-1].Direction == Row {
		b.W, b.H = size, 0
	}
	u.Custom(b, nil)
}
