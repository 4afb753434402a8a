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
func (rt *Runtime) inherited(d *Definition, chain []string) (*lua.LTable, *fault.Error) {
	d.places = d.keyPlaces
	extends := d.raw.RawGetString("extends")
	if extends == lua.LNil {
		return d.raw, nil
	}
	place, parent := d.keyPlaces["extends"], rt.defined[d.Kind][extends.String()]
	switch chain = append(chain, d.ID); {
	case parent == nil:
		return d.raw, place.fault("%s extends an %s", d.name(), fault.Unknown(d.Kind, extends.String(), sortedKeys(rt.defined[d.Kind])))
	case slices.Contains(chain, parent.ID):
		return d.raw, place.fault("extends goes round in a circle: %s", strings.Join(append(chain, parent.ID), " extends "))
	case len(chain) > deepestDefinition:
		return d.raw, place.fault("a chain of extends may be %d long", deepestDefinition)
	}
	base, f := rt.inherited(parent, chain)
	d.places = maps.Clone(parent.places)
	maps.Copy(d.places, d.keyPlaces)
	return rt.merged(base, d.raw), f
}

// inheritedSize returns the most values that a definition can copy from those that it extends.
func (rt *Runtime) inheritedSize(d *Definition) (values int) {
	for range deepestDefinition {
		extends := d.raw.RawGetString("extends")
		if extends == lua.LNil {
			break
		}
		if d = rt.defined[d.Kind][extends.String()]; d == nil {
			break
		}
		values += d.size
	}
	return values
}

func countValues(t *lua.LTable) (count int) {
	t.ForEach(func(_, v lua.LValue) {
		if count++; v.Type() == lua.LTTable {
			count += countValues(v.(*lua.LTable)) // a view is empty
		}
	})
	return count
}

// fillViews brings what scripts read up to date, and returns a fault of a mod's if there is one, else the first.
func (rt *Runtime) fillViews() (first *fault.Error) {
	rt.stale = false
	values := map[*Owner]int{}
	for _, d := range rt.inOrder {
		blamed := cmp.Or(d.keyPlaces["extends"], d.Place)
		if values[blamed.Owner] += rt.inheritedSize(d); values[blamed.Owner] > rt.Sim.Limits.StateValues/4 {
			return blamed.fault("%s", fault.OverLimit("definitions inherit too much data: over a quarter of the limit", "state_values", rt.Sim.Limits.StateValues))
		}
		data, f := rt.inherited(d, nil)
		if f != nil && (first == nil || first.Owner == "" && f.Owner != "") {
			first = f
		}
		if data != d.shown {
			d.shown = data
			rt.fillView(d, data)
		}
	}
	return first
}

func (rt *Runtime) fillView(d *Definition, data *lua.LTable) {
	rt.freezeInto(vm.Plain(d.view), data, definitionRef{d, ""})
	vm.Plain(d.view).RawSetString("id", lua.LString(d.ID))
}

// freezeInto keeps the views that are already there, so that one which a top level holds stays current.
func (rt *Runtime) freezeInto(into, from *lua.LTable, ref definitionRef) {
	for _, key := range vm.Keys(into) {
		if from.RawGet(key) == lua.LNil {
			into.RawSet(key, lua.LNil)
		}
	}
	from.ForEach(func(key, v lua.LValue) {
		if t, isTable := v.(*lua.LTable); isTable && vm.ViewName(t) == "" {
			inner := definitionRef{ref.Definition, ref.path + "\x00" + pathStep(key)}
			view, _ := into.RawGet(key).(*lua.LTable)
			if view == nil || rt.refs[view] != inner {
				view = rt.vm.ReadOnly(ref.name(), rt.vm.L.CreateTable(t.Len(), 1))
				rt.refs[view] = inner
			}
			rt.freezeInto(vm.Plain(view), t, inner)
			v = view
		}
		into.RawSet(key, v)
	})
}

// pathStep spells a key so that the number 1 and the string "1" differ.
func pathStep(key lua.LValue) string {
	if key.Type() == lua.LTString {
		return "." + key.String()
	}
	return "[" + Describe(key) + "]"
}
