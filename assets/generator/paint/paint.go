// Package paint draws shapes given by their signed distance, smoothly or as hard pixels.
package paint

import (
	"image"
	"image/color"
	"math"

	"perigee/engine/base/geom"
)

// Shape returns how far a point is outside it; inside is negative.
type Shape func(p geom.Vec) float64

// Brush gives the colour at a point.
type Brush func(p geom.Vec) geom.Color

// Canvas is an image, or a part of one with coordinates of its own.
type Canvas struct {
	*image.NRGBA
	// Hard turns off smooth edges, for pixel art.
	Hard bool
}

// New returns a clear canvas.
func New(w, h int) Canvas { return Canvas{NRGBA: image.NewNRGBA(image.Rect(0, 0, w, h))} }

// Cell returns one frame of a sheet.
func (c Canvas) Cell(column, row, w, h int) Canvas {
	area := image.Rect(0, 0, w, h).Add(c.Rect.Min).Add(image.Pt(column*w, row*h))
	return Canvas{c.SubImage(area).(*image.NRGBA), c.Hard}
}

// Pixel returns the colour of a pixel; outside the canvas it is clear.
func (c Canvas) Pixel(x, y int) geom.Color {
	p := c.NRGBAAt(c.Rect.Min.X+x, c.Rect.Min.Y+y)
	return geom.Color(p.R)<<24 | geom.Color(p.G)<<16 | geom.Color(p.B)<<8 | geom.Color(p.A)
}

// Dot lays a colour over a pixel.
func (c Canvas) Dot(x, y int, over geom.Color) {
	under := c.Pixel(x, y)
	top := float64(over&0xff) / 255
	if top == 0 {
		return
	}
	alpha := top + float64(under&0xff)/255*(1-top)
	mixed := under.Mix(over, top/alpha)
	c.SetNRGBA(c.Rect.Min.X+x, c.Rect.Min.Y+y, color.NRGBA{R: uint8(mixed >> 24), G: uint8(mixed >> 16), B: uint8(mixed >> 8), A: uint8(alpha*255 + 0.5)})
}

// Fill paints a shape.
func (c Canvas) Fill(shape Shape, brush Brush) { c.Soft(shape, 1, brush) }

// Soft paints a shape whose edge fades over some pixels.
func (c Canvas) Soft(shape Shape, blur float64, brush Brush) {
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			p := geom.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}
			cover := geom.Clamp(0.5-shape(p)/blur, 0, 1)
			if blur > 1 {
				cover *= cover * (3 - 2*cover)
			} else if c.Hard {
				cover = math.Round(cover)
			}
			if cover > 0 {
				c.Dot(x, y, brush(p).Fade(cover))
			}
		}
	}
}

// Flat is one colour.
func Flat(c geom.Color) Brush { return func(geom.Vec) geom.Color { return c } }

// Down blends from one colour at a height to another further down.
func Down(top float64, from geom.Color, bottom float64, to geom.Color) Brush {
	return func(p geom.Vec) geom.Color { return from.Mix(to, (p.Y-top)/(bottom-top)) }
}

// Everywhere covers the canvas.
func Everywhere(geom.Vec) float64 { return math.Inf(-1) }

func Circle(x, y, radius float64) Shape {
	return func(p geom.Vec) float64 { return p.Sub(geom.Vec{X: x, Y: y}).Length() - radius }
}

// Box is a rectangle with round corners, from its top left.
func Box(x, y, w, h, radius float64) Shape {
	return func(p geom.Vec) float64 {
		dx, dy := math.Abs(p.X-x-w/2)-w/2+radius, math.Abs(p.Y-y-h/2)-h/2+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

// Stroke is a line of some width through x, y, x, y...
func Stroke(width float64, points ...float64) Shape {
	return func(p geom.Vec) float64 {
		nearest := math.Inf(1)
		for i := 0; i+3 < len(points); i += 2 {
			a, b := geom.Vec{X: points[i], Y: points[i+1]}, geom.Vec{X: points[i+2], Y: points[i+3]}
			along := b.Sub(a)
			t := geom.Clamp(p.Sub(a).Dot(along)/max(along.Dot(along), 1e-9), 0, 1)
			nearest = min(nearest, p.Sub(a.Lerp(b, t)).Length())
		}
		return nearest - width/2
	}
}

// Polygon is the area inside x, y, x, y...
func Polygon(points ...float64) Shape {
	closed := append(points[:len(points):len(points)], points[0], points[1])
	edge := Stroke(0, closed...)
	return func(p geom.Vec) float64 {
		distance := edge(p)
		for i := 0; i+3 < len(closed); i += 2 {
			x1, y1, x2, y2 := closed[i], closed[i+1], closed[i+2], closed[i+3]
			if y1 > p.Y != (y2 > p.Y) && p.X < x1+(p.Y-y1)/(y2-y1)*(x2-x1) {
				distance = -distance
			}
		}
		return distance
	}
}

// Or is the area of either shape.
func (s Shape) Or(o Shape) Shape { return func(p geom.Vec) float64 { return min(s(p), o(p)) } }

// And is the area of both.
func (s Shape) And(o Shape) Shape { return func(p geom.Vec) float64 { return max(s(p), o(p)) } }

// Less is the area outside o.
func (s Shape) Less(o Shape) Shape { return func(p geom.Vec) float64 { return max(s(p), -o(p)) } }

// Grow moves the edge outwards.
func (s Shape) Grow(by float64) Shape { return func(p geom.Vec) float64 { return s(p) - by } }

// Edge is a band just inside the edge.
func (s Shape) Edge(width float64) Shape { return s.Less(s.Grow(-width)) }
