package bindings

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

var (
	joinShape     = &script.Shape{Name: "JoinOptions", Keys: []string{"diagonal?: boolean -- Cells that meet at a corner are joined too. Default false."}}
	neighborShape = &script.Shape{Name: "NeighborOptions", Keys: []string{
		"diagonal?: boolean -- All eight neighbours count, and not only four. Default true.", "self?: boolean -- The cell counts too. Default false.",
		"edge?: boolean -- What lies outside the grid counts. Default false.",
	}}
	pasteShape = &script.Shape{Name: "PasteOptions", Keys: []string{
		"skip?: number|number[] -- Values of the other grid to leave out.", "onto?: number|number[] -- Writes only over these values. Default: all.",
	}}
)

func init() { register(script.Module{Shapes: []*script.Shape{joinShape, neighborShape, pasteShape}}) }

func gridEdits() []script.Func {
	const area, values = "x?: integer, y?: integer, w?: integer, h?: integer", "values: number|number[]"
	changes := func(name, sig, doc string, change func(script.Call, *grid.Grid)) script.Func {
		return gridChange(name, sig+" -> Grid", doc, func(c script.Call, g *grid.Grid) int {
			change(c, g)
			return c.ReturnSelf()
		})
	}
	return []script.Func{
		changes("fill", "value: number, "+area, "Sets every cell of a rectangle.", func(c script.Call, g *grid.Grid) { g.Fill(areaIn(c, g, 2), c.Arg(1).Number()) }),
		changes("replace", values+", value: number, "+area, "Changes the cells that have one of some values.", replaceValues),
		changes("threshold", "level: number, below: number, above: number", "Gives one value to the cells below a level, and another to the rest.", threshold),
		changes("set_line", "x1: integer, y1: integer, x2: integer, y2: integer, value: number", "Sets the cells of a straight line.", func(c script.Call, g *grid.Grid) {
			from, to := cellIn(c, g, 1), cellIn(c, g, 3)
			value := c.Arg(5).Number()
			c.Charge(grid.Steps(from, to))
			for _, cell := range grid.Line(from, to) {
				g.Set(cell, value)
			}
		}),
		changes("fill_oval", "value: number, x: integer, y: integer, radius: number, radius_y?: number",
			"Sets the cells within a radius of one. `radius_y` makes an oval of the circle. It leaves out the cells that fall outside.", func(c script.Call, g *grid.Grid) {
				radii := geom.Vec{X: size(c.Arg(4)), Y: size(c.Arg(5).Or(c.Arg(4).Value))}
				c.Charge(g.FillOval(anyCell(c, 2), radii, c.Arg(1).Number()) / 2)
			}),
		changes("paste", "other: Grid, x?: integer, y?: integer, options?: PasteOptions",
			"Writes another grid onto it, with that one's first cell at x, y. It leaves out the cells that fall outside.", paste),
		changes("add", "other: Grid|number, factor?: number", "Adds a number to every cell, or the cells of another grid of its size, times a factor.", addToGrid),
		gridChange("flood", "x: integer, y: integer, value: number, options?: JoinOptions -> integer",
			"Sets a cell, and all those of its old value that are joined to it. Returns how many changed.", func(c script.Call, g *grid.Grid) int {
				count := g.Flood(cellIn(c, g, 1), c.Arg(3).Number(), joinWays(c.Arg(4)))
				c.Charge(count)
				return c.Return(count)
			}),
		gridMethod("copy", script.Reads, area+" -> Grid", "Returns a rectangle as a new grid, which lies where that rectangle does.", func(c script.Call, g *grid.Grid) int {
			area := areaIn(c, g, 1)
			if area.Empty() {
				c.Fail("a grid has at least one cell")
			}
			fitGrid(c, area.Dx(), area.Dy())
			return returnGrid(c, g.Copy(area))
		}),
		gridMethod("count", script.Reads, values+", "+area+" -> integer", "Returns how many cells have one of some values.",
			func(c script.Call, g *grid.Grid) int { return c.Return(g.Count(areaIn(c, g, 2), valueSet(c.Arg(1)))) }),
		gridMethod("find", script.Reads, values+", "+area+" -> integer[]", "Returns the cells that have one of some values, row by row.", func(c script.Call, g *grid.Grid) int {
			area, wanted := areaIn(c, g, 2), valueSet(c.Arg(1))
			fitCells(c, g.Count(area, wanted))
			return c.Return(cellList(c, g.Find(area, wanted)))
		}),
		gridMethod("count_neighbors", script.Reads, values+", options?: NeighborOptions -> Grid",
			"Returns a new grid that counts, for each cell, the neighbours that have one of some values.", countNeighbors),
		gridMethod("regions", script.Reads, values+", options?: JoinOptions -> Grid, integer[]",
			"Numbers the groups of joined cells that have one of some values, from 1 for the largest. Returns a new grid of those numbers, with 0 elsewhere, and each group's size.", findRegions),
	}
}

func joinWays(options script.Arg) []grid.Cell {
	return grid.Neighbors(options.Record(joinShape).Get("diagonal").Bool())
}

func paste(c script.Call, g *grid.Grid) {
	other, at := gridOf(c.Arg(1)), grid.Cell{X: whole(c.Arg(2).Or(0)), Y: whole(c.Arg(3).Or(0))}
	r := c.Arg(4).Record(pasteShape)
	var onto *grid.Values
	if !r.Get("onto").Nil() {
		onto = valueSet(r.Get("onto"))
	}
	c.Charge(other.Len()/4 + other.H)
	g.Paste(other, at, valueSet(r.Get("skip").Or([]any{})), onto)
}

func replaceValues(c script.Call, g *grid.Grid) {
	old, value := valueSet(c.Arg(1)), c.Arg(2).Number()
	g.Change(areaIn(c, g, 3), func(v float64) float64 {
		if old.Has(v) {
			return value
		}
		return v
	})
}

func threshold(c script.Call, g *grid.Grid) {
	level := c.Arg(1).Number()
	below, above := c.Arg(2).Number(), c.Arg(3).Number()
	c.Charge(g.Len() / 4)
	g.Change(g.Bounds(), func(v float64) float64 {
		if v < level {
			return below
		}
		return above
	})
}

func addToGrid(c script.Call, g *grid.Grid) {
	factor := c.Arg(2).Or(1).Number()
	fitGrid(c, g.W, g.H)
	sums := slices.Clone(g.Values())
	if _, isNumber := c.Arg(1).Value.(lua.LNumber); isNumber {
		amount := c.Arg(1).Number() * factor
		for i := range sums {
			sums[i] += amount
		}
	} else {
		for i, v := range sameSize(c.Arg(1), g).Values() {
			sums[i] += float64(v * factor)
		}
	}
	if at := slices.IndexFunc(sums, func(sum float64) bool { return math.Abs(sum) > script.Largest }); at >= 0 {
		c.Fail("the cell %d, %d would not be between -1e12 and 1e12", at%g.W, at/g.W)
	}
	copy(g.Rewrite(), sums)
}

func countNeighbors(c script.Call, g *grid.Grid) int {
	wanted, r := valueSet(c.Arg(1)), c.Arg(2).Record(neighborShape)
	ways := slices.Clone(grid.Neighbors(r.Get("diagonal").Or(true).Bool()))
	if r.Get("self").Bool() {
		ways = append(ways, grid.Cell{})
	}
	fitGrid(c, g.W, g.H)
	c.Charge(g.Len()/4 + g.H)
	return returnGrid(c, g.Neighbors(wanted, ways, r.Get("edge").Bool()))
}

func findRegions(c script.Call, g *grid.Grid) int {
	wanted, ways := valueSet(c.Arg(1)), joinWays(c.Arg(2))
	fitGrid(c, g.W, g.H)
	c.Charge(g.Len())
	numbered, sizes := g.Regions(wanted, ways)
	if len(sizes) > vm.MostItems {
		c.Fail("there are %d regions, and a list can hold %d", len(sizes), vm.MostItems)
	}
	c.Charge(8 * len(sizes))
	list := make([]float64, len(sizes))
	for i, size := range sizes {
		list[i] = float64(size)
	}
	return c.Return(newGridValue(c, numbered), list)
}
