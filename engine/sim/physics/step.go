package physics

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

// solver holds the data of the current step. Its memory is reused by the next.
type solver struct {
	dt             float64
	stepRatio      float64 // its length over the last one's, which scales the kept impulses; 0 if there was none
	correctionRate float64 // the speed at which each pixel of overlap is removed

	solverBodies, spareSolverBodies []solverBody // of the moving bodies
	immovable                       solverBody   // of the static bodies; it is only read, since each lane has its own

	found             foundPairs
	pairs, sparePairs []pair
	order, spareOrder []keyed
	ignored           int64                   // the work spent on pairs that came to nothing
	pairsOf           map[*budget.Account]int // for the first `counted` of the pairs
	counted           int

	lanes       []lane
	sample      []float64
	stripBySlot []uint8 // of the moving bodies, if there are strips
	next        []touch

	active []*world.Row[Joint]
	joined map[[2]uint64]bool // the bodies that a joint keeps from colliding
	ground *Body              // stands in for the first body of a drag

	sweeper  sweeper
	laneLoop laneLoop
	bodyLoop bodyLoop
}

func (s *Space) iterations() int { return DefaultIterations + s.settings.ExtraIterations }

// Step advances the bodies, and queues the contacts that began and ended.
// If an owner cannot pay for its part, no body moves in this tick.
func (s *Space) Step(dt float64) {
	s.gatherJoints()
	s.updateLists()
	if len(s.moving)+len(s.touching) == 0 {
		s.lastStep = 0
		s.clearStirred()
		return
	}
	// A whole tick removes a tenth of an overlap. A longer step removes more, but never all.
	s.dt, s.correctionRate, s.stepRatio = dt, 1/(dt+9.0/world.TickRate), 0
	if s.lastStep > 0 {
		s.stepRatio = dt / s.lastStep
	}
	if !s.payForPieces() {
		return
	}
	s.allMoved = true
	s.updateMoved()
	s.solverBodies = slices.Grow(s.solverBodies[:0], len(s.moving))[:len(s.moving)]
	s.eachMoving((*Space).begin)
	s.movingIndex.Refit()
	if !s.findPairs() {
		return
	}
	strips := s.cutStrips()
	s.chooseSleepers()
	s.prepareJoints()
	s.assignLanes(strips)
	s.eachLane((*lane).buildJoints)
	s.collide()
	s.solve()
	s.next = slices.DeleteFunc(s.next, func(t touch) bool { return t.A == 0 })
	// Positions move last, so that the velocities that correct overlaps need not be saved.
	if len(s.fast) > 0 {
		for i := range s.solverBodies {
			s.solverBodies[i].stopIfUnstable()
		}
		s.sweepFast()
	}
	if s.world.Budget.Exceeded() {
		return // which sweeps were made depends on the order of the lists
	}
	s.eachMoving((*Space).integrate)
	s.report()
	s.touching, s.next, s.byYounger = s.next, s.touching, s.byYounger[:0]
	s.lastStep = dt
	s.clearStirred()
	s.breakJoints()
}

// payForPieces charges for the bodies of several pieces, and reports whether their owners could pay.
// The limit on entities already bounds the others.
func (s *Space) payForPieces() bool {
	paid := true
	for _, b := range s.compound {
		paid = b.account.Charge(moveTask, 20*len(b.pieces)) && paid
	}
	return paid
}

// begin places some of the moving bodies, and copies their entities' motion into the solver.
func (s *Space) begin(first, end int) {
	for i, b := range s.moving[first:end] {
		b.placeInIndex()
		solver := &s.solverBodies[first+i]
		solver.inverseMass, solver.inverseMoment = b.inverseMass, b.inverseMoment
		solver.velocities[actual] = velocity{geom.Vec{X: b.velocity.VX, Y: b.velocity.VY}, geom.Radians(b.velocity.Spin)}
		solver.velocities[correcting] = velocity{}
		b.solver = solver
		b.flight.begin()
	}
}

func (s *Space) accelerate(first, end int) {
	for _, b := range s.moving[first:end] {
		if b.kind != Dynamic || b.Asleep {
			continue
		}
		v, kept := &b.solver.velocities[actual], 1/(1+b.damping*s.dt)
		pull := s.settings.Gravity.Scale(b.gravityScale).Add(b.Force.Scale(b.inverseMass))
		v.linear = v.linear.Scale(kept).Add(pull.Scale(s.dt))
		v.spin = v.spin*kept + b.Torque*b.solver.inverseMoment*s.dt
		b.Force, b.Torque = geom.Vec{}, 0
	}
}

func (s *Space) solve() {
	s.eachMoving((*Space).accelerate)
	s.eachLane((*lane).applyCached)
	for range s.iterations() {
		s.eachLane((*lane).iterate)
	}
	s.eachLane((*lane).keepImpulses)
}

func (b *solverBody) stop() { b.velocities = [2]velocity{} }

// fastest is far beyond any game's speeds.
const fastest = 1e9

func (b *solverBody) stopIfUnstable() {
	size := func(v *velocity) float64 { return math.Abs(v.linear.X) + math.Abs(v.linear.Y) + math.Abs(v.spin) }
	if !(size(&b.velocities[actual])+size(&b.velocities[correcting]) < fastest) {
		b.stop()
	}
}

// travel is a body's move in one step.
type travel struct {
	move geom.Vec // of the point that it turns about
	turn float64  // in radians
}

func (b *Body) travel(dt float64) travel {
	v, extra := &b.solver.velocities[actual], &b.solver.velocities[correcting]
	return travel{v.linear.Add(extra.linear).Scale(dt), (v.spin + extra.spin) * dt}
}

func (s *Space) integrate(first, end int) {
	for _, b := range s.moving[first:end] {
		b.integrate(s)
	}
}

func (b *Body) integrate(s *Space) {
	if b.Asleep {
		return
	}
	b.solver.stopIfUnstable()
	e, t := b.pose, b.travel(s.dt)
	if b.flight != nil && b.flight.first.own != nil {
		t = b.flight.allowed
	}
	angle := e.Angle + geom.Degrees(t.turn)
	if b.pivot != (geom.Vec{}) && t.turn != 0 { // the entity swings round the centre of mass
		t.move = t.move.Add(b.pivot.Rotate(e.Angle).Sub(b.pivot.Rotate(angle)))
	}
	e.X, e.Y, e.Angle = e.X+t.move.X, e.Y+t.move.Y, angle
	if b.kind == Dynamic {
		v := &b.solver.velocities[actual]
		*b.velocity = world.Velocity{VX: v.linear.X, VY: v.linear.Y, Spin: geom.Degrees(v.spin)}
		if s.settings.SleepAfter > 0 {
			b.countRest(s.dt)
		}
	}
}
