package defense

import "perigee/engine/base/geom"

var cast = []character{
	{name: "warrior", draw: warrior, attack: &swing, face: hand(2, -38), tilt: 16},
	{name: "archer", draw: archer, attack: &shooting, face: hand(2, -36), tilt: 14},
	{name: "healer", draw: healer, attack: &casting, second: &swing, face: hand(3, -38), tilt: 6},
	{name: "pyromancer", draw: pyromancer, attack: &casting, face: hand(3, -40), tilt: 6},
	{name: "goblin", enemy: true, draw: goblin, attack: &swing, face: hand(1, -31), tilt: 26},
	{name: "wolf", enemy: true, draw: wolf, attack: &swing, face: hand(17, -24), beast: true},
	{name: "witch", enemy: true, draw: witch, attack: &casting, second: &swing, face: hand(3, -43), tilt: 8},
	{name: "ogre", enemy: true, draw: ogre, attack: &swing, face: hand(4, -37), tilt: 24, large: true},
}

// duelist belongs to the example mod.
var duelist = character{draw: fencer, attack: &swing, second: &lunging, face: hand(1, -38), tilt: 30}

func (o pose) head(p pen) {
	p.part(circle(1, -36, 11.5), skin)
	o.eyes(p, 5, -34.5, ink)
	p.flat(oval(-2, -30.5, 2.2, 1.3), 0xff8f8080)
}

func warrior(p pen, o pose) {
	p = o.body(p, 0x56607fff, 0x8793adff)
	p.part(polygon(-5, -27, -17+o.sway, -8, -3, -9).Grow(1), 0x2b5cb0ff)
	p.part(box(-9, -27, 19, 19, 5), steel)
	p.part(box(-4, -26, 10, 20, 2), blue)
	p.flat(box(-9, -15, 19, 3, 1), gold)
	p.part(oval(-5+o.sway*0.7, -51, 9, 4.6).Or(oval(-12+o.sway, -46, 4, 6.5)), blue)
	o.head(p)
	p.part(circle(1, -37, 12.8).Less(box(-1.5, -38.5, 20, 20, 3)).And(above(-27)), steel)
	p.flat(line(2.2, -10.5, -40.5, 12.5, -40.5), gold)
	shield := polygon(-14, -25, -7.5, -27, -1, -25, -1, -15, -7.5, -8, -14, -15).Grow(0.8)
	p.part(shield, gold)
	p.flat(shield.Grow(-1.8), blue)
	p.at(-7.5, -18.5).flat(star(4, 5, 1.6), white)
	o.arm(p, steel, 0x8793adff, func(p pen) {
		p.part(polygon(-2.3, -4, -2.3, -23, 0, -28, 2.3, -23, 2.3, -4), 0xf2f8ffff)
		p.part(line(2.4, -5, -4, 5, -4).Or(line(2.4, 0, -4, 0, 4.5)), gold)
	})
}

func archer(p pen, o pose) {
	const hood, tunic geom.Color = 0xe8963aff, 0x1f8a86ff
	p = o.body(p, 0x5b4636ff, wood)
	quiver := p.at(-9, -20).turned(-24)
	quiver.part(oval(-1.5, -14, 1.6, 4).Or(oval(2, -13, 1.6, 4)), white)
	quiver.part(box(-3.5, -10, 7, 18, 2), wood)
	p.part(box(-7.5, -27, 16, 19, 5), tunic)
	p.flat(line(2.4, -5, -24, 7, -13), 0x6a4328ff)
	p.part(circle(0, -37, 13).Or(polygon(-4, -49, -21+o.sway, -46+o.sway, -11, -33)).Or(oval(0, -25, 10, 3.6)), hood)
	p.part(oval(4.5, -34.5, 8.6, 8), skin)
	p.flat(oval(4.5, -34.5, 8.6, 8).And(circle(0, -48, 10.5)), 0x7a4326ff)
	o.eyes(p, 5.5, -34, ink)
	o.arm(p, tunic, skin, func(p pen) {
		nock := -6 - 11*o.power
		p.flat(line(0.9, -6, -16, nock, 0, -6, 16), 0xfff6dcff)
		p.part(line(2.4, -6, -17, -1.5, -12, 1, -5, 1, 5, -1.5, 12, -6, 17), 0xc98a4bff)
		if o.power > 0 {
			arrow(p.at(nock+12, 0))
			p.part(circle(nock, 0, 2.6), skin)
		}
	})
}

func healer(p pen, o pose) {
	const robe, mint, hair geom.Color = 0xfdfbf3ff, 0x4fdc9aff, 0xff9fc0ff
	p = o.body(p, robe, gold)
	p.part(oval(-5+o.sway*0.5, -30, 9.5, 14), hair)
	p.part(polygon(-5, -26, 6, -26, 10+o.sway*0.5, -6, -10+o.sway*0.5, -6).Grow(1), robe)
	p.flat(line(2, -9+o.sway*0.5, -7, 9+o.sway*0.5, -7), gold)
	p.flat(line(2.6, 0, -20, 0, -12).Or(line(2.6, -3.5, -16, 3.5, -16)), mint)
	o.head(p)
	p.part(circle(0.5, -37, 12.4).Less(oval(6, -31.5, 10, 8.6)).And(above(-28)), hair)
	if !o.dead {
		p.part(oval(0, -54.5+o.sway*0.6, 9, 3.4).Edge(1.7), 0xffe680ff)
	}
	o.arm(p, robe, skin, func(p pen) {
		p.part(line(2.2, 0, 14, 0, -18).Or(circle(0, -23, 6).Edge(2)), gold)
		o.spell(p.at(0, -23), 0x8dffc0ff)
		p.flat(circle(0, -23, 2.8), mint.Mix(white, o.power*0.7))
	})
}

func flame(p pen, sway float64) {
	tongues := circle(0, 0, 10).Or(polygon(-10, -2, -12+sway, -15, -5, -10, -1-sway*1.5, -22, 4, -11, 9+sway, -15, 10, -2))
	p.part(tongues, 0xff7a2eff)
	p.flat(tongues.Grow(-3.2), 0xffd34fff)
}

func pyromancer(p pen, o pose) {
	const robe geom.Color = 0xd2363cff
	p = o.body(p, robe, 0x4a3040ff)
	p.part(polygon(-6, -26, 7, -26, 11+o.sway*0.5, -6, -11+o.sway*0.5, -6).Grow(1), robe)
	p.flat(line(2.4, -8, -14, 9, -14).Or(line(1.8, -10+o.sway*0.5, -6.6, 10+o.sway*0.5, -6.6)), gold)
	flame(p.at(0, -41).scaled(1.15), o.sway)
	p.part(oval(2, -34, 10.4, 9), 0xe8ad80ff)
	p.part(polygon(-3, -30, 11, -30, 9, -24, 5, -18, 0, -23).Grow(0.8), 0xfff3e0ff)
	o.eyes(p, 5, -35.5, ink)
	o.arm(p, robe, 0xe8ad80ff, func(p pen) {
		p.part(line(2.6, 0, 14, 0, -17).Or(line(2, -4, -21, 0, -16, 4, -21)), 0x5d3a36ff)
		if !o.dead {
			flame(p.at(0, -24).scaled(0.38+0.2*min(o.power, 1)), -o.sway*2)
		}
		o.spell(p.at(0, -25), 0xffb040a0)
	})
}

func fencer(p pen, o pose) {
	const coat geom.Color = 0x27b5d6ff
	p = o.body(p, 0xf1ead8ff, 0x3d3350ff)
	p.part(polygon(-4, -27, -19+o.sway*2, -12, -5, -10).Grow(1), 0xf05a8cff)
	p.part(box(-7, -27, 15, 19, 5), coat)
	p.flat(line(2.4, 6, -25, -6, -13), gold)
	o.head(p)
	p.flat(line(1.5, 1, -30.5, 5.5, -29.5, 10, -30.5), 0x5a3524ff)
	p.part(oval(-8+o.sway, -52, 11, 3.6), white)
	p.part(oval(1, -43, 17, 3.6).Or(oval(1, -46, 9.5, 6.5)), 0x28507eff)
	o.arm(p, coat, white, func(p pen) {
		p.part(line(1.5, 0, 3, 0, -27), 0xf2f8ffff)
		p.part(circle(0, -2, 4.6).And(above(-2.5)), gold)
	})
}
