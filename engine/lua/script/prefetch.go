package script

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/prefetch"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

const (
	// fitsInCache is about how many entities a processor's own cache holds.
	fitsInCache = 1000
	eventsAhead = 16
	packedAhead = 32
)

// fetchAhead asks for the entities of later events, so that they arrive while the handlers of the next ones run.
// That takes two steps, since an entity points to its handle, its pose and its velocity.
func (ev *Events) fetchAhead(isFirst bool) {
	waiting := ev.Sim.Events.Waiting()
	if len(waiting) == 0 {
		return
	}
	batch := new(prefetch.Batch)
	if isFirst {
		for i := range min(len(waiting), eventsAhead) {
			addArguments(batch, &waiting[i])
		}
		batch.Fetch()
	}
	for i := eventsAhead; i < min(len(waiting), 2*eventsAhead); i++ {
		addArguments(batch, &waiting[i])
	}
	for i := range min(len(waiting), eventsAhead) {
		addBehindArguments(batch, &waiting[i])
	}
	batch.Fetch()
}

func addArguments(batch *prefetch.Batch, e *event.Event) {
	batch.Add(e.Subject.Head())
	if e.Likely != nil {
		for _, span := range e.Likely {
			batch.Add(span)
		}
	}
	addValues(batch, e.Args)
}

func addValues(batch *prefetch.Batch, values []any) {
	for i, arg := range values {
		switch arg := arg.(type) {
		case *world.Entity:
			batch.Add(arg.Head())
		case *lua.LUserData:
			batch.Add(prefetch.Head(arg, unsafe.Sizeof(entityHandle{}))) // a handle begins with its userdata
		case lua.LNumber:
			batch.Add(prefetch.Boxed(values[i], 1))
		}
	}
}

func addBehindArguments(batch *prefetch.Batch, e *event.Event) {
	if e.Subject != nil {
		batch.Add(prefetch.Of(e.Subject.Pose))
		batch.Add(prefetch.Of(e.Subject.Velocity))
		addHandle(batch, e.Subject)
	}
	addBehindValues(batch, e.Args)
}

func addBehindValues(batch *prefetch.Batch, values []any) {
	for _, arg := range values {
		switch arg := arg.(type) {
		case *world.Entity:
			addHandle(batch, arg)
		case *lua.LUserData:
			if h, isEntity := arg.Value.(*entityHandle); isEntity {
				batch.Add(h.entity.Head())
			}
		}
	}
}

func addHandle(batch *prefetch.Batch, e *world.Entity) {
	if e != nil {
		h, _ := e.Script.(*entityHandle)
		batch.Add(prefetch.Of(h))
	}
}

// ahead returns the items that will be packed some groups from now.
func ahead[T any](items []T, groups int) []T {
	items = items[min(len(items), groups*packedAhead):]
	return items[:min(len(items), packedAhead)]
}

// fetchTimers asks for later timers, for the arguments of nearer ones, and for the entities behind those.
func fetchTimers(timers []*event.Timer) {
	prefetch.Each(ahead(timers, 3))
	var batch prefetch.Batch
	for _, timer := range ahead(timers, 2) {
		addValues(&batch, timer.Args)
	}
	for _, timer := range ahead(timers, 1) {
		addBehindValues(&batch, timer.Args)
	}
	batch.Fetch()
}

func fetchSurveyed(list []surveyed) {
	var batch prefetch.Batch
	for _, found := range list {
		batch.Add(found.entity.Head())
		batch.Add(prefetch.Of(found.handle))
	}
	batch.Fetch()
}
