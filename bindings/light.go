package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/sim"
)

const (
	lightKind      = "light_source"
	farthestLight  = 100_000
	strongestLight = 8
)

var lightShape = &script.Shape{Name: "LightSource", Doc: "A point or a cone of light. It turns and flips with its entity, and the entity's `alpha` dims it.", Keys: []string{
	"radius?: number -- How far it reaches, in pixels. Default 200.", "color?: string -- Its colour. Default white.",
	"power?: number -- From 0 to 8. Default 1, at which its middle is as bright as day.",
	"x?: number -- Its offset from the entity.", "y?: number",
	"falloff?: number -- From 0 to 8. 0 is an even disc, and more draws the light in to its middle. Default 1.",
	"cone?: number -- The angle that it covers. Default 360.", "direction?: number -- Degrees clockwise from the right. Default 0.",
	"softness?: number -- The share of a cone over which it fades to the sides, from 0 to 1. Default 0.4.",
	`shadows?: boolean|"static"|string[] -- What casts them: all solid bodies and cells, the static ones, or those of some categories. Default false.`,
	"size?: number -- The radius of its source. A larger one casts softer shadows. Default 6.",
	"flicker?: number -- How much it wavers, from 0 to 1. Default 0.",
	"bands?: integer -- Cuts it into this many steps of brightness, for pixel art. Default 0, which is smooth.",
}}

var moodShape = &script.Shape{Name: "LightMood", Keys: []string{
	"ambient?: string -- The colour to fade to.", "power?: number -- As `light.power`.", "haze?: number -- As `light.haze`.", "ceiling?: number -- As `light.ceiling`.",
}}

func init() {
	of := func(c script.Call) *picture.Lighting { return sim.Lighting.Of(c.Sim) }
	number := func(name, doc string, most float64, in func(*picture.Mood) *float64) script.Prop {
		return script.Prop{Name: name, Type: "number", Doc: doc,
			Get: func(c script.Call) lua.LValue { return lua.LNumber(*in(&of(c).Mood)) },
			Set: func(a script.Arg) {
				value := a.Between(0, most)
				of(a.Call).Change(func(m *picture.Mood) { *in(m) = value })
			}}
	}
	register(script.Module{
		Name: "light", Doc: "2D light. It falls on every layer that follows the camera and is not defined with `lit = false`.", Shapes: []*script.Shape{moodShape},
		Kinds: []script.Kind{{Name: lightKind, Shape: lightShape, Claims: lightShape.Describes, Load: func(id string, r script.Record) { sim.Lights.Of(r.Sim).Defined[id] = readLight(r) }}},
		Props: []script.Prop{
			{Name: "ambient", Type: "string", Doc: "The colour of the light that is everywhere. Default white, which is no darkness.",
				Get: func(c script.Call) lua.LValue { return lua.LString(of(c).Ambient.String()) },
				Set: func(a script.Arg) {
					color := a.Or("#fff").Color() | 0xff
					of(a.Call).Change(func(m *picture.Mood) { m.Ambient = color })
				}},
			number("power", "Multiplies all lights. From 0 to 8; default 1.", strongestLight, func(m *picture.Mood) *float64 { return &m.Power }),
			number("haze", "How much lights show in the air, as in mist. From 0 to 1; default 0.", 1, func(m *picture.Mood) *float64 { return &m.Haze }),
			number("ceiling", "The most that the light at one place adds up to, where 1 is daylight. A lower one keeps lights that overlap from burning colours out. From 0 to 2; default 2.",
				picture.Brightest, func(m *picture.Mood) *float64 { return &m.Ceiling }),
		},
		Funcs: []script.Func{
			{Name: "add", Sig: "entity: Entity, light: string|LightSource", When: script.Changes,
				Doc: "Gives an entity a light, in place of any that it has: the id of a `light_source` definition, or settings of its own.",
				Call: func(c script.Call) int {
					lights, e := sim.Lights.Of(c.Sim), c.Arg(1).Entity()
					use := readUse(c.Arg(2), lightKind, lights, lightShape, readLight)
					setWithinLimit(c, lights.Table, e, use, "lights", c.Sim.Limits.Lights)
					return 0
				}},
			{Name: "remove", Sig: "entity: Entity", When: script.Changes, Doc: "Takes an entity's light away, if it has one.", Call: func(c script.Call) int {
				sim.Lights.Of(c.Sim).Remove(c.Arg(1).Entity())
				return 0
			}},
			{Name: "radius", Sig: "entity: Entity -> number?", When: script.Reads, Doc: "Returns how far an entity's light reaches, or nil if it has none.", Call: lightRadius},
			{Name: "fade", Sig: "mood: LightMood, seconds: number", When: script.Changes, Call: fadeLight,
				Doc: "Moves `ambient`, `power`, `haze` and `ceiling` to the values that are given, over some world time."},
		},
	})
}

func lightRadius(c script.Call) int {
	lights := sim.Lights.Of(c.Sim)
	if use := lights.Get(c.Arg(1).Entity()); use != nil && lights.Settings(use) != nil {
		return c.Return(lights.Settings(use).Radius)
	}
	return c.Return(nil)
}

func fadeLight(c script.Call) int {
	lighting, r := sim.Lighting.Of(c.Sim), c.Arg(1).Record(moodShape)
	goal := lighting.Goal()
	goal.Ambient = r.Get("ambient").Or(goal.Ambient.String()).Color() | 0xff
	goal.Power, goal.Haze = r.Get("power").Or(goal.Power).Between(0, strongestLight), r.Get("haze").Or(goal.Haze).Between(0, 1)
	goal.Ceiling = r.Get("ceiling").Or(goal.Ceiling).Between(0, picture.Brightest)
	lighting.FadeTo(goal, size(c.Arg(2)))
	return 0
}

func readLight(r script.Record) *picture.Light {
	light := &picture.Light{
		Offset: pair(r, "x", "y"), Radius: r.Get("radius").Or(200).Between(0, farthestLight), Power: r.Get("power").Or(1).Between(0, strongestLight),
		Color: r.Get("color").Or(geom.White.String()).Color(), Falloff: r.Get("falloff").Or(1).Between(0, 8),
		Direction: r.Get("direction").Or(0).Number(), Cone: r.Get("cone").Or(360).Between(0, 360), Softness: r.Get("softness").Or(0.4).Between(0, 1),
		Flicker: r.Get("flicker").Or(0).Between(0, 1), Bands: r.Get("bands").Or(0).Int(0, 256), Size: r.Get("size").Or(6).Between(0, farthestLight),
	}
	switch shadows := r.Get("shadows"); {
	case shadows.IsTable():
		light.Casters = fewNames(shadows)
		light.Shadows = len(light.Casters) > 0
	case shadows.Value == lua.LString("static"):
		light.Shadows, light.OnlyFixed = true, true
	case shadows.Nil() || shadows.Value.Type() == lua.LTBool:
		light.Shadows = shadows.Bool()
	default:
		shadows.Want(`true, false, "static" or a list of categories`)
	}
	return light
}
