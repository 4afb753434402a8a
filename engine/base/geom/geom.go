// Package geom holds the small value types that every layer shares: vectors, rectangles, colours and a random stream.
package geom

import "math"

// Vec is a point or direction in the plane. Y grows downwards.
type Vec struct{ X, Y float64 }

func (v Vec) Add(o Vec) Vec       { return Vec{v.X + o.X, v.Y + o.Y} }
func (v Vec) Sub(o Vec) Vec       { return Vec{v.X - o.X, v.Y - o.Y} }
func (v Vec) Scale(s float64) Vec { return Vec{v.X * s, v.Y * s} }
func (v Vec) Dot(o Vec) float64   { return v.X*o.X + v.Y*o.Y }
func (v Vec) Cross(o Vec) float64 { return v.X*o.Y - v.Y*o.X }
func (v Vec) Length() float64     { return math.Sqrt(v.Dot(v)) }

// Lerp returns the point a fraction t of the way to o.
func (v Vec) Lerp(o Vec, t float64) Vec { return v.Add(o.Sub(v).Scale(t)) }

// Rotate turns v clockwise on screen.
func (v Vec) Rotate(degrees float64) Vec {
	sin, cos := math.Sincos(Radians(degrees))
	return Vec{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

// Rect is given by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

func (r Rect) Center() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

func (r Rect) Overlaps(o Rect) bool {
	return r.X <= o.X+o.W && o.X <= r.X+r.W && r.Y <= o.Y+o.H && o.Y <= r.Y+r.H
}

// Inset moves each side inwards by d.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

func Radians(degrees float64) float64 { return degrees * (math.Pi / 180) }
func Degrees(radians float64) float64 { return radians * (180 / math.Pi) }
func Clamp(v, lo, hi float64) float64 { return max(lo, min(hi, v)) }
func Lerp(a, b, t float64) float64    { return a + (b-a)*t }

// Finite reports whether v is neither NaN nor infinite.
func Finite(v float64) bool { return v-v == 0 }
