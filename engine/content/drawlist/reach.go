package drawlist

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
)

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
