package harvest

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

func crab(c paint.Canvas, phase float64) {
	for _, side := range []float64{-1, 1} {
		step := side * math.Cos(phase)
		flat(c, paint.Stroke(1.1, 8+2*side, 7, 8+5*side+step, 9.5), berry[1])
		solid(c, paint.Circle(8+4.8*side, 4+side*math.Sin(phase), 1.8), berry[1:], 1, 0)
	}
	solid(c, ellipse(8, 7, 3.8, 2.4), ramp{berry[1], berry[2], rust[2]}, 1.2, 0)
	flat(c, paint.Box(6, 4, 1, 1, 0).Or(paint.Box(9, 4, 1, 1, 0)), cloth[3])
	outlined(c)
}

func gull(c paint.Canvas, phase float64) {
	wing := func(x float64, color geom.Color) {
		tipX, tipY := x-4, 8-6*math.Cos(phase)
		flat(c, paint.Polygon(x-4, 8.5, x+2, 8.5, x, 8-4*math.Cos(phase+0.5), tipX-1, tipY), color)
		flat(c, paint.Circle(tipX, tipY, 1), stone[0])
	}
	wing(15, stone[2])
	solid(c, ellipse(12, 9, 6, 2).Or(paint.Circle(18, 7.5, 2)).Or(paint.Polygon(2, 7, 8, 8, 8, 10, 3, 10)), cloth[1:], 1, 0)
	flat(c, paint.Box(20, 7, 2, 1, 0), rust[2])
	c.Dot(18, 7, ink)
	wing(13, stone[3])
	outlined(c)
}

// butterfly is white, for the game to tint.
func butterfly(c paint.Canvas, phase float64) {
	spread := 1.3 + 0.7*math.Cos(phase)
	for _, side := range []float64{-1, 1} {
		flat(c, ellipse(3.5+side*spread, 2, spread*0.8, 1.7).Or(paint.Circle(3.5+side*spread*0.7, 4.3, 0.9)), cloth[3])
	}
	flat(c, paint.Box(3, 2, 1, 3, 0), basalt[1])
}

// cloud is only a cloud's shadow.
func cloud() paint.Canvas {
	c := canvas(240, 130)
	body := ellipse(120, 65, 100, 46)
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
		edge := body(p) + 30*(noise(p, 26)-0.5) + 4*math.Mod(math.Floor(p.X)+math.Floor(p.Y), 2)
		return ramp{0x10305024, 0}.at(0.5 + edge)
	})
	return c
}
