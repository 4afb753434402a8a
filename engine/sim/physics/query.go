package physics

import (
	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Filter chooses the bodies that a query can find.
type Filter struct {
	Categories uint64 // from Space.Mask; 0 for all
	Tag        string
	Sensors    bool
	Ignore     *world.Entity
}

func (f Filter) admits(b *Body) bool {
	return (f.Categories == 0 || f.Categories&b.category != 0) && (f.Tag == "" || b.entity.HasTag(f.Tag)) &&
		(f.Sensors || !b.Sensor) && b.entity != f.Ignore
}

// Hit is where a ray meets a body.
type Hit struct {
	Entity        *world.Entity
	Point, Normal geom.Vec
	Fraction      float64
}

// Ray returns the first body along a line of some thickness. Of two at the same distance, the older wins.
func (s *Space) Ray(from, to geom.Vec, radius float64, filter Filter) (first Hit, found bool) {
	a, b := cp.Vector(from), cp.Vector(to)
	for _, body := range s.near(cp.NewBBForCircle(a, radius).Merge(cp.NewBBForCircle(b, radius))) {
		var hit cp.SegmentQueryInfo
		if !filter.admits(body) || !body.shape.SegmentQuery(a, b, radius, &hit) || found && hit.Alpha >= first.Fraction {
			continue
		}
		if hit.Alpha == 0 {
			hit.Point = a // cp leaves the far end here when the ray starts inside
		}
		first, found = Hit{body.entity, geom.Vec(hit.Point), geom.Vec(hit.Normal), hit.Alpha}, true
	}
	return first, found
}

// InCircle returns the entities whose bodies reach into a circle, by id.
func (s *Space) InCircle(center geom.Vec, radius float64, filter Filter) (found []*world.Entity) {
	for _, b := range s.near(cp.NewBBForCircle(cp.Vector(center), radius)) {
		if filter.admits(b) && b.shape.PointQuery(cp.Vector(center)).Distance <= radius {
			found = append(found, b.entity)
		}
	}
	return found
}

// InRect returns the entities whose bodies reach into a rectangle, by id.
func (s *Space) InRect(r geom.Rect, filter Filter) (found []*world.Entity) {
	box := cp.BB{L: r.X, B: r.Y, R: r.X + max(r.W, smallestSize), T: r.Y + max(r.H, smallestSize)}
	probe := cp.NewBox2(newBody(), box, 0)
	probe.CacheBB()
	for _, b := range s.near(box) {
		if filter.admits(b) && cp.ShapesCollide(probe, b.shape).Count > 0 {
			found = append(found, b.entity)
		}
	}
	return found
}

// Work estimates the cost of one query, in Lua instructions.
func (s *Space) Work() int { return 50 + len(s.moving)/4 }
