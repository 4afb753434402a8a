package drawlist

import (
	"slices"

	"perigee/engine/geom"
)

// Crowd fills the vertices of many plain looks of one sprite, from several goroutines at once.
type Crowd struct {
	list  *List
	sheet *Sheet
	first int
	room  []Vertex
}

// Crowd makes room for some looks. Fill it, then call Close.
func (l *List) Crowd(sprite string, count int) Crowd {
	first := len(l.Vertices)
	l.Vertices = slices.Grow(l.Vertices, 4*count)
	return Crowd{l, l.Catalog.Sheet(sprite), first, l.Vertices[first : first+4*count]}
}

// Put writes a look as the quad at an index, and reports false if it is off the target.
func (c *Crowd) Put(index int, look *Look, x, y, angle float64) bool {
	source := c.sheet.Frame(look.Frame)
	w, h := source.W, source.H
	if look.W != 0 {
		w = look.W
	}
	if look.H != 0 {
		h = look.H
	}
	q, l := (*[4]Vertex)(c.room[4*index:]), c.list
	if angle != 0 || look.FlipX || look.FlipY {
		corners := l.place(look, x, y, angle).corners(geom.Rect{X: -look.OriginX * w, Y: -look.OriginY * h, W: w, H: h})
		if l.offTarget(&corners) {
			return false
		}
		for i, corner := range corners {
			q[i].X, q[i].Y = float32(corner.X), float32(corner.Y)
		}
	} else {
		w, h = w*look.ScaleX*l.View.Scale, h*look.ScaleY*l.View.Scale
		left, top := x*l.View.Scale+l.View.Offset.X-look.OriginX*w, y*l.View.Scale+l.View.Offset.Y-look.OriginY*h
		if left < 0 && left+w < 0 || top < 0 && top+h < 0 || left > l.Size.X && left+w > l.Size.X || top > l.Size.Y && top+h > l.Size.Y {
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

// Close keeps the quads in some ranges of indices, which are in order.
func (c *Crowd) Close(filled [][2]int) {
	kept := 0
	for _, r := range filled {
		if r[0] != kept {
			copy(c.room[4*kept:], c.room[4*r[0]:4*r[1]])
		}
		kept += r[1] - r[0]
	}
	l := c.list
	if l.Vertices = l.Vertices[:c.first+4*kept]; kept > 0 {
		l.Batches = append(l.Batches, Batch{Material: Material{Image: c.sheet.Image}, First: c.first, End: len(l.Vertices)})
	}
}
