package collide2d

import "perigee/engine/base/parallel"

const (
	// forksInGrain is the fewest forks of a tree whose nodes are worth sending to another core.
	forksInGrain = 4096
	// mostForEachFork bounds the pairs that a part keeps. A denser part is searched again on one core, where the caller can stop it.
	mostForEachFork = 16
)

// sharedSearch finds the pairs of a large tree on several cores, and then visits them on one.
type sharedSearch[T any] struct {
	tree  *tree[T]
	parts *[parallel.MostParts]searchPart[T]
}

type searchPart[T any] struct {
	firstFork, endFork int
	found              []foundPair[T]
	whole              bool
	stack              pairStack
	_                  [128]byte // keeps the next part's core off this cache line
}

type foundPair[T any] struct {
	a, b T
	meet bool
}

// within is pairSearch.within for a whole tree.
func (s *sharedSearch[T]) within(search *pairSearch[T], t *tree[T]) bool {
	forks := len(t.leaves) - 1
	if forks < 2*forksInGrain {
		return search.within(t, 0, forks)
	}
	if s.parts == nil {
		s.parts = new([parallel.MostParts]searchPart[T])
	}
	s.tree = t
	for i := range parallel.Run(s, forks, forksInGrain) {
		if !s.parts[i].visit(search, t) {
			return false
		}
	}
	return true
}

// RunPart lists the pairs under some of the forks.
func (s *sharedSearch[T]) RunPart(part, first, end int) {
	p := &s.parts[part]
	p.firstFork, p.endFork, p.found = first, end, p.found[:0]
	search := pairSearch[T]{stack: &p.stack, visit: func(a, b T, meet bool) bool {
		p.found = append(p.found, foundPair[T]{a, b, meet})
		return len(p.found) < mostForEachFork*(end-first)
	}}
	p.whole = search.within(s.tree, first, end)
}

func (p *searchPart[T]) visit(search *pairSearch[T], t *tree[T]) bool {
	defer clear(p.found)
	if !p.whole {
		return search.within(t, p.firstFork, p.endFork)
	}
	for _, pair := range p.found {
		if !search.visit(pair.a, pair.b, pair.meet) {
			return false
		}
	}
	return true
}
