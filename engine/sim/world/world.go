package world

import (
	"cmp"
	"errors"
	"slices"

	"perigee/engine/content/drawlist"
	"perigee/engine/sim/budget"
)

// World is every entity, in order of creation.
type World struct {
	// OnDestroy holds functions that are called for each entity as it is destroyed.
	OnDestroy []func(*Entity)
	// OnDrivenMove, if set, is called for each Driven entity that is Moved.
	OnDrivenMove func(*Entity)
	// Budget bounds the work that systems do for each owner's entities.
	Budget *budget.Budget
	// Untaggings counts the tags taken off entities, so that an index knows when it must check them.
	Untaggings int
	// OnChange, if set, is called for each entity that is Moved or given a tag.
	OnChange func(*Entity)

	entities  []*Entity // by id; the destroyed stay until Sweep
	inOrder   []int32   // their slots
	destroyed []*Entity
	lastID    ID
	groups    map[string]*Group
	byOwner   map[string]int
	tables    []table
	slab      entitySlab
	slots     slots
	fences    fences
	mover     mover
}

// New returns an empty world.
func New() *World {
	return &World{Budget: budget.New(), groups: map[string]*Group{}, byOwner: map[string]int{}, slab: new(slab[Entity])}
}

// Spawn adds an entity.
func (w *World) Spawn(owner string) *Entity {
	w.lastID++
	e := w.slab.next()
	e.ID, e.Owner, e.Look = w.lastID, owner, drawlist.NewLook()
	w.slots.take(e, Pose{}, Velocity{})
	w.entities, w.inOrder = append(w.entities, e), append(w.inOrder, e.slot)
	w.byOwner[owner]++
	return e
}

// Unspawn takes back the latest Spawn, and frees its id. No other entity or package may refer to the entity yet.
func (w *World) Unspawn(e *Entity) {
	for _, tag := range slices.Clone(e.Tags) {
		w.SetTag(e, tag, false)
	}
	for _, t := range w.tables {
		t.Remove(e)
	}
	e.dead = true
	w.slots.release(e)
	w.entities = slices.Delete(w.entities, len(w.entities)-1, len(w.entities))
	w.inOrder = w.inOrder[:len(w.entities)]
	w.byOwner[e.Owner]--
	w.lastID--
}

// Destroy ends an entity. Its data stays readable until Sweep.
func (w *World) Destroy(e *Entity) {
	if e.dead {
		return
	}
	e.dead = true
	e.stale |= unswept
	e.Restyle()
	w.byOwner[e.Owner]--
	w.destroyed = append(w.destroyed, e)
	for _, tag := range e.Tags {
		w.groups[tag].destroyed++
	}
	for _, notify := range w.OnDestroy {
		notify(e)
	}
}

// Moved must be called when a script changes an entity's position or angle,
// and when a system other than the physics changes those of an entity that may be Driven.
func (w *World) Moved(e *Entity) {
	if !w.heedsMove(e.Marks) {
		return
	}
	if e.Driven && w.OnDrivenMove != nil {
		w.OnDrivenMove(e)
	}
	if e.fence != 0 && w.fences.open {
		w.fences.outside[0] = append(w.fences.outside[0], e)
	}
	if w.OnChange != nil {
		w.OnChange(e)
	}
}

func (w *World) heedsMove(m *Marks) bool { return m.Driven || w.fences.open || w.OnChange != nil }

// HeedsMoves reports whether Moved would do anything for the entity in one of some slots.
func (w *World) HeedsMoves(slots []int32) bool {
	for _, slot := range slots {
		if w.marksIn(slot).Driven {
			return true
		}
	}
	return w.fences.open || w.OnChange != nil
}

// MovedAll is Moved for the entities in some slots. It need not read most of them.
func (w *World) MovedAll(slots []int32) {
	if !w.HeedsMoves(slots) {
		return
	}
	for _, slot := range slots {
		if w.heedsMove(w.marksIn(slot)) {
			w.Moved(w.EntityIn(slot))
		}
	}
}

// Charge counts work that a system does for an entity, and reports whether its owner may still have it done. See package budget.
func (w *World) Charge(e *Entity, task budget.Task, work int) bool {
	return w.Budget.Of(e.Owner).Charge(task, work)
}

// Sweep drops what was destroyed since the last sweep, and calls gone for each entity.
func (w *World) Sweep(gone func(*Entity)) {
	w.slab.endBurst()
	for _, t := range w.tables {
		t.sweep(w.destroyed)
	}
	if len(w.destroyed) == 0 {
		return
	}
	w.entities, w.inOrder = w.survivors(w.entities, w.inOrder)
	for _, e := range w.destroyed {
		for _, tag := range e.Tags {
			w.Group(tag).sweep(w)
			w.dropIfEmpty(tag)
		}
	}
	for _, e := range w.destroyed {
		gone(e)
		w.slots.release(e)
	}
	clear(w.destroyed)
	w.destroyed = w.destroyed[:0]
}

// survivors drops the destroyed from a list of entities and the list of their slots. It reads none of the entities.
func (w *World) survivors(entities []*Entity, slots []int32) ([]*Entity, []int32) {
	kept := 0
	for i, slot := range slots {
		if w.marksIn(slot).stale&unswept == 0 {
			entities[kept], slots[kept] = entities[i], slot
			kept++
		}
	}
	clear(entities[kept:])
	return entities[:kept], slots[:kept]
}

// Search finds an id in a list that is in order of id.
func Search(list []*Entity, id ID) (int, bool) {
	return slices.BinarySearchFunc(list, id, func(e *Entity, id ID) int { return cmp.Compare(e.ID, id) })
}

// Get returns the entity with an id, or nil once it has been swept.
func (w *World) Get(id ID) *Entity {
	if id == 0 {
		return nil
	}
	if i, found := Search(w.entities, id); found {
		return w.entities[i]
	}
	return nil
}

// All returns the entities by id, including any destroyed in this tick. The caller must not change the slice.
func (w *World) All() []*Entity { return w.entities }

// IsAlive is Entity.Alive for an entity that has not been swept. It reads the entity only if some have been destroyed.
func (w *World) IsAlive(e *Entity) bool { return len(w.destroyed) == 0 || !e.dead }

// Living returns how many entities are alive.
func (w *World) Living() int { return len(w.entities) - len(w.destroyed) }

// Count returns how many living entities an owner has spawned.
func (w *World) Count(owner string) int { return w.byOwner[owner] }

// Saved is the world's part of a snapshot.
type Saved struct {
	LastID   ID
	Entities []*Entity
}

// Save must follow Sweep.
func (w *World) Save() Saved {
	for _, e := range w.entities {
		e.Shown()
	}
	return Saved{w.lastID, w.entities}
}

// Restore fills an empty world.
func (w *World) Restore(saved Saved) error {
	for _, read := range saved.Entities {
		if read == nil || read.Pose == nil || read.Velocity == nil || read.ID <= w.lastID || read.ID > saved.LastID {
			return errors.New("entities are out of order")
		}
		e := w.slab.next()
		read.Script = e.Script
		*e = *read
		w.lastID = e.ID
		w.slots.take(e, *read.Pose, *read.Velocity)
		w.entities, w.inOrder = append(w.entities, e), append(w.inOrder, e.slot)
		w.byOwner[e.Owner]++
		for _, tag := range e.Tags {
			w.join(e, tag)
		}
	}
	w.lastID = saved.LastID
	return nil
}
