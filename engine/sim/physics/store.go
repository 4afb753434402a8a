package physics

import (
	"iter"
	"math/bits"

	"perigee/engine/base/geom"
)

const (
	pageBodies = 64 // one for each bit of a page's masks
	// storedCorners is the most corners of a body of one piece that are kept in its page.
	storedCorners = 4
)

// The lists of bodies that a step goes through.
const (
	movingList   = iota
	fastList     // those of them that are fast
	compoundList // those of several pieces
	listCount
)

// page holds some bodies, with each kind of their data side by side. It never moves, so anything can point into it.
type page struct {
	bodies [pageBodies]Body
	pieces [pageBodies][1]piece
	points [pageBodies][2 * storedCorners]geom.Vec

	flights *[pageBodies]flight // nil until one of the bodies is fast
	taken   uint64
	listed  [listCount]uint64
}

// store keeps bodies in pages, and lists them in the order of their memory, however they came and went.
// The processor then fetches ahead of a loop, and a world that outgrows its cache costs little more for each body.
type store struct {
	pages     []*page // nil where one was empty
	firstOpen int     // the pages before this one are full
}

func (st *store) pageOf(b *Body) (*page, int) {
	return st.pages[b.slot/pageBodies], b.slot % pageBodies
}

// take returns an empty body, with room for one piece and its points.
func (st *store) take() (*Body, []geom.Vec) {
	for st.firstOpen < len(st.pages) && st.pages[st.firstOpen] != nil && ^st.pages[st.firstOpen].taken == 0 {
		st.firstOpen++
	}
	if st.firstOpen == len(st.pages) {
		st.pages = append(st.pages, nil)
	}
	if st.pages[st.firstOpen] == nil {
		st.pages[st.firstOpen] = new(page)
	}
	p := st.pages[st.firstOpen]
	i := bits.TrailingZeros64(^p.taken)
	p.taken |= 1 << i
	b := &p.bodies[i]
	b.slot, b.pieces = st.firstOpen*pageBodies+i, p.pieces[i][:0]
	return b, p.points[i][:]
}

// release empties a body that is in no list, so that its memory can be taken again.
func (st *store) release(b *Body) {
	number := b.slot / pageBodies
	p, i := st.pageOf(b)
	if b.flight != nil {
		*b.flight = flight{}
	}
	*b, p.pieces[i][0] = Body{}, piece{}
	p.taken &^= 1 << i
	if p.taken == 0 && number > st.firstOpen {
		st.pages[number] = nil
	}
	st.firstOpen = min(st.firstOpen, number)
}

// flightOf returns the memory for a body's flight.
func (st *store) flightOf(b *Body) *flight {
	p, i := st.pageOf(b)
	if p.flights == nil {
		p.flights = new([pageBodies]flight)
	}
	return &p.flights[i]
}

func (st *store) join(list int, b *Body) {
	p, i := st.pageOf(b)
	p.listed[list] |= 1 << i
}

func (st *store) leaveLists(b *Body) {
	p, i := st.pageOf(b)
	for list := range p.listed {
		p.listed[list] &^= 1 << i
	}
}

// slots goes through the slots of the bodies of a list, and reads none of the bodies.
func (st *store) slots(list int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for number, p := range st.pages {
			if p == nil {
				continue
			}
			for left := p.listed[list]; left != 0; left &= left - 1 {
				if !yield(number*pageBodies + bits.TrailingZeros64(left)) {
					return
				}
			}
		}
	}
}

func (st *store) body(slot int) *Body { return &st.pages[slot/pageBodies].bodies[slot%pageBodies] }

// list fills a slice with the bodies of a list.
func (st *store) list(list int, bodies []*Body) []*Body {
	clear(bodies)
	bodies = bodies[:0]
	for slot := range st.slots(list) {
		bodies = append(bodies, st.body(slot))
	}
	return bodies
}
