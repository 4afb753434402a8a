package drawlist

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
)

// paint is the colour at the top and the bottom of a shape.
type paint struct {
	top, bottom geom.Color
	alpha       float64
	Material
}

func (p paint) at(t float64) [4]float32 {
	if p.top == p.bottom {
		return p.top.Premultiplied(p.alpha)
	}
	return p.top.Mix(p.bottom, t).Premultiplied(p.alpha)
}

func (l *List) addShape(look *Look, p placement) {
	m := Material{Additive: look.Additive, Mode: look.mode()}
	alpha := min(look.Alpha, 1)
	flash := l.flash(look)
	fill := paint{look.Color, cmp.Or(look.Gradient, look.Color), alpha, m}
	if flash > 0 {
		fill.top, fill.bottom = fill.top.Mix(geom.White, flash), fill.bottom.Mix(geom.White, flash)
	}
	outline := paint{look.Outline, look.Outline, alpha, m}
	scale := min(p.right.Length(), p.down.Length())
	if scale == 0 {
		return
	}
	lineWidth := cmp.Or(look.LineWidth, 2) * scale
	switch look.Shape {
	case Line:
		l.addPath(look.Points, p, false, lineWidth, fill)
	case Polygon:
		l.addPolygon(look.Points, p, fill)
		if look.Outline != 0 {
			l.addPath(look.Points, p, true, lineWidth, outline)
		}
	default:
		w, h := look.W, look.H
		if look.Shape == Circle {
			w, h = 2*look.Radius, 2*look.Radius
		}
		box := geom.Rect{X: -look.OriginX * w, Y: -look.OriginY * h, W: w, H: h}
		if look.Color&0xff != 0 || look.Gradient != 0 {
			l.addRounded(p, box, look.Radius*scale, -look.Blur*scale, fill, scale)
		}
		if look.Outline != 0 {
			l.addRounded(p, box, look.Radius*scale, lineWidth, outline, scale)
		}
	}
}

// addRounded draws a box whose smooth edge the renderer works out for each pixel.
// A positive edge is the width of an outline; a negative one is the width of a blur.
func (l *List) addRounded(p placement, box geom.Rect, radius, edge float64, color paint, scale float64) {
	margin := 1 + max(0, -edge)
	corners := p.corners(box.Inset(-margin / scale))
	if box.W <= 0 || box.H <= 0 || offTarget(&corners, l.Size) {
		return
	}
	halfW, halfH := box.W*scale/2, box.H*scale/2
	extra := [4]float32{float32(halfW), float32(halfH), float32(min(radius, halfW, halfH)), float32(edge)}
	u, v := float32(halfW+margin), float32(halfH+margin)
	top, bottom := color.at(0), color.at(1)
	*l.Quad(color.Material, nil) = [4]Vertex{
		{float32(corners[0].X), float32(corners[0].Y), -u, -v, top, extra},
		{float32(corners[1].X), float32(corners[1].Y), u, -v, top, extra},
		{float32(corners[2].X), float32(corners[2].Y), -u, v, bottom, extra},
		{float32(corners[3].X), float32(corners[3].Y), u, v, bottom, extra},
	}
}

func (l *List) addPath(points []geom.Vec, p placement, closed bool, width float64, color paint) {
	for i, from := range points {
		if i+1 == len(points) && !closed {
			break
		}
		to := points[(i+1)%len(points)]
		l.addStroke(p.point(from.X, from.Y), p.point(to.X, to.Y), width, color)
	}
}

// addStroke draws a line with round ends between two points in device pixels.
func (l *List) addStroke(a, b geom.Vec, width float64, color paint) {
	length := b.Sub(a).Length()
	if length == 0 {
		return
	}
	along := b.Sub(a).Scale(1 / length)
	p := placement{a, along, geom.Vec{X: -along.Y, Y: along.X}}
	l.addRounded(p, geom.Rect{X: -width / 2, Y: -width / 2, W: length + width, H: width}, width/2, 0, color, 1)
}

// addPolygon fills a fan from the middle of the points, which suits convex shapes and stars.
func (l *List) addPolygon(points []geom.Vec, p placement, color paint) {
	if len(points) < 3 || color.top&0xff == 0 && color.bottom&0xff == 0 {
		return
	}
	var middle geom.Vec
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, point := range points {
		middle = middle.Add(point.Scale(1 / float64(len(points))))
		top, bottom = min(top, point.Y), max(bottom, point.Y)
	}
	vertex := func(point geom.Vec) Vertex {
		at := p.point(point.X, point.Y)
		return Vertex{X: float32(at.X), Y: float32(at.Y), Color: color.at((point.Y - top) / max(bottom-top, 1e-9)), Extra: [4]float32{8, 8}}
	}
	for i, point := range points {
		next := vertex(points[(i+1)%len(points)])
		*l.Quad(color.Material, nil) = [4]Vertex{vertex(middle), vertex(point), next, next}
	}
	if color.top == color.bottom && color.alpha == 1 && color.top&0xff == 0xff && color.Material == (Material{}) {
		l.addPath(points, p, true, 1, color) // smooths the edge; this line would be visible on a gradient or a transparent fill
	}
}
