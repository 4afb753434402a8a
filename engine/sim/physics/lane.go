package physics

import (
	"slices"
	"sort"

	"perigee/engine/base/parallel"
	"perigee/engine/sim/collide2d"
)

// bodiesInALane is the fewest bodies that are worth solving on another core.
// The lanes depend only on the bodies, so the result is the same on any number of cores.
const bodiesInALane = 2000

// lane is the pairs within one vertical strip of the world. No two lanes share a body, so they can be solved at once.
// One more lane, the shared lane, has the rest: pairs across strips, pairs that may meet a seam, and all the pairs of a small world.
type lane struct {
	pairs    []lanePair
	contacts []contactSolver
	points   []contactPoint
	tester   collide2d.Tester
}

type lanePair struct {
	*pair
	touch, last *touch // last is nil for a pair that did not touch
}

// cutStrips gives each moving body a strip, and returns how many there are.
// The cuts come from a sample that is chosen by id, since the order of the list depends on history.
func (s *Space) cutStrips() int {
	strips := min(len(s.moving)/bodiesInALane, parallel.MostParts) &^ 1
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
	for i := range strips - 1 {
		sample[i] = sample[(i+1)*len(sample)/strips]
	}
	for _, b := range s.moving {
		b.strip = int32(sort.SearchFloat64s(sample[:strips-1], b.placed.X))
	}
	return strips
}

// assignLanes gives each pair to a lane, and a slot in s.next. The shared lane is the last one.
func (s *Space) assignLanes() {
	strips := s.cutStrips()
	s.lanes = slices.Grow(s.lanes[:0], strips+1)[:strips+1]
	for i := range s.lanes {
		s.lanes[i].pairs = s.lanes[i].pairs[:0]
	}
	s.next = slices.Grow(s.next[:0], len(s.pairs))[:len(s.pairs)]
	clear(s.next)
	before := s.touching
	for i := range s.pairs {
		p := lanePair{pair: &s.pairs[i], touch: &s.next[i]}
		if s.areJoined(p.key) {
			continue
		}
		for len(before) > 0 && before[0].key().less(p.key) {
			before = before[1:]
		}
		if len(before) > 0 && before[0].key() == p.key {
			p.last = &before[0]
		}
		l := &s.lanes[strips]
		if a, b := p.a.body, p.b.body; strips > 0 && a.strip == b.strip && !a.seamed && !b.seamed {
			l = &s.lanes[a.strip]
		}
		l.pairs = append(l.pairs, p)
	}
}

// collide fills in the touch of each pair that has one, and prepares the solver for those that push.
func (l *lane) collide(s *Space) {
	l.contacts, l.points = slices.Grow(l.contacts[:0], len(l.pairs)), slices.Grow(l.points[:0], 2*len(l.pairs))
	var contact collide2d.Contact
	for _, p := range l.pairs {
		a, b, t := p.a, p.b, p.touch
		if (a.body.Asleep || b.body.Asleep) && relate(a, b) == collide {
			if p.last != nil {
				*t = *p.last
			}
			continue
		}
		if !l.tester.Collide(a.hull, b.hull, &contact) {
			continue
		}
		pushes := relate(a, b) == collide
		if pushes && (a.body.seamed || b.body.seamed) && !s.smoothSeams(a, b, &contact) {
			continue
		}
		t.set(p.key, contact.Middle(), contact.Normal)
		t.Passed = p.last != nil && p.last.Passed || a.passes(contact.Normal) || b.passes(contact.Normal.Scale(-1))
		if pushes && !t.Passed {
			t.Count, t.Points[0].End = uint8(contact.Count), uint32(contact.Points[0].End)
			l.addContact(contact.Count).prepare(s, p, &contact)
			a.body.flight.notePress(&contact)
			b.body.flight.notePress(&contact)
		}
	}
}

func (l *lane) addContact(points int) *contactSolver {
	first := len(l.points)
	l.points, l.contacts = l.points[:first+points], l.contacts[:len(l.contacts)+1]
	c := &l.contacts[len(l.contacts)-1]
	c.points = l.points[first:]
	return c
}

func (l *lane) applyCached(*Space) {
	for i := range l.contacts {
		l.contacts[i].applyCached()
	}
}

func (l *lane) iterate(*Space) {
	for i := range l.contacts {
		l.contacts[i].iterate()
	}
}

func (l *lane) keepImpulses(*Space) {
	for i := range l.contacts {
		l.contacts[i].keep()
	}
}

// laneLoop and bodyLoop are kept in the space, so that running one allocates nothing.
type laneLoop struct {
	space *Space
	run   func(*lane, *Space)
}

func (loop *laneLoop) RunPart(_, first, end int) {
	for i := first; i < end; i++ {
		loop.run(&loop.space.lanes[i], loop.space)
	}
}

// eachLane runs the strips in parallel, and then the shared lane.
func (s *Space) eachLane(run func(*lane, *Space)) {
	shared := len(s.lanes) - 1
	s.laneLoop = laneLoop{s, run}
	parallel.Run(&s.laneLoop, shared, 1)
	run(&s.lanes[shared], s)
}

type bodyLoop struct {
	space *Space
	run   func(*Body, *Space)
}

func (loop *bodyLoop) RunPart(_, first, end int) {
	for _, b := range loop.space.moving[first:end] {
		loop.run(b, loop.space)
	}
}

func (s *Space) eachMoving(run func(*Body, *Space)) {
	s.bodyLoop = bodyLoop{s, run}
	parallel.Run(&s.bodyLoop, len(s.moving), bodiesInALane)
}
