package harvest

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// chest has two frames: shut and open.
func chest() paint.Canvas {
	sheet := canvas(48, 24)
	for frame := range 2 {
		c := sheet.Cell(frame, 0, 24, 24)
		solid(c, paint.Box(2, 12, 20, 10, 1), bark[:3], 2, 0.2)
		if frame == 0 {
			solid(c, paint.Box(2, 6, 20, 8, 3), bark[1:], 3, 0.2)
			flat(c, paint.Box(2, 13, 20, 1, 0), ink)
		} else {
			solid(c, paint.Box(2, 1, 20, 9, 2), bark[:2], 2, 0.2)
			flat(c, paint.Box(3, 9, 18, 5, 0), ink)
		}
		for _, x := range []float64{5, 17} {
			solid(c, paint.Box(x, 6+8*float64(frame), 2, 16-8*float64(frame), 0), straw[:3], 1, 0)
		}
		solid(c, paint.Box(10, 12+2*float64(frame), 4, 4, 1), straw, 1, 0)
		outlined(c)
	}
	return sheet
}

func slipway() paint.Canvas {
	c := canvas(56, 40)
	for _, x := range []float64{12, 38} {
		solid(c, paint.Box(x, 10, 5, 28, 2), bark[:3], 2, 0.3)
	}
	for _, y := range []float64{14, 22, 30} {
		solid(c, paint.Box(7, y, 40, 4, 2), bark[1:], 1.5, 0.3)
	}
	solid(c, paint.Box(2, 2, 2, 20, 0), bark, 1, 0)
	solid(c, paint.Polygon(4, 2, 14, 5, 4, 9), berry[1:3], 1.5, 0)
	return outlined(c)
}

func raft() paint.Canvas {
	c := canvas(56, 64)
	for log := range 5 {
		x, y := 4+2*float64(log%2), 38+4.8*float64(log)
		solid(c, paint.Box(x, y, 46, 5.4, 2.6), bark, 2, 0.3)
		flat(c, ellipse(x+44, y+2.6, 1.5, 2), straw[2])
	}
	for _, x := range []float64{11, 42} {
		c.Fill(paint.Box(x, 38, 2, 24, 0), func(p geom.Vec) geom.Color { return straw[1+int(p.Y)%2*2] })
	}
	solid(c, paint.Box(33, 2, 3, 43, 1), bark, 1, 0)
	sail := paint.Polygon(20, 9, 47, 7, 52, 19, 50, 33, 21, 33, 24, 21)
	solid(c, sail, cloth[:3], 4, 0.1)
	flat(c, sail.And(paint.Box(0, 18, 56, 5, 0)), berry[2])
	flat(c, paint.Stroke(1.6, 19, 9, 48, 7), bark[1])
	flat(c, paint.Polygon(36, 1, 44, 3, 36, 5.5), berry[1])
	return outlined(c)
}

// wreck is the boat that the castaway came in, on its side with loose planks.
func wreck() paint.Canvas {
	c := canvas(64, 48)
	solid(c, paint.Stroke(3, 27, 30, 37, 4), bark, 1, 0)
	rag := paint.Polygon(37, 6, 51, 11, 47, 14, 50, 20, 44, 18, 42, 24, 38, 19, 33, 20)
	solid(c, rag, cloth[:3], 3, 0.3)
	flat(c, ellipse(30, 29, 24, 5.5), bark[0])
	for x := 40.0; x < 60; x += 6 {
		solid(c, paint.Stroke(2.4, x-4, 42, x+1, 35, x+2, 24+x/12), bark[1:], 1, 0)
	}
	hull := paint.Polygon(2, 19, 14, 28, 32, 31, 43, 31, 37, 34, 45, 37, 39, 39, 55, 42, 52, 45, 20, 45, 8, 37)
	c.Fill(hull, func(p geom.Vec) geom.Color {
		depth := p.Y - 31 + max(0, 26-p.X)*max(0, 26-p.X)/52
		if math.Mod(depth+8, 4) < 1 && depth > 2 {
			return bark[0]
		} else if depth < 4 {
			return denim.at(0.3 + 0.5*noise(p, 4))
		}
		return bark[1:3].at(1.1 - depth/14 + 0.5*(noise(p, 3)-0.5))
	})
	outlined(c)
	c.Fill(ellipse(22, 47, 20, 3.5), func(p geom.Vec) geom.Color { return sand[1:3].at(noise(p, 4)) })
	return c
}

func fire(c paint.Canvas, phase float64) {
	for _, at := range [][2]float64{{6, 20}, {12, 19}, {18, 20}, {3.5, 23}, {20.5, 23}} {
		solid(c, ellipse(at[0], at[1], 2.6, 2), stone, 1, 0)
	}
	solid(c, paint.Stroke(3, 7, 24, 17, 20).Or(paint.Stroke(3, 7, 20, 17, 24)), bark[:3], 1, 0)
	for _, x := range []float64{8.5, 15.5} {
		solid(c, ellipse(x, 25, 3, 2), stone, 1, 0)
	}
	outlined(c)
	for i, color := range []geom.Color{berry[2], rust[2], straw[3]} {
		size := 1 - 0.3*float64(i)
		flat(c, func(p geom.Vec) float64 {
			up := (22 - p.Y) / (size * (17 + 2*math.Sin(2*phase)))
			if up < 0 || up > 1 {
				return 1
			}
			return math.Abs(p.X-12-2.2*up*math.Sin(7*up-phase)) - 5.5*size*math.Sin(math.Pi*math.Pow(up, 0.5))
		}, color)
	}
}
