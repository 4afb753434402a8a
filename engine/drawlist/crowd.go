package drawlist

import (
	"slices"

	"perigee/engine/geom"
)

// Room is space at the end of a list's vertices, which several goroutines can fill before it is known where in the frame the quads go.
type Room struct {
	list     *List
	vertices []Vertex
}

// Room makes space for some quads. Add nothing else to the list until those that are wanted have been kept.
func (l *List) Room(quads int) Room {
	l.Vertices = slices.Grow(l.Vertices, 4*quads)
	return Room{l, l.Vertices[len(l.Vertices):][:4*quads]}
}

// Quad returns the vertices at an index.
func (r *Room) Quad(index int) *[4]Vertex { return (*[4]Vertex)(r.vertices[4*index:]) }

// Span is a range of a list's vertices.
type Span struct{ First, End int }

// Keep takes a range of quads into the list's vertices. Ranges are kept in order.
func (r *Room) Keep(first, end int) Span {
	l, from := r.list, r.vertices[4*first:4*end]
	kept := Span{len(l.Vertices), len(l.Vertices) + len(from)}
	if l.Vertices = l.Vertices[:kept.End]; len(from) > 0 && &from[0] != &l.Vertices[kept.First] {
		copy(l.Vertices[kept.First:], from)
	}
	return kept
}

// Show draws quads that have been kept.
func (l *List) Show(sheet *Sheet, quads Span) {
	if quads.End > quads.First {
		l.Batches = append(l.Batches, Batch{Material: Material{Image: sheet.Image, Filter: sheet.Filter}, First: quads.First, End: quads.End})
	}
}

// Pen writes the quads of plain looks of one sprite.
type Pen struct {
	Sheet *Sheet
	View  View
	Size  geom.Vec // of the target
}

// Put writes a look as a quad, and reports false if it is off the target.
func (p *Pen) Put(q *[4]Vertex, look *Look, x, y, angle float64) bool {
	source := p.Sheet.Frame(look.Frame)
	w, h := source.W, source.H
	if look.W != 0 {
		w = look.W
	}
	if look.H != 0 {
		h = look.H
	}
	if angle != 0 || look.FlipX || look.FlipY {
		corners := p.View.place(look, x, y, angle).corners(geom.Rect{X: -look.OriginX * w, Y: -look.OriginY * h, W: w, H: h})
		if offTarget(&corners, p.Size) {
			return false
		}
		for i, corner := range corners {
			q[i].X, q[i].Y = float32(corner.X), float32(corner.Y)
		}
	} else {
		w, h = w*look.ScaleX*p.View.Scale, h*look.ScaleY*p.View.Scale
		left, top := x*p.View.Scale+p.View.Offset.X-look.OriginX*w, y*p.View.Scale+p.View.Offset.Y-look.OriginY*h
		if left < 0 && left+w < 0 || top < 0 && top+h < 0 || left > p.Size.X && left+w > p.Size.X || top > p.Size.Y && top+h > p.Size.Y {
			return false
		}
		x0, y0, x1, y1 := float32(left), float32(top), float32(left+w), float32(top+h)
		q[0].X, q[0].Y, q[1].X, q[1].Y, q[2].X, q[2].Y, q[3].X, q[3].Y = x0, y0, x1, y0, x0, y1, x1, y1
	}
	alpha := look.Alpha
	if alpha > 1 {
		alpha = 1
	}
	a := float32(look.Color&0xff) * float32(alpha) * (1.0 / 255)
	s := a * (1.0 / 255)
	r, g, b := float32(look.Color>>24)*s, float32(look.Color>>16&0xff)*s, float32(look.Color>>8&0xff)*s
	u0, v0, u1, v1 := float32(source.X), float32(source.Y), float32(source.X+source.W), float32(source.Y+source.H)
	// Field by field: copying arrays through the stack stalls on the stores that have just filled them.
	q[0].U, q[0].V, q[1].U, q[1].V, q[2].U, q[2].V, q[3].U, q[3].V = u0, v0, u1, v0, u0, v1, u1, v1
	for i := range q {
		v := &q[i]
		v.Color[0], v.Color[1], v.Color[2], v.Color[3] = r, g, b, a
		v.Extra[0], v.Extra[1], v.Extra[2], v.Extra[3] = u0, v0, u1, v1
	}
	return true
}
