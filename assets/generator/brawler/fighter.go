package brawler

import (
	"math"

	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

const (
	frameSide = 64
	feetRow   = 62 // the ground, in a frame
	columns   = 8
)

type vec = geom.Vec

// pose places a skeleton that faces right. Feet are measured from the ground under its middle, and hands from the shoulders.
// All are for a fighter of height 1.
type pose struct {
	hip                 vec
	lean                float64 // degrees forwards
	frontHand, backHand vec
	frontFoot, backFoot vec
	weapon              float64 // degrees clockwise from forwards
	pained              bool
	swoosh              *vec // where a fast fist or foot has got to, from the ground under the middle
}

type fighter struct {
	name                                   string
	height, bulk                           float64
	skin, coat, shirt, sleeve, legs, boots color
	gloves, scarf                          color
	head                                   string
	headColors                             map[rune]color
	armed, greatcoat                       bool
	clips                                  [rows][]pose
}

func (f fighter) sheet() sprite {
	s := newSprite(columns*frameSide, rows*frameSide)
	for row, clip := range f.clips {
		for column, p := range clip {
			s.draw(f.frame(p), column*frameSide, row*frameSide)
		}
	}
	return s
}

func (f fighter) face(pained bool) sprite {
	colors := map[rune]color{'s': f.skin, 'S': shade(f.skin), 'l': light(f.skin), 'k': ink, 'w': white, 'e': ink, 'm': shade(shade(f.skin))}
	for letter, c := range f.headColors {
		colors[letter] = c
	}
	if pained {
		colors['w'], colors['m'] = ink, white
	}
	return plot(f.head, colors)
}

func (f fighter) portrait() sprite {
	s, face := newSprite(22, 22), f.face(false)
	s.box(0, 0, 22, 22, slate)
	s.solid(paint.Box(2, 17, 18, 10, 4), f.coat)
	w, h := face.size()
	s.draw(face, 11-w/2, 20-h)
	return s
}

// joint returns the knee or elbow of a limb, and how far its end gets towards a goal.
func joint(from, goal vec, length, bend float64) (middle, end vec) {
	span := goal.Sub(from)
	along, reach := span.Scale(1/max(span.Length(), 1e-6)), min(span.Length(), length)
	out := math.Sqrt(length*length-reach*reach) / 2 * bend
	return from.Add(along.Scale(reach / 2)).Add(vec{X: along.Y * out, Y: -along.X * out}), from.Add(along.Scale(reach))
}

// taper is a limb that is thicker at one end.
func taper(a, b vec, from, to float64) paint.Shape {
	return func(p vec) float64 {
		t := geom.Clamp(p.Sub(a).Dot(b.Sub(a))/max(b.Sub(a).Dot(b.Sub(a)), 1e-6), 0, 1)
		return p.Sub(a.Lerp(b, t)).Length() - geom.Lerp(from, to, t)
	}
}

func (f fighter) frame(p pose) sprite {
	s, ground := newSprite(frameSide, frameSide), vec{X: frameSide / 2, Y: feetRow}
	place := func(v vec) vec { return ground.Add(v.Scale(f.height)) }
	spine, ahead := vec{Y: -1}.Rotate(p.lean), vec{X: 1}.Rotate(p.lean)
	hip := place(p.hip)
	chest := hip.Add(spine.Scale(11 * f.height))
	tone := func(c color, behind bool) color {
		if behind {
			return c.Mix(shade(c), 0.7)
		}
		return c
	}
	leg := func(foot vec, behind bool) {
		knee, ankle := joint(hip, place(foot).Add(vec{Y: -3}), 21*f.height, 1)
		thick := math.Sqrt(f.bulk)
		s.solid(taper(hip, knee, 3.6*thick, 3*thick).Or(taper(knee, ankle, 3*thick, 2.3*thick)), tone(f.legs, behind))
		toe := vec{X: 4}
		if shin := ankle.Sub(knee); foot.Y < -1 || p.lean < -45 {
			toe = vec{X: shin.Y, Y: -shin.X}.Scale(4 / shin.Length())
		}
		s.solid(taper(ankle, ankle.Add(toe).Add(vec{Y: 0.5}), 2.4, 1.8), tone(f.boots, behind))
	}
	arm := func(hand vec, behind bool) {
		shoulder := chest.Add(spine.Scale(1.5))
		goal := shoulder.Add(hand.Scale(f.height))
		if behind {
			shoulder = shoulder.Add(ahead.Scale(2 * f.bulk))
		} else if hand.X < 14 {
			shoulder = shoulder.Add(ahead.Scale(-2.5 * f.bulk))
		}
		elbow, fist := joint(shoulder, goal, 17.5*f.height, -1)
		if f.armed && !behind {
			along := vec{X: 1}.Rotate(p.weapon)
			s.solid(taper(fist.Sub(along.Scale(3)), fist.Add(along.Scale(14)), 1, 1.9), mist)
		}
		s.solid(taper(shoulder, elbow, 2.4*f.bulk, 2*f.bulk).Or(taper(elbow, fist, 2.1*f.bulk, 1.7*f.bulk)), tone(f.skin, behind))
		if f.sleeve != 0 {
			s.solid(taper(shoulder, shoulder.Lerp(elbow, 0.75), 2.9*f.bulk, 2.3*f.bulk), tone(f.sleeve, behind))
		}
		if f.greatcoat && !behind {
			s.solid(paint.Box(shoulder.X-5, shoulder.Y-5, 9, 3, 1), gold)
		}
		s.solid(paint.Circle(fist.X, fist.Y, 1.2+1.5*f.bulk), tone(f.gloves, behind))
	}
	if p.swoosh != nil {
		tip := place(*p.swoosh)
		arc := paint.Circle(tip.X-10, tip.Y, 15)
		s.fill(arc.Less(paint.Circle(tip.X-17, tip.Y, 17)), light(f.gloves).Fade(0.6))
		s.fill(arc.Less(paint.Circle(tip.X-14, tip.Y, 16.5)), white)
	}
	neck := chest.Add(spine.Scale(4.5 * f.height))
	if f.scarf != 0 {
		knot, flutter := neck.Add(spine.Scale(8)).Sub(ahead.Scale(5)), math.Sin(p.hip.Y*2.3+p.frontFoot.X)*2
		s.solid(taper(knot, knot.Add(vec{X: -7, Y: 3 + flutter - p.lean/6}), 0.8, 1.1), f.scarf)
	}
	arm(p.backHand, true)
	leg(p.backFoot, true)
	leg(p.frontFoot, false)
	if f.greatcoat {
		hem := hip.Add(vec{X: -3 - 2*math.Sin(p.hip.Y*2.3+p.frontFoot.X), Y: 11}.Rotate(p.lean))
		back, front := hip.Sub(ahead.Scale(6)), hip.Add(ahead.Scale(3))
		s.solid(paint.Polygon(back.X, back.Y-3, front.X, front.Y-3, hem.X+3, hem.Y, hem.X-8, hem.Y-2).Grow(1), f.coat)
		s.fill(paint.Stroke(1.5, hem.X+3, hem.Y, hem.X-8, hem.Y-2), gold)
	}
	torso := taper(hip.Add(spine.Scale(3)), chest.Sub(spine), 3.9*f.bulk, 5.3*f.bulk)
	s.solid(torso, f.coat)
	s.fill(torso.And(func(q vec) float64 { return 2*f.bulk - q.Sub(hip).Dot(ahead) }), f.shirt)
	s.fill(torso.And(func(q vec) float64 { return q.Sub(hip).Dot(spine) - 1.5 }), ink.Mix(f.legs, 0.35))
	buckle := hip.Add(ahead.Scale(2 * f.bulk)).Add(spine.Scale(0.7))
	s.fill(paint.Circle(buckle.X, buckle.Y, 1), gold)
	f.drawHead(s, neck.Add(ahead), p)
	arm(p.frontHand, false)
	return s
}

// drawHead keeps the face upright unless the fighter is falling, since small turns only smear pixels.
func (f fighter) drawHead(s sprite, chin vec, p pose) {
	face, turn := f.face(p.pained), math.Trunc(p.lean/45)*45
	w, h := face.size()
	chin = vec{X: math.Round(chin.X), Y: math.Round(chin.Y)}
	s.each(func(x, y int) {
		at := vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(chin).Rotate(-turn)
		s.Dot(x, y, face.Pixel(int(math.Floor(at.X))+w/2, int(math.Floor(at.Y))+h-3))
	})
}
