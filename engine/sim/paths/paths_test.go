package paths_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/grid"
	"perigee/engine/sim/paths"
)

// land is a random grid with its rules, in a form that plain loops can read.
type land struct {
	*grid.Grid
	terrain *paths.Terrain
	costs   map[float64]float64 // 0 blocks
}

func randomLand(random *rand.Rand) land {
	l := land{grid.New(1+random.IntN(14), 1+random.IntN(14)), paths.NewTerrain(), map[float64]float64{0: 1, 1: 0, 2: 1, -2.5: 1}}
	l.Change(l.Bounds(), func(float64) float64 { return []float64{0, 0, 1, 2, -2.5}[random.IntN(5)] })
	l.terrain.Block(1)
	l.terrain.Diagonal = random.IntN(2) == 0
	if random.IntN(2) == 0 {
		l.costs[2], l.costs[-2.5] = 1+9*random.Float64(), 0.1+random.Float64()
		l.terrain.SetCost(2, l.costs[2])
		l.terrain.SetCost(-2.5, l.costs[-2.5])
	}
	if random.IntN(3) == 0 {
		l.terrain.MaxCost = 12 * random.Float64()
	}
	return l
}

func (l land) isOpen(c grid.Cell) bool { return l.Has(c) && l.costs[l.At(c)] > 0 }

// step returns the cost of one step, or infinity.
func (l land) step(from, to grid.Cell) float64 {
	way := to.Sub(from)
	corners := l.isOpen(grid.Cell{X: from.X, Y: to.Y}) && l.isOpen(grid.Cell{X: to.X, Y: from.Y})
	if !l.isOpen(from) || !l.isOpen(to) || !corners || !slices.Contains(grid.Neighbors(l.terrain.Diagonal), way) {
		return math.Inf(1)
	}
	return l.costs[l.At(to)] * math.Hypot(float64(way.X), float64(way.Y))
}

// plainCosts tries every step again and again, until none helps. Beyond the cap it gives infinity.
func (l land) plainCosts(goals []grid.Cell) []float64 {
	costs := slices.Repeat([]float64{math.Inf(1)}, l.Len())
	for _, goal := range goals {
		costs[l.Index(goal)] = 0
	}
	for changed := true; changed; {
		changed = false
		for index := range costs {
			for _, way := range grid.Ways {
				from := l.CellOf(index)
				if to := from.Add(way); l.Has(to) {
					if cost := l.step(from, to) + costs[l.Index(to)]; cost < costs[index] && cost <= l.terrain.MaxCost {
						costs[index], changed = cost, true
					}
				}
			}
		}
	}
	return costs
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-9 }

func TestPathsAndFieldsMatchPlainRelaxation(t *testing.T) {
	var used paths.Finder
	for seed := range testkit.Rounds(200, 10_000) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		l := randomLand(random)
		goals := []grid.Cell{l.CellOf(random.IntN(l.Len())), l.CellOf(random.IntN(l.Len()))}
		if !l.isOpen(goals[0]) || !l.isOpen(goals[1]) {
			continue
		}
		for index, want := range l.plainCosts(goals[:1]) {
			from := l.CellOf(index)
			path, cost := used.Path(l.Grid, l.terrain, from, goals[0])
			again, _ := new(paths.Finder).Path(l.Grid, l.terrain, from, goals[0])
			if (path == nil) != math.IsInf(want, 1) || !slices.Equal(path, again) {
				t.Fatalf("seed %d: from %v, got %v and %v for a cost of %v", seed, from, path, again, want)
			}
			if path != nil && (!near(cost, want) || !near(l.walk(path), want) || path[0] != from || path[len(path)-1] != goals[0]) {
				t.Fatalf("seed %d: %v costs %v, and the cheapest costs %v", seed, path, l.walk(path), want)
			}
			l.checkSmoothed(t, path, used.Smooth(l.Grid, l.terrain, path))
		}
		l.checkField(t, &used, goals)
	}
}

func (l land) walk(path []grid.Cell) (cost float64) {
	for i := 1; i < len(path); i++ {
		cost += l.step(path[i-1], path[i])
	}
	return cost
}

func (l land) checkField(t *testing.T, finder *paths.Finder, goals []grid.Cell) {
	distances, flow := finder.Field(l.Grid, l.terrain, goals)
	for index, want := range l.plainCosts(goals) {
		from := l.CellOf(index)
		if math.IsInf(want, 1) {
			want = paths.Unreached
		}
		way, leads := paths.Way(flow.At(from))
		if !near(distances.At(from), want) || leads != (want > 0) || leads && !near(l.step(from, from.Add(way))+distances.At(from.Add(way)), want) {
			t.Fatalf("%v has the distance %v and the flow %v; want %v", from, distances.At(from), flow.At(from), want)
		}
	}
}

// checkSmoothed walks each line in small steps, a hair to each side.
func (l land) checkSmoothed(t *testing.T, path, smoothed []grid.Cell) {
	if len(path) > 0 && (smoothed[0] != path[0] || smoothed[len(smoothed)-1] != path[len(path)-1]) {
		t.Fatalf("%v has other ends than %v", smoothed, path)
	}
	for i := 1; i < len(smoothed); i++ {
		from, way := smoothed[i-1], smoothed[i].Sub(smoothed[i-1])
		for step := range 2 * 48 {
			along, hair := float64(step/2)/48, float64(step%2*2-1)*1e-6
			x, y := float64(from.X)+float64(way.X)*along+hair*float64(way.Y), float64(from.Y)+float64(way.Y)*along-hair*float64(way.X)
			if !l.isOpen(grid.Cell{X: int(math.Round(x)), Y: int(math.Round(y))}) {
				t.Fatalf("%v touches a wall at %v, %v", smoothed, x, y)
			}
		}
	}
}

func TestOpenGroundIsCrossedWithoutSearchingAllOfIt(t *testing.T) {
	g, terrain := grid.New(300, 300), paths.NewTerrain()
	for _, terrain.Diagonal = range []bool{false, true} {
		var finder paths.Finder
		path, _ := finder.Path(g, terrain, grid.Cell{}, grid.Cell{X: 299, Y: 140})
		if finder.Work > 40*len(path) {
			t.Errorf("with diagonal = %v, %d cells took the work %d", terrain.Diagonal, len(path), finder.Work)
		}
		if smoothed := finder.Smooth(g, terrain, path); len(smoothed) > 6 {
			t.Errorf("smoothing left %v", smoothed)
		}
	}
}
