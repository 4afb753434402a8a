package physics

import (
	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// Impulse changes a dynamic body's momentum at a point in the world.
func (b *Body) Impulse(impulse, at geom.Vec) {
	if b.kind != Dynamic {
		return
	}
	e := b.velocity
	e.VX, e.VY = e.VX+impulse.X/b.Mass, e.VY+impulse.Y/b.Mass
	e.Spin += geom.Degrees(at.Sub(b.toWorld(b.center)).Cross(impulse) * b.inverseMoment)
}

// Push adds a force at a point in the world, and a torque, to what acts on a dynamic body during the next step.
func (b *Body) Push(force, at geom.Vec, torque float64) {
	if b.kind == Dynamic {
		b.Force = b.Force.Add(force)
		b.Torque += torque + at.Sub(b.toWorld(b.center)).Cross(force)
	}
}

// goldenAngle sends bodies that sit exactly on the center off in well spread directions.
const goldenAngle = 137.507764

// RadialImpulse pushes dynamic bodies away from a point, and returns them by id. The impulse is whole for a body whose mass
// is at the center, and falls evenly to nothing at the radius. It lands on the body's nearest point, so it can spin it too.
func (s *Space) RadialImpulse(center geom.Vec, radius, impulse float64, filter Filter) (pushed []*world.Entity) {
	found := s.piecesIn(collide2d.Around(center, radius), filter)
	for len(found) > 0 {
		b, nearest := found[0].body, s.measure(found[0], center)
		for found = found[1:]; len(found) > 0 && found[0].body == b; found = found[1:] {
			if next := s.measure(found[0], center); next.Distance < nearest.Distance {
				nearest = next
			}
		}
		at := b.toWorld(b.center)
		away := at.Sub(center)
		distance := away.Length()
		if b.kind != Dynamic || distance >= radius {
			continue
		}
		if distance < smallestSize {
			away = geom.Vec{X: 1}.Rotate(float64(b.id) * goldenAngle)
		}
		if nearest.Distance > 0 {
			at = nearest.Point
		}
		b.Impulse(away.Scale(impulse*(1-distance/radius)/away.Length()), at)
		pushed = append(pushed, b.entity)
	}
	return pushed
}
