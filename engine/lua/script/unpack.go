package script

import (
	"errors"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/portable"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

var errDamaged = errors.New("the scripts' data is damaged")

// unpacker turns a graph back into Lua values. Data that makes no sense sets err and gives nil.
type unpacker struct {
	store *Store
	graph codec.Graph
	// objects holds what each node has become: a table, a function, a variable and so on.
	objects  []any
	rejoined map[int]bool // the nodes that have become the program's own tables
	codes    map[codeNode]*foundCode
	chunks   map[sourceKey]*vm.Chunk
	saved    []savedDefinition
	defs     []*Definition
	gone     map[world.ID]*world.Entity
	err      error
}

// newUnpacker builds all of a graph. The tables that are named in roots are filled in place.
func (st *Store) newUnpacker(graph codec.Graph, saved []savedDefinition, roots map[int]*lua.LTable) *unpacker {
	u := &unpacker{
		store: st, graph: graph, objects: make([]any, len(graph)), rejoined: map[int]bool{},
		codes: map[codeNode]*foundCode{}, chunks: map[sourceKey]*vm.Chunk{},
		saved: saved, defs: make([]*Definition, len(saved)), gone: map[world.ID]*world.Entity{},
	}
	for i, root := range roots {
		if i >= 0 && i < len(graph) {
			u.objects[i] = root
		}
	}
	u.rejoin()
	// Everything is made before anything is filled, since paths lead through the program as its top levels left it.
	for i := range graph {
		u.object(i)
	}
	for i := range graph {
		u.fill(i)
	}
	return u
}

// table returns a node's table, or nil if it is something else.
func (u *unpacker) table(index int) *lua.LTable {
	t, _ := u.objects[index].(*lua.LTable)
	return t
}

func (u *unpacker) object(index int) any {
	if u.objects[index] == nil {
		u.objects[index] = u.newObject(index)
	}
	return u.objects[index]
}

// objectOf returns the object that a value of the kind Table refers to.
func (u *unpacker) objectOf(v codec.Value) any {
	if i, ok := u.index(v, len(u.graph)); ok {
		return u.object(i)
	}
	return nil
}

// objectOfKind is objectOf for a node that must have one of some tags. That also keeps a damaged graph from leading round in a circle.
func (u *unpacker) objectOfKind(v codec.Value, tags ...codec.Tag) any {
	if i, ok := u.index(v, len(u.graph)); ok && v.Kind == codec.Table {
		if tag, _ := u.graph[i].Head(); slices.Contains(tags, tag) {
			return u.object(i)
		}
	}
	u.err = errDamaged
	return nil
}

// newObject makes a node's object, with none of its contents yet.
func (u *unpacker) newObject(index int) any {
	node := u.graph[index]
	switch tag, head := node.Head(); tag {
	case codec.Cache:
		return u.store.vm.NewCache()
	case codec.ProgramTable, codec.ProgramFunction, codec.ProgramVariable, codec.Changes:
		return u.programObject(index, tag, head.Text)
	case codec.Code:
		return codeNode(head.Text)
	case codec.Closure:
		return u.closure(index, head)
	case codec.Variable:
		return vm.NewUpvalue(lua.LNil)
	case codec.Builtin, codec.BuiltinTable:
		return u.builtin(index, tag, head.Text)
	case codec.Iterator:
		return u.iterator(head.Text)
	case codec.Call:
		return u.call(index, head)
	}
	named := 0
	for k := 0; k < len(node.Pairs); k += 2 {
		if node.Pairs[k].Kind == codec.String {
			named++
		}
	}
	return u.store.vm.L.CreateTable(max(0, len(node.Pairs)/2-named), named)
}

func (u *unpacker) fill(index int) {
	node, object := u.graph[index], u.objects[index]
	tag, head := node.Head()
	if tag != codec.NoTag && u.store.missing[object] != nil {
		u.fillMissing(u.store.missing[object])
		return
	}
	switch object := object.(type) {
	case *lua.LTable:
		_, changed := node.Find(codec.Changed)
		if tag == codec.ProgramTable || tag == codec.BuiltinTable || u.rejoined[index] && !changed {
			return
		}
		if u.rejoined[index] {
			emptyTable(object)
			object.Metatable = lua.LNil
		}
		u.fillTable(object, node, object.RawSet)
	case playChanges:
		u.fillChanges(object, node)
	case *lua.Upvalue:
		if tag == codec.Variable {
			object.SetValue(u.unpack(head))
		}
	case *lua.LFunction:
		if globals, hasOwn := node.Find(codec.Globals); hasOwn && tag == codec.Closure {
			if env, isTable := u.unpack(globals).(*lua.LTable); isTable {
				object.Env = env
			}
		} else if tag == codec.Iterator {
			u.fillIterator(object, head.Text, node)
		}
	}
}

func (u *unpacker) fillChanges(changes playChanges, node codec.Node) {
	switch changed := changes.value.(type) {
	case *lua.Upvalue:
		value, _ := node.Find(codec.Variable)
		changed.SetValue(u.unpack(value))
	case *lua.LTable:
		u.fillTable(changed, node, func(key, v lua.LValue) {
			vm.Remove(changed, key)
			changed.RawSet(key, v)
		})
	}
}

func (u *unpacker) fillTable(t *lua.LTable, node codec.Node, set func(key, v lua.LValue)) {
	if node.Class != "" {
		t.Metatable = u.store.classes.named(node.Class, u.store.owners.game)
	}
	for k := 0; k+1 < len(node.Pairs); k += 2 {
		saved := node.Pairs[k]
		if saved.Tag() == codec.Metatable {
			t.Metatable = lua.LNil
			if meta, isTable := u.unpack(node.Pairs[k+1]).(*lua.LTable); isTable {
				t.Metatable = meta
			}
		} else if key := u.unpack(saved); key != lua.LNil && !math.IsNaN(saved.Number) {
			set(key, u.unpack(node.Pairs[k+1]))
		}
	}
}

func nodeIndex(v codec.Value, length int) (int, bool) {
	if !(v.Number >= 0 && v.Number < float64(length)) {
		return 0, false
	}
	return portable.Int(v.Number), true
}

func (u *unpacker) index(v codec.Value, length int) (int, bool) {
	index, ok := nodeIndex(v, length)
	if !ok {
		u.err = errDamaged
	}
	return index, ok
}

func (u *unpacker) unpack(v codec.Value) lua.LValue {
	switch v.Kind {
	case codec.False, codec.True:
		return lua.LBool(v.Kind == codec.True)
	case codec.Number:
		return lua.LNumber(v.Number)
	case codec.String:
		return lua.LString(v.Text)
	case codec.Table:
		if object, isValue := u.objectOf(v).(lua.LValue); isValue {
			return object
		}
		u.err = errDamaged
	case codec.Entity:
		return u.store.entities.toLua(u.entity(world.ID(portable.Int(v.Number))))
	case codec.Handle:
		return u.store.entities.NewHandle(v.Text, uint64(portable.Int(v.Number)))
	case codec.Kept:
		if kept, found := u.store.unpackObject(v.Text, portable.Int(v.Number)); found {
			return kept
		}
		u.err = errDamaged
	case codec.Definition:
		if i, ok := u.index(v, len(u.saved)); ok {
			if found := follow(u.definition(i).view, v.Text); found != lua.LNil {
				return found
			}
			return follow(u.store.orphan(u.saved[i]).view, v.Text)
		}
	case codec.Function:
		return u.emptyFunction() // the mod that had its code is gone
	}
	return lua.LNil
}

func (u *unpacker) entity(id world.ID) *world.Entity {
	if e := u.store.Sim.World.Get(id); e != nil {
		return e
	}
	if u.gone[id] == nil {
		u.gone[id] = world.Gone(id)
	}
	return u.gone[id]
}

func (u *unpacker) definition(i int) *Definition {
	if u.defs[i] == nil {
		u.defs[i] = u.store.definitions.defined[u.saved[i].Kind][u.saved[i].ID]
		if u.defs[i] == nil {
			u.defs[i] = u.store.orphan(u.saved[i])
		}
	}
	return u.defs[i]
}

// follow returns the table at a path inside a definition, or nil.
func follow(view *lua.LTable, path string) lua.LValue {
	for _, step := range strings.Split(path, "\x00")[1:] {
		var key lua.LValue = lua.LString(strings.TrimPrefix(step, "."))
		if n, isNumber := vm.ParseNumber(strings.Trim(step, "[]")); isNumber && strings.HasPrefix(step, "[") {
			key = lua.LNumber(n)
		}
		view, _ = vm.Plain(view).RawGet(key).(*lua.LTable)
		if view == nil {
			return lua.LNil
		}
	}
	return view
}

// orphan rebuilds a definition from its saved copy. It is in no list of defs, but what refers to it still works.
func (st *Store) orphan(saved savedDefinition) *Definition {
	d := st.definitions.newDefinition(saved.Kind, saved.ID)
	d.orphan, d.encoded, d.Owner = true, saved.Copy, st.owners.game
	var graph codec.Graph
	if codec.Decode(saved.Copy, &graph) != nil || len(graph) == 0 {
		graph = codec.Graph{{}}
	}
	top := st.newUnpacker(graph, nil, map[int]*lua.LTable{0: st.newTable()}).table(0)
	// Other definitions that it named were copied with it, and may lead back to it, so each table is frozen once.
	views := map[*lua.LTable]*lua.LTable{top: d.view}
	for queue := []*lua.LTable{top}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, key := range vm.Keys(from) {
			v := from.RawGet(key)
			if t, isTable := v.(*lua.LTable); isTable {
				if views[t] == nil {
					views[t], queue = st.vm.ReadOnly(d.name(), st.newTable()), append(queue, t)
					st.definitions.refs[views[t]] = definitionRef{d, st.definitions.refs[views[from]].path + "\x00" + pathStep(key)}
				}
				v = views[t]
			}
			vm.Plain(views[from]).RawSet(key, v)
		}
	}
	return d
}
