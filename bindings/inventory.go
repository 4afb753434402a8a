package bindings

import (
	"perigee/engine/lua/script"
	"perigee/engine/sim/inventory"
	"perigee/engine/sim/sim"
)

func init() {
	does := func(name string, when script.Mode, sig, doc string, call func(script.Call, *inventory.Store) any) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: when, Call: func(c script.Call) int {
			return c.Return(call(c, sim.Inventories.Of(c.Sim)))
		}}
	}
	const several = "containers: Entity|Entity[]"
	register(script.Module{
		Name: "inventory", Doc: "Containers: entities with slots, counted from 1, each holding a stack of one item. A list of containers is used as one, in order.",
		Shapes: []*script.Shape{stackShape, amountShape},
		Kinds:  []script.Kind{{Name: "item", Shape: itemShape, Load: loadItem}},
		Events: []script.Event{{Name: inventory.ChangedEvent, Sig: "container: Entity, slot: integer", Doc: "What is in a slot has changed."}},
		Funcs: []script.Func{
			does("resize", script.Changes, "entity: Entity, slots: integer -> Entity",
				"Makes an entity a container, or changes its number of slots, and returns it. It is an error to remove a slot that holds items.",
				func(c script.Call, s *inventory.Store) any {
					e, slots := c.Arg(1).Entity(), c.Arg(2).Int(1, inventory.MostSlots)
					c.Charge(20 * slots)
					c.Check(s.Resize(e, slots))
					return e
				}),
			does("size", script.Reads, "entity: Entity -> integer", "Returns how many slots an entity has: 0 if it is not a container.",
				func(c script.Call, s *inventory.Store) any {
					found, _ := s.Of(c.Arg(1).Entity())
					return len(found.Slots)
				}),
			does("get", script.Reads, "container: Entity, slot: integer -> ItemStack?", "Returns a copy of what is in a slot.",
				func(c script.Call, s *inventory.Store) any { return stackTable(c, s, slotAt(c, 1).Stack()) }),
			does("count", script.Reads, several+", item: string -> integer", "Returns how many of an item there are, whatever their data.",
				func(c script.Call, _ *inventory.Store) any { return containers(c.Arg(1)).Count(c.Arg(2).String()) }),
			does("weight", script.Reads, several+" -> number", "Returns the weight of all the items.",
				func(c script.Call, s *inventory.Store) any { return s.Weight(containers(c.Arg(1))) }),
			does("room", script.Reads, several+", item: string, data?: table -> integer", "Returns how many of an item would fit.",
				func(c script.Call, s *inventory.Store) any {
					return s.Room(containers(c.Arg(1)), inventory.Stack{Item: itemID(c.Arg(2)), Data: itemData(c.Arg(3))})
				}),
			does("has", script.Reads, several+", amounts: ItemAmount[] -> boolean", "Returns whether all the amounts are there at once.",
				func(c script.Call, _ *inventory.Store) any {
					group := containers(c.Arg(1))
					return group.Has(itemAmounts(c.Arg(2), group))
				}),
			does("add", script.Changes, several+", item: string, count?: integer, data?: table -> integer",
				"Adds one item or several: it tops up stacks with the same data, then fills empty slots. Returns how many did not fit.",
				func(c script.Call, s *inventory.Store) any {
					group := receiver(c, containers(c.Arg(1))...)
					stack := inventory.Stack{Item: itemID(c.Arg(2)), Count: itemCount(c.Arg(3).Or(1)), Data: itemData(c.Arg(4))}
					return s.Add(group, stack)
				}),
			does("remove", script.Changes, several+", amounts: ItemAmount[] -> boolean", "Removes all the amounts or none, from the last slots first. Returns whether it did.",
				func(c script.Call, s *inventory.Store) any {
					group := containers(c.Arg(1))
					return s.Remove(group, itemAmounts(c.Arg(2), group))
				}),
			does("take", script.Changes, "container: Entity, slot: integer, count?: integer -> ItemStack?", "Removes a stack, or part of one, and returns it.",
				func(c script.Call, s *inventory.Store) any {
					return stackTable(c, s, s.Take(slotAt(c, 1), itemCount(c.Arg(3).Or(inventory.MostCount))))
				}),
			does("transfer", script.Changes, "from: Entity, slot: integer, to: Entity|Entity[], to_slot?: integer, count?: integer -> integer",
				"Moves a stack, or part of one, and returns how many items moved. It merges with the same item, leaving what does not fit, and a whole stack swaps with another item. With no to_slot, it places them as `add` does.",
				transfer),
			{Name: "set_data", When: script.Changes, Sig: "container: Entity, slot: integer, data?: table", Doc: "Replaces the data of the stack in a slot.",
				Call: func(c script.Call) int {
					place := slotAt(c, 1)
					if place.Stack().Empty() {
						c.Fail("slot %d is empty", place.Slot+1)
					}
					sim.Inventories.Of(c.Sim).SetData(place, itemData(c.Arg(3)))
					return 0
				}},
		},
	})
}

func transfer(c script.Call, s *inventory.Store) any {
	from, count := slotAt(c, 1), itemCount(c.Arg(5).Or(inventory.MostCount))
	if c.Arg(4).Nil() {
		return s.Transfer(from, receiver(c, containers(c.Arg(3))...), inventory.AnySlot, count)
	}
	to := slotAt(c, 3)
	return s.Transfer(from, receiver(c, to.Container), to.Slot, count)
}
