package script

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// Rough sizes in bytes, which are enough to tell who holds the most.
const (
	valueBytes = 48
	tableBytes = 500
)

// blameForMemory gives a memory fault to the mod that holds the most. The owner that was running may hold little.
func (rt *Runtime) blameForMemory(f *fault.Error) {
	roots := map[*Owner][]lua.LValue{}
	for _, handlers := range rt.Events.handlers {
		for _, h := range handlers {
			roots[h.Owner] = append(roots[h.Owner], h.fn)
		}
	}
	for _, r := range rt.Rules.byName {
		for _, link := range r.links() {
			roots[link.Owner] = append(roots[link.Owner], link.fn)
		}
	}
	seen := map[lua.LValue]bool{}
	var largest *Owner
	most := int(rt.Sim.Limits.MemoryMB << 20 / 8)
	for _, o := range rt.Owners.loaded {
		if held := weigh(append(roots[o], o.State, o.Progress, o.own), seen); held > most {
			largest, most = o, held
		}
	}
	if name := largest.ModName(); name != "" && name != f.Owner {
		*f = fault.Error{File: largest.main, Line: cmp.Or(rt.Events.firstHandlerLine(largest), 1), Message: f.Message, Owner: name, Limit: true}
	}
	f.Measured = largest.ModName() != ""
}

func (ev *Events) firstHandlerLine(o *Owner) (line int) {
	for _, handlers := range ev.handlers {
		for _, h := range handlers {
			if h.File == o.main && (line == 0 || h.Line < line) {
				line = h.Line
			}
		}
	}
	return line
}

// weigh estimates the memory that some values reach, apart from what has been seen.
func weigh(pending []lua.LValue, seen map[lua.LValue]bool) (bytes int) {
	reach := func(v lua.LValue) {
		bytes += valueBytes
		switch v := v.(type) {
		case lua.LString:
			bytes += len(v)
		case *lua.LTable, *lua.LFunction:
			pending = append(pending, v)
		}
	}
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[v] {
			continue
		}
		seen[v] = true
		switch v := v.(type) {
		case *lua.LFunction:
			for _, upvalue := range v.Upvalues {
				if upvalue != nil {
					reach(upvalue.Value())
				}
			}
		case *lua.LTable:
			if vm.ViewName(v) == "" {
				bytes += tableBytes + 16*v.Len() // the gaps in a list take room too
				v.ForEach(func(key, item lua.LValue) {
					reach(key)
					reach(item)
				})
			}
		}
	}
	return bytes
}
