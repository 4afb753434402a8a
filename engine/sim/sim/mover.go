package sim

import "perigee/engine/sim/physics"

var Movers = newPart("movers", func(s *Sim) *physics.Movers { return physics.NewMovers(Physics.Of(s)) })

func init() {
	addStep(Movement, orderPhysics-2, Movers, (*physics.Movers).Prepare)
	addStep(Movement, orderPhysics+1, Movers, (*physics.Movers).Step)
}
