package world

// Staleness says what has changed in an entity's look since the scene last read it.
// The scene keeps what it works out from a look, so whatever writes to the look of an entity in the world must say so.
type Staleness uint8

const (
	Reframed Staleness = 1 << iota // only its Frame
	Restyled                       // anything
)

// Restyle must be called when any field of the entity's Look changes.
func (m *Motion) Restyle() { m.Stale |= Restyled }

// ShowFrame sets the sprite and the frame.
func (e *Entity) ShowFrame(sprite string, frame int) {
	if e.Sprite != sprite {
		e.Sprite = sprite
		e.Restyle()
	}
	e.Frame = frame
	e.Stale |= Reframed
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
