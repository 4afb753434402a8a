package bindings

import (
	"maps"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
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
		{Name: "tween", Sig: "goals: table, seconds: number, options?: TweenOptions -> Tween", When: script.Changes, Call: tween,
			Doc: "Moves numbers and colours to goals, as in `{ x = 10, color = \"#ff0000\" }` or `{ uniforms = { Fade = 1 } }`. A field of your own can be moved once it has a value. Earlier tweens stop changing those fields."},
		{Name: "stop_tweens", When: script.Changes, Doc: "Ends its tweens where they are.",
			Call: func(c script.Call) int {
				sim.Tweens.Of(c.Sim).Stop(c.Self())
				return 0
			}},
	}, Types: []script.Type{{
		Name: "Tween", Doc: "A running tween. A task can wait for it with `task.wait_for`.", Ended: tweenEnded,
		Methods: []script.Func{
			{Name: "cancel", When: script.Changes, Doc: "Ends it where it is, with no `done` event and no `destroy`.",
				Call: func(c script.Call) int {
					sim.Tweens.Of(c.Sim).Cancel(c.SelfID("Tween"))
					return 0
				}},
			{Name: "done", Sig: "-> boolean", When: script.Reads, Doc: "Returns whether it has ended, been stopped, or lost all its fields to later tweens.",
				Call: func(c script.Call) int { return c.Return(tweenEnded(c.Runtime, c.SelfID("Tween"))) }},
		},
	}}})
}

func tweenEnded(rt *script.Runtime, id uint64) bool { return !sim.Tweens.Of(rt.Sim).Running(id) }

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
		case anim.Colors[name] != nil:
			t.Tracks = append(t.Tracks, anim.Track{Field: name, Color: true, To: float64(goal.Color())})
		case world.Numbers[name] != nil:
			t.Tracks = append(t.Tracks, anim.Track{Field: name, To: goal.Number()})
		default:
			t.Tracks = append(t.Tracks, ownTrack(goal, name))
		}
	}
	if len(t.Tracks) == 0 {
		c.Fail("goals names no field")
	}
	e := c.Self()
	c.Sim.LastTween++
	t.ID = c.Sim.LastTween
	count := sim.Tweens.Of(c.Sim).Start(e, t)
	c.Charge(100 * count)
	return c.Return(c.Runtime.Entities.OnlyHandle("Tween", t.ID))
}

// ownTrack moves a field of the script's own, which must hold a number or a colour now. That catches misspelt names.
func ownTrack(goal script.Arg, name string) anim.Track {
	now := sim.Tweens.Of(goal.Sim).Own.Read(goal.Self(), name)
	isEngines := slices.ContainsFunc(goal.Runtime.API.Fields, func(f script.Field) bool { return f.Name == name })
	if isEngines || now == nil {
		known := slices.Concat(slices.Sorted(maps.Keys(world.Numbers)), slices.Sorted(maps.Keys(anim.Colors)), []string{"scale", "uniforms"})
		goal.Fail("%s; a field of your own must first hold a number or a colour", fault.Unknown("numeric field", name, known))
	}
	if _, isColor := now.(geom.Color); isColor {
		return anim.Track{Field: name, Own: true, Color: true, To: float64(goal.Color())}
	}
	return anim.Track{Field: name, Own: true, To: goal.Number()}
}
