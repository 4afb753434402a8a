package debugger

import (
	"fmt"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/session/session"
)

// write is a change of a watched field.
type write struct {
	at          moment
	field       int // among those that are watched
	path        script.FieldPath
	before, now string
}

// writes finds the changes in one tick. It compares values at each event, so it sees a write by any means, the engine's too.
type writes struct {
	watches []*script.FieldWatch
	lastLua moment
}

func (w *walker) watch(paths []script.FieldPath) *writes {
	found := &writes{}
	if w.step != loading { // a top level only sets defaults
		for _, path := range paths {
			found.watches = append(found.watches, script.WatchField(w.runtime, path))
		}
	}
	return found
}

// see returns the changes that have happened since the last event.
func (ws *writes) see(e event) (found []*write) {
	at := e.moment
	// A condition or a return has no event after it, so what it wrote is seen at the next one.
	if e.Kind != vm.AfterStatement && e.Kind != vm.Entering && e.Kind != betweenPhases && ws.lastLua.event > 0 {
		at = ws.lastLua
	}
	for i, watch := range ws.watches {
		if watch.Changed() {
			found = append(found, &write{at, i, watch.Path, watch.Before(), watch.Now()})
		}
	}
	if e.Chunk != nil {
		ws.lastLua = e.moment
	}
	return found
}

// describe says what changed, and who did it.
func (w *write) describe(stop *Stop) string {
	change := fmt.Sprintf("%s changed from %s to %s in tick %d", w.path, w.before, w.now, stop.Tick)
	if len(stop.Stack) == 0 {
		return fmt.Sprintf("%s, by the engine's %s phase", change, stop.Phase)
	}
	writer := stop.Stack[0]
	if writer.Mod() != "" {
		return fmt.Sprintf("%s, by the mod %s at %s:%d", change, writer.Mod(), writer.Chunk.Name, writer.Line)
	}
	change = fmt.Sprintf("%s, by the game at %s:%d", change, writer.Chunk.Name, writer.Line)
	for _, caller := range stop.Stack {
		if caller.Mod() != "" {
			return change + ", called by the mod " + caller.Mod()
		}
	}
	return change
}

// Inquiry looks back through a session's history for the last change of a field. The session must stand still until it has its answer.
type Inquiry struct {
	// Answer is empty until the search has ended.
	Answer string
	// Step is the step after the tick that made the change, or 0 if none was found. Source is the line that made it.
	Step   int
	Source string

	past     past
	path     script.FieldPath
	searched moment
}

// WhoChanged begins an inquiry. The path must be Watchable.
func WhoChanged(s *session.Session, path script.FieldPath) *Inquiry {
	return &Inquiry{past: past{Session: s}, path: path, searched: moment{step: s.Steps()}}
}

// Work searches about a second of the history.
func (q *Inquiry) Work() {
	first, _ := q.past.Reach()
	if q.searched.step <= first {
		q.Answer = fmt.Sprintf("No tick has changed %s as far back as the history reaches: %d ticks.", q.path, q.past.Steps()-first)
		return
	}
	var last *write
	q.searched = q.past.scanBack(q.searched, true, func(w *walker) func(event) {
		writes := w.watch([]script.FieldPath{q.path})
		return func(e event) {
			for _, found := range writes.see(e) {
				last = found
			}
		}
	})
	if last == nil {
		return
	}
	stop := q.past.capture(last.at)
	q.Answer, q.Step = last.describe(stop)+".", last.at.step+1
	if len(stop.Stack) > 0 {
		q.Source = lineOf(stop.Stack[0].Chunk.Source, stop.Stack[0].Line)
	}
	if now := script.WatchField(q.past.Now.Runtime, q.path).Now(); now != last.now {
		q.Answer += " Since then the console, a reload or a load has made it " + now + "."
	}
}
