package script

import (
	"errors"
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
	store  *Store
	tables []*lua.LTable
	saved  []savedDefinition
	defs   []*Definition
	gone   map[world.ID]*world.Entity
	err    error
}

// newUnpacker builds the tables of a graph. Those that are named in roots are filled in place.
func (st *Store) newUnpacker(graph codec.Graph, saved []savedDefinition, roots map[int]*lua.LTable) *unpacker {
	u := &unpacker{store: st, saved: saved, defs: make([]*Definition, len(saved)), gone: map[world.ID]*world.Entity{}}
	for i, node := range graph {
		t := roots[i]
		if t == nil {
			named := 0
			for k := 0; k < len(node.Pairs); k += 2 {
				if node.Pairs[k].Kind == codec.String {
					named++
				}
			}
			t = st.vm.L.CreateTable(len(node.Pairs)/2-named, named)
		}
		if node.Class != "" {
			t.Metatable = st.classes.named(node.Class, st.owners.game)
		}
		u.tables = append(u.tables, t)
	}
	for i, node := range graph {
		for k := 0; k+1 < len(node.Pairs); k += 2 {
			if key := u.unpack(node.Pairs[k]); key != lua.LNil && node.Pairs[k].Number == node.Pairs[k].Number {
				u.tables[i].RawSet(key, u.unpack(node.Pairs[k+1]))
			}
		}
	}
	return u
}

func (u *unpacker) index(v codec.Value, length int) (int, bool) {
	if !(v.Number >= 0 && v.Number < float64(length)) {
		u.err = errDamaged
		return 0, false
	}
	return portable.Int(v.Number), true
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
		if i, ok := u.index(v, len(u.tables)); ok {
			return u.tables[i]
		}
	case codec.Entity:
		return u.store.entities.toLua(u.entity(world.ID(portable.Int(v.Number))))
	case codec.Handle:
		return u.store.entities.NewHandle(v.Text, uint64(portable.Int(v.Number)))
	case codec.Definition:
		if i, ok := u.index(v, len(u.saved)); ok {
			if found := follow(u.definition(i).view, v.Text); found != lua.LNil {
				return found
			}
			return follow(u.store.orphan(u.saved[i]).view, v.Text)
		}
	case codec.Function:
		return u.store.vm.L.NewFunction(func(*lua.LState) int { return 0 }) // the mod that had its code is gone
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
	tables := st.newUnpacker(graph, nil, nil).tables
	// Other definitions that it named were copied with it, and may lead back to it, so each table is frozen once.
	views := map[*lua.LTable]*lua.LTable{tables[0]: d.view}
	for queue := tables[:1:1]; len(queue) > 0; queue = queue[1:] {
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
