package physics

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/fault"
	"perigee/engine/geom"
	"perigee/engine/world"
)

// The events that a step raises, once for each body of a pair.
const (
	ContactEvent  = "contact"
	SeparateEvent = "separate"
)

const (
	iterations = 10
	slop       = 0.1 // pixels of overlap that are left alone, so that resting contacts last
	// Each tick removes a tenth of any other overlap.
	overlapKept = 0.9
)

// touch is a pair in contact, with the impulses that start the next step's solving.
type touch struct {
	_      struct{} `cbor:",toarray"`
	A, B   world.ID
	Count  uint8
	Points [cp.MAX_CONTACTS_PER_ARBITER]impulse
	Passed bool // it came through a one-way body, and goes on passing until they part

	at, normal geom.Vec // the normal points from A to B
}

type impulse struct {
	_               struct{} `cbor:",toarray"`
	Hash            uint32
	Normal, Tangent float64
}

func compareTouches(t, u touch) int { return cmp.Or(cmp.Compare(t.A, u.A), cmp.Compare(t.B, u.B)) }

// solver is memory that each step uses again.
type solver struct {
	pairs      []pair
	sparePairs []pair // for sorting
	next       []touch
	arbiters   []cp.Arbiter
	contacts   [][cp.MAX_CONTACTS_PER_ARBITER]cp.Contact
	solved     []int // for each arbiter, its index in next
	active     []*Joint
	info       cp.CollisionInfo
}

// Step advances the bodies, and queues the contacts that began and ended.
func (s *Space) Step(dt float64) error {
	s.moving = slices.DeleteFunc(s.moving, dead)
	if len(s.moving)+len(s.touching)+len(s.joints.Rows()) == 0 {
		s.lastStep = 0
		return nil
	}
	for _, b := range s.moving {
		b.place()
		fields := openBody(b.body)
		fields.v, fields.w = cp.Vector{X: b.entity.VX, Y: b.entity.VY}, geom.Radians(b.entity.Spin)
	}
	var withinLimit bool
	if s.pairs, withinLimit = s.findPairs(s.pairs[:0]); !withinLimit {
		return errors.New(fault.OverLimit("too many bodies touch each other", "contacts", s.mostContacts))
	}
	joined := s.prepareJoints()
	s.collide(joined)
	s.solve(dt)
	s.integrate(dt, joined)
	s.report()
	s.touching, s.next, s.lastStep = s.next, s.touching, dt
	return nil
}

// collide fills next with the pairs that touch, and arbiters with those that push.
func (s *Space) collide(joined map[[2]uint64]bool) {
	s.next, s.solved = s.next[:0], s.solved[:0]
	s.arbiters = slices.Grow(s.arbiters[:0], len(s.pairs))
	s.contacts = slices.Grow(s.contacts[:0], len(s.pairs))[:len(s.pairs)]
	before := s.touching
	for _, p := range s.pairs {
		if joined != nil && joined[p.ids] {
			continue
		}
		contacts := &s.contacts[len(s.arbiters)]
		found := s.narrow(p.a.shape, p.b.shape, contacts[:])
		if found.count == 0 {
			continue
		}
		t := touch{A: world.ID(p.ids[0]), B: world.ID(p.ids[1]), normal: geom.Vec(found.n)}
		if found.a != p.a.shape {
			t.normal = t.normal.Scale(-1)
		}
		for i := range found.count {
			c := openContact(&contacts[i])
			t.at = t.at.Add(geom.Vec(c.r1.Add(c.r2)).Scale(0.5 / float64(found.count)))
		}
		for len(before) > 0 && (before[0].A < t.A || before[0].A == t.A && before[0].B < t.B) {
			before = before[1:]
		}
		var last *touch
		if len(before) > 0 && before[0].A == t.A && before[0].B == t.B {
			last = &before[0]
		}
		t.Passed = last != nil && last.Passed || p.a.passes(t.normal) || p.b.passes(t.normal.Scale(-1))
		if p.relation == collide && !t.Passed {
			t.Count = uint8(found.count)
			s.addArbiter(contacts[:found.count], last)
		}
		s.next = append(s.next, t)
	}
}

// narrow is cp.Collide into memory of our own, which that would allocate for each pair.
func (s *Space) narrow(a, b *cp.Shape, contacts []cp.Contact) *collisionFields {
	if a.Order() > b.Order() {
		a, b = b, a
	}
	found := openCollision(&s.info)
	*found = collisionFields{a: a, b: b, arr: contacts}
	cp.BuiltinCollisionFuncs[a.Order()+b.Order()*cp.SHAPE_TYPE_NUM](&s.info)
	return found
}

// passes reports whether a one-way body lets through what meets it along an outward normal.
func (b *Body) passes(outward geom.Vec) bool {
	return b.OneWay && outward.Dot(geom.Vec{Y: -1}.Rotate(b.entity.Angle)) < 0.5
}

// addArbiter fills in what cp's solver reads. Arbiter.Update would also look for collision handlers, and allocates to do so.
func (s *Space) addArbiter(contacts []cp.Contact, last *touch) {
	found := openCollision(&s.info)
	s.arbiters, s.solved = s.arbiters[:len(s.arbiters)+1], append(s.solved, len(s.next))
	arbiter := openArbiter(&s.arbiters[len(s.arbiters)-1])
	arbiter.body_a, arbiter.body_b, arbiter.contacts, arbiter.count, arbiter.n = found.a.Body(), found.b.Body(), contacts, len(contacts), found.n
	arbiter.e, arbiter.u = found.a.Elasticity()*found.b.Elasticity(), found.a.Friction()*found.b.Friction()
	arbiter.state = cp.CP_ARBITER_STATE_NORMAL // cached impulses are skipped in the state of a first contact
	for i := range contacts {
		c := openContact(&contacts[i])
		c.r1, c.r2, c.jnAcc, c.jtAcc = c.r1.Sub(openBody(arbiter.body_a).p), c.r2.Sub(openBody(arbiter.body_b).p), 0, 0
		for k := 0; last != nil && k < int(last.Count); k++ {
			if kept := &last.Points[k]; kept.Hash == uint32(c.hash) {
				c.jnAcc, c.jtAcc = kept.Normal, kept.Tangent
			}
		}
	}
}

func (s *Space) solve(dt float64) {
	bias := 1 - math.Pow(overlapKept, dt*world.TickRate)
	for i := range s.arbiters {
		s.arbiters[i].PreStep(dt, slop, bias)
	}
	for _, j := range s.active {
		j.constraint.Class.PreStep(dt)
	}
	for _, b := range s.moving {
		if b.Type == Dynamic {
			cp.BodyUpdateVelocity(b.body, cp.Vector(s.Gravity.Scale(b.GravityScale)), 1/(1+b.Damping*dt), dt)
		}
	}
	if s.lastStep > 0 {
		for i := range s.arbiters {
			s.arbiters[i].ApplyCachedImpulse(dt / s.lastStep)
		}
		for _, j := range s.active {
			j.constraint.Class.ApplyCachedImpulse(dt / s.lastStep)
		}
	}
	for range iterations {
		for i := range s.arbiters {
			s.arbiters[i].ApplyImpulse()
		}
		for _, j := range s.active {
			j.constraint.Class.ApplyImpulse(dt)
		}
	}
	for i, index := range s.solved {
		t := &s.next[index]
		for k := range t.Count {
			if c := openContact(&s.contacts[i][k]); geom.Finite(c.jnAcc + c.jtAcc) {
				t.Points[k] = impulse{Hash: uint32(c.hash), Normal: c.jnAcc, Tangent: c.jtAcc}
			}
		}
	}
	s.keepJointImpulses()
	s.calmStatic()
}

// calmStatic clears what the solver leaves on static bodies: nothing, or NaN that would spread to each newcomer.
func (s *Space) calmStatic() {
	calm := func(b *cp.Body) {
		fields := openBody(b)
		fields.v, fields.w, fields.v_bias, fields.w_bias = cp.Vector{}, 0, cp.Vector{}, 0
	}
	for _, p := range s.pairs {
		if p.a.Type == Static {
			calm(p.a.body)
		} else if p.b.Type == Static {
			calm(p.b.body)
		}
	}
	for _, j := range s.active {
		for _, b := range j.bodies {
			if b.Type == Static {
				calm(b.body)
			}
		}
	}
}

// fastest is far beyond any game's speeds. A body past it has blown up, and is stopped.
const fastest = 1e9

// integrate moves positions last, so that no correcting velocity outlives the step.
func (s *Space) integrate(dt float64, joined map[[2]uint64]bool) {
	for _, b := range s.moving {
		if f := openBody(b.body); !(math.Abs(f.v.X)+math.Abs(f.v.Y)+math.Abs(f.w)+math.Abs(f.v_bias.X)+math.Abs(f.v_bias.Y)+math.Abs(f.w_bias) < fastest) {
			f.v, f.w, f.v_bias, f.w_bias = cp.Vector{}, 0, cp.Vector{}, 0
		}
	}
	moves := s.sweepFast(dt, joined)
	for _, b := range s.moving {
		e, f := b.entity, openBody(b.body)
		move := b.move(dt)
		if b.Fast {
			move = moves[b]
		}
		e.X, e.Y, e.Angle = e.X+move.X, e.Y+move.Y, e.Angle+geom.Degrees((f.w+f.w_bias)*dt)
		if b.Type == Dynamic {
			e.VX, e.VY, e.Spin = f.v.X, f.v.Y, geom.Degrees(f.w)
		}
		f.v_bias, f.w_bias = cp.Vector{}, 0
	}
}

func (b *Body) move(dt float64) cp.Vector {
	f := openBody(b.body)
	return f.v.Add(f.v_bias).Mult(dt)
}

// report compares the sorted pairs of this step and the last.
func (s *Space) report() {
	if !s.events.Heard[ContactEvent] && !s.events.Heard[SeparateEvent] {
		return
	}
	for _, t := range s.touching {
		if _, lasts := slices.BinarySearchFunc(s.next, t, compareTouches); !lasts {
			s.tell(SeparateEvent, t.A, t.B)
			s.tell(SeparateEvent, t.B, t.A)
		}
	}
	for _, t := range s.next {
		if _, known := slices.BinarySearchFunc(s.touching, t, compareTouches); !known {
			s.tell(ContactEvent, t.A, t.B, t.at.X, t.at.Y, -t.normal.X, -t.normal.Y)
			s.tell(ContactEvent, t.B, t.A, t.at.X, t.at.Y, t.normal.X, t.normal.Y)
		}
	}
}

func (s *Space) tell(name string, to, about world.ID, details ...any) {
	e, other := s.world.Get(to), s.world.Get(about)
	if b := s.Body(e); b != nil && !b.Silent {
		if other == nil {
			other = world.Gone(about)
		}
		s.events.Raise(name, e, append([]any{other}, details...)...)
	}
}
