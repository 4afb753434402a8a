// Package paths finds cheapest ways over a grid: from one cell to another, or from every cell to some goals.
package paths

import (
	"math"

	"perigee/engine/content/grid"
)

// Terrain says how a grid may be crossed. A step costs what the cell that it enters does, times the step's length.
type Terrain struct {
	// Diagonal allows a step to a corner, if both cells beside the step are open.
	Diagonal bool
	// MaxCost is the most that a way may cost.
	MaxCost float64

	small  [256]float64 // the cost of each small value; 0 blocks
	others map[float64]float64
	least  float64
	isEven bool // every open cell costs 1
}

// NewTerrain returns a terrain on which every cell costs 1.
func NewTerrain() *Terrain {
	t := &Terrain{MaxCost: math.Inf(1), least: 1, isEven: true}
	for i := range t.small {
		t.small[i] = 1
	}
	return t
}

// SetCost gives the cells of a value a positive cost.
func (t *Terrain) SetCost(value, cost float64) {
	t.least, t.isEven = min(t.least, cost), t.isEven && cost == 1
	t.set(value, cost)
}

// Block closes the cells of a value.
func (t *Terrain) Block(value float64) { t.set(value, 0) }

func (t *Terrain) set(value, cost float64) {
	if small, is := grid.Small(value); is {
		t.small[small] = cost
		return
	}
	if t.others == nil {
		t.others = map[float64]float64{}
	}
	t.others[value] = cost
}

// cost returns 0 for a blocked value.
func (t *Terrain) cost(value float64) float64 {
	if small, is := grid.Small(value); is {
		return t.small[small]
	}
	if cost, listed := t.others[value]; listed {
		return cost
	}
	return 1
}

// lengths are those of grid.Ways.
var lengths = [8]float64{1, 1, 1, 1, math.Sqrt2, math.Sqrt2, math.Sqrt2, math.Sqrt2}

// exits fills in the cost of each neighbour of a cell, with 0 for those that no step leads to. It returns how many ways there are.
func (t *Terrain) exits(g *grid.Grid, from grid.Cell, costs *[8]float64) int {
	for i, way := range grid.Ways[:4] {
		costs[i] = 0
		if next := from.Add(way); g.Has(next) {
			costs[i] = t.cost(g.At(next))
		}
	}
	if !t.Diagonal {
		return 4
	}
	for i, way := range grid.Ways[4:] {
		costs[4+i] = 0
		if costs[i] > 0 && costs[(i+1)%4] > 0 {
			costs[4+i] = t.cost(g.At(from.Add(way)))
		}
	}
	return 8
}

// estimate returns the least that the way between two cells can cost.
func (t *Terrain) estimate(from, to grid.Cell) float64 {
	w, h := max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y)
	if t.Diagonal {
		return t.least * (float64(max(w, h)) + (math.Sqrt2-1)*float64(min(w, h)))
	}
	return t.least * float64(w+h)
}
