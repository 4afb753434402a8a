package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/columns"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// columnHost gives entities to world.each. See columns.Host.
type columnHost struct{ *Entities }

func (host columnHost) ValueOf(e *world.Entity) lua.LValue { return &host.handleOf(e).userdata }
func (host columnHost) MayChange() bool                    { return host.mode&Changes != 0 }
func (host columnHost) Era() int                           { return host.sweptCount<<8 | int(host.mode) }

func (host columnHost) EntityIn(v lua.LValue) *world.Entity {
	if userdata, isUserdata := v.(*lua.LUserData); isUserdata && host.ownHandle(userdata) != nil {
		return EntityIn(v)
	}
	return nil
}

func (host columnHost) Field(name string) columns.Field {
	m := host.members[name]
	switch {
	case m == nil || m.field == nil:
		return columns.Field{IsOwn: m == nil || m.method == nil}
	case m.field.Number != nil:
		return columns.Field{Number: m.field.Number.In, Least: m.field.Number.Least, Most: Largest, Moves: m.field.Number.Moves}
	}
	return columns.Field{Flag: m.field.Flag}
}

func (host columnHost) Read(e *world.Entity, name string) lua.LValue {
	return host.readQuickly(host.handleOf(e), host.member(name), name)
}

func (host columnHost) ReadOwn(name string, entities []*world.Entity, values []columns.OwnValue) {
	m := host.members[name]
	var lastDefinition *Definition
	inherited := lua.LNil
	at := 0 // entities of one kind nearly always keep a field in the same slot
	for i, e := range entities {
		h, made := e.Script.(*entityHandle)
		if !made {
			values[i] = columns.OwnValue{Value: lua.LNil}
			continue
		}
		if at >= len(h.slots) || h.slots[at].member != m {
			for at = 0; at < len(h.slots) && h.slots[at].member != m; {
				at++
			}
		}
		if at < len(h.slots) {
			values[i] = columns.OwnValue{Value: h.slots[at].value, Place: &h.slots[at].value}
			continue
		}
		if h.def != lastDefinition {
			lastDefinition, inherited = h.def, h.get(m, name)
		}
		values[i] = columns.OwnValue{Value: inherited}
	}
}

func (host columnHost) SteadyProperty(t *lua.LTable, key lua.LValue) lua.LValue {
	if read := host.steadyProps[t]; read != nil {
		return read(key)
	}
	return nil
}

func (host columnHost) Link(fn *lua.LFunction) columns.Link {
	call, isLink := host.runtime.Rules.calls[fn]
	if !isLink || call.fn.IsG || host.observer != nil && !host.observer.MayMiss(call.rule) {
		return columns.Link{}
	}
	return columns.Link{Target: call.fn, Inner: call.inner, Work: callWork}
}

// Verdicts says whether each use of world.each is compiled. With an owner, it gives those in its own files, even if they have not run.
// With nil, it gives all that have run.
func (rt *Runtime) Verdicts(o *Owner) (verdicts []columns.Verdict) {
	if o == nil {
		return rt.Entities.Loops.Verdicts()
	}
	var chunks []*vm.Chunk
	isOwn := map[string]bool{}
	for _, chunk := range rt.Files.chunks {
		if chunk.owner == o && !rt.Rules.inLib(chunk.Name) {
			chunks, isOwn[chunk.Name] = append(chunks, chunk.Chunk), true
		}
	}
	for _, v := range rt.Entities.Loops.Verdicts(chunks...) {
		if isOwn[v.File] {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}
