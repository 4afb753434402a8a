package drawlist

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
)

// Stamp is a Plain look, worked out as far as it can be without a position. It fills one cache line, and is kept until the look changes.
type Stamp struct {
	sheet    *Sheet
	box      [4]float32 // left, top, right and bottom, from the look's position; scaled and flipped
	edges    [4]float32 // the same sides of the frame, in the texture
	tint     [4]float32
	flash    float32
	additive bool
}

// Spot is where a stamp goes, in device pixels and degrees.
type Spot struct{ X, Y, Scale, Angle float32 }

// Edition changes whenever the stamps that were made for a list no longer hold.
func (l *List) Edition() any { return l.Pages.current() }

// Load makes a sprite ready for Stamp.
func (l *List) Load(sprite string) {
	sheet := l.Catalog.Sheet(sprite)
	sheet.place, sheet.edition = l.Pages.place(sheet.Image), l.Pages.current()
}

// Loaded returns a sprite's sheet, or nil if it needs a Load. Several goroutines may call it at once.
func (l *List) Loaded(sprite string) *Sheet {
	sheet := l.Catalog.Sheets[sprite]
	if sheet == nil || sheet.place.Texture == nil || sheet.edition != l.Pages.current() {
		return nil
	}
	return sheet
}

// Make fills the stamp from a look and its loaded sheet, and returns how far it reaches from the look's position.
func (s *Stamp) Make(look *Look, sheet *Sheet) (reach float32) {
	area, source := sheet.cut(look)
	sx, sy := look.signedScale()
	s.sheet, s.edges = sheet, sheet.place.shift(edgesOf(source))
	s.box = [4]float32{float32(area.X * sx), float32(area.Y * sy), float32((area.X + area.W) * sx), float32((area.Y + area.H) * sy)}
	s.tint = look.Color.Premultiplied(min(look.Alpha, 1))
	s.flash, s.additive = float32(geom.Clamp(look.Flash, 0, 1)), look.Additive
	return float32(farthest(geom.Rect{X: area.X * sx, Y: area.Y * sy, W: area.W * sx, H: area.H * sy}))
}

// SetFrame is a quicker Make, for when only the frame has changed and the sheet is Even.
func (s *Stamp) SetFrame(frame int) { s.edges = s.sheet.place.shift(edgesOf(s.sheet.Frame(frame))) }

// SharesBatch reports whether two stamps have one Material.
func (s *Stamp) SharesBatch(o *Stamp) bool {
	return s.sheet.place.Texture == o.sheet.place.Texture && s.sheet.Filter == o.sheet.Filter && s.flash == o.flash && s.additive == o.additive
}

// Put writes the stamp as a quad.
func (s *Stamp) Put(q *[4]Vertex, at Spot) {
	left, top, right, bottom := s.box[0]*at.Scale, s.box[1]*at.Scale, s.box[2]*at.Scale, s.box[3]*at.Scale
	if at.Angle == 0 {
		q[0].X, q[0].Y = at.X+left, at.Y+top
		q[1].X, q[1].Y = at.X+right, at.Y+top
		q[2].X, q[2].Y = at.X+left, at.Y+bottom
		q[3].X, q[3].Y = at.X+right, at.Y+bottom
	} else {
		exactSin, exactCos := math.Sincos(geom.Radians(float64(at.Angle)))
		sin, cos := float32(exactSin), float32(exactCos)
		q[0].X, q[0].Y = at.X+left*cos-top*sin, at.Y+left*sin+top*cos
		q[1].X, q[1].Y = at.X+right*cos-top*sin, at.Y+right*sin+top*cos
		q[2].X, q[2].Y = at.X+left*cos-bottom*sin, at.Y+left*sin+bottom*cos
		q[3].X, q[3].Y = at.X+right*cos-bottom*sin, at.Y+right*sin+bottom*cos
	}
	u0, v0, u1, v1 := s.edges[0], s.edges[1], s.edges[2], s.edges[3]
	q[0].U, q[0].V = u0, v0
	q[1].U, q[1].V = u1, v0
	q[2].U, q[2].V = u0, v1
	q[3].U, q[3].V = u1, v1
	for i := range q {
		q[i].Color = s.tint
		q[i].Extra = s.edges
	}
}

// Room adds quads that several goroutines can fill with Put. Nothing draws them until Show. It returns them and the index of their first vertex.
func (l *List) Room(quads int) (room []Vertex, first int) {
	first = len(l.Vertices)
	l.Vertices = slices.Grow(l.Vertices, 4*quads)[:first+4*quads]
	return l.Vertices[first:], first
}

// Show draws a range of vertices that were all put by stamps like this one.
func (l *List) Show(like *Stamp, first, end int) {
	m := Material{Image: like.sheet.place.Texture, Filter: like.sheet.Filter, Additive: like.additive, Flash: like.flash * float32(l.FlashScale)}
	l.batch(m, nil, first, end)
}

// farthest returns the distance from the origin to the farthest corner of a rectangle.
func farthest(r geom.Rect) float64 {
	return geom.Vec{X: math.Abs(r.X+r.W/2) + math.Abs(r.W/2), Y: math.Abs(r.Y+r.H/2) + math.Abs(r.H/2)}.Length()
}

// Reach returns a distance from a look's position that holds all that it draws, given the loaded sheet of any sprite and its text as shown.
func (look *Look) Reach(sheet *Sheet, shown string) float32 {
	around := func(w, h float64) float64 {
		return farthest(geom.Rect{X: -look.OriginX * w, Y: -look.OriginY * h, W: w, H: h})
	}
	reach := max(around(look.W, look.H), around(2*look.Radius, 2*look.Radius))
	for _, point := range look.Points {
		reach = max(reach, point.Length())
	}
	if sheet != nil {
		area, _ := sheet.cut(look)
		reach = max(reach, farthest(area))
	}
	if shown != "" { // no byte of text takes more than this across or down, which saves laying it out
		side := 2 * cmp.Or(look.TextSize, DefaultTextSize) * float64(len(shown)+1)
		reach = max(reach, around(side, side))
	}
	reach += cmp.Or(look.LineWidth, 2) + 2*look.Blur
	return float32(reach * max(math.Abs(look.ScaleX), math.Abs(look.ScaleY)))
}
