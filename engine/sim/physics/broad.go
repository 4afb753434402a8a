package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
)

const (
	cellSize = 128
	// A static body over more cells than this is tested by every search instead.
	mostCells = 256
)

// broadPhase keeps moving bodies sorted along x, and static ones in a grid, so that a large map costs no more than a small one.
// What it finds is sorted by id, so its own order cannot change a result.
type broadPhase struct {
	moving      []*Body
	inOrder     []*Body // the moving bodies in order of creation, which is also their order in memory
	fast        []*Body
	stale       bool // those lists may hold bodies that are gone
	unsorted    int
	static      []*Body
	cells       map[[2]int32][]*Body
	oversize    []*Body
	indexed     int // how many of static are in the grid
	rebuildAt   int
	anchorMoves int
	searches    int
	spans       []cp.BB // the bounds of the moving bodies, in one array for a quick scan
	sweeper     sweeper
	sparePairs  []pair // for sorting
}

func (s *Space) index(b *Body) {
	if b.Type == Static {
		s.static = append(s.static, b)
	} else {
		s.moving, s.inOrder = append(s.moving, b), append(s.inOrder, b)
		s.unsorted++
		if b.Fast {
			s.fast = append(s.fast, b)
		}
	}
	s.stale = s.stale || b.gone
}

func (s *Space) dropGone() {
	if s.stale {
		s.moving = slices.DeleteFunc(s.moving, dead)
		s.inOrder = slices.DeleteFunc(s.inOrder, dead)
		s.fast = slices.DeleteFunc(s.fast, dead)
		s.stale = false
	}
}

func dead(b *Body) bool { return !b.live() }

// cellRange returns the cells under a box, and whether they are few enough to visit.
func cellRange(box cp.BB) (low, high [2]int32, few bool) {
	cell := func(v float64) int32 { return int32(geom.Clamp(math.Floor(v/cellSize), -1<<29, 1<<29)) }
	low, high = [2]int32{cell(box.L), cell(box.B)}, [2]int32{cell(box.R), cell(box.T)}
	return low, high, int64(high[0]-low[0]+1)*int64(high[1]-low[1]+1) <= mostCells
}

func (s *Space) refreshStatic() {
	if s.anchorMoves != s.world.AnchorMoves || len(s.static) >= s.rebuildAt {
		s.static = slices.DeleteFunc(s.static, dead)
		s.cells, s.oversize, s.indexed = map[[2]int32][]*Body{}, nil, 0
		s.anchorMoves, s.rebuildAt = s.world.AnchorMoves, 2*len(s.static)+16
	}
	for _, b := range s.static[s.indexed:] {
		b.place()
		low, high, few := cellRange(b.bounds)
		if !few {
			s.oversize = append(s.oversize, b)
			continue
		}
		for y := low[1]; y <= high[1]; y++ {
			for x := low[0]; x <= high[0]; x++ {
				s.cells[[2]int32{x, y}] = append(s.cells[[2]int32{x, y}], b)
			}
		}
	}
	s.indexed = len(s.static)
}

func (s *Space) eachStatic(box cp.BB, visit func(*Body)) {
	s.searches++
	try := func(bodies []*Body) {
		for _, b := range bodies {
			if b.lastSearch != s.searches && b.bounds.Intersects(box) && b.live() {
				b.lastSearch = s.searches
				visit(b)
			}
		}
	}
	low, high, few := cellRange(box)
	if !few || len(s.static) <= 8 {
		try(s.static)
		return
	}
	try(s.oversize)
	for y := low[1]; y <= high[1]; y++ {
		for x := low[0]; x <= high[0]; x++ {
			try(s.cells[[2]int32{x, y}])
		}
	}
}

// near returns the bodies whose bounds meet a box, by id, placed where their entities now are.
func (s *Space) near(box cp.BB) (found []*Body) {
	s.refreshStatic()
	s.eachStatic(box, func(b *Body) { found = append(found, b) })
	for _, b := range s.inOrder {
		if !b.live() {
			continue
		}
		b.place()
		if b.bounds.Intersects(box) {
			found = append(found, b)
		}
	}
	slices.SortFunc(found, func(a, b *Body) int { return cmp.Compare(a.entity.ID, b.entity.ID) })
	return found
}

// sortMoving uses an insertion sort, since bodies move little between steps.
func (s *Space) sortMoving() {
	if s.unsorted > 16 {
		slices.SortFunc(s.moving, func(a, b *Body) int { return cmp.Compare(a.bounds.L, b.bounds.L) })
	}
	s.unsorted, s.spans = 0, s.spans[:0]
	for i, b := range s.moving {
		s.spans = append(s.spans, b.bounds)
		for ; i > 0 && s.spans[i-1].L > b.bounds.L; i-- {
			s.moving[i], s.spans[i] = s.moving[i-1], s.spans[i-1]
		}
		s.moving[i], s.spans[i] = b, b.bounds
	}
}
