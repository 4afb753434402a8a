package harvest

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

var props = map[string]func() paint.Canvas{
	"palm": func() paint.Canvas { return frames(64, 76, 6, palm) }, "stump": stump, "shadow": shadow,
	"granite":   func() paint.Canvas { return rock(stone, false) },
	"iron_rock": func() paint.Canvas { return rock(basalt, true) },
	"sandstone": sandstone,
	"bush":      bush,
	"sprout":    sprout,
	"rubble":    rubble,
	"raft":      raft,
	"slipway":   slipway,
	"chest":     chest,
	"wreck":     wreck,
	"fire":      func() paint.Canvas { return frames(24, 28, 6, fire) },
	"crab":      func() paint.Canvas { return frames(16, 12, 4, crab) },
	"gull":      func() paint.Canvas { return frames(24, 16, 6, gull) },
	"butterfly": func() paint.Canvas { return frames(7, 6, 4, butterfly) },
	"cloud":     cloud,
}

func trunk(c paint.Canvas, x, y, radius float64) {
	solid(c, paint.Box(x-radius, y-3, 2*radius, 5, 1.6), bark, 2.5, 0.1)
}

func palm(c paint.Canvas, phase float64) {
	for ring := 12.0; ring >= 0; ring-- {
		t := ring / 12
		trunk(c, 32+5*math.Sin(t*2.4), 72-ring*3.9, geom.Lerp(4.2, 2.6, t))
	}
	crown := geom.Vec{X: 35, Y: 22}
	gust := func(angle float64) float64 { return angle + 4*math.Sin(phase+angle/60) }
	for _, f := range [][3]float64{{-112, 21, -0.2}, {-62, 22, -0.2}, {168, 22, -0.3}, {14, 21, -0.3}, {-150, 28, 0}, {-28, 26, 0}} {
		frond(c, crown, gust(f[0]), f[1], f[2])
	}
	for _, nut := range [][2]float64{{31.5, 27}, {38.5, 27}, {35, 29}} {
		flat(c, paint.Circle(nut[0], nut[1], 3.3), ink)
		solid(c, paint.Circle(nut[0], nut[1], 2.6), bark[:3], 1.5, 0)
	}
	for _, f := range [][3]float64{{-178, 24, 0.1}, {-2, 22, 0.1}, {-88, 15, 0.15}} {
		frond(c, crown, gust(f[0]), f[1], f[2])
	}
	outlined(c)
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
	face := paint.Polygon(2, 24, 4, 11, 8, 6, 20, 4, 23, 8, 23, 14, 29, 16, 30, 24, 22, 26, 8, 26)
	c.Fill(face, func(p geom.Vec) geom.Color {
		stratum := math.Sin((p.Y + 0.12*p.X + 2*noise(p, 6)) * 1.25)
		return ramp{rust[0], ochre[0], ochre[1], ochre[2]}.at(0.82 - p.X/70 + 0.16*stratum)
	})
	solid(c, paint.Polygon(4, 11, 8, 6, 20, 4, 23, 8, 17, 12).Or(paint.Polygon(21, 16, 23, 14, 29, 16, 26, 18.5)), ochre[2:], 2, 0.3)
	flat(c, paint.Stroke(1, 17, 12, 18, 18, 16, 25).Or(paint.Stroke(1, 8, 18, 9, 22)), bark[0])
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
