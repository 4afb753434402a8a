package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

// Observer traces rules and measures time. Attach it to each machine; while it has nothing to do, it costs nothing.
type Observer struct {
	// Traced names the rules whose calls are given to Trace, each as one or more lines.
	Traced map[string]bool
	Trace  func(lines []string)
	// Profile, when set, is added to.
	Profile *Profile

	machine *session.Machine
	lines   []string
	depth   int
}

// Attach starts observing a machine, or stops if there is nothing to observe.
func (o *Observer) Attach(m *session.Machine) {
	o.machine, o.depth, o.lines = m, 0, nil
	m.Sim.Watch, m.Sim.WatchFrame = nil, nil
	if o.Profile == nil && len(o.Traced) == 0 {
		m.Runtime.Observe(nil)
		return
	}
	m.Runtime.Observe(o)
	if o.Profile != nil {
		m.Sim.Watch, m.Sim.WatchFrame = o.Profile.beginPhase, o.Profile.Frames.add
	}
}

func (o *Observer) Event(string, []script.Value) {}

// MayMiss keeps the profiler from slowing a compiled loop. A rule's time in one counts as its caller's.
func (o *Observer) MayMiss(rule string) bool { return !o.Traced[rule] }

func (o *Observer) Enter(kind, name string, place script.Place, args []script.Value) func([]script.Value) {
	var leaves []func([]script.Value)
	if kind == "handler" {
		o.depth, o.lines = 0, nil // a caught error may have left a call open
	} else if o.Traced[name] {
		leaves = append(leaves, o.trace(kind, name, place, args))
	}
	if o.Profile != nil {
		leaves = append(leaves, o.Profile.enter(kind, name, place))
	}
	return func(results []script.Value) {
		for _, leave := range slices.Backward(leaves) {
			leave(results)
		}
	}
}

func (o *Observer) spell(values []script.Value) string {
	shown := make([]string, len(values))
	for i, v := range values {
		shown[i] = o.machine.Runtime.Inspector.Inspect(v)
	}
	return strings.Join(shown, ", ")
}

func (o *Observer) trace(kind, name string, place script.Place, args []script.Value) func([]script.Value) {
	given, depth := o.spell(args), o.depth
	if depth == 0 {
		o.lines = []string{fmt.Sprintf("tick %d: %s(%s)", o.machine.Sim.Tick, name, given)}
	}
	o.depth++
	return func(results []script.Value) {
		role := map[string]string{"rule": "base rule", "wrapper": "wrapper"}[kind]
		returned := cmp.Or(o.spell(results), "nothing")
		o.lines = append(o.lines, fmt.Sprintf("  %s's %s (%s) -> %s  at %s", place.Owner.Name, role, given, returned, place))
		o.depth = depth
		if depth == 0 {
			o.lines[0] += " -> " + returned
			o.Trace(o.lines)
		}
	}
}
