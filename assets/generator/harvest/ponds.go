package harvest

import (
	"math"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

const (
	pondCell    = 16
	pondRipples = 4
)

var pondWater = ramp{0x2fa0c4ff, 0x4cc4cfff, 0x7fe0d0ff, 0xe4fff4ff}

func ponds(mod out.Folder) {
	sheet := canvas(16*pondCell, pondRipples*pondCell)
	for frame := range 16 * pondRipples {
		sheet.Cell(frame%16, frame/16, pondCell, pondCell).Fill(paint.Everywhere, pondCorner(frame%16, frame/16))
	}
	mod.PNG("water.png", sheet)
	mod.PNG("spade.png", icon(func(c paint.Canvas) {
		solid(c, paint.Stroke(2.2, 2.5, 13.5, 9, 7), bark[1:], 1, 0)
		solid(c, paint.Polygon(6.5, 5.5, 10.5, 1.8, 14.4, 1.6, 14.2, 5.5, 10.5, 9.5), stone[1:], 1.5, 0)
	}))
}

// wetness goes from 0 on land to 1 in the water, in a tile that lies where four cells meet.
// The bits of corners say which are water: the bottom right, bottom left, top left and top right.
func wetness(corners int, p geom.Vec) float64 {
	across := func(at float64) float64 {
		t := geom.Clamp((at-pondCell/2)/12+0.5, 0, 1)
		return t * t * (3 - 2*t)
	}
	wet := func(bit int) float64 { return float64(corners >> bit & 1) }
	return geom.Lerp(geom.Lerp(wet(2), wet(3), across(p.X)), geom.Lerp(wet(1), wet(0), across(p.X)), across(p.Y))
}

func pondCorner(corners, ripple int) paint.Brush {
	return func(p geom.Vec) geom.Color {
		x, y := int(p.X), int(p.Y)
		wet, behind := wetness(corners, p), wetness(corners, p.Sub(geom.Vec{Y: 2}))
		lapping := 0.62 + 0.06*math.Sin(2*math.Pi*float64(ripple)/pondRipples)
		glints := y == 4 && x >= 2+ripple && x < 5+ripple%3*2 || y == 12 && x >= 12-ripple && x < 14-ripple%2
		switch {
		case wet < 0.2+0.14*speck(x, y):
			return 0
		case wet < 0.45:
			return ochre[2]
		case behind < 0.45: // the far bank, which faces the viewer
			return bark[1]
		case min(wet, behind) < lapping:
			return pondWater[2]
		case glints && wet > 0.9:
			return pondWater[3]
		case min(wet, behind) < 0.96:
			return pondWater[1]
		}
		return pondWater[0]
	}
}
