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
	// Heavy garbage collection delays the watcher, and that delay counts as the script's time.
	// A longer delay means that the machine was suspended.
	longestGap = 300 * time.Millisecond
)

// One goroutine measures time and memory for every state. Time is counted in beats of beatLength.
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
	// spent is the time used so far with each owner's work counter, so that many slow calls add up.
	spent map[*int64]int64
	// RelaxedLimits raises the limits on time and memory. It is for code that already ran within them and now runs again.
	RelaxedLimits bool
	outOfMemory   bool
	limits        config.Limits
}

func (b *budget) start(limits config.Limits) {
	watchOnce.Do(watch)
	b.Context, b.limits, b.left = context.Background(), limits, limits.Work
	b.spent = map[*int64]int64{}
}

// relaxFactor leaves room for two states: the one that broke a limit, and the one that replaces it.
const relaxFactor = 3

func (b *budget) mostBeats() int64 {
	return b.widened(int64(b.limits.Seconds * float64(time.Second/beatLength)))
}

func (b *budget) mostBytes() int64 { return b.widened(b.limits.MemoryMB << 20) }

func (b *budget) widened(limit int64) int64 {
	if b.RelaxedLimits {
		return limit * relaxFactor
	}
	return limit
}

// open begins an outermost call. An owner that has used no work yet also gets its full time.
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
		b.lastBeat, b.beatsLeft = b.lastBeat-1, b.beatsLeft+1 // force a check, since a short call may end before the next beat
	}
}

// settle records the work and time that an outermost call has used.
func (b *budget) settle(work *int64) {
	*work = b.left
	if used := b.mostBeats() - b.beatsLeft; used > 0 {
		b.spent[work] = used
	}
}

// OutOfMemory reports whether the last call was stopped because too much memory is in use. Another owner may hold that memory.
func (b *budget) OutOfMemory() bool { return b.outOfMemory }

func (b *budget) Done() <-chan struct{} {
	b.left--
	if b.left >= 0 && beats.Load() == b.lastBeat || b.check() {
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
	return measureHeap() > limit*3/4 // any nearer to the limit, the process would spend all its time collecting
}

func (b *budget) trip(what, key string, limit any) {
	b.broken, b.left = errors.New(fault.OverLimit(what, key, limit)), -1
}

// Charge counts work done in Go as so many instructions.
func (vm *VM) Charge(L *lua.LState, work int) {
	if vm.depth == 0 {
		return // called by another state, which has a budget of its own
	}
	vm.left -= int64(work)
	if (vm.left < 0 || beats.Load() != vm.lastBeat) && !vm.check() {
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
