// Package columns runs world.each. It gives exactly the results of a plain loop, but works on many entities at once where it can.
//
// A function's syntax tree is compiled to steps that each handle a column of values, one for each entity of a batch.
// The results are committed in the entities' order. An entity that meets anything else gets a plain call in its turn.
// That call may change what later entities have read, so those readings are checked, and the batch begins again if one differs.
package columns

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// Host gives entities as scripts see them. Nothing here changes the game or raises an error.
// Several goroutines may call EntityIn, Field, ReadOwn and MayChange at once.
type Host interface {
	ValueOf(e *world.Entity) lua.LValue
	// EntityIn returns nil for any other value.
	EntityIn(v lua.LValue) *world.Entity
	Field(name string) Field
	// Read returns nil if only a plain call can read the field.
	Read(e *world.Entity, name string) lua.LValue
	ReadOwn(name string, entities []*world.Entity, values []OwnValue)
	// SteadyProperty returns what a table's __index function would, or nil if only a plain call can tell.
	SteadyProperty(t *lua.LTable, key lua.LValue) lua.LValue
	// Link returns the zero value unless a Go function only passes its call on.
	Link(fn *lua.LFunction) Link
	MayChange() bool
	// Era differs if entities have been swept, or what scripts may do has changed. A coroutine can be away for that long.
	Era() int
}

// Runner runs the loops of one Lua state.
type Runner struct {
	// Plain turns the columns off, which changes nothing but the speed.
	Plain bool
	// ShareAll gives even the shortest loops to all cores, which also changes nothing but the speed.
	ShareAll bool

	host   Host
	world  *world.World
	home   *vm.VM
	writes *Writes
	idle   []*loop
	uses   map[place]*use
}

func NewRunner(host Host, w *world.World, home *vm.VM, writes *Writes) *Runner {
	return &Runner{host: host, world: w, home: home, writes: writes, uses: map[place]*use{}}
}

const (
	// turnWork is what one entity costs, apart from the function.
	turnWork = 2
	// narrowest is the fewest entities in a batch, while plain calls keep spoiling its results.
	narrowest = 4
)

// loop is one call of Each.
type loop struct {
	batch
	team     team
	L        *lua.LState
	fn       *lua.LFunction
	use      *use
	era      int
	isCopied bool
	// waiting holds the entities that have not had their turn, and copied is memory for it.
	waiting, copied world.Group
}

// Each calls fn for each entity of a group that is alive now.
func (r *Runner) Each(L *lua.LState, group *world.Group, fn *lua.LFunction) {
	if group.Living() == 0 {
		return
	}
	l := r.newLoop(L, group, fn)
	size, inColumns := width, !r.Plain && !fn.IsG && vm.HasRoomForCalls(L, 2*deepestCall+4) // a Link makes two calls
	for len(l.waiting.Entities) > 0 {
		switch {
		case !inColumns || l.era != r.host.Era():
			l.callPlainly(stop{})
		case l.use.rest > 0:
			l.use.rest--
			l.callPlainly(l.use.lastStop)
		default:
			if l.mayShare() {
				l.share()
			}
			if len(l.waiting.Entities) == 0 {
				break
			}
			done := l.runBatch(min(size, len(l.waiting.Entities)))
			size = max(narrowest, min(width, 2*done))
		}
	}
	clear(l.copied.Entities)
	l.copied.Entities, l.copied.Slots = l.copied.Entities[:0], l.copied.Slots[:0]
	r.idle = append(r.idle, l)
}

func (r *Runner) newLoop(L *lua.LState, group *world.Group, fn *lua.LFunction) (l *loop) {
	if last := len(r.idle) - 1; last >= 0 {
		l, r.idle = r.idle[last], r.idle[:last]
	} else {
		l = &loop{batch: batch{Runner: r}}
	}
	l.L, l.running, l.fn, l.era, l.use = L, vm.Of(L), fn, r.host.Era(), r.useAt(L, fn)
	l.waiting, l.isCopied = world.Group{Entities: group.Entities, Slots: group.Slots}, false
	if group.Living() < len(group.Entities) {
		for i, e := range group.Entities {
			if e.Alive() {
				l.copied.Entities, l.copied.Slots = append(l.copied.Entities, e), append(l.copied.Slots, group.Slots[i])
			}
		}
		l.waiting, l.isCopied = l.copied, true
	}
	return l
}

// runBatch gives some entities their turn, and returns how many.
func (l *loop) runBatch(size int) (done int) {
	l.evaluate(l.fn, l.waiting.Entities[:size], l.waiting.Slots[:size], turnWork)
	plain, disturbed := 0, false
	for done < size {
		nextStop := l.stopped.next(done, size)
		holding := nextStop
		if disturbed {
			holding = l.fieldsHoldUntil(done, holding)
		}
		if plain > 0 {
			holding = l.readingsHoldUntil(done, holding)
		}
		end, work := l.affordableUntil(done, holding, l.running.WorkLeft())
		l.commit(done, end)
		l.skip(end - done)
		l.use.inColumns += end - done
		l.running.Charge(l.L, int(work))
		done = end
		if done == size || done == holding && holding < nextStop {
			break
		}
		l.keepBatch(done)
		writes := l.writes.count
		l.callPlainly(l.stops[done]) // if it has not stopped, this runs out of work at the right line
		done, plain = done+1, plain+1
		disturbed = disturbed || l.writes.mayReach(writes, l.entities[done:])
		if l.era != l.host.Era() || !l.stillHold(l.shared) {
			break
		}
	}
	// Where nearly every entity needs a plain call, the columns are only a cost.
	if plain > 7*(done-plain) && plain >= narrowest {
		l.use.rest = 4 * plain
	}
	return done
}

func (l *loop) skip(count int) {
	l.waiting.Entities, l.waiting.Slots = l.waiting.Entities[count:], l.waiting.Slots[count:]
}

// keepBatch copies the batch's lists if they are still the group's, which a plain call may change. Some lanes are done.
func (l *loop) keepBatch(done int) {
	if l.isCopied {
		return
	}
	size := len(l.entities)
	l.keep(l.entities[:done+len(l.waiting.Entities)], l.slots[:done+len(l.waiting.Slots)])
	l.entities, l.slots = l.copied.Entities[:size], l.copied.Slots[:size]
	l.skip(done)
}

func (l *loop) keep(entities []*world.Entity, slots []int32) {
	l.copied.Entities, l.copied.Slots = append(l.copied.Entities, entities...), append(l.copied.Slots, slots...)
	l.waiting, l.isCopied = l.copied, true
}

func (l *loop) callPlainly(why stop) {
	if !l.isCopied {
		l.keep(l.waiting.Entities, l.waiting.Slots)
	}
	e := l.waiting.Entities[0]
	l.skip(1)
	l.use.notePlain(why)
	l.running.Charge(l.L, turnWork)
	l.L.Push(l.fn)
	l.L.Push(l.host.ValueOf(e))
	l.L.Call(1, 0)
}
