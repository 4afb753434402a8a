package bindings

import (
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
	"perigee/engine/sim/paths"
)

var (
	terrainShape = &script.Shape{Name: "TerrainOptions", Doc: "How a grid may be crossed.", Keys: []string{
		"blocked?: number|number[] -- The values that cannot be entered. Default 1, unless `costs` gives that a cost.",
		"costs?: table<number, number> -- What it costs to enter a cell of each value. Default 1.",
		"diagonal?: boolean -- Steps to a corner are allowed, at 1.414 times the cost, if both cells beside the step are open. Default false.",
		"max_cost?: number -- Nothing further than this is searched. With no `costs`, it is a distance in cells.",
	}}
	gridPathShape = &script.Shape{Name: "GridPathOptions", Extends: terrainShape, Keys: []string{
		"smooth?: boolean -- Leaves out the cells that a straight line can skip, with no corner cut and no dearer cell crossed.",
	}}
	goalsShape = &script.Shape{Name: "GoalOptions", Extends: terrainShape, Keys: []string{
		"into?: Grid -- A grid of the same size to write the answer into. Those who follow it then take the new way.",
	}}
	wallsShape = &script.Shape{Name: "WallOptions", Keys: []string{"blocked?: number|number[] -- The values that are walls. Default 1."}}
	sightShape = &script.Shape{Name: "SightOptions", Extends: wallsShape, Keys: []string{
		"into?: Grid -- A grid of the same size to mark the cells in. Its other cells stay as they are, and only the cells in view cost anything.",
		"value?: number -- The mark. Default 1.",
	}}
)

func init() {
	register(script.Module{Shapes: []*script.Shape{terrainShape, gridPathShape, goalsShape, wallsShape, sightShape}})
}

func gridSearches() []script.Func {
	const ends, goals = "x1: integer, y1: integer, x2: integer, y2: integer", "goals: integer[]|Grid, options?: GoalOptions -> Grid"
	return []script.Func{
		gridMethod("path", script.Reads, ends+", options?: GridPathOptions -> integer[]?, number?",
			"Returns the cells of a cheapest path, with both ends, and its cost. Returns nil if there is none, or if an end is blocked.", findPath),
		gridMethod("distances", script.Reads, goals,
			"Returns a grid of the cost from each cell to its nearest goal, with -1 where there is no way. Goals are a list of cells, or those of another grid that are not 0. They may be blocked.",
			func(c script.Call, g *grid.Grid) int { return findField(c, g, false) }),
		gridMethod("flow", script.Reads, goals,
			"Returns a grid of the first step from each cell towards its nearest goal, for `steer.flow` and `direction`. It has 9 at a goal, and 0 where there is no way.",
			func(c script.Call, g *grid.Grid) int { return findField(c, g, true) }),
		gridMethod("direction", script.Reads, "x: integer, y: integer -> integer?, integer?",
			"Returns the step that a flow field gives for a cell: -1, 0 or 1 in x and in y. It is 0, 0 at a goal, and nil where there is no way.",
			func(c script.Call, g *grid.Grid) int {
				value := g.At(cellIn(c, g, 1))
				if way, leads := paths.Way(value); leads || value == paths.Goal {
					return c.Return(way.X, way.Y)
				}
				return c.Return(nil)
			}),
		gridMethod("sight", script.Reads, "x: integer, y: integer, radius: number, options?: SightOptions -> Grid",
			"Returns a grid with 1 in each cell that can be seen from one, walls included. If one open cell can see another, that one can see it.", findSight),
		gridMethod("sees", script.Reads, ends+", options?: WallOptions -> boolean", "Returns whether no wall lies between two cells. For open cells it agrees with `sight`.",
			func(c script.Call, g *grid.Grid) int {
				from, to := cellIn(c, g, 1), cellIn(c, g, 3)
				c.Charge(grid.Steps(from, to))
				return c.Return(g.Sees(from, to, grid.Of(blockedValues(c.Arg(5).Record(wallsShape))...)))
			}),
	}
}

func readTerrain(r script.Record) *paths.Terrain {
	r.Charge(20)
	t := paths.NewTerrain()
	if r.Get("blocked").Nil() {
		t.Block(1)
	}
	for _, entry := range r.Get("costs").Entries() {
		t.SetCost(valueKey(entry), entry.Value.Between(1e-6, 1e9))
	}
	for _, value := range numbers(r.Get("blocked").Or([]any{})) {
		t.Block(value)
	}
	t.Diagonal = r.Get("diagonal").Bool()
	if most := r.Get("max_cost"); !most.Nil() {
		t.MaxCost = size(most)
	}
	return t
}

func findPath(c script.Call, g *grid.Grid) int {
	from, to := cellIn(c, g, 1), cellIn(c, g, 3)
	r := c.Arg(5).Record(gridPathShape)
	terrain, smooth := readTerrain(r), r.Get("smooth").Bool()
	finder := &c.Sim.Paths
	path, cost := finder.Path(g, terrain, from, to)
	if smooth {
		path = finder.Smooth(g, terrain, path)
	}
	c.Charge(finder.Work / unitsPerInstruction)
	if path == nil {
		return c.Return(nil)
	}
	fitCells(c, len(path))
	return c.Return(cellList(c, path), cost)
}

func readGoals(a script.Arg, g *grid.Grid) (goals []grid.Cell) {
	if !a.IsTable() {
		for index, v := range sameSize(a, g).Values() {
			if v != 0 {
				goals = append(goals, g.CellOf(index))
			}
		}
		return goals
	}
	items := a.List()
	if len(items)%2 != 0 {
		a.Fail("goals must be a list of x, y, x, y..., and has %d numbers", len(items))
	}
	for i := 0; i < len(items); i += 2 {
		goals = append(goals, checkCell(a.Call, g.Bounds(), grid.Cell{X: whole(items[i]), Y: whole(items[i+1])}))
	}
	return goals
}

// intoGrid returns the grid that an option names for the answer, or nil.
func intoGrid(r script.Record, g *grid.Grid) *grid.Grid {
	if r.Get("into").Nil() {
		return nil
	}
	r.Get("into").RequireChangeable()
	return sameSize(r.Get("into"), g)
}

func findField(c script.Call, g *grid.Grid, wantsFlow bool) int {
	goals, r := readGoals(c.Arg(1), g), c.Arg(2).Record(goalsShape)
	terrain, into := readTerrain(r), intoGrid(r, g)
	fitGrid(c, g.W, g.H)
	field, flow := c.Sim.Paths.Field(g, terrain, goals)
	c.Charge(c.Sim.Paths.Work / unitsPerInstruction)
	if wantsFlow {
		field = flow
	}
	if into == nil {
		return returnGrid(c, field)
	}
	into.Place = g.Place
	into.Paste(field, grid.Cell{}, grid.Of(), nil)
	return c.Return(r.Get("into").Value)
}

func findSight(c script.Call, g *grid.Grid) int {
	from, radius := cellIn(c, g, 1), size(c.Arg(3))
	r := c.Arg(4).Record(sightShape)
	walls, mark := grid.Of(blockedValues(r)...), r.Get("value").Or(1).Number()
	seen, result := intoGrid(r, g), r.Get("into").Value
	if seen == g {
		c.Fail("into must be another grid than the one with the walls")
	} else if seen == nil {
		fitGrid(c, g.W, g.H)
		seen = g.Blank()
		result = newGridValue(c, seen)
	}
	c.Charge(g.Sight(from, radius, walls, func(cell grid.Cell) { seen.Set(cell, mark) }) / 2)
	return c.Return(result)
}
