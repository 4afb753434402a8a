package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var attachShape = &script.Shape{Name: "AttachOptions", Keys: []string{
	"x?: number -- The offset from the parent.", "y?: number",
	"turns?: boolean -- It rotates around the parent as the parent rotates.",
	"flips?: boolean -- It takes the parent's flip_x, and changes sides with it.",
}}

func init() {
	angle := placeField("angle", "Degrees, clockwise.")
	angle.Look = true
	register(script.Module{
		Shapes: []*script.Shape{attachShape},
		Fields: []script.Field{
			{Name: "id", Type: "integer", Steady: true, Doc: "A number that no other entity ever has. Read-only.",
				Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LNumber(e.ID) }},
			{Name: "def", Type: "any", Steady: true, Doc: "A definition that supplies the value of each field that is not set. Its engine fields are applied at spawn, and again when an edit changes them.",
				Get: func(c script.Call, e *world.Entity) lua.LValue { return c.Runtime.Entities.Definition(e) },
				Set: func(a script.Arg, e *world.Entity) { a.Runtime.Entities.SetDefinition(a, e) }},
			placeField("x", "The position, in pixels. y grows downwards."), placeField("y", ""),
			numberField("vx", "The velocity, in pixels a second.", 0, -script.Largest), numberField("vy", "", 0, -script.Largest),
			angle, numberField("spin", "Degrees a second.", 0, -script.Largest),
			{Name: "tags", Type: "string[]", Doc: "Names to find it by. Reading gives a copy.",
				Get: func(c script.Call, e *world.Entity) lua.LValue { return c.Runtime.ToLua(e.Tags) },
				Set: func(a script.Arg, e *world.Entity) {
					tags := a.Strings()
					for _, tag := range slices.Clone(e.Tags) {
						setTag(a.Call, e, tag, slices.Contains(tags, tag))
					}
					for _, tag := range tags {
						setTag(a.Call, e, tag, true)
					}
				}},
			{Name: "lifetime", Type: "number?", Steady: true, Doc: "The seconds until it is destroyed.",
				Get: func(c script.Call, e *world.Entity) lua.LValue {
					if seconds := sim.Lifetimes.Of(c.Sim).Get(e); seconds != nil {
						return lua.LNumber(*seconds)
					}
					return lua.LNil
				},
				Set: func(a script.Arg, e *world.Entity) {
					if a.Nil() {
						sim.Lifetimes.Of(a.Sim).Remove(e)
					} else {
						sim.Lifetimes.Of(a.Sim).Set(e, size(a))
					}
				}},
		},
		Methods: []script.Func{
			{Name: "alive", Sig: "-> boolean", When: script.Reads, Doc: "Returns false once it has been destroyed.",
				Call: func(c script.Call) int { return c.Return(c.AnySelf().Alive()) }},
			{Name: "destroy", When: script.Changes, KeepsFields: true, Doc: "Removes it, with its timers and what is attached to it. Its fields can be read until the end of the tick.",
				Call: func(c script.Call) int {
					c.Sim.World.Destroy(c.AnySelf())
					return 0
				}},
			{Name: "has_tag", Sig: "tag: string -> boolean", When: script.Reads, Doc: "Returns whether it has a tag. One destroyed in an earlier tick has none.",
				Call: func(c script.Call) int {
					e := c.AnySelf()
					return c.Return(e.HasTag(c.Arg(1).String()) && (e.Alive() || c.Sim.World.Get(e.ID) == e))
				}},
			{Name: "set_tag", Sig: "tag: string, on?: boolean", When: script.Changes, KeepsFields: true, Doc: "Adds a tag, or removes it when `on` is false.",
				Call: func(c script.Call) int {
					setTag(c, c.Self(), c.Arg(1).String(), c.Arg(2).Or(true).Bool())
					return 0
				}},
			{Name: "attach", Sig: "parent: Entity, options?: AttachOptions", When: script.Changes, Call: attach,
				Doc: "Holds it at an offset from another entity, and destroys it with that one. Its x and y stay world positions."},
			{Name: "detach", When: script.Changes, Doc: "Detaches it from its parent.",
				Call: func(c script.Call) int {
					sim.Attachments.Of(c.Sim).Detach(c.Self())
					return 0
				}},
		},
	})
}

// numberField declares one of world.Numbers.
func numberField(name, doc string, absent, least float64) script.Field {
	in := world.Numbers[name]
	return script.Field{Name: name, Type: "number", Doc: doc, Number: &script.NumberField{In: in, Least: least},
		// Adding 0 makes a negative zero positive: a snapshot leaves out zero fields, so their sign would not survive a load.
		Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LNumber(*in(e) + 0) },
		Set: func(a script.Arg, e *world.Entity) {
			if a.Nil() {
				*in(e) = absent
			} else {
				*in(e) = a.Between(least, script.Largest)
			}
		}}
}

func placeField(name, doc string) script.Field {
	field := numberField(name, doc, 0, -script.Largest)
	field.Number.Moves = true
	set := field.Set
	field.Set = func(a script.Arg, e *world.Entity) {
		set(a, e)
		a.Sim.World.Moved(e)
	}
	return field
}

func setTag(c script.Call, e *world.Entity, tag string, on bool) {
	c.Charge(len(e.Tags) + len(c.Sim.World.Tagged(tag))/4096)
	c.Sim.World.SetTag(e, tag, on)
}

func attach(c script.Call) int {
	e := c.Self()
	parent := c.Arg(1).Entity()
	r := c.Arg(2).Record(attachShape)
	how := anim.Attachment{Offset: pair(r, "x", "y"), Turns: r.Get("turns").Bool(), Flips: r.Get("flips").Bool()}
	attachments := sim.Attachments.Of(c.Sim)
	attachments.Carried = 0
	if !parent.Alive() {
		c.Sim.World.Destroy(e)
	} else if e.Alive() && !attachments.Attach(e, parent, how) {
		c.Fail("attachments cannot form a circle, or a chain of more than 64")
	}
	c.Charge(2 * attachments.Carried)
	return 0
}
