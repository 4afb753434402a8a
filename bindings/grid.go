package bindings

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
)

var placeShape = &script.Shape{Name: "GridPlace", Doc: "Where a grid lies in the world. A key that is left out stays as it is.", Keys: []string{
	"x?: number -- The top left corner of its first cell, in pixels. At first 0.", "y?: number",
	"size?: number -- The width and height of a cell, in pixels. At first 16.", "w?: number -- For cells that are not square.", "h?: number",
}}

// gridMethod declares a method of grids.
func gridMethod(name string, when script.Mode, sig, doc string, call func(c script.Call, g *grid.Grid) int) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: when, Call: func(c script.Call) int {
		return call(c, c.SelfObject(grid.Kind).(*grid.Grid))
	}}
}

// gridChange declares a method that changes nothing but its grid.
func gridChange(name, sig, doc string, call func(c script.Call, g *grid.Grid) int) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Reads, Call: func(c script.Call) int {
		return call(c, c.SelfToChange(grid.Kind).(*grid.Grid))
	}}
}

func init() {
	const legend = "legend?: table<string, number>"
	register(script.Module{
		Name: "grid", Shapes: []*script.Shape{placeShape},
		Doc: "Rectangles of numbers, for levels, paths and sight. Cells count from 0. A list of cells is x, y, x, y...",
		Funcs: []script.Func{
			{Name: "new", Sig: "w: integer, h: integer, fill?: number -> Grid", When: script.Reads, Doc: "Returns a grid with one value in every cell, by default 0.",
				Call: func(c script.Call) int {
					w, h := c.Arg(1).Int(1, script.Largest), c.Arg(2).Int(1, script.Largest)
					fill := c.Arg(3).Or(0).Number()
					fitGrid(c, w, h)
					g := grid.New(w, h)
					g.Fill(g.Bounds(), fill)
					return returnGrid(c, g)
				}},
			{Name: "from_text", Sig: "text: string, " + legend + " -> Grid", When: script.Reads,
				Doc:  `Returns a grid with a row for each line. The legend gives each character's value: by default "." and a space are 0, "#" is 1, and a digit is itself.`,
				Call: func(c script.Call) int { return gridFromText(givenText(c)) }},
			{Name: "read", Sig: "path: string, " + legend + " -> Grid", When: script.Reads, Doc: "Is `from_text` for a file, whose line an error then names.",
				Call: func(c script.Call) int { return gridFromText(fileText(c)) }},
			{Name: "line", Sig: "x1: integer, y1: integer, x2: integer, y2: integer -> integer[]", When: script.Always,
				Doc: "Returns the cells of a straight line, with both ends. It is the same line from either end.",
				Call: func(c script.Call) int {
					from, to := anyCell(c, 1), anyCell(c, 3)
					fitCells(c, grid.Steps(from, to)+1)
					return c.Return(cellList(c, grid.Line(from, to)))
				}},
		},
		Types: []script.Type{{
			Name:    grid.Kind,
			Doc:     "A rectangle of numbers. Keep it in `state` or on an entity; it is freed when nothing refers to it. A method that changes it returns it. Where x, y, w and h are optional, the default is the whole grid. `draw` handlers and bots may change only a grid that they have made in the same frame or tick.",
			Methods: slices.Concat(gridBasics(), gridEdits(), gridSearches(), gridLayers()),
		}},
	})
}

func gridBasics() []script.Func {
	return []script.Func{
		gridMethod("get", script.Reads, "x: integer, y: integer -> number", "Returns a cell's value. A cell outside the grid is an error.",
			func(c script.Call, g *grid.Grid) int { return c.Return(lua.LNumber(g.At(cellIn(c, g, 1)))) }),
		gridChange("set", "x: integer, y: integer, value: number -> Grid", "Changes a cell.", func(c script.Call, g *grid.Grid) int {
			g.Set(cellIn(c, g, 1), c.Arg(3).Number())
			return c.ReturnSelf()
		}),
		gridMethod("at", script.Reads, "x: number, y: number -> number?", "Returns the value under a point in the world, or nil outside the grid.", func(c script.Call, g *grid.Grid) int {
			if cell := g.CellAt(point(c, 1)); g.Has(cell) {
				return c.Return(lua.LNumber(g.At(cell)))
			}
			return c.Return(nil)
		}),
		gridMethod("size", script.Reads, "-> integer, integer", "Returns its columns and rows.", func(c script.Call, g *grid.Grid) int { return c.Return(g.W, g.H) }),
		gridMethod("inside", script.Reads, "x: integer, y: integer -> boolean", "Returns whether it has a cell.",
			func(c script.Call, g *grid.Grid) int { return c.Return(g.Has(anyCell(c, 1))) }),
		gridMethod("to_text", script.Reads, "legend?: table<string, number> -> string", "Returns a line for each row, as `grid.from_text` reads it.",
			func(c script.Call, g *grid.Grid) int {
				legend := readLegend(c.Arg(1))
				c.FitString(g.Len() + g.H - 1)
				c.Charge(g.Len())
				text, err := g.Text(legend)
				c.Check(err)
				c.FitString(len(text))
				return c.Return(text)
			}),
		gridChange("place", "place: GridPlace -> Grid",
			"Says where it lies in the world, for drawing, collision and steering. A grid that is made from it lies in the same place.", placeGrid),
		gridMethod("cell", script.Reads, "x: number, y: number -> integer, integer", "Returns the cell under a point in the world. It may be outside the grid.",
			func(c script.Call, g *grid.Grid) int {
				cell := g.CellAt(point(c, 1))
				return c.Return(cell.X, cell.Y)
			}),
		gridMethod("center", script.Reads, "x: integer, y: integer -> number, number", "Returns the middle of a cell in the world.", func(c script.Call, g *grid.Grid) int {
			center := g.Center(anyCell(c, 1))
			return c.Return(center.X, center.Y)
		}),
		gridMethod("centers", script.Reads, "cells: number[] -> number[]", "Returns the middles of some cells in the world, as `steer.path` takes them.",
			func(c script.Call, g *grid.Grid) int {
				if c.Arg(1).Nil() {
					c.Arg(1).Want("a list")
				}
				points := c.Arg(1).Points()
				for i, p := range points {
					points[i] = g.Origin.Add(geom.Vec{X: (p.X + 0.5) * g.Size.X, Y: (p.Y + 0.5) * g.Size.Y})
				}
				return c.Return(flat(points))
			}),
	}
}

func placeGrid(c script.Call, g *grid.Grid) int {
	r := c.Arg(1).Record(placeShape)
	side := func(key string, now float64) float64 {
		if r.Get(key).Nil() {
			key = "size"
		}
		return r.Get(key).Or(now).Between(grid.SmallestCell, 1e6)
	}
	g.Place = grid.Place{
		Origin: geom.Vec{X: r.Get("x").Or(g.Origin.X).Number() + 0, Y: r.Get("y").Or(g.Origin.Y).Number() + 0},
		Size:   geom.Vec{X: side("w", g.Size.X), Y: side("h", g.Size.Y)},
	}
	return c.ReturnSelf()
}

func readLegend(a script.Arg) grid.Legend {
	if a.Nil() {
		return grid.DefaultLegend()
	}
	legend, r := grid.Legend{}, a.Record(nil)
	for _, symbol := range r.Names() {
		if utf8.RuneCountInString(symbol) != 1 || strings.ContainsAny(symbol, "\r\n") {
			a.Fail("each key of a legend is one character, and %q is not", fault.Shorten(symbol, 40))
		}
		legend[[]rune(symbol)[0]] = r.Get(symbol).Number() + 0
	}
	return legend
}

func gridFromText(source dataText) int {
	c, text := source.Call, source.text
	c.Charge(len(text) / 4)
	legend := readLegend(c.Arg(2))
	_, namesSpace := legend[' ']
	rows, firstLine := grid.Rows(text, namesSpace && !c.Arg(2).Nil())
	fitGrid(c, grid.Width(rows), max(1, len(rows)))
	c.Charge(grid.Width(rows) * len(rows))
	g, err := grid.FromRows(rows, legend)
	if inRow, is := errors.AsType[*grid.TextError](err); is {
		source.failAt(firstLine+inRow.Row, 0, err.Error())
	}
	c.Check(err)
	return returnGrid(c, g)
}
