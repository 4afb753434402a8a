package text

import (
	"strings"

	"golang.org/x/text/width"
)

const (
	controlTag = "control"
	// Like the marks of markup, these two characters have no meaning in Unicode. One parts the tag's values, and one stands for "]".
	nextValue    = "\uFDD3"
	closeBracket = "\uFDD4"

	// ControlLabelSize is the size of the text on a control's icon, as a multiple of the text around it.
	ControlLabelSize = 0.72
	// ControlGap is the room between two controls' icons, in the same unit.
	ControlGap = 0.14
	// smallestSmoothLabel is the size in pixels below which a smooth label is lost among crisp text.
	smallestSmoothLabel = 12
)

// ControlIcon returns markup that is drawn as a key or button. The label and the name may be phrases.
func ControlIcon(control, label, name string) string {
	values := strings.ReplaceAll(strings.Join([]string{control, label, name}, nextValue), "]", closeBracket)
	return markupOpen + "[" + controlTag + "=" + values + "]" + stretchClose
}

func readControlIcon(tag string) *Icon {
	values := strings.Split(strings.ReplaceAll(tag, closeBracket, "]"), nextValue)
	if len(values) != 3 || values[0] == "" {
		return nil
	}
	return &Icon{Control: values[0], Label: values[1], Name: values[2]}
}

// Width returns the room that an icon takes in its line, as a multiple of the text size.
// A label's width is estimated, since a layout cannot begin another. It is squeezed to fit when it is drawn.
func (i *Icon) Width() float64 {
	const narrowLetter, margin, square = 0.6, 0.5, 1.24
	if i.Control == "" {
		return iconWidth
	}
	letters := 0.0
	for _, r := range i.Label {
		letters += narrowLetter
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			letters += 1 - narrowLetter
		}
	}
	if i.Font == nil {
		letters *= ControlLabelSize
	}
	return max(square, letters+margin) + ControlGap
}
