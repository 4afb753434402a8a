package columns

import "perigee/engine/sim/world"

// Writes remembers whose fields have just changed, so that after a plain call a batch need not read its entities again.
// The host must tell it of every change to a field, other than a new entity's.
type Writes struct {
	count  uint64
	latest [remembered]*world.Entity
}

const remembered = 16

// To notes a change to one entity.
func (w *Writes) To(e *world.Entity) {
	w.latest[w.count%remembered] = e
	w.count++
}

// ToAny notes that any entity may change.
func (w *Writes) ToAny() { w.count += remembered + 1 }

// mayReach reports whether the changes since some count may include one of some entities, which are in order of id.
func (w *Writes) mayReach(since uint64, entities []*world.Entity) bool {
	if w.count == since || len(entities) == 0 {
		return false
	} else if w.count-since > remembered {
		return true
	}
	for ; since < w.count; since++ {
		e := w.latest[since%remembered]
		if !spans(entities, e) {
			continue
		}
		if _, found := world.Search(entities, e.ID); found {
			return true
		}
	}
	return false
}
