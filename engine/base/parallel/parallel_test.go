package parallel_test

import (
	"runtime"
	"slices"
	"testing"

	"perigee/engine/base/parallel"
)

type visits []int

func (v visits) RunPart(_, first, end int) {
	for i := first; i < end; i++ {
		v[i]++
	}
}

func TestEveryItemIsVisitedOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 8} {
		runtime.GOMAXPROCS(cores)
		for _, length := range []int{0, 1, 19, 20, 37, 10_001} {
			loop := make(visits, length)
			parts := parallel.Run(loop, length, 10)
			if slices.ContainsFunc(loop, func(count int) bool { return count != 1 }) {
				t.Errorf("of %d items on %d cores, one is missed or repeated", length, cores)
			}
			if split := cores > 1 && length >= 20; (parts > 1) != split || parts > parallel.MostParts {
				t.Errorf("%d items on %d cores make %d parts", length, cores, parts)
			}
		}
	}
}
