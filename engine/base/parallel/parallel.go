// Package parallel shares a long loop among the cores. Each item must touch only its own data, so that the result is the same however it is split.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// usualParts gives each core several parts, so that a core that starts late or is busy does not delay the others.
	usualParts = 16
	// MostParts is for very long loops, where waiting for another core to finish its last part would take too long.
	MostParts = 128
	// mostCores is small, because memory speed limits these loops.
	mostCores = 4
)

// Loop is work on a range of items. It is an interface, not a function, so that running one allocates nothing.
type Loop interface{ RunPart(part, first, end int) }

type job struct {
	loop                 Loop
	length, parts, cores int
	claimed              [MostParts]atomic.Bool
	// A worker may arrive after the work is done, so whoever releases the job last returns it to the pool.
	unfinished, holders atomic.Int32
}

var (
	jobs = sync.Pool{New: func() any { return new(job) }}
	// Each worker has its own queue. A shared one would hand a job to a worker that sleeps, and pass over the one that is waiting awake.
	workers = sync.OnceValue(func() (queues []chan *job) {
		for core := 1; core < mostCores; core++ {
			queue := make(chan *job, mostCores)
			queues = append(queues, queue)
			go func() {
				for {
					j := await(queue)
					j.work(core)
					j.release()
				}
			}()
		}
		return queues
	})
)

// spinTime is how long a worker waits for more work before it sleeps. Loops often follow each other, and waking takes about as long.
const spinTime = 60 * time.Microsecond

// spin waits for a condition, for at most spinTime. It does not yield, which would move goroutines between the cores and away from their caches.
func spin(until func() bool) {
	for began := time.Now(); !until() && time.Since(began) < spinTime; {
	}
}

func await(queue chan *job) *job {
	spin(func() bool { return len(queue) > 0 })
	return <-queue
}

// work starts with this core's own parts, which may still be in its cache from the last loop. Then it takes any part not yet started.
func (j *job) work(core int) {
	for i := range j.parts {
		if part := (core*j.parts/j.cores + i) % j.parts; !j.claimed[part].Swap(true) {
			j.loop.RunPart(part, j.length*part/j.parts, j.length*(part+1)/j.parts)
			j.unfinished.Add(-1)
		}
	}
}

func (j *job) release() {
	if j.holders.Add(-1) == 0 {
		*j = job{}
		jobs.Put(j)
	}
}

// Run runs a loop over some items, and returns how many parts it was split into.
// grain is the fewest items that are worth waking a core for: about 20 microseconds of work.
func Run(loop Loop, length, grain int) (parts int) {
	cores := 1
	if length >= 2*grain {
		cores = min(length/grain, runtime.GOMAXPROCS(0), mostCores)
	}
	if cores == 1 {
		loop.RunPart(0, 0, length)
		return 1
	}
	j := jobs.Get().(*job)
	defer j.release()
	j.loop = loop
	j.length = length
	grains := length / grain
	j.parts = min(grains, max(usualParts, grains/2), MostParts)
	j.cores = cores
	j.unfinished.Store(int32(j.parts))
	j.holders.Store(int32(cores))
	for _, queue := range workers()[:cores-1] {
		select {
		case queue <- j:
		default:
			j.release()
		}
	}
	j.work(0)
	spin(func() bool { return j.unfinished.Load() == 0 })
	for j.unfinished.Load() > 0 {
		runtime.Gosched() // sleeping would take longer than the part that is left
	}
	return j.parts
}
