package sim

import (
	"math"

	"perigee/engine/sim/spatial"
)

// Search finds entities by distance, and holds the watches.
var Search = newPart("watches", func(s *Sim) *spatial.Watches { return spatial.NewWatches(s.World, &s.Events) })

func init() {
	// Systems move entities without telling the index, so it starts afresh after each stage.
	for stage := Opening; stage <= Cameras; stage++ {
		addStep(stage, math.MaxInt-1, Search, func(ws *spatial.Watches, _ float64) { ws.Forget() })
	}
	// Watches look at the world as the last tick left it, so that what they find is still true when `update` acts on it.
	addSystem(Opening, math.MaxInt, func(s *Sim, dt float64) error {
		if dt == 0 {
			return nil
		}
		return Search.Of(s).Step(s.Speed)
	})
}
