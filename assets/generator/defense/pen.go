package defense

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

const (
	ink    geom.Color = 0x2a2238ff
	shade  geom.Color = 0x38285cff
	shadow geom.Color = 0x1c1a3a48
	white             = geom.White
	gold   geom.Color = 0xffcb52ff
	steel  geom.Color = 0xcfd9e8ff
	wood   geom.Color = 0x9a6338ff
	blue   geom.Color = 0x3f86e0ff
	skin   geom.Color = 0xffd3a8ff
)

var (
	circle  = paint.Circle
	box     = paint.Box
	line    = paint.Stroke
	polygon = paint.Polygon
)

func oval(x, y, rx, ry float64) paint.Shape {
	return func(p geom.Vec) float64 {
		u := geom.Vec{X: (p.X - x) / rx, Y: (p.Y - y) / ry}
		slope := geom.Vec{X: u.X / rx, Y: u.Y / ry}.Length()
		if slope == 0 {
			return -min(rx, ry)
		}
		return u.Length() * (u.Length() - 1) / slope
	}
}

func above(y float64) paint.Shape { return func(p geom.Vec) float64 { return p.Y - y } }

// star has points that alternate between two radii.
func star(points int, outer, inner float64) paint.Shape {
	var corners []float64
	for i := range 2 * points {
		corner := geom.Vec{Y: -[]float64{outer, inner}[i%2]}.Rotate(180 * float64(i) / float64(points))
		corners = append(corners, corner.X, corner.Y)
	}
	return polygon(corners...)
}

// pen draws in coordinates of its own, which can be moved, turned and scaled, so that a figure is a tree of jointed parts.
type pen struct {
	canvas              paint.Canvas
	origin, right, down geom.Vec
}

func newPen(c paint.Canvas, x, y, scale float64) pen {
	return pen{c, geom.Vec{X: x, Y: y}, geom.Vec{X: scale}, geom.Vec{Y: scale}}
}

func (p pen) way(v geom.Vec) geom.Vec { return p.right.Scale(v.X).Add(p.down.Scale(v.Y)) }

func (p pen) at(x, y float64) pen {
	p.origin = p.origin.Add(p.way(geom.Vec{X: x, Y: y}))
	return p
}

func (p pen) turned(degrees float64) pen {
	p.right, p.down = p.way(geom.Vec{X: 1}.Rotate(degrees)), p.way(geom.Vec{Y: 1}.Rotate(degrees))
	return p
}

func (p pen) scaled(by float64) pen {
	p.right, p.down = p.right.Scale(by), p.down.Scale(by)
	return p
}

func (p pen) mirrored() pen {
	p.right = p.right.Scale(-1)
	return p
}

// pixels returns a shape in the canvas's coordinates.
func (p pen) pixels(s paint.Shape) paint.Shape {
	squared := p.right.Dot(p.right)
	scale := math.Sqrt(squared)
	return func(at geom.Vec) float64 {
		at = at.Sub(p.origin)
		return s(geom.Vec{X: at.Dot(p.right) / squared, Y: at.Dot(p.down) / squared}) * scale
	}
}

// each paints the pixels within reach of a shape, skipping those far outside it.
func (p pen) each(s paint.Shape, reach float64, color func(at geom.Vec, distance float64) geom.Color) {
	for y := range p.canvas.Rect.Dy() {
		for x := 0; x < p.canvas.Rect.Dx(); x++ {
			at := geom.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}
			if distance := s(at); distance < reach {
				p.canvas.Dot(x, y, color(at, distance))
			} else {
				x += int((distance - reach) * 0.6)
			}
		}
	}
}

func coverage(distance float64) float64 { return geom.Clamp(0.5-distance, 0, 1) }

// flat paints a shape in one colour.
func (p pen) flat(s paint.Shape, color geom.Color) {
	p.each(p.pixels(s), 0.5, func(_ geom.Vec, distance float64) geom.Color { return color.Fade(coverage(distance)) })
}

// part paints a solid thing: outlined, lit from the upper left and shaded opposite.
func (p pen) part(s paint.Shape, color geom.Color) {
	s = p.pixels(s)
	unit := min(p.right.Length(), 2.4)
	outline, light := 1.25*unit, geom.Vec{X: 1.1, Y: 2}.Scale(unit)
	p.each(s, outline+0.5, func(at geom.Vec, distance float64) geom.Color {
		lit := color.Mix(white, 0.28*coverage(-s(at.Sub(light.Scale(0.55))))).Mix(shade, 0.26*coverage(-s(at.Add(light))))
		return ink.Mix(lit, coverage(distance)).Fade(coverage(distance - outline))
	})
}

// glow paints a light that fades to nothing at a radius.
func (p pen) glow(radius float64, color geom.Color) {
	reach := radius * p.right.Length()
	p.each(p.pixels(circle(0, 0, 0)), reach, func(_ geom.Vec, distance float64) geom.Color {
		return color.Fade(math.Pow(1-distance/reach, 1.3))
	})
}
