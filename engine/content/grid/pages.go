package grid

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// Kind names a grid among a snapshot's objects, and in scripts.
const Kind = "Grid"

// pageCells is small, so that scattered edits leave most pages as they were.
const pageCells = 64

// A page's length says how it is packed. An empty page is all zeros.
const (
	evenPage   = 8             // one number for every cell
	nibblePage = pageCells / 2 // whole numbers below 16
	bytePage   = pageCells     // whole numbers below 256
	floatPage  = 8 * pageCells
)

func pageCount(cells int) int { return (cells + pageCells - 1) / pageCells }

// paged is the grid as it was last saved. Saving again packs only the pages that have been written to since.
type paged struct {
	pages   []string // nil before the first save
	lent    bool     // a snapshot holds that list, so it is copied before a change
	sum     uint64   // of the pages' checksums
	isStale []bool
	stale   []int
}

func (p *paged) touch(page int) {
	if !p.isStale[page] {
		p.isStale[page] = true
		p.stale = append(p.stale, page)
	}
}

type head struct {
	W, H int
	Place
	Sum uint64
}

func (*Grid) Kind() string { return Kind }

// Keep saves the grid. Equal grids give equal objects.
func (g *Grid) Keep() codec.Object {
	if g.pages == nil {
		g.pages = make([]string, len(g.isStale))
	}
	g.packStale()
	g.lent = true
	return codec.Object{Kind: Kind, Head: codec.Encode(head{g.W, g.H, g.Place, g.sum}), Pages: g.pages}
}

// packScattered packs the pages of single edits a few at a time, so that the next keyframe has little left to do.
// It leaves the many pages of a larger change, which may well be written to again before then.
func (g *Grid) packScattered() {
	const batch = 64
	if len(g.stale) == batch && g.pages != nil {
		g.packStale()
	}
}

func (g *Grid) packStale() {
	var buffer [floatPage]byte
	for _, page := range g.stale {
		g.isStale[page] = false
		packed := pack(g.page(page), buffer[:0])
		if string(packed) == g.pages[page] {
			continue
		}
		if g.lent {
			g.pages, g.lent = slices.Clone(g.pages), false
		}
		g.sum -= checksum(page, g.pages[page])
		g.pages[page] = string(packed)
		g.sum += checksum(page, g.pages[page])
	}
	g.stale = g.stale[:0]
}

func (g *Grid) page(page int) []float64 {
	return g.cells[page*pageCells : min((page+1)*pageCells, len(g.cells))]
}

func pack(cells []float64, into []byte) []byte {
	var bytes [pageCells]byte
	var bits byte
	even, small := true, true
	for i, v := range cells {
		low, isSmall := Small(v)
		bytes[i], bits = low, bits|low
		if !isSmall {
			small = false
		}
		if v != cells[0] {
			even = false
		}
	}
	switch {
	case even && cells[0] == 0:
	case even:
		into = binary.LittleEndian.AppendUint64(into, portable.Bits(cells[0]))
	case small && bits < 16:
		for i := 0; i < pageCells; i += 2 {
			into = append(into, bytes[i]|bytes[i+1]<<4)
		}
	case small:
		into = append(into, bytes[:]...)
	default:
		for _, v := range cells {
			into = binary.LittleEndian.AppendUint64(into, portable.Bits(v))
		}
		into = append(into, make([]byte, floatPage-len(into))...)
	}
	return into
}

func word(page string, at int) uint64 { return binary.LittleEndian.Uint64([]byte(page[at : at+8])) }

// unpack reports false for a page that pack cannot have made.
func unpack(page string, cells []float64) bool {
	switch len(page) {
	case 0:
	case nibblePage:
		for i := range cells {
			cells[i] = float64(page[i/2] >> (4 * (i % 2)) & 15)
		}
	case bytePage:
		for i := range cells {
			cells[i] = float64(page[i])
		}
	case evenPage, floatPage:
		for i := range cells {
			cells[i] = math.Float64frombits(word(page, (8*i)%len(page))) + 0
		}
		return !slices.ContainsFunc(cells, func(v float64) bool { return !geom.Finite(v) })
	default:
		return false
	}
	return true
}

// checksum mixes a page with its position. An empty page gives 0.
func checksum(position int, page string) uint64 {
	if page == "" {
		return 0
	}
	sum := geom.Mix(uint64(position)<<16 | uint64(len(page)))
	for at := 0; at < len(page); at += 8 {
		sum = geom.Mix(sum ^ word(page, at))
	}
	return sum
}

// Restore reads what Keep returned, unless it has more than some cells.
func Restore(object codec.Object, mostCells int) (*Grid, error) {
	var h head
	if err := codec.Decode(object.Head, &h); err != nil {
		return nil, err
	}
	damaged := errors.New("a grid's cells do not match its description")
	placed := geom.Finite(h.Origin.X+h.Origin.Y+h.Size.X+h.Size.Y) && min(h.Size.X, h.Size.Y) >= SmallestCell
	if !placed || min(h.W, h.H) < 1 || h.W > MostCells/h.H || pageCount(h.W*h.H) != len(object.Pages) {
		return nil, damaged
	}
	if h.W*h.H > mostCells {
		return nil, errors.New("its grids do not fit in limits.memory_mb")
	}
	g := New(h.W, h.H)
	g.Place, g.pages, g.lent = h.Place, object.Pages, true
	for i, page := range g.pages {
		if !unpack(page, g.page(i)) {
			return nil, damaged
		}
		g.sum += checksum(i, page)
	}
	if g.sum != h.Sum {
		return nil, damaged
	}
	return g, nil
}
