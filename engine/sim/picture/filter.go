package picture

import "perigee/engine/content/drawlist"

// Scope is what a filter lies over.
type Scope uint8

const (
	OverWorld Scope = iota
	OverScreen
	OverLayer
)

// Filter is a treatment of a part of the picture.
type Filter struct {
	drawlist.Treatment
	Over  Scope  `cbor:",omitempty"`
	Layer string `cbor:",omitempty"`
}
