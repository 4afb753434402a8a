package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

var overlayShape = &script.Shape{Name: "OverlayPart", Doc: "A part of the F1 overlay, with a switch of its own.", Keys: []string{
	"label?: string -- The text beside its switch. Default: its id.", "color?: string -- The colour of its marks. Default white.",
}}

func init() {
	marks := func(name, sig, doc string, read func(script.Call) sim.Mark) script.Func {
		return script.Func{Name: name, Sig: "part: string, " + sig, Doc: doc, When: script.InDraw, Call: func(c script.Call) int {
			c.Charge(drawWork)
			part, scene := c.Arg(1).String(), c.Sim.Scene()
			if !c.Runtime.Definitions.Has("overlay", part) {
				c.Fail(`%s; parts are made with define("overlay", ...)`, fault.Unknown("part", part, c.Runtime.Definitions.IDs("overlay")))
			}
			mark := read(c)
			mark.Part = part
			scene.Marks = append(scene.Marks, mark)
			return 0
		}}
	}
	register(script.Module{
		Name: "overlay",
		Doc:  "Adds to the F1 overlay, from `on(\"draw\")`, in world coordinates. A mark shows while its part is switched on; scripts cannot tell whether it is.",
		Kinds: []script.Kind{{Name: "overlay", Shape: overlayShape, Load: func(id string, r script.Record) {
			parts := sim.Overlay.Of(r.Sim)
			parts.Defined = append(parts.Defined, sim.OverlayPart{ID: id, Label: r.Get("label").Or(id).Text(), Color: r.Get("color").Or("#ffffff").Color()})
		}}},
		Funcs: []script.Func{
			marks("rect", "x: number, y: number, w: number, h: number, label?: string|number", "Marks a rectangle, from its top left corner.",
				func(c script.Call) sim.Mark { return sim.Mark{Area: rect(c, 2), Label: c.Arg(6).Or("").Text()} }),
			marks("point", "x: number, y: number, label?: string|number", "Marks a point.", func(c script.Call) sim.Mark {
				return sim.Mark{Area: geom.Rect{X: point(c, 2).X, Y: point(c, 2).Y}, Label: c.Arg(4).Or("").Text()}
			}),
			marks("line", "points: number[]", "Marks a line through x, y, x, y..., such as a path.",
				func(c script.Call) sim.Mark { return sim.Mark{Points: append([]geom.Vec{}, c.Arg(2).Points()...)} }),
			marks("grid", "grid: Grid", "Writes the value of each cell in view, when the cells are large enough on screen.",
				func(c script.Call) sim.Mark { return sim.Mark{Grid: gridOf(c.Arg(2))} }),
		},
	})
}
