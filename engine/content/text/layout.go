package text

import (
	"slices"
	"strings"

	"perigee/engine/base/geom"
)

// Layout is text that is ready to draw. It is shared, and must not be changed. Lengths are in the pixels of the size asked for.
type Layout struct {
	W, H float64
	// Size may differ from the size asked for; see Typeface.SizeFor.
	Size       float64
	LineHeight float64
	Lines      []Line
	// Letters are in reading order, without the line ends.
	Letters  []Letter
	HasIcons bool
	// Crisp is set when the typeface itself is, whatever its fallbacks are.
	Crisp bool
}

// Line is one line of a layout.
type Line struct {
	Text            string
	Glyphs          []Glyph
	Width, Baseline float64
	RightToLeft     bool
}

// Letter is the place of one letter in its line.
type Letter struct {
	X, W        float64
	Runes       int32
	RightToLeft bool
}

// Glyph is one picture of a line, or an icon. X and Y count from the left end of the line's baseline.
type Glyph struct {
	Face Face
	Icon *Icon
	X, Y float64
	// Scale is its size as a multiple of the layout's.
	Scale float64
	// Pixels is the size at which its picture is made and then enlarged, or 0 to make it at the size on screen.
	Pixels                float64
	ID                    uint32
	Letter                int32      // its index in Letters
	Color                 geom.Color // 0 for the text's own
	Crisp, Thicken, Slant bool
}

// Thickening returns how far to the right a glyph with Thicken is drawn again, as a multiple of the text size.
func (g *Glyph) Thickening() float64 { return thickening(g.Pixels) }

// scratch is reused by each layout, under the lock.
var scratch = struct {
	paragraph
	order  []int
	breaks []bool
}{paragraph: paragraph{chains: map[*Typeface][]Source{}}}

func lay(text string, t *Typeface, size, width float64) *Layout {
	runes, styles := readMarkup(strings.ReplaceAll(text, "\t", "  "))
	p := &scratch.paragraph
	layout := &Layout{Size: size, LineHeight: size * t.LineHeight, Crisp: t.Own.Crisp, Letters: make([]Letter, 0, len(runes))}
	for more := true; more; {
		end := slices.Index(runes, '\n')
		more = end >= 0
		if !more {
			end = len(runes)
		}
		p.set(runes[:end], styles, t, size)
		scratch.breaks = scratch.breaks[:0]
		for first := 0; first == 0 || first < len(p.letters); {
			count := p.fit(first, width/size)
			layout.addLine(p, p.letters[first:first+count], (float64(len(layout.Lines))*t.LineHeight+t.Baseline)*size)
			first += max(count, 1)
		}
		if more {
			runes, styles = runes[end+1:], styles[min(len(styles), end+1):]
		}
	}
	clear(p.chains)
	layout.H = float64(len(layout.Lines)) * size * t.LineHeight
	return layout
}

// blank reports whether a letter is a space that may hang over the end of a line.
func (p *paragraph) blank(l *letter) bool {
	return l.end-l.start == 1 && (p.runes[l.start] == ' ' || p.runes[l.start] == '\u3000')
}

// fit returns how many letters go on a line that begins with one of them. A word that is longer than the line is cut.
func (p *paragraph) fit(first int, room float64) int {
	letters := p.letters[first:]
	if room <= 0 {
		return len(letters)
	}
	over := slices.IndexFunc(letters, func(l letter) bool {
		room -= l.advance
		return room < -1e-6 && l.start > letters[0].start && !l.tied && !p.blank(&l)
	})
	if over < 0 {
		return len(letters)
	}
	for count := over; count > 0; count-- {
		if p.mayBreakBefore(letters[count].start) && !letters[count].tied {
			return count
		}
	}
	return over
}

func (p *paragraph) mayBreakBefore(runeIndex int) bool {
	if len(scratch.breaks) == 0 {
		scratch.breaks = append(scratch.breaks, make([]bool, len(p.runes))...)
		for all := p.segmenter().LineIterator(); all.Next(); {
			scratch.breaks[all.Line().Offset] = true
		}
	}
	return scratch.breaks[runeIndex]
}

func (layout *Layout) addLine(p *paragraph, letters []letter, baseline float64) {
	line, size, x := Line{Baseline: baseline, RightToLeft: p.rightToLeft}, layout.Size, 0.0
	inked := len(letters)
	for ; inked > 0 && p.blank(&letters[inked-1]); inked-- {
		hanging := &letters[inked-1]
		hanging.level = 0
		if p.rightToLeft {
			hanging.level = 1
			x -= hanging.advance * size
		}
	}
	for i := range inked {
		line.Width += letters[i].advance * size
	}
	if inked > 0 {
		line.Text = string(p.runes[letters[0].start:letters[inked-1].end])
	}
	before := len(layout.Letters)
	layout.Letters, line.Glyphs = layout.Letters[:before+len(letters)], make([]Glyph, 0, inked)
	scratch.order = visualOrder(letters, scratch.order)
	for _, i := range scratch.order {
		l := &letters[i]
		layout.Letters[before+i] = Letter{X: x, W: l.advance * size, Runes: int32(l.end - l.start), RightToLeft: l.rightToLeft()}
		for _, g := range p.glyphs[l.firstGlyph:max(l.firstGlyph, l.endGlyph)] {
			if !p.blank(l) {
				g.X, g.Y, g.Letter = x+g.X*size, g.Y*size, int32(before+i)
				line.Glyphs = append(line.Glyphs, g)
				layout.HasIcons = layout.HasIcons || g.Icon != nil
			}
		}
		x += l.advance * size
	}
	layout.Lines, layout.W = append(layout.Lines, line), max(layout.W, line.Width)
}
