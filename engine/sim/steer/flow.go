package steer

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/sim/paths"
)

// mostCellsInATick bounds a move along a field, since a script can write one that leads round in a circle.
const mostCellsInATick = 256

// Follow makes the course go by a flow field. Its single point is then where the entity last headed for.
func (c *Course) Follow(flow *grid.Grid, from geom.Vec) {
	c.flow, c.Points = flow, []geom.Vec{from}
}

// Flow returns the field that the course follows, or nil.
func (c *Course) Flow() *grid.Grid { return c.flow }

// heading returns the cell to go to from a point, and false if there is no way from there.
func heading(flow *grid.Grid, from geom.Vec) (grid.Cell, bool) {
	cell := flow.CellAt(from)
	if !flow.Has(cell) {
		return grid.Cell{X: min(max(cell.X, 0), flow.W-1), Y: min(max(cell.Y, 0), flow.H-1)}, true
	}
	if way, leads := paths.Way(flow.At(cell)); leads {
		return cell.Add(way), true
	}
	if flow.At(cell) == paths.Goal {
		return cell, true
	}
	// A wall may have been built on it. It steps out to the nearest cell that leads somewhere.
	best, found := cell, false
	for _, way := range grid.Neighbors(false) {
		next := cell.Add(way)
		if !flow.Has(next) || flow.At(next) == paths.NoFlow {
			continue
		}
		if !found || flow.Center(next).Sub(from).Length() < flow.Center(best).Sub(from).Length() {
			best, found = next, true
		}
	}
	return best, found
}

func isGoal(flow *grid.Grid, at geom.Vec) bool {
	cell := flow.CellAt(at)
	return flow.Has(cell) && flow.At(cell) == paths.Goal
}

// drift is travel for a course that follows a field. One in a crowd arrives anywhere in a goal's cell, since not all fit on its middle.
func (c *Course) drift(at geom.Vec, distance float64, inCrowd bool) (to geom.Vec, arrived bool, cells int) {
	for ; cells < mostCellsInATick; cells++ {
		next, leads := heading(c.flow, at)
		if !leads {
			break
		}
		c.Points[0] = c.flow.Center(next)
		leg := c.Points[0].Sub(at)
		length := leg.Length()
		if (inCrowd || length == 0) && isGoal(c.flow, at) {
			c.Points[0] = at
			return at, !c.Stays, cells
		}
		if length > distance+tolerance {
			return at.Add(leg.Scale(distance / length)), false, cells
		}
		at, distance = c.Points[0], max(0, distance-length)
	}
	return at, false, cells
}

// Ahead returns the points that an entity at a place has still to go through. The caller must not change them.
// Along a field, they are the middles of the cells up to a goal, or to where the field gives out.
func (c *Course) Ahead(from geom.Vec) (points []geom.Vec) {
	if c.flow == nil {
		return c.Points[c.Next:]
	}
	for len(points) <= c.flow.Len() {
		next, leads := heading(c.flow, from)
		if !leads || c.flow.Center(next) == from {
			break
		}
		from = c.flow.Center(next)
		points = append(points, from)
	}
	return points
}
