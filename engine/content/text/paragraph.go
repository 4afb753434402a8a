package text

import (
	"math"
	"slices"
	"sort"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"

	"perigee/engine/base/geom"
)

const (
	// firstMark is the first character that can join the one before it, or run from right to left.
	firstMark = 0x300
	iconWidth = 1.1
)

// letter is what a reader takes as one character, with its accents.
type letter struct {
	style
	start, end           int // in the paragraph's runes
	source               Source
	script               language.Script
	level                int8 // of direction: odd runs from right to left
	advance              float64
	firstGlyph, endGlyph int
	assembled            bool // its face has only its parts
	tied                 bool // the glyph of the letter before it shows this one too
	thicken, slant       bool
}

func (l *letter) rightToLeft() bool { return l.level%2 == 1 }

// paragraph is the text between two line ends, while it is laid out. Lengths are multiples of the text size.
type paragraph struct {
	runes       []rune
	letters     []letter
	glyphs      []Glyph // placed from the left edge of their letters
	size        float64
	simple      bool // every rune is below firstMark
	rightToLeft bool

	segments  segmenter.Segmenter
	segmented bool
	chains    map[*Typeface][]Source
}

// set turns runes into letters and glyphs. It reuses the paragraph's memory.
func (p *paragraph) set(runes []rune, styles []style, t *Typeface, size float64) {
	p.runes, p.size, p.letters, p.glyphs, p.segmented = runes, size, p.letters[:0], p.glyphs[:0], false
	p.simple = !slices.ContainsFunc(runes, func(r rune) bool { return r >= firstMark })
	p.findLetters()
	for i := range p.letters {
		if styles != nil {
			p.letters[i].style = styles[p.letters[i].start]
		}
		if icon := p.letters[i].icon; icon != nil && t.Own.Crisp && size*ControlLabelSize < smallestSmoothLabel {
			icon.Font = t
		}
	}
	p.findDirections()
	p.chooseFaces(t)
	for rest := p.letters; len(rest) > 0; {
		count := 1
		for count < len(rest) && sameRun(&rest[0], &rest[count]) {
			count++
		}
		p.shape(rest[:count])
		rest = rest[count:]
	}
	for i := range p.letters {
		if l := &p.letters[i]; l.thicken && l.advance > 0 {
			l.advance += thickening(p.pixels(l.source))
		}
	}
}

func (p *paragraph) segmenter() *segmenter.Segmenter {
	if !p.segmented {
		p.segments.Init(p.runes)
		p.segmented = true
	}
	return &p.segments
}

func (p *paragraph) findLetters() {
	if p.simple {
		for i := range p.runes {
			p.letters = append(p.letters, letter{start: i, end: i + 1, script: language.Latin})
		}
		return
	}
	script, unknown := language.Latin, true // spaces and punctuation take the script before them
	for all := p.segmenter().GraphemeIterator(); all.Next(); {
		g := all.Grapheme()
		if own := language.LookupScript(g.Text[0]); own.Strong() {
			for i := 0; unknown && i < len(p.letters); i++ {
				p.letters[i].script = own
			}
			script, unknown = own, false
		}
		p.letters = append(p.letters, letter{start: g.Offset, end: g.Offset + len(g.Text), script: script})
	}
}

func letterAt(letters []letter, runeIndex int) *letter {
	return &letters[sort.Search(len(letters)-1, func(i int) bool { return letters[i].end > runeIndex })]
}

// composed returns a letter's runes, as one where Unicode has one for them.
func (p *paragraph) composed(l *letter) []rune {
	if l.end-l.start == 1 {
		return p.runes[l.start:l.end]
	}
	return []rune(norm.NFC.String(string(p.runes[l.start:l.end])))
}

// chain returns the faces to try for a letter, and notes the emphasis that they lack.
func (p *paragraph) chain(t *Typeface, l *letter) []Source {
	if l.bold && t.Bold != nil {
		t = t.Bold
	} else {
		l.thicken = l.bold && t != Bold.Typeface()
	}
	if l.italic && t.Italic != nil {
		t = t.Italic
	} else {
		l.slant = l.italic
	}
	if p.chains[t] == nil {
		p.chains[t] = t.sources()
	}
	return p.chains[t]
}

// chooseFaces gives each word the first face that has all of it. Ideographs and punctuation are chosen one by one.
func (p *paragraph) chooseFaces(t *Typeface) {
	for rest := p.letters; len(rest) > 0; {
		count := 1
		for p.spells(&rest[0]) && count < len(rest) && p.spells(&rest[count]) && rest[count].style == rest[0].style && rest[count].script == rest[0].script {
			count++
		}
		word := rest[:count]
		for _, source := range p.chain(t, &word[0]) {
			if p.give(word, source) {
				break
			}
		}
		rest = rest[count:]
	}
}

// spells reports whether a letter belongs to an alphabet.
func (p *paragraph) spells(l *letter) bool {
	const firstIdeograph = 0x2e80
	return p.runes[l.start] < firstIdeograph && unicode.IsLetter(p.runes[l.start])
}

// give sets the face of a word, and reports whether it has every letter.
func (p *paragraph) give(word []letter, source Source) bool {
	for i := range word {
		l := &word[i]
		l.source, l.assembled, l.thicken, l.slant = source, false, word[0].thicken, word[0].slant
		if has(source, p.composed(l)) {
			continue
		}
		_, _, l.assembled = takeApart(source, p.runes[l.start:l.end])
		if !l.assembled {
			return false
		}
	}
	return true
}

func sameRun(a, b *letter) bool {
	alone := a.assembled || b.assembled || a.icon != nil || b.icon != nil
	return !alone && a.source == b.source && a.level == b.level && a.script == b.script
}

func (p *paragraph) shape(run []letter) {
	first := &run[0]
	outlines, isOutline := first.source.Face.(*outlineFace)
	switch {
	case first.icon != nil:
		first.firstGlyph, first.endGlyph, first.advance, first.thicken = len(p.glyphs), len(p.glyphs)+1, first.icon.Width(), false
		p.glyphs = append(p.glyphs, Glyph{Icon: first.icon, X: (iconWidth - 1) / 2})
	case first.assembled:
		p.putTogether(first)
	case isOutline && outlines.hasRules():
		p.shapeByRules(outlines, run)
	default:
		p.shapePlainly(run)
	}
}

func (p *paragraph) addGlyph(l *letter, id uint32, at geom.Vec) {
	p.glyphs = append(p.glyphs, Glyph{
		Face: l.source.Face, ID: id, X: at.X, Y: at.Y, Scale: 1, Pixels: p.pixels(l.source), Crisp: l.source.Crisp,
		Color: l.color, Thicken: l.thicken, Slant: l.slant,
	})
}

// pixels returns the size at which a face's pictures are made, or 0 if that is the size on screen.
func (p *paragraph) pixels(s Source) float64 {
	const largest = 256
	switch {
	case s.Face.Pixels() > 0:
		return s.Face.Pixels()
	case s.Crisp && s.Pixels > 0:
		return s.Pixels
	case s.Crisp:
		return geom.Clamp(math.Round(p.size), 1, largest)
	}
	return 0
}

// onGrid rounds a length to whole pixels of a crisp face.
func (p *paragraph) onGrid(s Source, length float64) float64 {
	if !s.Crisp {
		return length
	}
	return math.Round(length*p.pixels(s)) / p.pixels(s)
}

// thickening returns how far a glyph is drawn again to look bold, as a multiple of the text size.
func thickening(pixels float64) float64 {
	const share = 0.04
	if pixels == 0 {
		return share
	}
	return max(1, math.Round(share*pixels)) / pixels
}
