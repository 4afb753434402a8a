// Package split shares a long loop among the cores. Each item must touch only its own data, so that the result is the same however it is split.
package split

import (
	"runtime"
	"sync"
)

const (
	// Below this many items for each core, waking one costs more than it saves.
	leastItems = 4096
	// MostParts is few, as these loops are bound by memory.
	MostParts = 4
)

// Loop is work on a range of items. It is an interface, not a function, so that running one allocates nothing.
type Loop interface{ RunPart(part, first, end int) }

type task struct {
	loop             Loop
	part, first, end int
	done             *sync.WaitGroup
}

var (
	groups = sync.Pool{New: func() any { return new(sync.WaitGroup) }}
	tasks  = sync.OnceValue(func() chan task {
		queue := make(chan task, MostParts)
		for range MostParts - 1 {
			go func() {
				for t := range queue {
					t.run()
				}
			}()
		}
		return queue
	})
)

func (t task) run() {
	defer t.done.Done()
	t.loop.RunPart(t.part, t.first, t.end)
}

// Run runs a loop over some items, and returns how many parts it was split into.
func Run(loop Loop, length int) (parts int) {
	if length < 2*leastItems {
		loop.RunPart(0, 0, length)
		return 1
	}
	parts = min(length/leastItems, runtime.GOMAXPROCS(0), MostParts)
	done := groups.Get().(*sync.WaitGroup)
	defer groups.Put(done)
	done.Add(parts - 1)
	for part := 1; part < parts; part++ {
		tasks() <- task{loop, part, length * part / parts, length * (part + 1) / parts, done}
	}
	loop.RunPart(0, 0, length/parts)
	done.Wait()
	return parts
}
