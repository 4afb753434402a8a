package paths

import "perigee/engine/content/grid"

// The values of a flow field. From 1 to 8, a value is 1 more than the index of the way to go in grid.Ways.
const (
	NoFlow = 0 // the cell is blocked, or no goal can be reached from it
	Goal   = 9
)

// Unreached is the distance of a cell with NoFlow.
const Unreached = -1

// Way returns the step that a value of a flow field stands for, and false for a goal or any other value.
func Way(value float64) (grid.Cell, bool) {
	if small, is := grid.Small(value); is && small > NoFlow && small < Goal {
		return grid.Ways[small-1], true
	}
	return grid.Cell{}, false
}

// Field returns, for each cell, the cost of a cheapest path to any goal, and the first step of that path.
// A goal may be blocked, like a wall to be attacked: entering it then costs 1.
func (f *Finder) Field(g *grid.Grid, t *Terrain, goals []grid.Cell) (distances, flow *grid.Grid) {
	distances, flow = g.Blank(), g.Blank()
	costs, ways := distances.Rewrite(), flow.Rewrite()
	for i := range costs {
		costs[i] = Unreached
	}
	f.Work, f.queue = g.Len(), f.queue[:0]
	// When every step costs the same, cells are reached in order of cost, and a plain list is a queue.
	inOrder, taken := t.isEven && !t.Diagonal, 0
	reach := func(index int, cost, way float64) {
		costs[index], ways[index] = cost, way
		if e := (entry{cost, cost, int32(index)}); inOrder {
			f.queue = append(f.queue, e)
		} else {
			f.queue.push(e)
		}
	}
	for _, goal := range goals {
		if ways[g.Index(goal)] != Goal {
			reach(g.Index(goal), 0, Goal)
		}
	}
	var exits [8]float64
	for taken < len(f.queue) {
		e := f.queue[taken]
		if inOrder {
			taken++
			f.Work += stepWork
		} else {
			f.queue.pop()
			f.Work += queueWork
		}
		if e.cost > costs[e.cell] {
			continue
		}
		at := g.CellOf(int(e.cell))
		price := t.cost(g.At(at))
		if price == 0 {
			price = 1
		}
		for way, exit := range exits[:t.exits(g, at, &exits)] {
			index, cost := g.Index(at.Add(grid.Ways[way])), e.cost+price*lengths[way]
			if exit > 0 && cost <= t.MaxCost && (ways[index] == NoFlow || cost < costs[index]) {
				reach(index, cost, float64(1+(way^2)))
			}
		}
	}
	f.queue = nil // it may be as long as the grid
	return distances, flow
}
