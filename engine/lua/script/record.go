package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// Record is a table of named keys.
type Record struct {
	Arg
	table  *lua.LTable
	prefix string // the path of its keys
	// absent has the keyBit of keys that the table is known to lack. Most options are left out, and this spares looking them up.
	absent uint64
}

func keyBit(key string) uint64 {
	if key == "" {
		return 0
	}
	return 1 << ((uint(len(key))*11 + uint(key[0])*5 + uint(key[len(key)-1])) % 64)
}

// Record checks a table's keys against a shape, which may be nil for any keys. A nil value is an empty table.
func (a Arg) Record(shape *Shape) Record {
	if a.Nil() {
		return Record{Arg: a, prefix: a.name}
	}
	r := Record{Arg: a, table: a.Table(), prefix: a.path()}
	if shape == nil || shape.Open {
		return r
	}
	known := a.Runtime.API.shapeKeys[shape]
	if known == nil {
		panic("the shape " + shape.Name + " is in no module")
	}
	named, hasOthers := vm.NamedFields(r.table)
	allKnown := !hasOthers || len(vm.Keys(r.table)) == len(named)
	r.absent = ^uint64(0)
	for name := range named {
		allKnown = allKnown && slices.Contains(known, name)
		r.absent &^= keyBit(name)
	}
	if !allKnown {
		for _, name := range r.Names() {
			if !slices.Contains(known, name) {
				r.Get(name).Fail("%s", fault.Unknown("key", name, known))
			}
		}
	}
	return r
}

// Get returns the value of a key.
func (r Record) Get(key string) Arg {
	a := Arg{r.Call, lua.LNil, r.prefix, key}
	if r.table != nil && r.absent&keyBit(key) == 0 {
		a.Value = r.table.RawGetString(key)
	}
	return a
}

// Names returns the keys in order, which must all be strings.
func (r Record) Names() (names []string) {
	if r.table == nil {
		return nil
	}
	for _, key := range vm.Keys(r.table) {
		name, ok := key.(lua.LString)
		if !ok {
			r.Fail("%s must have named keys only, and has the key %s", cmp.Or(r.path(), "the table"), Describe(key))
		}
		names = append(names, string(name))
	}
	r.Charge(len(names) * callWork)
	return names
}

// Entry is a key of a table, with its value.
type Entry struct{ Key, Value Arg }

// Entries returns a table's keys of any type, in the order of pairs. nil is an empty table.
func (a Arg) Entries() (entries []Entry) {
	if a.Nil() {
		return nil
	}
	t := a.Table()
	for _, key := range vm.Keys(t) {
		a.Charge(callWork)
		entries = append(entries, Entry{Arg{a.Call, key, "", "a key of " + a.path()}, Arg{a.Call, t.RawGet(key), a.path(), "[" + Describe(key) + "]"}})
	}
	return entries
}
