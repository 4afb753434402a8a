// Package split shares a long loop among the cores. Each item must touch only its own data, so that the result is the same however it is split.
package split

import (
	"runtime"
	"sync"
)

const (
	// Below this many items for each core, waking one costs more than it saves.
	leastItems = 4096
	// These loops are bound by memory, which more cores than this do not speed up.
	mostParts = 4
)

// Parts returns how many parts a loop of some length is split into.
func Parts(length int) int {
	if length < 2*leastItems {
		return 1
	}
	return min(length/leastItems, runtime.GOMAXPROCS(0), mostParts)
}

// Each calls work for every part of a loop, with its number and its items, and returns when all are done.
func Each(length int, work func(part, first, end int)) {
	parts := Parts(length)
	if parts == 1 {
		work(0, 0, length)
		return
	}
	var others sync.WaitGroup
	for part := 1; part < parts; part++ {
		others.Go(func() { work(part, length*part/parts, length*(part+1)/parts) })
	}
	work(0, 0, length/parts)
	others.Wait()
}

// Range is Each for work that does not need its number.
func Range(length int, work func(first, end int)) {
	Each(length, func(_, first, end int) { work(first, end) })
}
