package inspect

import (
	"fmt"
	"time"

	"perigee/engine/sim/sim"
)

// Frames is what some frames cost in all.
type Frames struct {
	Count int
	Total sim.FrameCost
}

func (f *Frames) add(cost sim.FrameCost) {
	f.Count++
	f.Total.Scripts += cost.Scripts
	f.Total.Building += cost.Building
	f.Total.HandOver += cost.HandOver
	f.Total.DrawCalls += cost.DrawCalls
	f.Total.Quads += cost.Quads
}

// Mean returns the cost of an average frame.
func (f *Frames) Mean() sim.FrameCost {
	count, t := max(1, f.Count), f.Total
	share := time.Duration(count)
	return sim.FrameCost{Scripts: t.Scripts / share, Building: t.Building / share, HandOver: t.HandOver / share, DrawCalls: (t.DrawCalls + count/2) / count, Quads: t.Quads / count}
}

// Milliseconds spells a time for a profile.
func Milliseconds(spent time.Duration) string { return fmt.Sprintf("%.3f", spent.Seconds()*1000) }
