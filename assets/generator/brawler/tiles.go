package brawler

import "math"

const tileSide = 16

// The tiles of the street's sheet, eight to a row.
const (
	flatTile = iota
	leftEdgeTile
	rightEdgeTile
	drainTile
	fillTile
	fillLeftTile
	fillRightTile
	mossTile
	platformLeftTile
	platformTile
	platformRightTile
	ledgeTile
	pillarTile
	slopeLowTile
	slopeHighTile
	underSlopeTile
	wallTile
	wallTopTile
	wallEdgeTile
	wallCornerTile
	wallBaseTile
	wallWornTile
	fenceTile
	fenceTopTile
	waterTile // and three more frames
	deepTile  = waterTile + 4
	postTile  = deepTile + 1
	tileCount = 32
)

func tileSheet() sprite {
	s := newSprite(columns*tileSide, tileCount/columns*tileSide)
	for id := range postTile + 1 {
		s.draw(streetTile(id), id%columns*tileSide, id/columns*tileSide)
	}
	return s
}

// masonry is courses of blocks that repeat with the tile.
func masonry(x, y, w, h, salt int, face, joint color) color {
	x = (x + y/h%2*w/2) % tileSide
	block := face.Mix(joint, 0.35*chance(x/w, y/h, salt))
	switch {
	case y%h == h-1 || x%w == w-1:
		return joint
	case y%h == 0:
		return block.Mix(mist, 0.1)
	case chance(x, y, salt) < 0.06:
		return block.Mix(joint, 0.5)
	}
	return block
}

// pavement is the colour at a depth below the surface.
func pavement(x, y, depth int) color {
	switch {
	case depth < 0:
		return 0
	case depth == 0:
		return 0xd9c6d2ff
	case depth < 6 && x == 15:
		return stone
	case depth < 3:
		return 0x9d92b5ff
	case depth < 6:
		return steel.Mix(stone, math.Round(chance(x, y, 5)*0.6)*0.5)
	case depth < 8:
		return ink
	}
	return masonry(x, y, 16, 8, 1, slate, night)
}

func streetTile(id int) sprite {
	s := newSprite(tileSide, tileSide)
	s.each(func(x, y int) { s.Dot(x, y, tilePixel(id, x, y)) })
	left := id == leftEdgeTile || id == fillLeftTile || id == ledgeTile || id == pillarTile
	right := id == rightEdgeTile || id == fillRightTile || id == ledgeTile || id == pillarTile
	if left {
		s.box(0, 0, 2, tileSide, mist.Fade(0.35))
	}
	if right {
		s.box(14, 0, 2, tileSide, steel.Fade(0.5))
	}
	switch id {
	case leftEdgeTile, rightEdgeTile, ledgeTile: // warning paint
		for i := range tileSide * 4 {
			s.Dot(i%tileSide, 2+i/tileSide, []color{gold, night}[(i%tileSide+i/tileSide)/4%2])
		}
	case drainTile:
		for x := 3; x < 13; x += 2 {
			s.box(x, 3, 1, 3, ink)
		}
	case mossTile:
		s.box(3, 6, 7, 1, shade(teal))
		s.box(5, 7, 3, 3, shade(shade(teal)))
	}
	return s
}

func tilePixel(id, x, y int) color {
	switch id {
	case flatTile, leftEdgeTile, rightEdgeTile, drainTile, ledgeTile:
		return pavement(x, y, y)
	case fillTile, fillLeftTile, fillRightTile, mossTile, pillarTile:
		return pavement(x, y, tileSide)
	case slopeLowTile:
		return pavement(x, y, y-15+x/2)
	case slopeHighTile:
		return pavement(x, y, y-7+x/2)
	case underSlopeTile:
		return pavement(x, y, y+1+x/2)
	case platformLeftTile, platformTile, platformRightTile:
		return girder(x, y, id == platformLeftTile && x < 2 || id == platformRightTile && x > 13)
	case wallTile, wallTopTile, wallEdgeTile, wallCornerTile, wallBaseTile, wallWornTile:
		return wall(id, x, y)
	case fenceTile, fenceTopTile:
		if id == fenceTopTile && y < 2 {
			return []color{steel, slate}[y]
		} else if (x+y)%8 == 0 || (x-y+tileSide)%8 == 0 {
			return stone
		}
	case postTile:
		if x >= 6 && x < 10 {
			return []color{ink, darkWood, shade(darkWood), ink}[x-6]
		}
	case deepTile:
		return 0x17426be6
	case waterTile, waterTile + 1, waterTile + 2, waterTile + 3:
		shift := (id - waterTile) * 4
		switch depth := y - 3 - int(math.Round(1.3*math.Sin(float64(x+shift)*math.Pi/8))); {
		case depth == 0:
			return cyan
		case depth > 0 && depth < 4, y == 11 && (x+tileSide-shift)%tileSide < 5:
			return teal.Fade(0.9)
		case depth > 0:
			return 0x17426be6
		}
	}
	return 0
}

func girder(x, y int, end bool) color {
	switch {
	case y > 8:
		return 0
	case y == 0:
		return gold
	case y == 1 || y == 7 || end && y < 8:
		return amber.Mix(darkWood, 0.3)
	case y == 2 || y == 8:
		return ink
	case x%8 == y-3 || 7-x%8 == y-3:
		return wood
	}
	return night
}

func wall(id, x, y int) color {
	c := masonry(x, y, 8, 4, id/wallWornTile+2, brick, darkBrick.Mix(night, 0.3))
	switch {
	case (id == wallTopTile || id == wallCornerTile) && y < 7:
		return []color{steel, stone, stone, slate, stone, slate, night}[y]
	case (id == wallEdgeTile || id == wallCornerTile) && x < 4:
		return masonry(x+4, y, 16, 8, 4, stone, slate)
	case id == wallBaseTile && y > 5:
		return masonry(x, y-6, 16, 10, 4, slate, night)
	case id == wallWornTile && y/4 == 1 && x > 3 && x < 11:
		return c.Mix(amber, 0.15)
	}
	return c
}
