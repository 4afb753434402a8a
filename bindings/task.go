package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "task",
		Doc:  "Code that waits, written from top to bottom. A task saves, rewinds and reloads in mid-wait.",
		Funcs: []script.Func{
			{Name: "spawn", Sig: "fn: function, ...: any -> Task", When: script.Changes,
				Doc:  "Runs `fn(...)` now, up to its first wait.",
				Call: func(c script.Call) int { return c.Return(c.Runtime.Tasks.Spawn(c, nil, c.Arg(1).Func(), c.Rest(2))) }},
			{Name: "spawn_for", Sig: "entity: Entity, fn: function, ...: any -> Task", When: script.Changes, Call: spawnFor,
				Doc: "Like `spawn`, but runs `fn(entity, ...)`. The task ends when the entity is destroyed."},
			{Name: "wait", Sig: "seconds?: number", When: script.Changes,
				Doc: "Waits for some seconds of world time. With none, it waits for the next tick in which the world moves.",
				Call: func(c script.Call) int {
					c.Runtime.Tasks.Sleep(c, size(c.Arg(1).Or(0)))
					return 0
				}},
			{Name: "wait_for", Sig: "what: string|Tween|Task|Timer, subject?: any -> ...", When: script.Changes, Call: waitFor,
				Doc: "Waits for an event, and returns its arguments. With a subject, only an event with that first argument counts. Given a tween, task or timer, it waits until that has ended."},
			{Name: "wait_until", Sig: "condition: (fun(): any)", When: script.Changes,
				Doc: "Calls the condition now, and then once in each tick, until it gives a true value.",
				Call: func(c script.Call) int {
					c.Runtime.Tasks.WaitUntil(c, c.Arg(1).Func())
					return 0
				}},
			{Name: "call", Sig: "fn: function, ...: any -> ...", When: script.Changes,
				Doc: "Calls another function that waits, and returns its results. That may be a rule.",
				Call: func(c script.Call) int {
					c.Runtime.Tasks.Call(c, c.Arg(1).Func(), c.Rest(2))
					return 0
				}},
		},
		Types: []script.Type{{
			Name: script.TaskType, Doc: "A running task. It can be kept in state.",
			Ended: func(rt *script.Runtime, id uint64) bool { return rt.Tasks.Done(id) },
			Methods: []script.Func{
				{Name: "cancel", When: script.Changes, Doc: "Ends the task. If it is the one that is running, it ends at its next wait.",
					Call: func(c script.Call) int {
						c.Runtime.Tasks.Cancel(c.SelfID(script.TaskType))
						return 0
					}},
				{Name: "done", Sig: "-> boolean", When: script.Reads, Doc: "Returns whether it has returned, been cancelled, or lost its entity.",
					Call: func(c script.Call) int { return c.Return(c.Runtime.Tasks.Done(c.SelfID(script.TaskType))) }},
			},
		}},
	})
}

func spawnFor(c script.Call) int {
	entity, fn := c.Arg(1).Entity(), c.Arg(2).Func()
	args := append([]lua.LValue{c.Arg(1).Value}, c.Rest(3)...)
	return c.Return(c.Runtime.Tasks.Spawn(c, entity, fn, args))
}

// notAwaitable are the events that come outside the play of a tick.
var notAwaitable = []string{script.StartEvent, script.DrawEvent, script.ReloadEvent}

func waitFor(c script.Call) int {
	what, subject := c.Arg(1), c.Arg(2)
	if c.Runtime.Tasks.Ends(what.Value) {
		c.Runtime.Tasks.WaitUntil(c, what.Value)
		return 0
	}
	if what.Value.Type() != lua.LTString {
		what.Want("an event's name, a tween, a task or a timer")
	}
	if slices.Contains(notAwaitable, what.String()) {
		c.Fail("a task cannot wait for %q; handle it with on(%[1]q, ...)", what.String())
	}
	if subject.Value.Type() == lua.LTNumber {
		subject.Number() // NaN equals nothing, so the wait would never end
	}
	c.Runtime.Tasks.WaitForEvent(c, what.String(), subject.Value)
	return 0
}
