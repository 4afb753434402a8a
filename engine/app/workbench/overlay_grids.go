package workbench

import (
	"fmt"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/grid"
	"perigee/engine/sim/paths"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
)

// These keep the overlay quick and readable in a large game.
const (
	mostCourses    = 200
	smallestArrow  = 8  // the least width of a cell on screen that gets an arrow
	smallestNumber = 22 // the same for a number
)

func (o *overlay) paintCells(pen overlayPen, s *sim.Sim) {
	sim.Physics.Of(s).CellEdges(pen.list.Visible(), func(edge physics.CellEdge) {
		part := collisionPart
		if edge.Surface.Sensor {
			part = sensorsPart
		} else if edge.Surface.OneWay {
			part.Color = oneWayColor
		}
		if !o.off[part.ID] {
			pen.path(part.Color, edge.From, edge.To)
		}
	})
}

// paintCourses draws the way ahead of each steered entity in view, and the fields that are followed.
func (o *overlay) paintCourses(pen overlayPen, s *sim.Sim, between float64) {
	var fields []*grid.Grid
	view, drawn := pen.list.Visible(), 0
	for _, row := range sim.Courses.Of(s).Rows() {
		pose := row.Entity.Between(between)
		at, flow := geom.Vec{X: pose.X, Y: pose.Y}, row.Data.Flow()
		switch {
		case !row.Live():
		case flow != nil && !slices.Contains(fields, flow):
			fields = append(fields, flow)
		case flow == nil && drawn < mostCourses && view.Contains(at) && !o.off[pathsPart.ID]:
			ahead := row.Data.Ahead(at)
			pen.path(pathsPart.Color, append([]geom.Vec{at}, ahead...)...)
			pen.ring(ahead[len(ahead)-1], 4, pathsPart.Color, 1)
			drawn++
		}
	}
	for _, flow := range fields {
		if !o.off[fieldsPart.ID] {
			pen.eachCell(flow, smallestArrow, func(center geom.Vec, value float64) { pen.arrow(center, flow.Size, value) })
		}
	}
}

func (p overlayPen) eachCell(g *grid.Grid, leastSize float64, visit func(center geom.Vec, value float64)) {
	if min(g.Size.X, g.Size.Y)*p.zoom < leastSize {
		return
	}
	cells := g.Under(p.list.Visible()).Intersect(g.Bounds())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := grid.Cell{X: x, Y: y}
			visit(g.Center(cell), g.At(cell))
		}
	}
}

func (p overlayPen) arrow(center, size geom.Vec, value float64) {
	if value == paths.Goal {
		p.ring(center, 5, fieldsPart.Color, 1)
	} else if way, leads := paths.Way(value); leads {
		ahead := geom.Vec{X: float64(way.X), Y: float64(way.Y)}
		ahead = ahead.Scale(0.2 * min(size.X, size.Y) / ahead.Length())
		p.path(fieldsPart.Color.Fade(0.7), center.Add(ahead.Rotate(140)), center.Add(ahead), center.Add(ahead.Rotate(-140)))
	}
}

// values writes each cell's number in it.
func (p overlayPen) values(g *grid.Grid, color geom.Color) {
	words := drawlist.NewLook()
	words.TextSize, words.Color, words.Outline = 11, color, geom.Black
	words.ScaleX, words.ScaleY = 1/p.zoom, 1/p.zoom
	p.eachCell(g, smallestNumber, func(center geom.Vec, value float64) {
		words.Text = fmt.Sprintf("%.3g", value)
		p.list.Add(&words, center.X, center.Y, 0)
	})
}
