package world

// mostInSlab is enough for the processor to see that a loop walks straight through memory, and fetch ahead.
const mostInSlab = 2048

// slab allocates values next to each other. One live value keeps its whole block from being collected, so blocks
// are large only when many values are made in one tick (a burst). Those are usually destroyed together too.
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
