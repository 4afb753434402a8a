package world

import (
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/parallel"
)

// pageCopy is a page as it was at the last Capture.
type pageCopy struct {
	marks      [pageSlots]Marks
	poses      [pageSlots]Pose
	velocities [pageSlots]Velocity
	entities   [pageSlots]Entity
}

// copyEntity leaves the copy's Pose and Velocity where they are.
var copyEntity = codec.CopierOf[Entity]()

// Capture copies every Pose and Velocity, and the rest of each entity that has changed since the last call. It must follow Sweep.
// The function that it returns gives what Save would give now. Any goroutine may call it, until the next Capture.
func (w *World) Capture() func() Saved {
	parallel.Run((*capturer)(&w.slots), len(w.slots.pages), 1)
	lastID, inOrder := w.lastID, slices.Clone(w.inOrder)
	copies := make([]*pageCopy, len(w.slots.pages))
	for i, p := range w.slots.pages {
		copies[i] = p.copied
	}
	return func() Saved {
		saved := Saved{lastID, make([]*Entity, len(inOrder))}
		for i, slot := range inOrder {
			saved.Entities[i] = &copies[(slot-1)/pageSlots].entities[(slot-1)%pageSlots]
			saved.Entities[i].catchUpFrame()
		}
		return saved
	}
}

// catchUpFrame gives a copy the frame that came with its Marks.
func (e *Entity) catchUpFrame() {
	if e.stale&frameUncopied != 0 {
		e.Look.Frame = int(e.frame)
	}
}

// DropCopy frees the memory that Capture keeps.
func (w *World) DropCopy() {
	for _, p := range w.slots.pages {
		p.copied = nil
	}
}

type capturer slots

func (c *capturer) RunPart(_, first, end int) {
	for _, p := range c.pages[first:end] {
		fresh := p.copied == nil
		if fresh {
			p.copied = new(pageCopy)
		}
		copied := p.copied
		for i := range p.marks[:p.end] {
			if m := &p.marks[i]; (fresh || m.stale&restUncopied != 0) && p.entities[i] != nil {
				e := &copied.entities[i]
				e.Marks, e.Pose, e.Velocity = &copied.marks[i], &copied.poses[i], &copied.velocities[i]
				p.entities[i].Shown()
				copyEntity(e, p.entities[i])
				m.stale &^= restUncopied | frameUncopied
			}
		}
		copy(copied.marks[:], p.marks[:p.end])
		copy(copied.poses[:], p.poses[:p.end])
		copy(copied.velocities[:], p.velocities[:p.end])
	}
}
