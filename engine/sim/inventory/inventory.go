// Package inventory holds containers: rows of slots, each with a stack of one item.
// Only Add creates items, and only Remove and Take destroy them. An item is always in a slot.
package inventory

import (
	"errors"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// ChangedEvent is raised with a container's entity and the slot that changed, counted from 1.
const ChangedEvent = "inventory_changed"

// These bounds keep every total exact in a Lua number.
const (
	MostSlots = 10_000
	MostCount = 1_000_000_000
)

// Item is what the engine needs of an item's definition.
type Item struct {
	StackLimit int
	Weight     float64
}

// Datum is one key of a stack's data.
type Datum struct {
	_     struct{} `cbor:",toarray"`
	Key   string
	Value codec.Value
}

// Stack is the content of a slot. An empty slot holds the zero Stack.
type Stack struct {
	_     struct{} `cbor:",toarray"`
	Item  string
	Count int
	Data  []Datum // sorted by key; never changed in place, so stacks may share it
}

// Empty reports whether there is nothing in the slot.
func (s Stack) Empty() bool { return s.Count == 0 }

func (s Stack) alike(o Stack) bool { return s.Item == o.Item && slices.Equal(s.Data, o.Data) }

func (s Stack) withCount(count int) Stack {
	if count == 0 {
		return Stack{}
	}
	s.Count = count
	return s
}

// Store is every container of a world.
type Store struct {
	// Items are the item definitions now loaded. A stack of anything else is a placeholder: it can be moved, but does not merge.
	Items map[string]Item

	events *event.Queue
	table  *world.Table[[]Stack]
}

// New returns a store with no containers.
func New(w *world.World, events *event.Queue) *Store {
	return &Store{Items: map[string]Item{}, events: events, table: world.NewTable[[]Stack](w)}
}

// Container is one entity's slots.
type Container struct {
	Entity *world.Entity
	Slots  []Stack
}

// Place is one slot of a container, counted from 0.
type Place struct {
	Container
	Slot int
}

// Stack returns what is in the slot.
func (p Place) Stack() Stack { return p.Slots[p.Slot] }

func (p Place) is(o Place) bool { return p.Entity == o.Entity && p.Slot == o.Slot }

// Resize gives an entity slots, or changes how many it has. It refuses to cut off a slot that is in use.
func (s *Store) Resize(e *world.Entity, slots int) error {
	old, _ := s.Of(e)
	if slots < len(old.Slots) && slices.ContainsFunc(old.Slots[slots:], func(stack Stack) bool { return !stack.Empty() }) {
		return errors.New("a slot past the new size is in use; empty it first")
	}
	copy(*s.table.Set(e, make([]Stack, slots)), old.Slots)
	return nil
}

// Of returns an entity's container, if it has one.
func (s *Store) Of(e *world.Entity) (Container, bool) {
	if slots := s.table.Get(e); slots != nil {
		return Container{e, *slots}, true
	}
	return Container{}, false
}

func (s *Store) put(p Place, stack Stack) {
	p.Slots[p.Slot] = stack
	s.events.Raise(ChangedEvent, p.Entity, p.Slot+1)
}

// Save returns the containers' part of a snapshot.
func (s *Store) Save() any { return s.table.Part() }

// Restore fills an empty store. Stacks stay as they were saved, whatever is now defined.
func (s *Store) Restore(data codec.Raw) error {
	if err := s.table.RestorePart(data); err != nil {
		return err
	}
	for _, row := range s.table.Rows() {
		if slices.ContainsFunc(row.Data, func(stack Stack) bool { return stack.Count < 0 || stack.Count > MostCount }) {
			return errors.New("a stack has an impossible count")
		}
	}
	return nil
}
