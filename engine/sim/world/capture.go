package world

import (
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/parallel"
)

// pageCopy is a page as it was at the last Capture.
type pageCopy struct {
	motions  [pageSlots]Motion
	entities [pageSlots]Entity
}

// copyEntity leaves the copy's Motion where it is.
var copyEntity = codec.CopierOf[Entity]()

// Capture copies every Motion, and the rest of each entity that has changed since the last call. It must follow Sweep.
// The function that it returns gives what Save would give now. Any goroutine may call it, until the next Capture.
func (w *World) Capture() func() Saved {
	parallel.Run((*capturer)(&w.slots), len(w.slots.pages), 4)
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

// catchUpFrame gives a copy the frame that came with its Motion.
func (e *Entity) catchUpFrame() {
	if e.stale&frameUncopied != 0 {
		e.Frame = int(e.frame)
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
		for i, e := range p.entities[:p.end] {
			m := &p.motions[i]
			if e != nil && (fresh || m.stale&restUncopied != 0) {
				p.copied.entities[i].Motion = &p.copied.motions[i]
				copyEntity(&p.copied.entities[i], e)
				m.stale &^= restUncopied | frameUncopied
			}
			p.copied.motions[i] = *m
		}
	}
}
