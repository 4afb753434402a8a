package debugger

import (
	"cmp"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/session/session"
)

// moment is a place in time: an event of the tick that follows a step of the history. Events count from 1.
type moment struct{ step, event int }

// loading is the step of the top levels, which come before step 0.
const loading = -1

func (m moment) before(other moment) bool {
	return cmp.Or(cmp.Compare(m.step, other.step), cmp.Compare(m.event, other.event)) < 0
}

// betweenPhases is the kind of the event at each end of one of the engine's phases.
const betweenPhases = vm.Left + 1

// drawPhase follows the last of the engine's.
const drawPhase = "draw"

type event struct {
	vm.Event
	moment
}

// past is a session's history, with the tick that has been begun after it.
type past struct {
	*session.Session
	// held is the input of that tick. The session has not run it yet.
	held *input.Frame
}

func (p *past) end() int {
	_, last := p.Reach()
	return last
}

// firstStep is where going back ends.
func (p *past) firstStep() int {
	if first, _ := p.Reach(); first > 0 {
		return first
	}
	return loading
}

func (p *past) input(step int) (frame input.Frame, botSteers bool) {
	if step >= 0 && step < p.end() {
		return p.PastInput(step), false
	}
	if p.held != nil {
		frame = *p.held
	}
	return frame, !p.OverrideBot
}

// walker runs ticks again on a fork of the game, and numbers their events.
type walker struct {
	*past
	step    int // of the next tick
	machine *session.Machine
	runtime *script.Runtime
	probe   *script.Probe
	phase   string
}

func (p *past) walkFrom(step int) (*walker, *fault.Error) {
	w := &walker{past: p, step: step}
	if step == loading {
		return w, nil
	}
	var f *fault.Error
	w.machine, f = p.Fork(step, w.attach)
	return w, f
}

func (w *walker) attach(rt *script.Runtime) { w.runtime, w.probe = rt, script.NewProbe(rt) }

func (w *walker) close() {
	if w != nil && w.machine != nil {
		w.runtime.Close()
	}
}

// run runs the next tick. After a fault, or once hear has halted the probe, the walker can only be read.
func (w *walker) run(hear func(event)) *fault.Error {
	now := moment{step: w.step}
	w.step++
	number := func(e vm.Event) {
		now.event++
		hear(event{e, now})
	}
	if now.step == loading {
		w.phase = "loading"
		return w.RehearseLoading(func(rt *script.Runtime) {
			w.attach(rt)
			w.probe.Listen(number)
		})
	}
	w.phase = "start"
	w.probe.Listen(number)
	w.machine.Sim.Watch = func(next string) {
		if w.probe.Listening() {
			w.probe.Aside(func() { number(vm.Event{Kind: betweenPhases}) })
		}
		w.phase = cmp.Or(next, drawPhase)
	}
	defer w.probe.Listen(nil)
	return w.machine.Rehearse(w.input(now.step))
}

// visit runs a tick again up to a moment, and calls arrive there. It reports whether it got there.
// see, if it is set, is given each event up to that one. The walker that it returns can be read.
func (p *past) visit(at moment, see func(*walker, event), arrive func(*walker, event)) (w *walker, arrived bool) {
	w, f := p.walkFrom(at.step)
	if f != nil {
		return nil, false
	}
	defer w.close()
	w.run(func(e event) {
		if see != nil {
			see(w, e)
		}
		if e.moment == at {
			arrive(w, e)
			arrived = true
			w.probe.Halt()
		}
	})
	return w, arrived
}

// scanBack gives a search the events of some ticks before a moment, oldest first. With far, it goes back to a keyframe, and otherwise one tick.
// It returns where it began. listen is called for each tick.
func (p *past) scanBack(end moment, far bool, listen func(*walker) func(event)) moment {
	last := end.step
	if end.event == 0 {
		last--
	}
	first := last
	if far && last != loading {
		first, _ = p.KeyframeBefore(last)
	}
	w, f := p.walkFrom(first)
	defer w.close()
	for f == nil && w.step <= last {
		hear := listen(w)
		f = w.run(func(e event) {
			if e.before(end) {
				hear(e)
			} else {
				w.probe.Halt()
			}
		})
	}
	return moment{step: first}
}
