package script

import (
	"fmt"
	"regexp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// packer turns Lua values into a graph. It works through a queue, so a long chain of tables cannot overflow the stack.
type packer struct {
	store   *Store
	graph   codec.Graph
	queue   []queued
	indexOf map[*lua.LTable]int
	others  map[any]int // the index of each node that is no table of a script's
	codes   map[ownedFunction]*codeNode
	defs    []*Definition
	defAt   map[*Definition]int
	count   int

	// searched are the program's tables that have been looked at for changes, and kept those whose changes are packed.
	searched map[*programValue]bool
	kept     []*programValue

	// inDefinition is set for the copy of a definition, in which views are copied and each function becomes a placeholder.
	inDefinition bool
	// alone is set for data that is restored by itself, and so must not change the program's tables.
	alone        bool
	noEntities   bool
	onMissing    func(*missingCode, origin)
	maker        string // the mod that made the entity, timer or task being packed
	countByMaker map[string]int
	// cells counts the cells of grids, by the owner whose data reached each first.
	cells      map[string]int
	cellsOwner string
	problem    string
}

// queued is what will become a node: a table, or else some other object.
type queued struct {
	table *lua.LTable
	other any
	origin
}

// origin is how a value was first reached, from which its path can be spelled.
type origin struct {
	parent int // an index into the queue, or -1 for a root
	key    any // a lua.LValue, a variableName, or nil for a step that is not spelled
	root   fmt.Stringer
}

type rootName string

func (r rootName) String() string { return string(r) }

// variableName is a step from a function to one of its variables.
type variableName string

func (st *Store) newPacker() *packer {
	return &packer{
		store: st, indexOf: map[*lua.LTable]int{}, defAt: map[*Definition]int{},
		others: map[any]int{}, codes: map[ownedFunction]*codeNode{}, searched: map[*programValue]bool{}, cells: map[string]int{},
	}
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
	var keys []any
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
			spelled += spellStep(key)
		} else if i == longestPath/2 {
			spelled += " ... "
		}
	}
	return spelled
}

func spellStep(step any) string {
	if name, isVariable := step.(variableName); isVariable {
		return "'s " + string(name)
	}
	return KeyPath(step.(lua.LValue))
}

func (p *packer) refuse(at origin, format string, args ...any) codec.Value {
	if p.problem == "" {
		p.problem = p.path(at) + " " + fmt.Sprintf(format, args...)
	}
	return codec.Value{}
}

// root packs a value and all that it reaches.
func (p *packer) root(v lua.LValue, name fmt.Stringer, key any) codec.Value {
	packed := p.pack(v, origin{-1, key, name})
	p.drain()
	return packed
}

func (p *packer) drain() {
	for i := len(p.graph); i < len(p.queue) && p.problem == ""; i++ {
		if p.queue[i].table != nil {
			p.graph = append(p.graph, p.packTable(i))
		} else {
			p.graph = append(p.graph, p.packOther(i, p.queue[i].other))
		}
	}
}

func packScalar(v lua.LValue) (packed codec.Value, isScalar bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return codec.Value{}, true
	case lua.LBool:
		if v {
			return codec.Value{Kind: codec.True}, true
		}
		return codec.Value{Kind: codec.False}, true
	case lua.LNumber:
		return codec.Value{Kind: codec.Number, Number: float64(v)}, true
	case lua.LString:
		return codec.Text(string(v)), true
	}
	return codec.Value{}, false
}

func (p *packer) pack(v lua.LValue, at origin) codec.Value {
	if packed, isScalar := packScalar(v); isScalar {
		if len(packed.Text) >= bytesPerValue {
			p.weigh(len(packed.Text)/bytesPerValue, at)
		}
		return packed
	}
	switch v := v.(type) {
	case *lua.LTable:
		return p.reach(v, at)
	case *lua.LUserData:
		return p.packUserData(v, at)
	}
	if p.inDefinition {
		return codec.Value{Kind: codec.Function}
	}
	if fn, isFunction := v.(*lua.LFunction); isFunction {
		return p.reachOther(fn, at)
	}
	return p.refuse(at, "%s", cannotSaveCoroutine)
}

func (p *packer) packUserData(v *lua.LUserData, at origin) codec.Value {
	entity, other := handleIn(v), otherHandleIn(v)
	kept := objectIn(v)
	switch {
	case entity == nil && other == nil && p.inDefinition:
		return codec.Value{}
	case entity == nil && other == nil && kept == nil:
		return p.refuse(at, "is %s, which cannot be saved; use a table", Describe(v))
	case p.noEntities:
		return p.refuse(at, "is %s, which cannot outlast the run", Describe(v))
	case kept != nil:
		return p.packObject(kept, at)
	case other != nil:
		return codec.Value{Kind: codec.Handle, Text: other.kind, Number: float64(other.id)}
	}
	return codec.Value{Kind: codec.Entity, Number: float64(entity.entity.ID)}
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
		if vm.ViewName(t) != "" {
			return p.reachOther(t, at)
		}
	}
	if len(p.store.missing) > 0 && p.store.missing[t] != nil {
		return p.reachOther(t, at)
	}
	p.indexOf[t] = len(p.queue)
	p.queue = append(p.queue, queued{table: t, origin: at})
	return codec.Value{Kind: codec.Table, Number: float64(len(p.queue) - 1)}
}

func (p *packer) reachOther(object any, at origin) codec.Value {
	index, seen := p.others[object]
	if !seen {
		index = len(p.queue)
		p.others[object] = index
		p.queue = append(p.queue, queued{other: object, origin: at})
	}
	return codec.Value{Kind: codec.Table, Number: float64(index)}
}

func (p *packer) definition(d *Definition) int {
	if _, listed := p.defAt[d]; !listed {
		p.defAt[d], p.defs = len(p.defs), append(p.defs, d)
	}
	return p.defAt[d]
}

func (p *packer) packTable(index int) (node codec.Node) {
	t := vm.Plain(p.queue[index].table)
	made := p.store.program.tables[t]
	if made != nil && made.isCode && !p.inDefinition {
		return p.packProgramTable(index, made)
	}
	var keys []lua.LValue
	if vm.IsCache(t) {
		node.Add(codec.Cache.Key(), codec.Value{})
	} else {
		keys = vm.Keys(t)
		node.Pairs = make([]codec.Value, 0, 2*len(keys))
	}
	p.weigh(1+len(keys), p.queue[index].origin)
	if p.problem != "" {
		return codec.Node{}
	}
	if made != nil && !p.alone && !p.inDefinition {
		p.packOrigin(&node, made)
	}
	if meta, has := t.Metatable.(*lua.LTable); has {
		node.Class = p.store.classes.names[meta]
		if node.Class == "" && !p.inDefinition {
			node.Add(codec.Metatable.Key(), p.reach(meta, origin{parent: index, key: variableName("metatable")}))
		}
	}
	for _, key := range keys {
		p.packPair(&node, index, key, t.RawGet(key))
	}
	return node
}

func (p *packer) packPair(node *codec.Node, index int, key, v lua.LValue) {
	at := origin{parent: index, key: key}
	node.Add(p.pack(key, at), p.pack(v, at))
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
