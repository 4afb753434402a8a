package inspect

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"perigee/engine/lua/script"
)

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
	Last   []Cost
	Frames Frames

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
	p.phase, p.began = phase, now
	if phase == "" {
		p.Ticks++
	}
}

func (p *Profile) enter(kind, name string, place script.Place) func([]script.Value) {
	began, depth := time.Now(), len(p.inside)
	p.inside = append(p.inside, 0)
	return func([]script.Value) {
		spent := time.Since(began)
		own := spent - p.inside[depth]
		p.inside = p.inside[:depth]
		if depth > 0 {
			p.inside[depth-1] += spent
		}
		owner := place.Owner.Name
		if strings.HasPrefix(name, script.BotPrefix) {
			owner += "'s bot"
		}
		p.add(ByOwner, owner, own)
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
