package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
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

	botPrefix = "bot "
)

type handler struct {
	Place
	fn *lua.LFunction
}

// Value is a Lua value, for observers to pass back to Inspect.
type Value = lua.LValue

// Observer is told what scripts do, for tests, traces and profiles.
type Observer interface {
	// Event sees each queued event, before its handlers.
	Event(name string, args []lua.LValue)
	// Enter is called before a handler, rule or wrapper runs. Leave is called with its results unless it fails.
	Enter(kind, name string, place Place, args []lua.LValue) (leave func(results []lua.LValue))
}

// Observe sets or clears the observer.
func (rt *Runtime) Observe(o Observer) {
	rt.observer = o
	rt.linkRules()
	for _, e := range rt.API.Events {
		rt.Sim.Events.Heard[e.Name] = o != nil || len(rt.handlers[e.Name]) > 0
	}
}

// On adds a handler. The game's come first, even when a mod is the first to require a shared module.
func (rt *Runtime) On(place Place, name string, fn *lua.LFunction) {
	if place.Owner == rt.bot {
		name = botPrefix + name
	}
	handlers := rt.handlers[name]
	at := len(handlers)
	for at > 0 && handlers[at-1].Owner.isMod && !place.Owner.isMod {
		at--
	}
	rt.handlers[name], rt.Sim.Events.Heard[name] = slices.Insert(handlers, at, handler{place, fn}), true
}

// IsBot reports whether an owner is bot.lua.
func (rt *Runtime) IsBot(o *Owner) bool { return o == rt.bot }

// Emit queues a script's event, with the call's arguments from the nth on.
func (rt *Runtime) Emit(c Call, name string, n int) {
	if rt.running.emitted++; rt.running.emitted > rt.Sim.Limits.Events {
		c.Exceed("too many events in one tick; does a handler emit its own event?", "events", rt.Sim.Limits.Events)
	}
	rt.Sim.Events.Push(event.Event{Name: name, Args: c.appendRest(nil, n)})
}

// After starts a timer, which goes with subject if that is not nil. Its event gets the call's arguments from the nth on.
func (rt *Runtime) After(c Call, seconds float64, name string, subject *world.Entity, n int) lua.LValue {
	timer := event.NewTimer(name, rt.running.ModName())
	if rt.Sim.Timers.Reached(timer.Owner, rt.Sim.Limits.Timers) {
		c.Exceed("too many timers", "timers", rt.Sim.Limits.Timers)
	}
	timer.Args = c.appendRest(timer.Args, n)
	return rt.NewHandle("Timer", rt.Sim.Timers.Start(seconds, subject, timer))
}

func (c Call) appendRest(args []any, n int) []any {
	for i := n + c.skip; i <= c.L.GetTop(); i++ {
		args = append(args, c.L.Get(i))
	}
	return args
}

// deliver calls the handlers of an event, or only those of one owner. It stops if the subject is destroyed on the way.
func (rt *Runtime) deliver(name string, only *Owner, subject *world.Entity, args ...lua.LValue) *fault.Error {
	for _, h := range rt.handlers[name] {
		if only != nil && h.Owner != only || subject != nil && !subject.Alive() {
			continue
		}
		var leave func([]lua.LValue)
		if rt.observer != nil {
			leave = rt.observer.Enter("handler", name, h.Place, args)
		}
		if _, f := rt.call(h.Owner, h.fn, args...); f != nil {
			f.File, f.Line = cmp.Or(f.File, h.File), cmp.Or(f.Line, h.Line)
			return rt.quote(f)
		}
		if leave != nil {
			leave(nil)
		}
	}
	return nil
}

// Drain delivers queued events until there are none.
func (rt *Runtime) Drain() error {
	for count := 0; ; count++ {
		if count%eventsAhead == 0 {
			rt.fetchAhead()
		}
		e, more := rt.Sim.Events.Pop()
		if !more {
			return nil
		}
		if rt.observer == nil && len(rt.handlers[e.Name]) == 0 {
			continue
		}
		args := rt.arguments[:0]
		if e.Subject != nil {
			args = append(args, rt.ToLua(e.Subject))
		}
		for _, arg := range e.Args {
			args = append(args, rt.ToLua(arg))
		}
		if rt.arguments = args; rt.observer != nil {
			rt.observer.Event(e.Name, args)
		}
		if f := rt.deliver(e.Name, nil, e.Subject, args...); f != nil {
			return f
		}
	}
}

// Phase delivers one of a tick's own events, then drains the queue.
func (rt *Runtime) Phase(name string) error {
	if len(rt.handlers[name]) > 0 {
		if name == sim.UIEvent {
			rt.mode = InUI
		}
		f := rt.deliver(name, nil, nil, lua.LNumber(rt.Sim.DT()))
		if rt.mode = Playing; f != nil {
			return f
		}
	}
	return rt.Drain()
}
