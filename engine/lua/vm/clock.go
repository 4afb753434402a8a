package vm

import (
	"runtime/metrics"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	samplePeriod = 10 * time.Millisecond
	// longestGap is the most that one long gap between samples adds, since it may be a suspension.
	// Several long gaps in a row come from slow instructions, and count in full.
	longestGap = 300 * time.Millisecond
)

// All states share one measurement of time and memory. Reading it is cheap enough to do at each meter.
var (
	// busyTime is the nanoseconds for which this process has been running on a processor.
	busyTime  atomic.Int64
	heapBytes atomic.Int64

	sampler struct {
		sync.Mutex
		wall      time.Time
		processor time.Duration
		wasLong   bool
	}
)

var startSampling = sync.OnceFunc(func() {
	sampler.wall, sampler.processor = time.Now(), processorTime()
	if hasThreads {
		go func() {
			for range time.Tick(samplePeriod) {
				sample()
			}
		}()
	}
})

// sample brings busyTime and heapBytes up to date, unless that was done just now.
func sample() {
	sampler.Lock()
	defer sampler.Unlock()
	now := time.Now()
	elapsed := now.Sub(sampler.wall)
	if elapsed < samplePeriod/2 {
		return
	}
	processor := processorTime()
	// Several threads together can use more processor time than has passed, but a script runs on one.
	used := min(processor-sampler.processor, elapsed)
	isLong := used > longestGap
	if isLong && !sampler.wasLong {
		used = longestGap
	}
	sampler.wall, sampler.processor, sampler.wasLong = now, processor, isLong
	measureHeap()
	busyTime.Add(int64(used))
}

// sampleHere takes a sample on the caller's thread, where there is no other thread to do it.
func sampleHere() {
	if !hasThreads {
		sample()
	}
}

func measureHeap() int64 {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	heapBytes.Store(int64(heap[0].Value.Uint64()))
	return heapBytes.Load()
}

const (
	speedTest = `local t = { x = 0 } local function add(n) t.x = t.x + n end for i = 1, 1000 do add(i) end`
	// usualTestTime is what one run of speedTest takes on a modest desktop processor.
	usualTestTime = 250 * time.Microsecond
	testLength    = 60 * time.Millisecond
	mostSlowness  = 50
)

// measureSlowness returns how many times slower than usual Lua runs at this moment, from 1 to mostSlowness.
// It sees what a processor clock cannot: a slow or throttled processor, an emulator, or a browser.
func measureSlowness() float64 {
	L := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer L.Close()
	test, err := L.Load(strings.NewReader(speedTest), "speed test")
	if err != nil {
		panic(err)
	}
	began, runs := busyTime.Load(), 0
	var spent time.Duration
	for ; spent < testLength && runs < int(testLength/usualTestTime); runs++ {
		L.Push(test)
		L.Call(0, 0)
		sample()
		spent = time.Duration(busyTime.Load() - began)
	}
	slowness := float64(spent) / float64(runs) / float64(usualTestTime)
	return max(1, min(slowness, mostSlowness))
}
