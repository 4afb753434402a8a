package sim

import "perigee/engine/sim/inventory"

// Inventories holds the slots of entities that are containers.
var Inventories = newPart("inventories", func(s *Sim) *inventory.Store { return inventory.New(s.World, &s.Events) })
