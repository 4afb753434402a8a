package defense

import "perigee/engine/base/geom"

const bone geom.Color = 0xfff4dcff

func goblin(p pen, o pose) {
	const hide geom.Color = 0xb4cf3cff
	p = o.body(p.scaled(0.9), hide, 0x6a4a30ff)
	p.part(box(-8, -25, 17, 14, 5).Or(polygon(-8, -14, 9, -14, 8, -7, 4, -10, 0, -6, -3, -10, -8, -7)), 0x8a4a34ff)
	for _, side := range []float64{-1, 1} {
		p.part(polygon(1+side*9, -38, 1+side*22, -43+o.sway, 1+side*11, -29).Grow(0.6), hide)
		p.flat(polygon(1+side*12, -37, 1+side*18.5, -40.3+o.sway, 1+side*12, -32), 0xe08a78ff)
	}
	p.part(polygon(-4, -43, -5, -51, 0, -46, 2, -53, 5, -43), 0xb83a34ff)
	p.part(oval(1, -34, 12.5, 10.8), hide)
	o.scowl(p, 4.5, -35, 0xfff27aff)
	p.flat(line(1.4, -1, -29, 4.5, -27.6, 10, -29.4), ink)
	p.flat(polygon(0, -28.4, 1.3, -31.6, 2.6, -28).Or(polygon(6.6, -28, 7.9, -31.6, 9, -28.6)), bone)
	o.arm(p, hide, hide, func(p pen) {
		p.part(polygon(-8, -20, 0, -24, 8, -17, 0, -15), steel)
		p.part(polygon(-0.6, 3, 0.6, 3, 3, -22, -3, -22).Grow(1.3), wood)
	})
}

func wolf(p pen, o pose) {
	const fur, pale geom.Color = 0x66709aff, 0xd5dbeeff
	leg := func(x, stride, lift float64, color geom.Color) {
		foot := x + o.shift + stride*7
		p.part(line(4.6, x+o.shift, -15, foot, -3-max(0, lift)*4, foot+2, -2.6-max(0, lift)*4), color)
	}
	leg(-9, o.step*0.7, o.lift, fur.Mix(ink, 0.3))
	leg(10, -o.step*0.5+o.smear, -o.lift, fur.Mix(ink, 0.3))
	body := p.at(o.shift*1.4, o.bob-17).turned(o.lean*0.5 + o.lift*5)
	tail := body.at(-15, -3).turned(24 + o.sway*9)
	tail.part(oval(-9, 0, 10.5, 4.4), fur)
	tail.flat(oval(-9, 0, 10.5, 4.4).And(circle(-20, 0, 6.5)), pale)
	leg(-13, -o.step, -o.lift, fur)
	leg(6, o.step, o.lift, fur)
	body.part(oval(-3, -1, 16, 8).Or(circle(7, -2, 9.5)).Or(polygon(-8, -7, -7, -13, -2, -9, 0, -16, 5, -10)), fur)
	body.flat(oval(9, 2.5, 6, 4.2), pale)
	head := body.at(16, -8).turned(o.lean * 0.9)
	jaw := head.at(2, 4).turned(6 + 32*o.power + 12*o.smear)
	jaw.part(box(0, -1, 13, 4, 2), pale)
	head.part(polygon(1, -6, 4, -15, 7, -4), fur.Mix(ink, 0.3))
	head.part(circle(0, 0, 8.4).Or(box(2, -2.6, 15, 6.6, 3)).Or(polygon(-7, -3, -5, -16, 1, -7)), fur)
	head.flat(polygon(8, 3.6, 9.4, 7.4, 10.8, 3.6).Or(polygon(12, 3.6, 13.2, 6.8, 14.4, 3.6)), bone)
	head.flat(circle(16, -1.2, 2), ink)
	if o.dead {
		head.flat(line(1.3, 1, -4, 5, 0).Or(line(1.3, 1, 0, 5, -4)), ink)
	} else {
		head.flat(oval(3.4, -2.2, 2.5, 1.9), 0xff5348ff)
		head.flat(line(1.4, 0, -5.2, 6.6, -3), ink)
	}
	head.flat(circle(14, 3, 11).Less(circle(10, 3, 12)), white.Fade(o.smear*0.9))
}

func witch(p pen, o pose) {
	const robe, hide geom.Color = 0x7a3fc0ff, 0x9fe0b4ff
	o.bob -= 3 // she floats
	p = o.trunk(p)
	s := o.sway - o.step*2
	p.part(oval(-7+s*0.5, -30, 7.5, 12), 0xe6e2f2ff)
	p.part(polygon(-5, -26, 6, -26, 10+s, -4, 5+s, -8, 0+s, -2, -4+s, -8, -13+s, -3).Grow(0.8), robe)
	p.flat(line(2, -6, -16, 7, -16), 0x2f2048ff)
	p.part(circle(1, -34, 10.5).Or(polygon(9, -35, 17, -29.5, 9, -29)), hide)
	o.scowl(p, 4, -34, 0xffe14fff)
	p.flat(line(1.2, 1, -27.6, 6, -26.8), ink)
	p.part(polygon(-9, -43, -4, -57, -14+o.sway, -61, -1, -64, 4, -57, 10, -43).Grow(0.6).Or(oval(0.5, -42.5, 18, 3.8)), 0x4b2a86ff)
	p.flat(line(3, -7.5, -47, 8, -47), 0xe867d0ff)
	p.flat(box(0, -49.2, 4.4, 4.4, 1).Edge(1.2), gold)
	o.arm(p.at(2, 0), robe, hide, func(p pen) {
		p.part(line(2.2, 0, 12, 1, -4, -1, -12, 0, -17), 0x56405cff)
		p.part(circle(0, -20, 3.8), 0xe08cffff)
		o.spell(p.at(0, -20), 0xd070ffd0)
	})
}

func ogre(p pen, o pose) {
	const hide geom.Color = 0xc4584eff
	p = o.body(p, hide, 0x4a3540ff)
	p.part(line(8, -10, -28, -17-o.sway, -16).Or(circle(-17-o.sway, -13.5, 4.8)), hide.Mix(ink, 0.15))
	p.part(oval(0, -22, 15, 14), hide)
	p.flat(oval(3.5, -18.5, 9, 7.5), 0xeba582ff)
	p.part(polygon(-12, -13, 13, -13, 11, -6.5, 5, -8, 1, -4.5, -4, -8, -11, -6.5), 0x54415cff)
	p.part(circle(2, -12, 2.8), gold)
	p.part(polygon(-16, -32, -19, -41, -11, -35), bone)
	p.part(oval(-11, -30, 7.5, 5.4), 0x69708cff)
	for _, side := range []float64{-1, 1} {
		p.part(polygon(4+side*7, -44, 4+side*12, -45, 4+side*14, -52, 4+side*16, -43, 4+side*9, -38), bone)
	}
	p.part(circle(4, -38, 9.2).Or(oval(5, -33, 10.4, 6)), hide)
	p.part(polygon(-2.5, -45, -3.5, -53, 0.5, -49, 4, -55, 7.5, -49, 11.5, -53, 10.5, -45), gold)
	o.scowl(p.at(6, -38.5).scaled(0.8), 0, 0, 0xfff27aff)
	p.flat(line(1.3, 0, -31, 6, -32, 12, -31), ink)
	p.flat(polygon(0, -30.6, 0.6, -36, 3, -31).Or(polygon(9.4, -31, 11.8, -36, 12.2, -30.6)), bone)
	o.hand.X += o.hand.X / 8
	o.arm(p.at(2, 0), hide, hide, func(p pen) {
		p.part(line(2.8, 0, 5, 0, -18), 0x6a4630ff)
		p.part(box(-8.5, -26, 17, 11, 2.4), 0x858da8ff)
		p.flat(box(-2, -26, 4, 11, 0), gold)
	})
}
