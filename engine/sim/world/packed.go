package world

import "slices"

// Packed attaches data to entities, as a Table does, for a system that visits all of it in every tick.
// The Hot parts lie in one array, in the order they were added in, so a loop over a large world reads no other memory.
type Packed[Hot, Cold any] struct {
	// Hot holds a zero value in each place that has been removed. Its items move at an Add and at a Sweep.
	Hot []Hot

	rows   []packedRow[Cold] // beside Hot
	bySlot []int32           // a place plus 1, or 0
	gaps   int
}

type packedRow[Cold any] struct {
	id   ID
	slot int32
	cold *Cold // nil in a gap
}

// gapShare is how many places there are for each gap that is left open. Closing them moves every item, so it is done seldom.
const gapShare = 8

// NewPacked returns an empty table from which w.Sweep removes destroyed entities.
func NewPacked[Hot, Cold any](w *World) *Packed[Hot, Cold] {
	p := &Packed[Hot, Cold]{}
	w.tables = append(w.tables, p)
	return p
}

// At returns the data in a place. The Cold part never moves, and is nil in a gap.
func (p *Packed[Hot, Cold]) At(place int) (*Hot, *Cold) { return &p.Hot[place], p.rows[place].cold }

// IDAt returns the id of the entity whose data is in a place.
func (p *Packed[Hot, Cold]) IDAt(place int) ID { return p.rows[place].id }

func (p *Packed[Hot, Cold]) placeOf(e *Entity) (place int, found bool) {
	if e == nil || int(e.slot) >= len(p.bySlot) {
		return 0, false
	}
	return int(p.bySlot[e.slot]) - 1, p.bySlot[e.slot] != 0
}

// Get returns an entity's data, or nils.
func (p *Packed[Hot, Cold]) Get(e *Entity) (*Hot, *Cold) {
	if place, found := p.placeOf(e); found {
		return p.At(place)
	}
	return nil, nil
}

// Add is Get, but first gives zero data to an entity that has none.
func (p *Packed[Hot, Cold]) Add(e *Entity) (*Hot, *Cold) {
	if e.slot == 0 { // an entity that has been swept keeps nothing
		return new(Hot), new(Cold)
	}
	if _, found := p.placeOf(e); !found {
		var zero Hot
		p.Hot, p.rows = append(p.Hot, zero), append(p.rows, packedRow[Cold]{e.ID, e.slot, new(Cold)})
		p.bySlot = append(p.bySlot, make([]int32, max(0, int(e.slot)+1-len(p.bySlot)))...)
		p.bySlot[e.slot] = int32(len(p.rows))
	}
	return p.Get(e)
}

// Remove drops an entity's data. It is safe while ranging over Hot.
func (p *Packed[Hot, Cold]) Remove(e *Entity) {
	if place, found := p.placeOf(e); found {
		var zero Hot
		p.Hot[place], p.rows[place], p.bySlot[e.slot] = zero, packedRow[Cold]{}, 0
		p.gaps++
	}
}

func (p *Packed[Hot, Cold]) sweep(destroyed []*Entity) {
	for _, e := range destroyed {
		p.Remove(e)
	}
	if p.gaps*gapShare <= len(p.rows) {
		return
	}
	kept := 0
	for place, row := range p.rows {
		if row.cold != nil {
			p.Hot[kept], p.rows[kept] = p.Hot[place], row
			kept++
			p.bySlot[row.slot] = int32(kept)
		}
	}
	p.Hot, p.rows, p.gaps = slices.Delete(p.Hot, kept, len(p.Hot)), slices.Delete(p.rows, kept, len(p.rows)), 0
}
