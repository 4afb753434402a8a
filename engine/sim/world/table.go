package world

import (
	"fmt"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/prefetch"
)

// Row is the data that one Table holds on one entity.
type Row[T any] struct {
	Entity *Entity
	id     ID // the entity's, or 0 once the row is removed
	Data   T
}

// Live reports whether the row is not removed and its entity is alive.
func (r *Row[T]) Live() bool { return r.id != 0 && !r.Entity.dead }

// Table attaches data to entities. Rows keep the order they were added in, also across snapshots. A row is removed with its entity.
type Table[T any] struct {
	// Layout changes whenever Rows does, so that code which keeps data by row index knows when to rebuild it.
	Layout int

	world  *World
	rows   []*Row[T]
	slots  []int32 // of the rows, so that a sweep need not read them
	bySlot []*Row[T]
	slab   slab[Row[T]]
	dirty  bool
}

type table interface {
	Remove(e *Entity)
	sweep(destroyed []*Entity)
}

// NewTable returns an empty table from which w.Sweep removes destroyed entities.
func NewTable[T any](w *World) *Table[T] {
	t := &Table[T]{world: w}
	w.tables = append(w.tables, t)
	return t
}

func (t *Table[T]) row(e *Entity) *Row[T] {
	if e == nil || int(e.slot) >= len(t.bySlot) {
		return nil
	}
	return t.bySlot[e.slot]
}

// Entry returns the memory that Get reads for the entity in a slot, which must have a row.
func (t *Table[T]) Entry(slot int32) prefetch.Span { return prefetch.Of(&t.bySlot[slot]) }

// fetchedTogether is how many entities are worth one fetch.
const fetchedTogether = 32

// fetch asks for some scattered entities, their motion and their rows. Short loops let the processor wait for many at once.
func (t *Table[T]) fetch(entities []*Entity) {
	var batch prefetch.Batch
	for _, e := range entities {
		batch.Add(e.Head())
	}
	batch.Fetch()
	for _, e := range entities {
		batch.Add(prefetch.Of(e.Marks))
		batch.Add(prefetch.Of(e.Pose))
		batch.Add(prefetch.Of(e.Velocity))
		batch.Add(prefetch.Of(t.row(e)))
	}
	batch.Fetch()
}

// Get returns an entity's data, or nil.
func (t *Table[T]) Get(e *Entity) *T {
	if row := t.row(e); row != nil {
		return &row.Data
	}
	return nil
}

// Set adds or replaces an entity's data.
func (t *Table[T]) Set(e *Entity, data T) *T {
	row := t.row(e)
	if row == nil {
		row = t.slab.next()
		row.Entity, row.id = e, e.ID
		if e.slot != 0 { // an entity that has been swept keeps nothing
			t.bySlot = append(t.bySlot, make([]*Row[T], max(0, int(e.slot)+1-len(t.bySlot)))...)
			t.bySlot[e.slot] = row
			t.rows, t.slots = append(t.rows, row), append(t.slots, e.slot)
			t.Layout++
		}
	}
	row.Data = data
	return &row.Data
}

// Remove drops an entity's data. It is safe while ranging over Rows.
func (t *Table[T]) Remove(e *Entity) {
	if row := t.row(e); row != nil {
		row.id, t.dirty = 0, true
		t.bySlot[e.slot] = nil
	}
}

// IsLive is Row.Live for one of Rows. It reads the entity only if some have been destroyed.
func (t *Table[T]) IsLive(r *Row[T]) bool { return r.id != 0 && t.world.IsAlive(r.Entity) }

// Rows returns the rows in order. The caller skips those that are not Live.
func (t *Table[T]) Rows() []*Row[T] { return t.rows }

func (t *Table[T]) sweep(destroyed []*Entity) {
	t.slab.endBurst()
	if len(t.rows) > 0 {
		for _, e := range destroyed {
			t.Remove(e)
		}
	}
	if !t.dirty {
		return
	}
	kept := 0
	for i, slot := range t.slots {
		if row := t.rows[i]; t.bySlot[slot] == row {
			t.rows[kept], t.slots[kept] = row, slot
			kept++
		}
	}
	clear(t.rows[kept:])
	t.rows, t.slots, t.dirty = t.rows[:kept], t.slots[:kept], false
	t.Layout++
}

// SavedRow is a row in a snapshot.
type SavedRow[T any] struct {
	_      struct{} `cbor:",toarray"`
	Entity ID
	Data   *T
}

// Save returns the rows for encoding.
func (t *Table[T]) Save() (saved []SavedRow[T]) {
	saved = slices.Grow(saved, len(t.rows))
	for _, row := range t.rows {
		if t.IsLive(row) {
			saved = append(saved, SavedRow[T]{Entity: row.id, Data: &row.Data})
		}
	}
	return saved
}

// Restore fills an empty table, once the world is restored.
func (t *Table[T]) Restore(saved []SavedRow[T]) error {
	for _, row := range saved {
		e := t.world.Get(row.Entity)
		if e == nil || row.Data == nil {
			return fmt.Errorf("data for entity %d, which does not exist", row.Entity)
		}
		t.Set(e, *row.Data)
	}
	return nil
}

// Part is Save for a table that is a whole part of a snapshot: nil when empty.
func (t *Table[T]) Part() any {
	if saved := t.Save(); len(saved) > 0 {
		return saved
	}
	return nil
}

// RestorePart reads what Part returned.
func (t *Table[T]) RestorePart(data codec.Raw) error {
	var saved []SavedRow[T]
	if err := codec.Decode(data, &saved); err != nil {
		return err
	}
	return t.Restore(saved)
}
