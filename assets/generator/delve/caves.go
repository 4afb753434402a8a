package delve

import (
	"math"

	"perigee/assets/generator/out"
	"perigee/engine/base/geom"
)

const (
	cell        = 16
	groundSide  = 128
	wallPicture = 24 // the height of a wall's frame, which stands on its cell
	overhang    = 4  // how far a wall's top reaches over the cell behind it
	faceHeight  = 13
)

// cave is the look of one floor.
type cave struct {
	ground, rock, growth, liquid shades
	floor, face, top             paving
	// paved is the share of the floor that has stones; the rest is earth.
	paved float64
	// veins, if it is set, glows in some of the joints.
	veins shades
	decor string // a strip of small things, in which the ramp "fghij" stands for the growth
	// ornaments are a strip of three things that stand out of some walls.
	ornaments string
}

// write makes the three images of a floor. scripts/delve/show/terrain.lua relies on their layout.
func (c cave) write(folder out.Folder, id string) {
	folder.PNG("ground_"+id+".png", c.groundPicture())
	folder.PNG("walls_"+id+".png", sheet(47, c.walls()))
	folder.PNG("tiles_"+id+".png", sheet(16, c.tiles()))
}

func (c cave) groundPicture() art {
	return drawn(groundSide, groundSide, func(x, y int) geom.Color {
		id, part := c.floor.at(x, y)
		earth := cloud(x, y, 32, groundSide, 3)*0.7 + id*0.3
		if earth > c.paved {
			return c.earth(x, y)
		}
		body := c.ground[2].Mix(c.ground[3], math.Floor(chance(int(id*1e6), 0, 1)*4)*0.55-0.1).Mix(c.ground[1], 0.3*math.Floor(id*1.6))
		switch {
		case part == joint && c.veins != nil && cloud(x, y, 16, groundSide, 9) > 0.76:
			return c.veins.at((cloud(x, y, 16, groundSide, 9) - 0.76) * 4)
		case part == joint:
			return c.ground[1].Mix(c.ground[0], 0.35)
		case part == litEdge:
			return body.Mix(c.ground[4], 0.55)
		case part == underside || chance(x/2, y, 4) < 0.035:
			return body.Mix(c.ground[1], 0.4)
		}
		return body
	})
}

// earth has soft patches, and grit that casts a shadow.
func (c cave) earth(x, y int) geom.Color {
	grit := func(y int) bool { return chance(x/2, wrap(y, groundSide), 6) < 0.014 }
	switch {
	case grit(y):
		return c.ground[3].Mix(c.ground[4], 0.5)
	case grit(y - 1):
		return c.ground[1]
	case cloud(x, 2*y, 16, groundSide, 7)+0.25*cloud(x, 2*y, 4, groundSide, 8) < 0.52:
		return c.ground[2].Mix(c.ground[1], 0.45)
	}
	return c.ground[2]
}

// blobs lists the 47 sets of joined neighbours, in the engine's order: sides in the low bits, and corners in the high.
func blobs() (masks []int) {
	for mask := range 256 {
		possible := true
		for corner := range 4 {
			sides := 1<<corner | 1<<((corner+1)%4)
			possible = possible && (mask&(16<<corner) == 0 || mask&sides == sides)
		}
		if possible {
			masks = append(masks, mask)
		}
	}
	return masks
}

// footprintOf says which pixels in and around a wall's cell are rock. Its open sides are rough, and its open corners round.
func footprintOf(mask int, rough bool) func(x, y int) bool {
	joined := [3][3]bool{
		{mask&64 != 0, mask&8 != 0, mask&128 != 0},
		{mask&4 != 0, true, mask&1 != 0},
		{mask&32 != 0, mask&2 != 0, mask&16 != 0},
	}
	filled := func(x, y int) bool { return joined[min(2, (y+cell)/cell)][(x+cell)/cell] }
	return func(x, y int) bool {
		bite := 0
		if rough {
			bite = int(cloud(x, y, 4, cell, 2) * 2.4)
		}
		y = max(y, 4-cell)
		openX, openY := !filled(x-4, y) || !filled(x+4, y), !filled(x, y-4) || !filled(x, y+4)
		fromCorner := min(wrap(x, cell), cell-1-wrap(x, cell)) + min(wrap(y, cell), cell-1-wrap(y, cell))
		return filled(x, y) && filled(x-bite, y) && filled(x+bite, y) && filled(x, y-bite) && filled(x, y+bite/2) && !(openX && openY && fromCorner < 4)
	}
}

// walls are rows of 47: three of rock, then bedrock, cracked rock, ore, and rock with each ornament.
func (c cave) walls() (frames []art) {
	hard := c
	hard.rock, hard.face = nil, paving{w: 8, h: 8, period: cell, square: true}
	for i, shade := range c.rock {
		hard.rock = append(hard.rock, shade.Mix(ramp("kk1234").shades()[i], 0.6).Mix(ink, 0.15))
	}
	crack := pixels("....k.....\n.k..k...k.\n..kk.k.k..\n...k..k...\n..k...kk..\n.k...k..k.\n.....k....\n....k.k...").dyed("k", shades{ink})
	ore := pixels("......uv...\n.uv...dua..\nuvud...a...\ncdda.......\n.aa...vu...\n.....uvud..\n..u..cdda..\n..a...aa...")
	for row := range 6 {
		for _, mask := range blobs() {
			look := c
			if row == 3 {
				look = hard
			}
			wall := look.wall(mask, row)
			if row > 3 {
				wall.stamp([]art{crack, ore}[row-4], 3, wallPicture-cell+4)
			}
			frames = append(frames, wall)
		}
	}
	for i, ornament := range strip(c.ornaments) {
		ornament = ornament.dyed(leaf, c.growth).outlined()
		for _, mask := range blobs() {
			wall := c.wall(mask, i)
			if mask&2 == 0 { // only a wall with a face has room for it
				wall.stamp(ornament, (cell-ornament.w())/2, wallPicture-ornament.h())
			}
			frames = append(frames, wall)
		}
	}
	return frames
}

func (c cave) wall(mask, variant int) art {
	rock := footprintOf(mask, !c.face.square)
	top := func(x, y int) bool { return rock(x, y+overhang) && rock(x, y+faceHeight) }
	// Variants differ only in their middles, so that any two of them join.
	stones := func(p paving, x, y int) (float64, relief) {
		if x > 2 && x < cell-3 && !p.square && p.jitter > 0 {
			p.seed += 7 * variant
		}
		return p.at(x, y)
	}
	return drawn(cell, wallPicture, func(x, y int) geom.Color {
		y -= wallPicture - cell
		if y < 0 && mask&8 != 0 {
			return 0
		}
		if top(x, y) {
			return c.wallTop(x, y, variant, top)
		}
		below := 1
		for below <= faceHeight && !top(x, y-below) {
			below++
		}
		if !rock(x, y) || below > faceHeight {
			return 0
		}
		id, part := stones(c.face, x, y)
		hanging := int(cloud(x, 0, 2, cell, 11+variant)*7) - 2
		shade := []int{joint: 1, underside: 3, flat: 4, litEdge: 5}[part]
		switch {
		case !rock(x-1, y) || !rock(x+1, y) || !rock(x, y+1):
			return c.rock[0]
		case below <= hanging && variant < 3:
			return c.growth.step(1 + min(1, hanging-below))
		case part == joint && c.veins != nil && below > 5 && variant == 1:
			return c.veins.step(below/3 - 1)
		case below == 1 || below > faceHeight-4:
			shade--
		}
		return c.rock.step(shade).Mix(c.rock.step(shade-1), math.Floor(id*2)*0.5)
	})
}

// wallTop is dark, so that rock reads as a mass, with a bright rim where it is open.
func (c cave) wallTop(x, y, variant int, top func(x, y int) bool) geom.Color {
	depth := 1
	for depth < 6 && top(x-depth, y) && top(x+depth, y) && top(x, y-depth) && top(x, y+min(depth, 3)) && top(x-depth/2, y-depth/2) && top(x+depth/2, y-depth/2) {
		depth++
	}
	_, part := c.top.at(x, y)
	grown := variant < 3 && cloud(x, y, 4, cell, 20+variant) > 0.45
	switch {
	case depth == 1 && top(x, y+1):
		return c.rock[0]
	case depth <= 2 && grown:
		return c.growth[3]
	case depth <= 2:
		return c.rock[5].Mix(c.rock[4], 0.4)
	case depth == 3 && grown:
		return c.growth[1]
	case depth == 3 || depth == 4 && part != joint:
		return c.rock[2]
	case part == joint:
		return c.rock[0]
	case part == litEdge && chance(x/4, y/4, variant) < 0.6:
		return c.rock[1].Mix(c.rock[2], 0.6)
	}
	return c.rock[1]
}

// corners makes the 16 tiles of an edge. The brush gets how deep inside each pixel is: 0.5 is the edge, and 1 is the middle.
func corners(brush func(x, y int, depth func(dx, dy int) float64) geom.Color) (frames []art) {
	for mask := range 16 {
		at := func(bit int) float64 { return float64(mask >> bit & 1) }
		frames = append(frames, drawn(cell, cell, func(x, y int) geom.Color {
			return brush(x, y, func(dx, dy int) float64 {
				u, v := geom.Clamp((float64(x+dx)+0.5)/cell, 0, 1), geom.Clamp((float64(y+dy)+0.5)/cell, 0, 1)
				return geom.Lerp(geom.Lerp(at(2), at(3), u), geom.Lerp(at(1), at(0), u), v)
			})
		}))
	}
	return frames
}

// tiles are rows of 16: four frames of rippled liquid and four of calm, two variants of growth, the shade at the foot of walls, and decor.
func (c cave) tiles() (frames []art) {
	for beat := range 8 {
		frames = append(frames, corners(func(x, y int, depth func(dx, dy int) float64) geom.Color {
			return c.pool(x, y, beat%4, beat < 4, depth)
		})...)
	}
	for variant := range 2 {
		frames = append(frames, corners(func(x, y int, depth func(dx, dy int) float64) geom.Color {
			inside := func(dy int) bool {
				return depth(0, dy)+0.5*cloud(x, y+dy, 4, cell, 13)+0.16*chance(x, wrap(y+dy, cell), 2) > 0.85
			}
			tuft := func(dy int) bool { return chance(x, y+dy, 30+variant) < 0.06 }
			carpet := c.growth[1].Mix(c.ground[2], 0.4)
			switch {
			case !inside(0) && inside(-1):
				return dropShadow.Fade(0.7)
			case !inside(0):
				return 0
			case !inside(-1) || tuft(0) || tuft(1) && x%2 == 0:
				return carpet.Mix(c.growth[2], 0.55)
			case tuft(-1):
				return carpet.Mix(c.growth[0], 0.5)
			}
			return carpet
		})...)
	}
	frames = append(frames, corners(func(_, _ int, depth func(dx, dy int) float64) geom.Color {
		return ink.Fade(math.Floor(geom.Clamp(depth(0, -2)*5.5-0.9, 0, 2)) * 0.2)
	})...)
	for _, thing := range append(strip(rubble), strip(c.decor)...) {
		thing = thing.dyed(leaf, c.growth).dyed(steel, c.rock[1:])
		frames = append(frames, blank(cell, cell).stamp(thing.outlined().dyed("k", shades{dropShadow}), (cell-thing.w())/2-1, cell-thing.h()-3))
	}
	return frames
}

func (c cave) pool(x, y, beat int, rippled bool, depth func(dx, dy int) float64) geom.Color {
	level := func(dy int) float64 { return depth(0, dy) + 0.16*cloud(x, y+dy, 8, cell, 14) - 0.5 }
	swell := 0.03 * math.Sin(float64(beat)*math.Pi/2)
	sway := []int{0, 1, 2, 1}[beat]
	_, ripple := paving{w: 16, h: 8, period: cell, seed: 4, jitter: 0.7}.at(x+sway*(y/4%2*2-1), y)
	switch {
	case level(0) < -0.07:
		return 0
	case level(0) < 0:
		return c.ground[4].Mix(c.ground[3], 0.5)
	case level(-3) < 0:
		return c.ground[0] // the far bank
	case min(level(0), level(-3)) < 0.07+swell:
		return c.liquid[3]
	case rippled && ripple == joint && cloud(x+4*beat, y, 8, cell, 15) > 0.4:
		return c.liquid[2]
	case !rippled && beat == 1 && x/2 == 3 && y == 9:
		return c.liquid[3]
	case level(0) < 0.25+0.1*dither(x, y):
		return c.liquid[1].Mix(c.liquid[2], 0.35)
	}
	return c.liquid[1]
}

// fog covers what has not been seen. It has four variants of dark stones, and a dithered edge.
func fog() art {
	var frames []art
	for variant := range 4 {
		frames = append(frames, corners(func(x, y int, depth func(dx, dy int) float64) geom.Color {
			id, part := boulders.at(x, y)
			shade := geom.Color(0x100d18ff)
			if part != joint && chance(int(id*100), variant, 2) < 0.7 {
				shade = []geom.Color{underside: 0x14101eff, flat: 0x191524ff, litEdge: 0x221d30ff}[part]
			}
			return shade.Fade(math.Floor(geom.Clamp(depth(0, 0)*1.1, 0, 1)*4+dither(x, y)*0.99) / 4)
		})...)
	}
	return sheet(16, frames)
}
