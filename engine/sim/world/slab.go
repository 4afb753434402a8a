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

type entitySlab interface {
	next() *Entity
	endBurst()
}

// AllocateScripts gives each new entity a T as its Script, which prepare fills in.
// It lies right before the entity, since a script that uses one uses the other, and in a large world each page of memory costs a wait.
func AllocateScripts[T any](w *World, prepare func(*T, *Entity)) {
	w.slab = &scriptedSlab[T]{prepare: prepare}
}

type scripted[T any] struct {
	script T
	entity Entity
}

type scriptedSlab[T any] struct {
	slab[scripted[T]]
	prepare func(*T, *Entity)
}

func (s *scriptedSlab[T]) next() *Entity {
	both := s.slab.next()
	both.entity.Script = &both.script
	s.prepare(&both.script, &both.entity)
	return &both.entity
}
