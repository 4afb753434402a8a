package world

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/parallel"
)

// Pose is a position and an angle. It is saved even when zero, as Velocity is, since leaving a field out would lose the sign of a zero.
type Pose struct {
	X, Y  float64
	Angle float64 // degrees, clockwise
}

// Velocity is how much a Pose changes in a second.
type Velocity struct{ VX, VY, Spin float64 }

// Marks is what the loops over all entities need to know of each one, apart from its Pose and Velocity.
type Marks struct {
	// Driven marks an entity that another system moves. Move ignores its velocity.
	Driven bool
	// Anchored marks a Driven entity that its velocity does not move.
	Anchored bool
	// mayFlash is false only while the entity's Flash is known to be 0.
	mayFlash bool
	stale    staleness
	fence    uint16 // 0, or an index into the world's fences
	frame    uint16 // see ShownFrame
}

func (p Pose) Position() geom.Vec { return geom.Vec{X: p.X, Y: p.Y} }

// Settle sets Was to the current pose, so the entity is not drawn sliding from its old place.
func (e *Entity) Settle() { *e.Was = *e.Pose }

// longestGlide is the longest move in one tick that is drawn smoothly. A longer one is drawn as a jump.
const longestGlide = 96

// Between returns the pose a fraction t of the way through the last tick.
func (e *Entity) Between(t float64) Pose { return e.Since(e.Was, t) }

// Since returns the pose a fraction t of the way from an earlier one.
func (p *Pose) Since(was *Pose, t float64) Pose {
	dx := p.X - was.X
	dy := p.Y - was.Y
	turn := p.Angle - was.Angle
	if dx*dx+dy*dy > longestGlide*longestGlide || turn*turn > 90*90 {
		return *p
	}
	return Pose{was.X + dx*t, was.Y + dy*t, was.Angle + turn*t}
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
		for i := range p.marks[:p.end] {
			m, pose, v := &p.marks[i], &p.poses[i], &p.velocities[i]
			if !m.Driven {
				pose.X += v.VX * dt
				pose.Y += v.VY * dt
				pose.Angle += v.Spin * dt
			}
			if m.fence != 0 && (m.Driven || pose.Outside(&fences.rects[m.fence])) {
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
		copy(p.was[:], p.poses[:p.end])
	}
}

// Settle notes where every entity is as a tick begins.
func (w *World) Settle() { parallel.Run((*settler)(&w.slots), len(w.slots.pages), pagesInGrain) }
