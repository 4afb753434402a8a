package text

import (
	"image"
	"image/draw"
	"math"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"

	"perigee/engine/base/geom"
)

const lastResortPixels = 12

// lastResort is the built-in bitmap font, which has nearly every character below U+10000. Others show as an empty box.
type lastResort struct{}

func (lastResort) Pixels() float64                   { return lastResortPixels }
func (lastResort) kerning(_, _ uint32) float64       { return 0 }
func (lastResort) lines() (height, baseline float64) { return LineHeight, 1 }

func (lastResort) glyph(r rune) (uint32, bool) {
	if r > 0xffff {
		r = '□'
	}
	return uint32(r), true
}

// advance gives a symbol a whole square. It unpacks the font only for narrow letters, which few games have.
func (lastResort) advance(id uint32) float64 {
	r := rune(id)
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth || r > 0x2000 && !unicode.IsLetter(r) {
		return 1
	}
	pixels, _ := bitmapfont.FaceSC.GlyphAdvance(r)
	return float64(pixels.Round()) / lastResortPixels
}

func (f lastResort) picture(id uint32, _, _ float64, _ bool) Picture {
	area, mask, from, _, found := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, rune(id))
	if !found {
		return Picture{}
	}
	pixels := image.NewAlpha(image.Rectangle{Max: area.Size()})
	draw.Draw(pixels, pixels.Rect, mask, from, draw.Src)
	spare := f.advance(id)*lastResortPixels - float64(area.Dx())
	return Picture{pixels, geom.Vec{X: math.Floor(spare / 2), Y: float64(area.Min.Y)}}
}
