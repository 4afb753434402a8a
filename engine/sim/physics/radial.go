package physics

import (
	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// goldenAngle sends bodies that sit exactly on the center off in well spread directions.
const goldenAngle = 137.507764

// RadialImpulse pushes dynamic bodies away from a point, and returns them by id. The impulse is whole for an entity
// at the center and falls evenly to nothing at the radius. It lands on the body's nearest point, so it can spin it too.
func (s *Space) RadialImpulse(center geom.Vec, radius, impulse float64, filter Filter) (pushed []*world.Entity) {
	for _, b := range s.near(cp.NewBBForCircle(cp.Vector(center), radius)) {
		e := b.entity
		away := e.Position().Sub(center)
		distance := away.Length()
		if b.Type != Dynamic || distance >= radius || !filter.admits(b) {
			continue
		}
		if distance < smallestSize {
			away = geom.Vec{X: 1}.Rotate(float64(e.ID) * goldenAngle)
		}
		at := e.Position()
		if nearest := b.shape.PointQuery(cp.Vector(center)); nearest.Distance > 0 {
			at = geom.Vec(nearest.Point)
		}
		s.Impulse(b, away.Scale(impulse*(1-distance/radius)/away.Length()), at)
		pushed = append(pushed, e)
	}
	return pushed
}
