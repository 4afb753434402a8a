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

	raw          *lua.LTable      // as defined and patched
	keyPlaces    map[string]Place // who last wrote each key of raw
	view         *lua.LTable      // what scripts hold
	places       map[string]Place // keyPlaces, with inherited keys
	shown        *lua.LTable      // the data that view was last filled from
	orphan       bool             // no script defines it now, and it comes from the copy in a snapshot
	size         int              // values defined and patched in
	encoded      codec.Raw
	hasFunctions bool
	fields       []engineValue
	fieldSite    *site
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

// Definitions holds the read-only records that scripts declare with define and patch.
type Definitions struct {
	*runner

	defined map[string]map[string]*Definition
	inOrder []*Definition
	stale   bool // something was defined or patched since the views were filled
	refs    map[*lua.LTable]definitionRef
	kinds   *lua.LTable
	view    *lua.LTable
	checks  []definitionCheck
}

// All returns every definition in the order they were made.
func (ds *Definitions) All() []*Definition { return ds.inOrder }

// Table returns the global `defs`.
func (ds *Definitions) Table() *lua.LTable { return ds.view }

func newDefinitions(run *runner) *Definitions {
	ds := &Definitions{runner: run, defined: map[string]map[string]*Definition{}, refs: map[*lua.LTable]definitionRef{}}
	ds.kinds = ds.newTable()
	ds.view = ds.vm.View("defs", ds.kinds, ds.vm.L.NewFunction(func(L *lua.LState) int {
		if ds.stale {
			ds.vm.Charge(L, len(ds.inOrder))
			ds.fillViews() // a top level may read what is defined so far; faults are reported when all has loaded
		}
		return vm.Return(L, ds.kinds.RawGet(L.Get(2)))
	}), ds.vm.L.NewFunction(func(L *lua.LState) int {
		vm.Raise(L, "defs is read-only; use define or patch")
		return 0
	}))
	return ds
}

// Define adds a definition.
func (ds *Definitions) Define(c Call, kind, id string, fields Arg) {
	if earlier := ds.defined[kind][id]; earlier != nil {
		c.Fail("the %s %q is already defined at %s; use patch to change it", kind, id, earlier.Place)
	}
	data := ds.copyData(c, fields.Table(), c.Owner(), 0)
	if ds.defined[kind] == nil {
		ds.defined[kind] = map[string]*Definition{}
		ds.kinds.RawSetString(kind, ds.vm.ReadOnly("defs."+kind, ds.newTable()))
	}
	d := ds.newDefinition(kind, id)
	d.Place, d.raw, d.keyPlaces = c.Place(), ds.newTable(), map[string]Place{}
	ds.defined[kind][id], ds.inOrder = d, append(ds.inOrder, d)
	vm.Plain(ds.kinds.RawGetString(kind).(*lua.LTable)).RawSetString(id, d.view)
	ds.amend(d, data, d.Place)
}

func (ds *Definitions) newDefinition(kind, id string) *Definition {
	d := &Definition{Kind: kind, ID: id}
	d.view = ds.vm.ReadOnly(d.name(), ds.vm.L.CreateTable(0, 8))
	ds.refs[d.view] = definitionRef{d, ""}
	return d
}

func (d *Definition) name() string { return "defs." + d.Kind + "." + d.ID }

// Patch merges records into a definition, and replaces lists.
func (ds *Definitions) Patch(c Call, kind, id Arg, fields Arg) {
	_, ofKind := Key(kind, "kind of definition", ds.defined)
	_, d := Key(id, kind.String(), ofKind)
	data, place := ds.copyData(c, fields.Table(), c.Owner(), 0), c.Place()
	ds.amend(d, data, place)
	d.Patches = append(d.Patches, Patch{place, leafPaths("", data)})
}

func (ds *Definitions) amend(d *Definition, data *lua.LTable, place Place) {
	for _, key := range keyNames(data) {
		d.keyPlaces[key] = place
	}
	d.size += countValues(data)
	d.hasFunctions = d.hasFunctions || holdsFunction(data)
	d.raw, ds.stale = ds.merged(d.raw, data), true
}

// copyData copies what a script gave, so that it cannot change later.
// A mod's asset paths get the mod's name in front, because the game's code will look them up.
func (ds *Definitions) copyData(c Call, t *lua.LTable, o *Owner, depth int) *lua.LTable {
	if depth > deepestDefinition {
		c.Fail("a definition cannot contain itself or be more than %d tables deep", deepestDefinition)
	}
	keys := vm.Keys(t)
	c.Charge(len(keys)*callWork + 100)
	copied := ds.vm.L.CreateTable(t.Len(), len(keys)-min(len(keys), t.Len()))
	for _, key := range keys {
		if key.Type() != lua.LTString && key.Type() != lua.LTNumber {
			c.Fail("a definition's keys must be strings or numbers, not %s", Describe(key))
		}
		switch v := t.RawGet(key).(type) {
		case *lua.LTable:
			if ref, isRef := ds.refs[v]; isRef && ref.path == "" {
				vm.Put(copied, key, v)
			} else {
				vm.Put(copied, key, ds.copyData(c, vm.Plain(v), o, depth+1))
			}
		case lua.LString:
			if assetKey, own := ds.Sim.Catalog.Library.Own(o.ModName(), string(v)); own {
				v = lua.LString(assetKey)
			}
			vm.Put(copied, key, v)
		default:
			vm.Put(copied, key, v)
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
	return t, !vm.IsEmpty(t)
}

// merged returns over laid on base, sharing what it does not change.
func (ds *Definitions) merged(base, over *lua.LTable) *lua.LTable {
	result := ds.vm.L.CreateTable(0, 8)
	base.ForEach(func(key, v lua.LValue) { vm.Put(result, key, v) })
	over.ForEach(func(key, v lua.LValue) {
		below, wasRecord := asRecord(base.RawGet(key))
		if above, isRecord := asRecord(v); isRecord && wasRecord {
			v = ds.merged(below, above)
		}
		vm.Put(result, key, v)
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

// Has reports whether there is a definition.
func (ds *Definitions) Has(kind, id string) bool { return ds.defined[kind][id] != nil }

// IDs returns the ids of a kind, sorted.
func (ds *Definitions) IDs(kind string) []string { return sortedKeys(ds.defined[kind]) }
