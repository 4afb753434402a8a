package text

import (
	"strings"
	"unicode/utf8"
)

const (
	// LongestText is how many bytes of one text are laid out. The rest is left out.
	LongestText = 1 << 14
	// lettersKept bounds each of the two generations of cached layouts, at about 6 MB.
	lettersKept = 1 << 16
	// smallestFit is the size below which text is not shrunk to fit.
	smallestFit = 8
	// mostOverhang is how far a line of a crisp font may stick out, in multiples of its size. Shrinking it would blur it.
	mostOverhang = 1.5
)

type layoutKey struct {
	text        string
	typeface    *Typeface
	size, width float64
}

// layouts keeps what was laid out lately, since most text is the same in every tick. When recent is full, it replaces older.
var layouts struct {
	recent, older map[layoutKey]*Layout
	letters       int
}

// Lay sets text in lines no wider than width, or broken only at "\n" when width is 0. Its phrases must have been filled in.
func (t *Typeface) Lay(text string, size, width float64) *Layout {
	return t.layAt(text, t.SizeFor(size), width)
}

// Fit is Lay, with the text shrunk until it is no taller than height, unless that is 0. One line of a crisp font keeps its size.
func (t *Typeface) Fit(text string, size, width, height float64) *Layout {
	layout := t.Lay(text, size, width)
	if t.Own.Crisp && height > 0 && height < 2*layout.LineHeight && len(layout.Lines) > 1 {
		if line := t.Lay(text, size, 0); len(line.Lines) == 1 && line.W <= width+mostOverhang*line.Size {
			return line
		}
	}
	for height > 0 && layout.H > height+0.5 && layout.Size > smallestFit && (len(layout.Lines) > 1 || !t.Own.Crisp) {
		layout = t.layAt(text, layout.Size*0.92, width)
	}
	return layout
}

func (t *Typeface) layAt(text string, size, width float64) *Layout {
	if len(text) > LongestText {
		end := LongestText
		for end > LongestText-utf8.UTFMax && !utf8.RuneStart(text[end]) {
			end--
		}
		text = text[:end]
	}
	lock.Lock()
	defer lock.Unlock()
	key := layoutKey{text, t, size, width}
	layout := layouts.recent[key]
	if layout != nil {
		return layout
	}
	layout = layouts.older[key]
	if layout == nil {
		layout = lay(text, t, size, width)
	}
	if layouts.recent == nil || layouts.letters > lettersKept {
		layouts.recent, layouts.older, layouts.letters = map[layoutKey]*Layout{}, layouts.recent, 0
	}
	key.text = strings.Clone(text) // it may be a small part of a large string
	layouts.recent[key] = layout
	layouts.letters += len(layout.Letters) + len(layout.Lines) + 4
	return layout
}
