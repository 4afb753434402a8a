package defense

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// season is the palette of one row of the tiles and the props.
type season struct {
	ground, tuft, road, verge, leaves, water geom.Color
	snowy                                    bool
}

var seasons = []season{
	{ground: 0x7dba5eff, tuft: 0x62a24fff, road: 0xe6c88fff, verge: 0xb4955fff, leaves: 0x3f9655ff, water: 0x58b4e0ff},
	{ground: 0xd6e3f2ff, tuft: 0xb2c6e2ff, road: 0xa39bb0ff, verge: 0x7f7c9eff, leaves: 0x35787cff, water: 0x93d4eeff, snowy: true},
}

const stone geom.Color = 0xb9b8ccff

// tiles has, for each season, a road for every set of joined sides, four kinds of ground and a post.
func tiles() paint.Canvas {
	sheet := paint.New(21*128, len(seasons)*128)
	for row, s := range seasons {
		cell := func(column int) pen { return newPen(sheet.Cell(column, row, 128, 128), 64, 64, 2) }
		for sides := range 16 {
			s.roadTile(cell(sides), sides)
		}
		for kind := range 4 {
			s.groundTile(cell(16+kind), kind)
		}
		post(cell(20))
	}
	return sheet
}

func (s season) roadTile(p pen, sides int) {
	straight := circle(0, 0, 23)
	for side := range 4 {
		if end := (geom.Vec{X: 64}).Rotate(90 * float64(side)); sides>>side&1 == 1 {
			straight = straight.Or(line(46, 0, 0, end.X, end.Y))
		}
	}
	// The wobble repeats with the tile, so that neighbours meet.
	const turn = 2 * math.Pi / 64
	road := paint.Shape(func(at geom.Vec) float64 {
		return straight(at) + 0.9*math.Sin(2*turn*at.X+turn*at.Y) + 0.7*math.Sin(3*turn*at.Y-turn*at.X+1)
	})
	p.flat(road.Grow(4.5), s.tuft)
	p.flat(road.Grow(2), s.verge)
	p.flat(road, s.road)
	p.flat(road.Grow(-9), s.road.Mix(white, 0.1))
	random := geom.Rand(sides + 1)
	for range 9 {
		x := random.Between(-28, 28)
		y := random.Between(-28, 28)
		size := random.Between(1, 2.4)
		p.flat(oval(x, y, size*1.4, size).And(road), s.verge.Fade(0.45))
	}
}

func (s season) groundTile(p pen, kind int) {
	p.flat(paint.Everywhere, s.ground.Mix(s.tuft, 0.13*float64(kind%2)))
	random := geom.Rand(kind + 40)
	for range 1 + kind/2*3 {
		tuft := p.at(random.Between(-25, 25), random.Between(-23, 27))
		if s.snowy {
			tuft.flat(oval(0, 0, 6, 2.4).Less(oval(-1, -1.6, 6, 2.4)), s.tuft)
		} else {
			tuft.flat(line(1.4, -3.4, -3.6, -1.8, 0).Or(line(1.4, 0, -5.4, 0, 0)).Or(line(1.4, 3.4, -3.6, 1.8, 0)), s.tuft)
		}
		p.flat(circle(random.Between(-29, 29), random.Between(-29, 29), 1), s.ground.Mix(white, 0.4))
	}
}

func post(p pen) {
	p.flat(oval(1, 14, 29, 15), shadow)
	p.part(oval(0, 11, 25, 15), stone.Mix(shade, 0.35))
	for _, x := range []float64{-16, -5, 7, 17} {
		p.flat(line(1, x, 12, x, 26).And(oval(0, 11, 25, 15)), ink.Fade(0.45))
	}
	p.part(oval(0, 4, 25, 15), stone.Mix(bone, 0.45))
	p.flat(oval(0, 4, 18, 10).Edge(1.4), blue.Fade(0.55))
}

// props has, for each season: two trees, a rock, flowers, a pond, the keep and a gate.
func props() paint.Canvas {
	return seasonal(func(s season) []func(pen) {
		return []func(pen){func(p pen) { s.tree(p, s.snowy) }, func(p pen) { s.tree(p.scaled(0.92), true) }, s.rock, s.flowers, s.pond, s.keep, s.gate}
	})
}

func (s season) tree(p pen, pine bool) {
	p.flat(oval(2, -1, 24, 8), shadow)
	p.part(polygon(-5, 0, -3, -26, 3, -26, 5, 0), 0x80563aff)
	if !pine {
		crown := circle(-14, -30, 14).Or(circle(14, -31, 14)).Or(circle(-7, -47, 16)).Or(circle(9, -46, 15)).Or(circle(0, -29, 14))
		p.part(crown, s.leaves)
		p.flat(circle(-8, -49, 11).Or(circle(5, -50, 8)).Or(circle(-17, -34, 7)), s.leaves.Mix(0xd6f07aff, 0.3))
		p.flat(circle(12, -34, 2).Or(circle(-4, -28, 2)).Or(circle(3, -45, 2)), 0xff7d6bff)
		return
	}
	for tier, half := range []float64{25, 20, 14} {
		y := -12 - 16*float64(tier)
		boughs := polygon(-half, y, 0, y-27, half, y, half/2, y-1, 0, y+2, -half/2, y-1).Grow(1)
		p.part(boughs, s.leaves.Mix(0x1f6a5cff, 0.55-0.2*float64(tier)))
		if s.snowy {
			p.flat(boughs.And(circle(-half/2, y-14, 9).Or(circle(2, y-17, 10))), 0xf6faffff)
		}
	}
}

func (s season) rock(p pen) {
	p.flat(oval(2, -6, 24, 8), shadow)
	boulder := polygon(-17, -9, -13, -25, -1, -31, 11, -24, 15, -9).Grow(2)
	p.part(boulder, stone.Mix(shade, 0.12))
	p.flat(boulder.And(circle(-4, -38, 16)), s.ground.Mix(white, 0.2))
	p.part(oval(16, -8, 8, 5.5), stone)
}

func (s season) flowers(p pen) {
	for i, at := range [][2]float64{{-15, -26}, {6, -34}, {16, -18}, {-4, -12}} {
		p := p.at(at[0], at[1])
		if s.snowy {
			p.turned(float64(i*14-20)).part(polygon(-2.6, 3, -2.6, -6, 0, -10, 2.6, -6, 2.6, 3), s.water)
			continue
		}
		p.flat(line(1.3, 0, 0, 0, 7), s.leaves)
		p.flat(star(5, 3.4, 1.6).Grow(1.2), []geom.Color{white, 0xffa6c8ff}[i%2])
		p.flat(circle(0, 0, 1.6), gold)
	}
}

func (s season) pond(p pen) {
	water := oval(8, -22, 40, 23).Or(oval(32, -10, 30, 18))
	p.flat(water.Grow(5), s.tuft)
	p.flat(water.Grow(2), s.verge)
	p.flat(water, s.water.Mix(shade, 0.2))
	p.flat(water.And(func(at geom.Vec) float64 { return water(at.Sub(geom.Vec{Y: 4})) }), s.water)
	p.flat(line(1.6, -14, -24, 2, -24).Or(line(1.6, 22, -8, 42, -8)).Or(line(1.6, 12, -32, 22, -32)), white.Fade(0.65))
	if !s.snowy {
		p.flat(oval(30, -21, 7, 4).Less(polygon(30, -21, 38, -24, 38, -19)).Or(oval(2, -12, 5, 3)), s.leaves)
		p.flat(circle(28, -23, 2.2), 0xffa6c8ff)
	}
}

func (s season) keep(p pen) {
	wall := stone.Mix(bone, 0.55)
	p.flat(oval(3, -2, 52, 14), shadow)
	tower := func(x, half, top, foot float64) {
		p.part(box(x-half, top, 2*half, foot-top, 2), wall)
		roof := polygon(x-half-3, top, x, top-half*1.9, x+half+3, top).Grow(1)
		p.part(roof, blue)
		if s.snowy {
			p.flat(roof.And(circle(x-2, top-half*2.2, half*1.4)), white)
		}
		p.flat(box(x-2.4, top+7, 4.8, 10, 2.4), 0x4a3f6aff)
	}
	p.part(line(1.2, 0, -96, 0, -116), wood)
	p.part(polygon(1, -116, 18, -111, 1, -106), gold)
	tower(0, 15, -72, -20)
	battlement := box(-30, -40, 60, 40, 1)
	for x := -20.0; x < 20; x += 15 {
		battlement = battlement.Or(box(x, -47, 10, 9, 1))
	}
	p.part(battlement, wall)
	for i, x := range []float64{-19, 14, -8, 4} {
		p.flat(box(x, -36+float64(i%2)*3, 7, 3, 1), shade.Fade(0.16))
	}
	p.part(box(-11, -27, 22, 40, 11).And(above(0)), wood)
	p.flat(line(1, 0, -27, 0, -1).Or(line(1, -10, -12, 10, -12)), ink.Fade(0.6))
	tower(-33, 11, -48, 2)
	tower(33, 11, -48, 2)
}

// gate is a cave, drawn behind those who come out of it.
func (s season) gate(p pen) {
	p = p.at(-4, 26)
	hill := polygon(-36, 0, -32, -44, -14, -68, 10, -66, 28, -44, 33, 0).Grow(2)
	p.part(hill, 0x77708fff)
	p.flat(hill.And(circle(-8, -88, 32).Or(circle(14, -70, 12))), s.ground.Mix(white, 0.1))
	p.part(box(-19, -48, 42, 80, 20).And(above(2)), 0x261b3aff)
	p.at(2, -17).glow(22, 0xb04fffc0)
	p.flat(polygon(-10, -45, -6, -35, -3, -48).Or(polygon(7, -48, 10, -36, 14, -44)), bone)
}
