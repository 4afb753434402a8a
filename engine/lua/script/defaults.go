package script

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// ownerMarks is what is saved about an owner besides its tables.
type ownerMarks struct {
	Started bool
	Data    [2]dataMarks // of state and progress
}

type dataMarks struct {
	InUse   bool // false for fresh data, which needs no migration
	Version int
	// Filled holds a checksum for each default that has been filled in, by path. A value that play has cleared stays cleared.
	Filled map[string]uint32
}

type migration struct {
	version int
	steps   [2]*lua.LFunction // for state and progress; either may be nil
}

// Migrate declares how to bring an owner's older data up to a version.
func (st *Store) Migrate(c Call, version int, state, progress *lua.LFunction) {
	o := c.Owner()
	at, taken := slices.BinarySearchFunc(o.migrations, version, func(m migration, version int) int { return m.version - version })
	if taken {
		c.Fail("there is already a migration to version %d", version)
	}
	o.migrations = slices.Insert(o.migrations, at, migration{version, [2]*lua.LFunction{state, progress}})
}

func emptyTable(t *lua.LTable) {
	for _, key := range vm.Keys(t) {
		vm.Remove(t, key)
	}
}

// keepDefaults sets aside what a top level left in state and progress.
func (st *Store) keepDefaults(o *Owner) *fault.Error {
	o.firstStream = copyStream(o.stream)
	for i, root := range o.roots() {
		if vm.IsEmpty(root) {
			continue
		}
		data, f := st.packAlone(o, i, false)
		if f != nil {
			return f
		}
		o.defaults[i] = &data
		emptyTable(root)
	}
	return nil
}

func (st *Store) migrate(o *Owner, root int) *fault.Error {
	marks := &o.Data[root]
	for _, m := range o.migrations {
		if m.version > marks.Version && marks.InUse && m.steps[root] != nil {
			if _, f := st.call(o, m.steps[root], o.roots()[root]); f != nil {
				f.Owner, f.Message = o.ModName(), fmt.Sprintf("migrating to version %d: %s", m.version, f.Message)
				return f
			}
		}
		marks.Version = max(marks.Version, m.version)
	}
	marks.InUse = true
	return nil
}

func (st *Store) resetState(o *Owner) {
	emptyTable(o.State)
	o.stream = copyStream(o.firstStream)
	o.Started, o.Data[0] = false, dataMarks{}
	st.migrate(o, 0) // fresh data only takes the latest version, which cannot fail
	st.fill(o, 0)
}

func (st *Store) fill(o *Owner, root int) []string {
	data := o.defaults[root]
	if data == nil {
		return nil
	}
	if o.Data[root].Filled == nil {
		o.Data[root].Filled = map[string]uint32{}
	}
	f := filler{store: st, filled: o.Data[root].Filled, visited: map[*lua.LTable]bool{}}
	u := st.newUnpacker(data.Graph, data.Definitions, nil)
	defaults := u.table(0)
	f.fill(o.roots()[root], defaults, string(rootNames[root]), 0)
	for i, node := range data.Graph { // a default that leads back to state must lead to the real one
		if slices.ContainsFunc(node.Pairs, func(v codec.Value) bool { return v.Kind == codec.Table && v.Number == 0 }) {
			if i == 0 {
				repoint(o.roots()[root], defaults, o.roots()[root])
			}
			if t := u.table(i); t != nil {
				repoint(t, defaults, o.roots()[root])
			} else if variable, isVariable := u.objects[i].(*lua.Upvalue); isVariable {
				variable.SetValue(o.roots()[root])
			}
		}
	}
	for i, path := range f.changed {
		f.changed[i] = fmt.Sprintf("%s: the default of %s has changed, but this game already has a value there", o.main, path)
	}
	return f.changed
}

func repoint(t, from, to *lua.LTable) {
	for _, key := range vm.Keys(t) {
		if t.RawGet(key) == from {
			t.RawSet(key, to)
		}
	}
}

type filler struct {
	store   *Store
	filled  map[string]uint32
	visited map[*lua.LTable]bool
	changed []string
	summed  int // values that checksums have gone through
}

// fill copies a record of defaults key by key. When into is nil or is the record itself, it only marks the paths as filled.
func (f *filler) fill(into, defaults *lua.LTable, path string, depth int) {
	if f.visited[defaults] || depth > deepestDefinition {
		return
	}
	f.visited[defaults] = true
	for _, key := range vm.Keys(defaults) {
		v, at := defaults.RawGet(key), path+fullKeyPath(key)
		record, isRecord := asRecord(v)
		isRecord = isRecord && f.store.program.tables[record] == nil // a class or module is one value
		var sum uint32
		if !isRecord {
			sum = f.checksum(v)
		}
		before, done := f.filled[at]
		if done && before != sum && before != 0 && sum != 0 {
			f.changed = append(f.changed, at)
		}
		f.filled[at] = sum
		if !done && into != nil && into.RawGet(key) == lua.LNil {
			into.RawSet(key, v)
		}
		if isRecord {
			var inner *lua.LTable
			if into != nil {
				inner, _ = into.RawGet(key).(*lua.LTable)
			}
			if inner != nil && vm.ViewName(inner) != "" {
				inner = nil
			}
			f.fill(inner, record, at, depth+1)
		}
	}
}

// fullKeyPath is KeyPath, but tells apart long keys that begin alike.
func fullKeyPath(key lua.LValue) string {
	spelled := KeyPath(key)
	if text, ok := key.(lua.LString); ok && spelled[0] == '[' {
		return "[" + strconv.Quote(string(text)) + "]"
	}
	return spelled
}

// mostSummed bounds the work on defaults that share tables, since each checksum then walks all of them.
const mostSummed = 200_000

// checksum returns 0 for a default that is too costly to check for changes.
func (f *filler) checksum(v lua.LValue) uint32 {
	if v.Type() == lua.LTTable && f.summed > mostSummed {
		return 0
	}
	p := f.store.newPacker()
	p.alone = true
	packed := p.root(v, rootName(""), nil)
	f.summed += p.count
	return crc32.ChecksumIEEE(codec.Encode([]any{packed, p.graph}))
}
