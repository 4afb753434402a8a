package sim

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

// OverlayPart is one switch of the debug overlay.
type OverlayPart struct {
	ID, Label string
	Color     geom.Color
}

// Mark is a box that a script offers to the debug overlay in one frame; one with no size is a point.
// Scripts are never told which marks are shown, so the overlay's switches cannot change the game.
type Mark struct {
	Part  string
	Area  geom.Rect
	Label string
	// One of these is set for a mark that is not a box.
	Points []geom.Vec
	Grid   *grid.Grid
}

// OverlayParts are those that scripts have defined. Like all definitions, they are no part of a snapshot.
type OverlayParts struct{ Defined []OverlayPart }

func (*OverlayParts) Save() any               { return nil }
func (*OverlayParts) Restore(codec.Raw) error { return nil }
