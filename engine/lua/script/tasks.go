package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// TaskType is the Type of a task's handle.
const TaskType = "Task"

// deepestTask bounds nested uses of task.call.
const deepestTask = 200

// Tasks runs functions that wait. Tasks that wake together run in the order that they were spawned.
type Tasks struct {
	*runner
	owners   *Owners
	rules    *Rules
	entities *Entities
	files    *Files

	byID    []*task
	lastID  uint64
	counts  map[*Owner]int
	purgeAt int
	// hearing holds the tasks that wait for each event, and polled those that look at a condition in each tick.
	hearing map[awaitedEvent][]*task
	polled  []*task

	current *task
	// driver is the Lua function through which a waiting task is resumed; waking is that task.
	driver *lua.LFunction
	waking *task
}

type task struct {
	id     uint64
	owner  *Owner
	entity *world.Entity // nil unless it ends with one
	// calls are outermost first. Each is a *vm.WaitingCall, unless the task is held.
	calls []any
	taskWait
	// ready is what a task.call that did not need to wait has returned.
	ready []lua.LValue
	ended bool
	// held is set while some of its code is missing.
	held bool
}

func (t *task) over() bool { return t.ended || t.entity != nil && !t.entity.Alive() }

func newTasks(run *runner, owners *Owners, rules *Rules, entities *Entities, files *Files) *Tasks {
	ts := &Tasks{runner: run, owners: owners, rules: rules, entities: entities, files: files}
	ts.clear()
	ts.driver = run.vm.L.NewFunction(func(L *lua.LState) int {
		ts.advance(L, ts.waking, vm.Arguments(L, 1), nil)
		return 0
	})
	return ts
}

// clear ends every task. Ids go on, so that an old handle never names a new task.
func (ts *Tasks) clear() {
	ts.byID, ts.polled = nil, nil
	ts.counts, ts.hearing = map[*Owner]int{}, map[awaitedEvent][]*task{}
}

// Spawn runs a function up to its first wait, and returns the task's handle. The entity may be nil.
func (ts *Tasks) Spawn(c Call, entity *world.Entity, fn *lua.LFunction, args []lua.LValue) lua.LValue {
	owner, limit := ts.running, ts.Sim.Limits.Tasks
	if len(ts.byID) >= ts.purgeAt || ts.counts[owner] >= limit {
		ts.purge()
	}
	if ts.counts[owner] >= limit {
		c.Exceed("too many tasks", "tasks", limit)
	}
	c.Charge(100)
	ts.lastID++
	t := &task{id: ts.lastID, owner: owner, entity: entity}
	ts.add(t)
	begun := false
	defer func() {
		if !begun {
			ts.takeBack(t)
		}
	}()
	ts.advance(c.L, t, nil, func() { ts.enter(c, t, fn, args) })
	begun = true
	return ts.entities.OnlyHandle(TaskType, t.id)
}

// takeBack frees the id of a task that failed before its first wait, so that a refused spawn changes nothing.
func (ts *Tasks) takeBack(t *task) {
	if ts.lastID != t.id {
		return // it spawned others first
	}
	ts.lastID--
	if last := len(ts.byID) - 1; last >= 0 && ts.byID[last] == t {
		ts.byID = ts.byID[:last]
	}
}

func (ts *Tasks) add(t *task) {
	ts.byID = append(ts.byID, t)
	ts.counts[t.owner]++
}

// Call is task.call.
func (ts *Tasks) Call(c Call, fn *lua.LFunction, args []lua.LValue) {
	t := ts.pausing(c)
	if len(t.calls) >= deepestTask {
		c.Fail("calls may be nested %d deep; is there an endless recursion?", deepestTask)
	}
	ts.enter(c, t, fn, args)
}

// enter adds a call to a task. A function that never waits is simply called.
func (ts *Tasks) enter(c Call, t *task, fn *lua.LFunction, args []lua.LValue) {
	if outermost, inner := ts.rules.outermost(fn); vm.Waits(outermost) {
		t.calls = append(t.calls, ts.vm.BeginCall(c.L, outermost, append(inner, args...)))
		return
	}
	base := c.L.GetTop()
	c.L.Push(fn)
	c.L.Call(vm.Return(c.L, args...), lua.MultRet)
	t.ready = vm.Arguments(c.L, base+1)
	c.L.SetTop(base)
}

// advance runs a task until it waits or ends. The wait that it was at returns the values. begin is given for a new task.
func (ts *Tasks) advance(L *lua.LState, t *task, values []lua.LValue, begin func()) {
	outer, waits := ts.current, false
	ts.current = t
	defer func() {
		ts.current = outer
		if !waits { // it has returned, been cancelled, or raised an error that a pcall may catch
			ts.end(t)
		}
	}()
	ts.vm.WithoutYield(func() {
		if begin != nil {
			begin()
		}
		for len(t.calls) > 0 && !waits {
			last := len(t.calls) - 1
			results, returned := ts.vm.Resume(L, t.calls[last].(*vm.WaitingCall), values)
			switch {
			case t.over():
				return
			case returned:
				t.calls, values = slices.Delete(t.calls, last, last+1), results
			default:
				values, t.ready = t.ready, nil
				waits = t.taskWait != taskWait{}
			}
		}
	})
}

// wake resumes a task whose wait is over.
func (ts *Tasks) wake(t *task, values []lua.LValue) *fault.Error {
	if t.over() {
		return nil
	}
	t.taskWait, ts.waking = taskWait{}, t
	if ts.observer != nil {
		if leave := ts.observer.Enter("handler", "task", t.place(0), values); leave != nil {
			defer leave(nil)
		}
	}
	_, f := ts.call(t.owner, ts.driver, values...)
	if f == nil {
		return nil
	}
	for i := len(t.calls) - 2; i >= 0; i-- {
		f.Trace = append(f.Trace, t.place(i).String())
	}
	return ts.files.quote(f)
}

// place returns the line at which one of a task's calls has stopped.
func (t *task) place(call int) Place {
	place := Place{Owner: t.owner}
	if c, hasCode := t.calls[call].(*vm.WaitingCall); hasCode {
		place.File, place.Line = c.Where()
	}
	return place
}

func (ts *Tasks) end(t *task) {
	if !t.ended {
		t.ended = true
		ts.counts[t.owner]--
	}
	ts.Sim.Timers.Cancel(t.timer)
}

// purge forgets the tasks that are over. No result depends on when it runs.
func (ts *Tasks) purge() {
	for _, t := range ts.byID {
		if t.over() {
			ts.end(t)
		}
	}
	ts.byID = slices.DeleteFunc(ts.byID, (*task).over)
	for event, tasks := range ts.hearing {
		ts.hearing[event] = slices.DeleteFunc(tasks, (*task).over)
		if len(ts.hearing[event]) == 0 {
			delete(ts.hearing, event)
		}
	}
	ts.purgeAt = 2*len(ts.byID) + 64
}

// find returns a task that is not over, or nil.
func (ts *Tasks) find(id uint64) *task {
	at, found := slices.BinarySearchFunc(ts.byID, id, func(t *task, id uint64) int { return cmp.Compare(t.id, id) })
	if !found || ts.byID[at].over() {
		return nil
	}
	return ts.byID[at]
}

// Cancel ends a task. One that is running goes on to its next wait.
func (ts *Tasks) Cancel(id uint64) {
	if t := ts.find(id); t != nil {
		ts.end(t)
	}
}

// Done reports whether a task has returned or been ended.
func (ts *Tasks) Done(id uint64) bool { return ts.find(id) == nil }
