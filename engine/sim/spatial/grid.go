package spatial

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// axis cuts one direction into cells. The first and last reach to infinity.
type axis struct {
	low, perPixel float64
	last          float64 // cells - 1
	cells         int
}

func (a *axis) cell(v float64) int {
	at := (v - a.low) * a.perPixel
	if at >= 0 && at < a.last {
		return portable.Fitting(at)
	} else if at > 0 {
		return a.cells - 1
	}
	return 0
}

// grid holds the entities of one tag, and lists them by cell.
// A tick makes far fewer searches than there are entities, so it is quick to build: only small numbers are sorted.
type grid struct {
	columns, rows axis
	side          float64
	members       []*world.Entity
	places        []geom.Vec // where each member stood when the grid was built
	cellOf        []int32    // for each member
	byCell        []int32    // indexes of members; a row of neighbouring cells is contiguous
	starts        []int32    // of each cell in byCell, and the end of the last
	// changed holds the entities that have moved or gained the tag since the grid was built. Every search checks them all.
	changed world.Group

	source     *world.Group
	edition    int // of the source, when members was copied
	untaggings int // World.Untaggings when the grid was built
}

const (
	pointsPerCell = 2
	samples       = 64
)

// begin is the first step of a build, which reuses the memory of the last. place and sort follow it.
func (g *grid) begin(w *world.World, group *world.Group) {
	count := len(group.Entities)
	if g.source != group || g.edition != group.Edition {
		g.source, g.edition = group, group.Edition
		g.members = append(g.members[:0], group.Entities...)
	}
	g.changed = world.Group{Entities: g.changed.Entities[:0], Slots: g.changed.Slots[:0]}
	g.fit(w, group.Slots)
	g.places = resized(g.places, count)
	g.cellOf, g.byCell = resized(g.cellOf, count), resized(g.byCell, count)
	g.starts = resized(g.starts, g.columns.cells*g.rows.cells+2)
}

// place notes where some of the members are.
func (g *grid) place(w *world.World, first, end int) {
	slots := g.source.Slots[first:end]
	places, cellOf := g.places[first:][:len(slots)], g.cellOf[first:][:len(slots)]
	// In a loop this short, the processor fetches many at once.
	for i, slot := range slots {
		places[i] = w.PoseIn(slot).Position()
	}
	columns, rows := g.columns, g.rows
	for i, at := range places {
		cellOf[i] = int32(rows.cell(at.Y)*columns.cells + columns.cell(at.X))
	}
}

func (g *grid) sort() {
	starts, byCell := g.starts, g.byCell
	clear(starts)
	clear(byCell) // in order, which brings it into the cache sooner than the scattered writes below would
	for _, cell := range g.cellOf {
		starts[cell+2]++
	}
	sum := int32(0)
	for i, count := range starts {
		sum += count
		starts[i] = sum
	}
	for member, cell := range g.cellOf {
		next := starts[cell+1]
		byCell[next], starts[cell+1] = int32(member), next+1
	}
}

func resized[T any](items []T, length int) []T { return slices.Grow(items[:0], length)[:length] }

// sampled steps by the golden ratio, which avoids patterns in the order of spawning.
var sampled = func() (fractions [samples]float64) {
	for i := range fractions {
		_, fractions[i] = math.Modf(float64(i) * math.Phi)
	}
	return fractions
}()

// fit lays the cells over most of the points, judged from a sample, so that a few far away do not stretch them.
func (g *grid) fit(in *world.World, slots []int32) {
	var xs, ys [samples]float64
	for i, fraction := range sampled {
		if at := in.PoseIn(slots[portable.Int(fraction*float64(len(slots)))]); geom.Finite(at.X + at.Y) {
			xs[i], ys[i] = at.X, at.Y
		}
	}
	left, w := span(xs[:])
	top, h := span(ys[:])
	cells := float64(len(slots)/pointsPerCell + 1)
	g.side = max(math.Sqrt(w)*math.Sqrt(h/cells), max(w, h)/cells)
	g.columns, g.rows = newAxis(left, w, g.side), newAxis(top, h, g.side)
}

func newAxis(low, length, side float64) axis {
	last := portable.Int(length / side)
	return axis{low, 1 / side, float64(last), last + 1}
}

func span(sample []float64) (low, length float64) {
	const longest = 1e15
	low = thirdLeast(sample, 1)
	length = geom.Clamp(-thirdLeast(sample, -1)-low, 1e-3, longest)
	return low - length/8, length * 1.25
}

// thirdLeast multiplies each value by sign first.
func thirdLeast(values []float64, sign float64) float64 {
	first, second, third := math.Inf(1), math.Inf(1), math.Inf(1)
	for _, v := range values {
		if v *= sign; v < third {
			first, second, third = min(first, v), min(second, max(first, v)), max(second, v)
		}
	}
	return third
}

// box is a block of cells, inclusive.
type box struct{ left, right, top, bottom int }

func (g *grid) around(at geom.Vec, radius float64) box {
	radius *= 1 + 1e-9 // rounding must not lose a point that is exactly on the circle
	return box{g.columns.cell(at.X - radius), g.columns.cell(at.X + radius), g.rows.cell(at.Y - radius), g.rows.cell(at.Y + radius)}
}

// firstReach is how far a search for the nearest looks at first.
func (g *grid) firstReach() float64 { return 1.5 * g.side }

// row returns the members in one row of a box.
func (g *grid) row(b box, row int) []int32 {
	first := row * g.columns.cells
	return g.byCell[g.starts[first+b.left]:g.starts[first+b.right+1]]
}
