package delve

import (
	"log"
	"math"
	"strings"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// art is a small picture with hard pixels. Its methods return a new one, except for stamp.
type art struct{ paint.Canvas }

func blank(w, h int) art {
	c := paint.New(w, h)
	c.Hard = true
	return art{c}
}

func (a art) w() int { return a.Rect.Dx() }
func (a art) h() int { return a.Rect.Dy() }

// drawn asks a function for each pixel.
func drawn(w, h int, pixel func(x, y int) geom.Color) art {
	a := blank(w, h)
	for y := range h {
		for x := range w {
			a.Dot(x, y, pixel(x, y))
		}
	}
	return a
}

// strip reads pictures that are written side by side, in letters of the palette. A dot is clear.
func strip(text string) (pictures []art) {
	rows := strings.Split(strings.TrimSpace(text), "\n")
	for y, row := range rows {
		for i, part := range strings.Fields(row) {
			if y == 0 {
				pictures = append(pictures, blank(len(part), len(rows)))
			}
			if len(part) != pictures[i].w() {
				log.Printf("the row %q should be %d wide", part, pictures[i].w())
			}
			for x, letter := range part {
				pictures[i].Dot(x, y, inks[letter])
			}
		}
	}
	return pictures
}

func pixels(text string) art { return strip(text)[0] }

// stamp lays another picture over this one, from its top left.
func (a art) stamp(over art, left, top int) art {
	for y := range over.h() {
		for x := range over.w() {
			a.Dot(left+x, top+y, over.Pixel(x, y))
		}
	}
	return a
}

func (a art) mirrored() art {
	return drawn(a.w(), a.h(), func(x, y int) geom.Color { return a.Pixel(a.w()-1-x, y) })
}

func (a art) upsideDown() art {
	return drawn(a.w(), a.h(), func(x, y int) geom.Color { return a.Pixel(x, a.h()-1-y) })
}

// turned is a quarter turn to the left.
func (a art) turned() art {
	return drawn(a.h(), a.w(), func(x, y int) geom.Color { return a.Pixel(a.w()-1-y, x) })
}

// recolored swaps each letter of one ramp for the same place in another.
func (a art) recolored(from, to ramp) art { return a.dyed(from, to.shades()) }

func (a art) dyed(from ramp, to shades) art {
	swaps := map[geom.Color]geom.Color{}
	for i, c := range from.shades() {
		swaps[c] = to.step(i)
	}
	return drawn(a.w(), a.h(), func(x, y int) geom.Color {
		swapped, found := swaps[a.Pixel(x, y)]
		if found {
			return swapped
		}
		return a.Pixel(x, y)
	})
}

// squashed is wider and lower by some pixels, or the reverse. Only lines at the back and below the middle are repeated or cut, so faces stay whole.
func (a art) squashed(by int) art {
	source := func(i, seam, added int) int {
		if i < seam {
			return i
		}
		return max(seam, i-added)
	}
	return drawn(a.w()+by, a.h()-by, func(x, y int) geom.Color {
		return a.Pixel(source(x, a.w()/3, by), source(y, a.h()*3/5-max(by, 0)/2, -by))
	})
}

// crumbled has lost a share of its pixels, those at the top first.
func (a art) crumbled(share float64) art {
	return drawn(a.w(), a.h(), func(x, y int) geom.Color {
		if 0.6*chance(x/2, y/2, 5)+0.4*float64(y)/float64(a.h()) < share {
			return 0
		}
		return a.Pixel(x, y)
	})
}

func (a art) solid(x, y int) bool { return a.Pixel(x, y)&0xff == 0xff }

// outline is the line around the picture, in a dark shade of what it touches.
func (a art) outline() art {
	return drawn(a.w(), a.h(), func(x, y int) geom.Color {
		for _, side := range [][2]int{{0, 1}, {1, 0}, {-1, 0}, {0, -1}} {
			if !a.solid(x, y) && a.solid(x+side[0], y+side[1]) {
				return ink.Mix(a.Pixel(x+side[0], y+side[1]), 0.1)
			}
		}
		return 0
	})
}

// outlined is one pixel larger on each side.
func (a art) outlined() art {
	padded := blank(a.w()+2, a.h()+2).stamp(a, 1, 1)
	return padded.stamp(padded.outline(), 0, 0)
}

func (a art) enlarged(times int) art {
	return drawn(a.w()*times, a.h()*times, func(x, y int) geom.Color { return a.Pixel(x/times, y/times) })
}

// doubled is twice as large, with its steps turned into slopes.
func (a art) doubled() art {
	return drawn(2*a.w(), 2*a.h(), func(x, y int) geom.Color {
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		beside := a.Pixel(x+dx, y)
		if beside == a.Pixel(x, y+dy) && beside != a.Pixel(x-dx, y) && beside != a.Pixel(x, y-dy) {
			return beside
		}
		return a.Pixel(x, y)
	})
}

// sheet lays pictures of one size out in rows.
func sheet(columns int, pictures []art) art {
	w, h := pictures[0].w(), pictures[0].h()
	all := blank(columns*w, (len(pictures)+columns-1)/columns*h)
	for i, picture := range pictures {
		all.stamp(picture, i%columns*w, i/columns*h)
	}
	return all
}

// ball fills a picture with an egg that is lit from the top left. The brush gets how lit each pixel is, from 0 to 1.
func ball(w, h int, brush func(x, y int, lit float64) geom.Color) art {
	return drawn(w, h, func(x, y int) geom.Color {
		nx, ny := (float64(x)+0.5)/float64(w)*2-1, (float64(y)+0.5)/float64(h)*2-1
		if nx*nx+ny*ny > 1 {
			return 0
		}
		return brush(x, y, geom.Clamp(0.25-0.26*nx-0.42*ny+0.42*math.Sqrt(1-nx*nx-ny*ny), 0, 0.999))
	})
}

func (r ramp) ball(w, h int) art {
	s := r.shades()
	return ball(w, h, func(_, _ int, lit float64) geom.Color { return s.at(lit) })
}

func oval(w, h int, c geom.Color) art {
	return ball(w, h, func(int, int, float64) geom.Color { return c })
}

// flame is one of six frames of a fire that loops.
func flame(w, h, frame int, colors ramp) art {
	s, phase := colors.shades(), float64(frame)/6*2*math.Pi
	return drawn(w, h, func(x, y int) geom.Color {
		up := 1 - (float64(y)+0.5)/float64(h)
		across := (float64(x)+0.5)/float64(w)*2 - 1 + 0.4*up*math.Sin(up*6-phase)
		width := math.Sqrt(min(1, up*4+0.2)) * (1.12 - up) * (1 + 0.25*math.Sin(up*9-phase*2+across*3))
		heat := width - math.Abs(across)
		if heat <= 0.1 {
			return 0
		}
		return s.at(heat*1.15 - 0.1)
	})
}
