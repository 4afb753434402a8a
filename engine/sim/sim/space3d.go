package sim

import (
	"math"

	"perigee/engine/content/drawlist"
)

// paintSpace adds the 3D stage, behind everything else.
func paintSpace(s *Sim, sc *Scene) {
	if stage := Space.Of(s).Stage(sc.Between, sc.seconds()); stage != nil {
		backmost := sc.NewLayer(Layer{Order: math.Inf(-1), Screen: true})
		sc.Paint(backmost, 0, 0, func(l *drawlist.List) { l.Command(stage) })
	}
}
