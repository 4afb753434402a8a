package defense

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// decor has, for each season: a mill, its sails, a cottage, a field, a bush, a fence and a crag.
func decor() paint.Canvas {
	return seasonal(func(s season) []func(pen) {
		return []func(pen){s.mill, sails, s.cottage, s.field, s.bush, s.fence, s.crag}
	})
}

// seasonal is a sheet with a row for each season, of things that stand three quarters of the way down their frames.
func seasonal(row func(season) []func(pen)) paint.Canvas {
	const w, h = 288, 320
	sheet := paint.New(len(row(seasons[0]))*w, len(seasons)*h)
	for y, s := range seasons {
		for x, draw := range row(s) {
			draw(newPen(sheet.Cell(x, y, w, h), w/2, h*0.75, 2))
		}
	}
	return sheet
}

const plaster, thatch, tile geom.Color = 0xf3e6c8ff, 0xe0b04cff, 0xc8584aff

func (s season) roof(p pen, shape paint.Shape, color geom.Color, snowLine float64) {
	p.part(shape, color)
	if s.snowy {
		p.flat(shape.And(func(at geom.Vec) float64 { return at.Y - snowLine - 2*math.Sin(at.X/3) }), 0xf6faffff)
	}
}

func (s season) mill(p pen) {
	p.flat(oval(4, -2, 36, 11), shadow)
	tower := polygon(-23, 0, -15, -62, 15, -62, 23, 0).Grow(1)
	p.part(tower, plaster)
	p.flat(tower.Less(above(-12)), stone.Mix(shade, 0.1))
	p.part(box(-7, -22, 14, 30, 7).And(above(0)), wood)
	p.part(circle(0, -38, 4), 0x4a3f6aff)
	s.roof(p, oval(0, -60, 20, 24).And(above(-59)), tile, -68)
}

// sails turn about the middle of their frame.
func sails(p pen) {
	p = p.at(0, -40)
	for arm := range 4 {
		sail := p.turned(90 * float64(arm))
		sail.part(box(1, -50, 13, 37, 1), 0xfffaf0ff)
		for y := -42.0; y < -14; y += 7 {
			sail.flat(line(0.8, 1, y, 14, y), wood.Fade(0.6))
		}
		sail.part(line(2.2, 0, 0, 0, -52), wood)
	}
	p.part(circle(0, 0, 4), gold)
}

func (s season) cottage(p pen) {
	p.flat(oval(4, -2, 38, 10), shadow)
	p.part(box(12, -60, 9, 24, 1), stone)
	p.part(box(-27, -28, 54, 28, 2), plaster)
	p.flat(line(2, -25, -26, -25, -1).Or(line(2, 25, -26, 25, -1)).Or(line(2, 0, -26, 0, -1)), wood)
	p.part(box(-19, -19, 12, 24, 5).And(above(0)), wood)
	p.part(box(7, -18, 11, 10, 1.5), 0xffd98aff)
	s.roof(p, polygon(-32, -25, -21, -50, 21, -50, 32, -25).Grow(1.5), thatch, -33)
	for x := -20.0; x <= 20 && !s.snowy; x += 8 {
		p.flat(line(1, x*0.8, -43, x*1.15, -29), wood.Fade(0.35))
	}
}

// field fills its cell, so that several make one.
func (s season) field(p pen) {
	p.flat(box(-34, -52, 68, 62, 8), s.verge.Mix(wood, 0.5))
	random := geom.Rand(3)
	for y := -40.0; y < 8; y += 11 {
		p.flat(line(3, -30, y, 30, y), wood.Mix(shade, 0.3))
		for x := -28.0; x < 30; x += 7 {
			ear := p.at(x+random.Between(-1, 1), y).turned(random.Between(-6, 14))
			if s.snowy {
				ear.flat(oval(0, -3, 5, 2.4), s.ground)
				continue
			}
			ear.flat(line(1.1, 0, 0, 0, -8), thatch.Mix(wood, 0.3))
			ear.flat(oval(0, -10, 2.3, 5), thatch.Mix(bone, random.Between(0, 0.45)))
		}
	}
}

func (s season) bush(p pen) {
	p.flat(oval(2, -7, 22, 6), shadow)
	s.roof(p, circle(-11, -14, 8).Or(circle(0, -19, 11)).Or(circle(12, -14, 8)).And(above(-7)), s.leaves.Mix(s.tuft, 0.25), -19)
	p.flat(circle(-9, -14, 1.6).Or(circle(3, -17, 1.6)).Or(circle(12, -12, 1.6)), 0xff6b7bff)
}

func (s season) fence(p pen) {
	p.flat(box(-32, -14, 64, 5, 2), shadow)
	p.part(line(2.6, -32, -27, 32, -27).Or(line(2.6, -32, -18, 32, -18)), wood.Mix(bone, 0.2))
	for _, x := range []float64{-21, 0, 21} {
		s.roof(p, box(x-2.5, -33, 5, 22, 2), wood, -29)
	}
}

func (s season) crag(p pen) {
	p.flat(oval(4, -1, 52, 12), shadow)
	for _, peak := range [][3]float64{{-4, 34, 88}, {-27, 20, 46}, {24, 24, 56}} {
		x := peak[0]
		half := peak[1]
		h := peak[2]
		rock := polygon(x-half, 0, x-half*0.55, -h*0.5, x-half*0.3, -h*0.6, x, -h, x+half*0.45, -h*0.62, x+half, 0).Grow(1)
		s.roof(p, rock, 0x8c8cb0ff, -h*0.55)
		p.flat(rock.And(polygon(x, -h-2, x+3, -h*0.55, x-3, -h*0.35, x+6, 4, x+60, 4, x+60, -h)), shade.Fade(0.24))
	}
}

// patches are drifts of paler and darker ground, laid over a whole map so that the repetition of its tiles is less visible.
func patches() paint.Canvas {
	c := paint.New(1280, 640)
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
		p = p.Add(geom.Vec{X: 46*math.Sin(p.Y/47) + 7*math.Sin(p.Y/11), Y: 24*math.Sin(p.X/67) + 4*math.Sin(p.X/17)})
		height := math.Sin(p.X/131+1) + math.Sin(p.Y/59+p.X/290) + 0.6*math.Sin(p.X/53-p.Y/71)
		if height > 0 {
			return geom.Color(0xfffde828).Fade(coverage((0.8 - height) * 45))
		}
		return geom.Color(0x14407020).Fade(coverage((0.9 + height) * 45))
	})
	return c
}

func cloudShadow() paint.Canvas {
	c := paint.New(160, 80)
	c.Soft(oval(70, 44, 50, 18).Or(circle(96, 36, 20)).Or(circle(56, 32, 15)), 18, paint.Flat(0x14204a26))
	return c
}
