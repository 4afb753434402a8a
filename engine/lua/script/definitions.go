package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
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
	encoded   codec.Raw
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
		return vm.Return(L, rt.kinds.RawGet(L.Get(2)))
	}), rt.vm.L.NewFunction(func(L *lua.LState) int {
		vm.Raise(L, "defs is read-only; use define or patch")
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
	vm.Plain(rt.kinds.RawGetString(kind).(*lua.LTable)).RawSetString(id, d.view)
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
	keys := vm.Keys(t)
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
				copied.RawSet(key, rt.copyData(c, vm.Plain(v), o, depth+1))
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
	if !ok || t.Len() > 0 || vm.ViewName(t) != "" {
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
	for _, key := range vm.Keys(t) {
		if inner, isRecord := asRecord(t.RawGet(key)); isRecord {
			paths = append(paths, leafPaths(prefix+key.String()+".", inner)...)
		} else {
			paths = append(paths, prefix+key.String())
		}
	}
	return paths
}

// Defined reports whether there is a definition.
func (rt *Runtime) Defined(kind, id string) bool { return rt.defined[kind][id] != nil }

// DefinedIDs returns the ids of a kind, sorted.
func (rt *Runtime) DefinedIDs(kind string) []string { return sortedKeys(rt.defined[kind]) }
