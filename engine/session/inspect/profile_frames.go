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

// Figure is one measure of an average frame.
type Figure struct{ Name, Value string }

// Figures returns the measures of an average frame.
func (f *Frames) Figures() []Figure {
	count, t := float64(max(1, f.Count)), f.Total
	ms := func(spent time.Duration) string { return fmt.Sprintf("%.3f", spent.Seconds()*1000/count) }
	whole := func(total int) string { return fmt.Sprintf("%.0f", float64(total)/count) }
	return []Figure{
		{"ms in all", ms(t.Scripts + t.Building + t.HandOver)}, {"ms in draw handlers", ms(t.Scripts)}, {"ms building", ms(t.Building)},
		{"ms handing over", ms(t.HandOver)}, {"draw calls", whole(t.DrawCalls)}, {"quads", whole(t.Quads)},
	}
}
