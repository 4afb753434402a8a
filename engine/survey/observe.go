package survey

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"perigee/engine/host"
	"perigee/engine/script"
)

// Observer traces rules and measures time. Attach it to each machine; while it has nothing to do, it costs nothing.
type Observer struct {
	// Traced names the rules whose calls are given to Trace, each as one or more lines.
	Traced map[string]bool
	Trace  func(lines []string)
	// Profile, when set, is added to.
	Profile *Profile

	machine *host.Machine
	lines   []string
	depth   int
}

// Attach starts observing a machine, or stops if there is nothing to observe.
func (o *Observer) Attach(m *host.Machine) {
	o.machine, o.depth, o.lines = m, 0, nil
	if m.Sim.Watch = nil; o.Profile == nil && len(o.Traced) == 0 {
		m.Runtime.Observe(nil)
		return
	}
	m.Runtime.Observe(o)
	if o.Profile != nil {
		m.Sim.Watch = o.Profile.beginPhase
	}
}

func (o *Observer) Event(string, []script.Value) {}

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
		shown[i] = o.machine.Runtime.Inspect(v)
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
		if o.depth = depth; depth == 0 {
			o.lines[0] += " -> " + returned
			o.Trace(o.lines)
		}
	}
}

// Cost is the time spent in one thing, without what it called.
type Cost struct {
	Name  string
	Time  time.Duration
	Calls int
}

// The groups of a profile.
const (
	ByPhase = iota
	ByOwner
	ByRule
	ByHandler
)

// GroupNames is indexed by the groups.
var GroupNames = [...]string{"Phase", "Owner", "Rule", "Handler"}

// Profile is where the time of some ticks went.
type Profile struct {
	Ticks int
	// Last holds the time of each phase of the last tick, in order.
	Last []Cost

	groups [len(GroupNames)]map[string]*Cost
	phase  string
	began  time.Time
	inside []time.Duration // for each open call, the time of the calls that it made
}

func (p *Profile) add(group int, name string, spent time.Duration) {
	if p.groups[group] == nil {
		p.groups[group] = map[string]*Cost{}
	}
	cost := p.groups[group][name]
	if cost == nil {
		cost = &Cost{Name: name}
		p.groups[group][name] = cost
	}
	cost.Time, cost.Calls = cost.Time+spent, cost.Calls+1
}

func (p *Profile) beginPhase(phase string) {
	now := time.Now()
	if p.phase == "" {
		p.Last, p.inside = nil, nil
	} else {
		p.add(ByPhase, p.phase, now.Sub(p.began))
		p.Last = append(p.Last, Cost{Name: p.phase, Time: now.Sub(p.began)})
	}
	if p.phase, p.began = phase, now; phase == "" {
		p.Ticks++
	}
}

func (p *Profile) enter(kind, name string, place script.Place) func([]script.Value) {
	began, depth := time.Now(), len(p.inside)
	p.inside = append(p.inside, 0)
	return func([]script.Value) {
		spent := time.Since(began)
		own := spent - p.inside[depth]
		if p.inside = p.inside[:depth]; depth > 0 {
			p.inside[depth-1] += spent
		}
		p.add(ByOwner, place.Owner.Name, own)
		if kind == "handler" {
			p.add(ByHandler, name+" at "+place.String(), own)
		} else {
			p.add(ByRule, name+" at "+place.String(), own)
		}
	}
}

// Top returns a group's greatest costs.
func (p *Profile) Top(group, most int) (costs []Cost) {
	for _, name := range slices.Sorted(maps.Keys(p.groups[group])) {
		costs = append(costs, *p.groups[group][name])
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Time, a.Time) })
	return costs[:min(most, len(costs))]
}

// PerTick returns a cost in milliseconds for each tick.
func (p *Profile) PerTick(c Cost) float64 { return c.Time.Seconds() * 1000 / float64(max(1, p.Ticks)) }
