package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

// slop is the overlap that is left alone, in pixels, so that resting contacts last.
const slop = 0.1

// solver holds the data of the current step. Its memory is reused by the next.
type solver struct {
	dt   float64
	bias float64 // the part of an overlap that the step removes

	pairs, sparePairs []pair
	ignored           int64                   // the work spent on pairs that came to nothing
	pairsOf           map[*budget.Account]int // for the first `counted` of the pairs
	counted           int

	lanes  []lane
	sample []float64
	next   []touch

	active []*world.Row[Joint]
	joined map[[2]uint64]bool // the bodies that a joint keeps from colliding
	ground *Body              // stands in for the first body of a drag

	sweeper  sweeper
	laneLoop laneLoop
	bodyLoop bodyLoop
}

func (s *Space) iterations() int { return DefaultIterations + s.settings.ExtraIterations }

// Step advances the bodies, and queues the contacts that began and ended.
// If an owner cannot pay for its bodies or their pairs, no body moves in this tick.
func (s *Space) Step(dt float64) {
	s.gatherJoints()
	s.dropLeavers()
	if len(s.moving)+len(s.touching) == 0 {
		s.lastStep = 0
		s.clearStirred()
		return
	}
	// A whole tick removes a tenth of an overlap. A longer step removes more, but never all.
	ticks := dt * world.TickRate
	s.dt, s.bias = dt, ticks/(ticks+9)
	if !s.chargeBodies() {
		return
	}
	s.allMoved = true
	s.updateMoved()
	s.eachMoving((*Body).begin)
	s.movingIndex.Refit()
	if !s.findPairs() {
		return
	}
	s.chooseSleepers()
	s.prepareJoints()
	s.assignLanes()
	s.eachLane((*lane).collide)
	s.solve()
	s.next = slices.DeleteFunc(s.next, func(t touch) bool { return t.A == 0 })
	// Positions move last, so that the velocities that correct overlaps need not be saved.
	if len(s.fast) > 0 {
		s.eachMoving((*Body).stopIfUnstable)
		s.sweepFast()
	}
	s.eachMoving((*Body).integrate)
	s.report()
	s.touching, s.next, s.byYounger = s.next, s.touching, s.byYounger[:0]
	s.lastStep = dt
	s.clearStirred()
	s.breakJoints()
}

// chargeBodies charges for bodies of several pieces. The limit on entities already bounds the others.
func (s *Space) chargeBodies() (paid bool) {
	paid = true
	for _, b := range s.moving {
		if len(b.pieces) > 1 && !b.account.Charge(moveTask, 20*len(b.pieces)) {
			paid = false
		}
	}
	return paid
}

// begin copies the entity's motion into cp's body.
func (b *Body) begin(*Space) {
	b.place()
	f := b.fields()
	f.v, f.w = cp.Vector{X: b.motion.VX, Y: b.motion.VY}, geom.Radians(b.motion.Spin)
	f.i_inv = b.inverseMoment
	b.flight.begin()
}

func (b *Body) accelerate(s *Space) {
	if b.Type != Dynamic || b.Asleep {
		return
	}
	f, kept := b.fields(), 1/(1+b.Damping*s.dt)
	pull := s.settings.Gravity.Scale(b.GravityScale).Add(b.Force.Scale(f.m_inv))
	f.v = f.v.Mult(kept).Add(cp.Vector(pull.Scale(s.dt)))
	f.w = f.w*kept + b.Torque*f.i_inv*s.dt
	b.Force, b.Torque = geom.Vec{}, 0
}

func (s *Space) solve() {
	s.eachMoving((*Body).accelerate)
	if s.lastStep > 0 {
		s.eachLane((*lane).applyCached)
	}
	for _, row := range s.active {
		row.Data.solver.applyCached()
	}
	for range s.iterations() {
		s.eachLane((*lane).iterate)
		for _, row := range s.active {
			row.Data.solver.iterate()
		}
	}
	s.eachLane((*lane).keepImpulses)
	for _, row := range s.active {
		row.Data.finish(s.dt)
	}
	s.resetStaticVelocities()
}

// resetStaticVelocities sets the velocities of static bodies back to zero. The solver may leave NaN there,
// which would spread to each body that touches them later.
func (s *Space) resetStaticVelocities() {
	reset := func(b *Body) {
		if b.Type == Static {
			b.stop()
		}
	}
	for _, p := range s.lanes[len(s.lanes)-1].pairs {
		reset(p.a.body)
		reset(p.b.body)
	}
	for _, row := range s.active {
		reset(row.Data.a)
		reset(row.Data.b)
	}
}

func (b *Body) stop() {
	f := b.fields()
	f.v, f.w, f.v_bias, f.w_bias = cp.Vector{}, 0, cp.Vector{}, 0
}

// fastest is far beyond any game's speeds.
const fastest = 1e9

func (b *Body) stopIfUnstable(*Space) {
	f := b.fields()
	speed := math.Abs(f.v.X) + math.Abs(f.v.Y) + math.Abs(f.w)
	correction := math.Abs(f.v_bias.X) + math.Abs(f.v_bias.Y) + math.Abs(f.w_bias)
	if !(speed+correction < fastest) {
		b.stop()
	}
}

// travel is a body's move in one step.
type travel struct {
	move geom.Vec // of the point that it turns about
	turn float64  // in radians
}

func (b *Body) travel(dt float64) travel {
	f := b.fields()
	return travel{geom.Vec(f.v.Add(f.v_bias).Mult(dt)), (f.w + f.w_bias) * dt}
}

func (b *Body) integrate(s *Space) {
	if b.Asleep {
		return
	}
	b.stopIfUnstable(s)
	e, f, t := b.motion, b.fields(), b.travel(s.dt)
	if b.flight != nil {
		t = b.flight.allowed
	}
	angle := e.Angle + geom.Degrees(t.turn)
	if b.pivot != (geom.Vec{}) && t.turn != 0 { // the entity swings round the centre of mass
		t.move = t.move.Add(b.pivot.Rotate(e.Angle).Sub(b.pivot.Rotate(angle)))
	}
	e.X, e.Y, e.Angle = e.X+t.move.X, e.Y+t.move.Y, angle
	if b.Type == Dynamic {
		e.VX, e.VY, e.Spin = f.v.X, f.v.Y, geom.Degrees(f.w)
		if s.settings.SleepAfter > 0 {
			b.countRest(s.dt)
		}
	}
	f.v_bias, f.w_bias = cp.Vector{}, 0
}
