package world

import "unsafe"

// pageSlots makes each array long enough for the processor to see that a loop walks straight through it, and fetch ahead.
const pageSlots = 2048

// page holds, for some slots, the parts of an entity that every tick touches. It never moves, so entities can point into it.
// Each part has its own array, since a loop over a large world takes as long as the memory that it reads.
type page struct {
	taken      int
	end        int // all slots from this index on are free; free ones before it have no velocity
	copied     *pageCopy
	entities   [pageSlots]*Entity
	marks      [pageSlots]Marks
	poses      [pageSlots]Pose
	velocities [pageSlots]Velocity
	was        [pageSlots]Pose
}

// PoseReach is how many bytes from the Pose of an entity in the world its Velocity ends. That is the same for all of them.
const PoseReach = unsafe.Offsetof(page{}.velocities) - unsafe.Offsetof(page{}.poses) + unsafe.Sizeof(Velocity{})

// This compiles only while the two have one size, which PoseReach relies on.
var _ [unsafe.Sizeof(Pose{})]byte = [unsafe.Sizeof(Velocity{})]byte{}

// loose holds those parts for an entity that is in no world.
type loose struct {
	marks     Marks
	pose, was Pose
	velocity  Velocity
}

func (l *loose) serve(e *Entity) *Entity {
	e.Marks, e.Pose, e.Velocity, e.Was = &l.marks, &l.pose, &l.velocity, &l.was
	return e
}

// slots gives each entity a small number, counted from 1, that is reused after the entity is swept.
type slots struct {
	pages []*page
	free  []int32
	last  int32
}

// take gives an entity a slot.
func (s *slots) take(e *Entity, pose Pose, velocity Velocity) {
	if n := len(s.free) - 1; n >= 0 {
		e.slot, s.free = s.free[n], s.free[:n]
	} else {
		if s.last%pageSlots == 0 {
			s.pages = append(s.pages, new(page))
		}
		s.last++
		e.slot = s.last
	}
	p, i := s.find(e.slot)
	p.entities[i], p.marks[i] = e, Marks{mayFlash: true}
	p.poses[i], p.velocities[i], p.was[i] = pose, velocity, pose
	p.taken++
	p.end = max(p.end, int(i)+1)
	e.Marks, e.Pose, e.Velocity, e.Was = &p.marks[i], &p.poses[i], &p.velocities[i], &p.was[i]
	e.Restyle()
}

// release frees an entity's slot. The entity gets a copy of what was there, because scripts may still refer to it.
func (s *slots) release(e *Entity) {
	p, i := s.find(e.slot)
	s.free = append(s.free, e.slot)
	e.slot = 0
	new(loose{marks: *e.Marks, pose: *e.Pose, was: *e.Was, velocity: *e.Velocity}).serve(e)
	p.entities[i], p.marks[i], p.poses[i], p.velocities[i] = nil, Marks{}, Pose{}, Velocity{}
	p.taken--
	if p.taken == 0 {
		p.end = 0
	}
}

func (s *slots) find(slot int32) (*page, uint32) {
	index := uint32(slot - 1)
	return s.pages[index/pageSlots], index % pageSlots
}

// Slots returns the slot of each of All, so that a loop need not read the entities. The caller must not change it.
func (w *World) Slots() []int32 { return w.inOrder }

// SlotCount returns a number that is greater than every slot.
func (w *World) SlotCount() int { return int(w.slots.last) + 1 }

// PoseIn returns the Pose in a slot.
func (w *World) PoseIn(slot int32) *Pose {
	p, i := w.slots.find(slot)
	return &p.poses[i]
}

// ShownIn returns what a frame needs of the entity in a slot.
func (w *World) ShownIn(slot int32) (marks *Marks, pose, was *Pose) {
	p, i := w.slots.find(slot)
	return &p.marks[i], &p.poses[i], &p.was[i]
}

func (w *World) marksIn(slot int32) *Marks {
	p, i := w.slots.find(slot)
	return &p.marks[i]
}

// EntityIn returns the entity in a slot.
func (w *World) EntityIn(slot int32) *Entity {
	p, i := w.slots.find(slot)
	return p.entities[i]
}
