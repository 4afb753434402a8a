package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/portable"
)

// taskWait is what a task waits for. It is one of the three, or zero while the task runs.
type taskWait struct {
	timer uint64
	event awaitedEvent
	until lua.LValue // a function, or the handle of something that ends
}

// awaitedEvent is an event's name, with the first argument that it must have or LNil for any.
type awaitedEvent struct {
	name    string
	subject lua.LValue
}

// pausing returns the task that has reached a wait. It fails where a task cannot stop and be saved.
func (ts *Tasks) pausing(c Call) *task {
	canPause := ts.vm.TakePause()
	if ts.current == nil {
		c.Fail("only a task can wait; run this function with task.spawn(fn, ...)")
	}
	if !canPause {
		c.Fail("cannot wait here; call this function with task.call(fn, ...), not directly or through pcall, and write %s in full", c.name)
	}
	return ts.current
}

// Sleep is task.wait.
func (ts *Tasks) Sleep(c Call, seconds float64) {
	t := ts.pausing(c)
	timer := c.Sim.Timers.New(taskEvent, t.owner.ModName())
	timer.Args = append(timer.Args, lua.LNumber(t.id))
	t.timer = startTimer(c, seconds, t.entity, timer)
}

// timerFired wakes the task whose id is the event's last argument.
func (ts *Tasks) timerFired(args []lua.LValue) *fault.Error {
	id, _ := args[len(args)-1].(lua.LNumber)
	if t := ts.find(uint64(max(0, portable.Int(id)))); t != nil && !t.held && t.timer != 0 {
		return ts.wake(t, nil)
	}
	return nil
}

// WaitForEvent is task.wait_for with an event's name.
func (ts *Tasks) WaitForEvent(c Call, name string, subject lua.LValue) {
	t := ts.pausing(c)
	t.event = awaitedEvent{name, subject}
	ts.listen(t)
}

// WaitUntil is task.wait_until with a function, and task.wait_for with a handle. It does not wait if there is no need.
func (ts *Tasks) WaitUntil(c Call, until lua.LValue) {
	t := ts.pausing(c)
	if fn, isFunction := until.(*lua.LFunction); isFunction && lua.LVAsBool(c.Invoke(fn)) {
		return
	}
	if h := otherHandleIn(until); h != nil && ts.hasEnded(h) {
		return
	}
	t.until = until
	ts.listen(t)
}

// Ends reports whether a value is the handle of something that a task can wait for the end of.
func (ts *Tasks) Ends(v lua.LValue) bool {
	h := otherHandleIn(v)
	return h != nil && ts.API.typeNamed(h.kind).Ended != nil
}

func (ts *Tasks) hasEnded(h *handle) bool {
	ended := ts.API.typeNamed(h.kind).Ended
	return ended == nil || ended(ts.runtime, h.id)
}

func (ts *Tasks) listen(t *task) {
	if t.until != nil {
		ts.polled = append(ts.polled, t)
	} else if t.event.subject != nil {
		ts.hearing[t.event] = append(ts.hearing[t.event], t)
		ts.hear(t.event.name)
	}
}

func byAge(a, b *task) int { return cmp.Compare(a.id, b.id) }

// takeListeners returns the tasks that an event wakes.
func (ts *Tasks) takeListeners(name string, args []lua.LValue) (tasks []*task) {
	if len(ts.hearing) == 0 {
		return nil
	}
	take := func(awaited awaitedEvent) {
		tasks = append(tasks, ts.hearing[awaited]...)
		delete(ts.hearing, awaited)
	}
	take(awaitedEvent{name, lua.LNil})
	if len(args) > 0 {
		take(awaitedEvent{name, args[0]})
	}
	slices.SortFunc(tasks, byAge)
	return tasks
}

// poll wakes each task whose condition has come true.
func (ts *Tasks) poll() *fault.Error {
	if len(ts.polled) == 0 {
		return nil
	}
	waiting := ts.polled
	ts.polled = nil
	slices.SortFunc(waiting, byAge)
	for _, t := range waiting {
		if t.over() {
			continue
		}
		met, f := ts.conditionMet(t)
		if f == nil && met {
			f = ts.wake(t, nil)
		} else {
			ts.polled = append(ts.polled, t)
		}
		if f != nil {
			return f
		}
	}
	return nil
}

func (ts *Tasks) conditionMet(t *task) (bool, *fault.Error) {
	if h := otherHandleIn(t.until); h != nil {
		return ts.hasEnded(h), nil
	}
	results, f := ts.call(t.owner, t.until)
	if f != nil {
		return false, ts.files.quote(f)
	}
	return len(results) > 0 && lua.LVAsBool(results[0]), nil
}
