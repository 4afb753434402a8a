package explore

import (
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// cover is the street at sundown, in one-point perspective.
func cover() paint.Canvas {
	const horizon = 214
	c := paint.New(640, 360)
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
		return geom.Color(0x5b8fd0ff).Mix(0xf4b8a0ff, p.Y/140).Mix(0xffe2a8ff, (p.Y-120)/90)
	})
	c.Soft(paint.Circle(350, 176, 70), 140, paint.Flat(0xfff2c8e0))
	c.Fill(paint.Circle(350, 176, 22), paint.Flat(0xfffbe8ff))
	for _, cloud := range [][3]float64{{110, 60, 120}, {470, 44, 150}, {230, 112, 80}} {
		c.Soft(paint.Stroke(16, cloud[0], cloud[1], cloud[0]+cloud[2], cloud[1]).Or(paint.Circle(cloud[0]+cloud[2]*0.4, cloud[1]-8, 16)), 8, paint.Flat(0xfff0e0c0))
	}
	c.Fill(paint.Box(0, horizon, 640, 160, 0), paint.Down(horizon, 0xc8c478ff, 360, 0x5c8a3cff))
	c.Fill(paint.Polygon(308, horizon, 332, horizon, 660, 361, -20, 361), paint.Down(horizon, 0xf4dcb4ff, 360, 0xc8b8a4ff))
	c.Fill(paint.Polygon(312, horizon, 328, horizon, 560, 361, 80, 361), paint.Down(horizon, 0xd8b898ff, 360, 0x625c68ff))
	for i := 6; i >= 0; i-- {
		for _, side := range []float64{-1, 1} {
			depth := 9 + 7*float64(i) + 1.5*side
			shape := func(points ...float64) paint.Shape { // of x, height and extra depth
				var flat []float64
				for j := 0; j < len(points); j += 3 {
					scale := 300 / (depth + points[j+2])
					flat = append(flat, 320+side*points[j]*scale, horizon+(2-points[j+1])*scale)
				}
				return paint.Polygon(flat...)
			}
			fill := func(s paint.Shape, color geom.Color) { c.Fill(s, paint.Flat(color.Mix(0xffdca8ff, depth/75))) }
			wall, scale := []geom.Color{0xe8c070ff, 0x8fb4c8ff, 0xd88c78ff}[(i+int(side)+1)%3], 300/(depth+5.5)
			fill(shape(5.7, 0, 5.5, 6, 0, 5.5, 6, 3, 5.5, 5.7, 3, 5.5), 0x54402fff)
			fill(paint.Circle(320+side*5.9*scale, horizon-2*scale, 1.5*scale), 0x4c7a3cff)
			fill(shape(6.5, 0, 0, 6.5, 0, 4, 6.5, 3.4, 4, 6.5, 3.4, 0), wall)
			fill(shape(6.5, 0, 0, 12, 0, 0, 12, 3.4, 0, 9, 5.6, 0, 6.5, 3.4, 0), shade(wall, 0.68))
			fill(shape(6.1, 3.2, 4.2, 6.1, 3.2, -0.2, 9, 5.9, -0.2, 9, 5.9, 4.2), 0x7a4038ff)
			fill(shape(7.4, 1.2, 0, 8.6, 1.2, 0, 8.6, 2.6, 0, 7.4, 2.6, 0).Or(shape(6.5, 1.2, 1.2, 6.5, 1.2, 2.6, 6.5, 2.6, 2.6, 6.5, 2.6, 1.2)), 0xffe2a0ff)
			if side > 0 {
				fill(shape(4.6, 0, 0, 4.78, 0, 0, 4.78, 7, 0, 4.6, 7, 0).Or(shape(3.9, 6.3, 0, 5.5, 6.3, 0, 5.5, 6.45, 0, 3.9, 6.45, 0)), 0x40302cff)
				fill(shape(4, 6.45, 0, 4, 6.45, 7, 4, 6.42, 7, 4, 6.42, 0).Grow(0.3), 0x40302cff)
			}
		}
	}
	c.Soft(paint.Polygon(288, 322, 312, 322, 290, 362, 236, 362), 6, paint.Flat(0x2c283880))
	c.Fill(paint.Stroke(11, 294, 280, 292, 304, 293, 322).Or(paint.Stroke(11, 307, 280, 310, 298, 308, 308)), paint.Flat(0x3c5688ff))
	c.Fill(paint.Circle(293, 324, 6).Or(paint.Circle(308, 311, 7)), paint.Flat(cream))
	c.Fill(paint.Box(285, 238, 31, 44, 9).Or(paint.Stroke(9, 286, 245, 276, 260, 280, 272)).Or(paint.Stroke(9, 315, 245, 325, 257, 322, 262)), paint.Flat(red))
	c.Fill(paint.Box(289, 244, 23, 29, 6), paint.Flat(gold))
	c.Fill(paint.Circle(300, 226, 12), paint.Flat(0x5a3826ff))
	c.Fill(paint.Circle(300, 224, 13).And(paint.Box(280, 200, 40, 25, 0)), paint.Flat(teal))
	return c
}
