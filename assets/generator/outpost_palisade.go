package main

import (
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

// A frame of the palisade is twice as high as its cell, which is the lower half.
const (
	stakeCell = 64
	stakeGap  = stakeCell / 3.0
	stakeInk  = geom.Color(0x2a2238ff)
)

// outpostPalisade has a frame for each sum of joined sides: whole in the first row, and battered in the second.
func outpostPalisade() paint.Canvas {
	sheet := paint.New(16*stakeCell, 4*stakeCell)
	for frame := range 32 {
		c, sides := sheet.Cell(frame%16, frame/16, stakeCell, 2*stakeCell), frame%16
		middle := geom.Vec{X: stakeCell / 2, Y: 1.5*stakeCell + 2}
		var feet []geom.Vec // back to front; a run up and down is staggered, or each stake would hide the next
		for _, arm := range []struct {
			side int
			way  geom.Vec
		}{{8, geom.Vec{X: -0.55, Y: -1}}, {4, geom.Vec{X: -1}}, {1, geom.Vec{X: 1}}, {}, {2, geom.Vec{X: 0.55, Y: 1}}} {
			if sides&arm.side == arm.side {
				feet = append(feet, middle.Add(arm.way.Scale(stakeGap)))
			}
		}
		for _, foot := range feet {
			c.Soft(paint.Box(foot.X-11, foot.Y-4, 22, 11, 5), 5, paint.Flat(0x1d3a2a70))
		}
		for _, foot := range feet {
			chance := geom.Rand(foot.X*7 + foot.Y*13)
			stake(c, foot, chance.Between(56, 68), frame >= 16 && foot != middle)
		}
	}
	return sheet
}

// stake draws a sharpened log with a turn of rope, or one that has been snapped off.
func stake(c paint.Canvas, foot geom.Vec, height float64, snapped bool) {
	const half = stakeGap/2 - 1.5
	x, top := foot.X, foot.Y-height
	tip := paint.Polygon(x-half, top+15, x, top, x+half, top+15, x, top+19)
	if snapped {
		top += 22
		tip = paint.Polygon(x-half, top+15, x-half, top+2, x-3, top+10, x+1, top+4, x+4, top+11, x+half, top+7, x+half, top+15, x, top+18)
	}
	log := paint.Polygon(x-half, top+15, x+half, top+15, x+half, foot.Y, x+4, foot.Y+3, x-4, foot.Y+3, x-half, foot.Y)
	c.Fill(log.Or(tip).Grow(2.2), paint.Flat(stakeInk))
	c.Fill(log, paint.Down(top, 0xc98a4cff, foot.Y, 0x8a5630ff))
	c.Fill(log.And(paint.Box(x+3, top, half, height+4, 0)), paint.Flat(0x4a2a2048))
	c.Fill(tip, paint.Down(top, 0xffe9bcff, top+18, 0xe8b878ff))
	rope := paint.Stroke(4.5, x-half, foot.Y-19, x, foot.Y-16, x+half, foot.Y-19).And(log)
	c.Fill(rope.Grow(1.3).And(log), paint.Flat(0x5e3a2cff))
	c.Fill(rope, paint.Flat(0xefce88ff))
}
