package explore

import (
	"image"
	"image/color"
	"log"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

const (
	cream geom.Color = 0xfff3dcff
	ink   geom.Color = 0x2c2838ff
	red   geom.Color = 0xd8483cff
	gold  geom.Color = 0xffc857ff
	teal  geom.Color = 0x2a7f7aff
)

var sweets = []geom.Color{red, gold, 0x4f9bd8ff, 0x7cc060ff, cream, 0xe88ab0ff, 0xf08a3cff}

func board(w, h int, c geom.Color) paint.Canvas {
	canvas := paint.New(w, h)
	canvas.Fill(paint.Everywhere, paint.Flat(c))
	return canvas
}

func block(c paint.Canvas, x, y, w, h float64, color geom.Color) {
	c.Fill(paint.Box(x, y, w, h, min(2, w/2, h/2)), paint.Flat(color))
}

// write centres a line of text on x, with its baseline at y.
func write(c paint.Canvas, text string, x, y int, size float64, with geom.Color) {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		log.Fatal(err)
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		log.Fatal(err)
	}
	pen := font.Drawer{Dst: c.NRGBA, Face: face, Src: image.NewUniform(color.NRGBA{uint8(with >> 24), uint8(with >> 16), uint8(with >> 8), 0xff})}
	pen.Dot = fixed.P(x-pen.MeasureString(text).Round()/2, y)
	pen.DrawString(text)
}

func fittings(folder out.Folder) {
	for name, glass := range map[string][2]geom.Color{"window": {0xa9c6d6ff, 0x3c506eff}, "window_lit": {0xffe2a0ff, 0xf0a050ff}} {
		c := board(128, 128, cream)
		pane := paint.Box(9, 9, 110, 110, 1)
		c.Fill(pane, paint.Down(9, glass[0], 119, glass[1]))
		c.Fill(pane.And(paint.Polygon(9, 9, 50, 9, 36, 50, 22, 76, 26, 119, 9, 119).Or(paint.Polygon(119, 9, 78, 9, 92, 50, 106, 76, 102, 119, 119, 119))),
			func(p geom.Vec) geom.Color { return shade(0xf2dcc8ff, 0.72+0.2*noise(p, 64, 1, 1)) })
		c.Fill(pane.And(paint.Stroke(14, 20, 100, 100, 0).Or(paint.Stroke(5, 36, 108, 116, 8))), paint.Flat(0xffffff28))
		c.Fill(pane.Edge(3), paint.Flat(0x00000050))
		block(c, 61, 0, 6, 128, cream)
		block(c, 0, 58, 128, 6, cream)
		folder.PNG(name+".png", c)
	}

	door := board(128, 256, 0xf0f0f0ff)
	for _, panel := range [][4]float64{{18, 100, 40, 62}, {70, 100, 40, 62}, {18, 174, 40, 62}, {70, 174, 40, 62}} {
		door.Fill(paint.Box(panel[0], panel[1], panel[2], panel[3], 2).Edge(5), paint.Flat(0xb4b4b4ff))
	}
	fan := paint.Circle(64, 76, 46).And(paint.Box(0, 0, 128, 76, 0))
	door.Fill(fan.Grow(3), paint.Flat(0xa0a0a0ff))
	door.Fill(fan.Less(paint.Stroke(4, 30, 36, 64, 76, 98, 36)), paint.Flat(0x505868ff))
	folder.PNG("door.png", door)

	shop := board(512, 256, 0xffe9b8ff)
	for row := range 4 {
		y := 66 + 50*float64(row)
		for i := range 24 {
			h := 20 + 18*scatter(i/2, row, 1)
			block(shop, 8+21*float64(i), y-h, 17, h, sweets[int(scatter(i/2, row, 2)*float64(len(sweets)))])
			block(shop, 11+21*float64(i), y-h*0.6, 11, 6, 0xffffffa0)
		}
		block(shop, 0, y, 512, 7, 0x9a7a58ff)
	}
	shop.Fill(paint.Stroke(50, 40, 280, 220, -20).Or(paint.Stroke(20, 300, 280, 480, -20)), paint.Flat(0xffffff30))
	block(shop, 300, 70, 150, 62, ink)
	write(shop, "OPEN", 375, 117, 44, 0xff7a8aff)
	shop.Fill(paint.Box(0, 0, 512, 256, 0).Edge(8).Or(paint.Box(252, 0, 8, 256, 0)), paint.Flat(teal))
	folder.PNG("shop_window.png", shop)

	drinks := board(128, 256, red)
	write(drinks, "FIZZ!", 64, 38, 34, cream)
	block(drinks, 10, 50, 108, 116, 0xeaf4f4ff)
	for i := range 15 {
		block(drinks, 16+20*float64(i%5), 57+36*float64(i/5), 15, 25, sweets[(i*3+2)%4])
		block(drinks, 18+20*float64(i%5), 85+36*float64(i/5), 11, 3, ink)
	}
	block(drinks, 94, 174, 20, 26, 0xc8c8d0ff)
	block(drinks, 16, 212, 96, 28, ink)
	folder.PNG("vending.png", drinks)

	phone := board(64, 128, 0xc4c8d0ff)
	block(phone, 24, 12, 32, 18, 0x9fc48aff)
	for i := range 12 {
		block(phone, 25+11*float64(i%3), 40+12*float64(i/3), 8, 8, ink)
	}
	phone.Fill(paint.Stroke(8, 11, 20, 11, 74).Or(paint.Circle(12, 20, 8)).Or(paint.Circle(12, 74, 8)), paint.Flat(ink))
	phone.Fill(paint.Stroke(1.2, 20, 108, 26, 100, 30, 110, 36, 100, 42, 109, 52, 102), paint.Flat(0x70747cff))
	folder.PNG("payphone.png", phone)

	pet := board(96, 80, 0xc4dca0ff)
	for y, row := range []string{"..#....#..", "..######..", ".#......#.", "#..#..#..#", "#........#", "#...##...#", ".#......#.", "..######.."} {
		for x, pixel := range row {
			if pixel == '#' {
				pet.Fill(paint.Box(8+8*float64(x), 8+8*float64(y), 7, 7, 0), paint.Flat(ink))
			}
		}
	}
	folder.PNG("pet.png", pet)

	tape := board(128, 80, ink)
	block(tape, 8, 8, 112, 50, cream)
	block(tape, 8, 46, 112, 8, red)
	write(tape, "SUMMER 99", 64, 24, 16, 0x3050a0ff)
	tape.Fill(paint.Stroke(16, 40, 38, 88, 38).Less(paint.Circle(40, 38, 5)).Less(paint.Circle(88, 38, 5)), paint.Flat(ink))
	folder.PNG("tape.png", tape)
}
