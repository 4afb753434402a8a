package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/fault"
	"perigee/engine/luavm"
	"perigee/engine/value"
)

const deepestDefinition = 32

// Definition is one read-only record, such as an item or a unit.
type Definition struct {
	Kind, ID string
	Place
	Patches []Patch

	raw       *lua.LTable      // as defined and patched
	keyPlaces map[string]Place // who last wrote each key of raw
	view      *lua.LTable      // what scripts hold
	places    map[string]Place // keyPlaces, with inherited keys
	shown     *lua.LTable      // the data that view was last filled from
	orphan    bool             // it is known only from a snapshot
	size      int              // values defined and patched in
	encoded   value.Raw
	fields    []engineValue
	fieldSite *site
}

// Patch is one call of patch.
type Patch struct {
	Place
	Paths []string // the fields that it replaces
}

// definitionRef says which definition a view is, or is inside.
type definitionRef struct {
	*Definition
	path string
}

type definitions struct {
	defined  map[string]map[string]*Definition
	inOrder  []*Definition
	stale    bool // something was defined or patched since the views were filled
	refs     map[*lua.LTable]definitionRef
	kinds    *lua.LTable
	defsView *lua.LTable
	checks   []definitionCheck
}

// Definitions returns every definition in the order they were made.
func (rt *Runtime) Definitions() []*Definition { return rt.inOrder }

// DefsTable returns the global `defs`.
func (rt *Runtime) DefsTable() *lua.LTable { return rt.defsView }

func (rt *Runtime) openDefinitions() {
	rt.defined, rt.refs = map[string]map[string]*Definition{}, map[*lua.LTable]definitionRef{}
	rt.kinds = rt.newTable()
	rt.defsView = rt.vm.View("defs", rt.kinds, rt.vm.L.NewFunction(func(L *lua.LState) int {
		if rt.stale {
			rt.vm.Charge(L, len(rt.inOrder))
			rt.fillViews() // a top level may read what is defined so far; faults wait until all are
		}
		return luavm.Return(L, rt.kinds.RawGet(L.Get(2)))
	}), rt.vm.L.NewFunction(func(L *lua.LState) int {
		luavm.Raise(L, "defs is read-only; use define or patch")
		return 0
	}))
}

// Define adds a definition.
func (rt *Runtime) Define(c Call, kind, id string, fields Arg) {
	if earlier := rt.defined[kind][id]; earlier != nil {
		c.Fail("the %s %q is already defined at %s; use patch to change it", kind, id, earlier.Place)
	}
	if rt.defined[kind] == nil {
		rt.defined[kind] = map[string]*Definition{}
		rt.kinds.RawSetString(kind, rt.vm.ReadOnly("defs."+kind, rt.newTable()))
	}
	d := rt.newDefinition(kind, id)
	d.Place, d.raw, d.keyPlaces = c.Place(), rt.newTable(), map[string]Place{}
	rt.defined[kind][id], rt.inOrder = d, append(rt.inOrder, d)
	luavm.Plain(rt.kinds.RawGetString(kind).(*lua.LTable)).RawSetString(id, d.view)
	rt.amend(c, d, fields)
}

func (rt *Runtime) newDefinition(kind, id string) *Definition {
	d := &Definition{Kind: kind, ID: id}
	d.view = rt.vm.ReadOnly(d.name(), rt.vm.L.CreateTable(0, 8))
	rt.refs[d.view] = definitionRef{d, ""}
	return d
}

func (d *Definition) name() string { return "defs." + d.Kind + "." + d.ID }

// Patch merges records into a definition, and replaces lists.
func (rt *Runtime) Patch(c Call, kind, id Arg, fields Arg) {
	_, ofKind := Key(kind, "kind of definition", rt.defined)
	_, d := Key(id, kind.String(), ofKind)
	d.Patches = append(d.Patches, Patch{c.Place(), leafPaths("", rt.amend(c, d, fields))})
}

func (rt *Runtime) amend(c Call, d *Definition, fields Arg) *lua.LTable {
	place := c.Place()
	copied := rt.copyData(c, fields.Table(), place.Owner, 0)
	for _, key := range keyNames(copied) {
		d.keyPlaces[key] = place
	}
	d.size += countValues(copied)
	d.raw, rt.stale = rt.merged(d.raw, copied), true
	return copied
}

// copyData copies what a script gave, so that it cannot change later. A mod's own asset paths get its name,
// since the game's code is what will use them.
func (rt *Runtime) copyData(c Call, t *lua.LTable, o *Owner, depth int) *lua.LTable {
	if depth > deepestDefinition {
		c.Fail("a definition cannot contain itself or be more than %d tables deep", deepestDefinition)
	}
	keys := luavm.Keys(t)
	c.Charge(len(keys)*callWork + 100)
	copied := rt.vm.L.CreateTable(t.Len(), len(keys)-min(len(keys), t.Len()))
	for _, key := range keys {
		if key.Type() != lua.LTString && key.Type() != lua.LTNumber {
			c.Fail("a definition's keys must be strings or numbers, not %s", Describe(key))
		}
		switch v := t.RawGet(key).(type) {
		case *lua.LTable:
			if ref, isRef := rt.refs[v]; isRef && ref.path == "" {
				copied.RawSet(key, v)
			} else {
				copied.RawSet(key, rt.copyData(c, luavm.Plain(v), o, depth+1))
			}
		case lua.LString:
			if assetKey, own := rt.Sim.Catalog.Library.Own(o.ModName(), string(v)); own {
				v = lua.LString(assetKey)
			}
			copied.RawSet(key, v)
		default:
			copied.RawSet(key, v)
		}
	}
	return copied
}

// asRecord returns a plain table of named keys. Anything else, an empty table too, is one value.
func asRecord(v lua.LValue) (*lua.LTable, bool) {
	t, ok := v.(*lua.LTable)
	if !ok || t.Len() > 0 || luavm.ViewName(t) != "" {
		return nil, false
	}
	first, _ := t.Next(lua.LNil)
	return t, first != lua.LNil
}

// merged returns over laid on base, sharing what it does not change.
func (rt *Runtime) merged(base, over *lua.LTable) *lua.LTable {
	result := rt.vm.L.CreateTable(0, 8)
	base.ForEach(result.RawSet)
	over.ForEach(func(key, v lua.LValue) {
		below, wasRecord := asRecord(base.RawGet(key))
		if above, isRecord := asRecord(v); isRecord && wasRecord {
			v = rt.merged(below, above)
		}
		result.RawSet(key, v)
	})
	return result
}

func leafPaths(prefix string, t *lua.LTable) (paths []string) {
	for _, key := range luavm.Keys(t) {
		if inner, isRecord := asRecord(t.RawGet(key)); isRecord {
			paths = append(paths, leafPaths(prefix+key.String()+".", inner)...)
		} else {
			paths = append(paths, prefix+key.String())
		}
	}
	return paths
}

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
	rt.freezeInto(luavm.Plain(d.view), data, definitionRef{d, ""})
	luavm.Plain(d.view).RawSetString("id", lua.LString(d.ID))
}

// freezeInto keeps the views that are already there, so that one which a top level holds stays current.
func (rt *Runtime) freezeInto(into, from *lua.LTable, ref definitionRef) {
	for _, key := range luavm.Keys(into) {
		if from.RawGet(key) == lua.LNil {
			into.RawSet(key, lua.LNil)
		}
	}
	from.ForEach(func(key, v lua.LValue) {
		if t, isTable := v.(*lua.LTable); isTable && luavm.ViewName(t) == "" {
			inner := definitionRef{ref.Definition, ref.path + "\x00" + pathStep(key)}
			view, _ := into.RawGet(key).(*lua.LTable)
			if view == nil || rt.refs[view] != inner {
				view = rt.vm.ReadOnly(ref.name(), rt.vm.L.CreateTable(t.Len(), 1))
				rt.refs[view] = inner
			}
			rt.freezeInto(luavm.Plain(view), t, inner)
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

// resolveDefinitions finishes the definitions, and hands the engine's kinds to it.
func (rt *Runtime) resolveDefinitions() *fault.Error {
	if f := rt.fillViews(); f != nil {
		return f
	}
	for _, kind := range rt.API.Kinds {
		for _, id := range sortedKeys(rt.defined[kind.Name]) {
			d := rt.defined[kind.Name][id]
			data := rt.merged(luavm.Plain(d.view), rt.newTable())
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

// Defined reports whether there is a definition.
func (rt *Runtime) Defined(kind, id string) bool { return rt.defined[kind][id] != nil }

// DefinedIDs returns the ids of a kind, sorted.
func (rt *Runtime) DefinedIDs(kind string) []string { return sortedKeys(rt.defined[kind]) }
