package delve

import (
	"math"

	"perigee/engine/base/geom"
)

const effectSide = 56

// burst draws a frame from each pixel's place about the middle. A level above 0 picks a shade.
func burst(colors ramp, level func(x, y, radius, angle float64) float64) []part {
	s := colors.shades()
	return []part{{"glow", drawn(effectSide, effectSide, func(x, y int) geom.Color {
		dx, dy := float64(x)+0.5-effectSide/2, float64(y)+0.5-effectSide/2
		found := level(dx, dy, math.Hypot(dx, dy), math.Atan2(dy, dx))
		if found <= 0 {
			return 0
		}
		return s.at(found)
	}), 0, 0}}
}

// billow is a ring of round clouds that spreads and thins as its age goes from 0 to 1.
func billow(x, y, age, size float64) (level float64) {
	for i := range 7 {
		turn, far := float64(i)*0.9+chance(i, 0, 1)*0.5, size*(0.2+0.45*math.Sqrt(age))*(0.75+0.35*chance(i, 1, 1))
		radius := size * (0.46 - 0.36*age*age) * (0.7 + 0.3*chance(i, 2, 1))
		dx, dy := x-far*math.Cos(turn), y-far*math.Sin(turn)+2*age
		if math.Hypot(dx, dy) < radius {
			level = max(level, 1.15-0.55*age-0.5*math.Hypot(dx+radius/3, dy+radius/3)/radius, 0.01)
		}
	}
	return level
}

// comet is a shot with a tail behind it.
func comet(name string, colors ramp, size float64) clip {
	return loop(name, 4, 60, func(i int) []part {
		return burst(colors, func(x, y, radius, _ float64) float64 {
			if x > 0 {
				return 1.3 * (1 - radius/size)
			}
			wave := math.Sin(x*0.7+float64(i)*math.Pi/2) * -x / 8
			return 1.3 * (1 - math.Abs(y+wave)/size + x/(3.2*size))
		})
	})
}

func effects() figure {
	return figure{w: effectSide, h: effectSide, centred: true, clips: []clip{
		once("slash", 5, 36, func(i int) []part {
			head, tail := []float64{0.5, 1.2, 1.35, 1.45, 1.5}[i], []float64{-1.4, -1.3, -0.7, 0.2, 0.9}[i]
			return burst("45ww", func(_, _, radius, angle float64) float64 {
				along := (angle - tail) / (head - tail)
				if along < 0 || along > 1 || radius > 27 {
					return 0
				}
				thickness := []float64{9, 13, 9, 5, 2}[i] * math.Sin(math.Pi*math.Pow(along, 1.7))
				return 1 - (27-radius)/thickness
			})
		}),
		once("thrust", 4, 40, func(i int) []part {
			tip, tail := []float64{14, 23, 24, 24}[i], []float64{-20, -18, -4, 11}[i]
			return burst("45ww", func(x, y, _, _ float64) float64 {
				if x < tail || x > tip {
					return 0
				}
				return 1 - math.Abs(y)/([]float64{3, 4.5, 2.5, 1.3}[i]*math.Sin(math.Pi*math.Pow((x-tail)/(tip-tail), 2)))
			})
		}),
		once("hit", 4, 40, func(i int) []part {
			return burst("tuvww", func(_, _, radius, angle float64) float64 {
				reach := []float64{7, 12, 13, 14}[i] * (0.3 + 0.7*math.Pow(math.Abs(math.Cos(3*angle+0.4)), 5))
				if radius < []float64{0, 2, 7, 11}[i] {
					return 0
				}
				return 2 * (1 - radius/reach)
			})
		}),
		once("puff", 6, 60, func(i int) []part {
			return burst("2345", func(x, y, _, _ float64) float64 { return billow(x, y, float64(i)/5, 12) })
		}),
		once("blast", 8, 50, func(i int) []part {
			colors := []ramp{"vww", "uvww", "tuvw", "stuv", "rstu", "1qrst", "12qr", "123"}[i]
			return burst(colors, func(x, y, radius, _ float64) float64 {
				return max(billow(x, y, float64(i)/7, 15), 1.5*(1-radius/[]float64{9, 13, 11, 8, 4, 0.1, 0.1, 0.1}[i]))
			})
		}),
		fixed("pebble", part{"body", ramp("345").ball(4, 4), 0, 0}),
		comet("spit", "ghij", 3.6),
		comet("bolt", "mnopw", 3.6),
		comet("spark", "BCDEw", 4.2),
		comet("fireball", "rstuvw", 5),
	}}
}
