package physics

import (
	"math"

	"perigee/engine/base/geom"
)

// Bodies sleep in islands: dynamic bodies that are joined, or whose boxes meet. The islands are found again in each step,
// and one sleeps if all its bodies have been at rest for long enough. So only each body's time at rest needs saving.

// restingSpeed is the speed below which a body is at rest, in pixels a second, measured at its farthest point.
const restingSpeed = 2

// island is a body's place in a union-find forest.
type island struct {
	parent    *Body
	awake     bool // of a root: some body of the island has not been at rest for long enough
	supported bool
}

func (b *Body) root() *Body {
	for b.island.parent != b {
		b.island.parent = b.island.parent.island.parent
		b = b.island.parent
	}
	return b
}

// wake restarts the body's time at rest. The rest of its island wakes in the next step.
func (b *Body) wake() { b.Still, b.Asleep = 0, false }

// Wake wakes a dynamic body, or the bodies that rest on one of another type.
func (s *Space) Wake(b *Body) { s.stir(b) }

func (s *Space) stir(b *Body) {
	switch {
	case s.settings.SleepAfter == 0:
	case b.kind == Dynamic:
		b.wake()
	case !b.Stirred:
		b.Stirred = true
		s.stirred = append(s.stirred, b)
	}
}

func (s *Space) clearStirred() {
	for _, b := range s.stirred {
		b.Stirred = false
	}
	clear(s.stirred)
	s.stirred = s.stirred[:0]
}

func (b *Body) countRest(dt float64) {
	t := b.travel(dt)
	b.Still += dt
	if t.move.Length()+math.Abs(t.turn)*b.reach > restingSpeed*dt {
		b.Still = 0
	}
}

func (b *Body) hasVelocity() bool {
	return b.velocity.VX != 0 || b.velocity.VY != 0 || b.velocity.Spin != 0
}

// chooseSleepers sets Asleep in every dynamic body. It comes after the pairs are found.
func (s *Space) chooseSleepers() {
	if s.settings.SleepAfter == 0 {
		return
	}
	for _, b := range s.moving {
		b.island = island{parent: b}
		if b.Asleep && b.hasVelocity() || b.Force != (geom.Vec{}) || b.Torque != 0 {
			b.wake()
		}
	}
	s.linkPairs()
	for _, row := range s.active {
		link(row.Data.a, row.Data.b, row.Data.drives())
	}
	for _, b := range s.moving {
		falls := !b.island.supported && s.settings.Gravity.Scale(b.gravityScale) != geom.Vec{}
		if b.kind != Dynamic || falls || b.Still < s.settings.SleepAfter {
			b.root().island.awake = true
		}
	}
	for _, b := range s.moving {
		b.Asleep = !b.root().island.awake
		if b.Asleep {
			b.velocity.VX, b.velocity.VY, b.velocity.Spin = 0, 0, 0
			b.solver.stop()
		}
	}
}

// linkPairs links the bodies that can push each other, and wakes those that have lost something that pushed them.
func (s *Space) linkPairs() {
	before := s.touching
	for i := range s.pairs {
		p := &s.pairs[i]
		if relate(p.a, p.b) != collide || s.areJoined(p.key) {
			continue
		}
		if p.a.cell != 0 || p.b.cell != 0 {
			s.wakeIfEdited(p)
		}
		link(p.a.body, p.b.body, p.a.surfaceSpeed != 0 || p.b.surfaceSpeed != 0)
		for ; len(before) > 0 && !p.key.less(before[0].key()); before = before[1:] {
			if before[0].key() != p.key {
				s.wakeParted(&before[0])
			}
		}
	}
	for i := range before {
		s.wakeParted(&before[i])
	}
}

func (s *Space) wakeParted(t *touch) {
	for _, b := range [2]*Body{s.Body(s.world.Get(t.A)), s.Body(s.world.Get(t.B))} {
		if b != nil && t.Count > 0 {
			b.wake()
		}
	}
}

// link puts two bodies in one island. One that is not dynamic joins no island, but wakes the other by moving.
func link(a, b *Body, driven bool) {
	if a.kind != Dynamic {
		a, b = b, a
	}
	a.island.supported, b.island.supported = true, true
	if b.kind == Dynamic {
		b.root().island.parent = a.root()
	}
	if driven || b.Stirred || b.kind == Kinematic && b.hasVelocity() {
		a.wake()
	}
}
