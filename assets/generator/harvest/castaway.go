package harvest

import (
	"fmt"

	"perigee/assets/generator/paint"
)

// A frame is cell pixels square, with the feet at feetX, feetY.
const cell, feetX, feetY = 32, 16, 29

// The rows of the sheet. The last is the mirror of the one before.
const (
	facingDown = iota
	facingUp
	facingRight
	facingLeft
)

// grip is where the tool hand is from the feet, and the direction in which its tool points.
type grip struct{ x, y, pointing float64 }

type pose struct {
	crouch, lean, stride float64
	grips                [3]grip // facing down, up and right
}

// poses are the columns: two of standing, four of walking, four of the swing, three of gathering and two of waving.
var poses = []pose{
	{0, 0, 0, [3]grip{{6, -7, -50}, {6, -8, -60}, {2, -7, -30}}},
	{1, 0, 0, [3]grip{{6, -6, -48}, {6, -7, -58}, {2, -6, -28}}},
	{0, 0, 1, [3]grip{{6, -6, -42}, {6, -9, -66}, {-1, -7, -15}}},
	{-1, 0, 0, [3]grip{{6, -8, -50}, {6, -9, -60}, {2, -8, -30}}},
	{0, 0, -1, [3]grip{{6, -9, -58}, {6, -7, -52}, {5, -8, -42}}},
	{-1, 0, 0, [3]grip{{6, -8, -50}, {6, -9, -60}, {2, -8, -30}}},
	{0, -1, 0, [3]grip{{8, -13, -75}, {8, -9, 10}, {-3, -14, -115}}},
	{-1, -2, 0, [3]grip{{8, -17, -105}, {8, -7, 45}, {-6, -16, -155}}},
	{2, 2, 1, [3]grip{{2, -4, 85}, {3, -19, -95}, {8, -8, 0}}},
	{1, 1, 1, [3]grip{{0, -4, 110}, {1, -18, -115}, {7, -6, 25}}},
	{2, 1, 0, [3]grip{{5, -4, 0}, {7, -8, 0}, {6, -5, 0}}},
	{4, 3, 0, [3]grip{{3, 0, 0}, {7, -11, 0}, {10, -2, 0}}},
	{2, 1, 0, [3]grip{{2, -6, 0}, {6, -7, 0}, {6, -8, 0}}},
	{0, 0, 0, [3]grip{{11, -16, 0}, {11, -16, 0}, {9, -14, 0}}},
	{-1, 0, 0, [3]grip{{9, -20, 0}, {9, -20, 0}, {8, -18, 0}}},
}

func castaway() paint.Canvas {
	sheet := canvas(cell*len(poses), cell*4)
	for column, p := range poses {
		for facing := range facingLeft {
			figure(sheet.Cell(column, facing, cell, cell), p, facing)
		}
		stamp(sheet.Cell(column, facingLeft, cell, cell), sheet.Cell(column, facingRight, cell, cell), 0, 0, 1, true)
	}
	return sheet
}

func figure(c paint.Canvas, p pose, facing int) {
	side := facing == facingRight
	x := float64(feetX)
	top := feetY + p.crouch
	half, shoulder := 4.0, 4.5
	if side {
		x += p.lean / 2
		half = 3
		shoulder = 0
	}
	arm := func(fromX, toX, toY float64) {
		solid(c, paint.Stroke(2.2, x+fromX, top-11, toX, toY).Or(paint.Circle(toX, toY, 1.6)), skin, 1, 0)
		flat(c, paint.Circle(x+fromX, top-11, 1.6), cloth[1])
	}
	toolArm := func() { arm(shoulder, feetX+p.grips[facing].x, feetY+p.grips[facing].y) }
	for _, leg := range []float64{-1, 1} {
		footX, footY := feetX+2*leg, feetY-1-max(0, 2*leg*p.stride)
		if side {
			footX, footY = feetX+leg*(0.6+2.6*p.stride), feetY-1
		}
		flat(c, paint.Stroke(2.4, feetX+leg*(half-2), feetY-5, footX, footY), skin[1])
		flat(c, paint.Box(footX-1.5, footY-0.5, 3, 1.6, 0), bark[0])
	}
	if facing == facingUp {
		toolArm()
	}
	solid(c, paint.Box(x-half, feetY-7+min(p.crouch, 1), 2*half, 4, 1), denim, 1.5, 0)
	torso := paint.Box(x-half, top-13, 2*half, 7-max(0, p.crouch-1), 1.5)
	solid(c, torso, cloth[:3], 2, 0)
	flat(c, torso.And(paint.Box(0, top-11, cell, 1, 0).Or(paint.Box(0, top-9, cell, 1, 0))), berry[2])
	if !side {
		arm(-shoulder, feetX-6, top-7-p.stride)
	}
	if side {
		x = feetX + p.lean
	}
	head(c, x, top-17, facing)
	if facing != facingUp {
		toolArm()
	}
	outlined(c)
}

func head(c paint.Canvas, x, y float64, facing int) {
	face := paint.Box(x-5, y-4, 10, 8.5, 3)
	solid(c, face, skin[1:], 2, 0)
	eye := func(at float64) { flat(c, paint.Box(x+at, y, 1, 2, 0), ink) }
	switch facing {
	case facingDown:
		eye(-3)
		eye(2)
		flat(c, paint.Box(x-1, y+3, 2, 1, 0), skin[0])
		flat(c, face.Less(paint.Box(x-4, y-1, 8, 9, 1)), bark[0])
	case facingUp:
		solid(c, face, bark[:2], 2, 0.3)
	default:
		eye(2)
		flat(c, face.Less(paint.Box(x-1, y-1, 8, 9, 0)), bark[0])
	}
	solid(c, ellipse(x, y-3.4, 8.4, 2.3), straw[:3], 1.2, 0.15)
	solid(c, paint.Box(x-4, y-9, 8, 5.5, 2.2), straw[1:], 2, 0.15)
	flat(c, paint.Box(x-4, y-5, 8, 1, 0), berry[1])
}

// handsFile has a line for each frame of the sheet: the hand's x and y, the angle of the tool's icon, and 1 if it is mirrored.
func handsFile() (text []byte) {
	for facing := range facingLeft + 1 {
		for _, p := range poses {
			g := p.grips[min(facing, facingRight)]
			angle, mirrored := g.pointing+45, 0
			switch facing {
			case facingUp: // it swings the other way round, so the blade must lead on the other side
				angle, mirrored = g.pointing+135, 1
			case facingLeft:
				g.x = -g.x
				angle = -angle
				mirrored = 1
			}
			text = fmt.Appendln(text, int(g.x), int(g.y), int(angle), mirrored)
		}
	}
	return text
}
