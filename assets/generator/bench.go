package main

import (
	"fmt"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
)

func init() {
	games["bench"] = func(folder out.Folder) {
		sheet := paint.New(16, 4)
		sheet.Fill(paint.Everywhere, func(p geom.Vec) geom.Color { return geom.Color(0xff004cff).Mix(0xffff4cff, p.X/16) })
		folder.PNG("sprites/dot.png", sheet)
		for i := range 8 {
			sheet.Fill(paint.Everywhere, func(p geom.Vec) geom.Color {
				return geom.Color(0x00004cff).Mix(0x00ff4cff, p.X/16) | geom.Color(32*i)<<24
			})
			folder.PNG(fmt.Sprintf("crowd/unit%d.png", i+1), sheet)
		}
	}
}
