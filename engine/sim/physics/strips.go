package physics

import (
	"slices"

	"perigee/engine/base/parallel"
)

// bodiesInAStrip is the fewest bodies, and the fewest pairs and joints, that are worth solving on another core.
// The strips depend only on the bodies, so the result is the same on any number of cores.
const bodiesInAStrip = 2000

// cutStrips gives each moving body a vertical strip of the world, and returns how many there are.
// The cuts come from a sample that is chosen by id, since the order of the list depends on history.
func (s *Space) cutStrips() int {
	strips := min(len(s.moving)/bodiesInAStrip, (len(s.pairs)+len(s.active))/bodiesInAStrip, parallel.MostParts) &^ 1
	if strips == 0 {
		return 0
	}
	sample := s.sample[:0]
	for _, b := range s.moving {
		if b.id*0x9e3779b97f4a7c15>>59 == 0 { // one in 32, with no pattern
			sample = append(sample, b.placed.X)
		}
	}
	slices.Sort(sample)
	s.sample = sample
	if len(sample) < strips {
		return 0
	}
	cuts := sample[:strips-1]
	for i := range cuts {
		cuts[i] = sample[(i+1)*len(sample)/strips]
	}
	var counts [parallel.MostParts]int
	for _, b := range s.moving {
		var strip uint8
		for _, cut := range cuts {
			if cut < b.placed.X {
				strip++
			}
		}
		b.strip = strip
		counts[strip]++
	}
	s.groupSolverBodies(&counts)
	return strips
}

// groupSolverBodies puts the solver's bodies in the order of their strips.
// Two cores that write to neighbouring cache lines take them from each other, which can be slower than one core.
func (s *Space) groupSolverBodies(counts *[parallel.MostParts]int) {
	var next [parallel.MostParts]int
	for i := 1; i < len(next); i++ {
		next[i] = next[i-1] + counts[i-1]
	}
	grouped := slices.Grow(s.spareSolverBodies[:0], len(s.moving))[:len(s.moving)]
	for _, b := range s.moving {
		place := &grouped[next[b.strip]]
		next[b.strip]++
		*place, b.solver = *b.solver, place
	}
	s.solverBodies, s.spareSolverBodies = grouped, s.solverBodies
}
