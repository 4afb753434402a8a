package inspect

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"perigee/engine/sim/sim"
)

// Frames is what some frames cost in all.
type Frames struct {
	Count int
	Total sim.FrameCost
	// gaps counts the times from one shown frame to the next, rounded to gapStep so that a long run stays small.
	gaps      map[time.Duration]int
	lastShown time.Time
}

const gapStep = 100 * time.Microsecond

func (f *Frames) add(cost sim.FrameCost) {
	f.Count++
	f.Total.Scripts += cost.Scripts
	f.Total.Building += cost.Building
	f.Total.HandOver += cost.HandOver
	f.Total.DrawCalls += cost.DrawCalls
	f.Total.Quads += cost.Quads
	if f.gaps == nil {
		f.gaps = map[time.Duration]int{}
	}
	if !f.lastShown.IsZero() {
		f.gaps[cost.Shown.Sub(f.lastShown).Round(gapStep)]++
	}
	f.lastShown = cost.Shown
}

// Gap returns a percentile of the time from one frame to the next, which includes the GPU's. It is false with no window.
func (f *Frames) Gap(percent int) (time.Duration, bool) {
	all, seen := 0, 0
	for _, count := range f.gaps {
		all += count
	}
	for _, gap := range slices.Sorted(maps.Keys(f.gaps)) {
		seen += f.gaps[gap]
		if 100*seen >= percent*all {
			return gap, true
		}
	}
	return 0, false
}

// Mean returns the cost of an average frame.
func (f *Frames) Mean() sim.FrameCost {
	count, t := max(1, f.Count), f.Total
	share := time.Duration(count)
	return sim.FrameCost{Scripts: t.Scripts / share, Building: t.Building / share, HandOver: t.HandOver / share, DrawCalls: (t.DrawCalls + count/2) / count, Quads: t.Quads / count}
}

// Milliseconds spells a time for a profile.
func Milliseconds(spent time.Duration) string { return fmt.Sprintf("%.3f", spent.Seconds()*1000) }
