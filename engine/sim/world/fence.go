package world

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/parallel"
)

// fences lets Move notice which entities have left their rectangle, which saves a second pass over all of them.
type fences struct {
	rects   []geom.Rect
	ids     map[geom.Rect]uint16
	outside [parallel.MostParts][]*Entity
	open    bool // true between Move and EachOutside
}

// emptyFence contains no point, so its entities are always reported. It is used when the fence ids have run out.
const emptyFence = 1

// Fence makes EachOutside visit an entity whenever it is outside a rectangle.
func (w *World) Fence(e *Entity, r geom.Rect) {
	f := &w.fences
	if f.ids == nil {
		f.rects, f.ids = []geom.Rect{emptyFence: {W: -1}}, map[geom.Rect]uint16{}
	}
	if f.ids[r] == 0 && len(f.rects) <= math.MaxUint16 {
		f.ids[r] = uint16(len(f.rects))
		f.rects = append(f.rects, r)
	}
	e.fence = max(emptyFence, f.ids[r])
}

// Unfence undoes Fence.
func (w *World) Unfence(e *Entity) { e.fence = 0 }

// Outside reports whether the entity is beyond a rectangle, whose edge counts as inside.
func (p *Pose) Outside(r *geom.Rect) bool {
	return p.X < r.X || p.X > r.X+r.W || p.Y < r.Y || p.Y > r.Y+r.H
}

// EachOutside visits the fenced entities that may have gone outside since Move began, in no fixed order and perhaps more than once.
// Each comes with its data in a table, which every fenced entity must have.
func EachOutside[T any](t *Table[T], visit func(*Entity, *T)) {
	w := t.world
	w.fences.open = false // so that visit can call Moved
	for part, outside := range w.fences.outside {
		for some := range slices.Chunk(outside, fetchedTogether) {
			t.fetch(some)
			for _, e := range some {
				visit(e, t.Get(e))
			}
		}
		clear(outside)
		w.fences.outside[part] = outside[:0]
	}
}
