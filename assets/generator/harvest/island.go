package harvest

import (
	"fmt"
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

const worldW, worldH, coastCorners = 1200, 920, 72

var (
	sand  = ramp{0xcfa970ff, 0xe8c98aff, 0xf4dc9fff, 0xfbebbbff}
	grass = ramp{0x3f8f4dff, 0x58a94fff, 0x67b653ff, 0x7cc45aff}
	earth = ramp{0x8a9a4eff, 0xb09a5cff, 0xc4a868ff, 0xcfb576ff}
)

// coast returns the waterline as x, y, x, y..., at even angles round the middle.
func coast() (points []float64) {
	for i := range coastCorners {
		angle := 2 * math.Pi * float64(i) / coastCorners
		reach := 1 + 0.06*math.Sin(2*angle+1) + 0.07*math.Sin(3*angle+2.2) + 0.035*math.Sin(5*angle+4) + 0.02*math.Sin(8*angle)
		points = append(points, math.Round(worldW/2+330*reach*math.Cos(angle)), math.Round(worldH/2+235*reach*math.Sin(angle)))
	}
	return points
}

func coastFile() (text []byte) {
	points := coast()
	for i := 0; i < len(points); i += 2 {
		text = fmt.Appendln(text, points[i], points[i+1])
	}
	return text
}

// island returns the ground, and a map for the sea's shader whose red is the distance from the shore.
func island() (land, sea paint.Canvas) {
	land, sea = canvas(worldW, worldH), canvas(worldW, worldH)
	shore := paint.Polygon(coast()...)
	for y := range worldH {
		for x := range worldW {
			p := geom.Vec{X: float64(x), Y: float64(y)}
			offshore := shore(p)
			depth := geom.Color(geom.Clamp((offshore+16+(noise(p, 23)-0.5)*(5+max(0, offshore)*0.35))*2, 0, 255))
			sea.Dot(x, y, depth<<24|0xff)
			if offshore < 24 {
				land.Dot(x, y, ground(p, -offshore))
			}
		}
	}
	litter(land, shore)
	return land, sea
}

// turf is how far inside the edge of the grass a point is.
func turf(p geom.Vec, inland float64) float64 { return inland - 24 - 34*noise(p, 70) - 7*noise(p, 7) }

// bare is above 0 where the grass is worn away: round the camp, and along a trail to the middle of the island.
func bare(p geom.Vec) float64 {
	trail := paint.Stroke(9, 600, 620, 612, 570, 588, 520, 606, 470)
	return -min(ellipse(590, 628, 58, 22)(p), ellipse(610, 440, 54, 30)(p), trail(p))/22 + 0.55*(noise(p, 9)-0.5)
}

// thicket is above 0 where ferns grow, which is well inside the turf.
func thicket(p geom.Vec, in float64) float64 {
	return min(0.8*noise(p, 64)+0.2*noise(p, 12)-0.61, (in-14)/90, -bare(p)-0.4)
}

func fern(land paint.Canvas, x, y float64) {
	c := canvas(16, 12)
	for i, tip := range [][2]float64{{1, 7}, {15, 7}, {4, 2}, {12, 2}, {8, 1}} {
		flat(c, paint.Stroke(2, 8, 11, (8+tip[0])/2, tip[1]+2.5, tip[0], tip[1]+1), leaf[1])
		flat(c, paint.Stroke(1.1, (8+tip[0])/2, tip[1]+1.5, tip[0], tip[1]), grass[1+i/2])
	}
	stamp(land, c, int(x)-8, int(y)-10, 1, false)
}

func ground(p geom.Vec, inland float64) geom.Color {
	dither := (speck(int(p.X), int(p.Y)) - 0.5) * 0.09
	switch in, above := turf(p, inland), turf(p.Sub(geom.Vec{Y: 2}), inland); {
	case in > 1.3 && bare(p)+2*dither > 0:
		return earth.at(0.2 + 2.2*bare(p) + 0.5*(noise(p, 5)-0.5) + dither)
	case in > 1.3 && thicket(p, in)+dither > 0:
		return ramp{0x4a9c4eff, grass[0]}.at(6*thicket(p, in) + 4*dither)
	case in > 1.3:
		return grass[1:].at(0.7*noise(p, 46) + 0.3*noise(p, 11) + dither)
	case in > 0:
		return grass[0]
	case above > 0 || in > -0.8 || inland+4*noise(p, 13) < 10:
		return sand[0]
	}
	ripple := math.Sin(inland*0.8 + 7*noise(p, 30))
	return sand[1:].at(min(0.45, inland/45) + 0.14*ripple + 0.3*(noise(p, 19)-0.4) + dither)
}

// litter scatters tufts and flowers on the grass, and shells on the sand.
func litter(land paint.Canvas, shore paint.Shape) {
	random := geom.Rand(7)
	for range 7000 {
		p := geom.Vec{X: random.Between(0, worldW), Y: random.Between(0, worldH)}
		x := int(p.X)
		y := int(p.Y)
		inland := -shore(p)
		pick := random.Float()
		dots := func(color geom.Color, offsets ...int) {
			for i := 0; i < len(offsets); i += 2 {
				land.Dot(x+offsets[i], y+offsets[i+1], color)
			}
		}
		switch in := turf(p, inland); {
		case in > 5 && bare(p) > 0:
			dots(bark[2], 0, 0, 1, 0)
		case thicket(p, in) > 0.02 && pick < 0.6:
			fern(land, p.X, p.Y)
		case in > 5 && pick < 0.25 && noise(p, 40) > 0.66:
			dots(grass[0], 0, 2, 0, 3)
			dots([]geom.Color{cloth[2], coral[2], straw[2]}[int(noise(p, 90)*2.99)], -1, 0, 1, 0, 0, -1, 0, 1)
			dots(rust[2], 0, 0)
		case in > 5 && pick < 0.6:
			dots(grass[0], 0, 0, 0, -1, -2, -1, 2, -1, 2, -2, -1, 0, 1, 0)
		case in > 5:
			dots(leaf[3], 0, 0, 0, -1, 2, 0)
		case in < -5 && inland > 9 && pick < 0.07:
			dots(coral[1], 0, 0, -1, 0, 1, 0, 0, -1, -1, 1, 1, 1)
		case in < -5 && inland > 9 && pick < 0.4:
			dots(sand[0], 0, 1, 1, 1)
			dots(cloth[2], 0, 0, 1, 0)
		}
	}
}

// cover is a scene on the south shore, at three times its size.
func cover(land paint.Canvas) paint.Canvas {
	const left, top, w, h = 500, 604, 214, 120
	scene, shore := canvas(w, h), paint.Polygon(coast()...)
	stamp(scene, land, -left, -top, 1, false)
	water := ramp{0xffffffff, 0x7fe0d0ff, 0x7fe0d0ff, 0x4cc4cfff, 0x4cc4cfff, 0x4cc4cfff, 0x2fa0c4ff}
	offshore := func(p geom.Vec) float64 { return shore(p.Add(geom.Vec{X: left, Y: top})) + 4*noise(p, 9) }
	scene.Fill(func(p geom.Vec) float64 { return -offshore(p) }, func(p geom.Vec) geom.Color { return water.at(offshore(p) / 24) })
	tree := frames(64, 76, 1, palm)
	for _, thing := range []struct {
		picture paint.Canvas
		x, y    int
	}{
		{tree, 140, -32}, {rock(basalt, true), 88, 6}, {tree, -8, -8}, {bush(), 54, 22}, {rock(stone, false), 118, 22}, {tree, 22, 10},
		{castaway().Cell(0, 0, cell, cell), 84, 46}, {icon(icons["hatchet"]), 103, 57}, {raft(), 142, 54},
	} {
		size := thing.picture.Rect.Size()
		flat(scene, ellipse(float64(thing.x+size.X/2), float64(thing.y+size.Y-3), float64(size.X)/4, 3), 0x10203038)
		stamp(scene, thing.picture, thing.x, thing.y, 1, false)
	}
	picture := canvas(640, 360)
	stamp(picture, scene, 0, 0, 3, false)
	return picture
}
