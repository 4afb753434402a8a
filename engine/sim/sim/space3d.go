package sim

import (
	"math"

	"perigee/engine/content/drawlist"
	"perigee/engine/sim/space3d"
)

// Space is everything in three dimensions.
var Space = newPart("space3d", func(s *Sim) *space3d.Space { return space3d.New(s.World) })

func init() {
	addStep(Opening, 0, Space, (*space3d.Space).Begin)
	addStep(Movement, orderVelocity, Space, (*space3d.Space).Move)
	addStep(Cameras, 100, Space, (*space3d.Space).Aim)
	addPainter(func(s *Sim, sc *Scene) {
		if stage := Space.Of(s).Stage(sc.Between, (float64(s.Tick)+sc.Between)*TickSeconds); stage != nil {
			backmost := sc.NewLayer(Layer{Order: math.Inf(-1), Screen: true})
			sc.Paint(backmost, 0, 0, func(l *drawlist.List) { l.Command(stage) })
		}
	})
}
