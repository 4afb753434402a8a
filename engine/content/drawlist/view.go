package drawlist

import (
	"math"

	"perigee/engine/base/geom"
)

// View maps the coordinates of what is being added to the pixels of the target.
type View struct {
	Offset geom.Vec
	Scale  float64
	// Snap puts each look on a whole pixel, so that it keeps its shape as it moves.
	Snap bool

	angle, sin, cos float64
}

// Turned returns the view turned clockwise about its offset, by some degrees.
func (v View) Turned(degrees float64) View {
	v.angle = degrees
	v.sin, v.cos = math.Sincos(geom.Radians(degrees))
	return v
}

// Angle returns the degrees by which the view is turned.
func (v *View) Angle() float64 { return v.angle }

// Point maps a point.
func (v *View) Point(p geom.Vec) geom.Vec {
	if v.angle != 0 {
		p = geom.Vec{X: p.X*v.cos - p.Y*v.sin, Y: p.X*v.sin + p.Y*v.cos}
	}
	return geom.Vec{X: p.X*v.Scale + v.Offset.X, Y: p.Y*v.Scale + v.Offset.Y}
}

// Position maps the position of a look.
func (v *View) Position(p geom.Vec) geom.Vec {
	if v.Snap {
		return NearestPixel(v.Point(p))
	}
	return v.Point(p)
}

// NearestPixel rounds halves up, so that a step is the same on both sides of 0.
func NearestPixel(p geom.Vec) geom.Vec {
	return geom.Vec{X: math.Floor(p.X + 0.5), Y: math.Floor(p.Y + 0.5)}
}

// Corners maps the corners of a rectangle, in the order of a Batch. Neighbours share them exactly, so no gap can open.
func (v *View) Corners(low, high geom.Vec) [4]geom.Vec {
	return [4]geom.Vec{v.Point(low), v.Point(geom.Vec{X: high.X, Y: low.Y}), v.Point(geom.Vec{X: low.X, Y: high.Y}), v.Point(high)}
}

// Bounds returns the pixels that a rectangle is mapped into.
func (v *View) Bounds(r geom.Rect) geom.Rect {
	return v.around(v.Point(r.Center()), r.W*v.Scale, r.H*v.Scale)
}

// Covering returns the rectangle that holds all that is mapped onto a target of some size.
func (v *View) Covering(size geom.Vec) geom.Rect {
	s := 1 / v.Scale
	if v.angle == 0 {
		return geom.Rect{X: -v.Offset.X * s, Y: -v.Offset.Y * s, W: size.X * s, H: size.Y * s}
	}
	return v.around(size.Scale(0.5).Sub(v.Offset).Rotate(-v.angle).Scale(s), size.X*s, size.Y*s)
}

// around returns the upright box that holds a box which is turned as the view is.
func (v *View) around(middle geom.Vec, w, h float64) geom.Rect {
	if v.angle != 0 {
		w, h = math.Abs(w*v.cos)+math.Abs(h*v.sin), math.Abs(w*v.sin)+math.Abs(h*v.cos)
	}
	return geom.Rect{X: middle.X - w/2, Y: middle.Y - h/2, W: w, H: h}
}
