package inventory

// Take removes up to count items from a slot, and returns them.
func (s *Store) Take(from Place, count int) Stack {
	stack := from.Stack()
	count = min(count, stack.Count)
	if count > 0 {
		s.put(from, stack.withCount(stack.Count-count))
	}
	return stack.withCount(count)
}

// SetData replaces the data of the stack in a slot, which must not be empty.
func (s *Store) SetData(p Place, data []Datum) {
	stack := p.Stack()
	stack.Data = data
	s.put(p, stack)
}

// AnySlot asks Transfer to choose the slots, as Add does.
const AnySlot = -1

// Transfer moves up to count items from a slot, and returns how many it moved. What does not fit stays behind.
// With a slot, the group must be one container: the items move there, merge with what is alike,
// or, when the whole stack is moved, swap with what is not.
func (s *Store) Transfer(from Place, to Group, slot, count int) (moved int) {
	stack := from.Stack()
	count = min(count, stack.Count)
	if count == 0 {
		return 0
	}
	if slot == AnySlot {
		return s.Take(from, count-s.spread(to, stack.withCount(count), from)).Count
	}
	target := Place{to[0], slot}
	there := target.Stack()
	switch {
	case target.is(from):
		return 0
	case there.Empty() || there.alike(stack):
		moved = s.Take(from, min(count, s.roomIn(there, stack))).Count
		if moved > 0 {
			s.put(target, stack.withCount(there.Count+moved))
		}
		return moved
	case count == stack.Count && from.Entity.Alive():
		s.put(from, there)
		s.put(target, stack)
		return count
	}
	return 0
}
