package sim

import "perigee/engine/sim/fx"

// Emitters says which entities give off which particles. The particles themselves are no part of the simulation.
type Emitters struct {
	*TablePart[string]
	Recipes map[string]*fx.Recipe
}

func newEmitters(s *Sim) *Emitters {
	return &Emitters{newTablePart[string](s), map[string]*fx.Recipe{}}
}

// Animate advances the effects by the tick that has just ended.
func (s *Sim) Animate(effects *fx.Effects) {
	effects.Step(s.DT(), TickSeconds)
	for _, cue := range s.Cues {
		effects.Start(cue)
	}
	emitters := Particles.Of(s)
	for _, row := range emitters.Rows() {
		if recipe := emitters.Recipes[row.Data]; recipe != nil && row.Live() && !row.Entity.Hidden {
			effects.Emit(recipe, row.Entity.Position(), s.DT())
		}
	}
}
