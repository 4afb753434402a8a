package drawlist

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/text"
)

// Sketch draws a small figure out of shapes. Its lengths are multiples of Unit, and count from Middle.
type Sketch struct {
	List               *List
	Middle             geom.Vec
	Unit, Angle, Alpha float64
}

func (s Sketch) add(look Look, x, y float64) {
	look.Alpha, look.ScaleX, look.ScaleY = s.Alpha, s.Unit, s.Unit
	at := s.Middle.Add(geom.Vec{X: x, Y: y}.Scale(s.Unit).Rotate(s.Angle))
	s.List.Add(&look, at.X, at.Y, s.Angle)
}

// Box draws a rounded box around a point.
func (s Sketch) Box(x, y, w, h, radius float64, fill geom.Color) {
	look := NewLook()
	look.Shape, look.W, look.H, look.Radius, look.Color = Rect, w, h, radius, fill
	s.add(look, x, y)
}

// Disc draws a filled circle.
func (s Sketch) Disc(x, y, across float64, fill geom.Color) {
	s.Box(x, y, across, across, across/2, fill)
}

// Ring draws the outline of a circle around the middle.
func (s Sketch) Ring(across, thickness float64, color geom.Color) {
	look := NewLook()
	look.Shape, look.Radius, look.Color, look.Outline, look.LineWidth = Circle, across/2, 0, color, thickness
	s.add(look, 0, 0)
}

// Line draws a stroke through some points.
func (s Sketch) Line(thickness float64, color geom.Color, points ...geom.Vec) {
	look := NewLook()
	look.Shape, look.Points, look.LineWidth, look.Color = Line, points, thickness, color
	s.add(look, 0, 0)
}

// Chevron draws an arrowhead whose tip is at a distance along a direction.
func (s Sketch) Chevron(way geom.Vec, distance, size float64, color geom.Color) {
	tip, back, side := way.Scale(distance), way.Scale(distance-size), geom.Vec{X: way.Y, Y: -way.X}.Scale(size)
	s.Line(size*0.55, color, back.Add(side), tip, back.Sub(side))
}

// Pause draws the two bars of a pause button that is 1 across.
func (s Sketch) Pause(color geom.Color) {
	s.Box(-0.12, 0, 0.13, 0.44, 0.04, color)
	s.Box(0.12, 0, 0.13, 0.44, 0.04, color)
}

// Cross draws the sign of a close button that is 1 across.
func (s Sketch) Cross(color geom.Color) {
	s.Line(0.11, color, geom.Vec{X: -0.17, Y: -0.17}, geom.Vec{X: 0.17, Y: 0.17})
	s.Line(0.11, color, geom.Vec{X: 0.17, Y: -0.17}, geom.Vec{X: -0.17, Y: 0.17})
}

// Label writes bold text around a point, smaller if it would be wider than the room.
func (s Sketch) Label(words string, x, y, size, room float64, color geom.Color) {
	const laidOutAt = 16
	look := NewLook()
	look.Text, look.Font, look.TextSize, look.Color = words, text.Bold, laidOutAt, color
	if fonts := s.List.Fonts; fonts.Shown("", text.Bold, s.List.Language).Own.Crisp { // a pixel font cannot be read at any size but its own
		s.List.Fonts = nil
		defer func() { s.List.Fonts = fonts }()
	}
	scale := min(size/laidOutAt, room/max(1, s.List.LayOut(&look).W))
	s.Unit *= scale
	s.add(look, x/scale, y/scale)
}

// Ways has the direction of each of the words "left", "right", "up" and "down".
var Ways = map[string]geom.Vec{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}
