package mesh

import (
	"math"

	"perigee/engine/base/geom"
)

// Shape is a convex figure that needs no file.
type Shape uint8

const (
	Box   Shape = iota
	Ramp        // rises towards -Z
	Prism       // has its ridge along X
	Cylinder
	Sphere
)

// ShapeNames is indexed by Shape.
var ShapeNames = []string{"box", "ramp", "prism", "cylinder", "sphere"}

// Primitive is a shape that stands on the origin, with the middle of its base there.
type Primitive struct {
	Shape Shape
	Size  Vec
	Taper float64 // how much narrower its top is, from 0 to 1
	Sides int     // around a cylinder or sphere
	Tile  float64 // metres to each repeat of the texture; 0 stretches it over each face
	// Top and Bottom are its colours at those heights.
	Top, Bottom geom.Color
}

// Triangles returns the most triangles that its mesh can have.
func (p Primitive) Triangles() int {
	switch p.Shape {
	case Cylinder:
		return 4 * p.Sides
	case Sphere:
		return 2 * p.Sides * p.rings()
	}
	return 12
}

func (p Primitive) rings() int { return max(3, (p.Sides+1)/2) }

// Mesh builds it.
func (p Primitive) Mesh() *Mesh {
	m := &Mesh{}
	if p.Shape == Cylinder || p.Shape == Sphere {
		p.round(m)
	} else {
		p.block(m)
	}
	for i := range m.Vertices {
		v := &m.Vertices[i]
		color := p.Bottom.Mix(p.Top, v.At[1]/p.Size[1]).Premultiplied(1)
		v.Color = [3]float32(color[:3])
	}
	return m
}

// block builds a box, whose top may shrink to an edge or a point.
func (p Primitive) block(m *Mesh) {
	x, y, z := p.Size[0]/2, p.Size[1], p.Size[2]/2
	side := x * (1 - p.Taper)
	back := -z * (1 - p.Taper)
	front := z * (1 - p.Taper)
	switch p.Shape {
	case Ramp:
		back, front = -z, -z
	case Prism:
		back, front = 0, 0
	}
	low := []Vec{{-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z}}
	high := []Vec{{-side, y, front}, {side, y, front}, {side, y, back}, {-side, y, back}}
	for i := range 4 {
		p.flat(m, low[i], low[(i+1)%4], high[(i+1)%4], high[i])
	}
	p.flat(m, high...)
	p.flat(m, low[3], low[2], low[1], low[0])
}

// flat adds a flat face, with its texture upright.
func (p Primitive) flat(m *Mesh, corners ...Vec) {
	normal := Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
	if normal == (Vec{}) {
		return
	}
	across := Unit(Up.Cross(normal))
	if math.Abs(normal[1]) > 1-1e-9 {
		across = Vec{1, 0, 0}
	}
	down, bounds := across.Cross(normal), NoBounds()
	for _, at := range corners {
		bounds = bounds.With(Vec{at.Dot(across), at.Dot(down)})
	}
	size := bounds.High.Sub(bounds.Low)
	if p.Tile > 0 {
		size = Vec{p.Tile, p.Tile}
	}
	face := make([]Vertex, len(corners))
	for i, at := range corners {
		face[i] = Vertex{At: at, Normal: normal, U: (at.Dot(across) - bounds.Low[0]) / size[0], V: 1 + (at.Dot(down)-bounds.High[1])/size[1]}
	}
	first := uint32(len(m.Vertices))
	m.Vertices = append(m.Vertices, face...)
	for i := uint32(2); i < uint32(len(face)); i++ {
		m.triangle(first, first+i-1, first+i)
	}
}

// triangle adds one unless it has no area.
func (m *Mesh) triangle(a, b, c uint32) {
	at := m.Vertices[a].At
	if m.Vertices[b].At.Sub(at).Cross(m.Vertices[c].At.Sub(at)).Len() > 1e-12 {
		m.Indices = append(m.Indices, a, b, c)
	}
}

// round builds a cylinder or sphere, by rotating an outline about the Y axis.
func (p Primitive) round(m *Mesh) {
	type ring struct{ radius, height, out, up float64 } // in a unit cube, with the normal there
	rings := []ring{{0.5, 0, 1, p.Taper / 2}, {0.5 * (1 - p.Taper), 1, 1, p.Taper / 2}}
	if p.Shape == Sphere {
		rings = []ring{{0, 0, 0, -1}}
		for i := 1; i < p.rings(); i++ {
			sin, cos := math.Sincos(math.Pi * float64(i) / float64(p.rings()))
			rings = append(rings, ring{sin / 2, (1 - cos) / 2, sin, -cos})
		}
		rings = append(rings, ring{0, 1, 0, 1})
	}
	repeatsAround, repeatsUp := 1.0, 1.0
	if p.Tile > 0 {
		repeatsAround, repeatsUp = max(1, math.Round(math.Pi*p.Size[0]/p.Tile)), p.Size[1]/p.Tile
	}
	row := uint32(p.Sides + 1)
	for j, r := range rings {
		for i := range p.Sides + 1 {
			sin, cos := math.Sincos(2 * math.Pi * float64(i%p.Sides) / float64(p.Sides))
			m.Vertices = append(m.Vertices, Vertex{
				At:     Vec{sin * r.radius * p.Size[0], r.height * p.Size[1], cos * r.radius * p.Size[2]},
				Normal: Unit(Vec{sin * r.out / p.Size[0], r.up / p.Size[1], cos * r.out / p.Size[2]}),
				U:      repeatsAround * float64(i) / float64(p.Sides), V: 1 - repeatsUp*r.height,
			})
			if last := uint32(len(m.Vertices) - 1); i > 0 && j > 0 {
				m.triangle(last-row-1, last-row, last)
				m.triangle(last-row-1, last, last-1)
			}
		}
	}
	if p.Shape == Cylinder {
		var top, bottom []Vec
		for i := range p.Sides {
			top = append(top, m.Vertices[int(row)+i].At)
			bottom = append(bottom, m.Vertices[p.Sides-i].At)
		}
		p.flat(m, top...)
		p.flat(m, bottom...)
	}
}
