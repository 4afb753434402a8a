package script

import (
	"slices"

	"perigee/engine/base/codec"
)

// packRoom is the memory for the long lists of a snapshot. Each keyframe reuses the last one's, since getting it afresh would take much of its time.
type packRoom struct {
	survey       survey
	entities     []savedEntity
	names        stock[string]
	entityValues stock[codec.Value]
	timers       [][]codec.Value
	timerValues  stock[codec.Value]
	timerNames   stock[timerArgument]
}

// emptied returns a list with no items and room for some, in the memory of an old one unless that is far too large.
func emptied[T any](old []T, room int) []T {
	if cap(old) > 4*room+1024 {
		return make([]T, 0, room)
	}
	clear(old)
	return slices.Grow(old[:0], room)
}

// stock is memory that short lists are cut from.
type stock[T any] struct{ items []T }

// reset takes back all that was cut, and makes room for the items that are expected.
func (s *stock[T]) reset(expected int) { s.items = emptied(s.items, expected) }

func (s *stock[T]) cut(length int) []T {
	first, end := len(s.items), len(s.items)+length
	if end > cap(s.items) {
		return make([]T, length)
	}
	s.items = s.items[:end]
	return s.items[first:end:end]
}
