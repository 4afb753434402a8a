// Package text measures, wraps and translates text. It needs no display, so layout is the same with and without a window.
package text

import (
	"strings"
	"sync"
	"unicode/utf8"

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
		m.font, _ = sfnt.Parse(f.TTF()) // built in, so sound
		m.advances = map[rune]glyph{}
	}
	g, known := m.advances[r]
	if !known {
		g = glyph{advance: 1, fallback: true}
		if index, err := m.font.GlyphIndex(nil, r); err == nil && index != 0 {
			advance, _ := m.font.GlyphAdvance(nil, index, fixed.I(1024), font.HintingNone)
			g = glyph{advance: float64(advance) / 64 / 1024}
		}
		if m.advances[r] = g; r < 128 {
			m.ascii[r] = g
		}
	}
	return g
}

// Run is a stretch of a line that one font draws. Each fallback character is a run of its own.
type Run struct {
	Text     string
	X        float64
	Fallback bool
}

// Line is one line of laid-out text.
type Line struct {
	Runs  []Run
	Width float64
}

// Lay breaks text into lines no wider than width, or only at "\n" when width is 0.
func Lay(text string, f Font, size, width float64) []Line {
	metricsLock.Lock()
	defer metricsLock.Unlock()
	var lines []Line
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "  "), "\n") {
		for first := true; first || paragraph != ""; first = false {
			end := len(paragraph)
			if width > 0 {
				end = f.fit(paragraph, width/size)
			}
			lines = append(lines, f.line(strings.TrimRight(paragraph[:end], " "), size))
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// Size returns the box that Lay's lines fill.
func Size(lines []Line, size float64) (w, h float64) {
	for _, line := range lines {
		w = max(w, line.Width)
	}
	return w, float64(len(lines)) * size * LineHeight
}

// fit returns how many bytes go on a line, breaking after a space or before an ideograph where it can.
func (f Font) fit(text string, room float64) int {
	lastBreak := 0
	for i, r := range text {
		g := f.glyph(r)
		if r == ' ' || g.fallback && !strings.ContainsRune("，。！？：；、）」", r) {
			lastBreak = i
		}
		if room -= g.advance; room < -1e-6 && i > 0 {
			if lastBreak > 0 {
				return lastBreak
			}
			return i
		}
	}
	return len(text)
}

func (f Font) line(text string, size float64) Line {
	var line Line
	start, startX := 0, 0.0
	for i := 0; i < len(text); {
		r, length := utf8.DecodeRuneInString(text[i:])
		g := f.glyph(r)
		if g.fallback {
			if i > start {
				line.Runs = append(line.Runs, Run{Text: text[start:i], X: startX})
			}
			line.Runs = append(line.Runs, Run{Text: text[i : i+length], X: line.Width, Fallback: true})
			start, startX = i+length, line.Width+g.advance*size
		}
		line.Width += g.advance * size
		i += length
	}
	if start < len(text) {
		line.Runs = append(line.Runs, Run{Text: text[start:], X: startX})
	}
	return line
}
