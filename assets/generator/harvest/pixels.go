package harvest

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// ramp is the shades of one material, from dark to light.
type ramp []geom.Color

const ink geom.Color = 0x2a1f33ff

var (
	leaf   = ramp{0x1d5c4aff, 0x2a8049ff, 0x4aa84bff, 0x8fd152ff}
	bark   = ramp{0x5e3a2cff, 0x87553aff, 0xb07a48ff, 0xd6a565ff}
	stone  = ramp{0x4d5068ff, 0x70768cff, 0x9aa1b0ff, 0xcdd2d6ff}
	basalt = ramp{0x38344dff, 0x4f4a66ff, 0x6d6884ff, 0x938ea6ff}
	ochre  = ramp{0x8c5a44ff, 0xb67f55ff, 0xd9a86cff, 0xf2d59aff}
	rust   = ramp{0x8f3b2aff, 0xc9602fff, 0xf29a4aff, 0xffe0a3ff}
	berry  = ramp{0x7d1f4aff, 0xc22f50ff, 0xf0555eff, 0xffb3a8ff}
	straw  = ramp{0x9c7434ff, 0xcfa444ff, 0xefce68ff, 0xfff0aaff}
	skin   = ramp{0xa8623fff, 0xd98f5fff, 0xf0b380ff, 0xf0b380ff}
	cloth  = ramp{0xa9a3b8ff, 0xdcd6d6ff, 0xfff8e8ff, 0xffffffff}
	denim  = ramp{0x27407aff, 0x3560a3ff, 0x4a83c4ff, 0x4a83c4ff}
	coral  = ramp{0x8a4a7dff, 0xc873a0ff, 0xf2a9bdff, 0xffe3e0ff}
)

// at returns the shade for a light level from 0 to 1.
func (r ramp) at(light float64) geom.Color {
	return r[int(geom.Clamp(light*float64(len(r)), 0, float64(len(r)-1)))]
}

func canvas(w, h int) paint.Canvas {
	c := paint.New(w, h)
	c.Hard = true
	return c
}

// speck is a random number from 0 to 1 for each pair of whole numbers.
func speck(x, y int) float64 { return new(geom.Rand(x*73856093 ^ y*19349663)).Float() }

// noise varies smoothly from 0 to 1, over about a cell's width.
func noise(p geom.Vec, cell float64) float64 {
	x, y := math.Floor(p.X/cell), math.Floor(p.Y/cell)
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	row := func(y int) float64 { return geom.Lerp(speck(int(x), y), speck(int(x)+1, y), ease(p.X/cell-x)) }
	return geom.Lerp(row(int(y)), row(int(y)+1), ease(p.Y/cell-y))
}

func ellipse(x, y, rx, ry float64) paint.Shape {
	return func(p geom.Vec) float64 { return (math.Hypot((p.X-x)/rx, (p.Y-y)/ry) - 1) * min(rx, ry) }
}

// solid paints a shape lit from the top left. Depth is how far the shading reaches in, and grain how rough it is.
func solid(c paint.Canvas, shape paint.Shape, shades ramp, depth, grain float64) {
	towardsLight := geom.Vec{X: -0.6, Y: -0.8}.Scale(depth)
	c.Fill(shape, func(p geom.Vec) geom.Color {
		facing := (shape(p.Add(towardsLight)) - shape(p.Sub(towardsLight))) / (2 * depth)
		return shades.at(0.52 + 0.42*facing + grain*(noise(p, 2.2)-0.5))
	})
}

func flat(c paint.Canvas, shape paint.Shape, color geom.Color) { c.Fill(shape, paint.Flat(color)) }

// outlined draws a dark line round everything on a canvas.
func outlined(c paint.Canvas) paint.Canvas {
	var edge [][2]int
	filled := func(x, y int) bool { return c.Pixel(x, y)&0xff == 0xff }
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			if !filled(x, y) && (filled(x-1, y) || filled(x+1, y) || filled(x, y-1) || filled(x, y+1)) {
				edge = append(edge, [2]int{x, y})
			}
		}
	}
	for _, p := range edge {
		c.Dot(p[0], p[1], ink)
	}
	return c
}

// stamp copies a picture with its top left at x, y, enlarged by a whole number.
func stamp(onto, picture paint.Canvas, x, y, scale int, mirrored bool) {
	for row := range picture.Rect.Dy() * scale {
		for column := range picture.Rect.Dx() * scale {
			from := column / scale
			if mirrored {
				from = picture.Rect.Dx() - 1 - from
			}
			onto.Dot(x+column, y+row, picture.Pixel(from, row/scale))
		}
	}
}

// frames is a sheet of one looping movement. The phase goes once round, in radians.
func frames(w, h, count int, draw func(c paint.Canvas, phase float64)) paint.Canvas {
	sheet := canvas(w*count, h)
	for i := range count {
		draw(sheet.Cell(i, 0, w, h), 2*math.Pi*float64(i)/float64(count))
	}
	return sheet
}
