package script

import (
	"hash/crc32"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
)

// Play may change a table that a top level made. If saved data reaches that table, its changes are saved too.
// A table of plain data is saved whole, with its path as its Origin. A class or module is saved as its path and its Changes.

// changed reports whether play has changed a table or a variable.
func (v *programValue) changed() bool {
	t, isTable := v.value.(*lua.LTable)
	if !isTable {
		return !sameValue(v.value.(*lua.Upvalue).Value(), v.pairs[0])
	}
	count, aged := 0, false
	t.ForEach(func(key, _ lua.LValue) { count, aged = count+1, aged || vm.IsOrderedByAge(key) })
	if 2*count != len(v.pairs) || t.Metatable != v.metatable {
		return true
	}
	for i := 0; i < len(v.pairs); i += 2 {
		if !sameValue(t.RawGet(v.pairs[i]), v.pairs[i+1]) {
			return true
		}
	}
	if aged { // a key that was removed and added again has moved to the end
		for i, key := range vm.Keys(t) {
			if key != v.pairs[2*i] {
				return true
			}
		}
	}
	return false
}

// sameValue is ==, but NaN is the same as NaN.
func sameValue(a, b lua.LValue) bool { return a == b || a != a && b != b }

// checksum sums up a table as the top levels left it, to tell later whether an edit has changed it.
func (v *programValue) checksum() float64 {
	if v.sum == 0 {
		plain := make([]codec.Value, len(v.pairs))
		for i, item := range v.pairs {
			if scalar, isScalar := packScalar(item); isScalar {
				plain[i] = scalar
			} else {
				plain[i] = codec.Value{Kind: codec.Table} // it has a checksum of its own
			}
		}
		v.sum = 1 + float64(crc32.ChecksumIEEE(codec.Encode(plain)))
	}
	return v.sum
}

// undoChanges puts a table or a variable back as the top levels left it.
func (v *programValue) undoChanges() {
	t, isTable := v.value.(*lua.LTable)
	if !isTable {
		v.value.(*lua.Upvalue).SetValue(v.pairs[0])
		return
	}
	emptyTable(t)
	t.Metatable = v.metatable
	for i := 0; i < len(v.pairs); i += 2 {
		t.RawSet(v.pairs[i], v.pairs[i+1])
	}
}

// packOrigin begins the node of a plain table that a top level made.
func (p *packer) packOrigin(node *codec.Node, v *programValue) {
	node.Add(codec.Origin.Key(), codec.Value{Kind: codec.String, Text: v.path(), Number: v.checksum()})
	changed := v.changed()
	for i := 0; i < len(v.pairs) && !changed; i++ {
		// What it holds may have no path of its own, and then only this copy has its changes.
		if t, isTable := v.pairs[i].(*lua.LTable); isTable {
			changed = p.store.program.isNew(t)
		}
	}
	if changed {
		node.Add(codec.Changed.Key(), codec.Value{})
	}
	p.keep(v)
}

func (p *packer) keep(v *programValue) {
	v.keptBy = p.store.snapshots
	p.kept = append(p.kept, v)
}

// playChanges stands for the Changes of a table or a variable in a packer's queue.
type playChanges struct{ *programValue }

// packProgramTable packs a class or module, with the changes to it and to the program's tables that it reaches.
func (p *packer) packProgramTable(index int, start *programValue) (node codec.Node) {
	node.Add(codec.ProgramTable.Key(), codec.Text(start.path()))
	if p.alone {
		return node
	}
	for pending := []*programValue{start}; len(pending) > 0; pending = pending[1:] {
		v := pending[0]
		t := v.value.(*lua.LTable)
		if p.searched[v] || vm.IsCache(t) {
			continue
		}
		p.searched[v] = true
		p.keep(v)
		if v.changed() {
			node.Add(codec.Reaches.Key(), p.reachOther(playChanges{v}, origin{parent: index}))
		}
		for _, item := range append(v.pairs[:len(v.pairs):len(v.pairs)], v.metatable) {
			if inner, isTable := item.(*lua.LTable); isTable && p.store.program.tables[inner] != nil {
				pending = append(pending, p.store.program.tables[inner])
			}
		}
	}
	return node
}

func (p *packer) packChanges(index int, v *programValue) (node codec.Node) {
	node.Add(codec.Changes.Key(), codec.Text(v.path()))
	t, isTable := v.value.(*lua.LTable)
	if !isTable {
		node.Add(codec.Variable.Key(), p.pack(v.value.(*lua.Upvalue).Value(), origin{parent: index}))
		return node
	}
	if t.Metatable != v.metatable {
		node.Add(codec.Metatable.Key(), p.pack(t.Metatable, origin{parent: index}))
	}
	before := make(map[lua.LValue]lua.LValue, len(v.pairs)/2)
	for i := 0; i < len(v.pairs); i += 2 {
		before[v.pairs[i]] = v.pairs[i+1]
		if t.RawGet(v.pairs[i]) == lua.LNil {
			p.packPair(&node, index, v.pairs[i], lua.LNil)
		}
	}
	for _, key := range vm.Keys(t) {
		if item := t.RawGet(key); vm.IsOrderedByAge(key) || !sameValue(item, before[key]) {
			p.packPair(&node, index, key, item)
		}
	}
	p.weigh(len(node.Pairs)/2, p.queue[index].origin)
	return node
}

// rejoin decides which saved tables become the program's own again. The others are restored as copies.
//
// A table that no edit has touched always does. An edited one does, and takes the edit, if play has not changed it
// and its path is all names. A table that holds a copy must be a copy too, or the program would get old data.
func (u *unpacker) rejoin() {
	var copies []int
	holders := map[int][]int{}
	for i, node := range u.graph {
		tag, head := node.Head()
		if tag != codec.Origin {
			continue
		}
		for _, item := range node.Pairs {
			if item.Kind == codec.Table {
				inner, _ := u.index(item, len(u.graph))
				holders[inner] = append(holders[inner], i)
			}
		}
		path, _ := decodePath(head.Text)
		_, changed := node.Find(codec.Changed)
		v := u.store.program.follow(path)
		t, isTable := v.held().(*lua.LTable)
		if isTable && u.objects[i] == nil && (v.checksum() == head.Number || !changed && !path.numbered()) {
			u.objects[i], u.rejoined[i] = t, true
		} else {
			copies = append(copies, i)
		}
	}
	for ; len(copies) > 0; copies = copies[1:] {
		for _, holder := range holders[copies[0]] {
			if u.rejoined[holder] {
				u.objects[holder], u.rejoined[holder] = nil, false
				copies = append(copies, holder)
			}
		}
	}
}

// held returns the table, function or variable, and nil for a path that led nowhere.
func (v *programValue) held() any {
	if v == nil {
		return nil
	}
	return v.value
}

// keeps reports whether the last snapshot held the changes of a table or a variable.
func (st *Store) keeps(value any) bool {
	v := st.program.lookUp(value)
	return v != nil && v.keptBy > 0 && v.keptBy == st.snapshots
}

// undoProgramChanges is for a restart. It resets the program's tables that the game's data reaches, since they are part of that data.
func (st *Store) undoProgramChanges() {
	p := st.newPacker()
	for _, o := range st.owners.withBot() {
		p.count = 0
		p.root(o.State, rootNames[0], nil)
	}
	p.world(&savedScripts{}, new(packRoom))
	for _, v := range p.kept {
		v.undoChanges()
	}
	st.resetLibraries()
}
