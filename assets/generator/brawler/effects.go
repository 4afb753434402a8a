package brawler

import (
	"math"

	"perigee/assets/generator/paint"
)

// gate is an electric barrier between two posts, taller than any jump.
func gate() sprite {
	return strip(4, 16, 208, func(s sprite, frame int) {
		s.box(2, 8, 12, 180, pink.Fade(0.16))
		for y := 8; y < 186; y++ {
			wobble := int(math.Round(2.4 * math.Sin(float64(y)/3.1+float64(frame)*math.Pi/2) * math.Sin(float64(y)/11)))
			s.box(6+wobble, y, 4, 1, pink.Fade(0.8))
			s.box(7+wobble, y, 2, 1, white)
			if (y+frame*3)%12 < 6 {
				s.Dot(2, y, pink)
				s.Dot(13, y, pink)
			}
		}
		s.panel(0, 0, 16, 10, steel)
		s.panel(0, 182, 16, 26, steel)
		for i := range 12 * 16 {
			s.Dot(2+i%12, 190+i/12, []color{gold, night}[(i%12+i/12)/4%2])
		}
		s.box(6, 185, 4, 3, []color{red, white}[frame/2])
	})
}

func spark() sprite {
	return strip(4, 32, 32, func(s sprite, frame int) {
		age, middle := float64(frame), v(16, 16)
		for ray := range 8 {
			along, length := v(1, 0).Rotate(float64(ray)*45+12), min(15, 10+3*age)-float64(ray%2)*4
			s.fill(taper(middle.Add(along.Scale(min(age*age*1.4, length-2))), middle.Add(along.Scale(length)), 2.8-age*0.6, 0.4), []color{white, gold, gold, amber}[frame])
		}
		s.fill(paint.Circle(16, 16, 6-2.5*age), white)
	})
}

func dust() sprite {
	return strip(5, 12, 12, func(s sprite, frame int) {
		age := float64(frame)
		puff := paint.Circle(6, 7, 2.5+age*0.6).Or(paint.Circle(8, 5, 1+age*0.6)).Less(paint.Circle(5, 9, age*age*0.38))
		s.fill(puff, steel)
		s.fill(puff.And(paint.Circle(7, 4, 4.5)), mist)
	})
}

func shockwave() sprite {
	return strip(3, 24, 22, func(s sprite, frame int) {
		for i, c := range []color{red, amber, white} {
			inset := float64(i)
			s.fill(paint.Circle(6, 22, 17-inset*2.5+float64(frame%2)*2).Less(paint.Circle(float64(frame)-3, 19, 14)), c)
		}
		s.box(4+frame*5, 2+frame, 2, 2, gold)
	})
}

// arrow points right, then left.
func arrow() sprite {
	return strip(2, 56, 28, func(s sprite, frame int) {
		sign := newSprite(56, 28)
		sign.solid(paint.Polygon(27, 9, 39, 9, 39, 2, 53, 14, 39, 26, 39, 19, 27, 19), gold)
		if frame == 1 {
			sign = sign.mirrored()
		}
		sign.write("GO", 2+31*frame, 7, 3, gold)
		s.draw(sign.outlined(), 0, 0)
	})
}

func alert() sprite {
	s := newSprite(12, 22)
	s.solid(paint.Polygon(2, 2, 10, 2, 8, 13, 4, 13).Or(paint.Circle(6, 18, 2.4)), gold)
	return s
}

// warning lies on the ground where a charge is about to go. It points right, and repeats.
func warning() sprite {
	return strip(4, 16, 5, func(s sprite, frame int) {
		s.each(func(x, y int) {
			s.Dot(x, y, red.Fade(0.8))
			if (x+16-2*frame+max(y-2, 2-y))%8 < 3 {
				s.Dot(x, y, white)
			}
		})
	})
}

func logo() sprite {
	const size = 5
	s := newSprite(31*size+6, 5*size+6)
	for _, layer := range []struct {
		dx, dy int
		color  color
	}{{4, 4, shade(shade(pink))}, {3, 3, shade(pink)}, {2, 2, pink}, {1, 1, gold}} {
		x, y := layer.dx+3, layer.dy
		s.write("BRA", x, y, size, layer.color)
		for i, stem := range [][2]int{{0, 4}, {4, 1}, {1, 3}, {4, 1}, {0, 4}} { // a W needs five columns
			s.box(x+size*(12+i), y+size*stem[0], size, size*stem[1], layer.color)
		}
		s.write("LER", x+18*size, y, size, layer.color)
	}
	s.each(func(x, y int) {
		if s.Pixel(x, y) == gold {
			s.Dot(x, y, []color{white, gold, gold, amber, amber.Mix(red, 0.4)}[(y-1)/size])
		}
	})
	return s.outlined()
}

func shadow() sprite {
	s := newSprite(28, 3)
	s.box(0, 0, 28, 2, ink.Fade(0.45))
	s.box(3, 2, 22, 1, ink.Fade(0.45))
	return s
}

func snack() sprite {
	return plot(`
		..........d.d.
		.........d.d..
		...gggg.d.d...
		.ggaggggggeg..
		wwwwwwwwwwwwww
		rrrrrrrrrrrrrr
		.rwrwrwrwrwrr.
		..rrrrrrrrrr..
		....wwwwww....`, map[rune]color{'w': white, 'r': red, 'g': gold, 'a': amber, 'e': green, 'd': wood})
}
