package defense

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// pose is one frame of a figure that faces right, with its feet at the origin.
type pose struct {
	hand        geom.Vec // of the weapon
	tilt        float64  // of the weapon: 0 is upright and 90 is forwards
	lean, shift float64
	bob, sway   float64 // sway moves plumes, tails and flames
	step, lift  float64 // of the front foot; the back one does the opposite
	power       float64 // how far a bow is drawn, or a spell charged
	smear       float64 // the streak behind a blow
	thrust      bool    // the streak is straight
	dead        bool
}

const framesInRow = 6

type action [framesInRow]pose

func hand(x, y float64) geom.Vec { return geom.Vec{X: x, Y: y} }

// In every action, frame 3 is the blow.
var (
	swing = action{
		{hand: hand(8, -25), tilt: -5, lean: -3},
		{hand: hand(-9, -29), tilt: -42, lean: -8, shift: -1, sway: 1, step: 0.4},
		{hand: hand(-12, -33), tilt: -66, lean: -12, shift: -2, sway: 1, step: 0.5, power: 1},
		{hand: hand(14, -21), tilt: 84, lean: 12, shift: 5, smear: 1, sway: -2, step: 1, bob: 1},
		{hand: hand(13, -17), tilt: 100, lean: 10, shift: 5, smear: 0.35, sway: -1, step: 1, bob: 1.5},
		{hand: hand(14, -17), tilt: 52, lean: 3, shift: 2, step: 0.4},
	}
	casting = action{
		{hand: hand(17, -20), tilt: 2, power: 0.3},
		{hand: hand(17, -25), tilt: 0, lean: -4, power: 0.65, sway: 1, bob: -1},
		{hand: hand(17, -29), tilt: -4, lean: -8, power: 1, sway: 2, bob: -2},
		{hand: hand(16, -21), tilt: 30, lean: 9, shift: 2, power: 1.4, sway: -2, step: 0.7},
		{hand: hand(16, -19), tilt: 26, lean: 6, shift: 2, power: 0.5, sway: -1, step: 0.7},
		{hand: hand(16, -18), tilt: 14, lean: 2, power: 0.1},
	}
	shooting = action{
		{hand: hand(17, -21), tilt: 6, power: 0.1},
		{hand: hand(19, -23), lean: -3, power: 0.55, step: 0.4},
		{hand: hand(20, -23), lean: -6, power: 1, step: 0.6, sway: 1},
		{hand: hand(22, -23), lean: 3, step: 0.6, sway: -2, smear: 1, thrust: true},
		{hand: hand(20, -22), tilt: 8, lean: 2, step: 0.4, sway: -1},
		{hand: hand(17, -19), tilt: 14},
	}
	lunging = action{
		{hand: hand(8, -21), tilt: 60, lean: -4, bob: 1},
		{hand: hand(0, -21), tilt: 90, lean: -10, shift: -4, bob: 2, step: 0.5, sway: 1},
		{hand: hand(-4, -21), tilt: 98, lean: -14, shift: -6, bob: 3, step: 0.7, sway: 2},
		{hand: hand(14, -22), tilt: 74, lean: 16, shift: 8, bob: 2, step: 1.6, sway: -3, smear: 1, thrust: true},
		{hand: hand(13, -22), tilt: 76, lean: 14, shift: 8, bob: 2, step: 1.6, sway: -2, smear: 0.4, thrust: true},
		{hand: hand(14, -19), tilt: 55, lean: 5, shift: 3, step: 0.6},
	}
)

// character is one sheet. Its rows are idle, walk, attack, death and, for some, a second attack.
type character struct {
	name           string
	enemy          bool
	draw           func(pen, pose)
	attack, second *action
	face           geom.Vec // the middle of its portrait
	tilt           float64  // of its weapon at rest
	large, beast   bool
}

func cycle(frame int) (sin, cos float64) {
	return math.Sincos(2 * math.Pi * float64(frame) / framesInRow)
}

func (c character) rest(frame int) pose {
	sin, cos := cycle(frame)
	return pose{hand: hand(16, -17+cos*0.5), tilt: c.tilt + cos*2, bob: sin * 0.9, sway: cos}
}

func (c character) walk(frame int) pose {
	sin, cos := cycle(frame)
	return pose{hand: hand(15-sin*2, -18), tilt: c.tilt + 6 - sin*7, lean: 5, bob: math.Abs(sin)*2.6 - 2, sway: cos * 1.6, step: sin, lift: cos}
}

// fall topples a figure backwards, with a bounce. A beast rolls over instead.
func (c character) fall(p pen, frame int) {
	down := []float64{0.12, 0.35, 0.68, 1, 0.93, 1}[frame]
	limp := pose{hand: hand(15, -26+down*10), tilt: c.tilt + down*(170-c.tilt), dead: true, step: 0.8 - down*0.4, sway: 2 - 3*down}
	if c.beast {
		c.draw(p.at(0, -17-9*math.Sin(down*math.Pi)+3*down).turned(-172*down).at(0, 17), limp)
	} else {
		c.draw(p.at(20*down, -9*down).turned(-88*down), limp)
	}
}

func (c character) sheet() paint.Canvas {
	w, h, scale, rows := 224, 192, 2.0, 4
	if c.large {
		w, h, scale = 384, 320, 3.4
	}
	if c.second != nil {
		rows++
	}
	sheet := paint.New(w*framesInRow, h*rows)
	for row := range rows {
		for frame := range framesInRow {
			p := newPen(sheet.Cell(frame, row, w, h), float64(w)/2, float64(h)*0.875, scale)
			p.flat(oval(0, -1, 16, 5.5), shadow)
			switch row {
			case 0:
				c.draw(p, c.rest(frame))
			case 1:
				c.draw(p, c.walk(frame))
			case 2:
				c.draw(p, c.attack[frame])
			case 3:
				c.fall(p, frame)
			case 4:
				c.draw(p, c.second[frame])
			}
		}
	}
	return sheet
}

// body draws the legs, and returns the pen for all that is above them.
func (o pose) body(p pen, trousers, boots geom.Color) pen {
	for _, side := range []float64{1, -1} {
		x, y := o.shift*0.7+side*(3.5+4.5*o.step), -3-max(0, side*o.lift)*3.5
		p.part(line(5.5, o.shift+side*3, -12, x, y-1), trousers)
		p.part(oval(x+1.3, y, 4.6, 2.9), boots)
	}
	return o.trunk(p)
}

func (o pose) trunk(p pen) pen { return p.at(o.shift, o.bob-10).turned(o.lean).at(0, 10) }

// arm draws the weapon arm, and what it holds in coordinates that point up from the grip.
func (o pose) arm(p pen, sleeve, glove geom.Color, weapon func(pen)) {
	if o.thrust {
		for i, y := range []float64{-5, 0.5, 6} {
			p.at(o.hand.X, o.hand.Y).turned(-o.lean).flat(line(1.4, 6+float64(i%2)*8, y, 26+float64(i%2)*4, y), white.Fade(o.smear*0.8))
		}
	} else if o.smear > 0 {
		p.flat(circle(5, -27, 38).Less(circle(-5, -32, 39)).And(above(-14)), white.Fade(o.smear*0.85))
	}
	p.part(line(5.5, 3, -22, o.hand.X, o.hand.Y), sleeve)
	grip := p.at(o.hand.X, o.hand.Y).turned(o.tilt)
	weapon(grip)
	grip.part(circle(0, 0, 3), glove)
}

// eyes draws two eyes around a point.
func (o pose) eyes(p pen, x, y float64, color geom.Color) {
	for _, x := range []float64{x - 3.8, x + 3.8} {
		if o.dead {
			p.flat(line(1.3, x-1.8, y-1.8, x+1.8, y+1.8).Or(line(1.3, x-1.8, y+1.8, x+1.8, y-1.8)), ink)
			continue
		}
		p.flat(oval(x, y, 1.7, 2.5), color)
		p.flat(circle(x+0.4, y-1, 0.65), white)
	}
}

// scowl draws a monster's eyes under heavy brows.
func (o pose) scowl(p pen, x, y float64, color geom.Color) {
	if o.dead {
		o.eyes(p, x, y, ink)
		return
	}
	for _, side := range []float64{-1, 1} {
		p.flat(circle(x+side*4.2, y, 2.7), color)
		p.flat(circle(x+side*4.2+0.7, y+0.3, 1.2), ink)
		p.flat(line(1.7, x+side*1.4, y-1.8, x+side*7, y-3.8), ink)
	}
}

// spell draws the light at the head of a staff.
func (o pose) spell(p pen, color geom.Color) {
	if o.dead {
		return
	}
	p.glow(8+7*o.power, color.Fade(0.85))
	if o.power > 0.4 {
		p.turned(o.power*50).flat(star(4, 4+6*o.power, 1.8), white)
	}
}
