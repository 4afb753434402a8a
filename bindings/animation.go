package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
)

func init() {
	register(script.Module{Name: "animation", Doc: "More of what an entity's clip can do.", Funcs: []script.Func{
		{Name: "set_speed", Sig: "entity: Entity, speed: number", When: script.Changes,
			Doc: "Changes how fast its clip plays, from 0 to 100, without starting it again. With no clip it does nothing.",
			Call: func(c script.Call) int {
				e, speed := c.Arg(1).Entity(), c.Arg(2).Between(0, anim.FastestClip)
				if playing, plays := sim.Clips.Of(c.Sim).Playing(e); plays {
					playing.Rate = speed
				}
				return 0
			}},
		{Name: "box", Sig: "entity: Entity, name: string -> number?, number?, number?, number?", When: script.Reads, Call: sliceBox,
			Doc: "Returns the x, y, w and h in the world of a slice in the frame that it shows, or nil if that frame has none. The box of a turned entity is the upright one around the slice."},
		{Name: "point", Sig: "entity: Entity, name: string -> number?, number?", When: script.Reads, Call: slicePoint,
			Doc: "Returns where a slice's pivot is in the world, or its centre if it has no pivot. As for `box`, it may be nil."},
	}})
}

// shownSlice reads an entity and the name of a slice. toWorld is nil if the entity's frame has no such slice.
func shownSlice(c script.Call) (box geom.Rect, point geom.Vec, toWorld func(pixel geom.Vec) geom.Vec) {
	e, name := c.Arg(1).Entity(), c.Arg(2).String()
	sheet := c.Sim.Catalog.Sheets[e.Sprite]
	if sheet == nil || sheet.Atlas == nil {
		return box, point, nil
	}
	box, point, present := sheet.Atlas.Slice(name, sheet.Wrap(e.Frame()))
	if !present {
		return box, point, nil
	}
	return box, point, func(pixel geom.Vec) geom.Vec { return sheet.Offset(e.Shown(), pixel).Rotate(e.Angle).Add(e.Position()) }
}

func sliceBox(c script.Call) int {
	box, _, toWorld := shownSlice(c)
	if toWorld == nil {
		return c.Return(lua.LNil)
	}
	low := toWorld(geom.Vec{X: box.X, Y: box.Y})
	high := low
	for _, pixel := range [...]geom.Vec{{X: box.X + box.W, Y: box.Y}, {X: box.X, Y: box.Y + box.H}, {X: box.X + box.W, Y: box.Y + box.H}} {
		corner := toWorld(pixel)
		low, high = geom.Vec{X: min(low.X, corner.X), Y: min(low.Y, corner.Y)}, geom.Vec{X: max(high.X, corner.X), Y: max(high.Y, corner.Y)}
	}
	return c.Return(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

func slicePoint(c script.Call) int {
	_, point, toWorld := shownSlice(c)
	if toWorld == nil {
		return c.Return(lua.LNil)
	}
	point = toWorld(point)
	return c.Return(point.X, point.Y)
}
