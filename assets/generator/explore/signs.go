package explore

import (
	"math"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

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

	sold := board(128, 96, cream)
	write(sold, "FOR SALE", 64, 30, 23, teal)
	block(sold, 6, 42, 116, 46, red)
	write(sold, "SOLD", 64, 79, 38, cream)
	folder.PNG("sold.png", sold)
	folder.PNG("mural.png", mural())
	folder.PNG("carton.png", carton())

	marker := paint.New(64, 64)
	star := paint.Polygon(32, 4, 39, 25, 60, 32, 39, 39, 32, 60, 25, 39, 4, 32, 25, 25)
	marker.Soft(paint.Circle(32, 32, 16), 28, paint.Flat(0xffe9a0a0))
	marker.Fill(star, paint.Flat(geom.White))
	folder.PNG("glint.png", marker)
}

// mural is a sunset that children have painted on a wall.
func mural() paint.Canvas {
	c := board(512, 192, cream)
	panel := paint.Box(6, 6, 500, 180, 4)
	c.Fill(panel, paint.Down(0, 0x5fb8d8ff, 150, 0xffd8a0ff))
	for i, color := range []geom.Color{red, 0xf08a3cff, gold, 0x7cc060ff, 0x7a68c0ff} {
		c.Fill(paint.Circle(120, 170, 128-12*float64(i)).Edge(12).And(panel), paint.Flat(color))
	}
	c.Fill(paint.Circle(440, 56, 32), paint.Flat(gold))
	c.Fill(panel.And(func(p geom.Vec) float64 { return 150 + 10*math.Sin(p.X/40) - p.Y }), paint.Flat(0x5fa850ff))
	for i := range 12 {
		x, y := 30+41*float64(i), 164+12*scatter(i, 0, 4)
		c.Fill(paint.Circle(x, y, 7), paint.Flat(sweets[i%3*2+1]))
		c.Fill(paint.Circle(x, y, 2.5), paint.Flat(red))
	}
	write(c, "CLASS OF", 320, 66, 34, cream)
	write(c, "2000", 334, 132, 72, ink)
	write(c, "2000", 330, 128, 72, red)
	return c
}

func carton() paint.Canvas {
	c := paint.New(128, 128)
	c.Fill(paint.Everywhere, func(p geom.Vec) geom.Color { return shade(0xdcae74ff, 0.9+0.1*noise(p, 128, 2, 5)) })
	c.Fill(paint.Box(0, 0, 128, 128, 0).Edge(2), paint.Flat(0xa87c48ff))
	block(c, 52, 0, 24, 40, 0xf0d8a8ff)
	write(c, "MY STUFF", 64, 84, 22, ink)
	return c
}
