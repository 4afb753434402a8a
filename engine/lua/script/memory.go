package script

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// LargeShare is the part of limits.memory_mb, as a divisor, that a mod must hold to be blamed when memory runs out.
const LargeShare = 8

// blameForMemory gives a memory fault to the owner that holds the most. The owner that was running may hold little.
func (rt *Runtime) blameForMemory(f *fault.Error) {
	scale := rt.weigh()
	scale.Add(rt.running, rt.vm.TakeFailedStack()...)
	var largest *Owner
	most := int(rt.Sim.Limits.MemoryMB << 20 / LargeShare)
	for _, o := range rt.Owners.loaded {
		if scale.Bytes[o] > most {
			largest, most = o, scale.Bytes[o]
		}
	}
	f.Memory = true
	if name := largest.ModName(); largest != nil && name != f.Owner {
		rt.MoveFault(f, name)
	}
	f.Measured = largest.ModName() != ""
}

// MoveFault makes a fault a mod's or the game's, at its first handler, when the line that raised it is not the cause.
func (rt *Runtime) MoveFault(f *fault.Error, mod string) {
	o := rt.Owners.Named(mod)
	f.Owner, f.File, f.Line = mod, o.main, cmp.Or(rt.Events.firstHandlerLine(o), 1)
	f.Column, f.Source, f.Trace = 0, "", nil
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

// countFor starts to pack what an owner made. Owners are counted apart, so what a stopped mod left cannot stop the game.
func (p *packer) countFor(maker string) {
	p.cellsOwner = maker
	if maker == p.maker {
		return
	}
	if p.countByMaker == nil {
		p.countByMaker = map[string]int{}
	}
	p.countByMaker[p.maker] = p.count
	p.maker, p.count = maker, p.countByMaker[maker]
}

// Weight estimates the bytes that all the scripts keep alive.
func (rt *Runtime) Weight() (bytes int) {
	for _, held := range rt.weigh().Bytes {
		bytes += held
	}
	return bytes
}

// weigh goes through the owners in load order, so what a mod shares with the game counts as the game's.
func (rt *Runtime) weigh() *vm.Scale[*Owner] {
	scale := vm.NewScale(rt.vm, func(fn *lua.LFunction) (*Owner, bool) {
		o := rt.Owners.OwnerOf(fn)
		return o, o != nil
	})
	roots := map[*Owner][]lua.LValue{}
	rt.addDeclarations(roots)
	rt.addSimulation(roots)
	for _, o := range rt.Owners.loaded {
		scale.Add(o, o.State, o.Progress, o.own, o.globals, o.byName, o.g.Metatable)
		for _, values := range []map[string]lua.LValue{o.modules, o.provided} {
			for _, v := range values {
				scale.Add(o, v)
			}
		}
		scale.Add(o, roots[o]...)
	}
	return scale
}

func (rt *Runtime) addDeclarations(roots map[*Owner][]lua.LValue) {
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
	for _, d := range rt.Definitions.inOrder {
		roots[d.Owner] = append(roots[d.Owner], d.raw)
	}
	for _, class := range rt.Classes.byName {
		roots[class.owner] = append(roots[class.owner], class.meta)
	}
}

// addSimulation gives what entities, timers and tasks hold to the owners that made them.
func (rt *Runtime) addSimulation(roots map[*Owner][]lua.LValue) {
	byName := map[string]*Owner{}
	for _, o := range rt.Owners.loaded {
		byName[o.ModName()] = o
	}
	add := func(maker string, v lua.LValue) { roots[byName[maker]] = append(roots[byName[maker]], v) }
	for _, e := range rt.Sim.World.All() {
		add(e.Owner, lua.LString(e.Text))
		for _, tag := range e.Tags {
			add(e.Owner, lua.LString(tag))
		}
		if h, has := e.Script.(*entityHandle); has {
			for _, s := range h.slots {
				add(e.Owner, s.member.key())
				add(e.Owner, s.value)
			}
		}
	}
	for _, timer := range rt.Sim.Timers.Waiting() {
		add(timer.Owner, lua.LString(timer.Event))
		for _, arg := range timer.Args {
			add(timer.Owner, arg.(lua.LValue))
		}
	}
	for _, t := range rt.Tasks.byID {
		t.eachValue(func(v lua.LValue) { add(t.owner.ModName(), v) })
	}
}
