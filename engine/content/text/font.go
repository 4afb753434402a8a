// Package text measures, wraps and translates text. It needs no display, so layout is the same with and without a window.
package text

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is one of the built-in typefaces.
type Font uint8

const (
	Regular Font = iota
	Bold
	Mono
)

// FontNames is indexed by Font.
var FontNames = []string{"regular", "bold", "mono"}

// LineHeight is the distance between lines, as a multiple of the text size.
const LineHeight = 1.3

// TTF returns the typeface's file.
func (f Font) TTF() []byte { return [...][]byte{gomedium.TTF, gobold.TTF, gomono.TTF}[min(f, Mono)] }

var (
	metricsLock sync.Mutex
	metrics     [3]struct {
		font     *sfnt.Font
		advances map[rune]glyph
		ascii    [128]glyph // the same, for speed
	}
)

type glyph struct {
	advance  float64 // as a multiple of the text size
	fallback bool    // the typeface lacks it, so the bitmap font draws it
}

func (f Font) glyph(r rune) glyph {
	m := &metrics[min(f, Mono)]
	if r < 128 && m.ascii[r].advance > 0 {
		return m.ascii[r]
	}
	if m.font == nil {
		m.font, _ = sfnt.Parse(f.TTF()) // a built-in font always parses
		m.advances = map[rune]glyph{}
	}
	g, known := m.advances[r]
	if !known {
		g = glyph{advance: 1, fallback: true}
		if index, err := m.font.GlyphIndex(nil, r); err == nil && index != 0 {
			advance, _ := m.font.GlyphAdvance(nil, index, fixed.I(1024), font.HintingNone)
			g = glyph{advance: float64(advance) / 64 / 1024}
		}
		m.advances[r] = g
		if r < 128 {
			m.ascii[r] = g
		}
	}
	return g
}
