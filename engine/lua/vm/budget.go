package vm

import (
	"errors"
	"runtime"
	"time"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/config"
)

const (
	// relaxFactor leaves room for two states: the one that broke a limit, and the one that replaces it.
	relaxFactor = 3
	// workPerSample is how often a script stops to take a sample, where no other thread can take it.
	workPerSample = 128
)

// budget holds what the running script may still use. Its meters charge it; see rewrite_work.go.
// Work is the main limit, as it is the same in every run. Time only catches instructions that are slow, such as comparing huge strings.
type budget struct {
	left     int64
	checkAt  int64 // check runs when left falls below this
	lastBusy int64 // busyTime when time and memory were last checked
	timeUsed time.Duration
	slowness float64 // of this machine; measured only once a script has used all its time
	broken   error   // stays set until the outermost call returns, so a script cannot catch it
	depth    int
	// spent is the time used so far with each owner's work counter, so that many slow calls add up.
	spent map[*int64]time.Duration
	// RelaxedLimits raises the limits on time and memory. It is for code that already ran within them and now runs again.
	RelaxedLimits bool
	// otherBytes is the memory that was in use before this state was made. It does not count until TakeOver.
	otherBytes  int64
	outOfMemory bool
	limits      config.Limits
}

func (b *budget) start(limits config.Limits) {
	startSampling()
	b.limits, b.left = limits, limits.Work
	b.spent, b.slowness = map[*int64]time.Duration{}, 1
	b.otherBytes = min(measureHeap(), limits.MemoryMB<<20)
}

// TakeOver says that the state which this one replaces is gone, so from now on all the memory in use counts.
// Until then a reload or a trial is not stopped for the memory that the running game holds.
func (b *budget) TakeOver() { b.otherBytes = 0 }

func (b *budget) mostTime() time.Duration {
	seconds := b.limits.Seconds * b.slowness
	if b.RelaxedLimits {
		seconds *= relaxFactor
	}
	return time.Duration(seconds * float64(time.Second))
}

// mostBytes returns the size of the heap at which garbage is collected, and the most that may be left afterwards.
// With less room between the two, the process would spend all its time collecting.
func (b *budget) mostBytes() (withGarbage, live int64) {
	limit := b.limits.MemoryMB << 20
	if b.RelaxedLimits {
		return limit * relaxFactor, limit * relaxFactor * 3 / 4
	}
	return b.otherBytes + limit, b.otherBytes + limit*3/4
}

// open begins an outermost call. An owner that has used no work yet also gets its full time.
func (b *budget) open(work *int64) {
	b.left, b.broken, b.outOfMemory = *work, nil, false
	b.lastBusy, b.timeUsed = busyTime.Load(), 0
	if len(b.spent) > 0 {
		if *work == b.limits.Work {
			delete(b.spent, work)
		}
		b.timeUsed = b.spent[work]
	}
	b.planCheck()
	if most, _ := b.mostBytes(); heapBytes.Load() > most {
		b.checkAt = b.left // check at once, since a short call may end before the next sample
	}
}

func (b *budget) planCheck() {
	b.checkAt = 0
	if !hasThreads {
		b.checkAt = max(0, b.left-b.left%workPerSample)
	}
}

// settle records the work and time that an outermost call has used.
func (b *budget) settle(work *int64) {
	*work = b.left
	if b.timeUsed > 0 {
		b.spent[work] = b.timeUsed
	}
}

// OutOfMemory reports whether the last call was stopped because too much memory is in use. Another owner may hold that memory.
func (b *budget) OutOfMemory() bool { return b.outOfMemory }

func (b *budget) needsCheck() bool { return b.left < b.checkAt || busyTime.Load() != b.lastBusy }

// check reports whether the script may go on.
func (b *budget) check() bool {
	sampleHere()
	now := busyTime.Load()
	b.timeUsed += time.Duration(now - b.lastBusy)
	b.lastBusy = now
	b.planCheck()
	switch {
	case b.broken != nil:
	case b.left < 0:
		b.trip("the script did too much work at once; is there an endless loop?", "work", b.limits.Work)
	case b.overTime():
		b.trip("the script ran for too long", "seconds", b.limits.Seconds)
	case b.overMemory():
		b.outOfMemory = true
		b.trip("the script uses too much memory", "memory_mb", b.limits.MemoryMB)
	}
	return b.broken == nil
}

// overTime gives a slow machine more time, in proportion to how slow it is.
func (b *budget) overTime() bool {
	if b.timeUsed <= b.mostTime() {
		return false
	}
	b.slowness = max(b.slowness, measureSlowness())
	b.skipTime()
	return b.timeUsed > b.mostTime()
}

func (b *budget) overMemory() bool {
	withGarbage, live := b.mostBytes()
	if heapBytes.Load() <= withGarbage {
		return false
	}
	runtime.GC()
	b.skipTime()
	return measureHeap() > live
}

// skipTime leaves the time since the last check out of the script's total.
func (b *budget) skipTime() {
	sampleHere()
	b.lastBusy = busyTime.Load()
}

func (b *budget) trip(what, key string, limit any) {
	b.broken, b.left = errors.New(fault.OverLimit(what, key, limit)), -1
}

// WorkLeft returns how much more work the running script may do.
func (vm *VM) WorkLeft() int64 { return vm.left }

// Charge counts work done in Go as so many of Lua's own steps.
func (vm *VM) Charge(L *lua.LState, work int) {
	if vm.depth == 0 {
		return // called by another state, which has a budget of its own
	}
	vm.left -= int64(work)
	if vm.needsCheck() && !vm.check() {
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
	defer vm.skipTime()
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
