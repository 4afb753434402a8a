package debugger

import (
	"cmp"
	"strings"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

// Movement is a way to go on from a stop.
type Movement int

const (
	Continue Movement = iota
	StepIn
	StepOver
	StepOut
	StepBack
	ContinueBack

	toNextLine // as for a pause
)

// goal is where the game is to stop, apart from at breakpoints.
type goal struct {
	how    Movement
	reason Reason
	text   string
	// depth and task describe the call in which the movement began.
	depth     int
	task      script.TaskCall
	fromWrite bool
	returned  bool // the engine's call of Lua in which it began has ended
}

func (g *goal) backwards() bool { return g.how == StepBack || g.how == ContinueBack }

func (g *goal) reached(p *script.Probe, e event) bool {
	g.returned = g.returned || e.Kind == vm.Left || e.Kind == vm.Entering
	if e.Kind != vm.AtLine || g.how == Continue {
		return false
	}
	if g.how != StepOver && g.how != StepOut {
		return true
	}
	fewer := 0
	if g.how == StepOut {
		fewer = 1
	}
	// A step over a wait stays in its task, however many ticks that takes.
	if g.task.Calls > fewer && !p.TaskDone(g.task.Task) {
		now := p.TaskCall()
		return now.Task == g.task.Task && now.Calls <= g.task.Calls-fewer
	}
	return g.returned || p.Depth() <= g.depth-fewer
}

// finding is a moment at which to stop.
type finding struct {
	at     moment
	reason Reason
	hit    []int
	write  *write
	text   string
}

func (d *Debugger) stopFor(found *finding) {
	d.stopAt(found.at, found.reason, func(stop *Stop) {
		stop.Hit, stop.Text = found.hit, found.text
		if found.write != nil {
			stop.Text = strings.TrimSuffix(found.write.describe(stop)+"; "+found.text, "; ")
		}
	})
}

// findingAmong returns the first of an event's writes that stops, or nil.
func (d *Debugger) findingAmong(p *script.Probe, writes []*write, forwards bool) (found *finding) {
	for _, w := range writes {
		bp := d.breakpoints.Fields[w.field]
		if holds, problem := bp.holds(p, w.at, forwards); holds && found == nil {
			found = &finding{at: w.at, reason: AtWrite, write: w, hit: []int{bp.ID}, text: problem}
		}
	}
	return found
}

// searchOn looks through the rest of the cursor's tick. It stops, or moves the cursor to the next tick.
func (d *Debugger) searchOn() {
	from := d.cursor
	d.cursor = moment{step: from.step + 1}
	drawnLast := d.cursor.step == d.end() && from.step != loading // the history ends there if drawing has failed
	if d.goal.how == Continue && d.breakpoints.none() && !drawnLast {
		d.dropAhead()
		return
	}
	keyframe, changed := d.KeyframeBefore(from.step)
	if d.ahead == nil || d.ahead.step != from.step || keyframe == from.step && changed {
		d.dropAhead()
		w, f := d.walkFrom(from.step)
		if f != nil {
			d.client.Log("This tick cannot be debugged: " + f.Error())
			return
		}
		d.ahead = w
	}
	w := d.ahead
	writes := w.watch(d.breakpoints.paths())
	var found *finding
	f := w.run(func(e event) {
		changes := writes.see(e)
		if !from.before(e.moment) {
			return
		}
		if len(changes) > 0 && d.goal.fromWrite && changes[0].at == from {
			changes = nil // the user has just seen these
		}
		if write := d.findingAmong(w.probe, changes, true); write != nil {
			found = write
		} else if hit, text := d.breakpoints.hitAt(w.probe, e, d.client.Log); len(hit) > 0 {
			found = &finding{at: e.moment, reason: AtBreakpoint, hit: hit, text: text}
		} else if d.goal.reached(w.probe, e) {
			found = &finding{at: e.moment, reason: cmp.Or(d.goal.reason, AfterStep), text: d.goal.text}
		}
		if found != nil {
			w.probe.Halt()
		}
	})
	if found == nil && d.goal.how == toNextLine && from.event == 0 && from.step != loading {
		found = &finding{at: moment{from.step, 1}, reason: d.goal.reason, text: d.goal.text} // the tick runs no Lua
	}
	if found != nil {
		d.stopFor(found)
	} else if f != nil && w.phase == drawPhase && from.step < d.end() && d.stopsAtError(true) {
		d.stopAtError(from.step, f)
	} else if f != nil || from.step == loading {
		d.dropAhead()
	}
}

// searchBack looks through some ticks before the cursor. It stops, or moves the cursor to before them.
func (d *Debugger) searchBack() {
	if d.cursor == (moment{step: d.firstStep()}) {
		found := &finding{at: moment{d.cursor.step, 1}, reason: AtEntry, text: "the history reaches no further back"}
		d.scanBack(moment{step: d.cursor.step + 1}, false, func(w *walker) func(event) {
			return func(e event) {
				if e.Kind == vm.AtLine {
					found.at = e.moment
					w.probe.Halt()
				}
			}
		})
		d.stopFor(found)
		return
	}
	var found *finding
	if d.goal.how == StepBack {
		found = d.lineBefore()
	} else {
		found = d.hitBefore()
	}
	if found != nil {
		d.stopFor(found)
	}
}

func (d *Debugger) hitBefore() (last *finding) {
	end := d.cursor
	if d.breakpoints.none() {
		d.cursor = moment{step: d.firstStep()}
		return nil
	}
	d.cursor = d.scanBack(end, end.event == 0, func(w *walker) func(event) {
		writes := w.watch(d.breakpoints.paths())
		return func(e event) {
			last = cmp.Or(d.findingAmong(w.probe, writes.see(e), false), last)
			if hit, text := d.breakpoints.hitAt(w.probe, e, nil); len(hit) > 0 {
				last = &finding{at: e.moment, reason: AtBreakpoint, hit: hit, text: text}
			}
		}
	})
	return last
}

// lineBefore finds the line from which a step over, or into a call, leads to the cursor.
func (d *Debugger) lineBefore() *finding {
	type line struct {
		at    moment
		depth int
	}
	var lines []line // the last line at each depth, in one call by the engine, outermost first
	returned := false
	d.cursor = d.scanBack(d.cursor, false, func(w *walker) func(event) {
		return func(e event) {
			returned = returned || e.Kind == vm.Left
			if e.Kind != vm.AtLine {
				return
			}
			depth := w.probe.Depth()
			for len(lines) > 0 && (returned || lines[len(lines)-1].depth >= depth) {
				lines = lines[:len(lines)-1]
			}
			lines, returned = append(lines, line{e.moment, depth}), false
		}
	})
	if len(lines) == 0 {
		return nil
	}
	for len(lines) > 1 && (returned || lines[len(lines)-1].depth > d.goal.depth) {
		lines = lines[:len(lines)-1]
	}
	return &finding{at: lines[len(lines)-1].at, reason: AfterStep}
}
