package sim

// step makes a system of a part's own method, when that cannot fail.
func step[T Part](slot Slot[T], method func(part T, dt float64)) system {
	return func(s *Sim, dt float64) error {
		method(slot.Of(s), dt)
		return nil
	}
}

func beginWidgets(s *Sim, _ float64) error {
	s.UI.Begin()
	return nil
}

func endWidgets(s *Sim) { s.UI.End() }

// rememberCamera keeps where the camera was, so that frames between ticks can be smooth.
func rememberCamera(s *Sim, _ float64) error {
	camera := Camera.Of(s)
	camera.Was = camera.Pose()
	return nil
}

// forgetPositions clears the search index, since systems move entities without telling it.
func forgetPositions(s *Sim, _ float64) error {
	Search.Of(s).Forget()
	return nil
}

func runWatches(s *Sim, dt float64) error {
	if dt > 0 {
		Search.Of(s).Step(s.Pace())
	}
	return nil
}

func advanceTimers(s *Sim, _ float64) error {
	s.Timers.Advance(s.Pace(), &s.Events, s.Absent)
	return nil
}

func moveByVelocity(s *Sim, dt float64) error {
	s.World.Move(dt)
	return nil
}

func carryAttached(s *Sim, _ float64) error {
	Attachments.Of(s).Step()
	return nil
}

func expireLifetimes(s *Sim, dt float64) error {
	for _, row := range Lifetimes.Of(s).Rows() {
		row.Data -= dt
		if row.Data < 1e-9 && row.Live() {
			s.World.Destroy(row.Entity)
		}
	}
	return nil
}
