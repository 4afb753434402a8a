package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// resolve finishes the definitions, and hands the engine's kinds to it.
func (ds *Definitions) resolve() *fault.Error {
	if f := ds.fillViews(); f != nil {
		return f
	}
	for _, kind := range ds.API.Kinds {
		for _, id := range sortedKeys(ds.defined[kind.Name]) {
			d := ds.defined[kind.Name][id]
			data := ds.merged(vm.Plain(d.view), ds.newTable())
			if kind.Claims != nil && !kind.Claims(data) {
				continue
			}
			data.RawSetString("id", lua.LNil)
			data.RawSetString("extends", lua.LNil)
			ds.blamed = d.Owner
			f := ds.protect(d.Owner, d.site(ds.runner), func(c Call) { kind.Load(id, Arg{Call: c, Value: data}.Record(kind.Shape)) })
			if f != nil {
				f.Owner = ds.blamed.ModName()
				if last := len(d.Patches) - 1; f.Owner == "" && last >= 0 {
					f.Owner = d.Patches[last].Owner.ModName() // its change broke a field that it did not write
				}
				return f
			}
		}
	}
	return ds.runChecks()
}

// site makes errors point at the line that wrote each key.
func (d *Definition) site(run *runner) *site {
	s := run.newSite(fmt.Sprintf("%s %q", d.Kind, d.ID), d.Owner)
	if !d.orphan {
		s.place = d.placeOf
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
func (ds *Definitions) CheckKind(place Place, kind string, fn *lua.LFunction) {
	ds.checks = append(ds.checks, definitionCheck{kind, handler{place, fn}})
}

func (ds *Definitions) runChecks() *fault.Error {
	for _, check := range ds.checks {
		check.Owner.work = ds.Sim.Limits.Work
		for _, id := range sortedKeys(ds.defined[check.kind]) {
			d := ds.defined[check.kind][id]
			results, f := ds.call(check.Owner, check.fn, d.view)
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
