package delve

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

var logoLetters = strip(`
#########.... ########### ######..... ######..##### ###########
.#########... .########## .####...... .####....###. .##########
..###...###.. ..###....## ..###...... ..###....##.. ..###....##
..###....###. ..###.....# ..###...... ..###....##.. ..###.....#
..###....#### ..###...... ..###...... ..###....##.. ..###......
..###.....### ..###...#.. ..###...... ...###..##... ..###...#..
..###.....### ..#######.. ..###...... ...###..##... ..#######..
..###.....### ..#######.. ..###...... ...###..##... ..#######..
..###.....### ..###...#.. ..###...... ....#####.... ..###...#..
..###....#### ..###...... ..###...... ....#####.... ..###......
..###....###. ..###.....# ..###.....# ....#####.... ..###.....#
..###...###.. ..###....## ..###....## .....###..... ..###....##
.#########... .########## .########## .....###..... .##########
#########.... ########### ########### ......#...... ###########`)

// logo is the game's name in bevelled metal that is hot at the foot.
func logo() art {
	const grain, margin = 3, 4
	word, left := blank(63, 14), 0
	for i, letter := range logoLetters {
		word.stamp(letter, left, 0)
		left += letter.w() + []int{1, 2, -1, 1, 0}[i]
	}
	inside := func(x, y int) bool { // the steps of the enlarged letters are smoothed
		count := 0
		for i := range 25 {
			if word.solid((x+i%5-2-margin+9*grain)/grain-9, (y+i/5-2-margin+9*grain)/grain-9) {
				count++
			}
		}
		return count > 11
	}
	metal := ramp("vvuuuttsr").shades()
	return drawn(word.w()*grain+2*margin, word.h()*grain+2*margin+2, func(x, y int) geom.Color {
		_, crack := paving{w: 16, h: 16, period: 256, jitter: 1}.at(x, y)
		switch {
		case !inside(x, y) && (inside(x, y-1) || inside(x, y-2) || inside(x-1, y-3)):
			return inks['q']
		case !inside(x, y):
			return 0
		case !inside(x, y-1) || !inside(x-1, y) && y < 30:
			return inks['w']
		case !inside(x+1, y) || !inside(x, y+1) || crack == joint && cloud(x, y, 16, 256, 1) > 0.5:
			return metal.at(float64(y)/48+0.35).Mix(inks['r'], 0.3)
		}
		return metal.at(float64(y-margin)/44 + (dither(x, y)-0.5)*0.09)
	}).outlined()
}

// cavern is the title's picture: a ledge over a pit of fire, with the king's shape in the smoke.
func cavern() art {
	const w, h = 480, 270
	air := shades{0x0d0916ff, 0x160f26ff, 0x24143aff, 0x3c1844ff, 0x5c1c44ff, 0x8c243eff, 0xc43c38ff, 0xf0702fff, 0xffb040ff, 0xffe890ff}
	glow := func(x, y int) float64 {
		return math.Pow(max(0, 1-math.Hypot(float64(x-340)/400, float64(y-275)/290)), 1.45)
	}
	picture := drawn(w, h, func(x, y int) geom.Color {
		return air.at(glow(x, y) + 0.1*cloud(x, 3*y, 64, 1024, 1) + (dither(x, y)-0.5)*0.05)
	})
	// mass lays rock in the haze, with a rim where it faces the fire.
	mass := func(haze float64, inside func(x, y int) bool) {
		picture.stamp(drawn(w, h, func(x, y int) geom.Color {
			if !inside(x, y) {
				return 0
			}
			toFire := 1 - 2*min(1, x/340)
			level := glow(x, y)*haze + (dither(x, y)-0.5)*0.03
			_, part := paving{w: 16, h: 32, period: 512, seed: int(haze * 10), jitter: 1}.at(x, y)
			if !inside(x+toFire, y+1) || !inside(x+2*toFire, y) {
				level += 0.12 + 0.25*glow(x, y)
			} else if part == joint {
				level += 0.06
			}
			return air.at(level)
		}), 0, 0)
	}
	spikes := func(x, size, seed int) float64 {
		across := math.Abs(float64(x%size)/float64(size)*2 - 1)
		return math.Pow(1-across, 1.8) * chance(x/size, 0, seed)
	}
	teeth := func(seed int, roof, floor float64) func(x, y int) bool {
		return func(x, y int) bool {
			x += int(cloud(x, y, 8, 512, seed) * 3)
			side := math.Pow(math.Abs(float64(x-330))/260, 2)
			return float64(y) < roof*(0.25+0.3*side+spikes(x, 37, seed)+0.4*spikes(x, 13, seed)) ||
				float64(h-y) < floor*(0.05+0.7*side+(0.3+side)*spikes(x+9, 43, seed+1)+0.2*spikes(x, 17, seed+1))
		}
	}
	mass(0.8, teeth(1, 110, 90))
	giant := king().still("idle", 0).doubled().doubled()
	picture.stamp(drawn(giant.w(), giant.h(), func(x, y int) geom.Color {
		c, haze := giant.Pixel(x, y), glow(x+220, y+44)
		if !giant.solid(x, y) {
			return 0
		}
		if c>>24 > 0xa0 && c>>8&0xff < 0xb4 && c>>24 > c>>8&0xff+0x30 { // fire and gold shine through the haze
			return c.Mix(air.at(haze), 0.25)
		}
		return air.at(haze*0.52 + float64(c>>16&0xff)/1100 - 0.03 + (dither(x, y)-0.5)*0.03)
	}), 220, 44)
	mass(0.36, teeth(4, 62, 52))
	ledge := paint.Polygon(0, 206, 120, 210, 210, 214, 228, 216, 216, 226, 190, 236, 170, 254, 160, 275, 0, 275)
	onLedge := func(x, y int) bool {
		return ledge(geom.Vec{X: float64(x), Y: float64(y)}) < cloud(x, y, 4, 512, 3)*3-1
	}
	mass(0.1, onLedge)
	moss := leaf.shades()
	return picture.stamp(drawn(w, h, func(x, y int) geom.Color {
		if !onLedge(x, y) || onLedge(x, y-2-int(chance(x, 0, 1)*4)) {
			return 0
		}
		lamplight := 1 - math.Abs(float64(x-200))/110
		if onLedge(x, y-1) {
			lamplight -= 0.3
		}
		return moss.at(lamplight*0.8).Mix(ink, 0.5-lamplight*0.5)
	}), 0, 0)
}

func cover() art {
	picture := blank(320, 180).stamp(cavern().stamp(hero(blueCoat).still("idle", 0), 194, 188), -160, -72)
	return picture.enlarged(2)
}
