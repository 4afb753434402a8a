package text

import (
	"image"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/text/language"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
)

// lock guards every face and cache of this package, since the shaping library keeps scratch memory in them.
var lock sync.Mutex

// Face is the glyphs of one font file. Its lengths are multiples of the text size.
type Face interface {
	// Pixels returns the text size that its pictures were drawn for, or 0 if it has outlines.
	Pixels() float64

	glyph(r rune) (id uint32, found bool)
	advance(id uint32) float64
	kerning(left, right uint32) float64
	lines() (height, baseline float64)
	picture(id uint32, size, shift float64, crisp bool) Picture
}

// Picture is a glyph as pixels. Corner is its top left, from the glyph's place on the baseline. Image is nil for a blank.
type Picture struct {
	Image  image.Image
	Corner geom.Vec
}

// Picture draws the glyph. Outlines are drawn at a size and moved right by a part of a pixel; other faces have one size.
func (g *Glyph) Picture(size, shift float64) Picture {
	lock.Lock()
	defer lock.Unlock()
	return g.Face.picture(g.ID, size, shift, g.Crisp)
}

var fontTypes = []string{".fnt", ".otf", ".ttc", ".ttf", ".woff"}

// IsFont reports whether a path has the ending of a font file.
func IsFont(name string) bool { return slices.Contains(fontTypes, strings.ToLower(path.Ext(name))) }

// ReadFace returns the face in the asset with a key.
func ReadFace(library *asset.Library, key string) (Face, error) {
	f, err := library.Open(key)
	if err != nil {
		return nil, err
	}
	if most := library.Limits.FontBytes; f.Size > most {
		return nil, fault.At(f.Shown, 0, "%s", fault.OverLimit("the font is too large", "font_bytes", most))
	}
	if ending := strings.ToLower(path.Ext(key)); ending == ".fnt" || ending == ".xml" {
		return readBitmapFace(f, func(page string) (*asset.Image, error) { return library.Image(library.Beside(key, page)) })
	}
	return readOutlineFace(f)
}

// unseen reports whether a character only steers others, and so needs no glyph.
func unseen(r rune) bool {
	if r < 0x7f {
		return r < ' '
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Variation_Selector)
}

func has(f Source, runes []rune) bool {
	for _, r := range runes {
		if _, found := f.glyph(r); !found && !unseen(r) {
			return false
		}
	}
	return true
}

var mirrored = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«")

// shapePlainly sets letters one after another, for a face with no rules of its own.
func (p *paragraph) shapePlainly(letters []letter) {
	source := letters[0].source
	forms := p.joinedForms(letters)
	var previous uint32
	for i := range letters {
		l := &letters[i]
		l.firstGlyph = len(p.glyphs)
		for k, r := range p.composed(l) {
			if k == 0 && forms != nil {
				r = forms[i]
			}
			if l.rightToLeft() {
				r = []rune(mirrored.Replace(string(r)))[0]
			}
			id, found := source.glyph(r)
			if !found || unseen(r) {
				l.tied = l.tied || r == 0 && i > 0
				continue
			}
			width := p.onGrid(source, source.advance(id))
			if k > 0 { // a mark, which goes over its letter
				p.addGlyph(l, id, geom.Vec{X: p.markPlace(l, width)})
				continue
			}
			if i > 0 && !l.rightToLeft() {
				letters[i-1].advance += source.kerning(previous, id)
			}
			p.addGlyph(l, id, geom.Vec{})
			l.advance, previous = width, id
		}
		l.endGlyph = len(p.glyphs)
	}
}

// markPlace returns where a mark goes. One with no width of its own is drawn to the left of its place.
func (p *paragraph) markPlace(l *letter, width float64) float64 {
	if width == 0 {
		return l.advance
	}
	return 0
}

// joinedForms returns the shape that each Arabic letter takes beside its neighbours, with 0 for one that a ligature has taken in.
// It returns nil if the letters are not Arabic, or the face lacks those shapes.
func (p *paragraph) joinedForms(letters []letter) []rune {
	if !letters[0].rightToLeft() {
		return nil
	}
	forms := make([]rune, len(letters))
	for i := range letters {
		forms[i] = p.composed(&letters[i])[0]
	}
	isLetter := func(r rune) bool { return r >= 0x621 && r <= 0x6ff && unicode.IsLetter(r) }
	for start := 0; start < len(forms); start++ {
		end := start
		for end < len(forms) && isLetter(forms[end]) {
			end++
		}
		if end > start {
			joinWord(forms[start:end])
			start = end
		}
	}
	if !has(letters[0].source, forms) {
		return nil
	}
	return forms
}

func joinWord(word []rune) {
	const firstLamAlef, lastLamAlef = 0xfef5, 0xfefc
	var joined []rune
	for _, form := range slices.Backward([]rune(bitmapfont.PresentationForms(string(word), bitmapfont.DirectionLeftToRight, language.Arabic))) {
		joined = append(joined, form)
		if form >= firstLamAlef && form <= lastLamAlef {
			joined = append(joined, 0)
		}
	}
	if len(joined) == len(word) {
		copy(word, joined)
	}
}
