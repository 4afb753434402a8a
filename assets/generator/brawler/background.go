package brawler

import (
	"math"

	"perigee/assets/generator/paint"
)

const backgroundW, backgroundH = 640, 384

// wrapped paints a picture whose right end runs on into its left, so that it repeats without a seam.
func wrapped(draw func(s sprite)) sprite {
	wide, s := newSprite(2*backgroundW, backgroundH), newSprite(backgroundW, backgroundH)
	draw(wide)
	s.draw(wide, 0, 0)
	s.draw(wide, -backgroundW, 0)
	return s
}

func farBackground() sprite {
	s := newSprite(backgroundW, backgroundH)
	sky := []color{0x151034ff, 0x1e1546ff, 0x2c1b5aff, 0x42226cff, 0x622a78ff, 0x8c3680ff, 0xbd4a80ff, 0xe8707aff, 0xf79c78ff}
	s.each(func(x, y int) {
		band, part := math.Modf(float64(y) / 31)
		if (part-0.6)/0.4 > dither(x, y) {
			band++
		}
		s.Dot(x, y, sky[min(int(band), len(sky)-1)])
		if chance(x, y, 1) < 0.003*(1-float64(y)/150) {
			s.Dot(x, y, white.Fade(0.3+0.7*chance(x, y, 2)))
		}
	})
	for ring := 3.0; ring > 0; ring-- {
		s.fill(paint.Circle(470, 92, 24+ring*ring*2.5), color(0xffd9c0ff).Fade(0.06))
	}
	s.fill(paint.Circle(470, 92, 24), 0xffe9c9ff)
	s.fill(paint.Circle(462, 85, 5).Or(paint.Circle(479, 99, 6)).Or(paint.Circle(464, 104, 3)).Or(paint.Circle(480, 80, 2)), 0xf0cdb4ff)
	s.draw(wrapped(func(s sprite) {
		for i := range 9 {
			x := i*71 + int(chance(i, 0, 3)*40)
			y := 70 + int(chance(i, 0, 4)*90)
			w := 50 + int(chance(i, 0, 5)*70)
			tint := sky[y/31+1]
			s.box(x+w/5, y-3, w/2, 3, tint)
			s.box(x, y, w, 3, tint)
			s.box(x+8, y+3, w-4, 1, sky[y/31+2])
		}
		skyline(s, 10, 165, 70, 0x7a3580ff, 0xb85c88ff)
		skyline(s, 20, 195, 70, 0x51286eff, 0xe89478ff)
	}), 0, 0)
	return s
}

func skyline(s sprite, salt, highest, variety int, wall, window color) {
	for x := 0; x < backgroundW; {
		w, top := 16+int(chance(x, 0, salt)*26), highest+int(chance(x, 1, salt)*float64(variety))
		s.box(x, top, w, backgroundH-top, wall)
		if style := chance(x, 2, salt); style < 0.45 {
			s.box(x+4, top-7, w-8, 7, wall)
			s.box(x+w/2, top-22, 1, 15, wall)
			s.Dot(x+w/2, top-23, pink)
		}
		for y := top + 4; y < backgroundH; y += 5 {
			for column := x + 3; column < x+w-3; column += 4 {
				if chance(column, y, salt) < 0.22 {
					s.box(column, y, 2, 1, window)
				}
			}
		}
		x += w + int(chance(x, 3, salt)*6) - 1
	}
}

func midBackground() sprite {
	const dark, edge = color(0x281d4cff), color(0x47327aff)
	return wrapped(func(s sprite) {
		s.fill(paint.Stroke(2, 292, 330, 292, 150, 300, 150, 300, 330), dark) // a dock crane
		s.fill(paint.Stroke(1.5, 262, 164, 380, 164, 380, 158, 296, 140, 262, 158, 380, 158).Or(paint.Stroke(1, 362, 164, 362, 205)), dark)
		for y := 166.0; y < 330; y += 12 {
			s.fill(paint.Stroke(1, 292, y, 300, y+6, 292, y+12), dark)
		}
		s.box(260, 164, 14, 9, dark)
		s.box(347, 205, 30, 13, edge)
		for i, b := range [][3]int{{0, 70, 196}, {74, 52, 232}, {130, 84, 178}, {218, 58, 244}, {318, 74, 262}, {404, 62, 214}, {470, 92, 190}, {568, 66, 238}} {
			x := b[0]
			w := b[1]
			top := b[2]
			s.box(x, top, w, backgroundH-top, dark.Mix(edge, 0.18*float64(i%3)))
			s.box(x-1, top, w+2, 2, edge)
			s.box(x+w-1, top, 1, backgroundH-top, edge)
			for y := top + 9; y < 330; y += 15 {
				for column := x + 6; column < x+w-10; column += 12 {
					glass := night
					if lit := chance(column, y, 7); lit < 0.2 {
						glass = 0xc47f5cff
					} else if lit < 0.28 {
						glass = 0x3f8aa3ff
					}
					s.box(column, y, 6, 8, glass)
					s.box(column, y, 6, 1+int(chance(column, y, 8)*4), shade(glass))
					s.box(column-1, y+8, 8, 1, edge)
				}
			}
			if i%3 == 0 { // a water tank
				s.fill(paint.Polygon(float64(x+10), float64(top-22), float64(x+20), float64(top-30), float64(x+30), float64(top-22)), edge)
				s.box(x+11, top-22, 18, 15, dark)
				s.box(x+13, top-7, 2, 7, dark)
				s.box(x+25, top-7, 2, 7, dark)
			} else {
				s.box(x+w-22, top-6, 12, 6, dark)
				s.box(x+9, top-16, 1, 16, dark)
				s.box(x+6, top-13, 7, 1, dark)
			}
		}
		s.box(148, 160, 44, 16, night)
		s.write("HOTEL", 151, 163, 2, 0xc2508fff)
		s.box(0, 300, backgroundW, 4, edge) // the far quay, and its lights on the water
		s.box(0, 304, backgroundW, backgroundH-304, 0x232458ff)
		for y := 306; y < backgroundH; y += 3 {
			for x := 0; x < backgroundW; x += 8 {
				if chance(x/16, 0, 13) < 0.4 && chance(x, y, 14) < 0.6 {
					s.box(x+int(chance(x, y, 15)*6), y, 3+int(chance(x, y, 16)*7), 1, []color{0xc47f5cff, 0xa8487cff, 0x3f6aa3ff}[x/16%3].Fade(1-float64(y-300)/70))
				}
			}
		}
		freighter(s, 400, 314)
		freighter(s, 10, 310)
	})
}

// freighter is a ship at anchor, from the left end of its waterline.
func freighter(s sprite, x, y int) {
	const hull, cabin = color(0x171238ff), color(0x5c5088ff)
	for i := range 14 {
		c := []color{0x7a3560ff, 0x2c5c80ff, 0x86584cff, 0x47327aff}[int(chance(i, x, 17)*4)]
		if at := x + 44 + i%7*15; i < 7 || chance(i, x, 18) < 0.7 {
			s.box(at, y-26-i/7*8, 14, 7, c)
			s.box(at, y-26-i/7*8, 14, 1, c.Mix(mist, 0.2))
		}
	}
	s.box(x+14, y-58, 8, 14, 0x7a3560ff)
	s.box(x+10, y-44, 28, 26, cabin)
	s.box(x+8, y-46, 33, 2, steel)
	for i := range 15 {
		s.box(x+13+i%5*5, y-41+i/5*7, 3, 2, []color{0xe8b070ff, hull}[i*7%4/3])
	}
	left, line := float64(x), float64(y)
	s.fill(paint.Polygon(left, line-19, left+148, line-19, left+154, line-25, left+178, line-25, left+162, line, left+6, line), hull)
	s.box(x+5, y-3, 159, 2, 0x7a3560ff)
	s.box(x+1, y-19, 148, 1, stone)
	s.box(x+164, y-44, 1, 19, hull)
	s.Dot(x+164, y-45, green)
}
