package world

const pageSlots = 256

// page holds the Motion of some slots. It never moves, so entities can point into it.
type page struct {
	entities [pageSlots]*Entity
	taken    int
	end      int // all slots from this index on are free
	motions  [pageSlots]Motion
	copied   *pageCopy
}

// inUse returns the motions up to the last taken slot. It may include free slots, which have no velocity.
func (p *page) inUse() []Motion { return p.motions[:p.end] }

// slots gives each entity a small number, counted from 1, that is reused after the entity is swept.
type slots struct {
	pages []*page
	free  []int32
	last  int32
}

// take gives an entity a slot, and moves its Motion there.
func (s *slots) take(e *Entity, m Motion) {
	if n := len(s.free) - 1; n >= 0 {
		e.slot, s.free = s.free[n], s.free[:n]
	} else {
		if s.last%pageSlots == 0 {
			s.pages = append(s.pages, new(page))
		}
		s.last++
		e.slot = s.last
	}
	p, i := s.find(e)
	m.mayFlash = true
	m.Restyle()
	p.entities[i] = e
	p.motions[i] = m
	p.taken++
	p.end = max(p.end, i+1)
	e.Motion = &p.motions[i]
}

// release frees an entity's slot. The entity gets a copy of its Motion, because scripts may still refer to it.
func (s *slots) release(e *Entity) {
	p, i := s.find(e)
	s.free = append(s.free, e.slot)
	e.slot = 0
	e.Motion = new(p.motions[i])
	p.entities[i], p.motions[i] = nil, Motion{}
	p.taken--
	if p.taken == 0 {
		p.end = 0
	}
}

func (s *slots) find(e *Entity) (*page, int) {
	return s.pages[(e.slot-1)/pageSlots], int(e.slot-1) % pageSlots
}

// Slots returns the slot of each of All, so that a loop need not read the entities. The caller must not change it.
func (w *World) Slots() []int32 { return w.inOrder }

// SlotCount returns a number that is greater than every slot.
func (w *World) SlotCount() int { return int(w.slots.last) + 1 }

// MotionIn returns the Motion in a slot.
func (w *World) MotionIn(slot int32) *Motion {
	index := uint32(slot - 1)
	return &w.slots.pages[index/pageSlots].motions[index%pageSlots]
}

// EntityIn returns the entity in a slot.
func (w *World) EntityIn(slot int32) *Entity {
	index := uint32(slot - 1)
	return w.slots.pages[index/pageSlots].entities[index%pageSlots]
}
