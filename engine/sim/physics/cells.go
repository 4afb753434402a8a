package physics

import (
	"cmp"
	"image"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// Solid cells are in no index, since a grid is its own. A cell's pieces are made when something comes near it,
// so an edit costs the physics nothing, and the size of the grid does not matter.

// CellSource is a grid or a tile layer, as the physics sees it.
type CellSource interface {
	// Bounds returns all of its cells.
	Bounds() image.Rectangle
	// Near returns cells that include all those whose shapes meet a box. They may be out of bounds.
	Near(box collide2d.Box) image.Rectangle
	// Around returns a box that holds the shapes of some cells.
	Around(cells image.Rectangle) collide2d.Box
	// At returns a cell's shape, or nil, and the point that the shape is measured from. A shape must never change.
	At(cell image.Point) (*CellShape, geom.Vec)
}

// CellShape is what is solid in a cell. It has at most 256 parts; see cellParts.
type CellShape struct{ Parts []CellPart }

// CellPart is a convex part of a CellShape.
type CellPart struct {
	Hull    collide2d.Hull
	Surface int // an index into the surfaces that were given to SetCells
}

// Cells is the solid cells of one entity.
type Cells struct {
	source CellSource
	body   *Body
	groups []collide2d.Groups // of each surface
	made   map[uint32]*madeCell
}

// madeCell keeps a cell's pieces for the next search. They may be made again at any time, so compare them with comparePieces.
type madeCell struct {
	shape  *CellShape
	corner geom.Vec
	pieces []piece
}

// mostMadeCells is how many cells are kept from one tick to the next.
const mostMadeCells = 1 << 15

func cellsSpec(surfaces []Surface, silent bool) *Spec {
	spec := &Spec{Type: Static, Silent: silent}
	for _, surface := range surfaces {
		spec.Shapes = append(spec.Shapes, ShapeSpec{Surface: surface})
	}
	return spec
}

// CheckSurfaces refuses surfaces that name more categories than are free.
func (s *Space) CheckSurfaces(surfaces []Surface) error {
	return s.categories.check(cellsSpec(surfaces, false))
}

// SetCells makes a source solid for as long as a new entity lives. The surfaces must have passed CheckSurfaces.
func (s *Space) SetCells(e *world.Entity, source CellSource, surfaces []Surface, silent bool) {
	c := &Cells{source: source, made: map[uint32]*madeCell{}}
	c.body = &Body{
		Spec: cellsSpec(surfaces, silent), kind: Static, id: uint64(e.ID), entity: e, pose: new(world.Pose), was: new(world.Pose), velocity: new(world.Velocity),
		account: s.world.Budget.Of(e.Owner), solver: &s.immovable, seamed: true, entered: true,
	}
	eachCategory(c.body.Spec, s.categories.hold)
	for i := range surfaces {
		c.groups = append(c.groups, s.categories.groups(&surfaces[i]))
	}
	s.cells = append(s.cells, c)
}

// cellsOf returns the cells of the entity with an id, or nil.
func (s *Space) cellsOf(id world.ID) *Cells {
	at, found := slices.BinarySearchFunc(s.cells, id, func(c *Cells, id world.ID) int { return cmp.Compare(c.body.entity.ID, id) })
	if !found {
		return nil
	}
	return s.cells[at]
}

func (s *Space) removeCells(e *world.Entity) {
	if c := s.cellsOf(e.ID); c != nil {
		eachCategory(c.body.Spec, s.categories.release)
		s.cells = slices.DeleteFunc(s.cells, func(other *Cells) bool { return other == c })
	}
}

func (s *Space) forgetMadeCells() {
	for _, c := range s.cells {
		if len(c.made) > mostMadeCells/len(s.cells) {
			c.made = map[uint32]*madeCell{}
		}
	}
}

// numberOf counts the cells row by row from 1, so that 0 can mean no cell.
func (c *Cells) numberOf(cell image.Point) uint32 {
	bounds := c.source.Bounds()
	return uint32(1 + (cell.Y-bounds.Min.Y)*bounds.Dx() + cell.X - bounds.Min.X)
}

func (c *Cells) cellOf(number uint32) image.Point {
	bounds := c.source.Bounds()
	width := max(1, bounds.Dx())
	return bounds.Min.Add(image.Pt(int(number-1)%width, int(number-1)/width))
}

// CellOf returns the cell of an entity that has a number, and false if it has no cells or the number is 0.
func (s *Space) CellOf(id world.ID, number uint32) (image.Point, bool) {
	c := s.cellsOf(id)
	if c == nil || number == 0 {
		return image.Point{}, false
	}
	return c.cellOf(number), true
}

// piecesAt returns the pieces of a cell that is in bounds.
func (c *Cells) piecesAt(cell image.Point) []piece {
	shape, corner := c.source.At(cell)
	if shape == nil {
		return nil
	}
	number := c.numberOf(cell)
	if made := c.made[number]; made != nil && made.shape == shape && made.corner == corner {
		return made.pieces
	}
	made := &madeCell{shape, corner, make([]piece, len(shape.Parts))}
	for i, part := range shape.Parts {
		p := &made.pieces[i]
		*p = newPiece(c.body, part.Hull, &c.body.Shapes[part.Surface].Surface)
		p.cell, p.index, p.account = number, uint16(i), c.body.account
		for k, point := range part.Hull.Points {
			p.hull.Points[k] = corner.Add(point)
		}
		p.entry = collide2d.Entry[*piece]{Box: p.hull.Bounds(), Groups: c.groups[part.Surface], Item: p}
	}
	if len(c.made) >= 2*mostMadeCells { // one huge query must not fill the memory
		c.made = map[uint32]*madeCell{}
	}
	c.made[number] = made
	return made.pieces
}

// cellPiece returns a piece of a cell by its numbers, or nil if the cell is no longer solid.
func (s *Space) cellPiece(id world.ID, number uint32, index uint16) *piece {
	c := s.cellsOf(id)
	if c == nil || !c.cellOf(number).In(c.source.Bounds()) {
		return nil
	}
	pieces := c.piecesAt(c.cellOf(number))
	if len(pieces) == 0 {
		return nil
	}
	return &pieces[min(int(index), len(pieces)-1)]
}
