package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// refill gives every owner a tick's worth of work and events.
func (rt *Runtime) refill() {
	rt.vm.NewTick()
	rt.writes.ToAny()
	for _, o := range rt.Owners.loaded {
		o.work, o.emitted = rt.Sim.Limits.Work, 0
	}
	rt.running = rt.Owners.game
}

// Begin migrates the data and fills in the defaults. The notices name defaults that have changed since they were filled in.
func (rt *Runtime) Begin() (notices []string, f *fault.Error) {
	rt.refill()
	for _, o := range rt.Owners.withBot() {
		for i := range o.Data {
			if f := rt.Store.migrate(o, i); f != nil {
				return nil, rt.Files.quote(f)
			}
			notices = append(notices, rt.Store.fill(o, i)...)
		}
	}
	return notices, rt.finish(rt.Events.Drain())
}

// Restore moves a snapshot into a runtime that has just been loaded, then does what Begin does.
func (rt *Runtime) Restore(s *codec.Snapshot) (notices []string, f *fault.Error) {
	if f := rt.Store.restore(s); f != nil {
		return nil, rt.Files.quote(f)
	}
	return rt.Begin()
}

// Snapshot returns the state between two ticks, or a fault that says what cannot be saved.
func (rt *Runtime) Snapshot() (*codec.Snapshot, *fault.Error) { return rt.Store.snapshot() }

// Step runs one tick. After a fault the runtime is half way through it, and must be thrown away.
func (rt *Runtime) Step(frame input.Frame) *fault.Error {
	if rt.beginTick != nil {
		defer rt.beginTick()()
	}
	rt.refill()
	err := rt.startNewOwners()
	if err == nil {
		err = rt.Sim.Step(frame, rt.Events)
	}
	return rt.finish(err)
}

// Settle delivers the events that a test or the console has caused between ticks.
func (rt *Runtime) Settle() *fault.Error {
	rt.refill()
	return rt.finish(rt.Events.Drain())
}

// Reloaded tells the scripts that their files have changed.
func (rt *Runtime) Reloaded() *fault.Error {
	rt.refill()
	for _, o := range rt.Owners.loaded {
		if o.Started {
			if f := rt.Events.deliver(ReloadEvent, o, nil); f != nil {
				return f
			}
		}
	}
	return rt.finish(rt.Events.Drain())
}

func (rt *Runtime) finish(err error) *fault.Error {
	if err == nil && rt.restarting {
		err = rt.restart()
	}
	if err != nil {
		return fault.From(err, rt.Owners.game.main)
	}
	rt.Sim.Close(rt.Entities.forget)
	rt.Entities.forgetUnusedNames()
	return nil
}

func (rt *Runtime) startNewOwners() error {
	for _, o := range rt.Owners.loaded {
		if !o.Started {
			o.Started = true
			if f := rt.Events.deliver(StartEvent, o, nil); f != nil {
				return f
			}
			if err := rt.Events.Drain(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Restart asks for a fresh start at the end of the tick.
func (rt *Runtime) Restart() { rt.restarting = true }

func (rt *Runtime) restart() error {
	rt.Store.undoProgramChanges()
	rt.vm.NewTick() // what it knows of tables' keys no longer holds
	rt.Tasks.clear()
	rt.Sim.Restart()
	rt.Sim.Close(rt.Entities.forget)
	for _, o := range rt.Owners.withBot() {
		rt.Store.resetState(o)
	}
	for _, o := range rt.Owners.dormant {
		o.State, o.Started, o.Data[0] = rt.newTable(), false, dataMarks{}
		o.stream = nil
	}
	defer func() { rt.restarting = false }() // a restart asked for by a start handler is ignored, as it would never end
	return rt.startNewOwners()
}

// Draw runs the draw handlers, which add to the scene that has been begun.
func (rt *Runtime) Draw() *fault.Error {
	if len(rt.Events.handlers[DrawEvent]) == 0 {
		return nil
	}
	rt.refill()
	rt.turn++
	rt.mode = InDraw
	defer func() { rt.mode = Playing }()
	for _, o := range rt.Owners.loaded {
		if o.Started {
			if f := rt.Events.deliver(DrawEvent, o, nil); f != nil {
				return f
			}
		}
	}
	return nil
}

// Draws reports whether any script has a draw handler.
func (rt *Runtime) Draws() bool { return len(rt.Events.handlers[DrawEvent]) > 0 }

// PlayBot lets the bot choose the next tick's input. It waits until the game has started.
func (rt *Runtime) PlayBot() (input.Frame, *fault.Error) {
	now := rt.Sim.Input.Now
	rt.BotFrame = input.Frame{X: now.X, Y: now.Y, Device: now.Device}
	rt.BotPlayer = 1
	if !rt.Owners.game.Started {
		return rt.BotFrame, nil
	}
	rt.turn++
	rt.mode, rt.Owners.bot.work = InBot, rt.Sim.Limits.Work
	defer func() { rt.mode = Playing }()
	if !rt.Owners.bot.Started {
		rt.Owners.bot.Started = true
		if f := rt.Events.deliver(BotPrefix+StartEvent, nil, nil); f != nil {
			return rt.BotFrame, f
		}
	}
	f := rt.Events.deliver(BotPrefix+sim.UpdateEvent, nil, nil, lua.LNumber(rt.Sim.DT()))
	return rt.BotFrame, f
}
