package physics

import "slices"

// bodiesInAStrip is the fewest bodies, and the fewest pairs and joints, that are worth solving on another core.
// The strips depend only on the world, so the result is the same on any number of cores.
const bodiesInAStrip = 2000

// mostStrips affects the order of solving, and so the hash of a large world.
const mostStrips = 16

// cutStrips gives each moving body a vertical strip of the world, and returns how many there are.
func (s *Space) cutStrips() int {
	strips := min(len(s.moving)/bodiesInAStrip, (len(s.pairs)+len(s.active))/bodiesInAStrip, mostStrips) &^ 1
	if strips == 0 {
		return 0
	}
	cuts := s.chooseCuts(strips)
	slots := len(s.movingStore.pages) * pageBodies
	s.stripBySlot = slices.Grow(s.stripBySlot[:0], slots)[:slots]
	var counts [mostStrips]int
	for slot := range s.movingStore.slots(movingList) {
		x, strip := s.movingStore.body(slot).at.X, uint8(0)
		for _, cut := range cuts {
			if cut < x {
				strip++
			}
		}
		s.stripBySlot[slot] = strip
		counts[strip]++
	}
	s.groupSolverBodies(&counts)
	return strips
}

// chooseCuts gives the strips about as many pairs and joints each. It samples those, whose order does not depend on history as that of the bodies does.
func (s *Space) chooseCuts(strips int) []float64 {
	const stride = 61 // a prime, so that it seldom falls in step with the rows of a pile
	sample := s.sample[:0]
	take := func(a, b *Body) {
		if a.kind == Static {
			a = b
		}
		sample = append(sample, a.at.X)
	}
	for i := 0; i < len(s.pairs); i += stride {
		take(s.pairs[i].a.body, s.pairs[i].b.body)
	}
	for i := 0; i < len(s.active); i += stride {
		take(s.active[i].Data.a, s.active[i].Data.b)
	}
	slices.Sort(sample)
	s.sample = sample
	cuts := sample[:strips-1]
	for i := range cuts {
		cuts[i] = sample[(i+1)*len(sample)/strips]
	}
	return cuts
}

// groupSolverBodies puts the solver's bodies in the order of their strips.
// Two cores that write to neighbouring cache lines take them from each other, which can be slower than one core.
func (s *Space) groupSolverBodies(counts *[mostStrips]int) {
	var next [mostStrips]int
	for i := 1; i < len(next); i++ {
		next[i] = next[i-1] + counts[i-1]
	}
	grouped := slices.Grow(s.spareSolverBodies[:0], len(s.moving))[:len(s.moving)]
	for slot := range s.movingStore.slots(movingList) {
		b, strip := s.movingStore.body(slot), s.stripBySlot[slot]
		place := &grouped[next[strip]]
		next[strip]++
		*place, b.solver = *b.solver, place
	}
	s.solverBodies, s.spareSolverBodies = grouped, s.solverBodies
}
