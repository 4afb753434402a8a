package physics

import (
	"errors"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// BrokeEvent is raised when a joint is destroyed by too great a force or torque.
const BrokeEvent = "joint_broke"

const jointTask budget.Task = "solving joints"

// JointKind says what a joint holds fixed, and so what it leaves free.
type JointKind uint8

const (
	Pivot JointKind = iota
	Spring
	Rod
	Rope
	Slider
	Wheel
	Weld
	Gear
	Drag
)

// JointNames is indexed by JointKind.
var JointNames = []string{"pivot", "spring", "rod", "rope", "slider", "wheel", "weld", "gear", "drag"}

// Joint ties two bodies. It belongs to an entity of its own, and goes when either body does.
// A drag has no first body, and pulls the second towards the joint's entity.
type Joint struct {
	a, b    *Body           // as of the last step
	account *budget.Account // its owner's, once a step has needed it

	Kind             JointKind `cbor:",omitempty"`
	A, B             world.ID
	AnchorA, AnchorB geom.Vec // each in its body's own coordinates
	Axis             geom.Vec `cbor:",omitzero"`  // of a slider or a wheel, in A's coordinates
	Ratio            float64  `cbor:",omitempty"` // of a gear
	Phase            float64  `cbor:",omitempty"` // the angle between the bodies when it was made; see turn
	JointOptions

	// Of the last step.
	Impulses      [slots]float64 `cbor:",omitzero"`
	Force, Torque float64        `cbor:",omitempty"`

	// Format 1 has these in place of Kind and Impulses. They are cleared once the joint has been solved.
	Format1Spring  bool     `cbor:"Spring,omitempty"`
	Format1Impulse geom.Vec `cbor:"Impulse,omitzero"`

	solver jointSolver
}

// JointOptions are what a script can change. The bindings describe each field. Angles are in degrees, and nil is none.
type JointOptions struct {
	Length, Stiffness, Damping float64  `cbor:",omitempty"`
	Min, Max                   *float64 `cbor:",omitzero"`
	MotorSpeed                 *float64 `cbor:",omitzero"`
	Strength                   *float64 `cbor:",omitzero"` // the greatest force or torque of a motor or a drag
	BreakForce, BreakTorque    *float64 `cbor:",omitzero"`
	Collide                    bool     `cbor:",omitempty"`
}

func (j *Joint) upgrade() {
	if j.Format1Spring {
		j.Kind = Spring
	}
	if j.Format1Impulse != (geom.Vec{}) {
		j.Impulses[0], j.Impulses[1] = j.Format1Impulse.X, j.Format1Impulse.Y
	}
}

// Check refuses a joint that cannot be solved.
func (j *Joint) Check() error {
	switch {
	case j.Kind > Drag:
		return errors.New("unknown kind of joint")
	case !(j.Length >= 0 && j.Stiffness >= 0 && j.Damping >= 0) || j.Strength != nil && !(*j.Strength >= 0):
		return errors.New("a joint's length, stiffness, damping and strength cannot be negative")
	case j.Min != nil && j.Max != nil && *j.Min > *j.Max:
		return errors.New("a joint's min cannot be more than its max")
	}
	return nil
}

// Join attaches a joint to the entity that represents it. The bodies' present angles become its rest.
func (s *Space) Join(e *world.Entity, j Joint) {
	if a, b := s.jointBodies(&j); a != nil && b != nil {
		j.Phase = j.turn(*a.pose, *b.pose) + 0
	}
	s.wakeJoined(s.joints.Set(e, j))
}

// Joint returns the joint that an entity represents, or nil.
func (s *Space) Joint(e *world.Entity) *Joint { return s.joints.Get(e) }

// Joints returns every joint. The caller skips rows that are not Live.
func (s *Space) Joints() []*world.Row[Joint] { return s.joints.Rows() }

// Adjust changes a joint's options. After an error, nothing has changed.
func (s *Space) Adjust(j *Joint, options JointOptions) error {
	changed := Joint{Kind: j.Kind, JointOptions: options}
	if err := changed.Check(); err != nil {
		return err
	}
	if !j.equal(&options) {
		j.JointOptions = options
		s.wakeJoined(j)
	}
	return nil
}

func (o *JointOptions) equal(other *JointOptions) bool {
	same := func(a, b *float64) bool { return a == b || a != nil && b != nil && *a == *b }
	return o.Length == other.Length && o.Stiffness == other.Stiffness && o.Damping == other.Damping && o.Collide == other.Collide &&
		same(o.Min, other.Min) && same(o.Max, other.Max) && same(o.MotorSpeed, other.MotorSpeed) && same(o.Strength, other.Strength) &&
		same(o.BreakForce, other.BreakForce) && same(o.BreakTorque, other.BreakTorque)
}

// jointBodies returns nil in place of a body that is gone.
func (s *Space) jointBodies(j *Joint) (a, b *Body) {
	find := func(known *Body, id world.ID) *Body {
		if known == nil || known.retired || known.id != uint64(id) { // its memory may now hold another body
			known = s.Body(s.world.Get(id))
		}
		if known == nil || known.retired {
			return nil
		}
		return known
	}
	if j.Kind == Drag {
		return s.ground, find(j.b, j.B)
	}
	return find(j.a, j.A), find(j.b, j.B)
}

func (s *Space) wakeJoined(j *Joint) {
	a, b := s.jointBodies(j)
	for _, body := range [2]*Body{a, b} {
		if body != nil {
			body.wake()
		}
	}
}

// turn returns how far the second body has turned from its rest against the first, in degrees.
func (j *Joint) turn(a, b world.Pose) float64 {
	if j.Kind == Gear {
		return b.Angle - j.Ratio*a.Angle - j.Phase
	}
	return b.Angle - a.Angle - j.Phase
}

// JointPose is where a joint now is.
type JointPose struct {
	AnchorA, AnchorB geom.Vec
	Axis             geom.Vec // of a slider or a wheel
	Distance         float64  // between the anchors, or along the axis
	Angle            float64
}

// Pose returns where the joint of an entity was, a fraction of the way through the last tick. 1 is now.
// It reports false if one of the bodies is gone.
func (s *Space) Pose(e *world.Entity, between float64) (JointPose, bool) {
	j := s.joints.Get(e)
	if j == nil {
		return JointPose{}, false
	}
	a, b := s.jointBodies(j)
	switch {
	case a == nil || b == nil:
		return JointPose{}, false
	case between < 1:
		return j.pose(e, a.pose.Since(a.was, between), b.pose.Since(b.was, between)), true
	}
	return j.pose(e, *a.pose, *b.pose), true
}

func (j *Joint) pose(e *world.Entity, a, b world.Pose) JointPose {
	pose := JointPose{AnchorA: inWorld(a, j.AnchorA), AnchorB: inWorld(b, j.AnchorB), Angle: j.turn(a, b)}
	if j.Kind == Drag {
		pose.AnchorA = e.Position()
	}
	apart := pose.AnchorB.Sub(pose.AnchorA)
	pose.Distance = apart.Length()
	if j.Kind == Slider || j.Kind == Wheel {
		pose.Axis = j.Axis.Rotate(a.Angle)
		pose.Distance = apart.Dot(pose.Axis)
	}
	return pose
}

// drives reports whether the joint moves its bodies by itself, so that they must not sleep.
func (j *Joint) drives() bool { return j.Kind == Drag || j.MotorSpeed != nil && *j.MotorSpeed != 0 }

// gatherJoints destroys the joints that have lost a body, and lists the others that have work to do.
func (s *Space) gatherJoints() {
	for _, row := range s.joints.Rows() {
		if a, b := s.jointBodies(&row.Data); a == nil || b == nil {
			s.world.Destroy(row.Entity)
		}
	}
	clear(s.active)
	s.active = s.active[:0]
	clear(s.joined)
	for _, row := range s.joints.Rows() {
		j := &row.Data
		j.a, j.b = s.jointBodies(j)
		if !s.joints.IsLive(row) || j.a == nil || j.b == nil || !j.a.entered || !j.b.entered {
			continue
		}
		if j.account == nil {
			j.account = s.world.Budget.Of(row.Entity.Owner)
		}
		canMove := j.a != j.b && (j.a.kind == Dynamic || j.b.kind == Dynamic)
		if canMove && j.account.Charge(jointTask, 40+5*s.iterations()) {
			s.active = append(s.active, row)
			if !j.Collide && j.Kind != Drag {
				s.joined[[2]uint64{uint64(min(j.A, j.B)), uint64(max(j.A, j.B))}] = true
			}
		}
	}
}

// areJoined reports whether a joint keeps two bodies from colliding in this step.
func (s *Space) areJoined(key pairKey) bool { return len(s.joined) > 0 && s.joined[key.bodies()] }

// prepareJoints measures the joints that are awake, and what they ask of their bodies.
func (s *Space) prepareJoints() {
	s.active = slices.DeleteFunc(s.active, func(row *world.Row[Joint]) bool { return row.Data.a.Asleep || row.Data.b.Asleep })
	for _, row := range s.active {
		j := &row.Data
		j.a.place()
		j.b.place()
		j.a.load, j.b.load = jointLoad{}, jointLoad{}
		j.measure(j.pose(row.Entity, *j.a.pose, *j.b.pose))
	}
	for _, row := range s.active {
		row.Data.addLoads(s.dt)
	}
	for _, row := range s.active {
		row.Data.a.bearLoad()
		row.Data.b.bearLoad()
	}
}

// finish keeps what the joint did in the step.
func (j *Joint) finish(dt float64) {
	impulse, turning := j.solver.keep(&j.Impulses)
	j.Force, j.Torque = impulse.Length()/dt, math.Abs(turning)/dt
	j.Format1Spring, j.Format1Impulse = false, geom.Vec{}
}

func (s *Space) breakJoints() {
	for _, row := range s.active {
		j := &row.Data
		if (j.BreakForce != nil && j.Force > *j.BreakForce || j.BreakTorque != nil && j.Torque > *j.BreakTorque) && row.Live() {
			s.world.Destroy(row.Entity)
			if s.events.Heard[BrokeEvent] {
				bodies := j.Bodies(s)
				// The joint is not the event's subject, since an event about a destroyed entity is dropped.
				s.events.Push(event.Event{Name: BrokeEvent, Args: []any{row.Entity, bodies[0], bodies[1]}})
			}
		}
	}
}

// Bodies returns the entities that the joint was made with: for a drag, its only one and nil. One that is gone is nil too.
func (j *Joint) Bodies(s *Space) [2]*world.Entity {
	if j.Kind == Drag {
		return [2]*world.Entity{s.world.Get(j.B)}
	}
	return [2]*world.Entity{s.world.Get(j.A), s.world.Get(j.B)}
}
