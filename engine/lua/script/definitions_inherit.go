package script

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// inherited returns a definition's data laid over that of what it extends.
func (ds *Definitions) inherited(d *Definition, chain []string) (*lua.LTable, *fault.Error) {
	d.places = d.keyPlaces
	extends := d.raw.RawGetString("extends")
	if extends == lua.LNil {
		return d.raw, nil
	}
	place, parent := d.keyPlaces["extends"], ds.defined[d.Kind][extends.String()]
	chain = append(chain, d.ID)
	switch {
	case parent == nil:
		return d.raw, place.fault("%s extends an %s", d.name(), fault.Unknown(d.Kind, extends.String(), sortedKeys(ds.defined[d.Kind])))
	case slices.Contains(chain, parent.ID):
		return d.raw, place.fault("extends goes round in a circle: %s", strings.Join(append(chain, parent.ID), " extends "))
	case len(chain) > deepestDefinition:
		return d.raw, place.fault("a chain of extends may be %d long", deepestDefinition)
	}
	base, f := ds.inherited(parent, chain)
	d.places = maps.Clone(parent.places)
	maps.Copy(d.places, d.keyPlaces)
	return ds.merged(base, d.raw), f
}

// inheritedSize returns the most values that a definition can copy from those that it extends.
func (ds *Definitions) inheritedSize(d *Definition) (values int) {
	for range deepestDefinition {
		extends := d.raw.RawGetString("extends")
		if extends == lua.LNil {
			break
		}
		d = ds.defined[d.Kind][extends.String()]
		if d == nil {
			break
		}
		values += d.size
	}
	return values
}

func countValues(t *lua.LTable) (count int) {
	t.ForEach(func(_, v lua.LValue) {
		count++
		if v.Type() == lua.LTTable {
			count += countValues(v.(*lua.LTable)) // a view is empty
		}
	})
	return count
}

// fillViews brings what scripts read up to date, and returns the first fault. A mod's fault is preferred to the game's.
func (ds *Definitions) fillViews() (first *fault.Error) {
	ds.stale = false
	values := map[*Owner]int{}
	for _, d := range ds.inOrder {
		blamed := cmp.Or(d.keyPlaces["extends"], d.Place)
		values[blamed.Owner] += ds.inheritedSize(d)
		if values[blamed.Owner] > ds.Sim.Limits.StateValues/4 {
			return blamed.fault("%s", fault.OverLimit("definitions inherit too much data: over a quarter of the limit", "state_values", ds.Sim.Limits.StateValues))
		}
		data, f := ds.inherited(d, nil)
		if f != nil && (first == nil || first.Owner == "" && f.Owner != "") {
			first = f
		}
		if data != d.shown {
			d.shown = data
			ds.fillView(d, data)
		}
	}
	return first
}

func (ds *Definitions) fillView(d *Definition, data *lua.LTable) {
	ds.freezeInto(vm.Plain(d.view), data, definitionRef{d, ""})
	vm.Plain(d.view).RawSetString("id", lua.LString(d.ID))
}

// freezeInto copies data into read-only views. It reuses existing views, since a top level may be holding one.
func (ds *Definitions) freezeInto(into, from *lua.LTable, ref definitionRef) {
	for _, key := range vm.Keys(into) {
		if from.RawGet(key) == lua.LNil {
			into.RawSet(key, lua.LNil)
		}
	}
	from.ForEach(func(key, v lua.LValue) {
		if t, isTable := v.(*lua.LTable); isTable && vm.ViewName(t) == "" {
			inner := definitionRef{ref.Definition, ref.path + "\x00" + pathStep(key)}
			view, _ := into.RawGet(key).(*lua.LTable)
			if view == nil || ds.refs[view] != inner {
				view = ds.vm.ReadOnly(ref.name(), ds.vm.L.CreateTable(t.Len(), 1))
				ds.refs[view] = inner
			}
			ds.freezeInto(vm.Plain(view), t, inner)
			v = view
		}
		vm.Put(into, key, v)
	})
}

// pathStep spells a key so that the number 1 and the string "1" differ.
func pathStep(key lua.LValue) string {
	if key.Type() == lua.LTString {
		return "." + key.String()
	}
	return "[" + Describe(key) + "]"
}
