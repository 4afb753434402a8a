package world

import (
	"math"

	"perigee/engine/content/drawlist"
)

// A looping clip changes only the frame in an entity's Marks, since the entities of a large world are not in the cache.
// So Look.Frame can be out of date. Read it through Frame or Shown, and write it after Shown.

// MostShownFrame is the greatest frame that Marks can hold.
const MostShownFrame = math.MaxUint16

// Frame returns the frame that the entity shows.
func (e *Entity) Frame() int {
	if e.stale&lookBehind != 0 {
		return int(e.frame)
	}
	return e.Look.Frame
}

// Shown returns the Look, with its frame brought up to date.
func (e *Entity) Shown() *drawlist.Look {
	if e.stale&lookBehind != 0 {
		e.Look.Frame = int(e.frame)
		e.stale &^= lookBehind
	}
	return &e.Look
}

// ShownFrame is Frame without reading the entity. It holds unless the entity is Restyled, or its frame is past MostShownFrame.
func (m *Marks) ShownFrame() uint16 { return m.frame }

// ShowFrame sets the sprite and the frame. A new frame alone is cheap to draw and to save.
func (e *Entity) ShowFrame(sprite string, frame int) {
	if e.Sprite != sprite || frame > MostShownFrame {
		e.Sprite = sprite
		e.Restyle()
	}
	e.Look.Frame, e.frame = frame, uint16(frame)
	e.stale = e.stale&^(lookBehind|spriteUnchecked) | frameUndrawn | frameUncopied
}

// ShowNextFrame is ShowFrame for the entity in a slot, with the sprite that it was last given there.
// It reports false, and does nothing, if the entity itself must be read.
func (w *World) ShowNextFrame(slot int32, frame int) bool {
	m := w.marksIn(slot)
	if m.stale&spriteUnchecked != 0 || frame > MostShownFrame {
		return false
	}
	m.frame = uint16(frame)
	m.stale |= lookBehind | frameUndrawn | frameUncopied
	return true
}
