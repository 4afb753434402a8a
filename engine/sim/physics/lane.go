package physics

import (
	"slices"

	"perigee/engine/base/parallel"
	"perigee/engine/sim/collide2d"
)

// bodiesInGrain is the fewest bodies whose own data is worth sending to another core; see parallel.Run.
const bodiesInGrain = 8192

// lane is the pairs and joints within one vertical strip of the world. No two lanes share a moving body, so they can be solved at once.
// One more lane, the shared lane, has the rest: those across strips, pairs that may meet a solid cell, and all of a small world.
type lane struct {
	pairs    []lanePair
	contacts []contactSolver
	points   []contactPoint
	joints   []*Joint
	worker

	// These stand in for the static bodies. Contacts take them in turn, so that each need not wait for the one before.
	// The solver writes to them all the time, so they lie far from what other cores read.
	_         [256]byte
	immovable [4]solverBody
	anchor    solverBody // for the joints, so that one that overflows cannot spoil the contacts
	_         [256]byte
}

type lanePair struct {
	*pair
	touch, last *touch // last is nil for a pair that did not touch
}

// assignLanes gives each pair and joint to a lane, and each pair a slot in s.next. The shared lane is the last one.
func (s *Space) assignLanes(strips int) {
	s.lanes = slices.Grow(s.lanes[:0], strips+1)[:strips+1]
	for i := range s.lanes {
		l := &s.lanes[i]
		clear(l.joints)
		l.pairs, l.joints, l.bill = l.pairs[:0], l.joints[:0], bill{strips: strips, items: l.bill.items[:0]}
	}
	s.lanes[strips].bill.strips = 0
	s.next = slices.Grow(s.next[:0], len(s.pairs))[:len(s.pairs)]
	before := s.touching
	for i := range s.pairs {
		p := lanePair{pair: &s.pairs[i], touch: &s.next[i]}
		if s.areJoined(p.key) {
			*p.touch = touch{}
			continue
		}
		for len(before) > 0 && before[0].key().less(p.key) {
			before = before[1:]
		}
		if len(before) > 0 && before[0].key() == p.key {
			p.last = &before[0]
		}
		l := &s.lanes[s.laneOf(p.pair, strips)]
		l.pairs = append(l.pairs, p)
	}
	for _, row := range s.active {
		l := &s.lanes[s.laneBetween(row.Data.a.movingSlot(), row.Data.b.movingSlot(), strips)]
		l.joints = append(l.joints, &row.Data)
	}
}

func (s *Space) laneOf(p *pair, strips int) int {
	if strips > 0 && len(s.cells) > 0 && (p.a.body.seamed || p.b.body.seamed) { // looking at a cell can make its pieces
		return strips
	}
	return s.laneBetween(p.slotA, p.slotB, strips)
}

func (s *Space) laneBetween(slotA, slotB int32, strips int) int {
	switch {
	case strips == 0:
		return 0
	case slotA == staticSlot:
		return int(s.stripBySlot[slotB])
	case slotB == staticSlot || s.stripBySlot[slotA] == s.stripBySlot[slotB]:
		return int(s.stripBySlot[slotA])
	}
	return strips
}

// collide has the lanes test their pairs, and charges for the strips. One whose bill was too high starts again, and pays as it goes.
func (s *Space) collide() {
	s.eachLane((*lane).collide)
	for i := range s.lanes {
		l := &s.lanes[i]
		if l.bill.tooHigh {
			l.bill = bill{}
			l.collide(s)
		}
		for _, item := range l.bill.items {
			item.account.Charge(contactTask, item.work)
		}
	}
}

// collide fills in the touch of each pair that has one, and prepares the solver for those that push.
func (l *lane) collide(s *Space) {
	l.contacts, l.points = slices.Grow(l.contacts[:0], len(l.pairs)), slices.Grow(l.points[:0], 2*len(l.pairs))
	clear(l.immovable[:]) // an impulse that overflowed would have left NaN here
	var contact collide2d.Contact
	for _, p := range l.pairs {
		a, b, t := p.a, p.b, p.touch
		*t = touch{}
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
		if pushes && (a.body.seamed || b.body.seamed) && !l.smoothSeams(s, a, b, &contact) {
			continue
		}
		t.set(p.key, contact.Middle(), contact.Normal)
		t.Passed = p.last != nil && p.last.Passed || a.passes(contact.Normal) || b.passes(contact.Normal.Scale(-1))
		if pushes && !t.Passed {
			t.Count, t.Points[0].End = uint8(contact.Count), uint32(contact.Points[0].End)
			l.addContact(contact.Count).prepare(s, p, solverPair{l.solverOf(a.body), l.solverOf(b.body)}, &contact)
			a.body.flight.notePress(&contact)
			b.body.flight.notePress(&contact)
		}
	}
}

func (l *lane) solverOf(b *Body) *solverBody {
	if b.kind == Static {
		return &l.immovable[len(l.contacts)%len(l.immovable)]
	}
	return b.solver
}

func (l *lane) addContact(points int) *contactSolver {
	first := len(l.points)
	l.points, l.contacts = l.points[:first+points], l.contacts[:len(l.contacts)+1]
	c := &l.contacts[len(l.contacts)-1]
	c.points = l.points[first:]
	return c
}

// buildJoints lists the constraints of the joints, whose loads are already known.
func (l *lane) buildJoints(s *Space) {
	l.anchor = solverBody{} // an impulse that overflowed would have left NaN here
	for _, j := range l.joints {
		if j.a.kind == Static {
			j.solver.a = &l.anchor
		} else if j.b.kind == Static {
			j.solver.b = &l.anchor
		}
		j.build(s)
	}
}

func (l *lane) applyCached(*Space) {
	for i := range l.contacts {
		l.contacts[i].applyCached()
	}
	for _, j := range l.joints {
		j.solver.applyCached()
	}
}

func (l *lane) iterate(*Space) {
	contacts := l.contacts
	for i := range contacts {
		contacts[i].iterate()
	}
	for _, j := range l.joints {
		j.solver.iterate()
	}
}

func (l *lane) keepImpulses(s *Space) {
	for i := range l.contacts {
		l.contacts[i].keep()
	}
	for _, j := range l.joints {
		j.finish(s.dt)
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
	run   func(s *Space, first, end int)
}

func (loop *bodyLoop) RunPart(_, first, end int) { loop.run(loop.space, first, end) }

// eachMoving runs a function on parts of the list of moving bodies.
func (s *Space) eachMoving(run func(s *Space, first, end int)) {
	s.bodyLoop = bodyLoop{s, run}
	parallel.Run(&s.bodyLoop, len(s.moving), bodiesInGrain)
}
