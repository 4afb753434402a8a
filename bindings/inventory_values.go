package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/script"
	"perigee/engine/sim/inventory"
	"perigee/engine/sim/sim"
)

const (
	usualStackLimit = 99
	mostDataKeys    = 64
	// slotWork covers a slot's change event as well as the search that finds it.
	slotWork = 4
)

var itemShape = &script.Shape{Name: "Item", Open: true, Doc: "Something that containers can hold. Add any keys of your own, such as a name and an icon.", Keys: []string{
	"stackable?: boolean -- false: each one takes a slot. Default true.",
	"stack_limit?: integer -- The most in one slot. Default 99.", "weight?: number -- The weight of one item. Default 0.",
}}

var stackShape = &script.Shape{Name: "ItemStack", Doc: "A copy of what is in a slot.", Keys: []string{
	"item: string -- The id of its definition.", "count: integer -- At least 1.",
	"data?: table<string, boolean|number|string> -- Extra data of these items, such as wear. Only stacks with equal data merge.",
	"missing?: boolean -- The item is not defined now, as when its mod is gone. It can be moved, but does not merge.",
}}

var amountShape = &script.Shape{Name: "ItemAmount", Open: true, Doc: "A number of one item.", Keys: []string{
	"item: string -- The id of its definition.", "count: integer -- From 0 to 1,000,000,000.",
}}

func loadItem(id string, r script.Record) {
	item := inventory.Item{StackLimit: r.Get("stack_limit").Or(usualStackLimit).Int(1, inventory.MostCount), Weight: size(r.Get("weight").Or(0))}
	if !r.Get("stackable").Or(true).Bool() {
		item.StackLimit = 1
	}
	sim.Inventories.Of(r.Sim).Items[id] = item
}

func containerOf(a script.Arg) inventory.Container {
	e := a.Entity()
	found, ok := sim.Inventories.Of(a.Sim).Of(e)
	if !ok {
		a.Fail("entity %d has no slots; give it some with inventory.resize", e.ID)
	}
	return found
}

// receiver refuses a container that has been destroyed, since what went into it would be lost.
// Until the tick ends, items can still be read and taken from one.
func receiver(c script.Call, group ...inventory.Container) inventory.Group {
	for _, container := range group {
		if !container.Entity.Alive() {
			c.Fail("entity %d has been destroyed, and cannot be given items", container.Entity.ID)
		}
	}
	return group
}

// containers reads one container or a list, and charges for a search of them.
func containers(a script.Arg) (group inventory.Group) {
	for _, item := range oneOrMany(a) {
		next := containerOf(item)
		a.Charge(slotWork*len(next.Slots) + len(group))
		if slices.ContainsFunc(group, func(c inventory.Container) bool { return c.Entity == next.Entity }) {
			a.Fail("entity %d is in the list twice", next.Entity.ID)
		}
		group = append(group, next)
	}
	return group
}

// slotAt reads two arguments as a container and a slot.
func slotAt(c script.Call, first int) inventory.Place {
	found := containerOf(c.Arg(first))
	return inventory.Place{Container: found, Slot: c.Arg(first+1).Int(1, len(found.Slots)) - 1}
}

func itemID(a script.Arg) string {
	id, _ := script.Key(a, "item", sim.Inventories.Of(a.Sim).Items)
	return id
}

func itemCount(a script.Arg) int { return a.Int(0, inventory.MostCount) }

// itemAmounts reads a list of amounts, each of which will be searched for in a group.
func itemAmounts(a script.Arg, group inventory.Group) (amounts []inventory.Amount) {
	if a.Nil() {
		a.Want("a list")
	}
	for _, entry := range a.List() {
		r := entry.Record(amountShape)
		a.Charge(slotWork * group.Size())
		amounts = append(amounts, inventory.Amount{Item: r.Get("item").String(), Count: itemCount(r.Get("count"))})
	}
	return amounts
}

func itemData(a script.Arg) (data []inventory.Datum) {
	r := a.Record(nil)
	names := r.Names()
	if len(names) > mostDataKeys {
		a.Fail("an item's data may have %d keys, not %d", mostDataKeys, len(names))
	}
	for _, name := range names {
		datum := inventory.Datum{Key: name}
		switch given := r.Get(name); given.Value.Type() {
		case lua.LTBool:
			datum.Value.Kind = codec.False
			if given.Bool() {
				datum.Value.Kind = codec.True
			}
		case lua.LTNumber:
			datum.Value = codec.Value{Kind: codec.Number, Number: given.Number()}
		case lua.LTString:
			datum.Value = codec.Value{Kind: codec.String, Text: given.Text()}
		default:
			given.Want("a boolean, a number or a string")
		}
		data = append(data, datum)
	}
	return data
}

func stackTable(c script.Call, s *inventory.Store, stack inventory.Stack) any {
	if stack.Empty() {
		return nil
	}
	c.Charge(20 + 10*len(stack.Data))
	shown := script.Table{"item": stack.Item, "count": stack.Count}
	if _, defined := s.Items[stack.Item]; !defined {
		shown["missing"] = true
	}
	if len(stack.Data) == 0 {
		return shown
	}
	data := script.Table{}
	for _, datum := range stack.Data {
		switch datum.Value.Kind {
		case codec.Number:
			data[datum.Key] = datum.Value.Number
		case codec.String:
			data[datum.Key] = datum.Value.Text
		default:
			data[datum.Key] = datum.Value.Kind == codec.True
		}
	}
	shown["data"] = data
	return shown
}
