package world

// mostInSlab is enough for the processor to see that a loop walks straight through memory, and fetch ahead.
const mostInSlab = 2048

// slab hands out values that lie side by side. One that lives on keeps its whole slab from being collected,
// so slabs grow only within a burst, whose members tend to go together.
type slab[T any] struct {
	spare []T
	burst int
}

func (s *slab[T]) next() *T {
	s.burst++
	if len(s.spare) == 0 {
		s.spare = make([]T, min(1+s.burst/8, mostInSlab))
	}
	item := &s.spare[0]
	s.spare = s.spare[1:]
	return item
}

func (s *slab[T]) endBurst() { *s = slab[T]{} }
