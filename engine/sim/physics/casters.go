package physics

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// Casters is a search for what stands in the way of a light. It is for drawing, and changes nothing.
type Casters struct {
	Light      geom.Vec
	Radius     float64
	Between    float64 // how far through the last tick the frame is
	Categories []string
	OnlyStatic bool
	Ignore     *world.Entity
	// Work is how many cells and sides may still be looked at. The search takes from it.
	Work *int
}

const (
	// travelMargin allows for bodies that are drawn short of where they now are.
	travelMargin = 32
	circleSides  = 16
)

// Outlines visits the sides of the solid bodies and cells near a light, clockwise. A shape that holds the light itself is left out.
func (s *Space) Outlines(c Casters, visit func(from, to geom.Vec)) {
	defer func(work int) { s.Work = work }(s.Work)
	box := collide2d.Box{Low: c.Light, High: c.Light}.Grow(c.Radius)
	wanted := s.beginQuery(Filter{Categories: c.Categories})
	var corners []geom.Vec
	visitPiece := func(p *piece) {
		if e := p.body.entity; p.sensor || e == c.Ignore || !e.Alive() || *c.Work <= 0 {
			return
		}
		corners = p.drawnCorners(corners[:0], c.Between)
		*c.Work -= len(corners)
		if !encloses(corners, c.Light) {
			for i, from := range corners {
				visit(from, corners[(i+1)%len(corners)])
			}
		}
	}
	s.staticIndex.Overlaps(box.Grow(travelMargin), wanted, visitPiece)
	if !c.OnlyStatic {
		s.movingIndex.Overlaps(box.Grow(travelMargin), wanted, visitPiece)
	}
	for _, cells := range s.cells {
		area := cells.source.Near(box).Intersect(cells.source.Bounds())
		count := area.Dx() * area.Dy()
		if count > *c.Work {
			continue
		}
		*c.Work -= count
		for _, edge := range cells.outline(area) {
			if !edge.Surface.Sensor && (len(c.Categories) == 0 || slices.Contains(c.Categories, edge.Surface.Category)) {
				visit(edge.From, edge.To)
			}
		}
	}
}

// drawnCorners appends the piece as a polygon, where a frame draws its entity.
func (p *piece) drawnCorners(corners []geom.Vec, between float64) []geom.Vec {
	pose, hull := p.body.entity.Between(between), collide2d.Hull{Points: p.local, Radius: p.hull.Radius}
	turn := rotationBy(geom.Radians(pose.Angle))
	add := func(local geom.Vec) { corners = append(corners, pose.Position().Add(turn.apply(local))) }
	for i, point := range hull.Points {
		if hull.Radius == 0 {
			add(point)
			continue
		}
		from, sweep := geom.Vec{X: 1}, 2*math.Pi
		if hull.Sides() > 0 {
			from = hull.Normal((i + hull.Sides() - 1) % hull.Sides())
			sweep = math.Acos(geom.Clamp(from.Dot(hull.Normal(i)), -1, 1))
		}
		steps := max(1, math.Ceil(sweep/(2*math.Pi)*circleSides))
		for step := 0.0; step <= min(steps, circleSides-1); step++ {
			add(point.Add(rotationBy(sweep * step / steps).apply(from).Scale(hull.Radius)))
		}
	}
	return corners
}
