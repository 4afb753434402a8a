package breakout

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// skies are the backdrops of a journey outwards. They stay dim, so that a ball is always the brightest thing.
var skies = map[string]func() paint.Canvas{
	"sky": func() paint.Canvas {
		c := space(1, 0x090a20ff, 0x1c1448ff, 0x3b3ab0ff, 0x11709aff)
		planet(c, 1178, 470, 46, 0xb8b4e0ff, 0x00000000, mottled(16, 0x6c6a9cff, 0xc4c2e4ff))
		planet(c, 640, 1760, 1210, 0x4fb8ffff, 0x4fb8ffa0, func(p geom.Vec) geom.Color {
			p.Y *= 3.5
			ground := geom.Color(0x123c8cff).Mix(0x1f7a70ff, (clouds(p.Scale(1.0/190), 3)-0.52)*40)
			return ground.Mix(0x9fc0f0ff, (clouds(p.Scale(1.0/110), 4)-0.5)*3.5)
		})
		return c
	},
	"sky_giant": func() paint.Canvas {
		c := space(2, 0x100820ff, 0x34163cff, 0x8a2f6aff, 0x7a4420ff)
		ring(c, 1010, 500, -1)
		planet(c, 1010, 500, 215, 0xffc080ff, 0xff9a5060, banded(0xa8503cff, 0xf0c088ff))
		ring(c, 1010, 500, 1)
		planet(c, 110, 560, 34, 0xffd0b0ff, 0, mottled(12, 0x7c5a6cff, 0xd8b8b0ff))
		return c
	},
	"sky_ice": func() paint.Canvas {
		c := space(3, 0x04101eff, 0x0a3044ff, 0x0f8a86ff, 0x2a50b0ff)
		planet(c, 170, 640, 290, 0xa0f0ffff, 0x70e0ff70, func(p geom.Vec) geom.Color {
			crack := 1 - math.Abs(clouds(p.Scale(1.0/120), 5)-0.5)*55
			return mottled(70, 0x3c7cb0ff, 0xb0e0f0ff)(p).Mix(0x1c4478ff, crack*0.7)
		})
		planet(c, 1170, 520, 58, 0xa0c0ffff, 0x6080ff50, banded(0x2c48a8ff, 0x6c98e8ff))
		return c
	},
	"sky_nebula": func() paint.Canvas {
		c := space(4, 0x0a0820ff, 0x160f3cff, 0xb02f9aff, 0x1f9a70ff)
		c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
			p = p.Sub(geom.Vec{X: 640, Y: 470}).Rotate(14)
			p.Y *= 2.3
			far := p.Length()
			arms := 0.5 + 0.5*math.Sin(2*math.Atan2(p.Y, p.X)-5*math.Log(far+30)+3*clouds(p.Scale(1.0/90), 6))
			return geom.Color(0xffd0c0ff).Mix(0x8a70ffff, far/330).Fade(0.5*math.Exp(-far/70) + 0.6*arms*arms*math.Exp(-far/420))
		})
		return c
	},
	"sky_eclipse": func() paint.Canvas {
		c, middle := space(5, 0x0c0410ff, 0x300a1cff, 0x9a1f3aff, 0x5a1a7aff), geom.Vec{X: 640, Y: 560}
		c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
			p = p.Sub(middle)
			out := max(0, p.Length()-230)
			reach := 30 + 260*math.Pow(clouds(p.Scale(4/(p.Length()+1)), 7), 2)
			return geom.Color(0xffd9a0ff).Mix(0xe8303cff, out/60).Fade(math.Exp(-out / reach))
		})
		c.Fill(paint.Circle(middle.X, middle.Y, 232), paint.Flat(0x08030cff))
		return c
	},
}

// clouds is smooth noise from 0 to 1, with finer detail laid over it.
func clouds(p geom.Vec, salt int) (sum float64) {
	for octave := range 4 {
		corner := func(x, y float64) float64 {
			return new(geom.Rand(int(x)*73856093 ^ int(y)*19349663 ^ (salt*4+octave)*83492791)).Float()
		}
		ease := func(t float64) float64 { return t * t * (3 - 2*t) }
		x, y := math.Floor(p.X), math.Floor(p.Y)
		u := ease(p.X - x)
		sum += geom.Lerp(geom.Lerp(corner(x, y), corner(x+1, y), u), geom.Lerp(corner(x, y+1), corner(x+1, y+1), u), ease(p.Y-y)) * 8 / 15 / float64(int(1)<<octave)
		p = p.Rotate(37).Scale(2)
	}
	return sum
}

// space is a gradient with two clouds of gas and stars.
func space(seed int, top, bottom geom.Color, veils ...geom.Color) paint.Canvas {
	c := paint.New(1280, 720)
	c.Fill(paint.Everywhere, paint.Down(0, top, 720, bottom))
	for i, veil := range veils {
		c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
			return veil.Fade(1.5 * math.Pow(max(0, clouds(p.Scale(1.0/380), 10*seed+i)-0.35), 1.5))
		})
	}
	random := geom.Rand(seed)
	for i := range 320 {
		star := c.Cell(int(random.Between(0, 53)), int(random.Between(0, 30)), 24, 24)
		color := geom.Color(0xdfe4ffff).Fade(random.Between(0.3, 0.9))
		x, y := random.Between(7, 17), random.Between(7, 17)
		star.Fill(paint.Circle(x, y, 0.4+math.Pow(random.Float(), 4)), paint.Flat(color))
		if i%24 == 0 {
			star.Fill(paint.Stroke(0.5, x-6, y, x+6, y).Or(paint.Stroke(0.5, x, y-6, x, y+6)), paint.Flat(color.Fade(0.6)))
		}
	}
	return c
}

func mottled(size float64, dark, pale geom.Color) paint.Brush {
	return func(p geom.Vec) geom.Color { return dark.Mix(pale, (clouds(p.Scale(1/size), 1)-0.3)*2.5) }
}

func banded(dark, pale geom.Color) paint.Brush {
	return func(p geom.Vec) geom.Color {
		p = p.Rotate(ringTilt)
		return dark.Mix(pale, (clouds(geom.Vec{X: p.X / 420, Y: p.Y/34 + clouds(p.Scale(1.0/60), 2)/2}, 1)-0.3)*2.5)
	}
}

// planet is a sphere lit from the upper left. The surface function is called with coordinates relative to its middle.
func planet(c paint.Canvas, x, y, radius float64, rim, air geom.Color, surface paint.Brush) {
	globe := paint.Circle(x, y, radius)
	c.Soft(globe, min(150, radius/2), paint.Flat(air))
	c.Fill(globe, func(p geom.Vec) geom.Color {
		p = p.Sub(geom.Vec{X: x, Y: y})
		out := p.Scale(1 / radius)
		toward := math.Sqrt(max(0, 1-out.Dot(out)))
		lit := geom.Clamp(out.Dot(geom.Vec{X: -0.6, Y: -0.6})+0.45*toward, 0, 1)
		return surface(p).Mix(rim, math.Pow(1-toward, 5)).Mix(0x0a0820ff, 0.92-0.8*math.Sqrt(lit))
	})
}

const ringTilt = 16

// ring paints the far half of a planet's rings when side is -1, and the near half when it is 1.
func ring(c paint.Canvas, x, y, side float64) {
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
		p = p.Sub(geom.Vec{X: x, Y: y}).Rotate(ringTilt)
		far := math.Hypot(p.X, p.Y*4.5)
		if p.Y*side < 0 || far < 280 || far > 470 {
			return 0
		}
		return geom.Color(0xe0b090ff).Fade(min(1, (far-280)/8, (470-far)/8, math.Abs(far-400)/12) * (0.1 + 0.8*clouds(geom.Vec{X: far / 26}, 8)))
	})
}

// coarsened moves each channel by at most 1 in 255. That halves the file, which counts in a web export.
func coarsened(c paint.Canvas) paint.Canvas {
	for i, level := range c.Pix {
		c.Pix[i] = uint8((int(level) + 1) / 3 * 3)
	}
	return c
}
