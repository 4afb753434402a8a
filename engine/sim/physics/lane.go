package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/base/parallel"
	"perigee/engine/sim/world"
)

// bodiesInALane is the fewest bodies that are worth solving on another core.
// The lanes depend only on the bodies, so the result is the same on any number of cores.
const bodiesInALane = 2000

// lane is the pairs within one vertical strip of the world. No two lanes share a body, so they can be solved at once.
// One more lane, the shared lane, has the rest: pairs across strips, pairs with a static body, and all the pairs of a small world.
type lane struct {
	pairs    []lanePair
	arbiters []cp.Arbiter
	contacts []cp.Contact
	solved   []*touch // for each arbiter
	info     cp.CollisionInfo
}

type lanePair struct {
	*pair
	touch, last *touch // last is nil for a pair that did not touch
}

// assignLanes gives each pair to a lane, and a slot in s.next. The shared lane is the last one.
func (s *Space) assignLanes(joined map[[2]uint64]bool) {
	strips := min(len(s.moving)/bodiesInALane, parallel.MostParts) &^ 1
	s.lanes = slices.Grow(s.lanes[:0], strips+1)[:strips+1]
	for i := range s.lanes {
		s.lanes[i].pairs = s.lanes[i].pairs[:0]
	}
	// Strips begin at an x position, not at an index, since the order of bodies with equal bounds depends on history.
	for i, strip := 0, 0; strips > 0 && i < len(s.moving); i++ {
		for strip+1 < strips && s.spans[i].L >= s.spans[(strip+1)*len(s.spans)/strips].L {
			strip++
		}
		s.moving[i].strip = int32(strip)
	}
	s.next = slices.Grow(s.next[:0], len(s.pairs))[:len(s.pairs)]
	before := s.touching
	for i := range s.pairs {
		p := lanePair{pair: &s.pairs[i], touch: &s.next[i]}
		*p.touch = touch{}
		if joined != nil && joined[p.ids] {
			continue
		}
		a, b := world.ID(p.ids[0]), world.ID(p.ids[1])
		for len(before) > 0 && (before[0].A < a || before[0].A == a && before[0].B < b) {
			before = before[1:]
		}
		if len(before) > 0 && before[0].A == a && before[0].B == b {
			p.last = &before[0]
		}
		l := &s.lanes[strips]
		if strips > 0 && p.a.strip == p.b.strip && p.a.Type != Static && p.b.Type != Static {
			l = &s.lanes[p.a.strip]
		}
		l.pairs = append(l.pairs, p)
	}
}

// collide fills in the touch of each pair that has one, and makes arbiters for those that push.
func (l *lane) collide(s *Space) {
	l.arbiters, l.solved = slices.Grow(l.arbiters[:0], len(l.pairs)), l.solved[:0]
	l.contacts = slices.Grow(l.contacts[:0], len(l.pairs)*cp.MAX_CONTACTS_PER_ARBITER)
	for _, p := range l.pairs {
		contacts := l.contacts[len(l.contacts):][:cp.MAX_CONTACTS_PER_ARBITER]
		found, t := narrow(&l.info, p.a.shape, p.b.shape, contacts), p.touch
		if found.count == 0 {
			continue
		}
		t.A, t.B, t.normal = world.ID(p.ids[0]), world.ID(p.ids[1]), geom.Vec(found.n)
		if found.a != p.a.shape {
			t.normal = t.normal.Scale(-1)
		}
		for i := range found.count {
			c := openContact(&contacts[i])
			t.at = t.at.Add(geom.Vec(c.r1.Add(c.r2)).Scale(0.5 / float64(found.count)))
		}
		t.Passed = p.last != nil && p.last.Passed || p.a.passes(t.normal) || p.b.passes(t.normal.Scale(-1))
		if p.relation == collide && !t.Passed {
			t.Count = uint8(found.count)
			l.contacts = l.contacts[:len(l.contacts)+found.count]
			l.solved = append(l.solved, t)
			l.addArbiter(contacts[:found.count], p.last).PreStep(s.dt, slop, s.bias)
		}
	}
}

// narrow does what cp.Collide does, but writes into info, to avoid an allocation for each pair.
func narrow(info *cp.CollisionInfo, a, b *cp.Shape, contacts []cp.Contact) *collisionFields {
	if a.Order() > b.Order() {
		a, b = b, a
	}
	found := openCollision(info)
	*found = collisionFields{a: a, b: b, arr: contacts}
	cp.BuiltinCollisionFuncs[a.Order()+b.Order()*cp.SHAPE_TYPE_NUM](info)
	return found
}

// passes reports whether b is one-way and lets another body through. outward is b's normal where they meet.
func (b *Body) passes(outward geom.Vec) bool {
	return b.OneWay && outward.Dot(geom.Vec{Y: -1}.Rotate(b.entity.Angle)) < 0.5
}

// addArbiter fills in what cp's solver reads. Arbiter.Update would also look for collision handlers, and allocates to do so.
func (l *lane) addArbiter(contacts []cp.Contact, last *touch) *cp.Arbiter {
	found := openCollision(&l.info)
	l.arbiters = l.arbiters[:len(l.arbiters)+1]
	arbiter := openArbiter(&l.arbiters[len(l.arbiters)-1])
	arbiter.body_a, arbiter.body_b = found.a.Body(), found.b.Body()
	arbiter.contacts, arbiter.count = contacts, len(contacts)
	arbiter.n = found.n
	arbiter.e, arbiter.u = found.a.Elasticity()*found.b.Elasticity(), found.a.Friction()*found.b.Friction()
	arbiter.state = cp.CP_ARBITER_STATE_NORMAL // cached impulses are skipped in the state of a first contact
	for i := range contacts {
		c := openContact(&contacts[i])
		c.r1, c.r2 = c.r1.Sub(openBody(arbiter.body_a).p), c.r2.Sub(openBody(arbiter.body_b).p)
		c.jnAcc, c.jtAcc = 0, 0
		for k := 0; last != nil && k < int(last.Count); k++ {
			if kept := &last.Points[k]; kept.Hash == uint32(c.hash) {
				c.jnAcc, c.jtAcc = kept.Normal, kept.Tangent
			}
		}
	}
	return &l.arbiters[len(l.arbiters)-1]
}

func (l *lane) applyCached(s *Space) {
	for i := range l.arbiters {
		l.arbiters[i].ApplyCachedImpulse(s.dt / s.lastStep)
	}
}

func (l *lane) iterate(*Space) {
	for i := range l.arbiters {
		l.arbiters[i].ApplyImpulse()
	}
}

func (l *lane) keepImpulses(*Space) {
	contacts := l.contacts
	for _, t := range l.solved {
		for k := range t.Count {
			if c := openContact(&contacts[k]); geom.Finite(c.jnAcc + c.jtAcc) {
				t.Points[k] = impulse{Hash: uint32(c.hash), Normal: c.jnAcc, Tangent: c.jtAcc}
			}
		}
		contacts = contacts[t.Count:]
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
	for _, b := range loop.space.inOrder[first:end] {
		loop.run(b, loop.space)
	}
}

func (s *Space) eachMoving(run func(*Body, *Space)) {
	s.bodyLoop = bodyLoop{s, run}
	parallel.Run(&s.bodyLoop, len(s.moving), bodiesInALane)
}
