package ui

import (
	"cmp"
	"strconv"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Label is some text and how to show it.
type Label struct {
	Text           string
	Size           float64
	Font           text.Font
	Typeface       string // the id of a defined font
	Unrevealed     float64
	FromTop        bool
	Color, Outline geom.Color
	Align          Align
}

const controlPadding = 14

// Custom takes up room and paints it at the end of the tick.
func (u *UI) Custom(b Box, paint func(r geom.Rect)) { u.add(&Node{Box: b, paint: paint}) }

// Panel groups the widgets that body declares. A panel with a colour catches the pointer, so the game does not get its clicks.
func (u *UI) Panel(b Box, color, outline geom.Color, body func()) {
	if b.Skin == nil && color == u.Theme.Panel && color != 0 {
		u.Frame(&b)
	}
	n := &Node{Box: b, solid: color&0xff != 0 || b.Skin != nil}
	if n.solid {
		n.ID = u.identify(cmp.Or(b.ID, "(panel)"))
	}
	if b.Skin != nil {
		n.paint = func(r geom.Rect) { u.cover(r, b.Skin, false) }
	} else if n.solid || outline != 0 {
		n.paint = func(r geom.Rect) { u.Fill(r, color, outline, u.Theme.Radius*1.4) }
	}
	u.inside(u.add(n), body)
}

// Frame gives a box the theme's panel skin, if there is one. Its padding then clears the frame, which the script may not know of.
func (u *UI) Frame(b *Box) {
	if skin := u.Theme.PanelSkin; skin != nil {
		b.Skin, b.Padding = skin, max(b.Padding, skin.Scale*min(skin.Left, skin.Top, skin.Right, skin.Bottom))
	}
}

// Label shows text.
func (u *UI) Label(b Box, l Label) {
	l.Size = cmp.Or(l.Size, u.Theme.TextSize)
	u.add(&Node{Box: b, text: &l, typeface: u.typeface(&l), paint: func(r geom.Rect) { u.Write(r, l) }})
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
		u.show(Item{Look: look, At: r.Center()})
	})
}

// Bar shows a fraction from 0 to 1.
func (u *UI) Bar(b Box, fraction float64, color geom.Color) {
	b.W, b.H = cmp.Or(b.W, u.Theme.Scaled(200)), cmp.Or(b.H, u.Theme.Scaled(14))
	u.Custom(b, func(r geom.Rect) { u.gauge(r, fraction, cmp.Or(color, u.Theme.Accent)) })
}

func (u *UI) gauge(r geom.Rect, fraction float64, color geom.Color) {
	radius := min(u.Theme.Radius, r.H/2)
	u.well(r, radius)
	if skin := u.Theme.WellSkin; skin != nil {
		r = r.Inset(min(skin.Scale*skin.Top, r.H/4))
	}
	r.W *= geom.Clamp(fraction, 0, 1)
	u.Fill(r, color, 0, radius)
}

// control adds an interactive node, and reports whether it was activated.
func (u *UI) control(b Box, label string) (*Node, bool) {
	n := u.add(&Node{Box: b, label: text.English(label), interactive: true})
	name := cmp.Or(b.ID, n.label, "(control)")
	if b.ID == "" && u.row > 0 {
		name += " @" + strconv.Itoa(u.row) // rows come and go, so the order of declaring would not tell them apart
	}
	n.ID = u.identify(name)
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
	if n.FocusSkin != nil && u.Highlighted(n) {
		u.cover(r, n.FocusSkin, false)
		return
	}
	skin := n.Skin
	if skin == nil && color == 0 {
		skin = u.Theme.ButtonSkin
	}
	if skin != nil {
		u.cover(r, skin, n.Disabled)
		if u.Highlighted(n) {
			outline = u.Theme.Accent
		}
		if outline != 0 {
			u.Fill(r, 0, outline, u.Theme.Radius)
		}
		return
	}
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
	l.Size, l.Align = cmp.Or(l.Size, u.Theme.TextSize), cmp.Or(l.Align, Center)
	b.Padding = l.Size * 0.45
	n, activated := u.control(b, l.Text)
	n.children = []*Node{{text: &l, typeface: u.typeface(&l)}}
	n.paint = func(r geom.Rect) {
		l := l
		l.Color = cmp.Or(u.paintButton(n, r), l.Color)
		room := r.Inset(b.Padding / 2)
		if l.Align != Center {
			room.X, room.W = r.X+b.Padding, r.W-2*b.Padding
		}
		u.Write(room, l)
	}
	return activated
}

// paintButton paints a button's background, and returns the colour for its text, or 0 for the usual one.
func (u *UI) paintButton(n *Node, r geom.Rect) (textColor geom.Color) {
	color, skin, focused := u.Theme.Button, cmp.Or(n.Skin, u.Theme.ButtonSkin), u.Highlighted(n)
	if n.Disabled {
		color, textColor = color.Fade(0.45), u.Theme.Muted.Fade(0.6)
	}
	switch {
	case focused && (n.FocusSkin != nil || n.Skin == nil && u.Theme.FocusSkin != nil):
		u.cover(r, cmp.Or(n.FocusSkin, u.Theme.FocusSkin), false)
		return u.Theme.OnAccent
	case skin != nil:
		u.paintBackground(n, r, 0, 0)
	case focused:
		u.Fill(r, u.Theme.Accent, 0, u.Theme.Radius)
		return u.Theme.OnAccent
	default:
		u.Fill(r, color, 0, u.Theme.Radius)
	}
	return textColor
}

// Space leaves a gap along its parent's direction.
func (u *UI) Space(size float64, grow bool) {
	b := Box{H: size, Grow: grow}
	if len(u.open) > 0 && u.open[len(u.open)-1].Direction == Row {
		b.W, b.H = size, 0
	}
	u.Custom(b, nil)
}
