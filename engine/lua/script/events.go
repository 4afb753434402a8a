package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/event"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// The kernel's own events.
const (
	StartEvent  = "start"
	ReloadEvent = "reload"
	DrawEvent   = "draw"
	CheckEvent  = "check"

	// BotPrefix starts the name of each event that only the bot hears.
	BotPrefix = "bot "

	// CallEvent is that of a timer that calls its first argument, and taskEvent that of one that wakes a task.
	CallEvent = "(call)"
	taskEvent = "(task)"
)

type handler struct {
	Place
	fn *lua.LFunction
}

// Events holds the handlers, and delivers queued events to them.
type Events struct {
	*runner
	owners   *Owners
	files    *Files
	entities *Entities
	tasks    *Tasks

	handlers  map[string][]handler
	arguments []lua.LValue // reused for each event
}

// Value is a Lua value, for observers to pass back to Inspect.
type Value = lua.LValue

// Observer is told what scripts do, for tests, traces and profiles.
type Observer interface {
	// Event sees each queued event, before its handlers.
	Event(name string, args []lua.LValue)
	// Enter is called before a handler, rule or wrapper runs. Leave is called with its results unless it fails.
	Enter(kind, name string, place Place, args []lua.LValue) (leave func(results []lua.LValue))
	// MayMiss reports whether compiled code may call a rule without Enter.
	MayMiss(rule string) bool
}

// Observe sets or clears the observer.
func (rt *Runtime) Observe(o Observer) {
	rt.observer = o
	rt.Rules.linkAll()
	for _, e := range rt.API.Events {
		rt.Sim.Events.Heard[e.Name] = o != nil || len(rt.Events.handlers[e.Name]) > 0 || rt.awaited[e.Name]
	}
}

// hear makes the engine raise an event that a task may wait for, although it may have no handler.
// It is called as each file loads. Waiting until a task asks would lose an event that was raised just before.
func (run *runner) hear(name string) {
	for _, e := range run.API.Events {
		if e.Name == name || name == vm.AnyEvent {
			run.awaited[e.Name], run.Sim.Events.Heard[e.Name] = true, true
		}
	}
}

// IsInternalEvent reports whether a name is one that timers use to reach the engine.
func IsInternalEvent(name string) bool { return name == CallEvent || name == taskEvent }

// On adds a handler. The game's come first, even when a mod is the first to require a shared module.
func (ev *Events) On(place Place, name string, fn *lua.LFunction) {
	if place.Owner == ev.owners.bot {
		name = BotPrefix + name
	}
	handlers := ev.handlers[name]
	at := len(handlers)
	for at > 0 && handlers[at-1].Owner.isMod && !place.Owner.isMod {
		at--
	}
	ev.handlers[name], ev.Sim.Events.Heard[name] = slices.Insert(handlers, at, handler{place, fn}), true
}

// Emit queues a script's event, with the call's arguments from the nth on.
func (ev *Events) Emit(c Call, name string, n int) {
	ev.running.emitted++
	if ev.running.emitted > ev.Sim.Limits.Events {
		c.Exceed("too many events in one tick; does a handler emit its own event?", "events", ev.Sim.Limits.Events)
	}
	ev.Sim.Events.Push(event.Event{Name: name, Args: c.appendRest(nil, n)})
}

// After starts a timer, which goes with subject if that is not nil. Its event gets the call's arguments from the nth on.
func (ev *Events) After(c Call, seconds float64, name string, subject *world.Entity, n int) lua.LValue {
	timer := c.Sim.Timers.New(name, ev.running.ModName())
	timer.Args = c.appendRest(timer.Args, n)
	id := startTimer(c, seconds, subject, timer)
	if vm.DropsResults(c.L) {
		return lua.LNil
	}
	return ev.entities.OnlyHandle("Timer", id)
}

func startTimer(c Call, seconds float64, subject *world.Entity, timer *event.Timer) uint64 {
	if c.Sim.Timers.Reached(timer.Owner, c.Sim.Limits.Timers) {
		c.Exceed("too many timers", "timers", c.Sim.Limits.Timers)
	}
	return c.Sim.Timers.Start(seconds, subject, timer)
}

func (c Call) appendRest(args []any, n int) []any {
	for i := n + c.skip; i <= c.L.GetTop(); i++ {
		args = append(args, c.L.Get(i))
	}
	return args
}

// deliver calls the handlers of an event, or only those of one owner. It stops if the subject is destroyed on the way.
func (ev *Events) deliver(name string, only *Owner, subject *world.Entity, args ...lua.LValue) *fault.Error {
	for _, h := range ev.handlers[name] {
		if only != nil && h.Owner != only || subject != nil && !subject.Alive() {
			continue
		}
		if f := ev.run(name, h, args); f != nil {
			return f
		}
	}
	return nil
}

// Drain delivers queued events until there are none.
func (ev *Events) Drain() error {
	isLarge := ev.Sim.World.Living() > fitsInCache
	for count := 0; ; count++ {
		if isLarge && count%eventsAhead == 0 {
			ev.fetchAhead(count == 0)
		}
		e, more := ev.Sim.Events.Pop()
		if !more {
			return nil
		}
		if len(ev.handlers[e.Name]) == 0 && ev.observer == nil && len(ev.tasks.hearing) == 0 && !IsInternalEvent(e.Name) {
			continue
		}
		args := ev.arguments[:0]
		if e.Subject != nil {
			args = append(args, ev.entities.toLua(e.Subject))
		}
		for _, arg := range e.Args {
			args = append(args, ev.entities.toLua(arg))
		}
		ev.arguments = args
		if f := ev.dispatch(e, args); f != nil {
			return f
		}
	}
}

func (ev *Events) dispatch(e *event.Event, args []lua.LValue) *fault.Error {
	switch {
	case !IsInternalEvent(e.Name):
		if ev.observer != nil {
			ev.observer.Event(e.Name, args)
		}
		return ev.announce(e.Name, e.Subject, args)
	case len(e.Args) == 0:
		return nil // only a damaged save has such a timer
	case e.Name == taskEvent:
		return ev.tasks.timerFired(args)
	}
	if e.Subject != nil {
		args[0], args[1] = args[1], args[0] // the function was given after its entity
	}
	owner := ev.owners.Named(e.Owner)
	if fn, isFunction := args[0].(*lua.LFunction); isFunction && !fn.IsG {
		return ev.run("timer", handler{Place{owner, fn.Proto.SourceName, fn.Proto.LineDefined}, fn}, args[1:])
	} else if isFunction {
		return ev.run("timer", handler{Place{Owner: owner, File: owner.main}, fn}, args[1:])
	}
	return nil
}

// announce gives an event to its handlers, and then to the tasks that were already waiting for it.
func (ev *Events) announce(name string, subject *world.Entity, args []lua.LValue) *fault.Error {
	listeners := ev.tasks.takeListeners(name, args)
	f := ev.deliver(name, nil, subject, args...)
	for i := 0; i < len(listeners) && f == nil; i++ {
		f = ev.tasks.wake(listeners[i], args)
	}
	return f
}

// run calls one handler, or a timer's function.
func (ev *Events) run(name string, h handler, args []lua.LValue) *fault.Error {
	var leave func([]lua.LValue)
	if ev.observer != nil {
		leave = ev.observer.Enter("handler", name, h.Place, args)
	}
	if _, f := ev.call(h.Owner, h.fn, args...); f != nil {
		f.File, f.Line = cmp.Or(f.File, h.File), cmp.Or(f.Line, h.Line)
		return ev.files.quote(f)
	}
	if leave != nil {
		leave(nil)
	}
	return nil
}

// Phase delivers one of a tick's own events, then drains the queue.
func (ev *Events) Phase(name string) error {
	if name == sim.ResumeTasks {
		if f := ev.tasks.poll(); f != nil {
			return f
		}
	} else if len(ev.handlers[name]) > 0 || len(ev.tasks.hearing) > 0 {
		if name == sim.UIEvent {
			ev.mode = InUI
		}
		f := ev.announce(name, nil, []lua.LValue{lua.LNumber(ev.Sim.DT())})
		ev.mode = Playing
		if f != nil {
			return f
		}
	}
	return ev.Drain()
}

// Handlers returns where the handlers of each event were added, in the order they run.
func (ev *Events) Handlers() map[string][]Place {
	places := map[string][]Place{}
	for name, handlers := range ev.handlers {
		for _, h := range handlers {
			if h.Owner != ev.owners.bot {
				places[name] = append(places[name], h.Place)
			}
		}
	}
	return places
}
