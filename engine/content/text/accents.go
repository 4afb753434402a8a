package text

import (
	"golang.org/x/text/unicode/norm"

	"perigee/engine/base/geom"
)

// Many fonts, the built-in ones too, lack the letters of Vietnamese. Such a letter is put together from one that the font has and its loose accents,
// so that a word does not change typeface half way.

const (
	circumflex = '\u0302'
	horn       = '\u031b'
	accentGap  = 0.045
)

// accent is the character that stands in for a combining mark.
type accent struct {
	standIn rune
	scale   float64
	below   bool
}

var accents = map[rune]accent{
	'\u0300': {'`', 0.85, false}, '\u0301': {'´', 0.85, false}, circumflex: {'ˆ', 1, false}, '\u0303': {'˜', 0.9, false},
	'\u0304': {'¯', 0.8, false}, '\u0306': {'˘', 1, false}, '\u0307': {'.', 0.8, false}, '\u0308': {'¨', 1, false},
	'\u0309': {'¸', 1.1, false}, '\u030c': {'ˇ', 1, false}, horn: {'’', 0.75, false},
	'\u0323': {'.', 0.8, true}, '\u0326': {',', 0.7, true}, '\u0331': {'¯', 0.8, true},
}

type letterParts struct {
	base     rune
	marks    []rune
	possible bool
}

// takeApart returns the nearest letter that a face has, and the marks to add to it. It reports whether the face has all those parts.
func takeApart(s Source, runes []rune) (base rune, marks []rune, possible bool) {
	f, isOutline := s.Face.(*outlineFace)
	if !isOutline || s.Crisp || runes[0] >= 0x2000 || len(runes) > 4 {
		return 0, nil, false
	}
	if len(runes) > 1 {
		return findParts(s, runes)
	}
	parts, known := f.apart[runes[0]]
	if !known {
		if f.apart == nil {
			f.apart = map[rune]letterParts{}
		}
		parts.base, parts.marks, parts.possible = findParts(s, runes)
		f.apart[runes[0]] = parts
	}
	return parts.base, parts.marks, parts.possible
}

func findParts(s Source, runes []rune) (base rune, marks []rune, possible bool) {
	parts := []rune(norm.NFD.String(string(runes)))
	base, stacked := parts[0], false
	for _, mark := range parts[1:] {
		whole := []rune(norm.NFC.String(string(base) + string(mark)))
		if len(whole) == 1 && !stacked && has(s, whole) {
			base = whole[0]
			continue
		}
		a, known := accents[mark]
		if !known || !has(s, []rune{a.standIn}) {
			return 0, nil, false
		}
		marks = append(marks, mark)
		stacked = stacked || !a.below
	}
	if base == 'i' && stacked {
		base = 'ı'
	}
	return base, marks, has(s, []rune{base})
}

// putTogether sets a letter that takeApart has accepted.
func (p *paragraph) putTogether(l *letter) {
	f := l.source.Face.(*outlineFace)
	base, marks, _ := takeApart(l.source, p.runes[l.start:l.end])
	id, _ := f.glyph(base)
	l.firstGlyph, l.advance = len(p.glyphs), f.advance(id)
	p.addGlyph(l, id, geom.Vec{})
	body := f.ink(id)
	top := body.Y
	parts := []rune(norm.NFD.String(string(base)))
	for _, mark := range marks {
		a := accents[mark]
		markID, _ := f.glyph(a.standIn)
		ink := f.ink(markID)
		w, h := ink.W*a.scale, ink.H*a.scale
		corner := geom.Vec{X: body.Center().X - w/2, Y: top - accentGap - h}
		switch {
		case a.below:
			corner.Y = max(0, body.Y+body.H) + accentGap
		case mark == horn:
			corner = geom.Vec{X: body.X + body.W - w*0.35, Y: body.Y - h*0.55}
			l.advance = max(l.advance, corner.X+w)
		case parts[len(parts)-1] == circumflex && a.standIn != '˜': // it sits on the circumflex's shoulder
			corner = corner.Add(geom.Vec{X: body.W * 0.42, Y: h * 0.6})
		default:
			top = corner.Y
		}
		p.addGlyph(l, markID, corner.Sub(geom.Vec{X: ink.X, Y: ink.Y}.Scale(a.scale)))
		p.glyphs[len(p.glyphs)-1].Scale = a.scale
	}
	l.endGlyph = len(p.glyphs)
}
