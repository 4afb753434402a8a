package vm

import (
	"context"
	"errors"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/config"
)

const (
	beatLength = 10 * time.Millisecond
	// A script that floods the collector makes the watcher late, and that time counts. A longer gap is a suspended laptop.
	longestGap = 300 * time.Millisecond
)

// One goroutine measures time and memory for every state. Time is counted in its beats.
var (
	beats, heapBytes atomic.Int64
	watchOnce        sync.Once
	tripped          = make(chan struct{})
)

func watch() {
	close(tripped)
	go func() {
		last := time.Now()
		for range time.Tick(beatLength) {
			measureHeap()
			gap := min(time.Since(last), longestGap)
			last = time.Now()
			beats.Add(int64(gap.Round(beatLength) / beatLength))
		}
	}()
}

func measureHeap() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	heapBytes.Store(int64(sample[0].Value.Uint64()))
	return heapBytes.Load()
}

// budget is the context of every thread. gopher-lua calls Done before each instruction, which makes it a counter.
type budget struct {
	context.Context
	left      int64
	lastBeat  int64 // when time and memory were last checked
	beatsLeft int64
	broken    error // stays set until the outermost call returns, so a script cannot catch it
	depth     int
	// spent is the time that each allowance of work has taken so far, so that many slow calls add up.
	spent map[*int64]int64
	// RelaxedLimits widens the limits on time and memory, for code that has kept within them once and is only being run again.
	RelaxedLimits bool
	outOfMemory   bool
	limits        config.Limits
}

func (b *budget) start(limits config.Limits) {
	watchOnce.Do(watch)
	b.Context, b.limits, b.left = context.Background(), limits, limits.Work
	b.spent = map[*int64]int64{}
}

// leniency leaves room for the state that broke a limit, and for the one that replaces it.
const leniency = 3

func (b *budget) mostBeats() int64 {
	return b.widened(int64(b.limits.Seconds * float64(time.Second/beatLength)))
}

func (b *budget) mostBytes() int64 { return b.widened(b.limits.MemoryMB << 20) }

func (b *budget) widened(limit int64) int64 {
	if b.RelaxedLimits {
		return limit * leniency
	}
	return limit
}

// open begins an outermost call. An allowance that is whole has its whole time too.
func (b *budget) open(work *int64) {
	b.left, b.broken, b.outOfMemory = *work, nil, false
	b.lastBeat, b.beatsLeft = beats.Load(), b.mostBeats()
	if len(b.spent) > 0 {
		if *work == b.limits.Work {
			delete(b.spent, work)
		}
		b.beatsLeft -= b.spent[work]
	}
	if heapBytes.Load() > b.mostBytes() {
		b.lastBeat, b.beatsLeft = b.lastBeat-1, b.beatsLeft+1 // short calls may never see a beat
	}
}

// settle takes what an outermost call has used from its allowance.
func (b *budget) settle(work *int64) {
	*work = b.left
	if used := b.mostBeats() - b.beatsLeft; used > 0 {
		b.spent[work] = used
	}
}

// OutOfMemory reports whether the last call was stopped for the memory in use, which need not be its own.
func (b *budget) OutOfMemory() bool { return b.outOfMemory }

func (b *budget) Done() <-chan struct{} {
	if b.left--; b.left >= 0 && beats.Load() == b.lastBeat || b.check() {
		return nil
	}
	return tripped
}

func (b *budget) Err() error { return b.broken }

// check reports whether the script may go on.
func (b *budget) check() bool {
	now := beats.Load()
	b.beatsLeft -= now - b.lastBeat
	b.lastBeat = now
	switch {
	case b.broken != nil:
	case b.left < 0:
		b.trip("the script did too much work at once; is there an endless loop?", "work", b.limits.Work)
	case b.beatsLeft < 0:
		b.trip("the script ran for too long", "seconds", b.limits.Seconds)
	case b.overMemory():
		b.outOfMemory = true
		b.trip("the script uses too much memory", "memory_mb", b.limits.MemoryMB)
	}
	return b.broken == nil
}

func (b *budget) overMemory() bool {
	limit := b.mostBytes()
	if heapBytes.Load() <= limit {
		return false
	}
	runtime.GC() // garbage does not count
	b.lastBeat = beats.Load()
	return measureHeap() > limit*3/4 // closer than this, collecting would be all that the process did
}

func (b *budget) trip(what, key string, limit any) {
	b.broken, b.left = errors.New(fault.OverLimit(what, key, limit)), -1
}

// Charge counts work done in Go as so many instructions.
func (vm *VM) Charge(L *lua.LState, work int) {
	if vm.depth == 0 {
		return // called by another state, which has a budget of its own
	}
	if vm.left -= int64(work); (vm.left < 0 || beats.Load() != vm.lastBeat) && !vm.check() {
		Raise(L, "%v", vm.broken)
	}
}

// Exceed stops the script for a broken limit, in a way that pcall cannot catch.
func (vm *VM) Exceed(L *lua.LState, what, key string, limit any) {
	if vm.depth > 0 {
		vm.trip(what, key, limit)
	}
	Raise(L, "%s", fault.OverLimit(what, key, limit))
}

// WithoutTimeLimit runs fn without counting its time against the script that called it.
func (vm *VM) WithoutTimeLimit(fn func()) {
	defer func() { vm.lastBeat = beats.Load() }()
	fn()
}

// fitString refuses a string of that length before it is built, and charges for building it.
func (vm *VM) fitString(L *lua.LState, length int) {
	vm.checkLength(L, length)
	vm.Charge(L, length/32)
}

func (vm *VM) checkLength(L *lua.LState, length int) {
	if length > vm.Limits.StringBytes {
		vm.Exceed(L, "the string would be too long", "string_bytes", vm.Limits.StringBytes)
	}
}
