package ui

import (
	"strconv"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
)

// keyPrefix begins the id of each key of the on-screen keyboard. A key keeps its id from page to page, and so keeps the focus.
const keyPrefix = "(key) "

const keyColumns = 10

var keyboardPages = [][]rune{
	[]rune("1234567890" + "qwertyuiop" + "asdfghjkl'" + "zxcvbnm,.-"),
	[]rune("1234567890" + "QWERTYUIOP" + "ASDFGHJKL\"" + "ZXCVBNM?!_"),
	[]rune("@#$%&*()+=" + "/:;<>[]~¿¡" + "àáâäãåæçèé" + "êëíñóöøßúü"),
}

// commandKeys are the last row, each with its width in keys.
var commandKeys = []struct {
	name, label string
	width       float64
}{
	{"case", "aA", 1}, {"symbols", "#é", 1}, {"left", "‹", 1}, {"right", "›", 1}, {"space", "—", 3}, {"backspace", "←", 1}, {"enter", text.Phrase("OK"), 2},
}

func (u *UI) keyboardOpen() bool { return u.Field != nil && u.Field.Page > 0 }

func (u *UI) closeKeyboard(f *Field) {
	if f.Page > 0 {
		f.Page, u.Focus = 0, f.ID
	}
}

func (u *UI) keyboardPage() []rune { return keyboardPages[(u.Field.Page-1)%len(keyboardPages)] }

// pressKey turns the key that was activated into a stroke.
func (u *UI) pressKey() {
	name, isKey := strings.CutPrefix(u.activated, keyPrefix)
	if !isKey || !u.keyboardOpen() {
		return
	}
	stroke := input.Stroke{Key: name}
	switch place, err := strconv.Atoi(name); {
	case err == nil && place >= 0 && place < len(u.keyboardPage()):
		stroke = input.Stroke{Text: string(u.keyboardPage()[place])}
	case name == "space":
		stroke = input.Stroke{Text: " "}
	case name == "case":
		u.Field.Page = 1 + count(u.Field.Page == 1)
	case name == "symbols":
		u.Field.Page = 3 - 2*count(u.Field.Page == 3)
	}
	u.typing.strokes = append(u.typing.strokes, stroke)
}

// declareKeyboard shows the on-screen keyboard over everything else, with a copy of the field, which it may hide.
func (u *UI) declareKeyboard() {
	if u.keyboardOpen() && u.typing.editor == nil {
		u.Field = nil // the field has left the screen
	}
	if !u.keyboardOpen() {
		return
	}
	const firstLetter = keyColumns
	side := min(u.Size.X/16, u.Size.Y/12)
	gap := side / 10
	key := func(name, label string, width float64, preferred bool) {
		box := Box{ID: keyPrefix + name, W: side*width + gap*(width-1), H: side * 0.8, Preferred: preferred}
		u.Button(box, Label{Text: label, Size: side * 0.4})
	}
	row := func(keys func()) { u.Panel(Box{Direction: Row, Gap: gap}, 0, 0, keys) }
	u.Panel(Box{Anchor: Bottom, Modal: true, Padding: side / 3, Gap: gap}, u.Theme.Panel, u.Theme.Outline, func() {
		u.Custom(Box{H: side * 0.9}, func(r geom.Rect) { u.paintEditor(r, u.typing.editor, u.Field != nil) })
		page := u.keyboardPage()
		for first := 0; first < len(page); first += keyColumns {
			row(func() {
				for i := first; i < first+keyColumns; i++ {
					key(strconv.Itoa(i), string(page[i]), 1, i == firstLetter)
				}
			})
		}
		row(func() {
			for _, command := range commandKeys {
				key(command.name, command.label, command.width, false)
			}
		})
	})
}
