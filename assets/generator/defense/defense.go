// Package defense draws and synthesises the assets of the tower defence. Pictures are made at twice their size on screen.
package defense

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// Generate writes every asset.
func Generate(folder out.Folder) {
	for _, c := range cast {
		folder.PNG(c.name+".png", c.sheet())
	}
	folder.PNG("portraits.png", portraits(cast...))
	folder.PNG("tiles.png", tiles())
	folder.PNG("props.png", props())
	folder.PNG("decor.png", decor())
	folder.PNG("patches.png", patches())
	folder.PNG("cloud.png", cloudShadow())
	folder.PNG("shots.png", strip(shots))
	folder.PNG("icons.png", strip(icons))
	folder.PNG("vignette.png", vignette())
	folder.PNG("cover.png", cover())
	sounds(folder)
	mod := out.Folder("mods/example_duelist/assets")
	mod.PNG("duelist.png", duelist.sheet())
	mod.PNG("duelist_card.png", portraits(duelist))
}

func portraits(sitters ...character) paint.Canvas {
	sheet := paint.New(128*len(sitters), 128)
	for i, c := range sitters {
		cell, back := sheet.Cell(i, 0, 128, 128), geom.Color(0x4a7fc4ff)
		if c.enemy {
			back = 0x9c4459ff
		}
		frame := paint.Box(2, 2, 124, 124, 22)
		cell.Fill(frame, paint.Down(0, back.Mix(white, 0.25), 128, back))
		figure := paint.New(128, 128)
		c.draw(newPen(figure, 64, 68, 2.5).at(-c.face.X, -c.face.Y), c.rest(0))
		cell.Fill(frame, func(p geom.Vec) geom.Color { return figure.Pixel(int(p.X), int(p.Y)) })
	}
	return sheet
}

func vignette() paint.Canvas {
	c := paint.New(320, 160)
	c.Soft(paint.Shape(paint.Everywhere).Less(paint.Box(-8, -10, 336, 180, 70)), 70, paint.Flat(0x1a1b4060))
	return c
}

func cover() paint.Canvas {
	c, s := paint.New(640, 360), seasons[0]
	p := newPen(c, 0, 0, 1)
	c.Fill(paint.Everywhere, paint.Down(0, 0x6db7ecff, 190, 0xffe9bfff))
	for _, cloud := range [][3]float64{{90, 50, 1}, {330, 34, 0.7}, {450, 80, 0.55}} {
		p.at(cloud[0], cloud[1]).scaled(cloud[2]).flat(box(-60, 0, 120, 24, 12).Or(circle(-14, 2, 22)).Or(circle(18, 4, 16)), 0xffffffd0)
	}
	p.flat(oval(130, 200, 260, 90).Or(oval(480, 200, 300, 70)), 0x7fb88aff)
	p.flat(oval(320, 420, 900, 262), s.ground)
	for i, x := range []float64{24, 88, 160, 250, 318, 392} {
		s.tree(p.at(x, 178+float64(i%2)*10).scaled(1.1), i%3 == 1)
	}
	road := line(96, -20, 310, 300, 296, 520, 262, 566, 230)
	p.flat(road.Grow(5), s.verge)
	p.flat(road, s.road)
	s.keep(p.at(560, 226).scaled(1.75))
	for _, at := range []struct {
		who        int
		x, y, size float64
		pose       pose
	}{
		{7, 92, 292, 2.9, swing[1]}, {6, 214, 250, 1.7, casting[2]}, {3, 452, 238, 1.7, casting[2]}, {4, 262, 316, 2, swing[1]},
		{5, 150, 346, 1.8, cast[5].walk(1)}, {0, 372, 318, 2.1, swing[3]}, {2, 590, 340, 1.8, casting[1]}, {1, 490, 346, 1.9, shooting[2]},
	} {
		who := cast[at.who]
		figure := p.at(at.x, at.y).scaled(at.size)
		figure.flat(oval(0, -1, 15, 5), shadow)
		if !who.enemy {
			figure = figure.mirrored()
		}
		who.draw(figure, at.pose)
	}
	return c
}
