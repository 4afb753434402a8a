// Package debugger stops a game at any line, and moves from there forwards or backwards.
//
// The game itself never stops inside a tick, and runs no traced code unless a tick was changed on purpose.
// It waits between two ticks, while forks of it run the next one again and again: to find a line, to show it, or to evaluate something there.
// So the game's hashes, its window and its reloading are the same as with no debugger.
package debugger

import (
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// Client is told what a debugger does by itself.
type Client interface {
	Stopped(*Stop)
	// Continued is for a stop that has ended because something else changed the game, such as a reload.
	Continued()
	Log(line string)
}

// Debugger guards one session. Its host calls Work often, and runs ticks as usual while Live is true.
type Debugger struct {
	// Stop is nil while the game runs.
	Stop *Stop
	// Replay is set when the session is that of a recording.
	Replay *session.Replay

	past
	breakpoints *Breakpoints
	client      Client
	goal        goal
	cursor      moment  // going forwards, the events after it are to come; going backwards, those before it
	behind      bool    // the cursor is in the history
	ahead       *walker // a fork that is ready for the cursor's tick, or nil
	standing    *session.Machine
	standingAt  int

	failure  *fault.Error // not shown yet
	failedAt int          // its step
	excused  *Stop        // an error that the user has continued from
	hear     func(cue any)
	shown    int // how many prints of the tick after shownFor have been shown
	shownFor int
}

// Attach begins debugging a session that has run no tick.
func Attach(s *session.Session, breakpoints *Breakpoints, client Client) *Debugger {
	d := &Debugger{past: past{Session: s}, breakpoints: breakpoints, client: client, cursor: moment{step: loading}, behind: true, hear: s.Hear}
	if d.hear == nil {
		d.hear = func(any) {}
	}
	s.Guard, s.Hear = d, d.hearOnce
	return d
}

// hearOnce leaves out the prints that were shown while their tick was stopped.
func (d *Debugger) hearOnce(cue any) {
	if _, isPrint := cue.(sim.Print); isPrint && d.shown > 0 && d.Steps() == d.shownFor+1 {
		d.shown--
	} else {
		d.hear(cue)
	}
}

func (d *Debugger) showPrints() {
	if d.Stop.at.step != d.end() {
		return
	}
	if d.shownFor != d.end() {
		d.shown, d.shownFor = 0, d.end()
	}
	for ; d.shown < len(d.Stop.printed); d.shown++ {
		d.hear(d.Stop.printed[d.shown])
	}
}

// Live reports whether the host may run the next tick.
func (d *Debugger) Live() bool { return d.Stop == nil && !d.Busy() }

// Busy reports whether Work has more to do.
func (d *Debugger) Busy() bool {
	return d.Stop == nil && (d.behind || d.held != nil || d.goal.backwards() || d.failure != nil)
}

// Work does a short piece of what is to be done.
func (d *Debugger) Work() {
	switch {
	case d.Stop != nil:
		d.followChanges()
	case d.failure != nil:
		d.stopAtError(d.failedAt, d.failure)
	case d.goal.backwards():
		d.searchBack()
	case d.behind && d.cursor.step < d.end():
		d.searchOn()
	case d.behind:
		d.seek(d.end())
		d.behind = false
	case d.held != nil && d.Replay != nil:
		d.held = nil
		d.Replay.Advance()
	case d.held != nil:
		frame := *d.held
		d.held = nil
		d.Step(frame)
	}
}

// Allows runs a tick on a fork first, if anything could stop in it.
func (d *Debugger) Allows(frame input.Frame) bool {
	if d.Stop != nil {
		return false
	}
	if d.cursor.step != d.Steps() {
		d.cursor = moment{step: d.Steps()}
	}
	d.held = &frame
	d.searchOn()
	if d.Stop == nil {
		d.held = nil
	}
	return d.Stop == nil
}

// Catches keeps the session from blaming anyone before the user has seen the error.
func (d *Debugger) Catches(frame input.Frame, f *fault.Error) bool {
	if !d.stopsAtError(false) {
		return false
	}
	d.held, d.failure, d.failedAt = &frame, f, d.Steps()
	return true
}

// CatchesDrawing is Catches for the draw handlers, which count as the end of the last tick.
func (d *Debugger) CatchesDrawing(f *fault.Error) bool {
	if !d.Live() {
		return true // the window only shows where the debugger is
	}
	if d.stopsAtError(true) {
		d.failure, d.failedAt = f, max(d.Steps()-1, d.firstStep())
	}
	return d.failure != nil
}

// stopsAtError is false for the error that the user has continued from.
func (d *Debugger) stopsAtError(drawing bool) bool {
	e := d.excused
	isExcused := e != nil && d.Now.Program == d.standing.Program && drawing == (e.Phase == drawPhase) && (drawing || e.at.step == d.Steps())
	return d.breakpoints.AtErrors && !isExcused
}

func (d *Debugger) seek(step int) {
	if step != d.Steps() || d.Failure != nil {
		d.Seek(step)
		if d.Effects != nil {
			*d.Effects = fx.Effects{}
		}
	}
}

func (d *Debugger) dropAhead() {
	d.ahead.close()
	d.ahead = nil
}

// stopAt stops for a reason. It lets explain add to the stop.
func (d *Debugger) stopAt(at moment, reason Reason, explain func(*Stop)) {
	d.dropAhead()
	d.seek(max(0, at.step))
	d.Stop, d.standing, d.standingAt = d.capture(at), d.Now, d.Steps()
	d.Stop.Reason, d.goal = reason, goal{}
	if explain != nil {
		explain(d.Stop)
	}
	d.showPrints()
	d.client.Stopped(d.Stop)
}

// stopAtError finds where in a tick an error was raised. Errors that a script catches are raised too, so it is the last.
func (d *Debugger) stopAtError(step int, f *fault.Error) {
	d.failure = nil
	var raised, last moment
	w, failed := d.walkFrom(step)
	if failed == nil {
		var message string
		failed = w.run(func(e event) {
			last = e.moment
			// A coroutine's wrapper raises its error again, with less of a stack.
			if e.Kind == vm.Failing && (raised.event != e.event-1 || e.Fault.Message != message) {
				raised, message = e.moment, e.Fault.Message
			}
		})
		w.close()
	}
	if failed == nil || last.event > raised.event+1 {
		raised = moment{step, last.event} // the engine has failed, outside Lua
	}
	d.stopAt(raised, AtError, func(stop *Stop) { stop.Fault, stop.Text = f, f.Error() })
}

// Move ends a stop.
func (d *Debugger) Move(how Movement) {
	stop := d.Stop
	d.Stop, d.excused = nil, nil
	d.cursor, d.behind = stop.at, true
	d.goal = goal{how: how, depth: stop.depth, task: stop.task, fromWrite: stop.Reason == AtWrite}
	if stop.Fault != nil && !d.goal.backwards() {
		d.excused = stop
	}
}

// Pause stops at the next line. With AtEntry and no tick run, that is the first line of the game.
func (d *Debugger) Pause(reason Reason) {
	switch {
	case d.Stop != nil:
	case d.Failure != nil && d.excused != nil:
		d.held = &d.excused.input
		d.stopAtError(d.excused.at.step, d.excused.Fault)
	default:
		d.goal = goal{how: toNextLine, reason: reason}
		if d.Failure != nil {
			d.cursor, d.behind = moment{step: d.Steps()}, true
		}
	}
}

// followChanges runs the stopped tick again if the game has been changed, as by a reload, and stops at the same place in it.
func (d *Debugger) followChanges() {
	if d.Now == d.standing && d.Steps() == d.standingAt {
		return
	}
	old := d.Stop
	d.Stop, d.excused, d.behind = nil, nil, true
	d.client.Continued()
	d.cursor, d.goal = moment{step: d.Steps()}, goal{how: toNextLine, reason: Paused}
	if d.Steps() != d.standingAt {
		d.held = nil
		return
	}
	if d.Steps() == d.end() && old.at.step != loading {
		d.held = &old.input
	}
	if d.Now.Program != d.standing.Program && slices.ContainsFunc(d.Now.Sim.Outside.News, script.IsAmendment) && d.Amend(nil) == nil {
		d.client.Log("The tick runs again with the new code, and without the changes that were made inside it.")
	}
	if old.Fault != nil {
		d.goal = goal{}
	} else if at, found := d.findAgain(old); found {
		d.stopAt(at, Paused, func(stop *Stop) { stop.Text = "the game has changed, so this tick has run again" })
	}
}

// findAgain looks for a stop's line, wherever an edit has moved it.
func (d *Debugger) findAgain(old *Stop) (at moment, found bool) {
	w, f := d.walkFrom(old.at.step)
	if f != nil || len(old.Stack) == 0 || old.line.chunk == nil {
		w.close()
		return at, false
	}
	defer w.close()
	line, visits := 0, 0
	w.run(func(e event) {
		if e.Chunk == nil || e.Chunk.Name != old.line.chunk.Name || w.probe.InTick != old.line.inTick {
			return
		}
		if line == 0 {
			line = stopLine(e.Chunk, movedLines(old.line.chunk.Source, e.Chunk.Source)(old.line.line))
		}
		if e.Line == line {
			visits++
			if e.Kind == vm.AtLine && visits <= old.line.nth {
				at, found = e.moment, true
			}
		}
	})
	return at, found
}
