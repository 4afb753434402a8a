package text

import (
	"bytes"
	"image"
	"math"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// widestGlyph bounds a glyph's picture, as a multiple of the text size. Only a damaged font has a larger one.
const widestGlyph = 4

// outlineFace is a TrueType or OpenType font.
type outlineFace struct {
	builtIn []byte // parsed on first use
	parsed  *font.Face
	shaper  shaping.HarfbuzzShaper
	// apart remembers how single characters are taken apart, which is slow to work out.
	apart map[rune]letterParts
}

func (f *outlineFace) font() *font.Face {
	if f.parsed == nil {
		f.parsed, _ = font.ParseTTF(bytes.NewReader(f.builtIn)) // a built-in font always parses
	}
	return f.parsed
}

// survive lets a query of a damaged font give its zero result. The library checks a glyph only when it is used.
func survive() { _ = recover() }

func (f *outlineFace) Pixels() float64             { return 0 }
func (f *outlineFace) kerning(_, _ uint32) float64 { return 0 }
func (f *outlineFace) units() float64              { return float64(f.font().Upem()) }

func (f *outlineFace) glyph(r rune) (id uint32, found bool) {
	defer survive()
	glyph, found := f.font().NominalGlyph(r)
	return uint32(glyph), found && glyph != 0
}

func (f *outlineFace) advance(id uint32) float64 {
	defer survive()
	return float64(f.font().HorizontalAdvance(font.GID(id))) / f.units()
}

func (f *outlineFace) lines() (height, baseline float64) {
	lock.Lock()
	defer lock.Unlock()
	extents, known := f.font().FontHExtents()
	height = float64(extents.Ascender-extents.Descender+extents.LineGap) / f.units()
	if f.builtIn != nil || !known || height <= 0 || height > widestGlyph {
		return LineHeight, 1
	}
	return height, float64(extents.Ascender+extents.LineGap/2) / f.units()
}

// ink returns the box around a glyph, with y growing downwards from the baseline.
func (f *outlineFace) ink(id uint32) geom.Rect {
	defer survive()
	e, _ := f.font().GlyphExtents(font.GID(id))
	units := f.units()
	return geom.Rect{X: float64(e.XBearing) / units, Y: -float64(e.YBearing) / units, W: float64(e.Width) / units, H: -float64(e.Height) / units}
}

// hasRules reports whether the font changes or moves glyphs by their neighbours.
func (f *outlineFace) hasRules() bool {
	t := f.font()
	return len(t.GSUB.Lookups)+len(t.GPOS.Lookups)+len(t.Kern)+len(t.Kerx)+len(t.Morx) > 0
}

// shapeByRules sets letters of one script and direction as their font says. It works in the font's own whole units, so every machine agrees.
func (p *paragraph) shapeByRules(f *outlineFace, letters []letter) {
	defer survive()
	first, last := &letters[0], &letters[len(letters)-1]
	in := shaping.Input{Text: p.runes, RunStart: first.start, RunEnd: last.end, Face: f.font(), Size: fixed.I(int(f.font().Upem())), Script: first.script}
	if first.rightToLeft() {
		in.Direction = di.DirectionRTL
	}
	shaped := f.shaper.ShapeNoExtents(in).Glyphs
	length := func(units fixed.Int26_6) float64 { return p.onGrid(first.source, float64(units)/64/f.units()) }
	for i := range letters {
		letters[i].tied = i > 0 // until it gets a glyph of its own
	}
	for _, g := range shaped { // from left to right
		l := letterAt(letters, g.TextIndex())
		if l.endGlyph == l.firstGlyph {
			l.firstGlyph = len(p.glyphs)
		}
		p.addGlyph(l, uint32(g.GlyphID), geom.Vec{X: l.advance + length(g.XOffset), Y: -length(g.YOffset)})
		l.advance += length(g.Advance)
		l.endGlyph, l.tied = len(p.glyphs), false
	}
}

func (f *outlineFace) picture(id uint32, size, shift float64, crisp bool) Picture {
	defer survive()
	outline, _ := f.font().GlyphDataOutline(font.GID(id))
	scale := size / f.units()
	pixel := func(p opentype.SegmentPoint) geom.Vec {
		return geom.Vec{X: float64(p.X)*scale + shift, Y: -float64(p.Y) * scale}
	}
	low, high := geom.Vec{X: math.Inf(1), Y: math.Inf(1)}, geom.Vec{X: math.Inf(-1), Y: math.Inf(-1)}
	for i := range outline.Segments {
		for _, point := range outline.Segments[i].ArgsSlice() {
			at := pixel(point)
			low = geom.Vec{X: min(low.X, math.Floor(at.X)), Y: min(low.Y, math.Floor(at.Y))}
			high = geom.Vec{X: max(high.X, math.Ceil(at.X)), Y: max(high.Y, math.Ceil(at.Y))}
		}
	}
	span := high.Sub(low)
	if fits := min(span.X, span.Y) > 0 && max(span.X, span.Y) <= widestGlyph*size+2; !fits {
		return Picture{}
	}
	pen := vector.NewRasterizer(portable.Int(span.X), portable.Int(span.Y))
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			at := pixel(point).Sub(low)
			x[i], y[i] = float32(at.X), float32(at.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	pixels := image.NewAlpha(pen.Bounds())
	pen.Draw(pixels, pixels.Rect, image.Opaque, image.Point{})
	if crisp {
		for i, cover := range pixels.Pix {
			pixels.Pix[i] = cover / 128 * 255
		}
	}
	return Picture{pixels, low}
}
