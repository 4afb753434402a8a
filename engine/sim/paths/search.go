package paths

import (
	"math"
	"slices"

	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
)

// Finder holds the memory that searches reuse. Nothing in it reaches a result.
type Finder struct {
	// Work is what the last call cost, in units of about 10 ns.
	Work int

	// A cell's mark is the number of the search that last reached it, and in the low bits the way that it was entered by.
	marks  []uint32
	search uint32
	costs  []float64
	queue  queue
	steps  [2][]step
}

const (
	wayBits = 3
	wayMask = 1<<wayBits - 1
)

// The work for each cell that a search takes up.
const (
	stepWork  = 3
	queueWork = 16
)

func (f *Finder) begin(g *grid.Grid) {
	f.search += 1 << wayBits
	if len(f.marks) < g.Len() || f.search == 0 {
		f.marks, f.search = make([]uint32, g.Len()), 1<<wayBits
	}
	f.Work, f.queue = 0, f.queue[:0]
}

func (f *Finder) reached(index int) bool { return f.marks[index] >= f.search }

// Path returns a cheapest path with both its ends, and its cost. It returns nil if there is none, or if either end is blocked.
func (f *Finder) Path(g *grid.Grid, t *Terrain, from, to grid.Cell) (path []grid.Cell, cost float64) {
	f.begin(g)
	if t.cost(g.At(from)) == 0 || t.cost(g.At(to)) == 0 {
		return nil, 0
	}
	search := f.searchByQueue
	if t.isEven && !t.Diagonal {
		search = f.searchBySteps
	}
	cost = search(g, t, from, to)
	if math.IsInf(cost, 1) {
		return nil, 0
	}
	for at := to; at != from; at = at.Sub(grid.Ways[f.marks[g.Index(at)]&wayMask]) {
		path = append(path, at)
	}
	path = append(path, from)
	slices.Reverse(path)
	return path, cost
}

// searchByQueue is A*. It returns infinity if there is no path.
func (f *Finder) searchByQueue(g *grid.Grid, t *Terrain, from, to grid.Cell) float64 {
	if len(f.costs) < g.Len() {
		f.costs = make([]float64, g.Len())
	}
	// Sums of the same steps in another order differ in their last bits. Such a gain is not worth a second visit.
	const worthwhile = 1 - 1e-12
	var exits [8]float64
	f.marks[g.Index(from)], f.costs[g.Index(from)] = f.search, 0
	f.queue.push(entry{cell: int32(g.Index(from))})
	for len(f.queue) > 0 {
		f.Work += queueWork
		e := f.queue.pop()
		at := g.CellOf(int(e.cell))
		if at == to {
			return e.cost
		}
		if e.cost > f.costs[e.cell] {
			continue
		}
		for way, exit := range exits[:t.exits(g, at, &exits)] {
			next := at.Add(grid.Ways[way])
			index, cost := g.Index(next), e.cost+exit*lengths[way]
			if exit == 0 || f.reached(index) && cost >= f.costs[index]*worthwhile {
				continue
			}
			if least := cost + t.estimate(next, to); least*worthwhile <= t.MaxCost {
				f.marks[index], f.costs[index] = f.search|uint32(way), cost
				// Rounding makes ranks equal that differ only in those last bits, so that open ground is crossed directly.
				f.queue.push(entry{math.Float64frombits((portable.Bits(least) + 1<<11) &^ (1<<12 - 1)), cost, int32(index)})
			}
		}
	}
	return math.Inf(1)
}

// step is a cell to be entered by a way.
type step struct {
	x, y int32
	way  uint32
}

// searchBySteps is A* for four ways of one cost, which needs no queue. A step towards the goal leaves the estimate
// of the whole path as it is, and any other adds 2. So there are only two kinds of cell: for this round, and for the next.
func (f *Finder) searchBySteps(g *grid.Grid, t *Terrain, from, to grid.Cell) float64 {
	values, marks, search := g.Values(), f.marks, f.search
	now, later := append(f.steps[0][:0], step{int32(from.X), int32(from.Y), 0}), f.steps[1][:0]
	defer func() { f.steps = [2][]step{now, later} }()
	for cost := t.estimate(from, to); len(now) > 0 && cost <= t.MaxCost; cost += 2 {
		for len(now) > 0 {
			s := now[len(now)-1]
			now = now[:len(now)-1]
			x, y := int(s.x), int(s.y)
			index := y*g.W + x
			if marks[index] >= search {
				continue
			}
			f.Work += stepWork
			marks[index] = search | s.way
			if x == to.X && y == to.Y {
				return cost
			}
			offer := func(index int, next step, isNearer bool) {
				switch {
				case marks[index] >= search || t.cost(values[index]) == 0:
				case isNearer:
					now = append(now, next)
				default:
					later = append(later, next)
				}
			}
			if y+1 < g.H {
				offer(index+g.W, step{s.x, s.y + 1, 1}, y < to.Y)
			}
			if y > 0 {
				offer(index-g.W, step{s.x, s.y - 1, 3}, y > to.Y)
			}
			if x+1 < g.W {
				offer(index+1, step{s.x + 1, s.y, 0}, x < to.X)
			}
			if x > 0 {
				offer(index-1, step{s.x - 1, s.y, 2}, x > to.X)
			}
		}
		now, later = later, now
	}
	return math.Inf(1)
}
