package ui

import (
	"cmp"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
)

const (
	// LongestField is the most characters that a text field can hold.
	LongestField = text.LongestText / 4
	blinkTicks   = 32
	fieldPadding = 8
	caretWidth   = 2
)

// Field is the text field that has the focus. Its script keeps the text.
type Field struct {
	ID string
	// Caret and Anchor are the ends of the selection, in runes.
	Caret, Anchor int
	Scroll        float64 `cbor:",omitempty"`
	Idle          int     `cbor:",omitempty"` // ticks since the caret moved
	// Page is the on-screen keyboard's, from 1, or 0 while that is closed.
	Page int `cbor:",omitempty"`
}

// FieldOptions is what a text field has beside its label.
type FieldOptions struct {
	Placeholder string
	Longest     int
}

// typing is what this tick knows of the text field that has the focus.
type typing struct {
	into     string // the field that had the focus when the tick began
	strokes  []input.Stroke
	leaving  bool
	tab      int
	editor   *editor // set once the field has been declared
	selected string
	caret    geom.Rect
}

// Typing reports whether a text field has the keyboard.
func (u *UI) Typing() bool { return u.Field != nil }

// Selected returns the text that is selected in that field.
func (u *UI) Selected() string { return u.typing.selected }

// Caret returns where that field's caret is on screen.
func (u *UI) Caret() geom.Rect { return u.typing.caret }

// Admit returns the input that a tick may see. While a field has the focus, only the actions of widgets get through,
// and the others stay off until they are released.
func (u *UI) Admit(f input.Frame) input.Frame {
	if u.Field == nil {
		f.Typing = nil
		if len(u.Muted) == 0 {
			return f
		}
	}
	muted := u.Muted
	u.Muted = nil
	f.Held = slices.DeleteFunc(slices.Clone(f.Held), func(h input.Held) bool {
		off := u.Field != nil && !input.MovesWidgets(h.Action) || slices.Contains(muted, h.Action)
		if off {
			u.Muted = append(u.Muted, h.Action)
		}
		return off
	})
	f.Players = slices.Clone(f.Players)
	for i, p := range f.Players {
		f.Players[i].Held = slices.DeleteFunc(slices.Clone(p.Held), func(h input.Held) bool { return slices.Contains(u.Muted, h.Action) })
	}
	return f
}

func (u *UI) beginTyping() {
	u.typing = typing{}
	if u.Field == nil {
		return
	}
	u.typing.into, u.usedPress = u.Field.ID, true
	u.Field.Idle = (u.Field.Idle + 1) % (2 * blinkTicks)
	u.lastField = *u.Field
	if typed := u.input.Now.Typing; typed != nil {
		u.typing.strokes = slices.Clone(typed.Strokes)
	}
	if u.input.Pressed(input.UIBack) {
		u.typing.strokes = append(u.typing.strokes, input.Stroke{Key: "escape"})
	}
}

// TextField returns its text after this tick's input, and whether the player confirmed it.
func (u *UI) TextField(b Box, l Label, value string, o FieldOptions) (result string, confirmed bool) {
	l.Size = cmp.Or(l.Size, u.Theme.TextSize)
	b.H = cmp.Or(b.H, l.Size*2)
	n, activated := u.control(b, l.Text)
	n.edits, n.children = true, []*Node{{Box: Box{W: l.Size * (10 + 6*oneIf(l.Text != ""))}}}
	e := newEditor(value, u.typeface(&l), l, o)
	n.paint = func(r geom.Rect) { u.paintField(n, r, l, e) }
	if u.Focus == n.ID && !n.Disabled && (u.Field == nil || u.Field.ID != n.ID) {
		u.Field = &Field{ID: n.ID, Caret: LongestField, Anchor: LongestField}
	}
	if u.Field == nil || u.Field.ID != n.ID && u.typing.into != n.ID || n.Disabled {
		return value, false
	}
	f := u.Field
	if f.ID != n.ID { // the focus has just left, and what was typed before that still counts
		f = &u.lastField
	} else {
		u.typing.editor = e
	}
	e.attach(f)
	if u.typing.into == n.ID {
		confirmed = u.applyStrokes(e)
	}
	if t := u.Target(n.ID); t != nil && u.Held == n.ID && u.input.Now.Down(input.UIClick) {
		e.moveTo(e.indexAt(u.Pointer().X-u.fieldWell(t.Rect, l).X-u.Theme.Scaled(fieldPadding)+f.Scroll), !activated)
	} else if activated && u.input.Now.Device == input.Gamepad {
		f.Page = 1
	} else if activated {
		confirmed = true
	}
	u.typing.leaving = u.typing.leaving || confirmed && n.NoFocus
	u.typing.selected = e.selected()
	if e.changed {
		value = string(e.runes)
	}
	return value, confirmed
}

func (u *UI) applyStrokes(e *editor) (confirmed bool) {
	for _, stroke := range u.typing.strokes {
		onScreen := e.Page > 0
		switch stroke.Key {
		case "enter":
			confirmed = true
			u.closeKeyboard(e.Field)
		case "escape":
			u.typing.leaving = !onScreen
			u.closeKeyboard(e.Field)
		case "tab":
			u.typing.tab = 1 - 2*count(stroke.Shift)
			u.closeKeyboard(e.Field)
		default:
			e.apply(stroke)
		}
	}
	return confirmed
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// settleField gives the keyboard to the field that has the focus, and reports whether that changed anything.
func (u *UI) settleField() bool {
	if u.keyboardOpen() {
		return false
	}
	t, was := u.Target(u.Focus), u.Field
	switch {
	case t == nil || !t.Edits:
		u.Field = nil
	case was == nil || was.ID != t.ID:
		u.Field = &Field{ID: t.ID, Caret: LongestField, Anchor: LongestField}
	}
	return u.Field != was
}

// tabOn moves the focus to the next control, in the order in which they were declared.
func (u *UI) tabOn() {
	at, all := slices.IndexFunc(u.Targets, func(t Target) bool { return t.ID == u.Focus }), len(u.Targets)
	for step := 1; at >= 0 && u.typing.tab != 0 && step < all; step++ {
		if t := u.Targets[(at+all+step*u.typing.tab)%all]; t.Focusable {
			u.Focus = t.ID
			return
		}
	}
}
