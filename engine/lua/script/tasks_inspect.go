package script

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// describe says where a task is, and what it waits for.
func (ts *Tasks) describe(t *task) string {
	if t.held {
		return "waits for its code"
	}
	return t.place(len(t.calls)-1).short() + " waits " + ts.describeWait(t)
}

func (ts *Tasks) describeWait(t *task) string {
	seconds, sleeps := ts.Sim.Timers.Remaining(t.timer)
	switch {
	case sleeps:
		return fmt.Sprintf("%.2f s", seconds)
	case t.event.subject != nil:
		return fmt.Sprintf("for %q", t.event.name)
	case otherHandleIn(t.until) != nil:
		return "for " + Describe(t.until)
	}
	return "for a condition"
}

// eachLocal visits the script's own locals in each of a task's calls, innermost first.
func (t *task) eachLocal(visit func(name string, v lua.LValue)) {
	for _, call := range slices.Backward(t.calls) {
		if c, hasCode := call.(*vm.WaitingCall); hasCode {
			for name, variable := range c.Locals() {
				if shown := vm.SourceName(name); shown != "" {
					visit(shown, variable.Value())
				}
			}
		}
	}
}

// eachValue visits all that a task keeps alive.
func (t *task) eachValue(visit func(lua.LValue)) {
	for _, call := range t.calls {
		if c, hasCode := call.(*vm.WaitingCall); hasCode {
			visit(c.Body())
		}
	}
	for _, v := range []lua.LValue{t.until, t.event.subject} {
		if v != nil {
			visit(v)
		}
	}
}
