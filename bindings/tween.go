package bindings

import (
	"maps"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var tweenShape = &script.Shape{Name: "TweenOptions", Keys: []string{
	`ease?: "linear"|"in"|"out"|"in_out"|"back"|"bounce" -- How its speed varies: "in" starts slowly, "out" ends slowly, and "back" overshoots. Default "out".`,
	"delay?: number -- Seconds before it begins. It starts from the values that the fields have then.",
	"yoyo?: boolean -- It goes back again, taking as long.",
	"loop?: boolean -- It never ends.",
	"destroy?: boolean -- The entity is destroyed at the end.",
	"done?: string -- An event to emit at the end, with the entity.",
}}

func init() {
	register(script.Module{Shapes: []*script.Shape{tweenShape}, Methods: []script.Func{
		{Name: "tween", Sig: "goals: table, seconds: number, options?: TweenOptions", When: script.Changes, Call: tween,
			Doc: "Moves numeric engine fields to goals, as in `{ x = 10, alpha = 0 }` or `{ uniforms = { Fade = 1 } }`. Earlier tweens stop changing those fields."},
		{Name: "stop_tweens", When: script.Changes, Doc: "Ends its tweens where they are.",
			Call: func(c script.Call) int {
				sim.Tweens.Of(c.Sim).Stop(c.Self())
				return 0
			}},
	}})
}

func tween(c script.Call) int {
	goals, r := c.Arg(1).Record(nil), c.Arg(3).Record(tweenShape)
	t := anim.Tween{Seconds: size(c.Arg(2)), Elapsed: -size(r.Get("delay").Or(0)), Yoyo: r.Get("yoyo").Bool(), Loop: r.Get("loop").Bool(), Destroy: r.Get("destroy").Bool()}
	t.Ease, _ = script.Key(r.Get("ease").Or("out"), "ease", anim.Eases)
	if done := r.Get("done"); !done.Nil() {
		t.Done = ownEvent(done)
	}
	for _, name := range goals.Names() {
		switch goal := goals.Get(name); {
		case name == "uniforms":
			uniforms := goal.Record(nil)
			for _, uniform := range uniforms.Names() {
				t.Tracks = append(t.Tracks, anim.Track{Field: uniform, Uniform: true, To: uniforms.Get(uniform).Number()})
			}
		case name == "scale":
			t.Tracks = append(t.Tracks, anim.Track{Field: "scale_x", To: goal.Number()}, anim.Track{Field: "scale_y", To: goal.Number()})
		case world.Numbers[name] == nil:
			c.Fail("%s", fault.Unknown("numeric field", name, append(slices.Collect(maps.Keys(world.Numbers)), "scale", "uniforms")))
		default:
			t.Tracks = append(t.Tracks, anim.Track{Field: name, To: goal.Number()})
		}
	}
	if len(t.Tracks) == 0 {
		c.Fail("goals names no field")
	}
	running := sim.Tweens.Of(c.Sim).Start(c.Self(), t)
	c.Charge(100 * running)
	return 0
}
