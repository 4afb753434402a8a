package main

import (
	"image"
	"image/color"
	"image/png"
	"log"
	"math"
	"os"

	"golang.org/x/image/draw"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

func init() {
	games["outpost"] = func(folder out.Folder) {
		outpostCover(folder)
		outpostGoods(folder)
		folder.PNG("palisade.png", outpostPalisade())
	}
}

// outpostGoods draws the two icons that no borrowed sheet has, in the same outlined manner.
func outpostGoods(folder out.Folder) {
	part := func(c paint.Canvas, shape paint.Shape, light, dark geom.Color) {
		c.Fill(shape.Grow(2.6), paint.Flat(0x2a2238ff))
		c.Fill(shape, paint.Down(10, light, 58, dark))
	}
	wood, stone := paint.New(64, 64), paint.New(64, 64)
	for _, end := range []geom.Vec{{X: 37, Y: 47}, {X: 15, Y: 47}, {X: 26, Y: 28}} {
		part(wood, paint.Stroke(20, end.X, end.Y, end.X+13, end.Y-11), 0xc98a4cff, 0x8a5630ff)
		part(wood, paint.Circle(end.X, end.Y, 9.5), 0xffe2a8ff, 0xf0c888ff)
		wood.Fill(paint.Circle(end.X, end.Y, 5.5).Edge(2), paint.Flat(0xc98a4cff))
	}
	part(stone, paint.Polygon(7, 47, 12, 23, 28, 11, 46, 17, 55, 44, 42, 53, 18, 53).Grow(1), 0xc4bed8ff, 0x8d86a3ff)
	stone.Fill(paint.Polygon(14, 24, 28, 13, 44, 18, 34, 30).Grow(1), paint.Flat(0xe6e2f0ff))
	part(stone, paint.Box(40, 43, 20, 14, 7), 0xe6e2f0ff, 0xa9a2c0ff)
	folder.PNG("wood.png", wood)
	folder.PNG("stone.png", stone)
}

// outpostCover composes the cover from the sheets that it borrows, so defense must be generated first.
func outpostCover(folder out.Folder) {
	cover := image.NewRGBA(image.Rect(0, 0, 640, 360))
	for x := 40; x < 680; x += 80 {
		for y := 20; y < 420; y += 80 {
			stamp(cover, "tiles", image.Pt(128, 128), 16+(x/80+y/80)%4, 0, x, y, 0.625, false)
		}
		stamp(cover, "tiles", image.Pt(128, 128), 5, 0, x, 260, 0.625, false)
	}
	for i, x := range []int{20, 100, 300, 385, 465, 550, 625} {
		stamp(cover, "props", image.Pt(288, 320), i%2, 0, x, 45+i%3*16, 0.8, false)
	}
	figure := image.Pt(224, 192)
	stamp(cover, "props", image.Pt(288, 320), 5, 0, 175, 150, 0.95, false)
	stamp(cover, "archer", figure, 2, 2, 75, 255, 0.85, false)
	stamp(cover, "goblin", figure, 1, 1, 490, 150, 0.8, true)
	stamp(cover, "witch", figure, 3, 2, 555, 225, 1, true)
	stamp(cover, "warrior", figure, 0, 0, 295, 225, 1.1, false)
	for y := range 360 {
		for x := range 640 {
			dx, dy := float64(x-305), float64(y-255)
			light := max(math.Exp(-(dx*dx+dy*dy*1.6+140*dx)/52000)*0.95, 0.8*math.Exp(-(math.Pow(dx-225, 2)+dy*dy)/14000))
			pixel := blend(cover.RGBAAt(x, y), color.RGBA{14, 14, 72, 255}, 0.76*(1-min(light, 1)))
			if dx > 38 {
				pixel = blend(pixel, color.RGBA{200, 235, 255, 255}, math.Exp(-math.Pow(math.Hypot(dx, dy)-76, 2)/22)*min(1, (dx-38)/12))
			}
			cover.SetRGBA(x, y, pixel)
		}
	}
	stamp(cover, "shots", image.Pt(64, 64), 2, 0, 410, 248, 1.1, false)
	folder.PNG("cover.png", cover)
}

func blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// stamp draws one cell of a borrowed sheet, centred on x, y.
func stamp(onto *image.RGBA, name string, cell image.Point, column, row, x, y int, scale float64, flipped bool) {
	file, err := os.Open("assets/defense/" + name + ".png")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	sheet, err := png.Decode(file)
	if err != nil {
		log.Fatal(err)
	}
	corner, across := image.Pt(column*cell.X, row*cell.Y), scale
	if flipped {
		across = -scale
	}
	middle := corner.Add(cell.Div(2))
	place := [6]float64{across, 0, float64(x) - across*float64(middle.X), 0, scale, float64(y) - scale*float64(middle.Y)}
	draw.CatmullRom.Transform(onto, place, sheet, image.Rectangle{corner, corner.Add(cell)}, draw.Over, nil)
}
