package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// refill gives every owner a tick's worth of work and events.
func (rt *Runtime) refill() {
	rt.vm.NewTick()
	for _, o := range rt.owners {
		o.work, o.emitted = rt.Sim.Limits.Work, 0
	}
	rt.running = rt.game
}

// Step runs one tick. After a fault the runtime is half way through it, and must be thrown away.
func (rt *Runtime) Step(frame input.Frame) *fault.Error {
	rt.refill()
	err := rt.startNewcomers()
	if err == nil {
		err = rt.Sim.Step(frame, rt)
	}
	return rt.finish(err)
}

// Settle finishes what code outside a tick has begun, such as a test or the console.
func (rt *Runtime) Settle() *fault.Error {
	rt.refill()
	return rt.finish(rt.Drain())
}

// Reloaded tells the scripts that their files have changed.
func (rt *Runtime) Reloaded() *fault.Error {
	rt.refill()
	for _, o := range rt.owners {
		if o.Started {
			if f := rt.deliver(ReloadEvent, o, nil); f != nil {
				return f
			}
		}
	}
	return rt.finish(rt.Drain())
}

func (rt *Runtime) finish(err error) *fault.Error {
	if err == nil && rt.restarting {
		err = rt.restart()
	}
	if err != nil {
		return fault.From(err, rt.game.main)
	}
	rt.Sim.Close(rt.forget)
	return nil
}

func (rt *Runtime) startNewcomers() error {
	for _, o := range rt.owners {
		if !o.Started {
			o.Started = true
			if f := rt.deliver(StartEvent, o, nil); f != nil {
				return f
			}
			if err := rt.Drain(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Restart asks for a fresh start at the end of the tick.
func (rt *Runtime) Restart() { rt.restarting = true }

func (rt *Runtime) restart() error {
	rt.Sim.Restart()
	rt.Sim.Close(rt.forget)
	for _, o := range rt.everyOwner() {
		rt.resetState(o)
	}
	for _, o := range rt.dormant {
		o.State, o.Started, o.Data[0] = rt.newTable(), false, dataMarks{}
	}
	defer func() { rt.restarting = false }() // asking again from start would never end
	return rt.startNewcomers()
}

// Draw runs the draw handlers, which add to the scene that has been begun.
func (rt *Runtime) Draw() *fault.Error {
	if len(rt.handlers[DrawEvent]) == 0 {
		return nil
	}
	rt.refill()
	rt.mode = InDraw
	defer func() { rt.mode = Playing }()
	for _, o := range rt.owners {
		if o.Started {
			if f := rt.deliver(DrawEvent, o, nil); f != nil {
				return f
			}
		}
	}
	return nil
}

// Draws reports whether any script has a draw handler.
func (rt *Runtime) Draws() bool { return len(rt.handlers[DrawEvent]) > 0 }

// PlayBot lets the bot choose the next tick's input. It waits until the game has started.
func (rt *Runtime) PlayBot() (input.Frame, *fault.Error) {
	now := rt.Sim.Input.Now
	rt.BotFrame = input.Frame{X: now.X, Y: now.Y, Device: now.Device}
	if !rt.game.Started {
		return rt.BotFrame, nil
	}
	rt.mode, rt.bot.work = InBot, rt.Sim.Limits.Work
	defer func() { rt.mode = Playing }()
	if !rt.bot.Started {
		rt.bot.Started = true
		if f := rt.deliver(botPrefix+StartEvent, nil, nil); f != nil {
			return rt.BotFrame, f
		}
	}
	f := rt.deliver(botPrefix+sim.UpdateEvent, nil, nil, lua.LNumber(rt.Sim.DT()))
	return rt.BotFrame, f
}
