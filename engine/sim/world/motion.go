package world

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/parallel"
)

// Motion is the part of an entity that every tick touches. It is stored apart from the rest, so that a loop over all of them reads little memory.
// It is saved even when zero, since leaving a field out would lose the sign of a zero.
type Motion struct {
	X, Y   float64
	VX, VY float64
	Angle  float64 // degrees, clockwise
	Spin   float64 // degrees a second
	// Was is the place at the start of the tick, for drawing between ticks.
	Was Pose `cbor:"-"`
	// Driven marks an entity that another system moves. Move ignores its velocity.
	Driven bool `cbor:"-"`
	// Anchored marks a Driven entity that its velocity does not move.
	Anchored bool `cbor:"-"`
	// mayFlash is false only while the entity's Flash is known to be 0.
	mayFlash bool
	stale    staleness
	fence    uint16 // 0, or an index into the world's fences
	frame    uint16 // see ShownFrame
}

// Pose is a position and an angle.
type Pose struct{ X, Y, Angle float64 }

func (p Pose) Position() geom.Vec { return geom.Vec{X: p.X, Y: p.Y} }

func (m *Motion) Position() geom.Vec { return geom.Vec{X: m.X, Y: m.Y} }

// Settle sets Was to the current pose, so the entity is not drawn sliding from its old place.
func (m *Motion) Settle() { m.Was = Pose{m.X, m.Y, m.Angle} }

// longestGlide is the longest move in one tick that is drawn smoothly. A longer one is drawn as a jump.
const longestGlide = 96

// Between returns the pose a fraction t of the way through the last tick.
func (m *Motion) Between(t float64) Pose {
	dx := m.X - m.Was.X
	dy := m.Y - m.Was.Y
	turn := m.Angle - m.Was.Angle
	if dx*dx+dy*dy > longestGlide*longestGlide || turn*turn > 90*90 {
		return Pose{m.X, m.Y, m.Angle}
	}
	return Pose{m.Was.X + dx*t, m.Was.Y + dy*t, m.Was.Angle + turn*t}
}

// pagesInGrain is the fewest pages that are worth giving to another core; see parallel.Run.
const pagesInGrain = 8192 / pageSlots

// flashFade is how much of a full flash fades in a second.
const flashFade = 7

type mover struct {
	world *World
	dt    float64
}

func (mv *mover) RunPart(part, first, end int) {
	dt, fences := mv.dt, &mv.world.fences
	for _, p := range mv.world.slots.pages[first:end] {
		motions := p.inUse()
		for i := range motions {
			m := &motions[i]
			if !m.Driven {
				m.X += m.VX * dt
				m.Y += m.VY * dt
				m.Angle += m.Spin * dt
			}
			if m.fence != 0 && (m.Driven || m.Outside(&fences.rects[m.fence])) {
				fences.outside[part] = append(fences.outside[part], p.entities[i])
			}
			if m.mayFlash {
				e := p.entities[i]
				m.mayFlash = e.Flash > 0
				if m.mayFlash {
					e.Flash = max(0, e.Flash-flashFade*dt)
					m.Restyle()
				}
			}
		}
	}
}

// Move advances every entity by its velocity.
func (w *World) Move(dt float64) {
	w.mover, w.fences.open = mover{w, dt}, true
	parallel.Run(&w.mover, len(w.slots.pages), pagesInGrain)
}

type settler slots

func (s *settler) RunPart(_, first, end int) {
	for _, p := range s.pages[first:end] {
		motions := p.inUse()
		for i := range motions {
			motions[i].Settle()
		}
	}
}

// Settle notes where every entity is as a tick begins.
func (w *World) Settle() { parallel.Run((*settler)(&w.slots), len(w.slots.pages), pagesInGrain) }
