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
	slab      slab[Entity]
	slots     slots
	fences    fences
	mover     mover
}

// New returns an empty world.
func New() *World {
	return &World{Budget: budget.New(), groups: map[string]*Group{}, byOwner: map[string]int{}}
}

// Spawn adds an entity.
func (w *World) Spawn(owner string) *Entity {
	w.lastID++
	e := w.slab.next()
	*e = Entity{ID: w.lastID, Owner: owner, Look: drawlist.NewLook()}
	w.slots.take(e, Motion{})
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
	if !w.heedsMove(e.Motion) {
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

func (w *World) heedsMove(m *Motion) bool { return m.Driven || w.fences.open || w.OnChange != nil }

// HeedsMoves reports whether Moved would do anything for one of some entities.
func (w *World) HeedsMoves(motions []*Motion) bool {
	for _, m := range motions {
		if m.Driven {
			return true
		}
	}
	return w.fences.open || w.OnChange != nil
}

// MovedAll is Moved for some entities. It is given their motions too, so that it need not read most of the entities.
func (w *World) MovedAll(entities []*Entity, motions []*Motion) {
	if !w.HeedsMoves(motions) {
		return
	}
	for i, m := range motions {
		if w.heedsMove(m) {
			w.Moved(entities[i])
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
	kept := 0
	for _, e := range w.entities {
		if !e.dead {
			w.entities[kept], w.inOrder[kept] = e, e.slot
			kept++
		}
	}
	clear(w.entities[kept:])
	w.entities, w.inOrder = w.entities[:kept], w.inOrder[:kept]
	for _, e := range w.destroyed {
		for _, tag := range e.Tags {
			w.Group(tag).sweep(e)
			w.dropIfEmpty(tag)
		}
		gone(e)
		w.slots.release(e)
	}
	clear(w.destroyed)
	w.destroyed = w.destroyed[:0]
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
func (w *World) Save() Saved { return Saved{w.lastID, w.entities} }

// Restore fills an empty world.
func (w *World) Restore(saved Saved) error {
	for _, read := range saved.Entities {
		if read == nil || read.Motion == nil || read.ID <= w.lastID || read.ID > saved.LastID {
			return errors.New("entities are out of order")
		}
		e := w.slab.next()
		*e = *read
		w.lastID = e.ID
		w.slots.take(e, *read.Motion)
		w.entities, w.inOrder = append(w.entities, e), append(w.inOrder, e.slot)
		w.byOwner[e.Owner]++
		e.Settle()
		for _, tag := range e.Tags {
			w.join(e, tag)
		}
	}
	w.lastID = saved.LastID
	return nil
}
