package world

import (
	"math"
	"unsafe"

	"perigee/engine/base/prefetch"
)

// staleness says what has changed in an entity, apart from its Pose and Velocity.
// The scene and the keyframes each keep what they have read of an entity, so whatever writes to one that is in the world must say so.
type staleness uint8

const (
	frameUndrawn staleness = 1 << iota
	lookUndrawn
	frameUncopied
	restUncopied
	unswept // it has been destroyed, and still has its slot
)

// Restyle must be called when any field of the entity's Look changes.
func (m *Marks) Restyle() { m.stale |= lookUndrawn | restUncopied }

// Restyled reports whether the look has changed since Drawn, other than by ShowFrame.
func (m *Marks) Restyled() bool { return m.stale&lookUndrawn != 0 }

// Reframed reports whether ShowFrame has been called since Drawn.
func (m *Marks) Reframed() bool { return m.stale&frameUndrawn != 0 }

// Drawn notes that the scene has read the look.
func (e *Entity) Drawn() {
	e.stale &^= frameUndrawn | lookUndrawn
	e.frame = uint16(e.Frame)
}

// ShownFrame returns the Frame without reading the entity. It holds unless the entity is Restyled, or its Frame is past MostShownFrame.
func (m *Marks) ShownFrame() uint16 { return m.frame }

// MostShownFrame is the greatest frame that ShownFrame can give.
const MostShownFrame = math.MaxUint16

// ShowFrame sets the sprite and the frame. A new frame alone is cheap to draw and to save.
func (e *Entity) ShowFrame(sprite string, frame int) {
	if e.Sprite != sprite || frame > MostShownFrame {
		e.Sprite = sprite
		e.Restyle()
	}
	e.Frame, e.frame = frame, uint16(frame)
	e.stale |= frameUndrawn | frameUncopied
}

// FetchShown asks for the memory that ShowFrame uses. It is given the entity's slot, so that it need not wait for the entity.
func (w *World) FetchShown(batch *prefetch.Batch, e *Entity, slot int32) {
	const first = unsafe.Offsetof(e.Marks)
	batch.Add(prefetch.Within(e, first, unsafe.Offsetof(e.Color)-first))
	batch.Add(prefetch.Of(w.marksIn(slot)))
}

// SetFlipX mirrors the entity, or does not.
func (e *Entity) SetFlipX(flipped bool) {
	if e.FlipX != flipped {
		e.FlipX = flipped
		e.Restyle()
	}
}

// SetFlag sets a boolean of the entity's Look.
func (e *Entity) SetFlag(flag *bool, on bool) {
	if *flag != on {
		*flag = on
		e.Restyle()
	}
}

// Styled returns a pointer to a field of the entity's Look, for the caller to change.
func Styled[T any](e *Entity, field *T) *T {
	e.Restyle()
	return field
}
