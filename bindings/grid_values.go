package bindings

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

// cellsPerInstruction is how many cells a simple loop in Go passes in the time of one Lua instruction.
const cellsPerInstruction = 8

// fitGrid pays for a new grid, or stops the script if that would be too large.
func fitGrid(c script.Call, w, h int) {
	if limit := c.Sim.Limits.GridCells; w > limit/h {
		c.Exceed(fmt.Sprintf("a grid of %dx%d cells is too large", w, h), "grid_cells", limit)
	}
	c.Charge(20 + w*h/4)
}

// fitCells pays for a list of cells, and refuses one that no Lua list can hold.
func fitCells(c script.Call, count int) {
	if count > vm.MostItems/2 {
		c.Fail("the answer has %d cells, and a list can hold %d", count, vm.MostItems/2)
	}
	c.Charge(2 * count)
}

// smallNumbers are boxed once, since a path is hundreds of them.
var smallNumbers = func() (boxed [1024]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

func cellList(c script.Call, cells []grid.Cell) *lua.LTable {
	list := c.L.CreateTable(2*len(cells), 0)
	for i, cell := range cells {
		for k, n := range [2]int{cell.X, cell.Y} {
			if uint(n) < uint(len(smallNumbers)) {
				list.RawSetInt(2*i+k+1, smallNumbers[n])
			} else {
				list.RawSetInt(2*i+k+1, lua.LNumber(n))
			}
		}
	}
	return list
}

func gridOf(a script.Arg) *grid.Grid { return a.Object(grid.Kind).(*grid.Grid) }

func newGridValue(c script.Call, g *grid.Grid) lua.LValue { return c.Runtime.Entities.NewObject(g) }

func returnGrid(c script.Call, g *grid.Grid) int { return c.Return(newGridValue(c, g)) }

func whole(a script.Arg) int {
	n := a.Number()
	if n != math.Trunc(n) {
		a.Want("a whole number")
	}
	return portable.Int(n)
}

// anyCell reads two arguments as a column and a row.
func anyCell(c script.Call, first int) grid.Cell {
	return grid.Cell{X: whole(c.Arg(first)), Y: whole(c.Arg(first + 1))}
}

func cellIn(c script.Call, g *grid.Grid, first int) grid.Cell {
	return checkCell(c, g.Bounds(), anyCell(c, first))
}

func checkCell(c script.Call, bounds grid.Area, cell grid.Cell) grid.Cell {
	if !cell.In(bounds) {
		c.Fail("the cell %d, %d is outside the grid, whose cells go from %d, %d to %d, %d", cell.X, cell.Y, bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1)
	}
	return cell
}

// areaIn reads four arguments as x, y, w and h, or none as the whole grid. It pays for one pass over them.
func areaIn(c script.Call, g *grid.Grid, first int) grid.Area {
	area := g.Bounds()
	if !c.Arg(first).Nil() {
		area.Min = anyCell(c, first)
		area.Max = area.Min.Add(grid.Cell{X: c.Arg(first+2).Int(0, script.Largest), Y: c.Arg(first+3).Int(0, script.Largest)})
	}
	if area.Empty() {
		return grid.Area{}
	}
	checkCell(c, g.Bounds(), area.Min)
	checkCell(c, g.Bounds(), area.Max.Sub(grid.Cell{X: 1, Y: 1}))
	c.Charge(area.Dx()*area.Dy()/cellsPerInstruction + area.Dy()/2)
	return area
}

// numbers reads one number, or a list of them.
func numbers(a script.Arg) (values []float64) {
	for _, item := range oneOrMany(a) {
		values = append(values, item.Number()+0)
	}
	return values
}

func valueSet(a script.Arg) *grid.Values { return grid.Of(numbers(a)...) }

// blockedValues reads the key "blocked", which is 1 unless it is given.
func blockedValues(r script.Record) []float64 { return numbers(r.Get("blocked").Or(1)) }

// valueKey reads a key that stands for the value of a cell.
func valueKey(entry script.Entry) float64 { return entry.Key.Number() + 0 }

// sameSize reads another grid, which must be as large as one.
func sameSize(a script.Arg, g *grid.Grid) *grid.Grid {
	other := gridOf(a)
	if other.W != g.W || other.H != g.H {
		a.Want("a " + g.String())
	}
	return other
}
