package harvest

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/geom"
)

var props = map[string]func() paint.Canvas{
	"palm": palm, "stump": stump, "raft": raft, "slipway": slipway, "chest": chest, "shadow": shadow,
	"granite":   func() paint.Canvas { return rock(stone, false) },
	"iron_rock": func() paint.Canvas { return rock(basalt, true) },
	"sandstone": sandstone,
	"bush":      bush,
	"sprout":    sprout,
	"rubble":    rubble,
}

func trunk(c paint.Canvas, x, y, radius float64) {
	solid(c, paint.Box(x-radius, y-3, 2*radius, 5, 1.6), bark, 2.5, 0.1)
}

func palm() paint.Canvas {
	c := canvas(64, 76)
	for ring := 12.0; ring >= 0; ring-- {
		t := ring / 12
		trunk(c, 32+5*math.Sin(t*2.4), 72-ring*3.9, geom.Lerp(4.2, 2.6, t))
	}
	crown := geom.Vec{X: 35, Y: 22}
	for _, f := range [][3]float64{{-112, 21, -0.2}, {-62, 22, -0.2}, {168, 22, -0.3}, {14, 21, -0.3}, {-150, 28, 0}, {-28, 26, 0}} {
		frond(c, crown, f[0], f[1], f[2])
	}
	for _, nut := range [][2]float64{{31.5, 27}, {38.5, 27}, {35, 29}} {
		flat(c, paint.Circle(nut[0], nut[1], 3.3), ink)
		solid(c, paint.Circle(nut[0], nut[1], 2.6), bark[:3], 1.5, 0)
	}
	for _, f := range [][3]float64{{-178, 24, 0.1}, {-2, 22, 0.1}, {-88, 15, 0.15}} {
		frond(c, crown, f[0], f[1], f[2])
	}
	return outlined(c)
}

// frond is a drooping rib with leaflets hanging from it.
func frond(c paint.Canvas, from geom.Vec, angle, length, light float64) {
	way := geom.Vec{X: length}.Rotate(angle)
	along := func(t float64) geom.Vec { return from.Add(way.Scale(t)).Add(geom.Vec{Y: (12*t - 5) * t}) }
	var rib []float64
	for i := range 12 {
		t := float64(i) / 11
		p, ahead := along(t), along(t+0.05).Sub(along(t))
		rib = append(rib, p.X, p.Y)
		for _, side := range []float64{-55, 55} {
			reach := ahead.Rotate(side).Scale((1.5 + 4.2*math.Sin(math.Pi*t)) / ahead.Length())
			tip := p.Add(reach).Add(geom.Vec{Y: 1.2})
			flat(c, paint.Stroke(2, p.X, p.Y, tip.X, tip.Y), leaf.at(0.55+light-0.045*reach.Y-0.16*float64(i%2)))
		}
	}
	flat(c, paint.Stroke(1.1, rib...), leaf.at(0.85+light))
}

func stump() paint.Canvas {
	c := canvas(16, 14)
	trunk(c, 8, 10, 4.6)
	trunk(c, 8, 7, 4.2)
	flat(c, ellipse(8, 4.5, 4.2, 2.3), straw[2])
	flat(c, ellipse(8, 4.5, 2, 1), bark[2])
	return outlined(c)
}

func rock(shades ramp, ore bool) paint.Canvas {
	c := canvas(32, 28)
	solid(c, paint.Polygon(3, 22, 4, 13, 10, 4, 19, 2, 26, 8, 29, 19, 25, 25, 9, 26), shades[:3], 5, 0.25)
	solid(c, paint.Polygon(7, 12, 11, 5, 19, 3, 23, 8, 17, 14), shades[2:], 3, 0.4)
	flat(c, paint.Stroke(1, 17, 14, 19, 19, 17, 24).Or(paint.Stroke(1, 19, 19, 24, 17)), shades[0])
	if ore {
		for _, p := range [][3]float64{{9, 17, 2.6}, {22, 13, 2.3}, {14, 8, 1.9}, {14, 22, 1.7}, {24, 21, 1.6}} {
			solid(c, paint.Circle(p[0], p[1], p[2]), rust, 1.5, 0)
		}
	} else {
		c.Fill(ellipse(8, 22, 5, 3.2), func(p geom.Vec) geom.Color { return leaf[1:3].at(noise(p, 2)) })
	}
	return outlined(c)
}

func sandstone() paint.Canvas {
	c := canvas(32, 28)
	for _, slab := range [][4]float64{{3, 17, 26, 9}, {6, 11, 21, 8}, {9, 6, 13, 7}} {
		shape := paint.Box(slab[0], slab[1], slab[2], slab[3], 3.5)
		flat(c, shape, ochre[0])
		solid(c, shape.And(paint.Box(0, 0, 32, slab[1]+slab[3]-1, 0)), ochre[1:], 3, 0.35)
	}
	return outlined(c)
}

func rubble() paint.Canvas {
	c := canvas(20, 10)
	for _, p := range [][3]float64{{4, 6, 1.6}, {11, 3, 1.3}, {15, 7, 1.8}, {9, 8, 1}} {
		solid(c, ellipse(p[0], p[1], p[2]*1.3, p[2]), stone, 1, 0)
	}
	return c
}

func bush() paint.Canvas {
	c := canvas(30, 24)
	for _, p := range [][3]float64{{15, 8.5, 6.6}, {8, 13, 6.2}, {22, 13, 6.2}, {11.5, 17, 5.6}, {19, 17, 5.6}} {
		clump := paint.Circle(p[0], p[1], p[2])
		solid(c, func(p geom.Vec) float64 { return clump(p) + 1.6*(noise(p, 2)-0.5) }, leaf, 3.5, 0.45)
	}
	for _, p := range [][2]float64{{7, 12}, {14, 7}, {22, 11}, {12, 17}, {20, 18}, {17, 12}} {
		solid(c, paint.Circle(p[0], p[1], 1.7), berry, 1, 0)
	}
	return outlined(c)
}

func sprout() paint.Canvas {
	c := canvas(14, 12)
	flat(c, paint.Stroke(1.3, 7, 10, 7, 5), bark[1])
	solid(c, ellipse(4, 5, 2.8, 1.7).Or(ellipse(10, 3.5, 2.8, 1.7)), leaf[1:], 1, 0)
	return outlined(c)
}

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

func shadow() paint.Canvas {
	c := canvas(24, 10)
	flat(c, ellipse(12, 5, 12, 5), 0x14304044)
	return c
}

func clam() paint.Canvas {
	c := canvas(28, 20)
	solid(c, ellipse(14, 14, 11, 4.5), coral[:3], 2, 0)
	lid := ellipse(14, 11, 12, 9).And(paint.Box(0, 0, 28, 13, 0))
	solid(c, lid, coral, 4, 0)
	for x := 4.0; x < 26; x += 5 {
		flat(c, paint.Stroke(1, 14+(x-14)/3, 2, x, 13).And(lid), coral[0])
	}
	flat(c, paint.Box(4, 13, 20, 1, 0), ink)
	solid(c, paint.Circle(14, 14, 2), cloth, 1, 0)
	return outlined(c)
}
