package bindings

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var particlesShape = &script.Shape{Name: "Particles", Doc: "A kind of particle. Where a key takes `{ min, max }`, each particle picks from that range.", Keys: []string{
	"look?: Look -- Drawing fields, as for an entity. Default: a circle.",
	"count?: integer -- How many a burst makes. Default 12.", "rate?: number -- How many are made each second by an entity's `emitter`. Default 20.",
	"lifetime?: number|number[] -- Seconds. Default 0.5.", "speed?: number|number[] -- Pixels a second. Default 100.",
	"size?: number|number[] -- In pixels for a shape (default 6), and as a scale for a sprite (default 1).",
	"spin?: number|number[] -- Degrees a second. Default 0.",
	"direction?: number -- Degrees clockwise from the right. Default 0.", "spread?: number -- The angle, centred on the direction, over which they spread. Default 360.",
	"w?: number -- The size of the area that they start in. Default 0.", "h?: number",
	"gravity?: number -- Downward acceleration, in pixels per second squared. Default 0.",
	"damping?: number -- How quickly they slow, as for a body. Default 0.",
	"color?: string|string[] -- Each particle picks one. Default: the look's colour.", "end_color?: string -- The colour that they turn to.",
	"end_scale?: number -- Multiplies their size by the end. Default 1.", "end_alpha?: number -- Multiplies their opacity by the end. Default 0.",
	"frames?: integer -- How many frames of the sprite's sheet to play over a lifetime.",
}}

var burstShape = &script.Shape{Name: "BurstOptions", Doc: "What differs from the definition in one burst.", Keys: []string{
	"count?: integer -- How many, up to 10,000.", "color?: string -- The colour of all the particles.", "direction?: number -- Degrees clockwise from the right.",
}}

// cueWork keeps a loop of effects from filling memory before the budget stops it.
const cueWork = 200

func init() {
	cues := func(name, sig, doc string, cue func(script.Call) any) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, KeepsFields: true, Call: func(c script.Call) int {
			c.Charge(cueWork)
			c.Sim.Cue(cue(c))
			return 0
		}}
	}
	register(script.Module{
		Name: "fx", Doc: "Effects that are only visual. They have their own random stream and never affect the game.",
		Shapes: []*script.Shape{burstShape},
		Kinds:  []script.Kind{{Name: "particles", Shape: particlesShape, Load: loadParticles}},
		Funcs: []script.Func{
			cues("burst", "particles: string, x: number, y: number, options?: BurstOptions", "Throws particles from a point.", func(c script.Call) any {
				_, recipe := script.Key(c.Arg(1), "particles", sim.Particles.Of(c.Sim).Recipes)
				r := c.Arg(4).Record(burstShape)
				return fx.Burst{Recipe: recipe, At: point(c, 2), Count: r.Get("count").Or(recipe.Count).Int(0, 10000),
					Color: r.Get("color").Color(), Direction: r.Get("direction").Or(recipe.Direction).Number()}
			}),
			cues("shake", "pixels: number, seconds?: number", "Shakes the view, fading out over some seconds (default 0.25).", func(c script.Call) any {
				return fx.Shake{Pixels: c.Arg(1).Between(0, 1000), Seconds: size(c.Arg(2).Or(0.25))}
			}),
			cues("flash", "color: string, seconds?: number", "Covers the world with a colour, fading out over some seconds (default 0.25).", func(c script.Call) any {
				return fx.Flash{Color: c.Arg(1).Color(), Seconds: size(c.Arg(2).Or(0.25))}
			}),
		},
		Fields: []script.Field{{Name: "emitter", Type: "string?", Doc: "The id of the particles that it emits.",
			Get: func(c script.Call, e *world.Entity) lua.LValue {
				if id := sim.Particles.Of(c.Sim).Get(e); id != nil {
					return lua.LString(*id)
				}
				return lua.LNil
			},
			Set: func(a script.Arg, e *world.Entity) {
				if emitters := sim.Particles.Of(a.Sim); a.Nil() {
					emitters.Remove(e)
				} else {
					id, _ := script.Key(a, "particles", emitters.Recipes)
					emitters.Set(e, id)
				}
			}}},
	})
}

func numberRange(a script.Arg) fx.Range {
	ends := oneOrMany(a)
	if len(ends) == 0 || len(ends) > 2 {
		a.Want("a number or { min, max }")
	}
	return fx.Range{Low: ends[0].Number(), High: ends[len(ends)-1].Number()}
}

func loadParticles(id string, r script.Record) {
	look, usualSize := r.Runtime.Entities.Sketch(r.Get("look").Record(nil)).Look, 1
	if look.Sprite == "" {
		look.Shape, usualSize = cmp.Or(look.Shape, drawlist.Circle), 6
	}
	recipe := &fx.Recipe{
		ID: id, Look: look, Count: r.Get("count").Or(12).Int(0, 10000), Rate: r.Get("rate").Or(20).Between(0, 10000),
		Life: numberRange(r.Get("lifetime").Or(0.5)), Speed: numberRange(r.Get("speed").Or(100)),
		Size: numberRange(r.Get("size").Or(usualSize)), Spin: numberRange(r.Get("spin").Or(0)),
		Direction: r.Get("direction").Or(0).Number(), Spread: r.Get("spread").Or(360).Number(), Area: pair(r, "w", "h"),
		Gravity: r.Get("gravity").Or(0).Number(), Drag: size(r.Get("damping").Or(0)), EndColor: r.Get("end_color").Color(),
		EndScale: size(r.Get("end_scale").Or(1)), EndAlpha: size(r.Get("end_alpha").Or(0)), Frames: r.Get("frames").Or(0).Int(0, 10000),
	}
	for _, color := range oneOrMany(r.Get("color").Or(look.Color.String())) {
		recipe.Colors = append(recipe.Colors, color.Color())
	}
	if len(recipe.Colors) == 0 {
		recipe.Colors = []geom.Color{look.Color}
	}
	sim.Particles.Of(r.Sim).Recipes[id] = recipe
}
