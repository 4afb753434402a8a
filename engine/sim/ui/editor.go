package ui

import (
	"math"
	"slices"
	"unicode"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
)

// editor edits one line of text for one tick. The caret moves by whole letters, so it never parts one from its accents.
type editor struct {
	*Field
	FieldOptions
	runes    []rune
	changed  bool
	typeface *text.Typeface
	look     Label
}

func newEditor(value string, typeface *text.Typeface, l Label, o FieldOptions) *editor {
	runes := []rune(text.OneLine(text.English(value[:min(len(value), text.LongestText)])))
	look := Label{Size: l.Size, Font: l.Font, Typeface: l.Typeface, Color: l.Color}
	return &editor{FieldOptions: o, runes: runes[:min(len(runes), LongestField)], typeface: typeface, look: look}
}

// attach takes up a caret, which may be past the end if the script has changed the text.
func (e *editor) attach(f *Field) {
	e.Field = f
	f.Caret, f.Anchor = max(0, min(f.Caret, len(e.runes))), max(0, min(f.Anchor, len(e.runes)))
}

func (e *editor) layout() *text.Layout { return e.typeface.Lay(string(e.runes), e.look.Size, 0) }

func (e *editor) selection() (from, to int) { return min(e.Caret, e.Anchor), max(e.Caret, e.Anchor) }

func (e *editor) selected() string {
	from, to := e.selection()
	return string(e.runes[from:to])
}

func (e *editor) moveTo(index int, selecting bool) {
	e.Caret, e.Idle = index, 0
	if !selecting {
		e.Anchor = index
	}
}

// replace puts runes in place of the selection.
func (e *editor) replace(with []rune) {
	from, to := e.selection()
	e.runes = slices.Concat(e.runes[:from], with, e.runes[to:])
	e.changed = e.changed || to > from || len(with) > 0
	e.moveTo(from+len(with), false)
}

// insert types as many whole letters as there is room for.
func (e *editor) insert(typed string) {
	from, to := e.selection()
	runes, room := []rune(text.OneLine(typed)), e.Longest-len(e.runes)+to-from
	if len(runes) > room {
		whole := 0
		for _, letter := range e.typeface.Lay(string(runes[:max(0, room)+1]), e.look.Size, 0).Letters {
			if whole+int(letter.Runes) > room {
				break
			}
			whole += int(letter.Runes)
		}
		runes = runes[:whole]
	}
	if len(runes) > 0 {
		e.replace(runes)
	}
}

// compose shows an input method's text at the caret, and returns its length.
func (e *editor) compose(composing string) int {
	const longest = 200
	runes := []rune(text.OneLine(composing))
	runes = runes[:min(len(runes), longest)]
	e.replace(runes)
	return len(runes)
}

func (e *editor) apply(s input.Stroke) {
	from, to := e.selection()
	switch s.Key {
	case "":
		e.insert(s.Text)
	case input.SelectAll:
		e.Anchor, e.Caret = 0, len(e.runes)
	case input.Cut:
		e.replace(nil)
	case "home":
		e.moveTo(0, s.Shift)
	case "end":
		e.moveTo(len(e.runes), s.Shift)
	case "backspace", "delete":
		if from == to {
			e.Caret = e.step(s.Key == "delete", s.Word)
		}
		e.replace(nil)
	case "left", "right":
		forward := (s.Key == "right") != e.layout().Lines[0].RightToLeft
		switch {
		case from == to || s.Shift:
			e.moveTo(e.step(forward, s.Word), s.Shift)
		case forward:
			e.moveTo(to, false)
		default:
			e.moveTo(from, false)
		}
	}
}

// step returns the place one letter or one word from the caret.
func (e *editor) step(forward, word bool) int {
	stops, at := []int{0}, 0
	for _, letter := range e.layout().Letters {
		at += int(letter.Runes)
		if !word || at >= len(e.runes) || unicode.IsSpace(e.runes[at-1]) && !unicode.IsSpace(e.runes[at]) {
			stops = append(stops, min(at, len(e.runes)))
		}
	}
	i, onStop := slices.BinarySearch(stops, e.Caret)
	if !forward {
		return stops[max(0, i-1)]
	}
	return stops[min(len(stops)-1, i+count(onStop))]
}

// places visits each place that the caret can be, with its x.
func (e *editor) places(visit func(index int, x float64) bool) {
	at, end := 0, 0.0
	for _, l := range e.layout().Letters {
		start := l.X + l.W*oneIf(l.RightToLeft)
		if !visit(at, start) {
			return
		}
		at, end = at+int(l.Runes), l.X+l.W*oneIf(!l.RightToLeft)
	}
	visit(len(e.runes), end)
}

func (e *editor) caretX() (caret float64) {
	for index, x := range e.places {
		if index <= e.Caret {
			caret = x
		}
	}
	return caret
}

func (e *editor) indexAt(pointer float64) (nearest int) {
	least := math.Inf(1)
	for index, x := range e.places {
		if math.Abs(x-pointer) < least {
			nearest, least = index, math.Abs(x-pointer)
		}
	}
	return nearest
}

// spans returns the X and W of the letters between two places. Text in two directions gives several.
func (e *editor) spans(a, b int) (spans []geom.Rect) {
	const touching = 0.01
	at := 0
	for _, l := range e.layout().Letters {
		last := len(spans) - 1
		switch {
		case at < min(a, b) || at >= max(a, b):
		case last >= 0 && l.X <= spans[last].X+spans[last].W+touching && l.X+l.W >= spans[last].X-touching:
			spans[last].X, spans[last].W = min(spans[last].X, l.X), spans[last].W+l.W
		default:
			spans = append(spans, geom.Rect{X: l.X, W: l.W})
		}
		at += int(l.Runes)
	}
	return spans
}

// scrollToCaret keeps the caret within a width. Short text stands at the side where it begins.
func (e *editor) scrollToCaret(width float64) {
	layout, caret := e.layout(), e.caretX()
	low, high := min(0, caret), max(layout.W, caret)-width
	if high < low && layout.Lines[0].RightToLeft {
		low = high
	}
	e.Scroll = math.Round(geom.Clamp(geom.Clamp(e.Scroll, caret-width, caret), low, max(low, high)))
}
