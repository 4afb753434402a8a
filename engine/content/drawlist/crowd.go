package drawlist

import (
	"slices"

	"perigee/engine/base/geom"
)

// Room is spare space at the end of a list's vertices. Several goroutines can fill it before the drawing order is known.
type Room struct {
	list     *List
	vertices []Vertex
}

// Room makes space for some quads. Add nothing else to the list until the last call to Keep.
func (l *List) Room(quads int) Room {
	l.Vertices = slices.Grow(l.Vertices, 4*quads)
	return Room{l, l.Vertices[len(l.Vertices):][:4*quads]}
}

// Quad returns the vertices at an index.
func (r *Room) Quad(index int) *[4]Vertex { return (*[4]Vertex)(r.vertices[4*index:]) }

// Span is a range of a list's vertices.
type Span struct{ First, End int }

// Keep adds a range of the room's quads to the list's vertices. Ranges must be kept in ascending order.
func (r *Room) Keep(first, end int) Span {
	l, from := r.list, r.vertices[4*first:4*end]
	kept := Span{len(l.Vertices), len(l.Vertices) + len(from)}
	l.Vertices = l.Vertices[:kept.End]
	if len(from) > 0 && &from[0] != &l.Vertices[kept.First] {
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

// Pen quickly writes quads for looks that are Plain and share one sprite.
type Pen struct {
	Sheet *Sheet
	View  View
	Size  geom.Vec // of the target

	// These cache the last colour and a few frames, which consecutive sprites usually share.
	color  geom.Color
	alpha  float64
	tint   [4]float32
	frames [8]struct {
		number int // plus 1
		edges  [4]float32
	}
}

func (p *Pen) edges(frame int) *[4]float32 {
	known := &p.frames[uint(frame)%uint(len(p.frames))]
	if known.number != frame+1 {
		known.number, known.edges = frame+1, edgesOf(p.Sheet.Frame(frame))
	}
	return &known.edges
}

func edgesOf(r geom.Rect) [4]float32 {
	return [4]float32{float32(r.X), float32(r.Y), float32(r.X + r.W), float32(r.Y + r.H)}
}

// Put writes a look as a quad, and reports false if it is off the target.
func (p *Pen) Put(q *[4]Vertex, look *Look, x, y, angle float64) bool {
	edges := p.edges(look.Frame)
	w := float64(p.Sheet.W)
	h := float64(p.Sheet.H)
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
		left := x*p.View.Scale + p.View.Offset.X - look.OriginX*w
		top := y*p.View.Scale + p.View.Offset.Y - look.OriginY*h
		if left < 0 && left+w < 0 || top < 0 && top+h < 0 || left > p.Size.X && left+w > p.Size.X || top > p.Size.Y && top+h > p.Size.Y {
			return false
		}
		x0, y0, x1, y1 := float32(left), float32(top), float32(left+w), float32(top+h)
		q[0].X, q[0].Y = x0, y0
		q[1].X, q[1].Y = x1, y0
		q[2].X, q[2].Y = x0, y1
		q[3].X, q[3].Y = x1, y1
	}
	if look.Color != p.color || look.Alpha != p.alpha {
		p.color, p.alpha = look.Color, look.Alpha
		p.tint = look.Color.Premultiplied(min(look.Alpha, 1))
	}
	u0, v0, u1, v1 := edges[0], edges[1], edges[2], edges[3]
	q[0].U, q[0].V = u0, v0
	q[1].U, q[1].V = u1, v0
	q[2].U, q[2].V = u0, v1
	q[3].U, q[3].V = u1, v1
	q[0].Color, q[1].Color, q[2].Color, q[3].Color = p.tint, p.tint, p.tint, p.tint
	q[0].Extra, q[1].Extra, q[2].Extra, q[3].Extra = *edges, *edges, *edges, *edges
	return true
}
