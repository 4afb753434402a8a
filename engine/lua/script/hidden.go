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
	// tables are those that it reaches and no variable before it does, so that each is summed once.
	tables []*lua.LTable
	digest uint64
}

var digestSeed = maphash.MakeSeed()

// WatchHidden notes what every variable that outlives a tick holds now. Call it before the first tick of a runtime.
func (rt *Runtime) WatchHidden() {
	w := watcher{rt: rt, seen: map[any]bool{}, chunks: map[string]loadedChunk{}}
	for _, o := range rt.everyOwner() {
		w.seen[o.State], w.seen[o.Progress] = true, true
	}
	for _, chunk := range rt.chunks {
		w.chunks[chunk.Proto.SourceName] = chunk
		for _, name := range sortedKeys(chunk.Declared) {
			if o := chunk.owner; o.declared[name] && !w.seen[[2]any{o, name}] {
				w.seen[[2]any{o, name}] = true
				w.watch(Place{o, chunk.Proto.SourceName, chunk.Declared[name]}, name, func() lua.LValue { return o.own.RawGetString(name) })
			}
		}
	}
	for _, name := range sortedKeys(rt.handlers) {
		for _, h := range rt.handlers[name] {
			w.search(h.fn)
		}
	}
	for _, r := range rt.Rules() {
		for _, link := range r.links() {
			w.search(link.fn)
		}
	}
	for _, d := range rt.inOrder {
		w.search(d.raw)
	}
	for _, name := range sortedKeys(rt.classByName) {
		w.search(rt.classByName[name].meta)
	}
	for len(w.pending) > 0 {
		v := w.pending[0]
		w.pending = w.pending[1:]
		w.look(v)
	}
	rt.shareOutTables()
}

// shareOutTables gives each table that variables reach to one of them, and notes what they all hold.
func (rt *Runtime) shareOutTables() {
	taken := map[*lua.LTable]bool{}
	for _, o := range rt.everyOwner() {
		taken[o.State], taken[o.Progress] = true, true
	}
	take := func(variable *watchedVariable, v lua.LValue) {
		if t, isTable := v.(*lua.LTable); isTable && !taken[t] && vm.ViewName(t) == "" {
			taken[t], variable.tables = true, append(variable.tables, t)
		}
	}
	for i := range rt.hidden {
		take(&rt.hidden[i], rt.hidden[i].get()) // a table that has a name of its own is reported by it
	}
	for i := range rt.hidden {
		variable := &rt.hidden[i]
		for next := 0; next < len(variable.tables); next++ {
			variable.tables[next].ForEach(func(_, v lua.LValue) { take(variable, v) })
		}
		variable.digest = rt.digest(variable)
	}
}

type watcher struct {
	rt      *Runtime
	seen    map[any]bool
	chunks  map[string]loadedChunk
	pending []lua.LValue
}

func (w *watcher) watch(place Place, name string, get func() lua.LValue) {
	w.rt.hidden = append(w.rt.hidden, watchedVariable{Place: place, name: name, get: get})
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
		if vm.ViewName(t) == "" {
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
		w.watch(place, name, upvalue.Value)
	}
}

// digest sums up a variable and its tables.
func (rt *Runtime) digest(variable *watchedVariable) (sum uint64) {
	one := func(v lua.LValue) uint64 {
		switch v := v.(type) {
		case lua.LNumber:
			if v != v {
				return 1
			}
		case *lua.LState:
			return uint64(rt.vm.Turns(v))
		case *lua.LFunction:
			if v.IsG && len(v.Upvalues) == 1 {
				if wrapped, ok := v.Upvalues[0].Value().(*lua.LState); ok {
					return uint64(rt.vm.Turns(wrapped))
				}
			}
		}
		return maphash.Comparable(digestSeed, v)
	}
	sum = one(variable.get())
	for _, t := range variable.tables {
		t.ForEach(func(key, v lua.LValue) {
			sum += maphash.Comparable(digestSeed, [3]uint64{one(t), one(key), one(v)})
		})
	}
	return sum
}

// Hidden returns a warning for each watched variable that has changed, once.
func (rt *Runtime) Hidden() (warnings []*fault.Error) {
	kept := rt.hidden[:0]
	for _, v := range rt.hidden {
		if rt.digest(&v) == v.digest {
			kept = append(kept, v)
		} else {
			warnings = append(warnings, v.fault("hidden state: %q changes during play, so reloads, saves and rewinds lose it; move it into state", v.name))
		}
	}
	rt.hidden = kept
	return warnings
}
