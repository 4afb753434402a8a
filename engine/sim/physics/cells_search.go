package physics

import (
	"image"
	"math"

	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide2d"
)

// The cost of looking at a cell, and at each of its pieces.
const (
	cellWork      = 2
	cellPieceWork = 12
)

// payment charges some work, and reports whether to go on.
type payment func(work int) bool

func paidBy(account *budget.Account, task budget.Task) payment {
	return func(work int) bool { return account.Charge(task, work) }
}

// countedIn adds the work to a total that is charged later. It stops at what no script could pay.
func (s *Space) countedIn(total *int) payment {
	return func(work int) bool {
		*total += work
		return int64(*total) <= s.MostWork
	}
}

// cellsIn visits the wanted pieces of solid cells whose boxes meet a box.
func (s *Space) cellsIn(box collide2d.Box, wanted collide2d.Wanted, pay payment, visit func(*piece)) {
	for _, c := range s.cells {
		if c.body.account.Suspended() {
			continue
		}
		area := c.source.Near(box).Intersect(c.source.Bounds())
		if !pay(cellWork * (1 + area.Dx()*area.Dy())) {
			return
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				pieces := c.piecesAt(image.Pt(x, y))
				if len(pieces) > 0 && !pay(cellPieceWork*len(pieces)) {
					return
				}
				for i := range pieces {
					if p := &pieces[i]; wanted.Admits(&p.entry.Groups) && p.entry.Box.Meets(&box) {
						visit(p)
					}
				}
			}
		}
	}
}

// pairWithCells lists the pairs of moving pieces and solid cells. It reports false if an owner could not pay.
func (s *Space) pairWithCells() bool {
	if len(s.cells) == 0 {
		return true
	}
	paid := true
	for _, b := range s.moving {
		pay := paidBy(b.account, contactTask)
		for i := range b.pieces {
			own := &b.pieces[i]
			s.cellsIn(own.entry.Box, own.entry.Partners(), pay, func(cell *piece) {
				if paid && cell.id != own.id && own.entry.Meets(&cell.entry.Groups) {
					paid = s.addPair(own, cell)
				}
			})
		}
		if !paid || !b.account.Open() {
			return false
		}
	}
	return true
}

// cellSearch is collide2d.Index.Nearest for solid cells. It halves the grid again and again, and takes the nearer half first.
type cellSearch struct {
	wanted   collide2d.Wanted
	within   float64
	distance func(*collide2d.Box) float64
	visit    func(p *piece, distance float64) float64
	pay      payment

	cells *Cells
	box   collide2d.Box // it is kept here, so that measuring allocates nothing
}

// nearestCells runs a search, and returns the greatest distance that is still of interest.
func (s *Space) nearestCells(search cellSearch) float64 {
	if len(s.cells) == 0 {
		return search.within
	}
	running := new(search)
	running.within = min(running.within, math.MaxFloat64)
	for _, c := range s.cells {
		if all := c.source.Bounds(); !c.body.account.Suspended() && !all.Empty() {
			running.cells = c
			running.enter(all, running.measure(all))
		}
	}
	return running.within
}

func (cs *cellSearch) measure(area image.Rectangle) float64 {
	cs.box = cs.cells.source.Around(area)
	return cs.distance(&cs.box)
}

func (cs *cellSearch) enter(area image.Rectangle, distance float64) {
	if !cs.pay(2*cellWork) || !(distance <= cs.within) {
		return
	}
	near, far := area, area
	switch {
	case area.Dx() > area.Dy():
		near.Max.X = area.Min.X + area.Dx()/2
		far.Min.X = near.Max.X
	case area.Dy() > 1:
		near.Max.Y = area.Min.Y + area.Dy()/2
		far.Min.Y = near.Max.Y
	default:
		cs.enterCell(area.Min)
		return
	}
	toNear, toFar := cs.measure(near), cs.measure(far)
	if toFar < toNear {
		near, far = far, near
		toNear, toFar = toFar, toNear
	}
	cs.enter(near, toNear)
	cs.enter(far, toFar)
}

func (cs *cellSearch) enterCell(cell image.Point) {
	pieces := cs.cells.piecesAt(cell)
	cs.pay(cellPieceWork * len(pieces))
	for i := range pieces {
		p := &pieces[i]
		if distance := cs.distance(&p.entry.Box); distance <= cs.within && cs.wanted.Admits(&p.entry.Groups) {
			cs.within = min(cs.within, cs.visit(p, distance))
		}
	}
}

// wakeIfEdited wakes a sleeping body when a cell that it is near has been changed to press into it, or to leave it.
func (s *Space) wakeIfEdited(p *pair) {
	const deep, apart = 1, 0.5 // in pixels; a body at rest is neither
	if !p.a.body.Asleep && !p.b.body.Asleep {
		return
	}
	gap, _ := s.tester.Gap(p.a.hull, p.b.hull)
	last := findTouch(s.touching, p.key)
	if gap < -deep && (last == nil || !last.Passed) || gap > apart && last != nil {
		p.a.body.wake()
		p.b.body.wake()
	}
}
