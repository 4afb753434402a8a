package grid_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/codec"
	"perigee/engine/content/grid"
)

func randomWalls(random *rand.Rand) *grid.Grid {
	g, share := grid.New(1+random.IntN(18), 1+random.IntN(18)), random.Float64()/2
	g.Change(g.Bounds(), func(float64) float64 { return math.Floor(random.Float64() + share) })
	return g
}

// plainSees follows two lines in floating point, a hair to each side of the true one, against a diamond in each wall.
func plainSees(g *grid.Grid, from, to grid.Cell) bool {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	isClear := func(hair float64) bool {
		for _, wall := range g.Find(g.Bounds(), grid.Of(1)) {
			x, y := float64(wall.X-from.X), float64(wall.Y-from.Y)
			along := (x*dx + y*dy) / (dx*dx + dy*dy)
			// A line cuts a diamond if it passes between the diamond's two corners that lie across it.
			if wall != from && wall != to && along > 0 && along < 1 && math.Abs(x*dy-y*dx+hair) < max(math.Abs(dx), math.Abs(dy))/2 {
				return false
			}
		}
		return true
	}
	return isClear(1e-6) || isClear(-1e-6)
}

func TestSightIsSymmetricAndMatchesPlainGeometry(t *testing.T) {
	for seed := range testkit.Rounds(60, 2000) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		g, walls := randomWalls(random), grid.Of(1)
		from, radius := g.CellOf(random.IntN(g.Len())), 1+30*random.Float64()
		seen := g.Blank()
		g.Sight(from, radius, walls, func(c grid.Cell) { seen.Set(c, 1) })
		for index := range g.Len() {
			to := g.CellOf(index)
			sees, inRange := g.Sees(from, to, walls), math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)) <= radius
			if sees != plainSees(g, from, to) || sees != g.Sees(to, from, walls) {
				t.Fatalf("seed %d: from %v to %v, Sees gave %v", seed, from, to, sees)
			}
			lit := seen.At(to) == 1
			if sees && inRange && !lit || lit && !inRange || lit && !sees && g.At(to) == 0 {
				t.Fatalf("seed %d: from %v to %v, Sight gave %v and Sees gave %v", seed, from, to, lit, sees)
			}
		}
	}
}

func TestRegionsAndNeighborsMatchPlainLoops(t *testing.T) {
	for seed := range testkit.Rounds(60, 1000) {
		g, ways := randomWalls(rand.New(rand.NewPCG(uint64(seed), 0))), grid.Neighbors(seed%2 == 0)
		numbers, sizes := g.Regions(grid.Of(0), ways)
		counts := g.Neighbors(grid.Of(1), ways, true)
		if !slices.IsSortedFunc(sizes, func(a, b int) int { return b - a }) {
			t.Fatalf("seed %d: the sizes are %v", seed, sizes)
		}
		for index, number := range numbers.Values() {
			cell, walls := g.CellOf(index), 0.0
			for _, way := range ways {
				if next := cell.Add(way); !g.Has(next) || g.At(next) == 1 {
					walls++
				} else if number > 0 && numbers.At(next) != number {
					t.Fatalf("seed %d: %v and %v are in two regions", seed, cell, next)
				}
			}
			if counts.At(cell) != walls || (number == 0) != (g.At(cell) == 1) {
				t.Fatalf("seed %d: %v has %v walls round it, and the region %v", seed, cell, counts.At(cell), number)
			}
			if number > 0 && g.Copy(g.Bounds()).Flood(cell, 7, ways) != sizes[int(number)-1] {
				t.Fatalf("seed %d: a flood from %v is not as large as its region", seed, cell)
			}
		}
	}
}

func TestASavedGridDependsOnlyOnItsCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	g := grid.New(131, 67)
	var earlier codec.Object
	var earlierCells []float64
	for round := range 40 {
		values := [][]float64{{0, 1}, {0, 15, 16, 255}, {256, -1, 0.5, 1e12}}[round%3]
		g.Fill(grid.Area{Max: grid.Cell{X: g.W, Y: random.IntN(9)}}, values[random.IntN(len(values))])
		for range random.IntN(300) {
			g.Set(g.CellOf(random.IntN(g.Len())), values[random.IntN(len(values))])
		}
		saved, fresh := g.Keep(), g.Copy(g.Bounds()).Keep()
		if !bytes.Equal(saved.Head, fresh.Head) || !slices.Equal(saved.Pages, fresh.Pages) || bytes.Equal(saved.Head, earlier.Head) {
			t.Fatalf("round %d: the saved form depends on the history, or misses a change", round)
		}
		if round > 0 {
			restored, err := grid.Restore(earlier, g.Len())
			if err != nil || !slices.Equal(restored.Values(), earlierCells) {
				t.Fatalf("round %d: later edits reached an earlier snapshot: %v", round, err)
			}
		}
		earlier, earlierCells = saved, slices.Clone(g.Values())
	}
	earlier.Pages = slices.Clone(earlier.Pages)
	earlier.Pages[3] = "12345678"
	if _, err := grid.Restore(earlier, g.Len()); err == nil {
		t.Error("a damaged page was accepted")
	}
}
