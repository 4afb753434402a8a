package ui

import (
	"cmp"
	"math"
	"strconv"

	"perigee/engine/drawlist"
	"perigee/engine/geom"
	"perigee/engine/text"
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
	look.Shape, look.W, look.H, look.Radius, look.Color, look.Outline = drawlist.Rect, r.W, r.H, radius, color, outline
	u.Items = append(u.Items, Item{look, r.Center()})
}

// Write paints text in a rectangle. A translation that is too long shrinks to fit.
func (u *UI) Write(r geom.Rect, l Label) {
	look := drawlist.NewLook()
	look.Text, look.TextSize, look.Font, look.Color, look.Outline = l.Text, l.Size, l.Font, cmp.Or(l.Color, u.Theme.Text), l.Outline
	look.W, look.H, look.OriginX = r.W+1, r.H, l.Align.fraction()
	u.Items = append(u.Items, Item{look, geom.Vec{X: r.X + r.W*look.OriginX, Y: r.Y + r.H/2}})
}

// Custom takes up room and paints it at the end of the tick.
func (u *UI) Custom(b Box, paint func(r geom.Rect)) { u.add(&Node{Box: b, paint: paint}) }

// Panel groups the widgets that body declares. With a colour it is drawn, and keeps the pointer from the game.
func (u *UI) Panel(b Box, color, border geom.Color, body func()) {
	n := &Node{Box: b, solid: color&0xff != 0}
	if n.solid {
		n.ID = u.identify(cmp.Or(b.ID, "(panel)"))
		n.paint = func(r geom.Rect) { u.Fill(r, color, border, u.Theme.Radius*1.4) }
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
	n := &Node{Box: b, label: text.Locale(nil).Show(label), interactive: true}
	n.ID = u.identify(cmp.Or(b.ID, n.label, "(control)"))
	activated := u.activated == n.ID && !b.Disabled
	if activated {
		u.Sound(u.Theme.AcceptSound)
	}
	return u.add(n), activated
}

// Lit reports whether a widget has the focus, or the pointer when it cannot take the focus.
func (u *UI) Lit(n *Node) bool {
	return !n.Disabled && (u.Focus == n.ID || n.NoFocus && u.hovered == n.ID)
}

func (u *UI) plate(n *Node, r geom.Rect, color geom.Color) {
	var outline geom.Color
	if color = cmp.Or(color, u.Theme.Button); u.Lit(n) {
		color, outline = color.Mix(u.Theme.Text, 0.07), u.Theme.Accent
	} else if n.Disabled {
		color = color.Fade(0.45)
	}
	u.Fill(r, color, outline, u.Theme.Radius)
}

// Cell is a button whose content body declares. It returns its node too, for Lit and for its id.
func (u *UI) Cell(b Box, color geom.Color, body func()) (n *Node, activated bool) {
	n, activated = u.control(b, b.ID)
	n.paint = func(r geom.Rect) { u.plate(n, r, color) }
	u.inside(n, body)
	return n, activated
}

// Button reports whether it was clicked or accepted.
func (u *UI) Button(b Box, l Label) bool {
	l.Size, l.Align, l.Font = cmp.Or(l.Size, controlText), Center, text.Bold
	b.Padding = l.Size * 0.45
	n, activated := u.control(b, l.Text)
	n.children = []*Node{{text: &l}}
	n.paint = func(r geom.Rect) {
		color := u.Theme.Button
		if u.Lit(n) {
			color, l.Color = u.Theme.Accent, u.Theme.OnAccent
		} else if n.Disabled {
			color, l.Color = color.Fade(0.45), u.Theme.Muted.Fade(0.6)
		}
		u.Fill(r, color, 0, u.Theme.Radius)
		u.Write(r.Inset(b.Padding/2), l)
	}
	return activated
}

// setting is a row with a label on the left. Its control is painted in the area that controlArea gives.
func (u *UI) setting(b Box, l Label, paint func(area geom.Rect, l Label)) (*Node, bool) {
	l.Size = cmp.Or(l.Size, controlText)
	b.H = cmp.Or(b.H, l.Size*2)
	n, activated := u.control(b, l.Text)
	n.children = []*Node{{Box: Box{W: l.Size * 14}}}
	n.paint = func(r geom.Rect) {
		u.plate(n, r, 0)
		area := controlArea(r)
		u.Write(geom.Rect{X: r.X + controlPadding, Y: r.Y, W: area.X - r.X - 1.5*controlPadding, H: r.H}, l)
		paint(area, l)
	}
	return n, activated
}

func controlArea(r geom.Rect) geom.Rect {
	return geom.Rect{X: r.X + r.W/2, Y: r.Y, W: r.W/2 - controlPadding, H: r.H}
}

// Toggle returns its value, flipped if it was activated.
func (u *UI) Toggle(b Box, l Label, on bool) bool {
	_, activated := u.setting(b, l, func(area geom.Rect, l Label) {
		track := anchored(area, geom.Vec{X: l.Size * 2.1, Y: l.Size * 1.1}, Right)
		u.Fill(track, geom.Color(0x00000080).Mix(u.Theme.Accent, count(on)), 0, track.H)
		u.Fill(anchored(track.Inset(3), geom.Vec{X: track.H - 6, Y: track.H - 6}, Left+2*int(count(on))), u.Theme.Text, 0, track.H)
	})
	on = on != activated
	return on
}

// Choice returns the index of the chosen option, moved on by activation or by left and right.
func (u *UI) Choice(b Box, l Label, chosen int, options []string) int {
	n, activated := u.setting(b, l, func(area geom.Rect, l Label) {
		u.Write(area, Label{Text: "‹", Size: l.Size, Color: u.Theme.Accent})
		u.Write(area, Label{Text: "›", Size: l.Size, Color: u.Theme.Accent, Align: End})
		u.Write(geom.Rect{X: area.X + 12, Y: area.Y, W: area.W - 24, H: area.H}, Label{Text: options[chosen], Size: l.Size, Align: Center})
	})
	n.adjusts = true
	step := u.adjustment(n) + count(activated)
	if activated && u.Held == n.ID {
		if area := controlArea(u.Target(n.ID).Rect); math.Abs(u.Pointer().X-area.X) < area.W/4 {
			step = -1
		}
	}
	chosen = (chosen + int(step) + len(options)) % len(options)
	return chosen
}

func (u *UI) adjustment(n *Node) float64 { return u.adjusted * count(u.Focus == n.ID) }

// Slider returns its value, moved by dragging or by left and right. A step of 0 is a hundredth of the range.
func (u *UI) Slider(b Box, l Label, value, low, high, step float64) float64 {
	track := func(area geom.Rect) geom.Rect {
		return geom.Rect{X: area.X, Y: area.Y + area.H/2 - 4, W: area.W * 0.7, H: 8}
	}
	n, _ := u.setting(b, l, func(area geom.Rect, l Label) {
		bar, fraction := track(area), geom.Clamp((value-low)/(high-low), 0, 1)
		u.gauge(bar, fraction, u.Theme.Accent)
		u.Fill(geom.Rect{X: bar.X + bar.W*fraction - 8, Y: bar.Y - 4, W: 16, H: 16}, u.Theme.Text, 0, 8)
		u.Write(area, Label{Text: strconv.FormatFloat(value, 'g', 4, 64), Size: l.Size * 0.85, Color: u.Theme.Muted, Align: End})
	})
	n.adjusts = true
	moved := value + u.adjustment(n)*cmp.Or(step, (high-low)/20)
	if t := u.Target(n.ID); t != nil && u.Held == n.ID {
		bar := track(controlArea(t.Rect))
		if u.activated == n.ID && u.Pointer().X < bar.X-controlPadding {
			u.Held = "" // a click on the label only focuses
		} else {
			moved = geom.Lerp(low, high, (u.Pointer().X-bar.X)/bar.W)
		}
	}
	if moved != value {
		step = cmp.Or(step, math.Pow10(int(math.Floor(math.Log10((high-low)/100)))))
		// Printing and reading back drops the noise of binary fractions, as in 0.30000000000000004.
		moved, _ = strconv.ParseFloat(strconv.FormatFloat(low+math.Round((moved-low)/step)*step, 'g', 10, 64), 64)
		value = geom.Clamp(moved, low, high)
	}
	return value
}

// Space leaves a gap along its parent's direction.
func (u *UI) Space(size float64, grow bool) {
	b := Box{H: size, Grow: grow}
	if len(u.open) > 0 && u.open[len(u.open)-1].Direction == Row {
		b.W, b.H = size, 0
	}
	u.Custom(b, nil)
}
