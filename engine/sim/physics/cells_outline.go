package physics

import (
	"image"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// CellEdge is a side of the solid cells that faces the open. It runs clockwise round them.
type CellEdge struct {
	From, To geom.Vec
	Surface  *Surface
	Entity   *world.Entity
}

// mostOutlinedCells is how many cells of a grid can be in view. More would be too small to see, and slow to outline.
const mostOutlinedCells = 1 << 16

// CellEdges visits the outline of the solid cells that meet a rectangle, with straight runs joined. It is for drawing, and changes nothing.
// A side is left out if its middle lies against a part of the same entity that is as solid.
func (s *Space) CellEdges(area geom.Rect, visit func(CellEdge)) {
	box := collide2d.Box{Low: geom.Vec{X: area.X, Y: area.Y}, High: geom.Vec{X: area.X + area.W, Y: area.Y + area.H}}
	for _, c := range s.cells {
		cells := c.source.Near(box).Intersect(c.source.Bounds())
		if cells.Dx()*cells.Dy() > mostOutlinedCells {
			continue
		}
		for _, edge := range c.outline(cells) {
			visit(edge)
		}
	}
}

func (c *Cells) outline(area image.Rectangle) []CellEdge {
	o := outliner{cells: c, ends: map[edgeEnd]int{}}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			o.add(image.Pt(x, y))
		}
	}
	return o.edges
}

type outliner struct {
	cells *Cells
	edges []CellEdge
	ends  map[edgeEnd]int // the edges by each of their ends
}

type edgeEnd struct {
	at, normal geom.Vec
	surface    *Surface
}

func (o *outliner) add(cell image.Point) {
	shape, corner := o.cells.source.At(cell)
	if shape == nil {
		return
	}
	for _, part := range shape.Parts {
		points, surface := part.Hull.Points, &o.cells.body.Shapes[part.Surface].Surface
		for i := range part.Hull.Sides() {
			edge := CellEdge{corner.Add(points[i]), corner.Add(points[(i+1)%len(points)]), surface, o.cells.body.entity}
			normal := part.Hull.Normal(i)
			if !o.isCovered(edge.From.Lerp(edge.To, 0.5).Add(normal.Scale(seamGap)), surface) {
				o.join(edge, normal)
			}
		}
	}
}

func (o *outliner) isCovered(point geom.Vec, surface *Surface) bool {
	source := o.cells.source
	cells := source.Near(collide2d.Box{Low: point, High: point}).Intersect(source.Bounds())
	for i := range cells.Dx() * cells.Dy() {
		shape, corner := source.At(cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx())))
		if shape == nil {
			continue
		}
		for _, part := range shape.Parts {
			other := &o.cells.body.Shapes[part.Surface]
			isAsSolid := !other.Sensor && !other.OneWay || other.Sensor == surface.Sensor && other.OneWay == surface.OneWay
			if isAsSolid && encloses(part.Hull.Points, point.Sub(corner)) {
				return true
			}
		}
	}
	return false
}

func encloses(corners []geom.Vec, point geom.Vec) bool {
	for i, from := range corners {
		if corners[(i+1)%len(corners)].Sub(from).Cross(point.Sub(from)) < 0 {
			return false
		}
	}
	return len(corners) > 2
}

// join adds an edge, or lengthens the one that it goes on from or leads to.
func (o *outliner) join(edge CellEdge, normal geom.Vec) {
	from, to := edgeEnd{edge.From, normal, edge.Surface}, edgeEnd{edge.To, normal, edge.Surface}
	if at, found := o.ends[from]; found && o.edges[at].To == edge.From {
		o.edges[at].To, o.ends[to] = edge.To, at
	} else if at, found := o.ends[to]; found && o.edges[at].From == edge.To {
		o.edges[at].From, o.ends[from] = edge.From, at
	} else {
		o.ends[from], o.ends[to] = len(o.edges), len(o.edges)
		o.edges = append(o.edges, edge)
	}
}
