package script

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/sim/sim"
)

// missingCode is a saved value whose code is not in this program: an edit has removed it, or its mod is off.
// A stand-in takes its place, and is saved again as the value was. So the value comes back when its code does.
type missingCode struct {
	node    codec.Node
	objects []any // what each of the node's values has become, or nil where it is plain

	problem string // such as "the function f in main.lua is gone"
	outcome string // what the stand-in does
	owner   string // the key of the owner whose code it is
}

const (
	doesNothing = "it is kept, and does nothing until its code is back"
	isEmpty     = "it is kept, and looks empty until its code is back"
	isPaused    = "the task is kept, and waits until its code is back; rewind to before it began, or restart, to run the new code"
)

// standIn notes that a node could not be restored, and returns what takes its place.
func (u *unpacker) standIn(index int, object any, owner, outcome, format string, args ...any) any {
	u.store.missing[object] = &missingCode{node: u.graph[index], owner: owner, outcome: outcome, problem: fmt.Sprintf(format, args...)}
	return object
}

func (u *unpacker) emptyFunction() *lua.LFunction {
	return u.store.vm.L.NewFunction(func(*lua.LState) int { return 0 })
}

func (u *unpacker) fillMissing(m *missingCode) {
	m.objects = make([]any, len(m.node.Pairs))
	for i, v := range m.node.Pairs {
		switch v.Kind {
		case codec.Table:
			m.objects[i] = u.objectOf(v)
		case codec.Entity, codec.Handle, codec.Definition:
			m.objects[i] = u.unpack(v)
		}
	}
}

func (p *packer) packMissing(index int, m *missingCode) codec.Node {
	if p.onMissing != nil {
		p.onMissing(m, p.queue[index].origin)
	}
	p.weigh(len(m.node.Pairs)/2, p.queue[index].origin)
	node := codec.Node{Pairs: slices.Clone(m.node.Pairs)}
	for i, object := range m.objects {
		if v, isValue := object.(lua.LValue); isValue {
			node.Pairs[i] = p.pack(v, origin{parent: index})
		} else if object != nil {
			node.Pairs[i] = p.reachOther(object, origin{parent: index})
		}
	}
	return node
}

// mostMissingReported keeps a list of a thousand instances of a lost class from giving a thousand warnings.
const mostMissingReported = 20

// reportMissing warns of each stand-in, with the first path that reaches it. Those of a mod that is off need no warning.
func (st *Store) reportMissing() {
	if len(st.missing) == 0 {
		return
	}
	reported := map[string]bool{}
	p := st.newPacker()
	p.onMissing = func(m *missingCode, at origin) {
		o := st.owners.byKey(m.owner)
		if o == nil || m.problem == "" || reported[m.problem] || len(reported) >= mostMissingReported {
			return
		}
		reported[m.problem] = true
		st.Sim.Cue(sim.Warning{Error: fault.At(o.main, 0, "%s: %s; %s", p.path(at), m.problem, m.outcome)})
	}
	for _, o := range st.owners.withSavedData() {
		p.count = 0
		for i, root := range o.roots() {
			p.root(root, rootNames[i], nil)
		}
	}
	p.world(&savedScripts{}, new(packRoom))
}
