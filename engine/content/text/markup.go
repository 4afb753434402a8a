package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"perigee/engine/base/geom"
)

// Unicode never gives these three characters a meaning. Each of the first two opens a stretch of text, and the third closes it.
const (
	markupOpen   = "\uFDD0"
	literalOpen  = "\uFDD1"
	stretchClose = "\uFDD2"

	// iconPlace stands in the text where an icon goes.
	iconPlace  = '\uFFFC'
	longestTag = 200
)

var withoutStretches = strings.NewReplacer(markupOpen, "", literalOpen, "", stretchClose, "")

// Markup makes the tags in a text count. The values of its phrases stay text, unless they are markup themselves.
func Markup(text string) string {
	var out strings.Builder
	out.WriteString(markupOpen)
	var inValue []bool // for each open phrase
	for {
		at := strings.IndexAny(text, phraseOpen+phraseNext+phraseClose)
		if at < 0 {
			return out.String() + text + stretchClose
		}
		mark, last := text[at:at+len(phraseOpen)], len(inValue)-1
		out.WriteString(text[:at])
		text = text[at+len(mark):]
		if mark != phraseOpen && last >= 0 && inValue[last] {
			out.WriteString(stretchClose)
		}
		out.WriteString(mark)
		switch {
		case mark == phraseOpen:
			inValue = append(inValue, false)
		case last < 0:
		case mark == phraseNext:
			out.WriteString(literalOpen)
			inValue[last] = true
		default:
			inValue = inValue[:last]
		}
	}
}

// Escape makes a text show as it is written, even inside markup.
func Escape(text string) string { return literalOpen + withoutStretches.Replace(text) + stretchClose }

// English returns marked text as it reads in English, without its tags.
func English(marked string) string {
	shown := Locale(nil).Show(marked)
	if !hasStretches(shown) {
		return shown
	}
	var plain strings.Builder
	runes, styles := readMarkup(shown)
	for i, r := range runes {
		if r != iconPlace {
			plain.WriteRune(r)
		} else if styles != nil && styles[i].icon != nil {
			plain.WriteString(styles[i].icon.Name)
		}
	}
	return plain.String()
}

// OneLine returns what a player typed or pasted as one line of plain text, with none of this package's marks.
func OneLine(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || r >= 0xfdd0 && r <= 0xfdef || r >= 0xfff9 && r <= 0xffff || r == 0xfeff:
			return -1
		}
		return r
	}, typed)
}

func hasStretches(text string) bool { return strings.Contains(text, markupOpen[:2]) }

// style is what markup says of one character.
type style struct {
	color        geom.Color
	bold, italic bool
	icon         *Icon
}

// Icon is a picture in a line of text.
type Icon struct {
	Sprite string
	Frame  int
	// An icon of a key or button has no sprite. The Label is written on it, and the Name stands for it in plain text.
	Control, Label, Name string
	// Font is set beside a small crisp font. The label is then in that font, at full size, since a smaller one could not be read.
	Font *Typeface
}

type markupReader struct {
	style
	colors    []geom.Color // those that [/color] goes back to
	stretches []stretch
}

// stretch is an open part of the text. Its tags end with it.
type stretch struct {
	tagsCount bool
	before    style
	colors    int
}

// readMarkup returns the characters to show, and the style of each. The styles are nil for text with no markup.
func readMarkup(text string) (runes []rune, styles []style) {
	if !hasStretches(text) {
		return []rune(text), nil
	}
	var m markupReader
	for text != "" {
		r, length := utf8.DecodeRuneInString(text)
		shown, last := true, len(m.stretches)-1
		switch mark := text[:length]; {
		case mark == markupOpen || mark == literalOpen:
			m.stretches, shown = append(m.stretches, stretch{mark == markupOpen, m.style, len(m.colors)}), false
		case mark == stretchClose:
			m.closeStretch()
			shown = false
		case r != '[' || last < 0 || !m.stretches[last].tagsCount:
		case strings.HasPrefix(text, "[["):
			length = 2
		default:
			tag, _, closed := strings.Cut(text[1:min(len(text), longestTag)], "]")
			balanced := strings.Count(tag, literalOpen)+strings.Count(tag, markupOpen) == strings.Count(tag, stretchClose)
			if closed && balanced && m.apply(withoutStretches.Replace(tag)) {
				r, length, shown = iconPlace, len(tag)+2, m.icon != nil
			}
		}
		if shown {
			runes, styles = append(runes, r), append(styles, m.style)
		}
		text, m.icon = text[length:], nil
	}
	return runes, styles
}

func (m *markupReader) closeStretch() {
	if last := len(m.stretches) - 1; last >= 0 {
		m.style, m.colors = m.stretches[last].before, m.colors[:min(len(m.colors), m.stretches[last].colors)]
		m.stretches = m.stretches[:last]
	}
}

// apply reports whether a tag is known. One that is not is shown as text, as in "[E] Open".
func (m *markupReader) apply(tag string) bool {
	name, value, _ := strings.Cut(tag, "=")
	switch {
	case tag == "b" || tag == "/b":
		m.bold = tag == "b"
	case tag == "i" || tag == "/i":
		m.italic = tag == "i"
	case tag == "/color" && len(m.colors) > 0:
		m.color, m.colors = m.colors[len(m.colors)-1], m.colors[:len(m.colors)-1]
	case name == "color":
		color, valid := geom.ParseColor(value)
		if valid {
			m.color, m.colors = color, append(m.colors, m.color)
		}
		return valid
	case name == controlTag:
		m.icon = readControlIcon(value)
		return m.icon != nil
	case name == "icon" && value != "":
		sprite, digits, numbered := strings.Cut(value, "#")
		frame, err := strconv.ParseUint(digits, 10, 30)
		if numbered && err != nil {
			return false
		}
		m.icon = &Icon{Sprite: sprite, Frame: int(frame)}
	default:
		return false
	}
	return true
}
