package sim

import (
	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

// Part is a package's share of the simulation. Declaring one with newPart is all it takes to be saved, hashed and rewound.
type Part interface {
	// Save returns plain data, or nil while the part is unused, so that adding a part changes no other game's hash.
	Save() any
	// Restore fills a new part. The entities and this build's definitions are already in place.
	Restore(data codec.Raw) error
}

// Resetter is a Part with state that is not attached to entities, which a restart must clear.
type Resetter interface{ Reset() }

// TablePart is a Part that is only a table of plain data on entities.
type TablePart[T any] struct{ *world.Table[T] }

func newTablePart[T any](s *Sim) *TablePart[T] { return &TablePart[T]{world.NewTable[T](s.World)} }

func (t *TablePart[T]) Save() any                    { return t.Part() }
func (t *TablePart[T]) Restore(data codec.Raw) error { return t.RestorePart(data) }

// Slot finds one kind of part in any simulation.
type Slot[T Part] struct{ index int }

// Of returns the part.
func (slot Slot[T]) Of(s *Sim) T { return s.parts[slot.index].(T) }

type slot struct {
	name  string // its key in a snapshot
	build func(*Sim) Part
}

// slots is filled as the package loads, and never changes afterwards.
var slots []slot

func newPart[T Part](name string, build func(*Sim) T) Slot[T] {
	slots = append(slots, slot{name, func(s *Sim) Part { return build(s) }})
	return Slot[T]{len(slots) - 1}
}
