package delve

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// town is the picture of victory: the valley before dawn, with a lamp in every window.
func town() art {
	const w, h = 480, 270
	sky := shades{0x120d26ff, 0x1a1638ff, 0x24204eff, 0x3a2a62ff, 0x5c3470ff, 0x8c4270ff, 0xc45c66ff, 0xf08c5cff, 0xffc070ff}
	picture := drawn(w, h, func(x, y int) geom.Color {
		level := math.Pow(float64(y)/235, 2.4) * (1.1 - math.Abs(float64(x-110))/700)
		underText := x > 180 && x < 456 && y > 22
		if !underText && chance(x, y, 1) < 0.007*(0.4-level) {
			return inks['p'].Mix(sky[2], chance(x, y, 2)*0.8)
		}
		return sky.at(level + 0.12*cloud(x, 8*y, 64, 4096, 2)*math.Sqrt(level) + (dither(x, y)-0.5)*0.05)
	})
	ridge := func(fill, rim geom.Color, height func(x int) float64) {
		picture.stamp(drawn(w, h, func(x, y int) geom.Color {
			switch depth := float64(y) - height(x); {
			case depth < 0:
				return 0
			case depth < 1.5:
				return rim
			}
			return fill
		}), 0, 0)
	}
	peaks := func(base, size float64, seed int) func(int) float64 {
		return func(x int) float64 {
			return base + size*math.Abs(cloud(x, 0, 64, 1024, seed)*2-1) + 5*cloud(x, 0, 8, 1024, seed)
		}
	}
	ridge(0x4c2e62ff, 0x8c4270ff, peaks(186, 36, 3))
	ridge(0x2e2048ff, 0x4c2e62ff, peaks(212, 18, 8))

	for row, wall := range []geom.Color{0x261a3eff, 0x1d1432ff, 0x150f26ff} {
		for left, i := 100-row*9, 0; left < w; i++ {
			house := cottage(13+3*row+int(chance(i, row, 1)*8), 12+2*row+int(math.Pow(chance(i, row, 2), 4)*20), i+50*row, wall)
			ground := 240 + 16*row
			picture.Soft(paint.Circle(float64(left+house.w()/2), float64(ground-8), 12), 30, paint.Flat(0xff8c3a24))
			picture.stamp(house, left, ground-house.h())
			left += house.w() + int(chance(i, row, 3)*9)
		}
	}
	ridge(0x100c1cff, inks['g'], func(x int) float64 { return 211 + math.Pow(float64(x-60)/15, 2) + chance(x, 0, 4)*1.5 })
	return picture
}

func cottage(w, h, seed int, wall geom.Color) art {
	roof := w / 2
	return drawn(w, h+roof, func(x, y int) geom.Color {
		underRidge := y - int(math.Abs(float64(2*x+1-w)))/2
		switch {
		case underRidge < 0 && x/2 == w/2-2 && y > 1:
			return wall // the chimney
		case underRidge < 0:
			return 0
		case underRidge < 2 && x < w/2:
			return wall.Mix(inks['G'], 0.45)
		case underRidge < 3:
			return wall.Mix(ink, 0.5)
		case y > roof && x%5 > 2 && x < w-2 && (y-roof)%7 > 3 && chance(x/5, (y-roof)/7, seed) < 0.75:
			return fire.shades().step(9 - (y-roof)%7)
		}
		return wall
	})
}
