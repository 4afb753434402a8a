package sim

import "perigee/engine/sim/steer"

// The parts that steer.
var (
	Courses = newPart("courses", func(s *Sim) *steer.Courses { return steer.NewCourses(s.World, &s.Events) })
	Facings = newPart("facings", func(s *Sim) *steer.Facings { return steer.NewFacings(s.World) })
)

func init() {
	addStep(Movement, orderVelocity/2, Courses, (*steer.Courses).Aim)
	addStep(Movement, orderPhysics+50, Courses, (*steer.Courses).Arrive)
	addStep(Movement, orderPhysics+60, Facings, (*steer.Facings).Step)
}
