package inventory

import "iter"

// Group is several containers used as one, in order. A container may be listed only once.
type Group []Container

func (g Group) places() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for _, c := range g {
			for slot := range c.Slots {
				if !yield(Place{c, slot}) {
					return
				}
			}
		}
	}
}

// Size returns how many slots there are.
func (g Group) Size() (slots int) {
	for _, c := range g {
		slots += len(c.Slots)
	}
	return slots
}

// Count returns how many of an item there are, whatever their data.
func (g Group) Count(item string) (count int) {
	for p := range g.places() {
		if p.Stack().Item == item {
			count += p.Stack().Count
		}
	}
	return count
}

// Amount is a number of one item.
type Amount struct {
	Item  string
	Count int
}

// Has reports whether all the amounts are there at once. An item may be listed more than once.
func (g Group) Has(amounts []Amount) bool {
	wanted := map[string]int{}
	for _, a := range amounts {
		wanted[a.Item] += a.Count
		if g.Count(a.Item) < wanted[a.Item] {
			return false
		}
	}
	return true
}

// Weight returns the weight of everything. Placeholders weigh nothing.
func (s *Store) Weight(g Group) (weight float64) {
	for p := range g.places() {
		weight += float64(s.Items[p.Stack().Item].Weight * float64(p.Stack().Count))
	}
	return weight
}

// Room returns how many items like those of a stack would fit.
func (s *Store) Room(g Group, like Stack) (room int) {
	for p := range g.places() {
		room += s.roomIn(p.Stack(), like)
	}
	return room
}

// roomIn returns how many items like those of a stack a slot can take.
func (s *Store) roomIn(slot, like Stack) int {
	item, defined := s.Items[like.Item]
	switch {
	case slot.Empty() && !defined:
		return like.Count
	case slot.Empty() || slot.alike(like):
		return max(0, item.StackLimit-slot.Count)
	}
	return 0
}

// Add tops up stacks that are alike, then fills empty slots. It returns how many did not fit.
func (s *Store) Add(g Group, stack Stack) (left int) { return s.spread(g, stack, Place{}) }

func (s *Store) spread(g Group, stack Stack, except Place) (left int) {
	left = stack.Count
	for _, empty := range []bool{false, true} {
		for p := range g.places() {
			if left == 0 {
				return 0
			}
			if there := p.Stack(); there.Empty() == empty && !p.is(except) {
				if fits := min(left, s.roomIn(there, stack)); fits > 0 {
					s.put(p, stack.withCount(there.Count+fits))
					left -= fits
				}
			}
		}
	}
	return left
}

// Remove takes all the amounts, or takes nothing and returns false. It takes from the last slots first.
func (s *Store) Remove(g Group, amounts []Amount) bool {
	if !g.Has(amounts) {
		return false
	}
	for _, a := range amounts {
		for i := len(g) - 1; i >= 0; i-- {
			for slot := len(g[i].Slots) - 1; slot >= 0 && a.Count > 0; slot-- {
				if g[i].Slots[slot].Item == a.Item {
					a.Count -= s.Take(Place{g[i], slot}, a.Count).Count
				}
			}
		}
	}
	return true
}
