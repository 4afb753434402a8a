package columns

import (
	"runtime"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/parallel"
	"perigee/engine/sim/world"
)

const (
	// fewestShared is the fewest entities that are worth waking other cores for.
	fewestShared = 16384
	// aloneAfterFailing is how many batches a loop runs on one core, after sharing it has ended early.
	aloneAfterFailing = 1024
	// mostLocked is how often a batch may take the lock. With more, the cores would spend their time waiting for it.
	mostLocked = 32
)

// team runs a long loop on several cores, for as long as each batch touches only its own entities and needs no plain call.
// Each worker has a stretch of the entities, so that they stay in one core's cache from tick to tick.
// If a worker ends early, those after it are undone, and the loop goes on from there on one core.
type team struct {
	loop     *loop
	width    int
	workLeft int64
	workers  [8]*worker
	lock     sync.Mutex // for the host and the compiler
	// endedEarly is the first entity of a stretch that has. Later ones need not go on.
	endedEarly atomic.Int64
}

// worker runs one stretch. It is also its batch's way to the host.
type worker struct {
	batch
	Host
	team      *team
	locked    int
	mustYield bool // the batch must run on one core

	overwritten undoLog
	done        int
	work        int64
	isFinished  bool
}

func (l *loop) mayShare() bool {
	if l.use.alone > 0 {
		l.use.alone--
		return l.ShareAll
	}
	return l.ShareAll || len(l.waiting.Entities) >= fewestShared && runtime.GOMAXPROCS(0) > 1
}

// share gives some of the waiting entities their turn, perhaps none.
func (l *loop) share() {
	t := &l.team
	t.loop, t.width, t.workLeft = l, width, l.running.WorkLeft()
	if l.ShareAll {
		t.width = narrowest
	}
	count := len(l.waiting.Entities)
	t.endedEarly.Store(int64(count))
	// These fill a cache on their first call.
	l.running.StandardName(nil)
	l.home.StandardName(nil)
	parallel.Run(t, len(t.workers), 1)

	done, work, inOrder := 0, int64(0), true
	for _, w := range t.workers {
		if inOrder && work+w.work <= t.workLeft {
			done, work, inOrder = done+w.done, work+w.work, w.isFinished
		} else {
			inOrder = false
			w.overwritten.undo()
		}
		w.overwritten.empty()
	}
	if done < count {
		l.use.alone = aloneAfterFailing
	}
	l.writes.ToAny()
	l.skip(done)
	l.use.inColumns += done
	l.running.Charge(l.L, int(work))
}

func (t *team) RunPart(_, first, end int) {
	count := len(t.loop.waiting.Entities)
	for i := first; i < end; i++ {
		if t.workers[i] == nil {
			t.workers[i] = t.newWorker()
		}
		t.workers[i].runStretch(count*i/len(t.workers), count*(i+1)/len(t.workers))
	}
}

func (t *team) newWorker() *worker {
	w, runner := &worker{Host: t.loop.host, team: t}, *t.loop.Runner
	runner.host = w
	w.Runner, w.compiling = &runner, &t.lock
	return w
}

func (w *worker) runStretch(first, end int) {
	t, l := w.team, w.team.loop
	w.running, w.done, w.work, w.isFinished = l.running, 0, 0, false
	for at := first; at < end; at += t.width {
		size := min(t.width, end-at)
		if t.endedEarly.Load() < int64(first) {
			return
		}
		if !w.runBatch(l.waiting.Entities[at:][:size], l.waiting.Slots[at:][:size]) {
			t.endedEarly.Store(int64(first))
			return
		}
		w.done += size
	}
	w.isFinished = true
}

// runBatch changes nothing if it reports false.
func (w *worker) runBatch(entities []*world.Entity, slots []int32) bool {
	w.locked, w.mustYield = 0, false
	w.evaluate(w.team.loop.fn, entities, slots, turnWork)
	if w.stoppedCount > 0 || w.mustYield || w.locked > mostLocked || !w.moved.isEmpty() && w.world.HeedsMoves(slots) {
		return false
	}
	end, work := w.affordableUntil(0, len(entities), w.team.workLeft-w.work)
	if end < len(entities) || !w.overwritten.keep(&w.batch) {
		return false
	}
	w.commitFields(0, end)
	w.work += work
	return true
}

func (w *worker) lock() *sync.Mutex {
	w.locked++
	w.team.lock.Lock()
	return &w.team.lock
}

// Read refuses an entity of another batch, which may be changing.
func (w *worker) Read(e *world.Entity, name string) lua.LValue {
	if spans(w.team.loop.waiting.Entities, e) && !spans(w.entities, e) {
		w.mustYield = true
		return nil
	}
	defer w.lock().Unlock()
	return w.Host.Read(e, name)
}

func (w *worker) ValueOf(e *world.Entity) lua.LValue {
	defer w.lock().Unlock()
	return w.Host.ValueOf(e)
}

func (w *worker) SteadyProperty(t *lua.LTable, key lua.LValue) lua.LValue {
	defer w.lock().Unlock()
	return w.Host.SteadyProperty(t, key)
}

func (w *worker) Link(fn *lua.LFunction) Link {
	defer w.lock().Unlock()
	return w.Host.Link(fn)
}

// spans reports whether an entity's id lies within those of a list that is in order of id.
func spans(entities []*world.Entity, e *world.Entity) bool {
	return e.ID >= entities[0].ID && e.ID <= entities[len(entities)-1].ID
}
