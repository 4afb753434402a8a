package delve

import (
	"math"

	"perigee/engine/base/geom"
)

// chance is a fixed number from 0 to 1 for each place and seed.
func chance(x, y, seed int) float64 {
	return float64(geom.Mix(uint64(x)*0x9e3779b1+uint64(y)*0x85ebca77c2b2+uint64(seed)*0x27d4eb2f165667+1)>>11) / (1 << 53)
}

func wrap(i, period int) int { return (i%period + period) % period }

// cloud is smooth noise from 0 to 1, with bumps of a size. It repeats after period pixels.
func cloud(x, y, size, period, seed int) float64 {
	x, y = wrap(x, period), wrap(y, period)
	ease := func(i int) float64 { t := float64(i%size) / float64(size); return t * t * (3 - 2*t) }
	corner := func(dx, dy int) float64 { return chance((x/size+dx)%(period/size), (y/size+dy)%(period/size), seed) }
	return geom.Lerp(geom.Lerp(corner(0, 0), corner(1, 0), ease(x)), geom.Lerp(corner(0, 1), corner(1, 1), ease(x)), ease(y))
}

// paving is a pattern of stones that repeats. With no jitter they are a honeycomb, and with square set they are bricks.
type paving struct {
	w, h, period, seed int
	jitter             float64
	square             bool
}

// stone returns a number from 0 to 1 that is the same for all the pixels of one stone.
func (p paving) stone(x, y int) float64 {
	x, y = wrap(x, p.period), wrap(y, p.period)
	columns, rows := p.period/p.w, p.period/p.h
	if p.square {
		return chance((x+y/p.h%2*p.w/2)/p.w%columns, y/p.h, p.seed)
	}
	nearest, id := math.Inf(1), 0.0
	for row := y/p.h - 1; row <= y/p.h+1; row++ {
		for column := x/p.w - 2; column <= x/p.w+1; column++ {
			i, j := wrap(column, columns), wrap(row, rows)
			dx := (float64(x)+0.3)/float64(p.w) - float64(column) - 0.5*float64(j%2) - 0.5 - p.jitter*(chance(i, j, p.seed+1)-0.5)
			dy := (float64(y)+0.4)/float64(p.h) - float64(row) - 0.5 - p.jitter*(chance(i, j, p.seed+2)-0.5)
			distance := dx*dx + 0.75*dy*dy
			if distance < nearest {
				nearest, id = distance, chance(i, j, p.seed)
			}
		}
	}
	return id
}

// relief says which part of its stone a pixel is.
type relief int

const (
	joint relief = iota
	underside
	flat
	litEdge
)

func (p paving) at(x, y int) (id float64, part relief) {
	id = p.stone(x, y)
	switch {
	case p.stone(x+1, y) != id || p.stone(x, y+1) != id:
		return id, joint
	case p.stone(x, y-1) != id:
		return id, litEdge
	case p.stone(x, y+2) != id:
		return id, underside
	}
	return id, flat
}

// dither is an ordered threshold from 0 to 1.
func dither(x, y int) float64 {
	return (float64([16]int{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}[y&3*4+x&3]) + 0.5) / 16
}
