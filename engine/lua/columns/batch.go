package columns

import (
	"math/bits"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// batch works out what a function would do to some entities, and changes nothing until it commits.
// A lane that meets something which cannot be done in columns is stopped. Its entity gets a plain call, from the start.
type batch struct {
	*Runner
	running   *vm.VM
	entities  []*world.Entity
	slots     []int32
	poses     [width]*world.Pose
	frame     *frame
	compiling *sync.Mutex // set if other batches run at the same time
	calling   *site       // set while a callee is read

	stops        [width]stop // the zero value for a lane that goes on
	stopped      laneSet
	stoppedCount int
	moved        laneSet

	// A lane's work and readings are the shared ones, and its own if the batch has any.
	sharedWork     int64
	ownWork        [width]int64
	hasOwnWork     bool
	shared         []reading
	ownReadings    [width][]reading
	hasOwnReadings bool
	glances        []glance

	columns       pool[numbers]
	objectColumns pool[objects]
	laneLists     pool[[width]uint8]
	lists         pool[[]value]
	frames        pool[frame]
	fields        pool[field]
	filledColumns []filledColumn
	filledCount   int
	scratch       [3]numbers
	boxes         vm.Numbers
}

func (b *batch) all() lanes { return everyLane[:len(b.entities)] }

// evaluate runs fn for each entity. Each call also costs some work outside the function.
func (b *batch) evaluate(fn *lua.LFunction, entities []*world.Entity, slots []int32, callWork int64) {
	if b.stoppedCount > 0 {
		clear(b.stops[:len(b.entities)])
	}
	b.entities, b.slots, b.sharedWork = entities, slots, callWork
	for i, slot := range slots {
		b.poses[i] = b.world.PoseIn(slot)
	}
	b.stoppedCount, b.filledCount, b.hasOwnWork, b.hasOwnReadings = 0, 0, false, false
	b.stopped.empty()
	b.moved.empty()
	b.shared, b.glances = b.shared[:0], b.glances[:0]
	b.columns.used, b.objectColumns.used, b.laneLists.used = 0, 0, 0
	b.lists.used, b.frames.used, b.fields.used = 0, 0, 0

	first := b.frames.take() // whose depth stays 0
	b.enter(first, fn, []value{{same: self}}, b.all())
	b.stopGlanced()
}

// codeOf does not count the time that compiling takes against the script, unless the script made the source.
func (b *batch) codeOf(f *vm.Function) (c *code) {
	if f.IsDerived() || !f.Chunk.IsFile {
		return codeOf(f)
	}
	if b.compiling != nil {
		b.compiling.Lock()
		defer b.compiling.Unlock()
	}
	b.running.WithoutTimeLimit(func() { c = codeOf(f) })
	return c
}

func (b *batch) stop(lane uint8, why stop) {
	if b.stops[lane].site != nil {
		return
	}
	b.stops[lane] = why
	b.stopped.words[lane/64] |= 1 << (lane % 64)
	b.stoppedCount++
}

func (b *batch) stopAll(lanes lanes, why stop) {
	for _, lane := range lanes {
		b.stop(lane, why)
	}
}

// fieldsHoldUntil returns the first lane from first to end whose entity has changed since it was loaded, or else end.
func (b *batch) fieldsHoldUntil(first, end int) int {
	for _, f := range b.fields.items[:b.fields.used] {
		end = f.unchangedUntil(b, first, end)
	}
	return end
}

// readingsHoldUntil is the same for what each lane has read from elsewhere.
func (b *batch) readingsHoldUntil(first, end int) int {
	for lane := first; b.hasOwnReadings && lane < end; lane++ {
		if !b.stillHold(b.ownReadings[lane]) {
			return lane
		}
	}
	return end
}

// affordableUntil returns the first lane from first to end that needs more work than is left, or else end, and the work before it.
func (b *batch) affordableUntil(first, end int, left int64) (lane int, work int64) {
	if whole := b.sharedWork * int64(end-first); !b.hasOwnWork && whole <= left {
		return end, whole
	}
	for lane = first; lane < end; lane++ {
		more := b.sharedWork
		if b.hasOwnWork {
			more += b.ownWork[lane]
		}
		if work+more > left {
			break
		}
		work += more
	}
	return lane, work
}

// commit changes the entities of some lanes, none of which has stopped.
func (b *batch) commit(first, end int) {
	b.writes.ToAny() // for a loop around this one
	b.commitFields(first, end)
	if b.moved.isFull {
		b.world.MovedAll(b.slots[first:end])
		return
	}
	for lane := b.moved.next(first, end); lane < end; lane = b.moved.next(lane+1, end) {
		b.world.MovedAll(b.slots[lane : lane+1])
	}
}

func (b *batch) commitFields(first, end int) {
	for _, f := range b.fields.items[:b.fields.used] {
		f.commit(b, first, end)
	}
}

type laneSet struct {
	isFull bool
	words  [width / 64]uint64
}

func (s *laneSet) empty()            { *s = laneSet{} }
func (s *laneSet) isEmpty() bool     { return *s == laneSet{} }
func (s *laneSet) has(lane int) bool { return s.isFull || s.words[lane/64]>>(lane%64)&1 != 0 }

func (s *laneSet) add(lanes lanes, all int) {
	s.isFull = s.isFull || len(lanes) == all
	if s.isFull {
		return
	}
	for _, lane := range lanes {
		s.words[lane/64] |= 1 << (lane % 64)
	}
}

// next returns the first member from first to end, or else end.
func (s *laneSet) next(first, end int) int {
	if s.isFull {
		return min(first, end)
	}
	for lane := first; lane < end; lane = lane/64*64 + 64 {
		if rest := s.words[lane/64] >> (lane % 64); rest != 0 {
			return min(end, lane+bits.TrailingZeros64(rest))
		}
	}
	return end
}
