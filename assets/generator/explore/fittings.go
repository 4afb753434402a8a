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
	"perigee/engine/geom"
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

	tape := board(128, 80, ink)
	block(tape, 8, 8, 112, 50, cream)
	block(tape, 8, 46, 112, 8, red)
	write(tape, "SUMMER 99", 64, 24, 16, 0x3050a0ff)
	tape.Fill(paint.Stroke(16, 40, 38, 88, 38).Less(paint.Circle(40, 38, 5)).Less(paint.Circle(88, 38, 5)), paint.Flat(ink))
	folder.PNG("tape.png", tape)
}

func signs(folder out.Folder) {
	fascia := board(1024, 128, teal)
	fascia.Fill(paint.Box(8, 8, 1008, 112, 12).Edge(4), paint.Flat(cream))
	write(fascia, "SUNNY CORNER STORE", 512, 90, 72, cream)
	for _, x := range []float64{62, 962} {
		fascia.Fill(paint.Circle(x, 64, 26), paint.Flat(gold))
	}
	folder.PNG("shop_sign.png", fascia)

	poster := board(128, 192, ink)
	poster.Fill(paint.Box(5, 5, 118, 182, 0), paint.Down(0, 0x3b2a78ff, 192, 0xe0608aff))
	poster.Fill(paint.Circle(64, 92, 34).Edge(6).Or(paint.Stroke(4, 64, 70, 64, 92, 58, 74)), paint.Flat(gold))
	write(poster, "Y2K", 64, 46, 42, cream)
	write(poster, "ARE YOU", 64, 154, 22, cream)
	write(poster, "READY?", 64, 177, 22, cream)
	folder.PNG("poster.png", poster)

	stop := board(128, 128, gold)
	stop.Fill(paint.Box(6, 6, 116, 116, 10).Edge(4), paint.Flat(ink))
	write(stop, "BUS", 64, 54, 42, ink)
	write(stop, "12", 64, 106, 50, red)
	folder.PNG("bus_stop.png", stop)

	marker := paint.New(64, 64)
	star := paint.Polygon(32, 4, 39, 25, 60, 32, 39, 39, 32, 60, 25, 39, 4, 32, 25, 25)
	marker.Soft(paint.Circle(32, 32, 16), 28, paint.Flat(0xffe9a0a0))
	marker.Fill(star, paint.Flat(geom.White))
	folder.PNG("glint.png", marker)
}

// cover is the street at sundown, in one-point perspective.
func cover() paint.Canvas {
	const horizon = 214
	c := paint.New(640, 360)
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
		return geom.Color(0x5b8fd0ff).Mix(0xf4b8a0ff, p.Y/140).Mix(0xffe2a8ff, (p.Y-120)/90)
	})
	c.Soft(paint.Circle(350, 176, 70), 140, paint.Flat(0xfff2c8e0))
	c.Fill(paint.Circle(350, 176, 22), paint.Flat(0xfffbe8ff))
	for _, cloud := range [][3]float64{{110, 60, 120}, {470, 44, 150}, {230, 112, 80}} {
		c.Soft(paint.Stroke(16, cloud[0], cloud[1], cloud[0]+cloud[2], cloud[1]).Or(paint.Circle(cloud[0]+cloud[2]*0.4, cloud[1]-8, 16)), 8, paint.Flat(0xfff0e0c0))
	}
	c.Fill(paint.Box(0, horizon, 640, 160, 0), paint.Down(horizon, 0xc8c478ff, 360, 0x5c8a3cff))
	c.Fill(paint.Polygon(308, horizon, 332, horizon, 660, 361, -20, 361), paint.Down(horizon, 0xf4dcb4ff, 360, 0xc8b8a4ff))
	c.Fill(paint.Polygon(312, horizon, 328, horizon, 560, 361, 80, 361), paint.Down(horizon, 0xd8b898ff, 360, 0x625c68ff))
	for i := 6; i >= 0; i-- {
		for _, side := range []float64{-1, 1} {
			depth := 9 + 7*float64(i) + 1.5*side
			shape := func(points ...float64) paint.Shape { // of x, height and extra depth
				var flat []float64
				for j := 0; j < len(points); j += 3 {
					scale := 300 / (depth + points[j+2])
					flat = append(flat, 320+side*points[j]*scale, horizon+(2-points[j+1])*scale)
				}
				return paint.Polygon(flat...)
			}
			fill := func(s paint.Shape, color geom.Color) { c.Fill(s, paint.Flat(color.Mix(0xffdca8ff, depth/75))) }
			wall, scale := []geom.Color{0xe8c070ff, 0x8fb4c8ff, 0xd88c78ff}[(i+int(side)+1)%3], 300/(depth+5.5)
			fill(shape(5.7, 0, 5.5, 6, 0, 5.5, 6, 3, 5.5, 5.7, 3, 5.5), 0x54402fff)
			fill(paint.Circle(320+side*5.9*scale, horizon-2*scale, 1.5*scale), 0x4c7a3cff)
			fill(shape(6.5, 0, 0, 6.5, 0, 4, 6.5, 3.4, 4, 6.5, 3.4, 0), wall)
			fill(shape(6.5, 0, 0, 12, 0, 0, 12, 3.4, 0, 9, 5.6, 0, 6.5, 3.4, 0), shade(wall, 0.68))
			fill(shape(6.1, 3.2, 4.2, 6.1, 3.2, -0.2, 9, 5.9, -0.2, 9, 5.9, 4.2), 0x7a4038ff)
			fill(shape(7.4, 1.2, 0, 8.6, 1.2, 0, 8.6, 2.6, 0, 7.4, 2.6, 0).Or(shape(6.5, 1.2, 1.2, 6.5, 1.2, 2.6, 6.5, 2.6, 2.6, 6.5, 2.6, 1.2)), 0xffe2a0ff)
			if side > 0 {
				fill(shape(4.6, 0, 0, 4.78, 0, 0, 4.78, 7, 0, 4.6, 7, 0).Or(shape(3.9, 6.3, 0, 5.5, 6.3, 0, 5.5, 6.45, 0, 3.9, 6.45, 0)), 0x40302cff)
				fill(shape(4, 6.45, 0, 4, 6.45, 7, 4, 6.42, 7, 4, 6.42, 0).Grow(0.3), 0x40302cff)
			}
		}
	}
	c.Soft(paint.Polygon(288, 322, 312, 322, 290, 362, 236, 362), 6, paint.Flat(0x2c283880))
	c.Fill(paint.Stroke(11, 294, 280, 292, 304, 293, 322).Or(paint.Stroke(11, 307, 280, 310, 298, 308, 308)), paint.Flat(0x3c5688ff))
	c.Fill(paint.Circle(293, 324, 6).Or(paint.Circle(308, 311, 7)), paint.Flat(cream))
	c.Fill(paint.Box(285, 238, 31, 44, 9).Or(paint.Stroke(9, 286, 245, 276, 260, 280, 272)).Or(paint.Stroke(9, 315, 245, 325, 257, 322, 262)), paint.Flat(red))
	c.Fill(paint.Box(289, 244, 23, 29, 6), paint.Flat(gold))
	c.Fill(paint.Circle(300, 226, 12), paint.Flat(0x5a3826ff))
	c.Fill(paint.Circle(300, 224, 13).And(paint.Box(280, 200, 40, 25, 0)), paint.Flat(teal))
	return c
}
