package ui

import (
	"math"

	"perigee/engine/base/geom"
)

// fieldWell returns the part of a field that holds its text.
func (u *UI) fieldWell(r geom.Rect, l Label) geom.Rect {
	if l.Text == "" {
		return r
	}
	const labelShare = 0.38
	margin := u.Theme.Scaled(5)
	left := math.Round(r.W * labelShare)
	return geom.Rect{X: r.X + left, Y: r.Y + margin, W: r.W - left - margin, H: r.H - 2*margin}
}

func (u *UI) paintField(n *Node, r geom.Rect, l Label, e *editor) {
	well, active := u.fieldWell(r, l), u.Field != nil && u.Field.ID == n.ID
	if n.Disabled {
		l.Color = u.Theme.Muted.Fade(0.6)
		e.look.Color = l.Color
	}
	if l.Text != "" {
		u.paintBackground(n, r, 0, 0)
		u.writeBefore(well.X, r, l)
	}
	u.paintEditor(well, e, active && !u.keyboardOpen())
	if l.Text == "" && (active || u.Highlighted(n)) {
		u.Fill(well, 0, u.Theme.Accent, u.Theme.Radius*0.7)
	}
}

// paintEditor paints the text in its well. An active one also has the selection, the caret and what an input method is composing.
func (u *UI) paintEditor(well geom.Rect, e *editor, active bool) {
	u.well(well, u.Theme.Radius*0.7)
	padding, caret := u.Theme.Scaled(fieldPadding), u.Theme.Scaled(caretWidth)
	room := geom.Rect{X: well.X + padding, Y: well.Y, W: max(0, well.W-2*padding), H: well.H}
	shown, composed := *e, 0
	shown.Field = &Field{}
	if active {
		*shown.Field = *u.Field
		shown.attach(shown.Field)
		if typed := u.input.Now.Typing; typed != nil && typed.Composing != "" {
			composed = shown.compose(typed.Composing)
		}
	}
	layout := shown.layout()
	shown.scrollToCaret(room.W)
	left, height := room.X-shown.Scroll, min(room.H-2*caret, layout.LineHeight)
	top := room.Center().Y - height/2
	u.within(geom.Rect{X: room.X - caret, Y: room.Y, W: room.W + 2*caret, H: room.H}, func() {
		for _, span := range shown.spans(shown.Caret, shown.Anchor) {
			u.Fill(geom.Rect{X: left + span.X, Y: top, W: span.W, H: height}, u.Theme.Accent.Fade(0.4), 0, 0)
		}
		for _, span := range shown.spans(shown.Caret-composed, shown.Caret) {
			u.Fill(geom.Rect{X: left + span.X, Y: top + height - caret, W: span.W, H: caret}, u.Theme.Accent, 0, 0)
		}
		if len(shown.runes) == 0 {
			u.Write(room, Label{Text: e.Placeholder, Size: e.look.Size, Font: e.look.Font, Typeface: e.look.Typeface, Color: u.Theme.Muted})
		} else {
			shown.look.Text = string(shown.runes)
			u.show(Item{Look: u.textLook(&shown.look), At: geom.Vec{X: left, Y: room.Center().Y}, exact: true})
		}
		if !active {
			return
		}
		u.Field.Scroll = shown.Scroll
		u.typing.caret = geom.Rect{X: math.Round(left+shown.caretX()) - caret/2, Y: top, W: caret, H: height}
		if u.Field.Idle < blinkTicks {
			u.Fill(u.typing.caret, u.Theme.Accent, 0, 0)
		}
	})
}
