package drawlist

import (
	"math"

	"perigee/engine/base/geom"
)

// mostRepeats bounds the pieces along one side of a nine-slice. Past it, the middle is stretched.
const mostRepeats = 64

// NineSlice is a picture whose corners keep their size, while its sides and middle grow.
type NineSlice struct {
	Sheet  *Sheet
	Frame  int
	Filter Filter
	// The borders are in the picture's pixels.
	Left, Top, Right, Bottom float64
	Scale                    float64
	Color                    geom.Color
	// Repeat tiles the sides and the middle, where otherwise they stretch.
	Repeat bool
}

// slice is one piece along an axis: its edges on the target, and its start and length in the picture.
type slice struct{ from, to, source, length float64 }

// NineSlice fills an area with a nine-slice picture.
func (l *List) NineSlice(n *NineSlice, area geom.Rect, alpha float64) {
	frame, corner := n.Sheet.Frame(n.Frame), l.View.Point(geom.Vec{X: area.X, Y: area.Y})
	scale, tint := n.Scale*l.View.Scale, n.Color.Premultiplied(alpha)
	columns := n.slices(slice{corner.X, corner.X + area.W*l.View.Scale, frame.X, frame.W}, n.Left, n.Right, scale)
	rows := n.slices(slice{corner.Y, corner.Y + area.H*l.View.Scale, frame.Y, frame.H}, n.Top, n.Bottom, scale)
	for _, y := range rows {
		for _, x := range columns {
			corners := [4]geom.Vec{{X: x.from, Y: y.from}, {X: x.to, Y: y.from}, {X: x.from, Y: y.to}, {X: x.to, Y: y.to}}
			source := geom.Rect{X: x.source, Y: y.source, W: x.length, H: y.length}
			l.Sprite(Material{Image: n.Sheet.Image, Filter: n.Filter}, nil, &corners, source, tint)
		}
	}
}

// slices cuts one axis. Every edge is on a whole pixel, so that no seam shows. Borders shrink if there is no room for them.
func (n *NineSlice) slices(whole slice, first, last, scale float64) (pieces []slice) {
	add := func(from, to, source, length float64) {
		if math.Round(to) > math.Round(from) {
			pieces = append(pieces, slice{math.Round(from), math.Round(to), source, length})
		}
	}
	from, to := math.Round(whole.from), math.Round(whole.to)
	if (first+last)*scale > to-from {
		scale = (to - from) / (first + last)
	}
	start, end, middle := from+first*scale, to-last*scale, whole.length-first-last
	add(from, start, whole.source, first)
	if step := middle * scale; n.Repeat && end-start < step*mostRepeats {
		for i := 0.0; i < mostRepeats && start+i*step < end; i++ {
			length := min(step, end-start-i*step)
			add(start+i*step, start+i*step+length, whole.source+first, max(1, length/scale))
		}
	} else {
		add(start, end, whole.source+first, middle)
	}
	add(end, to, whole.source+whole.length-last, last)
	return pieces
}
