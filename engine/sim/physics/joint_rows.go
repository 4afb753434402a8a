package physics

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Each joint is a few constraints on the bodies' velocities, which this file lists and joint_solver.go solves.

// The slots of Joint.Impulses. The first three are for the locks.
const (
	motorSlot = 3 + iota
	springSlot
	minSlot
	maxSlot
	swaySlot
	slots
)

// jointLoad is what all the joints on one body ask of it in a step.
type jointLoad struct {
	// stiffness is the square of the angle, in radians, through which the body's springs would oscillate in one step.
	stiffness float64
	// moment is the moment of inertia below which the pull of the joints would make the body shake.
	moment float64
}

// bearLoad makes a body harder to turn for one step, if it is a light link in a chain that carries a heavy weight.
func (b *Body) bearLoad() {
	if b.load.moment*b.inverseMoment > 1 {
		b.solver.inverseMoment = 1 / b.load.moment
	}
}

// measure finds the joint's arms, and the freedom that its spring and limits act on.
func (j *Joint) measure(pose JointPose) {
	js := &j.solver
	js.a, js.b, js.pose = j.a.solver, j.b.solver, pose
	js.armA, js.armB = pose.AnchorA.Sub(j.a.at), pose.AnchorB.Sub(j.b.at)
	js.position, js.unit = pose.Distance, 1
	switch j.Kind {
	case Slider, Wheel:
		js.armA = pose.AnchorB.Sub(j.a.at) // the first body is pushed where the second now is
		js.free = js.along(pose.Axis)
	case Spring, Rod, Rope:
		js.free = js.along(geom.Vec{X: 1})
		if pose.Distance > 0 {
			js.free = js.along(pose.AnchorB.Sub(pose.AnchorA).Scale(1 / pose.Distance))
		}
	default:
		js.free, js.unit = turning, geom.Radians(1)
		js.position = geom.Radians(pose.Angle)
	}
}

// stretch returns how much further apart the anchors of a link in a chain are than they should be.
func (j *Joint) stretch() float64 {
	switch j.Kind {
	case Pivot, Weld:
		return j.solver.pose.Distance
	case Rod, Rope:
		return max(0, j.solver.pose.Distance-j.Length)
	}
	return 0
}

func (j *Joint) addLoads(dt float64) {
	js := &j.solver
	// Both the joint's force and the correction of its stretch pull on the arms. The factors leave a margin, found by trial on loaded chains.
	pull := 2*j.Force*dt*dt + 8*j.stretch()/(js.a.inverseMass+js.b.inverseMass)
	j.a.load.moment += pull * js.armA.Length()
	j.b.load.moment += pull * js.armB.Length()
	stiffness, free := j.Stiffness/js.unit*dt*dt, &js.free
	j.a.load.stiffness += stiffness * (js.a.inverseMass*free.normal.Dot(free.normal) + js.a.inverseMoment*free.armA*free.armA)
	j.b.load.stiffness += stiffness * (js.b.inverseMass*free.normal.Dot(free.normal) + js.b.inverseMoment*free.armB*free.armB)
}

// build lists the joint's constraints for this step.
func (j *Joint) build(s *Space) {
	// A whole tick removes a fifth of a joint's error.
	js, rate := &j.solver, 1/(s.dt+4.0/world.TickRate)
	js.begin(&j.Impulses, s.stepRatio)
	js.curves, js.link = 0, 0
	switch j.Kind {
	case Pivot, Weld:
		js.curves = s.dt
	case Rod, Rope:
		js.curves, js.link = s.dt, js.position
	}
	apart := js.pose.AnchorB.Sub(js.pose.AnchorA)
	lockPoint := func() {
		js.lock(js.along(geom.Vec{X: 1}), rate*apart.X)
		js.lock(js.along(geom.Vec{Y: 1}), rate*apart.Y)
	}
	if j.Kind == Slider || j.Kind == Wheel {
		across := clockwise(js.pose.Axis)
		js.lock(js.along(across), rate*apart.Dot(across))
	}
	switch j.Kind {
	case Pivot, Weld:
		lockPoint()
	case Rod:
		js.lock(js.free, rate*(js.position-j.Length))
	case Rope:
		js.limit(maxSlot, js.free.reversed(), j.Length-js.position, rate, s.dt)
	case Gear:
		js.lock(direction{armA: j.Ratio, armB: 1}, rate*js.position)
	case Drag:
		j.buildDrag(apart, s.dt)
		return
	}
	if j.Kind == Weld || j.Kind == Slider {
		js.lock(turning, rate*geom.Radians(math.Remainder(js.pose.Angle, 360)))
	}
	js.invertLocks(1, 0)
	j.buildMotor(s.dt)
	pull := j.Force * s.dt
	if j.Stiffness > 0 || j.Damping > 0 {
		pull = max(pull, j.buildSpring(s.dt))
	}
	if j.Min != nil {
		js.limit(minSlot, js.free, js.position-*j.Min*js.unit, rate, s.dt)
	}
	if j.Max != nil {
		js.limit(maxSlot, js.free.reversed(), *j.Max*js.unit-js.position, rate, s.dt)
	}
	if j.Kind == Spring || j.Kind == Rod || j.Kind == Rope {
		j.buildSway(pull, s.dt)
	}
}

func (j *Joint) mostImpulse(dt float64) float64 {
	if j.Strength == nil {
		return math.Inf(1)
	}
	return *j.Strength * dt
}

func (j *Joint) buildMotor(dt float64) {
	if j.MotorSpeed == nil {
		return
	}
	js, most := &j.solver, j.mostImpulse(dt)
	if j.Kind == Slider {
		js.add(motorSlot, js.free, 1, -*j.MotorSpeed, 0, -most, most)
	} else {
		js.add(motorSlot, turning, 1, -geom.Radians(*j.MotorSpeed), 0, -most, most)
	}
}

// buildSpring returns the impulse with which the spring would pull if it were alone.
//
// A soft spring takes its force from the present stretch, and so loses no energy. That is unstable once the springs on a body
// are too stiff for the step. Then the force is taken from the stretch some steps ahead, which damps what the step cannot follow.
func (j *Joint) buildSpring(dt float64) (pull float64) {
	const stableStiffness, mostStepsAhead = 0.25, 5
	js := &j.solver
	stiffness, damping := j.Stiffness/js.unit, j.Damping/js.unit
	ahead := geom.Clamp(j.a.load.stiffness+j.b.load.stiffness-stableStiffness, 0, mostStepsAhead)
	drag, push := dt*(damping+ahead*stiffness*dt), stiffness*dt*(js.position-j.Length)
	// Starting from the whole of the last impulse would make a net of springs swing ever wider, where the passes are too few to solve it.
	js.cached[springSlot] *= drag / (drag + 2*stiffness*dt*dt + math.SmallestNonzeroFloat64)
	js.add(springSlot, js.free, drag, push, 1, math.Inf(-1), math.Inf(1))
	return push / (1 + drag*js.coupling(&js.free, &js.free))
}

// buildSway damps the sideways motion of a link that is pulled so hard that it would otherwise swing further in each step.
func (j *Joint) buildSway(pull, dt float64) {
	const stableSway = 0.05
	js := &j.solver
	sideways := js.along(clockwise(js.free.normal))
	if drag := pull*dt/max(js.position, smallestSize) - stableSway/js.coupling(&sideways, &sideways); drag > 0 {
		js.add(swaySlot, sideways, drag, 0, 1, math.Inf(-1), math.Inf(1))
	}
}

// buildDrag pulls like a spring that swings five times a second and is well damped, whatever the body's mass.
func (j *Joint) buildDrag(apart geom.Vec, dt float64) {
	const swing, dampingRatio = 2 * math.Pi * 5, 0.7
	js := &j.solver
	stiffness, damping := j.b.Mass*swing*swing, 2*j.b.Mass*dampingRatio*swing
	js.lock(js.along(geom.Vec{X: 1}), 0).bias = stiffness * dt * apart.X
	js.lock(js.along(geom.Vec{Y: 1}), 0).bias = stiffness * dt * apart.Y
	js.invertLocks(dt*(damping+stiffness*dt), 1)
	js.mostInLocks = j.mostImpulse(dt)
}
