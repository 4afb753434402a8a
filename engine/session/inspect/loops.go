package inspect

import (
	"cmp"
	"slices"

	"perigee/engine/lua/columns"
	"perigee/engine/session/session"
)

// Loop says whether one use of world.each is compiled.
type Loop = columns.Verdict

// Loops returns the uses of world.each that have run. Those with the most plain calls come first.
func Loops(m *session.Machine) []Loop {
	loops := m.Runtime.Verdicts(nil)
	slices.SortStableFunc(loops, func(a, b Loop) int { return cmp.Compare(b.Plain, a.Plain) })
	return loops
}

// Loops returns the uses of world.each that have run since the last reload.
func (o *Observer) Loops() []Loop {
	if o.machine == nil {
		return nil
	}
	return Loops(o.machine)
}

// checkLoops keeps, for each use of world.each, the verdict of the run that has used it most.
func (f *Findings) checkLoops(m *session.Machine) {
	for _, owner := range m.Runtime.Owners.All() {
		known := f.Loops[owner.ModName()]
		for _, loop := range m.Runtime.Verdicts(owner) {
			at := slices.IndexFunc(known, func(l Loop) bool { return l.File == loop.File && l.Line == loop.Line })
			if at < 0 {
				known = append(known, loop)
			} else if loop.Entities > known[at].Entities {
				known[at] = loop
			}
		}
		f.Loops[owner.ModName()] = known
	}
}
