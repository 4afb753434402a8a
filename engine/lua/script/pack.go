package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// packer turns Lua values into a graph. It works through a queue, so a long chain of tables cannot overflow the stack.
type packer struct {
	store   *Store
	graph   codec.Graph
	queue   []queuedTable
	indexOf map[*lua.LTable]int
	defs    []*Definition
	defAt   map[*Definition]int
	count   int
	// inDefinition is set for the copy of a definition, in which views are copied and each function becomes a placeholder.
	inDefinition bool
	countByMaker map[string]int
	noEntities   bool
	maker        string // the mod that made the entity or timer being packed
	problem      string
	place        Place // of the problem, when it is known
}

type queuedTable struct {
	table *lua.LTable
	origin
}

// origin is how a value was first reached, from which its path can be spelled.
type origin struct {
	parent int // an index into the queue, or -1 for a root
	key    lua.LValue
	root   fmt.Stringer
}

type rootName string

func (r rootName) String() string { return string(r) }

func (st *Store) newPacker() *packer {
	return &packer{store: st, indexOf: map[*lua.LTable]int{}, defAt: map[*Definition]int{}}
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// KeyPath spells a key as it would follow a table in Lua: .name or [1].
func KeyPath(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok && identifier.MatchString(string(name)) {
		return "." + string(name)
	}
	return "[" + Describe(key) + "]"
}

// longestPath is how many keys of a path are spelled. The middle of a longer one is left out.
const longestPath = 24

func (p *packer) path(at origin) string {
	var keys []lua.LValue
	for ; ; at = p.queue[at.parent].origin {
		if at.key != nil {
			keys = append(keys, at.key)
		}
		if at.parent < 0 {
			break
		}
	}
	spelled := at.root.String()
	for i, key := range slices.Backward(keys) {
		if i < longestPath/2 || len(keys)-i <= longestPath/2 {
			spelled += KeyPath(key)
		} else if i == longestPath/2 {
			spelled += " ... "
		}
	}
	return spelled
}

func (p *packer) refuse(at origin, format string, args ...any) codec.Value {
	if p.problem == "" {
		p.problem = p.path(at) + " " + fmt.Sprintf(format, args...)
	}
	return codec.Value{}
}

// root packs a value and all that it reaches.
func (p *packer) root(v lua.LValue, name fmt.Stringer, key lua.LValue) codec.Value {
	packed := p.pack(v, origin{-1, key, name})
	for i := len(p.graph); i < len(p.queue) && p.problem == ""; i++ {
		p.graph = append(p.graph, p.packTable(i))
	}
	return packed
}

func (p *packer) pack(v lua.LValue, at origin) codec.Value {
	switch v := v.(type) {
	case *lua.LNilType:
		return codec.Value{}
	case lua.LBool:
		if v {
			return codec.Value{Kind: codec.True}
		}
		return codec.Value{Kind: codec.False}
	case lua.LNumber:
		return codec.Value{Kind: codec.Number, Number: float64(v)}
	case lua.LString:
		p.weigh(len(v)/bytesPerValue, at)
		return codec.Value{Kind: codec.String, Text: string(v)}
	case *lua.LTable:
		return p.reach(v, at)
	case *lua.LUserData:
		if p.noEntities {
			return p.refuse(at, "is %s, which cannot outlast the run", Describe(v))
		}
		if h, ok := v.Value.(*handle); ok {
			return codec.Value{Kind: codec.Handle, Text: h.kind, Number: float64(h.id)}
		}
		return codec.Value{Kind: codec.Entity, Number: float64(handleIn(v).entity.ID)}
	}
	if p.inDefinition {
		return codec.Value{Kind: codec.Function}
	}
	if fn, ok := v.(*lua.LFunction); ok && !fn.IsG && p.problem == "" {
		p.place = Place{File: fn.Proto.SourceName, Line: fn.Proto.LineDefined}
	}
	kind := strings.Replace(v.Type().String(), "thread", "coroutine", 1)
	return p.refuse(at, "is a %s, which cannot be saved; keep a name there, and the code in a definition or class", kind)
}

func (p *packer) reach(t *lua.LTable, at origin) codec.Value {
	index, seen := p.indexOf[t]
	if seen {
		return codec.Value{Kind: codec.Table, Number: float64(index)}
	}
	if t.Metatable != lua.LNil && !p.inDefinition {
		if ref, isRef := p.store.definitions.refs[t]; isRef {
			return codec.Value{Kind: codec.Definition, Number: float64(p.definition(ref.Definition)), Text: ref.path}
		}
		if name := vm.ViewName(t); name != "" {
			return p.refuse(at, "is %s, which cannot be saved; read it where it is needed", name)
		}
		if meta, _ := t.Metatable.(*lua.LTable); p.store.classes.names[meta] == "" {
			return p.refuse(at, "has a metatable that cannot be saved; make the metatable with class(name)")
		}
	}
	p.indexOf[t] = len(p.queue)
	p.queue = append(p.queue, queuedTable{t, at})
	return codec.Value{Kind: codec.Table, Number: float64(len(p.queue) - 1)}
}

func (p *packer) definition(d *Definition) int {
	if _, listed := p.defAt[d]; !listed {
		p.defAt[d], p.defs = len(p.defs), append(p.defs, d)
	}
	return p.defAt[d]
}

func (p *packer) packTable(index int) codec.Node {
	t := vm.Plain(p.queue[index].table)
	keys := vm.Keys(t)
	p.weigh(1+len(keys), p.queue[index].origin)
	if p.problem != "" {
		return codec.Node{}
	}
	node := codec.Node{Pairs: make([]codec.Value, 0, 2*len(keys))}
	if meta, ok := t.Metatable.(*lua.LTable); ok {
		node.Class = p.store.classes.names[meta]
	}
	for _, key := range keys {
		if kind := key.Type(); kind != lua.LTString && kind != lua.LTNumber && kind != lua.LTBool && handleIn(key) == nil {
			p.refuse(p.queue[index].origin, "has %s as a key, which cannot be saved; use a string, a number or an entity", Describe(key))
			break
		}
		at := origin{parent: index, key: key}
		node.Pairs = append(node.Pairs, p.pack(key, at), p.pack(t.RawGet(key), at))
	}
	return node
}

// bytesPerValue is how much of a string counts as one value. A string is saved again for each use.
const bytesPerValue = 32

func (p *packer) weigh(values int, at origin) {
	p.count += values
	if p.count > p.store.Sim.Limits.StateValues && p.problem == "" {
		p.refuse(at, "%s", fault.OverLimit("holds too much data", "state_values", p.store.Sim.Limits.StateValues))
	}
}

// savedDefinition is a copy, so that entities and items still work when the mod that defined them is gone.
type savedDefinition struct {
	Kind, ID string
	Copy     codec.Raw // a codec.Graph whose first table is the definition
}

func (p *packer) definitions() []savedDefinition {
	saved := make([]savedDefinition, len(p.defs))
	for i, d := range p.defs {
		saved[i] = savedDefinition{d.Kind, d.ID, p.store.encodeDefinition(d)}
	}
	return saved
}

func (st *Store) encodeDefinition(d *Definition) codec.Raw {
	if d.encoded == nil {
		p := st.newPacker()
		p.inDefinition = true
		p.root(d.view, rootName(d.name()), nil)
		d.encoded = codec.Encode(p.graph)
	}
	return d.encoded
}
