package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// resolveDefinitions finishes the definitions, and hands the engine's kinds to it.
func (rt *Runtime) resolveDefinitions() *fault.Error {
	if f := rt.fillViews(); f != nil {
		return f
	}
	for _, kind := range rt.API.Kinds {
		for _, id := range sortedKeys(rt.defined[kind.Name]) {
			d := rt.defined[kind.Name][id]
			data := rt.merged(vm.Plain(d.view), rt.newTable())
			data.RawSetString("id", lua.LNil)
			data.RawSetString("extends", lua.LNil)
			rt.blamed = d.Owner
			f := rt.protect(d.Owner, d.site(rt), func(c Call) { kind.Load(id, Arg{Call: c, Value: data}.Record(kind.Shape)) })
			if f != nil {
				f.Owner = rt.blamed.ModName()
				if last := len(d.Patches) - 1; f.Owner == "" && last >= 0 {
					f.Owner = d.Patches[last].Owner.ModName() // its change broke a field that it did not write
				}
				return f
			}
		}
	}
	return rt.runChecks()
}

// site makes errors point at the line that wrote each key.
func (d *Definition) site(rt *Runtime) *site {
	s := rt.newSite(fmt.Sprintf("%s %q", d.Kind, d.ID), d.Owner)
	if !d.orphan {
		s.place = d.placeOf
	} else {
		s.owner = rt.game
	}
	return s
}

func (d *Definition) placeOf(key string) Place {
	if place, written := d.places[key]; written {
		return place
	}
	return d.Place
}

type definitionCheck struct {
	kind string
	handler
}

// CheckKind adds a script's check of every definition of a kind.
func (rt *Runtime) CheckKind(place Place, kind string, fn *lua.LFunction) {
	rt.checks = append(rt.checks, definitionCheck{kind, handler{place, fn}})
}

func (rt *Runtime) runChecks() *fault.Error {
	for _, check := range rt.checks {
		check.Owner.work = rt.Sim.Limits.Work
		for _, id := range sortedKeys(rt.defined[check.kind]) {
			d := rt.defined[check.kind][id]
			results, f := rt.call(check.Owner, check.fn, d.view)
			results = append(results, lua.LNil, lua.LNil)
			place := d.placeOf(results[1].String())
			if last := len(d.Patches) - 1; last >= 0 && results[1] == lua.LNil {
				place = d.Patches[last].Place
			}
			if f != nil && !f.Limit {
				return place.fault("%s %q cannot be checked: %v", d.Kind, d.ID, f)
			} else if f != nil {
				return f
			} else if lua.LVAsBool(results[0]) {
				return place.fault("%s %q: %s", d.Kind, d.ID, results[0])
			}
		}
	}
	return nil
}
