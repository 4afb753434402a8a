package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/world"
)

// drawWork bounds how much one frame can be asked to draw.
const drawWork = 200

func init() {
	draws := func(name, sig, doc string, lookAt int, shape func(script.Call, *world.Entity) geom.Vec) script.Func {
		return script.Func{Name: name, Sig: sig + ", look?: Look|LookStyle", Doc: doc, When: script.InDraw, Call: func(c script.Call) int {
			c.Charge(drawWork)
			look := c.Arg(lookAt)
			if !look.Nil() && look.Value.Type() != lua.LTTable {
				shape(c, world.Detached()) // an argument is probably missing or extra, so report the first wrong one
			}
			r := look.Record(nil)
			e := sketch(r, name == "text", styleKeys...)
			e.Style = readLookStyle(r)
			at := shape(c, e)
			e.X, e.Y = at.X, at.Y
			e.Settle()
			c.Sim.Scene().Sketch(e)
			return 0
		}}
	}
	register(script.Module{
		Name: "draw",
		Doc:  "Drawing for one frame, from `on(\"draw\")`. For things that stay on screen, entities are faster.",
		Funcs: []script.Func{
			draws("rect", "x: number, y: number, w: number, h: number", "Draws a rectangle from its top left corner.", 5, func(c script.Call, e *world.Entity) geom.Vec {
				r := rect(c, 1)
				e.Shape = drawlist.Rect
				e.W = r.W
				e.H = r.H
				return r.Center()
			}),
			draws("circle", "x: number, y: number, radius: number", "Draws a circle.", 4, func(c script.Call, e *world.Entity) geom.Vec {
				e.Shape, e.Radius = drawlist.Circle, size(c.Arg(3))
				return point(c, 1)
			}),
			draws("line", "points: number[]", "Draws a line through x, y, x, y...", 2, func(c script.Call, e *world.Entity) geom.Vec {
				e.Shape, e.Points = drawlist.Line, c.Arg(1).Points()
				return geom.Vec{}
			}),
			draws("polygon", "points: number[]", "Draws a convex polygon or a star.", 2, func(c script.Call, e *world.Entity) geom.Vec {
				e.Shape, e.Points = drawlist.Polygon, c.Arg(1).Points()
				return geom.Vec{}
			}),
			draws("sprite", "sprite: string, x: number, y: number", "Draws an image, or a frame of a sheet.", 4, func(c script.Call, e *world.Entity) geom.Vec {
				e.Sprite = spriteName(c.Arg(1))
				return point(c, 2)
			}),
			draws("text", "text: string|number, x: number, y: number", "Draws text, centred unless origin_x says otherwise. The look may also have `reveal`, the part of the text to show, from 0 to 1.", 4, func(c script.Call, e *world.Entity) geom.Vec {
				e.Text = c.Arg(1).Text()
				return point(c, 2)
			}),
			{Name: "position", Sig: "entity: Entity -> number, number", When: script.InDraw, Doc: "Returns where an entity is drawn in this frame, which is between two ticks.",
				Call: func(c script.Call) int {
					pose := c.Arg(1).Entity().Between(c.Sim.Scene().Between)
					return c.Return(pose.X, pose.Y)
				}},
		},
	})
}

func sketch(look script.Record, isText bool, others ...string) *world.Entity {
	if !isText {
		return look.Runtime.Entities.Sketch(look, others...)
	}
	e := look.Runtime.Entities.Sketch(look, append([]string{"reveal"}, others...)...)
	e.Unrevealed = unrevealed(look.Get("reveal"))
	return e
}
