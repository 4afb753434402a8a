package breakout

import (
	"image"

	"golang.org/x/image/draw"

	"perigee/assets/generator/paint"
)

// cover is the launcher's picture: a rally against a broken wall.
func cover() paint.Canvas {
	c, backdrop, sheet := paint.New(640, 360), sky(), bricks()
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
