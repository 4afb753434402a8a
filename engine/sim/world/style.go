package world

// staleness says what has changed in an entity, apart from its Pose and Velocity.
// The scene and the keyframes each keep what they have read of an entity, so whatever writes to one that is in the world must say so.
type staleness uint8

const (
	frameUndrawn staleness = 1 << iota
	lookUndrawn
	frameUncopied
	restUncopied
	unswept         // it has been destroyed, and still has its slot
	spriteUnchecked // the sprite may have changed since ShowFrame
	lookBehind      // the frame is in the Marks, and that of the Look is an older one
)

// Restyle must be called when any field of the entity's Look changes.
func (m *Marks) Restyle() { m.stale |= lookUndrawn | restUncopied | spriteUnchecked }

// Restyled reports whether the look has changed since Drawn, other than in its frame.
func (m *Marks) Restyled() bool { return m.stale&lookUndrawn != 0 }

// Reframed reports whether a frame has been shown since Drawn.
func (m *Marks) Reframed() bool { return m.stale&frameUndrawn != 0 }

// Drawn notes that the scene has read the look.
func (e *Entity) Drawn() {
	e.stale &^= frameUndrawn | lookUndrawn
	e.frame = uint16(e.Frame())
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
