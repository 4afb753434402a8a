package brawler

import (
	"image"
	"strings"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// density is the side of one art pixel, in the game's pixels, in every picture.
const density = 2

type color = geom.Color

// The palette: a violet night, lit by sodium lamps and neon.
const (
	ink       color = 0x140f26ff
	night     color = 0x211a3eff
	slate     color = 0x342c56ff
	stone     color = 0x4d4570ff
	steel     color = 0x766f9aff
	mist      color = 0xaaa6c8ff
	white     color = 0xfff6e8ff
	gold      color = 0xffd166ff
	amber     color = 0xf59a3cff
	red       color = 0xe8404aff
	pink      color = 0xff5fa2ff
	cyan      color = 0x54e6e0ff
	teal      color = 0x24808fff
	green     color = 0x7de85cff
	brick     color = 0x5e3450ff
	darkBrick color = 0x442846ff
	wood      color = 0xb9773fff
	darkWood  color = 0x74432fff
)

// shade and light move towards the night's violet and the lamps' warmth, as plain black and white would look dull.
func shade(c color) color { return c.Mix(0x2a1850ff, 0.38) }
func light(c color) color { return c.Mix(0xfff0c8ff, 0.33) }

// sprite is a picture in art pixels.
type sprite struct{ paint.Canvas }

func newSprite(w, h int) sprite {
	c := paint.New(w, h)
	c.Hard = true
	return sprite{c}
}

func (s sprite) size() (w, h int) { return s.Rect.Dx(), s.Rect.Dy() }

func (s sprite) each(visit func(x, y int)) {
	w, h := s.size()
	for i := range w * h {
		visit(i%w, i/w)
	}
}

func (s sprite) box(x, y, w, h int, c color) {
	for i := range max(w, 0) * max(h, 0) {
		s.Dot(x+i%w, y+i/w, c)
	}
}

// panel is a box lit from above, inside a dark line.
func (s sprite) panel(x, y, w, h int, c color) {
	s.box(x, y, w, h, ink)
	s.box(x+1, y+1, w-2, h-2, shade(c))
	s.box(x+1, y+1, w-3, h-3, c)
	s.box(x+1, y+1, w-2, 1, light(c))
}

func (s sprite) fill(shape paint.Shape, c color) { s.Fill(shape, paint.Flat(c)) }

// solid paints a rounded form: a dark line, a shadow on the side away from the light, and a rim towards it.
func (s sprite) solid(shape paint.Shape, c color) {
	s.fill(shape.Grow(1), ink.Mix(shade(c), 0.15))
	s.Fill(shape, func(p geom.Vec) color {
		if shape(p.Add(geom.Vec{X: -1.3, Y: 1.3})) > 0 {
			return shade(c)
		} else if shape(p.Add(geom.Vec{X: 0.7, Y: -1})) > 0 {
			return light(c)
		}
		return c
	})
}

func (s sprite) draw(other sprite, atX, atY int) {
	other.each(func(x, y int) { s.Dot(atX+x, atY+y, other.Pixel(x, y)) })
}

func (s sprite) mirrored() sprite {
	w, h := s.size()
	m := newSprite(w, h)
	s.each(func(x, y int) { m.Dot(w-1-x, y, s.Pixel(x, y)) })
	return m
}

// outlined adds a dark line around what is painted.
func (s sprite) outlined() sprite {
	o := newSprite(s.size())
	s.each(func(x, y int) {
		if (s.Pixel(x-1, y)|s.Pixel(x+1, y)|s.Pixel(x, y-1)|s.Pixel(x, y+1))&0xff == 0xff {
			o.Dot(x, y, ink)
		}
		o.Dot(x, y, s.Pixel(x, y))
	})
	return o
}

func (s sprite) enlarged() image.Image {
	w, h := s.size()
	large := newSprite(w*density, h*density)
	large.each(func(x, y int) { large.SetNRGBA(x, y, s.NRGBAAt(x/density, y/density)) })
	return large.NRGBA
}

// strip lays frames side by side.
func strip(frames, w, h int, draw func(s sprite, frame int)) sprite {
	s := newSprite(frames*w, h)
	for frame := range frames {
		draw(sprite{s.Cell(frame, 0, w, h)}, frame)
	}
	return s
}

// plot makes a sprite of rows of letters, each standing for a colour, with room for an outline.
func plot(rows string, colors map[rune]color) sprite {
	lines := strings.Fields(rows)
	s := newSprite(len(lines[0])+2, len(lines)+2)
	for y, line := range lines {
		for x, letter := range line {
			s.Dot(x+1, y+1, colors[letter])
		}
	}
	return s.outlined()
}

// glyphs are three pixels by five, one octal digit to a row.
var glyphs = map[rune]int{
	'A': 0o25755, 'B': 0o65656, 'C': 0o34443, 'D': 0o65556, 'E': 0o74647, 'G': 0o74557, 'H': 0o55755, 'I': 0o72227, 'K': 0o55655, 'L': 0o44447,
	'M': 0o57755, 'N': 0o65555, 'O': 0o75557, 'P': 0o65644, 'R': 0o65655, 'S': 0o34216, 'T': 0o72222, 'X': 0o55255, '7': 0o71222,
}

func (s sprite) write(words string, x, y, scale int, c color) {
	for i, letter := range words {
		for bit := range 15 {
			if glyphs[letter]>>(14-bit)&1 == 1 {
				s.box(x+(4*i+bit%3)*scale, y+bit/3*scale, scale, scale, c)
			}
		}
	}
}

// chance is a number from 0 to 1 that depends only on its arguments.
func chance(x, y, salt int) float64 {
	return new(geom.Rand(x*73856093 ^ y*19349663 ^ salt*83492791)).Float()
}

// dither is an ordered threshold from 0 to 1.
func dither(x, y int) float64 {
	return ([16]float64{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}[y&3*4+x&3] + 0.5) / 16
}
