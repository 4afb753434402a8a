package ui

import (
	"cmp"
	"math"
	"strconv"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// setting is a row with a label on the left. Its control is painted in the area that controlArea gives.
func (u *UI) setting(b Box, l Label, paint func(area geom.Rect, l Label)) (*Node, bool) {
	l.Size = cmp.Or(l.Size, u.Theme.TextSize)
	b.H = cmp.Or(b.H, l.Size*2)
	n, activated := u.control(b, l.Text)
	n.children = []*Node{{Box: Box{W: l.Size * 14}}}
	n.paint = func(r geom.Rect) {
		u.paintBackground(n, r, 0, 0)
		if n.Disabled {
			l.Color = u.Theme.Muted.Fade(0.6)
		}
		area := u.controlArea(r)
		u.writeBefore(area.X, r, l)
		paint(area, l)
	}
	return n, activated
}

// writeBefore paints the label of a row whose control begins at x.
func (u *UI) writeBefore(x float64, row geom.Rect, l Label) {
	padding := u.Theme.Scaled(controlPadding)
	u.Write(geom.Rect{X: row.X + padding, Y: row.Y, W: x - row.X - 1.5*padding, H: row.H}, l)
}

// roundness returns the radius of a knob, which is square among skins with square corners.
func (u *UI) roundness(radius float64) float64 {
	if u.Theme.Radius == 0 && u.Theme.ButtonSkin != nil {
		return 0
	}
	return radius
}

func (u *UI) controlArea(r geom.Rect) geom.Rect {
	return geom.Rect{X: r.X + r.W/2, Y: r.Y, W: r.W/2 - u.Theme.Scaled(controlPadding), H: r.H}
}

// Toggle returns its value, flipped if it was activated.
func (u *UI) Toggle(b Box, l Label, on bool) bool {
	_, activated := u.setting(b, l, func(area geom.Rect, l Label) {
		track := anchored(area, geom.Vec{X: l.Size * 2.1, Y: l.Size * 1.1}, Right)
		u.Fill(track, geom.Color(0x00000080).Mix(u.Theme.Accent, oneIf(on)), 0, u.roundness(track.H))
		groove := track.Inset(u.Theme.Scaled(3))
		u.Fill(anchored(groove, geom.Vec{X: groove.H, Y: groove.H}, Left+2*portable.Int(oneIf(on))), u.Theme.Text, 0, u.roundness(track.H))
	})
	on = on != activated // the paint function above runs later, and reads this
	return on
}

// Choice returns the index of the chosen option, moved on by activation or by left and right.
func (u *UI) Choice(b Box, l Label, chosen int, options []string) int {
	n, activated := u.setting(b, l, func(area geom.Rect, l Label) {
		u.Write(area, Label{Text: "‹", Size: l.Size, Color: u.Theme.Accent})
		u.Write(area, Label{Text: "›", Size: l.Size, Color: u.Theme.Accent, Align: End})
		arrow := u.Theme.Scaled(12)
		u.Write(geom.Rect{X: area.X + arrow, Y: area.Y, W: area.W - 2*arrow, H: area.H}, Label{Text: options[chosen], Size: l.Size, Typeface: l.Typeface, Align: Center})
	})
	n.adjusts = true
	step := u.adjustment(n) + oneIf(activated)
	if activated && u.Held == n.ID {
		if area := u.controlArea(u.Target(n.ID).Rect); math.Abs(u.Pointer().X-area.X) < area.W/4 {
			step = -1
		}
	}
	chosen = (chosen + portable.Int(step) + len(options)) % len(options)
	return chosen
}

func (u *UI) adjustment(n *Node) float64 { return u.adjusted * oneIf(u.Focus == n.ID && !n.Disabled) }

// Slider returns its value, moved by dragging or by left and right. With a step of 0, it uses the largest power of ten that is at most a hundredth of the range.
func (u *UI) Slider(b Box, l Label, value, low, high, step float64) float64 {
	half := u.Theme.Scaled(4) // of the track's height; the knob is twice as large
	track := func(area geom.Rect) geom.Rect {
		return geom.Rect{X: area.X, Y: area.Y + area.H/2 - half, W: area.W * 0.7, H: 2 * half}
	}
	n, _ := u.setting(b, l, func(area geom.Rect, l Label) {
		bar, fraction := track(area), geom.Clamp((value-low)/(high-low), 0, 1)
		u.gauge(bar, fraction, u.Theme.Accent)
		u.Fill(geom.Rect{X: bar.X + bar.W*fraction - 2*half, Y: bar.Y - half, W: 4 * half, H: 4 * half}, u.Theme.Text, 0, u.roundness(2*half))
		u.Write(area, Label{Text: shortNumber(value), Size: l.Size * 0.85, Color: u.Theme.Muted, Align: End})
	})
	n.adjusts = true
	moved := value + u.adjustment(n)*cmp.Or(step, (high-low)/20)
	if t := u.Target(n.ID); t != nil && u.Held == n.ID && !n.Disabled {
		bar := track(u.controlArea(t.Rect))
		if u.activated == n.ID && u.Pointer().X < bar.X-u.Theme.Scaled(controlPadding) {
			u.Held = "" // a click on the label only focuses
		} else {
			moved = geom.Lerp(low, high, (u.Pointer().X-bar.X)/bar.W)
		}
	}
	if moved != value {
		step = cmp.Or(step, math.Pow10(portable.Int(math.Floor(portable.Log10((high-low)/100)))))
		value = geom.Clamp(rounded(low+math.Round((moved-low)/step)*step, 10), low, high)
	}
	return value
}

// rounded keeps some significant digits, which drops the noise of binary fractions, as in 0.30000000000000004.
func rounded(n float64, digits int) float64 {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64)
	return n
}

// shortNumber formats a number with no exponent. Below 1000 it keeps four significant digits, and above that no decimals.
func shortNumber(n float64) string {
	if math.Abs(n) >= 1000 {
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return strconv.FormatFloat(rounded(n, 4), 'f', -1, 64)
}
