package debugger

import (
	"errors"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
)

// Reason is why the game has stopped, in the Debug Adapter Protocol's words.
type Reason string

const (
	AtEntry      Reason = "entry"
	AfterStep    Reason = "step"
	Paused       Reason = "pause"
	AtBreakpoint Reason = "breakpoint"
	AtWrite      Reason = "data breakpoint"
	AtError      Reason = "exception"
)

// Stop is the game as it was at one moment.
type Stop struct {
	Reason Reason
	// Text says more about the reason, and Hit is the ids of the breakpoints that caused it.
	Text  string
	Hit   []int
	Fault *fault.Error
	Tick  int64
	Phase string
	// Stack is empty while no Lua is running.
	Stack []script.StackFrame

	at      moment
	probe   *script.Probe // of a fork that has been halted there
	input   input.Frame
	depth   int
	task    script.TaskCall
	line    lineVisit // the last one up to this moment
	applied []script.Amendment
	printed []sim.Print // by the tick so far
}

type spot struct {
	file   string
	line   int
	inTick bool
}

// lineVisit is the nth event on a line.
type lineVisit struct {
	spot
	nth, depth int
	at         moment
	chunk      *vm.Chunk
}

// capture runs a tick again up to a moment. If it does not get there, the stop has no stack.
func (p *past) capture(at moment) *Stop {
	stop, visits := &Stop{at: at, Tick: p.Now.Sim.Tick}, map[spot]int{}
	stop.input, _ = p.input(at.step)
	p.visit(at, func(w *walker, e event) {
		if e.Chunk != nil {
			here := spot{w.probe.FileID(e.Chunk), e.Line, w.probe.InTick}
			visits[here]++
			stop.line = lineVisit{here, visits[here], w.probe.Depth(), e.moment, e.Chunk}
		}
	}, func(w *walker, _ event) {
		stop.probe, stop.Stack, stop.depth, stop.task = w.probe, w.probe.Stack(), w.probe.Depth(), w.probe.TaskCall()
		stop.Tick, stop.Phase, stop.applied = w.runtime.Sim.Tick, w.phase, slices.Clone(w.probe.Applied)
		if w.phase == "start" {
			stop.Tick++ // the tick has yet to count itself
			if !w.probe.InTick {
				stop.Phase = "bot"
			}
		}
		stop.printed = printsIn(w.runtime.Sim.Cues)
	})
	return stop
}

func printsIn(cues []any) (printed []sim.Print) {
	for _, cue := range cues {
		if line, isPrint := cue.(sim.Print); isPrint {
			printed = append(printed, line)
		}
	}
	return printed
}

// Scopes returns the groups of variables in a frame, counted from the innermost. Past the stack's end, they are the game's own.
func (s *Stop) Scopes(frame int) []script.Variable {
	switch {
	case s.probe == nil:
		return nil
	case frame < len(s.Stack):
		return s.probe.Scopes(s.Stack[frame])
	}
	return s.probe.Scopes(script.StackFrame{})
}

// Result is what a line of Lua gave.
type Result struct {
	script.Variable
	printed []sim.Print
}

func (w *walker) evaluate(frame int, line string) (r Result, err error) {
	cues := len(w.runtime.Sim.Cues)
	values, f := w.probe.Evaluate(frame, line)
	if f != nil {
		return r, plainError(f)
	}
	var shown []string
	for _, v := range values {
		r.Variable = w.probe.Variable(line, "("+line+")", v)
		shown = append(shown, r.Shown)
	}
	if len(values) != 1 {
		r.Variable = script.Variable{Shown: strings.Join(shown, ", ")}
	}
	r.printed = printsIn(w.runtime.Sim.Cues[cues:])
	return r, nil
}

// plainError leaves out the place of an error in the line that the user typed.
func plainError(f *fault.Error) error {
	if f.File == vm.EvaluatedName {
		return errors.New(f.Message)
	}
	return f
}

// Evaluate runs a line of Lua in a frame, on a fork of its own. So whatever the line does, it changes nothing.
func (d *Debugger) Evaluate(frame int, line string) (r Result, err error) {
	if d.Stop != nil && d.Stop.probe != nil {
		err = errors.New("the tick went another way this time; `perigee check` looks for hidden state")
		d.visit(d.Stop.at, nil, func(w *walker, _ event) { r, err = w.evaluate(frame, line) })
		return r, err
	}
	w, f := d.walkFrom(d.Steps())
	if f != nil {
		return r, f
	}
	defer w.close()
	w.probe.Aside(func() { r, err = w.evaluate(frame, line) })
	return r, err
}

// Execute is Evaluate for a line that is meant to have its effect. One that changes the game is recorded.
// At a line of a tick it takes effect just there, and at any other stop before the tick.
func (d *Debugger) Execute(frame int, line string) (Result, error) {
	r, err := d.Evaluate(frame, line)
	stop, isExpression := d.Stop, vm.IsExpression(line)
	amends := stop != nil && stop.line.inTick && stop.depth > 0 && stop.line.depth == stop.depth
	switch {
	case err != nil:
		return r, err
	case isExpression && stop != nil && (!amends || !d.hasEffect(frame, line)), isExpression && stop == nil && d.Replay != nil:
		for _, printed := range r.printed {
			d.hear(printed)
		}
		return r, nil
	case d.Replay != nil:
		return r, errors.New("a recording cannot be changed")
	case d.Now.Program != d.Latest():
		return r, errors.New("this tick ran code that has been edited since, so it cannot be changed")
	case amends:
		return r, d.amend(frame, line)
	case stop != nil && len(stop.Stack) > 0:
		return r, errors.New("nothing can be changed here; step to a line of a handler first")
	}
	if _, f := d.Eval("", line); f != nil {
		return r, plainError(f)
	}
	return r, nil
}

// hasEffect reports whether the stopped tick ends otherwise if a line is run in it.
func (d *Debugger) hasEffect(frame int, line string) bool {
	hashWith := func(line string) uint64 {
		w, f := d.walkFrom(d.Stop.at.step)
		if f != nil {
			return 0
		}
		defer w.close()
		f = w.run(func(e event) {
			if e.moment == d.Stop.line.at {
				w.probe.Evaluate(frame, line)
			}
		})
		if f != nil {
			return 0
		}
		snapshot, f := w.runtime.Snapshot()
		if f != nil {
			return 0
		}
		return snapshot.Hash()
	}
	return hashWith(line) != hashWith("")
}

// amend records a line as a part of the stopped tick. At an error, that is just before the statement that failed.
func (d *Debugger) amend(frame int, line string) error {
	old := d.Stop
	added := script.Amendment{File: old.line.file, Line: old.line.line, Visit: old.line.nth, Frame: frame, Code: line}
	if f := d.Amend(append(old.applied, added)); f != nil {
		return f
	}
	d.held, d.standing = &old.input, d.Now
	d.Stop = d.capture(old.line.at)
	d.Stop.Reason = old.Reason
	d.showPrints()
	if old.Fault != nil {
		d.Stop.Reason, d.Stop.Text = AfterStep, "back before the statement that failed"
		d.client.Stopped(d.Stop)
	}
	return nil
}
