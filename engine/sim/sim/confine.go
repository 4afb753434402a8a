package sim

import "perigee/engine/sim/steer"

// Areas holds entities within rectangles.
var Areas = newPart("areas", func(s *Sim) *steer.Areas { return steer.NewAreas(s.World) })

func init() { addStep(Movement, orderPhysics+40, Areas, (*steer.Areas).Step) }
