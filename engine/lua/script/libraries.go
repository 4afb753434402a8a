package script

import (
	"hash/crc32"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
)

// A library often keeps data in its own locals, such as a default list of tweens. Its user cannot move that into state,
// so what play changes there is saved too. That part is outside the hash, since drawing may call a library as well.

// largestLibrary bounds the values that a snapshot compares for one library. A module that makes more is a store of data.
const largestLibrary = 2000

// library is a module that uses none of the engine's API, with the tables and variables that its top level made.
type library struct {
	file     *loadedFile
	checksum uint32
	values   []*programValue
}

// savedLibraries continues a snapshot's graph with the nodes that only libraries reach.
type savedLibraries struct {
	Graph     codec.Graph
	Libraries []savedLibrary
}

type savedLibrary struct {
	Owner, File string
	Checksum    uint32
	Changes     []codec.Value // nodes with the tag Changes
}

// dormantLibrary holds the changes in a library of a mod that is off.
type dormantLibrary struct {
	savedLibrary
	changes []any
}

// addLibraries picks the libraries out of some files that have just been named.
func (st *Store) addLibraries(files []*loadedFile) {
	for _, file := range files {
		isOwn := file.owner != st.owners.bot && !strings.HasPrefix(file.name, libPrefix)
		if !isOwn || len(file.Proto.FunctionPrototypes) == 0 || !st.owners.isLibrary(file.owner, file.Chunk) {
			continue
		}
		if values := st.program.madeBy(file); len(values) > 0 {
			st.libraries = append(st.libraries, &library{file, crc32.ChecksumIEEE([]byte(file.Source)), values})
		}
	}
}

// madeBy returns the tables and variables that a file's result and locals lead to. It returns nil if there are too many.
// It does not enter another file's functions, or what an earlier library has.
func (p *Program) madeBy(file *loadedFile) (values []*programValue) {
	pending, seen, size := []any{file.result}, map[*programValue]bool{}, 0
	for _, name := range sortedKeys(file.locals) {
		pending = append(pending, file.locals[name])
	}
	for ; len(pending) > 0; pending = pending[1:] {
		v := p.lookUp(pending[0])
		if v == nil || seen[v] || v.inLibrary {
			continue
		}
		seen[v] = true
		if fn, isFunction := v.value.(*lua.LFunction); isFunction {
			if f := vm.FunctionOf(fn); f != nil && f.Chunk == file.Chunk {
				for _, variable := range fn.Upvalues {
					pending = append(pending, variable)
				}
			}
			continue
		}
		if t, isTable := v.value.(*lua.LTable); isTable && vm.IsCache(t) {
			continue
		}
		values = append(values, v)
		size += 1 + len(v.pairs)/2
		if size > largestLibrary {
			return nil
		}
		pending = append(pending, v.metatable)
		for _, item := range v.pairs {
			pending = append(pending, item)
		}
	}
	for _, v := range values {
		v.inLibrary = true
	}
	return values
}

// libraries packs what play has changed in libraries, after all the rest. If one holds what cannot be saved, it returns that one.
func (p *packer) libraries() (saved *savedLibraries, refused *library) {
	first := len(p.graph)
	var all []savedLibrary
	add := func(entry savedLibrary, changes []any) {
		p.count, entry.Changes = 0, nil
		for _, change := range changes {
			entry.Changes = append(entry.Changes, p.reachOther(change, origin{parent: -1, root: rootName(entry.File)}))
		}
		p.drain()
		all = append(all, entry)
	}
	for _, l := range p.store.libraries {
		if changes := p.changesIn(l); len(changes) > 0 {
			add(savedLibrary{Owner: l.file.owner.key(), File: l.file.name, Checksum: l.checksum}, changes)
		}
		if p.problem != "" {
			return nil, l
		}
	}
	for _, l := range p.store.dormantLibraries {
		add(l.savedLibrary, l.changes)
	}
	if len(all) == 0 || p.problem != "" {
		return nil, nil
	}
	return &savedLibraries{p.graph[first:], all}, nil
}

// changesIn leaves out the tables that the rest of the snapshot already holds.
func (p *packer) changesIn(l *library) (changes []any) {
	for _, v := range l.values {
		if v.keptBy == p.store.snapshots {
			continue
		}
		v.keptBy = p.store.snapshots
		if v.changed() {
			changes = append(changes, playChanges{v})
		}
	}
	return changes
}

// forgetLibrary leaves a library's data out of snapshots from now on, so that it is reported as hidden state.
func (st *Store) forgetLibrary(l *library) {
	st.libraries = slices.DeleteFunc(st.libraries, func(other *library) bool { return other == l })
}

// withLibraries returns a snapshot's whole graph. The changes in a library that has been edited are left out:
// they may be results of its old code.
func (st *Store) withLibraries(graph codec.Graph, saved *savedLibraries) codec.Graph {
	if saved == nil {
		return graph
	}
	first := len(graph)
	graph = slices.Concat(graph, saved.Graph)
	for _, entry := range saved.Libraries {
		o := st.owners.byKey(entry.Owner)
		unedited := func(l *library) bool {
			return l.file.owner == o && l.file.name == entry.File && l.checksum == entry.Checksum
		}
		if o == nil || slices.ContainsFunc(st.libraries, unedited) {
			continue
		}
		for _, change := range entry.Changes {
			if at, ok := nodeIndex(change, len(graph)); ok && at >= first {
				graph[at] = codec.Node{}
			}
		}
		st.Sim.Cue(sim.Warning{Error: fault.At(o.main, 0, "%s has changed, so what play had put in its own variables is dropped", fault.Shorten(entry.File, 200))})
	}
	return graph
}

// keepDormantLibraries holds on to the changes of owners that are not running.
func (u *unpacker) keepDormantLibraries(saved *savedLibraries) {
	if saved == nil {
		return
	}
	for _, entry := range saved.Libraries {
		if u.store.owners.byKey(entry.Owner) != nil {
			continue
		}
		l := dormantLibrary{savedLibrary: entry}
		for _, change := range entry.Changes {
			if object := u.objectOfKind(change, codec.Changes); object != nil {
				l.changes = append(l.changes, object)
			}
		}
		u.store.dormantLibraries = append(u.store.dormantLibraries, l)
	}
}

// resetLibraries is for a restart.
func (st *Store) resetLibraries() {
	st.dormantLibraries = nil
	for _, l := range st.libraries {
		for _, v := range l.values {
			if v.changed() {
				v.undoChanges()
			}
		}
	}
}
