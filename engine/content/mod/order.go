package mod

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"perigee/engine/base/fault"
)

// Choices decide, together with the manifests, which mods run.
type Choices struct {
	Game     string
	Switched map[string]bool         // by name; overrides each manifest's `enabled`
	Only     bool                    // a mod that Switched does not name is off
	Stopped  map[string]*fault.Error // by name, for a fault found by running it
}

// Resolve returns copies of the mods with their status decided, and those that are On in load order.
func Resolve(found []*Mod, c Choices) (all, order []*Mod) {
	r := resolver{running: map[string]*Mod{}, named: map[string]*Mod{}}
	for _, original := range found {
		m := new(*original)
		r.all = append(r.all, m)
		r.named[m.Name] = m
		enabled, switched := c.Switched[m.Name]
		switch {
		case c.Game != "" && !IsFor(m.Games, c.Game):
			m.Status, m.Why = OtherGame, nil
		case switched && !enabled, !switched && (c.Only || !m.Enabled):
			m.Status, m.Why = Off, nil
		case m.Status == Broken:
		case r.running[m.Name] != nil:
			r.block(m, nil, "%s and %s are both named %q; the first is used, so remove one", r.running[m.Name].Shown, m.Shown, m.Name)
		default:
			r.running[m.Name] = m
		}
	}
	for name, why := range c.Stopped {
		if m := r.running[name]; m != nil {
			m.Status, m.Why = Broken, why
			delete(r.running, name)
		}
	}
	r.dropUnmet()
	for r.dropConflict() || r.dropCycle() {
		r.dropUnmet()
	}
	return r.all, r.order()
}

type resolver struct {
	all            []*Mod // by name
	running, named map[string]*Mod
}

func (r *resolver) block(m *Mod, key []string, format string, args ...any) {
	m.Status, m.Why = Blocked, fault.At(m.Shown, 0, format, args...)
	if key != nil {
		m.Why = m.document.Errorf(key, format, args...)
	}
	if r.running[m.Name] == m {
		delete(r.running, m.Name)
	}
}

func (r *resolver) dropUnmet() {
	for dropped := true; dropped; {
		dropped = false
		for _, m := range r.all {
			if m.Status != On {
				continue
			}
			if key, why := r.unmet(m); key != nil {
				r.block(m, key, "%s", why)
				dropped = true
			}
		}
	}
}

func (r *resolver) unmet(m *Mod) (key []string, why string) {
	for _, name := range slices.Sorted(maps.Keys(m.Depends)) {
		key = []string{"depends", name}
		switch other := r.running[name]; {
		case r.named[name] == nil:
			why = fmt.Sprintf("it needs the mod %s, which is not installed", name)
			others := slices.DeleteFunc(slices.Sorted(maps.Keys(r.named)), func(other string) bool { return other == m.Name })
			if near := fault.Nearest(name, others); near != "" {
				why += fmt.Sprintf(" (a mod is named %q)", near)
			}
			return key, why
		case other == nil && r.named[name].Status == OtherGame:
			return key, fmt.Sprintf("it needs the mod %s, which is for another game", name)
		case other == nil:
			return key, fmt.Sprintf("it needs the mod %s, which is %s", name, r.named[name].Status)
		case !InRange(other.Version, m.Depends[name]):
			return key, fmt.Sprintf("it needs %s %s, and %s is installed", name, m.Depends[name], other.Version)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Optional)) {
		if other := r.running[name]; other != nil && !InRange(other.Version, m.Optional[name]) {
			return []string{"optional", name}, fmt.Sprintf("it works with %s %s, and %s is on", name, m.Optional[name], other.Version)
		}
	}
	return nil, ""
}

// dropConflict switches off one mod that declares a conflict. Of two that name each other, the first by name stays.
func (r *resolver) dropConflict() bool {
	for _, m := range slices.Backward(r.all) {
		for _, name := range m.Conflicts {
			if m.Status == On && name != m.Name && r.running[name] != nil {
				r.block(m, []string{"conflicts"}, "it conflicts with the mod %s, which is on", name)
				return true
			}
		}
	}
	return false
}

func (r *resolver) dropCycle() bool {
	done := map[*Mod]bool{}
	var visit func(m *Mod, path []string) bool
	visit = func(m *Mod, path []string) bool {
		if at := slices.Index(path, m.Name); at >= 0 {
			r.block(m, []string{"depends"}, "its dependencies form a circle: %s", strings.Join(append(path[at:], m.Name), " needs "))
			return true
		}
		if done[m] {
			return false
		}
		done[m] = true
		return slices.ContainsFunc(slices.Sorted(maps.Keys(m.Depends)), func(name string) bool {
			return visit(r.running[name], append(path, m.Name))
		})
	}
	return slices.ContainsFunc(r.all, func(m *Mod) bool { return m.Status == On && visit(m, nil) })
}

// order places each mod after what it needs. An optional dependency that would make a cycle is ignored.
func (r *resolver) order() (order []*Mod) {
	placed, open := map[*Mod]bool{}, map[*Mod]bool{}
	var place func(m *Mod)
	place = func(m *Mod) {
		if placed[m] {
			return
		}
		open[m] = true
		for _, name := range m.Uses() {
			if other := r.running[name]; other != nil && !r.needsAny(other, open, map[*Mod]bool{}) {
				place(other)
			}
		}
		delete(open, m)
		placed[m] = true
		order = append(order, m)
	}
	for _, m := range r.all {
		if m.Status == On {
			place(m)
		}
	}
	return order
}

// needsAny reports whether m is among the mods, or depends on one of them, directly or not.
func (r *resolver) needsAny(m *Mod, mods, seen map[*Mod]bool) bool {
	if mods[m] || seen[m] {
		return mods[m]
	}
	seen[m] = true
	for name := range m.Depends {
		if r.needsAny(r.running[name], mods, seen) {
			return true
		}
	}
	return false
}
