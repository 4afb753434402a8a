package physics

import (
	"errors"
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

const (
	iterations = 10
	slop       = 0.1 // pixels of overlap that are left alone, so that resting contacts last
	// Each tick removes a tenth of any other overlap.
	overlapKept = 0.9
)

// solver holds the data of the current step. Its memory is reused by the next.
type solver struct {
	dt, bias float64
	pairs    []pair
	lanes    []lane
	next     []touch
	active   []*Joint
	swept    map[*Body]cp.Vector // the moves of fast bodies
	laneLoop laneLoop
	bodyLoop bodyLoop
}

// Step advances the bodies, and queues the contacts that began and ended.
func (s *Space) Step(dt float64) error {
	s.dropGone()
	if len(s.moving)+len(s.touching)+len(s.joints.Rows()) == 0 {
		s.lastStep = 0
		return nil
	}
	s.dt, s.bias = dt, 1-math.Pow(overlapKept, dt*world.TickRate)
	s.eachMoving((*Body).load)
	if !s.findPairs() {
		return errors.New(fault.OverLimit("too many bodies touch each other", "contacts", s.mostContacts))
	}
	joined := s.prepareJoints()
	s.assignLanes(joined)
	s.eachLane((*lane).collide)
	s.solve()
	s.next = slices.DeleteFunc(s.next, func(t touch) bool { return t.A == 0 })
	// Positions move last, so that the velocities that correct overlaps need not be saved.
	if len(s.fast) > 0 {
		s.eachMoving((*Body).stopIfUnstable)
		s.swept = s.sweepFast(dt, joined)
	}
	s.eachMoving((*Body).integrate)
	s.report()
	s.touching, s.next, s.lastStep = s.next, s.touching, dt
	return nil
}

func (b *Body) load(*Space) {
	b.place()
	fields := openBody(b.body)
	fields.v, fields.w = cp.Vector{X: b.motion.VX, Y: b.motion.VY}, geom.Radians(b.motion.Spin)
}

func (b *Body) accelerate(s *Space) {
	if b.Type == Dynamic {
		cp.BodyUpdateVelocity(b.body, cp.Vector(s.Gravity.Scale(b.GravityScale)), 1/(1+b.Damping*s.dt), s.dt)
	}
}

func (s *Space) solve() {
	for _, j := range s.active {
		j.constraint.Class.PreStep(s.dt)
	}
	s.eachMoving((*Body).accelerate)
	if s.lastStep > 0 {
		s.eachLane((*lane).applyCached)
		for _, j := range s.active {
			j.constraint.Class.ApplyCachedImpulse(s.dt / s.lastStep)
		}
	}
	for range iterations {
		s.eachLane((*lane).iterate)
		for _, j := range s.active {
			j.constraint.Class.ApplyImpulse(s.dt)
		}
	}
	s.eachLane((*lane).keepImpulses)
	s.keepJointImpulses()
	s.resetStaticVelocities()
}

// resetStaticVelocities sets the velocities of static bodies back to zero. The solver may leave NaN there,
// which would spread to each body that touches them later.
func (s *Space) resetStaticVelocities() {
	reset := func(b *cp.Body) {
		fields := openBody(b)
		fields.v, fields.w, fields.v_bias, fields.w_bias = cp.Vector{}, 0, cp.Vector{}, 0
	}
	for _, p := range s.lanes[len(s.lanes)-1].pairs {
		if p.a.Type == Static {
			reset(p.a.body)
		} else if p.b.Type == Static {
			reset(p.b.body)
		}
	}
	for _, j := range s.active {
		for _, b := range j.bodies {
			if b.Type == Static {
				reset(b.body)
			}
		}
	}
}

// fastest is far beyond any game's speeds.
const fastest = 1e9

func (b *Body) stopIfUnstable(*Space) {
	if f := openBody(b.body); !(math.Abs(f.v.X)+math.Abs(f.v.Y)+math.Abs(f.w)+math.Abs(f.v_bias.X)+math.Abs(f.v_bias.Y)+math.Abs(f.w_bias) < fastest) {
		f.v, f.w, f.v_bias, f.w_bias = cp.Vector{}, 0, cp.Vector{}, 0
	}
}

func (b *Body) integrate(s *Space) {
	b.stopIfUnstable(s)
	e, f := b.motion, openBody(b.body)
	move := b.move(s.dt)
	if b.Fast {
		move = s.swept[b]
	}
	e.X, e.Y = e.X+move.X, e.Y+move.Y
	e.Angle += geom.Degrees((f.w + f.w_bias) * s.dt)
	if b.Type == Dynamic {
		e.VX, e.VY, e.Spin = f.v.X, f.v.Y, geom.Degrees(f.w)
	}
	f.v_bias, f.w_bias = cp.Vector{}, 0
}

func (b *Body) move(dt float64) cp.Vector {
	f := openBody(b.body)
	return f.v.Add(f.v_bias).Mult(dt)
}
