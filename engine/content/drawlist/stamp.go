package drawlist

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/asset"
)

// Stamp is a Plain look, worked out as far as it can be without a position or a frame. It is kept until the look changes.
// It is small, since a crowd's stamps must share the processor's cache with the world.
type Stamp struct {
	sheet *Sheet
	box   [4]float32 // left, top, right and bottom, from the look's position; scaled and flipped
	ink
}

type ink struct {
	color    geom.Color
	alpha    uint16
	flash    uint8
	additive bool
}

// Spot is where a stamp goes, in device pixels and degrees.
type Spot struct{ X, Y, Angle float32 }

// mostStampFrames is the most frames of a sheet that a stamp can draw.
const mostStampFrames = math.MaxUint16

// CanStamp reports whether a Stamp can draw a look, given its loaded sheet.
func CanStamp(look *Look, sheet *Sheet) bool { return look.Plain() && len(sheet.edges) > 0 }

// Edition changes whenever the stamps that were made for a list no longer hold.
func (l *List) Edition() any { return l.Pages.current() }

// Load makes a sprite ready for Stamp.
func (l *List) Load(sprite string) {
	if l.Loaded(sprite) != nil {
		return
	}
	sheet := l.Catalog.Sheet(sprite)
	sheet.place, sheet.edition = l.Pages.place(sheet.Image), l.Pages.current()
	sheet.edges = sheet.edges[:0]
	if sheet.Frames <= mostStampFrames {
		for frame := range sheet.Frames {
			sheet.edges = append(sheet.edges, sheet.place.shift(edgesOf(sheet.Frame(frame))))
		}
	}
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
	area, _ := sheet.cut(look)
	sx, sy := look.signedScale()
	area = geom.Rect{X: area.X * sx, Y: area.Y * sy, W: area.W * sx, H: area.H * sy}
	s.sheet, s.box = sheet, edgesOf(area)
	s.color, s.additive = look.Color, look.Additive
	s.alpha = uint16(portable.Int(geom.Clamp(look.Alpha, 0, 1)*math.MaxUint16 + 0.5))
	s.flash = uint8(portable.Int(geom.Clamp(look.Flash, 0, 1)*math.MaxUint8 + 0.5))
	return float32(farthest(area))
}

// Pen writes stamps as quads. It remembers the last ink and texture, which the next stamp usually shares.
type Pen struct {
	ink
	tint    [4]float32
	texture *asset.Image
	filter  Filter
}

// Dip readies the pen for a stamp, and reports whether that has another Material than the one before.
func (p *Pen) Dip(s *Stamp) (changed bool) {
	if s.ink == p.ink && s.sheet.place.Texture == p.texture && s.sheet.Filter == p.filter {
		return false
	}
	return p.change(s)
}

func (p *Pen) change(s *Stamp) (changed bool) {
	changed = s.sheet.place.Texture != p.texture || s.sheet.Filter != p.filter || s.flash != p.flash || s.additive != p.additive
	*p = Pen{s.ink, s.color.Premultiplied(float64(s.alpha) / math.MaxUint16), s.sheet.place.Texture, s.sheet.Filter}
	return changed
}

// Put writes one frame of the stamp that the pen was last dipped for.
func (p *Pen) Put(q *[4]Vertex, s *Stamp, frame uint16, at *Spot, scale float32) {
	left, top, right, bottom := s.box[0]*scale, s.box[1]*scale, s.box[2]*scale, s.box[3]*scale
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
	if int(frame) >= len(s.sheet.edges) {
		frame %= uint16(len(s.sheet.edges))
	}
	edges := &s.sheet.edges[frame]
	u0, v0, u1, v1 := edges[0], edges[1], edges[2], edges[3]
	q[0].U, q[0].V = u0, v0
	q[1].U, q[1].V = u1, v0
	q[2].U, q[2].V = u0, v1
	q[3].U, q[3].V = u1, v1
	q[0].Color = p.tint
	q[0].Extra = *edges
	q[1].Color = p.tint
	q[1].Extra = *edges
	q[2].Color = p.tint
	q[2].Extra = *edges
	q[3].Color = p.tint
	q[3].Extra = *edges
}

// Room adds quads that several goroutines can fill with Put. Nothing draws them until Show. It returns them and the index of their first vertex.
func (l *List) Room(quads int) (room []Vertex, first int) {
	first = len(l.Vertices)
	l.Vertices = slices.Grow(l.Vertices, 4*quads)[:first+4*quads]
	return l.Vertices[first:], first
}

// Show draws a range of vertices that were all put by stamps like this one.
func (l *List) Show(like *Stamp, first, end int) {
	m := Material{Image: like.sheet.place.Texture, Filter: like.sheet.Filter, Additive: like.additive}
	m.Flash = float32(float64(like.flash) / math.MaxUint8 * l.FlashScale)
	l.batch(m, nil, first, end)
}
