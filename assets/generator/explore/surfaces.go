// Package explore makes the textures, meshes and sounds of the suburb.
package explore

import (
	"math"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// Generate writes everything.
func Generate(folder out.Folder) {
	surfaces(folder)
	fittings(folder)
	signs(folder)
	meshes(folder)
	sounds(folder)
	folder.PNG("cover.png", cover())
}

// side is the size of a tiling texture.
const side = 256

func scatter(x, y, seed int) float64 {
	return new(geom.Rand(uint64(x)*0x9e3779b1 + uint64(y)*0x85ebca6b0001 + uint64(seed)<<48)).Float()
}

// noise is smooth, from 0 to 1, and repeats with the texture after some cells across and down.
func noise(p geom.Vec, across, down, seed int) float64 {
	x, fx := math.Modf(p.X / side * float64(across))
	y, fy := math.Modf(p.Y / side * float64(down))
	at := func(dx, dy int) float64 { return scatter((int(x)+dx)%across, (int(y)+dy)%down, seed) }
	fx, fy = fx*fx*(3-2*fx), fy*fy*(3-2*fy)
	return geom.Lerp(geom.Lerp(at(0, 0), at(1, 0), fx), geom.Lerp(at(0, 1), at(1, 1), fx), fy)
}

func mottle(p geom.Vec, seed int) float64 {
	return 0.4*noise(p, 4, 4, seed) + 0.3*noise(p, 12, 12, seed) + 0.3*noise(p, 64, 64, seed)
}

// shade darkens a colour; 1 leaves it as it is.
func shade(c geom.Color, light float64) geom.Color { return geom.Black.Mix(c, light) }

// course finds a point in rows of staggered blocks. It returns the block's own random number, and the place within it.
func course(p geom.Vec, across, down int, stagger float64) (own float64, within geom.Vec) {
	w, h := side/float64(across), side/float64(down)
	row, y := math.Modf(p.Y / h)
	column, x := math.Modf(p.X/w + stagger*math.Mod(row, 2))
	return scatter(int(column)%across, int(row), across), geom.Vec{X: x * w, Y: y * h}
}

// surfaces writes the tiling textures. Pale ones are tinted by the models.
func surfaces(folder out.Folder) {
	for name, brush := range map[string]paint.Brush{
		"grass": func(p geom.Vec) geom.Color {
			return geom.Color(0x5c8a3cff).Mix(0xa6bf5aff, 0.55*mottle(p, 1)+0.45*noise(p, 128, 48, 2))
		},
		"asphalt": func(p geom.Vec) geom.Color {
			return geom.Color(0x5c5a60ff).Mix(0x8a8688ff, 0.55*mottle(p, 3)+0.45*noise(p, 256, 256, 4))
		},
		"paving": func(p geom.Vec) geom.Color {
			own, at := course(p, 2, 2, 0)
			if at.X < 3 || at.Y < 3 {
				return 0x958c80ff
			}
			return shade(0xe0d6c6ff, 0.8+0.08*own+0.14*mottle(p, 5))
		},
		"brick": func(p geom.Vec) geom.Color {
			own, at := course(p, 6, 16, 0.5)
			if at.X < 2.5 || at.Y < 2.5 {
				return 0xcbb9a4ff
			}
			return shade(geom.Color(0xa8513cff).Mix(0xd2835aff, own), 0.82+0.22*mottle(p, 6))
		},
		"stone": func(p geom.Vec) geom.Color {
			own, at := course(p, 4, 8, 0.5)
			if at.X < 3 || at.Y < 3 {
				return 0x8d8478ff
			}
			return shade(0xe2d5bfff, 0.68+0.16*own+0.2*mottle(p, 7)-at.Y/500)
		},
		"siding": func(p geom.Vec) geom.Color {
			own, at := course(p, 1, 8, 0)
			return shade(geom.White, 0.66+0.26*min(1, at.Y/6)+0.03*own+0.05*noise(p, 4, 96, 8))
		},
		"shingles": func(p geom.Vec) geom.Color {
			own, at := course(p, 8, 8, 0.5)
			if at.X < 2 {
				return 0x808080ff
			}
			return shade(geom.White, 0.5+0.26*min(1, at.Y/12)+0.14*own+0.1*mottle(p, 9))
		},
		"planks": func(p geom.Vec) geom.Color {
			own, at := course(p, 8, 1, 0)
			if at.X < 2.5 {
				return 0x70685eff
			}
			return shade(geom.White, 0.74+0.12*own+0.14*noise(p, 96, 5, 10))
		},
		"plaster": func(p geom.Vec) geom.Color { return shade(geom.White, 0.84+0.16*mottle(p, 11)) },
		"bark": func(p geom.Vec) geom.Color {
			return geom.Color(0x54402fff).Mix(0x9a7a58ff, 0.7*noise(p, 24, 4, 12)+0.3*mottle(p, 13))
		},
		"earth": func(p geom.Vec) geom.Color {
			soil := geom.Color(0x86603fff).Mix(0xd0a878ff, 0.6*mottle(p, 16)+0.4*noise(p, 5, 24, 17))
			turf := geom.Color(0x5c8a3cff).Mix(0xa6bf5aff, noise(p, 128, 48, 2))
			return soil.Mix(turf, (0.7*mottle(p, 18)+0.3*noise(p, 96, 24, 19)+math.Abs(p.Y/side-0.58)-0.78)*14)
		},
		"stripes": func(p geom.Vec) geom.Color {
			if p.X < side/2 {
				return 0xd8483cff
			}
			return 0xfff3dcff
		},
		"water": func(p geom.Vec) geom.Color {
			ripple := 0.6*noise(p, 6, 20, 14) + 0.4*noise(p, 14, 40, 15)
			return geom.Color(0x3f8496ff).Mix(0x74b4b8ff, ripple).Mix(0xffeccaff, (ripple-0.7)*5)
		},
	} {
		c := paint.New(side, side)
		c.Fill(paint.Everywhere, brush)
		folder.PNG(name+".png", c)
	}
	folder.PNG("leaves.png", leaves())
}

func leaves() paint.Canvas {
	const count, reach = 900, 11
	c, random := paint.New(side, side), geom.Rand(7)
	c.Fill(paint.Everywhere, paint.Flat(0x8c8c8cff))
	for i := range count {
		x := int(random.Between(0, side))
		y := int(random.Between(0, side))
		turn := random.Between(20, 160)
		color := shade(geom.White, 0.58+0.3*float64(i)/count+random.Between(0, 0.12))
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				if p := (geom.Vec{X: float64(dx), Y: float64(dy)}).Rotate(turn); p.X*p.X/(reach*reach)+math.Abs(p.Y)/5.5 < 1 {
					c.Dot((x+dx+side)%side, (y+dy+side)%side, color)
				}
			}
		}
	}
	return c
}
