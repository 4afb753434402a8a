package main

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/assets/generator/synth"
	"perigee/engine/base/geom"
)

func init() {
	games["launcher"] = func(folder out.Folder) {
		folder.PNG("logo.png", logo())
		folder.WAV("move.wav", synth.Of(synth.Note{Wave: synth.Sine, From: 587, Seconds: 0.05, Volume: 1}), 0.2)
		folder.WAV("accept.wav", synth.Sound{}.Tune(0, 0.05, synth.Note{Wave: synth.Triangle, Seconds: 0.14, Volume: 1}, 74, 81), 0.3)
	}
}

// logo is a moon at the nearest point of its orbit.
func logo() paint.Canvas {
	c := paint.New(128, 128)
	orbit := func(p geom.Vec) float64 {
		p = p.Sub(geom.Vec{X: 64, Y: 64}).Rotate(35)
		return (geom.Vec{X: p.X / 58, Y: p.Y / 38}.Length() - 1) * 46
	}
	c.Fill(paint.Shape(orbit).Edge(4), paint.Flat(0x98a2ccff))
	c.Fill(paint.Circle(54, 71, 23), paint.Down(48, 0x6fc8ffff, 94, 0x4a4fd8ff))
	c.Soft(paint.Circle(19, 95, 13), 14, paint.Flat(0xffc85780))
	c.Fill(paint.Circle(19, 95, 10), paint.Flat(0xffc857ff))
	return c
}
