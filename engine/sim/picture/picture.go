// Package picture holds what a game says about its whole picture: lights, filters and further views.
// None of it can change the game, but all of it is saved and rewound.
package picture

import (
	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

// Use is a light or a filter on an entity: either a definition, which follows edits, or settings of its own.
type Use[T any] struct {
	ID    string `cbor:",omitempty"`
	Own   *T     `cbor:",omitempty"`
	Owner string `cbor:",omitempty"` // the mod that added it
}

// Catalog is the definitions of one kind, and the entities that use that kind.
type Catalog[T any] struct {
	*world.Table[Use[T]]
	Defined map[string]*T
}

// NewCatalog returns an empty catalog.
func NewCatalog[T any](w *world.World) *Catalog[T] {
	return &Catalog[T]{world.NewTable[Use[T]](w), map[string]*T{}}
}

func (c *Catalog[T]) Save() any                    { return c.Part() }
func (c *Catalog[T]) Restore(data codec.Raw) error { return c.RestorePart(data) }

// Settings returns what a use stands for, or nil if its definition is gone.
func (c *Catalog[T]) Settings(use *Use[T]) *T {
	if use.Own != nil {
		return use.Own
	}
	return c.Defined[use.ID]
}

// Shown returns the settings of a row, or nil if it is not to be drawn. absent names the mods that do not run.
func (c *Catalog[T]) Shown(row *world.Row[Use[T]], absent map[string]bool) *T {
	if !row.Live() || row.Entity.Hidden || row.Entity.Alpha <= 0 || absent[row.Data.Owner] {
		return nil
	}
	return c.Settings(&row.Data)
}

// AddedBy returns the mod that added it.
func (u Use[T]) AddedBy() string { return u.Owner }
