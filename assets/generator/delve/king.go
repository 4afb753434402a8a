package delve

import (
	"math"

	"perigee/engine/base/geom"
)

var (
	kingCrown = pixels(`
u.......v.......u
ud..u..uvd..u..ud
ud..ud.uud.ud..uc
uudduuduuddudcddc
duuvuuusruuudddcb
cddddddrqdccccbbb`)
	kingHeads = strip(`
.233444433333221. .233444433333221. .233444433333221. .233444433333221.
23344333333332221 23k44333333332k21 23k44333333332k21 23344333333332221
23kkkkk333kkkkk21 23kvkkk333kkkvk21 23kwvkk333kkvwk21 2333kkk333kkk2221
23ktuvk232kvutk21 23kuwvvk2kvvwuk21 23kvwwvk2kvwwvk21 23kkrsk232ksrkk21
2332st22322ts2221 2332tu22322ut2221 2332tu22322ut2221 23322r22322r22221
23332223332222211 23332223332222211 23k4k4k4k4k4k3k11 23332223332222211
123k4k4k4k4k3k211 12k4s4t4u4t4s3k11 12kstuuvvvuutsk11 123k4k4k4k4k3k211
123kstututsrsk211 12kstuuvvvuutsk11 12kstuvwwwvutsk11 123kqrrsssrrqk211
.1224k4k4k3k3211. .12k4t4u4t3s3k11. .1krstuvvvutsrk1. .12kqrrsssrrqk11.
..1222s222221s1.. ..1222t222221s1.. .12k4t4u4t3s3k11. .1224k4k4k3k3211.
....11t11111..... ....11u11111.t... ..1222t222221s1.. ..1222s22222111..
......s.......... ......t.......... ....11u11111.t... .................`)
	furnaceDoor = pixels(`
.....3444443.....
...344kkkkk332...
..34kk..k..kk32..
.34k.k..k..k.k22.
.4k..k..k..k..k2.
34k..k..k..k..k21
4uk..k..k..k..kd1
34k..k..k..k..k21
33k..k..k..k..k21
33k..k..k..k..k11
34444443333332221
.2u222t222t222d1.`)
)

// slag is a lump of dark stone, whose cracks glow with a heat from 0 to 1.
func slag(w, h, seed int, heat float64) art {
	stone, glow := ramp("k11122234").shades(), fire.shades()
	plates := paving{w: 8, h: 8, period: 64, seed: seed, jitter: 0.9}
	return ball(w, h, func(x, y int, lit float64) geom.Color {
		_, part := plates.at(x-w/2, y-h/2)
		warmth := cloud(x-w/2, y-h/2, 8, 64, seed) + heat - 0.75
		switch {
		case part == joint && warmth > 0:
			return glow.at(0.2 + warmth*0.9)
		case part == joint:
			return stone.at(lit - 0.3)
		case lit < 0.1:
			return inks['q'] // the glow of the floor
		case part == litEdge:
			return stone.at(lit + 0.18)
		}
		return stone.at(lit + 0.04)
	})
}

// king takes near and far as the heights of his feet, and nod as how far his fists are lowered.
func king() figure {
	stomping := movement{name: "walk"}
	for _, s := range walking.stances {
		s.ms, s.near, s.far, s.squash = 2*s.ms, 2*s.near, 2*s.far, 2*s.squash
		stomping.stances = append(stomping.stances, s)
	}
	raising := movement{"windup", true, []stance{
		{ms: 90, squash: 3, nod: 2, mood: angry}, {ms: 80, nod: -10, mood: angry}, {ms: 80, squash: -2, nod: -24, reach: -1, mood: angry},
		{ms: 90, squash: -3, nod: -32, reach: -2, mood: angry}, {ms: 200, squash: -3, nod: -34, reach: -2, mood: angry},
	}}
	slamming := movement{"attack", true, []stance{
		{ms: 40, nod: -14, reach: 1, mood: striking}, {ms: 160, squash: 6, nod: 6, reach: 3, mood: striking},
		{ms: 120, squash: 4, nod: 6, reach: 2, mood: angry}, {ms: 100, squash: 1, nod: 2},
	}}
	roaring := movement{"roar", true, []stance{{ms: 200, squash: 4, nod: 3, mood: angry}}}
	for i := range 10 {
		roaring.stances = append(roaring.stances, stance{ms: 80, x: i % 2, squash: -3, nod: -16 - i%2*2, mood: striking})
	}
	melting := movement{"die", true, roaring.stances[1:7:7]}
	for i := range 8 {
		melting.stances = append(melting.stances, stance{ms: 130, squash: 2 + 2*i, nod: 6, mood: pained, gone: float64(i) * 0.11})
	}
	return creature(72, 64, 46, func(s stance) []part {
		heat := []float64{calm: 0.34 + 0.06*float64(s.squash), angry: 0.6, striking: 0.75, pained: 0.2}[s.mood]
		chest := s.up - s.squash
		fist := func(side, seed int) []part {
			x, up := side*(23+min(0, s.nod+16)/3)-max(0, s.reach)*side*2, max(0, 6-s.nod+side*s.stride/2+min(0, chest/2))
			return []part{
				{"front", slag(10, 14, seed, heat).outlined(), side * 22, (up+chest+24)/2 + 1},
				{"front", slag(16, 14, seed+1, heat).outlined(), side * 17, chest + 25 - min(0, s.nod)/8},
				{"front", slag(15, 15, seed+2, heat+0.2).outlined(), x, up},
			}
		}
		parts := []part{
			{"legs", slag(14, 14, 1, heat-0.2), -9 + s.stride/2, s.near}, {"legs", slag(14, 14, 2, heat-0.2), 9 - s.stride/2, s.far},
			{"body", slag(38+s.squash, 34-s.squash, 3, heat).outlined(), 0, s.up + 6},
			{"body", ramp("sttu").ball(15, 12).upsideDown(), 1, 11 + chest/3}, {"body", flame(13, 9, s.beat, "uvww"), 1, 13 + chest/3}, {"body", furnaceDoor, 1, 11 + chest/3},
			{"head", kingHeads[s.mood].recolored("123", "234").outlined(), 2 + s.reach, chest + 29 - max(0, s.squash)/2},
			{"head", kingCrown.outlined(), 2 + s.reach, chest + 41 - max(0, s.squash)/2},
		}
		return append(append(parts, fist(-1, 4)...), fist(1, 8)...)
	}, breathing, stomping, raising, slamming, roaring, melting)
}

// sigil is cut in the floor of the king's hall: two rings with runes between them, and rays like those of a crown.
func sigil() art {
	const w, h = 208, 156
	cut := func(x, y int) bool {
		dx, dy := float64(x)+0.5-w/2, (float64(y)+0.5-h/2)*w/h
		radius, turn := math.Hypot(dx, dy), math.Atan2(dy, dx)/(2*math.Pi)+0.5
		ring := func(at, width float64) bool { return math.Abs(radius-at) < width }
		stroke, row := int(turn*144), int((radius-85)/4)
		inRune := ring(91, 6) && stroke%4 != 3 && (stroke%4 == stroke/4%3 || chance(stroke, row, 3) < 0.4)
		_, tooth := math.Modf(turn * 10)
		return ring(101, 1.2) || ring(81, 0.9) || ring(38, 0.9) || inRune || ring(40+76*math.Abs(tooth-0.5), 1.7)
	}
	return drawn(w, h, func(x, y int) geom.Color {
		switch {
		case cut(x, y):
			return ramp("qrrst").shades().at(cloud(x, y, 16, 256, 2))
		case cut(x, y+1):
			return dropShadow
		}
		return 0
	})
}
