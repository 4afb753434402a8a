package bindings

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

func init() {
	register(script.Module{
		Name: "world", Doc: "The entities. Go moves, animates, collides, sorts and draws them; scripts decide.",
		Props: []script.Prop{
			{Name: "speed", Type: "number", Steady: true, Doc: "Scales movement, clips, timers and dt: 0 pauses and 2 doubles. `update`, `ui` and input go on.",
				Get: func(c script.Call) lua.LValue { return lua.LNumber(c.Sim.Speed) },
				Set: func(a script.Arg) { a.Sim.Speed = a.Between(0, sim.FastestSpeed) }},
		},
		Funcs: []script.Func{
			{Name: "freeze", Sig: "seconds?: number", When: script.Changes,
				Doc: "Stops the world for some real seconds, or for one tick, from the next tick on. It is as if `speed` were 0, but leaves that alone. The longest freeze wins. Use it for a hit-stop, or call it in each tick while a menu is open.",
				Call: func(c script.Call) int {
					ticks := math.Round(size(c.Arg(1).Or(sim.TickSeconds)) * world.TickRate)
					c.Sim.FreezeTicks = max(c.Sim.FreezeTicks, portable.Int(ticks))
					return 0
				}},
			{Name: "spawn", Sig: "fields: EntityFields -> Entity", When: script.Changes, KeepsFields: true,
				Doc: "Makes an entity with the engine's fields and any of your own.",
				Call: func(c script.Call) int {
					if !c.Arg(2).Nil() { // in world:spawn{...}, the module itself would be taken as the fields
						c.Fail("it takes one table, and is called with a dot: world.spawn { ... }")
					}
					return c.Return(c.Runtime.Entities.Spawn(c.Arg(1)))
				}},
			{Name: "all", Sig: "tag?: string -> Entity[]", When: script.Reads, Doc: "Returns the entities with a tag, or all of them, oldest first.",
				Call: func(c script.Call) int { return c.Return(slices.DeleteFunc(slices.Clone(tagged(c, 2)), dead)) }},
			{Name: "each", Sig: "tag: string, fn: fun(e: Entity)", When: script.Reads,
				Doc: "Calls `fn` for each entity that `world.all(tag)` would return. A function of numbers runs many times faster this way; see [rules over many entities](scripting.md#rules-over-many-entities).",
				Call: func(c script.Call) int {
					group, fn := c.Sim.World.Group(c.Arg(1).String()), c.Arg(2).Func()
					c.Charge((len(group.Entities) - group.Living()) / 2)
					c.Runtime.Entities.Loops.Each(c.L, group, fn)
					return 0
				}},
			{Name: "first", Sig: "tag: string -> Entity?", When: script.Reads, Doc: "Returns the oldest entity with a tag.",
				Call: func(c script.Call) int {
					first, work := c.Sim.World.Group(c.Arg(1).String()).First()
					c.Charge(work / 16)
					return c.Return(first)
				}},
			{Name: "get", Sig: "id: integer -> Entity?", When: script.Reads, Doc: "Returns the living entity with an id.",
				Call: func(c script.Call) int {
					if e := c.Sim.World.Get(world.ID(c.Arg(1).Int(0, script.Largest))); e != nil && e.Alive() {
						return c.Return(e)
					}
					return c.Return(nil)
				}},
			{Name: "count", Sig: "tag?: string -> integer", When: script.Reads, Doc: "Returns how many entities have a tag, or how many there are.",
				Call: func(c script.Call) int {
					if c.Arg(1).Nil() {
						return c.Return(c.Sim.World.Living())
					}
					return c.Return(c.Sim.World.Group(c.Arg(1).String()).Living())
				}},
			{Name: "clear", Sig: "tag?: string", When: script.Changes, Doc: "Destroys the entities with a tag, or all of them.",
				Call: func(c script.Call) int {
					for _, e := range tagged(c, 1) {
						c.Sim.World.Destroy(e)
					}
					return 0
				}},
		},
	})
}

func dead(e *world.Entity) bool { return !e.Alive() }

// tagged returns the entities that the first argument picks, and charges one instruction for each perInstruction of them.
func tagged(c script.Call, perInstruction int) []*world.Entity {
	entities := c.Sim.World.All()
	if !c.Arg(1).Nil() {
		entities = c.Sim.World.Tagged(c.Arg(1).String())
	}
	c.Charge(len(entities) / perInstruction)
	return entities
}
