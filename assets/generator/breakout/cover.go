package breakout

import (
	"image"
	"strings"

	"golang.org/x/image/draw"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// cover is the launcher's picture: a rally against a broken wall.
func cover() paint.Canvas {
	c := paint.New(640, 360)
	backdrop := skies["sky_giant"]()
	sheet := bricks()
	draw.CatmullRom.Scale(c, c.Bounds(), backdrop, backdrop.Bounds(), draw.Src, nil)
	for row, line := range []string{"3333333", "2222.22", "111...1", "11....."} {
		for column, symbol := range line {
			if symbol == '.' {
				continue
			}
			brick := sheet.Cell((row+column)%4/3*min(1, int(symbol-'1')), int(symbol-'1'), brickW, brickH)
			at := image.Pt(26+column*84, 24+row*38)
			draw.CatmullRom.Scale(c, image.Rectangle{at, at.Add(image.Pt(82, 36))}, brick, brick.Bounds(), draw.Over, nil)
		}
	}
	paddle := paint.Box(190, 312, 170, 22, 11)
	c.Soft(paddle.Grow(6), 36, paint.Flat(0x7c6cf0b0))
	c.Fill(paddle, paint.Down(312, 0xffffffff, 334, 0x9c90ffff))
	c.Soft(paint.Polygon(310, 306, 398, 168, 416, 180), 6, paint.Down(170, 0x5fb8f0d0, 306, 0x5fb8f000))
	c.Soft(paint.Circle(408, 172, 18), 30, paint.Flat(0x5ff0e0a0))
	c.Fill(paint.Circle(408, 172, 12), paint.Down(160, 0xffffffff, 184, 0xb8f6ffff))
	return c
}

// logo spells the name in small bricks, with a ball in the O.
func logo() paint.Canvas {
	const side = 36
	rows := strings.Fields(`
		###..###..####..##..#..#..##..#..#.#####
		#..#.#..#.#....#..#.#.#..#..#.#..#...#..
		###..###..###..####.##...#..#.#..#...#..
		#..#.#.#..#....#..#.#.#..#..#.#..#...#..
		###..#..#.####.#..#.#..#..##...##....#..`)
	c := paint.New((len(rows[0])+2)*side, (len(rows)+2)*side)
	colors := []geom.Color{0xff86c0ff, 0xff9f80ff, 0xffd666ff, 0x9ff0a8ff, 0x5ff0e0ff}
	for _, glow := range []bool{true, false} {
		for i, symbol := range strings.Join(rows, "") {
			column, row := i%len(rows[0]), i/len(rows[0])
			around, body := c.Cell(column, row, side, side), paint.Box(side+1, side+1, side-2, side-2, 7)
			around.NRGBA = c.SubImage(image.Rectangle{around.Rect.Min, around.Rect.Min.Add(image.Pt(3*side, 3*side))}).(*image.NRGBA)
			if symbol == '#' && glow {
				around.Soft(body, 60, paint.Flat(colors[row].Fade(0.3)))
			} else if symbol == '#' {
				around.Fill(body, paint.Down(side, colors[row].Mix(geom.White, 0.25), 2*side, colors[row].Mix(0x201838ff, 0.25)))
				around.Fill(body.Edge(2.5), paint.Down(side, 0xffffffb0, 2*side, 0x10082860))
			}
		}
	}
	c.Fill(paint.Circle(28*side, 3.5*side, 19), paint.Down(3*side, 0xffffffff, 4*side, 0xb8f6ffff))
	return c
}
