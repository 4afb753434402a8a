// Package breakout makes the images and sounds of Breakout. Images are twice their size in the game, to stay sharp when it is enlarged.
package breakout

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// Generate writes every file.
func Generate(folder out.Folder) {
	folder.PNG("bricks.png", bricks())
	folder.PNG("powerups.png", powerups())
	folder.PNG("logo.png", logo())
	for name, sky := range skies {
		folder.PNG(name+".png", coarsened(sky()))
	}
	folder.PNG("cover.png", cover())
	out.Folder("mods/example_shield/assets").PNG("shield.png", shield())
	sounds(folder)
}

const brickW, brickH = 128, 56

var cracks = []paint.Shape{
	paint.Stroke(3.5, 40, 0, 47, 15, 38, 27, 50, 41, 46, 56).Or(paint.Stroke(2.5, 38, 27, 22, 33, 14, 27)),
	paint.Stroke(3.5, 96, 0, 85, 17, 97, 30, 84, 43, 88, 56).Or(paint.Stroke(2.5, 97, 30, 112, 24, 126, 33)).Or(paint.Stroke(2.5, 47, 15, 66, 23, 85, 17)),
}

// bricks has a row for each type, and a column for each hit taken. The last row is the blast brick's pulse.
func bricks() paint.Canvas {
	sheet := paint.New(3*brickW, 5*brickH)
	colors := [][2]geom.Color{{0x5ff0e0ff, 0x159bb8ff}, {0xffd666ff, 0xf0862eff}, {0xff86c0ff, 0xc22f8aff}, {0x8a93b8ff, 0x414968ff}, {0xff7a55ff, 0xb81e3cff}}
	body := paint.Box(2, 2, brickW-4, brickH-4, 10)
	for row, shades := range colors {
		for hits := range 3 {
			c := sheet.Cell(hits, row, brickW, brickH)
			dim := 0.13 * float64(hits)
			c.Fill(body, paint.Down(2, shades[0].Mix(0x201838ff, dim), brickH, shades[1].Mix(0x201838ff, dim)))
			c.Fill(body.Edge(3), paint.Down(0, 0xffffffa0, brickH, 0x10082860))
			if row == 3 {
				rivet(c)
				continue
			}
			if row == 4 {
				charge(c, float64(hits))
				continue
			}
			c.Fill(paint.Box(10, 8, brickW-20, 12, 6), paint.Down(8, 0xffffff58, 20, 0xffffff08))
			for pip := range row + 1 - hits {
				c.Fill(paint.Circle(brickW/2+float64(pip)*16-float64(row-hits)*8, 37, 4), paint.Flat(0x1a103070))
			}
			for _, crack := range cracks[:hits] {
				c.Fill(crack.Grow(1.2).And(body), paint.Flat(0xffffff50))
				c.Fill(crack.And(body), paint.Flat(0x1a1030ff))
			}
		}
	}
	return sheet
}

func rivet(c paint.Canvas) {
	plate := paint.Box(24, 12, brickW-48, brickH-24, 5)
	c.Fill(plate, paint.Flat(0x1a1f3860))
	for x := 10.0; x < brickW; x += 18 {
		c.Fill(paint.Stroke(6, x, brickH, x+28, 0).And(plate), paint.Flat(0xc8d0f038))
	}
	for _, x := range []float64{13, brickW - 13} {
		c.Fill(paint.Circle(x, brickH/2, 4.5), paint.Down(23, 0xe8ecffff, 33, 0x59628aff))
	}
}

func charge(c paint.Canvas, heat float64) {
	c.Soft(paint.Circle(brickW/2, brickH/2, 16+6*heat), 30, paint.Flat(geom.Color(0xffe27aff).Fade(0.45+0.25*heat)))
	var corners []float64
	for i := range 16 {
		corner := geom.Vec{X: []float64{17 + 1.5*heat, 8}[i%2]}.Rotate(22.5 * float64(i))
		corners = append(corners, brickW/2+1.3*corner.X, brickH/2+corner.Y)
	}
	c.Fill(paint.Polygon(corners...), paint.Flat(0xfffbe8ff))
	c.Fill(paint.Stroke(5, 26, 18, 16, 28, 26, 38).Or(paint.Stroke(5, 102, 18, 112, 28, 102, 38)), paint.Flat(0x4a0c24b0))
}

const capsuleW, capsuleH = 104, 64

func capsule(c paint.Canvas, color geom.Color, icon paint.Shape) {
	body := paint.Box(10, 10, capsuleW-20, capsuleH-20, 22)
	c.Soft(body, 18, paint.Flat(color.Fade(0.7)))
	c.Fill(body, paint.Down(10, color.Mix(0x120c2aff, 0.55), 54, 0x120c2aff))
	c.Fill(body.Edge(3.5), paint.Flat(color))
	c.Fill(icon, paint.Flat(color.Mix(geom.White, 0.7)))
}

// powerups is wide, multiball, pierce, slow, life and laser.
func powerups() paint.Canvas {
	sheet := paint.New(6*capsuleW, capsuleH)
	for i, p := range []struct {
		color geom.Color
		icon  paint.Shape
	}{
		{0x5ff0e0ff, paint.Stroke(5, 31, 32, 73, 32).Or(paint.Stroke(5, 39, 23, 30, 32, 39, 41)).Or(paint.Stroke(5, 65, 23, 74, 32, 65, 41))},
		{0xffd666ff, paint.Circle(35, 35, 6.5).Or(paint.Circle(52, 27, 6.5)).Or(paint.Circle(69, 35, 6.5))},
		{0xff8a4cff, paint.Polygon(58, 16, 40, 35, 50, 35, 46, 48, 64, 29, 54, 29)},
		{0x8fa8ffff, paint.Circle(52, 32, 14).Edge(3.5).Or(paint.Stroke(3.5, 52, 24, 52, 32, 58, 36))},
		{0xff6fa8ff, paint.Circle(45, 27, 8).Or(paint.Circle(59, 27, 8)).Or(paint.Polygon(38.5, 31.5, 52, 26, 65.5, 31.5, 52, 46))},
		{0xc89bffff, paint.Polygon(42, 16, 49, 29, 44, 28, 42, 49, 40, 28, 35, 29).Or(paint.Polygon(62, 16, 69, 29, 64, 28, 62, 49, 60, 28, 55, 29)).Grow(0.8)},
	} {
		capsule(sheet.Cell(i, 0, capsuleW, capsuleH), p.color, p.icon)
	}
	return sheet
}

func shield() paint.Canvas {
	c := paint.New(capsuleW, capsuleH)
	capsule(c, 0x7dff9aff, paint.Polygon(52, 18, 64, 22, 63, 36, 52, 46, 41, 36, 40, 22))
	return c
}
