package physics

import (
	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Joint ties two bodies, which then do not collide. It belongs to an entity of its own, and goes when either body does.
type Joint struct {
	A, B             world.ID
	AnchorA, AnchorB geom.Vec // each in its body's own coordinates
	Spring           bool     // false for a pivot
	Length           float64
	Stiffness        float64
	Damping          float64
	Impulse          geom.Vec // what a pivot applied in the last step

	bodies     [2]*Body
	constraint *cp.Constraint
}

// Join attaches a joint to the entity that represents it.
func (s *Space) Join(e *world.Entity, j Joint) { s.joints.Set(e, j) }

// prepareJoints lists the joints to solve in s.active, and returns the pairs that are joined.
func (s *Space) prepareJoints() (joined map[[2]uint64]bool) {
	s.active = s.active[:0]
	for _, row := range s.joints.Rows() {
		if !row.Live() {
			continue
		}
		j := &row.Data
		a, b := s.Body(s.world.Get(j.A)), s.Body(s.world.Get(j.B))
		if a == nil || b == nil || !a.live() || !b.live() {
			s.world.Destroy(row.Entity)
			continue
		}
		if a == b || a.Type != Dynamic && b.Type != Dynamic {
			continue // nothing can move, and the solver would divide by zero
		}
		a.place()
		b.place()
		if j.bodies != [2]*Body{a, b} {
			j.build(a, b)
		}
		if joined == nil {
			joined = map[[2]uint64]bool{}
		}
		joined[[2]uint64{uint64(min(j.A, j.B)), uint64(max(j.A, j.B))}] = true
		s.active = append(s.active, j)
	}
	return joined
}

func (j *Joint) build(a, b *Body) {
	j.bodies = [2]*Body{a, b}
	if j.Spring {
		j.constraint = cp.NewDampedSpring(a.body, b.body, cp.Vector(j.AnchorA), cp.Vector(j.AnchorB), j.Length, j.Stiffness, j.Damping)
		return
	}
	j.constraint = cp.NewPivotJoint2(a.body, b.body, cp.Vector(j.AnchorA), cp.Vector(j.AnchorB))
	openPivot(j.constraint.Class.(*cp.PivotJoint)).jAcc = cp.Vector(j.Impulse)
}

func (s *Space) keepJointImpulses() {
	for _, j := range s.active {
		if pivot, ok := j.constraint.Class.(*cp.PivotJoint); ok {
			kept := &openPivot(pivot).jAcc
			if !geom.Finite(kept.X + kept.Y) {
				*kept = cp.Vector{}
			}
			j.Impulse = geom.Vec(*kept)
		}
	}
}
