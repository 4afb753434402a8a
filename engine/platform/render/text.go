package render

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	etext "github.com/hajimehoshi/ebiten/v2/text/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
)

func init() { painters = append(painters, paintText) }

// The bitmap font's glyphs are 12 pixels wide, in a cell of this height with the baseline at this depth.
const (
	bitmapSize     = 12
	bitmapHeight   = 16
	bitmapBaseline = 12
)

type (
	bitmapFace  struct{}
	bitmapGlyph string
)

func paintText(r *Renderer, target *ebiten.Image, _ *drawlist.List, command any) bool {
	run, ok := command.(drawlist.TextRun)
	if !ok {
		return false
	}
	corner := target.Bounds().Min
	run.At = run.At.Add(geom.Vec{X: float64(corner.X), Y: float64(corner.Y)})
	target = r.clipped(target)
	if run.Outline[3] > 0 {
		for degrees := 0.0; degrees < 360; degrees += 45 {
			r.drawRun(target, run, geom.Vec{X: run.OutlineWidth}.Rotate(degrees), run.Outline)
		}
	}
	r.drawRun(target, run, geom.Vec{}, run.Color)
	return true
}

func (r *Renderer) drawRun(target *ebiten.Image, run drawlist.TextRun, shift geom.Vec, color [4]float32) {
	var options etext.DrawOptions
	options.ColorScale.Scale(color[0], color[1], color[2], color[3])
	place := func(baseline, scale float64) {
		options.GeoM.Translate(0, -baseline)
		options.GeoM.Scale(scale, scale)
		options.GeoM.Rotate(geom.Radians(run.Angle))
		options.GeoM.Translate(math.Round(run.At.X)+shift.X, math.Round(run.At.Y)+shift.Y)
	}
	if run.Fallback {
		place(bitmapBaseline, run.Size/bitmapSize)
		options.Filter = ebiten.FilterPixelated
		target.DrawImage(r.bitmapGlyph(run.Text), &options.DrawImageOptions)
		return
	}
	face := r.face(run)
	place(math.Round(face.Metrics().HAscent), run.Size/face.Size)
	options.Filter = ebiten.FilterLinear
	etext.Draw(target, run.Text, face, &options)
}

func (r *Renderer) face(run drawlist.TextRun) *etext.GoTextFace {
	source := keep(r.cache, run.Font, func() *etext.GoTextFaceSource {
		source, _ := etext.NewGoTextFaceSource(bytes.NewReader(run.Font.TTF())) // the font is built in, so it is valid
		return source
	})
	// Sizes go in steps, so that text which grows or shrinks does not fill the glyph cache.
	return &etext.GoTextFace{Source: source, Size: math.Ceil(run.Size*2) / 2}
}

func (r *Renderer) cacheGlyphs(run drawlist.TextRun) {
	etext.AppendGlyphs(nil, run.Text, r.face(run), nil)
}

func (r *Renderer) bitmapGlyph(character string) *ebiten.Image {
	return keep(r.cache, bitmapGlyph(character), func() *ebiten.Image {
		face := keep(r.cache, bitmapFace{}, func() etext.Face { return etext.NewGoXFace(bitmapfont.FaceSC) })
		glyph := ebiten.NewImage(bitmapSize+1, bitmapHeight)
		var options etext.DrawOptions
		width, _ := etext.Measure(character, face, 0)
		options.GeoM.Translate(math.Floor((bitmapSize-width)/2), bitmapBaseline-face.Metrics().HAscent)
		etext.Draw(glyph, character, face, &options)
		return glyph
	})
}
