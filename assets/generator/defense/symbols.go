package defense

import "perigee/assets/generator/paint"

// strip is a sheet of small pictures, each drawn about its middle.
func strip(pictures []func(pen)) paint.Canvas {
	sheet := paint.New(64*len(pictures), 64)
	for i, draw := range pictures {
		draw(newPen(sheet.Cell(i, 0, 64, 64), 32, 32, 2))
	}
	return sheet
}

func arrow(p pen) {
	p.part(line(1.2, -12, 0, 9, 0), 0xe8c48cff)
	p.part(polygon(8, -2.4, 13.5, 0, 8, 2.4), white)
	p.flat(polygon(-14, -3, -8, -2.4, -6, 0, -8, 2.4, -14, 3, -12, 0), 0xff6b5bff)
}

// Shots point to the right.
var shots = []func(pen){
	arrow,
	func(p pen) {
		p.glow(16, 0xffa030e0)
		flame(p.at(3, 0).turned(-90).scaled(0.72), 0)
	},
	func(p pen) {
		p.glow(16, 0xc060ffff)
		p.part(circle(0, 0, 5.5), 0x9a45e8ff)
		p.flat(star(4, 6, 1.6), white)
	},
	func(p pen) { p.part(line(6, -8, 0, 8, 0).Or(line(6, 0, -8, 0, 8)), 0x8dffb4ff) },
}

// A heart, a coin, a flag, a star and its empty place.
var icons = []func(pen){
	func(p pen) {
		p.part(circle(-6, -4, 7.4).Or(circle(6, -4, 7.4)).Or(polygon(-11.6, 0.8, 0, -3, 11.6, 0.8, 0, 13)), 0xff5d6cff)
	},
	func(p pen) {
		p.part(circle(0, 0, 12.5), gold)
		p.flat(circle(0, 0, 8.6).Edge(1.4).Or(line(2.6, 0, -3.6, 0, 3.6)), 0xc98a24ff)
	},
	func(p pen) {
		p.part(polygon(-8, -12, 13, -11, 8, -4.5, 13, 2, -8, 1), 0xb57bf0ff)
		p.part(line(2.6, -9, -13, -9, 13), bone)
	},
	func(p pen) { p.at(0, 1).part(star(5, 13, 6).Grow(1), gold) },
	func(p pen) { p.at(0, 1).flat(star(5, 13, 6).Grow(1), 0x151226c0) },
}
