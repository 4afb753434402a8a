package sim

// Lifetimes holds the seconds that entities have left.
var Lifetimes = newPart("lifetimes", newTablePart[float64])

func init() {
	addSystem(Animation, 300, func(s *Sim, dt float64) error {
		for _, row := range Lifetimes.Of(s).Rows() {
			if row.Data -= dt; row.Data < 1e-9 && row.Live() {
				s.World.Destroy(row.Entity)
			}
		}
		return nil
	})
}
