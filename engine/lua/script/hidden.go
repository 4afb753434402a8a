package script

import (
	"hash/maphash"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// watchedVariable is a file-level local or a global, which must not change once the top levels have run.
type watchedVariable struct {
	Place
	name string
	get  func() lua.LValue
	cell *lua.Upvalue // nil for a global
	// tables are those that it reaches and no variable before it does, so that each is summed once.
	tables []*lua.LTable
	// digests has one for the variable, and then one for each table.
	digests []uint64
}

// HiddenState finds variables that change during play, although no snapshot holds them.
type HiddenState struct {
	*runner
	owners      *Owners
	files       *Files
	events      *Events
	rules       *Rules
	definitions *Definitions
	classes     *Classes
	store       *Store

	variables []watchedVariable
}

var digestSeed = maphash.MakeSeed()

// Watch notes what every variable that outlives a tick holds now. Call it before the first tick of a runtime.
func (hs *HiddenState) Watch() {
	w := watcher{hidden: hs, seen: map[any]bool{}, chunks: map[string]loadedChunk{}}
	for _, o := range hs.owners.withBot() {
		w.seen[o.State], w.seen[o.Progress] = true, true
	}
	for _, chunk := range hs.files.chunks {
		w.chunks[chunk.Proto.SourceName] = chunk
		for _, name := range sortedKeys(chunk.Declared) {
			if o := chunk.owner; o.declared[name] && !w.seen[[2]any{o, name}] {
				w.seen[[2]any{o, name}] = true
				w.watch(Place{o, chunk.Proto.SourceName, chunk.Declared[name]}, name, nil, func() lua.LValue { return o.own.RawGetString(name) })
			}
		}
	}
	for _, name := range sortedKeys(hs.events.handlers) {
		for _, h := range hs.events.handlers[name] {
			w.search(h.fn)
		}
	}
	for _, r := range hs.rules.All() {
		for _, link := range r.links() {
			w.search(link.fn)
		}
	}
	for _, d := range hs.definitions.inOrder {
		w.search(d.raw)
	}
	for _, name := range sortedKeys(hs.classes.byName) {
		w.search(hs.classes.byName[name].meta)
	}
	for len(w.pending) > 0 {
		v := w.pending[0]
		w.pending = w.pending[1:]
		w.look(v)
	}
	hs.shareOutTables()
}

// shareOutTables gives each table that variables reach to one of them, and notes what they all hold.
func (hs *HiddenState) shareOutTables() {
	taken := map[*lua.LTable]bool{}
	for _, o := range hs.owners.withBot() {
		taken[o.State], taken[o.Progress] = true, true
	}
	take := func(variable *watchedVariable, v lua.LValue) {
		if t, isTable := v.(*lua.LTable); isTable && !taken[t] && vm.ViewName(t) == "" && !vm.IsCache(t) {
			taken[t], variable.tables = true, append(variable.tables, t)
		}
	}
	for i := range hs.variables {
		take(&hs.variables[i], hs.variables[i].get()) // a table that has a name of its own is reported by it
	}
	for i := range hs.variables {
		variable := &hs.variables[i]
		for next := 0; next < len(variable.tables); next++ {
			variable.tables[next].ForEach(func(_, v lua.LValue) { take(variable, v) })
		}
		variable.digests = []uint64{hs.digest(variable.get())}
		for _, t := range variable.tables {
			variable.digests = append(variable.digests, hs.digestTable(t))
		}
	}
}

type watcher struct {
	hidden  *HiddenState
	seen    map[any]bool
	chunks  map[string]loadedChunk
	pending []lua.LValue
}

func (w *watcher) watch(place Place, name string, cell *lua.Upvalue, get func() lua.LValue) {
	w.hidden.variables = append(w.hidden.variables, watchedVariable{Place: place, name: name, cell: cell, get: get})
	w.search(get())
}

func (w *watcher) search(v lua.LValue) {
	if kind := v.Type(); (kind == lua.LTTable || kind == lua.LTFunction) && !w.seen[v] {
		w.seen[v], w.pending = true, append(w.pending, v)
	}
}

// look finds the closures in a value, and watches what they have captured.
func (w *watcher) look(v lua.LValue) {
	if t, isTable := v.(*lua.LTable); isTable {
		if vm.ViewName(t) == "" && !vm.IsCache(t) {
			for _, key := range vm.Keys(t) {
				w.search(t.RawGet(key))
			}
			w.search(t.Metatable)
		}
		return
	}
	fn := v.(*lua.LFunction)
	for i, upvalue := range fn.Upvalues {
		if fn.IsG || upvalue == nil || w.seen[upvalue] {
			continue
		}
		w.seen[upvalue] = true
		name, chunk := fn.Proto.DbgUpvalues[i], w.chunks[fn.Proto.SourceName]
		place := Place{chunk.owner, fn.Proto.SourceName, fn.Proto.LineDefined}
		if chunk.Chunk != nil && chunk.Declared[name] > 0 {
			place.Line = chunk.Declared[name]
		}
		w.watch(place, name, upvalue, upvalue.Value)
	}
}

func (hs *HiddenState) digest(v lua.LValue) uint64 {
	switch v := v.(type) {
	case lua.LNumber:
		if v != v {
			return 1
		}
	case *lua.LState:
		return uint64(hs.vm.Turns(v))
	case *lua.LFunction:
		if wrapped := wrappedCoroutine(v); wrapped != nil {
			return uint64(hs.vm.Turns(wrapped))
		}
	}
	return maphash.Comparable(digestSeed, v)
}

// wrappedCoroutine returns the coroutine of a function that coroutine.wrap made, or nil.
func wrappedCoroutine(fn *lua.LFunction) *lua.LState {
	if !fn.IsG || len(fn.Upvalues) != 1 {
		return nil
	}
	wrapped, _ := fn.Upvalues[0].Value().(*lua.LState)
	return wrapped
}

func (hs *HiddenState) digestTable(t *lua.LTable) (sum uint64) {
	t.ForEach(func(key, v lua.LValue) {
		sum += maphash.Comparable(digestSeed, [2]uint64{hs.digest(key), hs.digest(v)})
	})
	return sum
}

// hasChanged leaves out what saved data reaches and what libraries hold, since their changes are saved.
func (hs *HiddenState) hasChanged(variable *watchedVariable) bool {
	for i, t := range variable.tables {
		if !hs.store.keeps(t) && hs.digestTable(t) != variable.digests[1+i] {
			return true
		}
	}
	return !hs.store.keeps(variable.cell) && hs.digest(variable.get()) != variable.digests[0]
}

// Changes returns a warning for each watched variable that has changed, once.
func (hs *HiddenState) Changes() (warnings []*fault.Error) {
	kept := hs.variables[:0]
	for _, v := range hs.variables {
		if !hs.hasChanged(&v) {
			kept = append(kept, v)
		} else {
			warnings = append(warnings, v.fault("hidden state: %q changes during play, so reloads, saves and rewinds lose it; move it into state, or make a memo table with cache()", v.name))
		}
	}
	hs.variables = kept
	return warnings
}
