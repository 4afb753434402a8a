package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

func init() { painters = append(painters, paintText) }

const (
	// Up to this size, a smooth glyph is made for its very size and for each quarter of a pixel, so that it is never resampled.
	largestExact = 48
	subpixels    = 4
	// slant is how far the top of a glyph leans for each unit of its height, in a font with no italics.
	slant = 0.2
)

// strike names the pictures of one face at one size.
type strike struct {
	face  text.Face
	size  float64
	crisp bool
}

// glyphImages holds a strike's pictures, by glyph and part of a pixel.
type glyphImages map[[2]uint32]glyphImage

type glyphImage struct {
	image  *ebiten.Image // nil for a blank
	corner geom.Vec
}

func (all glyphImages) Deallocate() {
	for _, g := range all {
		if g.image != nil {
			g.image.Deallocate()
		}
	}
}

// placedGlyph is a picture with the way to draw it.
type placedGlyph struct {
	image   *ebiten.Image
	place   ebiten.GeoM
	filter  ebiten.Filter
	color   [4]float32
	again   geom.Vec // where it is drawn once more, to look bold
	outline float64
	crisp   bool
}

func paintText(r *Renderer, target *ebiten.Image, _ *drawlist.List, command any) bool {
	t, ok := command.(*drawlist.Text)
	if !ok {
		return false
	}
	corner := geom.Vec{X: float64(target.Bounds().Min.X), Y: float64(target.Bounds().Min.Y)}
	target = r.clipped(target)
	r.placeGlyphs(t)
	if t.Outline&0xff != 0 {
		color := t.Outline.Premultiplied(t.Alpha)
		for degrees := 0.0; degrees < 360; degrees += 45 {
			round := geom.Vec{X: 1}.Rotate(degrees)
			square := geom.Vec{X: math.Round(round.X), Y: math.Round(round.Y)}.Rotate(t.Angle)
			for i := range r.glyphs {
				g, way := &r.glyphs[i], round
				if g.crisp {
					way = square
				}
				g.draw(target, corner.Add(way.Scale(g.outline)), color)
			}
		}
	}
	for i := range r.glyphs {
		r.glyphs[i].draw(target, corner, r.glyphs[i].color)
	}
	return true
}

func (g *placedGlyph) draw(target *ebiten.Image, shift geom.Vec, color [4]float32) {
	options := ebiten.DrawImageOptions{GeoM: g.place, Filter: g.filter}
	options.ColorScale.Scale(color[0], color[1], color[2], color[3])
	options.GeoM.Translate(shift.X, shift.Y)
	target.DrawImage(g.image, &options)
	if g.again != (geom.Vec{}) {
		options.GeoM.Translate(g.again.X, g.again.Y)
		target.DrawImage(g.image, &options)
	}
}

// placeGlyphs fills r.glyphs, and makes the pictures that are not on the GPU yet.
func (r *Renderer) placeGlyphs(t *drawlist.Text) {
	clear(r.glyphs)
	r.glyphs = r.glyphs[:0]
	var current strike
	var images glyphImages
	for g, at := range t.Glyphs() {
		if g.Icon != nil {
			continue
		}
		size := t.Size * t.Scale * g.Scale
		made, exact := pictureSize(g, size)
		if wanted := (strike{g.Face, made, g.Crisp}); wanted != current {
			current, images = wanted, keep(r.cache, wanted, func() glyphImages { return glyphImages{} })
		}
		placed := placedGlyph{filter: ebiten.FilterLinear, color: t.Fill(g), outline: t.OutlineWidth}
		scale, part := size/made, 0.0
		switch {
		case g.Crisp:
			placed.filter = ebiten.FilterPixelated
			if t.Angle == 0 {
				at = geom.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
			}
		case exact && t.Angle == 0:
			scale, part = 1, math.Floor((at.X-math.Floor(at.X))*subpixels)
			at = geom.Vec{X: math.Floor(at.X), Y: math.Round(at.Y)}
		}
		if t.Crisp { // a pixel font's outline is one of its own pixels
			placed.outline, placed.crisp = scale, true
		}
		picture := images.get(g, made, uint32(part))
		if picture.image == nil {
			continue
		}
		placed.image = picture.image
		placed.place.Translate(picture.corner.X, picture.corner.Y)
		if g.Slant {
			placed.place.Skew(-slant, 0)
		}
		placed.place.Scale(scale, scale)
		if t.Angle != 0 {
			placed.place.Rotate(geom.Radians(t.Angle))
		}
		placed.place.Translate(at.X, at.Y)
		if g.Thicken {
			placed.again = geom.Vec{X: g.Thickening() * size}.Rotate(t.Angle)
		}
		r.glyphs = append(r.glyphs, placed)
	}
}

// pictureSize returns the size at which to make a glyph. Sizes go in steps, so that text which grows or shrinks does not fill the GPU.
func pictureSize(g *text.Glyph, size float64) (made float64, exact bool) {
	const stepsToDouble = 16
	switch {
	case g.Pixels > 0:
		return g.Pixels, false
	case size <= largestExact:
		return max(1, math.Round(size*2)/2), true
	}
	return math.Exp2(math.Ceil(math.Log2(size)*stepsToDouble) / stepsToDouble), false
}

func (all glyphImages) get(g *text.Glyph, size float64, part uint32) glyphImage {
	key := [2]uint32{g.ID, part}
	made, known := all[key]
	if known {
		return made
	}
	picture := g.Picture(size, float64(part)/subpixels)
	if picture.Image != nil && max(picture.Image.Bounds().Dx(), picture.Image.Bounds().Dy()) < safeImageSide {
		made = glyphImage{ebiten.NewImageFromImage(picture.Image), picture.Corner}
	}
	all[key] = made
	return made
}
