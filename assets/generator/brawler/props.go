package brawler

import (
	"fmt"
	"math"
	"slices"

	"perigee/assets/generator/paint"
)

// prop is one tile of the props' tileset, with a file for each frame.
type prop struct {
	name         string
	w, h, frames int
	draw         func(s sprite, frame int)
}

// The glows add light, and the rest are plain pictures.
var props = []prop{
	{"lamp", 28, 104, 1, lamp}, {"lamp_glow", 96, 116, 2, lampGlow}, {"neon_glow", 80, 56, 1, neonGlow},
	{"crate", 26, 26, 1, crate}, {"barrel", 20, 42, 4, barrel}, {"dumpster", 52, 32, 1, dumpster}, {"hydrant", 14, 22, 1, hydrant},
	{"window_lit", 24, 32, 1, func(s sprite, _ int) { window(s, amber) }}, {"window_dark", 24, 32, 1, func(s sprite, _ int) { window(s, slate) }},
	{"noodle_shop", 96, 76, 1, noodleShop}, {"shutter", 80, 68, 1, shutter}, {"neon_sign", 52, 20, 4, neonSign}, {"fan", 20, 20, 3, fan},
	{"vending", 28, 50, 2, vending}, {"container", 104, 52, 1, func(s sprite, _ int) { container(s, teal.Mix(night, 0.62)) }},
	{"container_red", 104, 52, 1, func(s sprite, _ int) { container(s, red.Mix(night, 0.72)) }},
	{"bollards", 72, 24, 1, bollards}, {"weeds", 32, 16, 3, weeds}, {"cone", 14, 18, 1, cone}, {"poster", 18, 24, 1, poster},
	{"exit", 40, 84, 2, exitDoor}, {"lift", 48, 72, 1, lift}, {"culvert", 44, 34, 3, culvert}, {"lifebuoy", 18, 24, 1, lifebuoy},
}

func propNamed(name string) prop {
	return props[slices.IndexFunc(props, func(p prop) bool { return p.name == name })]
}

func (p prop) glows() bool { return p.name == "lamp_glow" || p.name == "neon_glow" }

func (p prop) file(frame int) string {
	folder := "props/"
	if p.glows() {
		folder = "effects/"
	}
	if p.frames == 1 {
		return folder + p.name
	}
	return fmt.Sprintf("%s%s_%d", folder, p.name, frame)
}

func (p prop) picture(frame int) sprite {
	s := newSprite(p.w, p.h)
	p.draw(s, frame)
	return s
}

func lamp(s sprite, _ int) {
	s.solid(paint.Stroke(2, 5, 100, 5, 10, 8, 4, 18, 3), stone)
	s.panel(1, 88, 8, 16, stone)
	s.solid(paint.Polygon(13, 9, 16, 4, 22, 4, 26, 9), steel)
	s.box(15, 10, 9, 2, white)
}

// glow is banded and dithered, so that light has the same grain as the rest.
func glow(s sprite, c color, strength func(x, y float64) float64) {
	s.each(func(x, y int) {
		if level := math.Floor(strength(float64(x), float64(y))*14 + 0.25 + dither(x, y)/2); level > 0 {
			s.Dot(x, y, c.Fade(level/14))
		}
	})
}

func lampGlow(s sprite, frame int) {
	glow(s, 0xffb45cff, func(x, y float64) float64 {
		beam := 0.0
		if y > 22 {
			beam = min(1, 3*(1-math.Abs(x-48)/(5+(y-22)*0.45))) * (0.3 - y/700)
		}
		return max(beam, 0.6*(1-math.Hypot(x-48, y-22)/21)) * (1 - 0.08*float64(frame))
	})
}

func neonGlow(s sprite, _ int) {
	glow(s, pink, func(x, y float64) float64 { return 0.36 * (1 - math.Hypot((x-40)/40, (y-28)/28)) })
}

func crate(s sprite, _ int) {
	s.panel(0, 0, 26, 26, wood)
	s.box(4, 4, 18, 18, darkWood)
	for x := 5; x < 22; x += 4 {
		s.box(x, 5, 3, 17, shade(wood))
	}
	s.fill(paint.Stroke(3.5, 5, 21, 21, 5), wood)
	for i := range 4 {
		s.Dot(2+i%2*21, 2+i/2*21, ink)
	}
}

func barrel(s sprite, frame int) {
	for i, c := range []color{red, amber, gold} {
		for x := 3 + 2*i; x < 17-2*i; x++ {
			h := 13 - 3*i - int(math.Abs(float64(x)-9.5)) + int(3*math.Sin(float64(x)*1.1+float64(frame)*math.Pi/2))
			s.box(x, 18-h, 1, h, c)
		}
	}
	s.Dot(5+frame*3, 4-frame, gold)
	s.panel(1, 17, 18, 25, darkWood)
	s.box(4, 19, 2, 21, wood)
	for _, y := range []int{17, 26, 35} {
		s.panel(0, y, 20, 3, steel)
	}
	s.box(10, 31, 2, 2, amber)
}

func dumpster(s sprite, _ int) {
	s.solid(paint.Circle(36, 7, 5).Or(paint.Circle(28, 8, 4)), slate)
	s.panel(2, 10, 48, 19, 0x2f6f5fff)
	for x := 9; x < 48; x += 11 {
		s.box(x, 14, 1, 13, shade(0x2f6f5fff))
	}
	s.panel(0, 8, 52, 5, 0x3f8a70ff)
	s.box(22, 17, 8, 6, mist)
	s.panel(6, 27, 5, 5, slate)
	s.panel(41, 27, 5, 5, slate)
}

func hydrant(s sprite, _ int) {
	s.solid(paint.Box(1, 9, 12, 4, 1), shade(red))
	s.solid(paint.Box(4, 2, 6, 22, 3), red)
	s.panel(2, 19, 10, 3, red)
	s.box(6, 10, 2, 2, gold)
}

func window(s sprite, glass color) {
	s.panel(1, 0, 22, 29, stone)
	s.box(3, 3, 18, 24, glass)
	s.box(3, 3, 18, 8, glass.Mix(gold, 0.2))
	s.fill(paint.Polygon(3, 3, 9, 3, 5, 27, 3, 27).Or(paint.Polygon(21, 3, 16, 3, 19, 27, 21, 27)), shade(glass))
	s.box(11, 3, 2, 24, night)
	s.box(3, 13, 18, 1, night)
	s.panel(0, 28, 24, 4, steel)
}

func noodleShop(s sprite, _ int) {
	s.panel(4, 12, 88, 64, darkWood)
	s.box(8, 18, 54, 36, 0xb5683fff)
	s.box(8, 18, 54, 14, 0xd98c48ff)
	for x := 11; x < 58; x += 6 { // jars on a shelf, and bowls on the counter
		s.box(x, 32+x%4, 4, 6-x%4, []color{shade(red), darkWood, shade(green), gold}[x/6%4])
		if x%18 == 11 {
			s.fill(paint.Circle(float64(x+6), 49, 5).And(paint.Box(0, 50, 96, 9, 0)), white)
		}
	}
	s.box(8, 38, 54, 2, darkWood)
	s.panel(6, 54, 58, 4, wood)
	s.panel(67, 20, 21, 56, night)
	for x := 68; x < 86; x += 7 {
		s.box(x, 22, 5, 20, teal)
	}
	for x := 0; x < 96; x += 8 {
		c := []color{shade(red), mist}[x/8%2]
		s.fill(paint.Box(float64(x), 4, 8, 16, 3), shade(c))
		s.box(x, 2, 8, 12, c)
	}
	s.box(0, 0, 96, 2, ink)
	s.solid(paint.Box(1, 24, 8, 12, 4), red)
	s.box(4, 27, 2, 6, gold)
}

func shutter(s sprite, _ int) {
	s.panel(0, 0, 80, 68, slate)
	for y := 12; y < 68; y += 4 {
		s.box(4, y, 72, 3, stone)
		s.box(4, y, 72, 1, stone.Mix(steel, 0.5))
	}
	s.write("DOCK 7", 28, 4, 1, mist)
	s.fill(paint.Stroke(2, 14, 52, 20, 36, 25, 50, 32, 38, 36, 52, 46, 40, 44, 52, 62, 44), shade(pink).Fade(0.7))
}

func neonSign(s sprite, frame int) {
	s.panel(0, 0, 52, 20, night)
	s.fill(paint.Box(2, 2, 48, 16, 3).Edge(1), []color{cyan, cyan, teal, cyan}[frame])
	s.write("RAMEN", 7, 5, 2, pink.Mix(white, 0.3))
	if frame%2 == 1 {
		s.write("E", 31, 5, 2, brick)
	}
}

func fan(s sprite, frame int) {
	s.panel(0, 0, 20, 20, stone)
	s.fill(paint.Circle(10, 10, 7.5), ink)
	for blade := range 4 {
		s.fill(taper(v(10, 10), v(5, 0).Rotate(float64(blade*90+frame*30)).Add(v(10, 10)), 0.6, 1.8), steel)
	}
}

func vending(s sprite, frame int) {
	s.panel(0, 0, 28, 50, slate)
	s.box(3, 4, 16, 30, steel.Mix(stone, 0.25*float64(frame+1)))
	for i := range 9 {
		s.box(5+i%3*5, 7+i/3*9, 3, 6, []color{red, amber, white, brick}[i*7%4])
	}
	s.box(21, 8, 3, 2, []color{green, red}[frame])
	s.box(22, 14, 1, 5, ink)
	s.box(4, 39, 18, 6, ink)
}

func container(s sprite, c color) {
	s.panel(0, 0, 104, 52, c)
	for x := 6; x < 98; x += 6 {
		s.box(x, 5, 2, 42, shade(c))
		s.box(x+2, 5, 1, 42, c.Mix(mist, 0.15))
	}
	s.box(30, 18, 44, 16, c)
	s.write("CARGO", 33, 21, 2, c.Mix(mist, 0.4))
}

func bollards(s sprite, _ int) {
	for x := 6; x < 66; x += 3 {
		s.panel(x, 7+int(8*math.Sin(float64(x-5)*math.Pi/60)), 4, 3+x%2, steel)
	}
	for _, x := range []float64{2, 62} {
		s.solid(paint.Box(x+1, 4, 6, 24, 1).Or(paint.Box(x, 1, 8, 5, 2)), slate)
	}
}

func weeds(s sprite, frame int) {
	for blade := range 9 {
		x := float64(4 + blade*3)
		tip := v(x+(x-16)/3+float64(frame-1), 2+8*chance(blade, 0, 9))
		s.fill(taper(v(x, 16), tip, 1.4, 0.4), []color{shade(teal), teal, night}[blade%3])
	}
}

func cone(s sprite, _ int) {
	s.solid(paint.Polygon(6, 1, 8, 1, 11, 16, 3, 16), amber)
	s.box(5, 7, 4, 3, white)
	s.panel(0, 15, 14, 3, amber)
}

func poster(s sprite, _ int) {
	s.box(0, 0, 18, 24, steel)
	s.box(1, 1, 16, 15, shade(red))
	s.fill(paint.Circle(9, 8, 4).Or(paint.Box(3, 12, 12, 4, 1)), night)
	s.write("BOSS", 1, 18, 1, ink)
}

func exitDoor(s sprite, frame int) {
	s.panel(0, 18, 40, 66, steel)
	for step := range 8 {
		s.box(4, 23+step*8, 32, 8, night.Mix(0x9dffb0ff, 0.75-float64(step)*0.08))
		s.box(4, 29+step*8, 32, 1, night.Fade(0.5))
	}
	s.panel(1, 0, 38, 16, 0x14482fff)
	s.write("EXIT", 5, 3, 2, []color{green, white}[frame])
}

// lift is a deck on a floating pontoon.
func lift(s sprite, _ int) {
	s.solid(paint.Stroke(1, 9, 10, 39, 34, 9, 58).Or(paint.Stroke(1, 39, 10, 9, 34, 39, 58)), darkWood)
	s.solid(paint.Stroke(2, 8, 8, 8, 58).Or(paint.Stroke(2, 40, 8, 40, 58)), darkWood)
	s.solid(paint.Box(1, 56, 46, 15, 6), shade(red))
	s.box(4, 60, 40, 2, mist)
	s.each(func(x, y int) { s.Dot(x, y, girder(x, y, x < 2 || x > 45)) })
}

func culvert(s sprite, frame int) {
	mouth := paint.Box(6, 6, 32, 60, 16)
	s.solid(mouth.Grow(4), stone.Mix(slate, 0.4))
	s.fill(mouth, ink)
	for x := 10; x < 36; x += 5 {
		s.fill(paint.Box(float64(x), 0, 1, 34, 0).And(mouth), stone)
	}
	for x := 7; x < 37; x++ {
		s.box(x, 29+(x/3+frame)%3/2, 1, 5, []color{teal, shade(teal), shade(teal)}[(x/2+frame)%3])
	}
}

func lifebuoy(s sprite, _ int) {
	s.box(8, 0, 1, 8, wood)
	ring := paint.Circle(9, 14, 7.5).Edge(4)
	s.solid(ring, shade(red))
	s.fill(ring.And(paint.Box(7, 0, 4, 24, 0).Or(paint.Box(0, 12, 18, 4, 0))), steel)
}
