package harvest

import "perigee/assets/generator/paint"

func icon(draw func(paint.Canvas)) paint.Canvas {
	c := canvas(16, 16)
	draw(c)
	return outlined(c)
}

// haft is a tool's handle. Every tool is gripped at the bottom left, and points to the top right.
func haft(c paint.Canvas) { solid(c, paint.Stroke(2.2, 2.5, 13.5, 11, 5), bark[1:], 1, 0) }

var icons = map[string]func(paint.Canvas){
	"hatchet": func(c paint.Canvas) {
		haft(c)
		solid(c, paint.Polygon(7, 3.5, 9.5, 1, 15, 5.5, 14.5, 9, 11.5, 11), stone[1:], 1.5, 0)
		flat(c, paint.Stroke(1.2, 14.4, 6.5, 12, 10), cloth[2])
		flat(c, paint.Stroke(1.3, 8.5, 6.5, 11, 3.5), straw[2])
	},
	"pickaxe": func(c paint.Canvas) {
		haft(c)
		solid(c, paint.Polygon(2, 2.4, 8, 1, 12.5, 3.5, 15, 8, 13.6, 14, 12, 8, 8, 4), stone[1:], 1.2, 0)
		flat(c, paint.Stroke(1.5, 9.5, 6.5, 11.5, 4.5), straw[2])
	},
	"hand": func(c paint.Canvas) {
		shape := paint.Box(4, 7, 9, 8, 3).Or(paint.Stroke(2, 2.2, 8, 5, 12))
		for i, top := range []float64{3.5, 2, 3} {
			shape = shape.Or(paint.Stroke(2, 6+3*float64(i), top, 6+3*float64(i), 9))
		}
		solid(c, shape, skin, 1, 0)
	},
	"stick": func(c paint.Canvas) {
		solid(c, paint.Stroke(2.8, 2.5, 13, 8, 9, 13.5, 3).Or(paint.Stroke(1.8, 8, 9, 13, 10)), bark[1:], 1, 0.2)
		flat(c, paint.Circle(2.8, 12.8, 1.1), straw[2])
	},
	"wood": func(c paint.Canvas) {
		solid(c, paint.Stroke(7, 5, 10.5, 11, 5.5), bark[:3], 2, 0.3)
		flat(c, paint.Circle(5, 10.5, 3.2), straw[2])
		flat(c, paint.Circle(5, 10.5, 1.9).Edge(1), bark[2])
	},
	"stone": func(c paint.Canvas) {
		solid(c, paint.Polygon(2, 11, 4, 6, 9, 4, 13, 6, 14, 11, 11, 14, 5, 14), stone, 2.5, 0.2)
	},
	"iron_ore": func(c paint.Canvas) {
		solid(c, paint.Polygon(1.5, 10, 4, 4, 10, 2, 14, 6, 14.5, 12, 7, 14.5), basalt, 2.5, 0.2)
		solid(c, paint.Circle(6, 7, 2).Or(paint.Circle(11, 10, 2)).Or(paint.Circle(10.5, 5, 1.2)), rust, 1, 0)
	},
	"berries": func(c paint.Canvas) {
		solid(c, ellipse(10, 3.5, 3.6, 2), leaf[1:], 1, 0)
		for _, p := range [][2]float64{{7.5, 7}, {4.5, 11.5}, {11, 11}} {
			solid(c, paint.Circle(p[0], p[1], 3.2), berry, 1.5, 0)
		}
	},
	"fibre": func(c paint.Canvas) {
		for i := range 5 {
			spread := float64(i-2) * 1.7
			flat(c, paint.Stroke(1.4, 4+spread*0.7, 12.5+spread*0.5, 7.5, 8.5, 11.5+spread*0.8, 4+spread*0.8), []ramp{leaf, straw}[i%2][2+i/3])
		}
		flat(c, paint.Stroke(2, 6, 7.5, 8.5, 10), bark[1])
	},
	"raft": func(c paint.Canvas) {
		solid(c, paint.Box(1, 11, 14, 4, 1.5), bark, 1.2, 0)
		flat(c, paint.Box(6, 1, 1, 10, 0), bark[1])
		solid(c, paint.Polygon(7, 1, 12, 4, 14, 9.5, 7, 9.5), cloth[1:], 1.5, 0)
		flat(c, paint.Box(7, 5, 5.5, 2, 0), berry[2])
	},
	"missing": func(c paint.Canvas) {
		solid(c, paint.Box(2, 2, 12, 12, 2), basalt[1:], 1.5, 0)
		flat(c, paint.Stroke(1.4, 5.8, 6, 7, 4.5, 9.5, 4.5, 10.3, 6.3, 8.2, 8.6).Or(paint.Box(7, 10, 2, 2, 0)), cloth[2])
	},
}

var modIcons = map[string]func(paint.Canvas){
	"knife": func(c paint.Canvas) {
		solid(c, paint.Polygon(5, 8.5, 14.5, 1, 13, 7, 8, 11), stone[1:], 1.2, 0)
		solid(c, paint.Stroke(2.6, 2.5, 13.5, 6, 10), berry[:3], 1, 0)
	},
	"pearl": func(c paint.Canvas) {
		solid(c, paint.Circle(8, 8.5, 4.6), ramp{coral[1], coral[2], coral[3], cloth[3]}, 2.5, 0)
	},
}
