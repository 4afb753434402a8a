package world

import "perigee/engine/split"

// flashFade is how much of a full flash fades in a second.
const flashFade = 7

type mover struct {
	entities []*Entity
	dt       float64
}

func (m *mover) RunPart(_, first, end int) {
	dt := m.dt
	for _, e := range m.entities[first:end] {
		if !e.Driven {
			e.X += e.VX * dt
			e.Y += e.VY * dt
			e.Angle += e.Spin * dt
		}
		if e.Flash > 0 {
			e.Flash = max(0, e.Flash-flashFade*dt)
		}
	}
}

// Move advances every entity by its velocity.
func (w *World) Move(dt float64) {
	w.mover = mover{w.entities, dt}
	split.Run(&w.mover, len(w.entities))
}

type settler World

func (s *settler) RunPart(_, first, end int) {
	for _, e := range s.entities[first:end] {
		e.Settle()
	}
}

// Settle notes where every entity is as a tick begins.
func (w *World) Settle() { split.Run((*settler)(w), len(w.entities)) }
