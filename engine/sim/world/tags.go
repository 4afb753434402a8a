package world

import "slices"

// Group is the entities with one tag, by id, including any destroyed in this tick. The caller must not change it.
type Group struct {
	Entities []*Entity
	// Slots holds each entity's slot, so that a loop over positions need not read the entities.
	Slots []int32
	// Edition changes whenever Entities does.
	Edition int

	destroyed int // how many of them are
	skipped   int // this many at the front are known to be destroyed
}

// Living returns how many of the entities are alive.
func (g *Group) Living() int { return len(g.Entities) - g.destroyed }

// First returns the oldest living entity, or nil. It does not look at the same destroyed entity twice, and returns how many it looked at.
func (g *Group) First() (first *Entity, work int) {
	for ; g.skipped < len(g.Entities); g.skipped++ {
		if e := g.Entities[g.skipped]; !e.dead {
			return e, work
		}
		work++
	}
	return nil, work
}

func (g *Group) insert(e *Entity) {
	at := len(g.Entities)
	if at > 0 && g.Entities[at-1].ID > e.ID { // most are new, and go last
		at, _ = Search(g.Entities, e.ID)
	}
	g.skipped = min(g.skipped, at)
	if e.dead {
		g.destroyed++
	}
	g.Edition++
	g.Entities, g.Slots = slices.Insert(g.Entities, at, e), slices.Insert(g.Slots, at, e.slot)
}

func (g *Group) remove(e *Entity) {
	at, _ := Search(g.Entities, e.ID)
	if at < g.skipped {
		g.skipped--
	}
	if e.dead {
		g.destroyed--
	}
	g.Edition++
	g.Entities, g.Slots = slices.Delete(g.Entities, at, at+1), slices.Delete(g.Slots, at, at+1)
}

// sweep drops the destroyed entities, which must still have their slots.
func (g *Group) sweep(w *World) {
	if g.destroyed == 0 {
		return
	}
	g.Entities, g.Slots = w.survivors(g.Entities, g.Slots)
	g.destroyed, g.skipped = 0, 0
	g.Edition++
}

// Group returns the entities with a tag.
func (w *World) Group(tag string) *Group {
	if g := w.groups[tag]; g != nil {
		return g
	}
	return &emptyGroup
}

var emptyGroup Group

// Tagged is like All, for one tag.
func (w *World) Tagged(tag string) []*Entity { return w.Group(tag).Entities }

func (w *World) join(e *Entity, tag string) {
	if w.groups[tag] == nil {
		w.groups[tag] = &Group{}
	}
	w.groups[tag].insert(e)
}

// mostEmptyGroups is more tags than a game names in its source. Below it, an empty group is kept so that its memory is reused.
const mostEmptyGroups = 1024

// dropIfEmpty keeps tags that are made up in play, such as one for each entity, from filling memory.
func (w *World) dropIfEmpty(tag string) {
	if len(w.groups) > mostEmptyGroups && len(w.Tagged(tag)) == 0 {
		delete(w.groups, tag)
	}
}

// SetTag adds or removes a tag.
func (w *World) SetTag(e *Entity, tag string, on bool) {
	if e.HasTag(tag) == on {
		return
	}
	e.stale |= restUncopied
	if on {
		e.Tags = append(e.Tags, tag)
		w.join(e, tag)
		if w.OnChange != nil {
			w.OnChange(e)
		}
	} else {
		e.Tags = slices.DeleteFunc(e.Tags, func(t string) bool { return t == tag })
		w.groups[tag].remove(e)
		w.dropIfEmpty(tag)
		w.Untaggings++
	}
}
