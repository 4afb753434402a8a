package spatial

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// point is an entity and where it stood when its grid was built.
type point struct {
	x, y   float64
	member int32 // its index in the grid's members
}

// axis cuts one direction into cells. The first and last reach to infinity.
type axis struct {
	low, perPixel float64
	cells         int
}

func (a *axis) cell(v float64) int {
	at := (v - a.low) * a.perPixel
	if cell := portable.Int(at); uint(cell) < uint(a.cells) {
		return cell
	} else if at > 0 {
		return a.cells - 1
	}
	return 0
}

// grid holds the entities of one tag, sorted by cell, so that a row of neighbouring cells is contiguous in memory.
type grid struct {
	columns, rows axis
	side          float64
	points        []point
	starts        []int32 // of each cell in points, and the end of the last
	// changed holds the entities that have moved or gained the tag since the grid was built. Every search checks them all.
	changed world.Group

	members    []*world.Entity
	cellOf     []int32
	untaggings int // World.Untaggings when the grid was built
}

const (
	pointsPerCell = 2
	samples       = 64
)

// build reuses the memory of the last build.
func (g *grid) build(group *world.Group) {
	g.members = append(g.members[:0], group.Entities...)
	g.changed = world.Group{Entities: g.changed.Entities[:0], Motions: g.changed.Motions[:0]}
	g.fit(group.Motions)
	starts := resized(g.starts, g.columns.cells*g.rows.cells+2)
	cellOf := resized(g.cellOf, len(group.Motions))
	columns := g.columns
	rows := g.rows
	points := resized(g.points, len(cellOf))
	clear(starts)
	for i, m := range group.Motions {
		cell := rows.cell(m.Y)*columns.cells + columns.cell(m.X)
		cellOf[i] = int32(cell)
		starts[cell+2]++
	}
	sum := int32(0)
	for i, count := range starts {
		sum += count
		starts[i] = sum
	}
	for i, m := range group.Motions {
		next := &starts[cellOf[i]+1]
		points[*next] = point{m.X, m.Y, int32(i)}
		*next++
	}
	g.starts, g.cellOf, g.points = starts, cellOf, points
}

func resized[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

// fit lays the cells over most of the points, judged from a sample, so that a few far away do not stretch them.
func (g *grid) fit(motions []*world.Motion) {
	var xs, ys [samples]float64
	for i := range samples {
		// Stepping by the golden ratio avoids patterns in the order of spawning.
		_, fraction := math.Modf(float64(i) * math.Phi)
		if m := motions[portable.Int(fraction*float64(len(motions)))]; geom.Finite(m.X + m.Y) {
			xs[i], ys[i] = m.X, m.Y
		}
	}
	left, w := span(xs[:])
	top, h := span(ys[:])
	cells := float64(len(motions)/pointsPerCell + 1)
	g.side = max(math.Sqrt(w)*math.Sqrt(h/cells), max(w, h)/cells)
	g.columns = axis{left, 1 / g.side, portable.Int(w/g.side) + 1}
	g.rows = axis{top, 1 / g.side, portable.Int(h/g.side) + 1}
}

func span(sample []float64) (low, length float64) {
	const skipped, longest = 2, 1e15
	slices.Sort(sample)
	length = geom.Clamp(sample[len(sample)-1-skipped]-sample[skipped], 1e-3, longest)
	return sample[skipped] - length/8, length * 1.25
}

// box is a block of cells, inclusive.
type box struct{ left, right, top, bottom int }

func (g *grid) around(at geom.Vec, radius float64) box {
	radius *= 1 + 1e-9 // rounding must not lose a point that is exactly on the circle
	return box{g.columns.cell(at.X - radius), g.columns.cell(at.X + radius), g.rows.cell(at.Y - radius), g.rows.cell(at.Y + radius)}
}

func (g *grid) row(b box, row int) []point {
	first := row * g.columns.cells
	return g.points[g.starts[first+b.left]:g.starts[first+b.right+1]]
}
