package physics

import (
	"errors"
	"math"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// LandedEvent is raised when a mover comes down on the ground.
const LandedEvent = "mover_landed"

// Mover makes a kinematic body walk and fall among static and kinematic ones, in place of passing through them.
type Mover struct {
	MaxSlope, Step, MaxFall float64

	Ground   world.ID `cbor:",omitempty"`
	GroundAt geom.Vec // the ground's position after the last move, to see how far it has moved since
	Normal   geom.Vec // of the ground
	Wall     int      `cbor:",omitempty"` // the side that stopped its last move: -1, 0 or 1

	from geom.Vec
}

// Movers is every mover of a space.
type Movers struct {
	*world.Table[Mover]
	space *Space
	walk  walk
}

func NewMovers(s *Space) *Movers { return &Movers{Table: world.NewTable[Mover](s.world), space: s} }

// Prepare must come before the space's step. That step moves each mover with no regard for walls, so that it pushes dynamic bodies.
func (ms *Movers) Prepare(float64) {
	for _, row := range ms.Rows() {
		row.Data.from = row.Entity.Position()
	}
}

// Step undoes the move that the space's step made, and makes it again, stopping at walls and floors.
func (ms *Movers) Step(dt float64) {
	for _, row := range ms.Rows() {
		if b := ms.space.Body(row.Entity); row.Live() && b != nil && b.Type == Kinematic {
			ms.move(b, &row.Data, dt)
		}
	}
}

// Drop lets a mover fall through the one-way body that it stands on, and reports whether there was one.
func (ms *Movers) Drop(e *world.Entity) bool {
	m := ms.Get(e)
	ground := ms.space.Body(ms.space.world.Get(m.Ground))
	if ground == nil || !ground.OneWay {
		return false
	}
	e.Y, m.Ground = e.Y+dropDepth+max(0, -ground.entity.VY/world.TickRate), 0
	return true
}

func (ms *Movers) move(b *Body, m *Mover, dt float64) {
	e, s := b.entity, ms.space
	e.X, e.Y = m.from.X, m.from.Y
	ground := s.Body(s.world.Get(m.Ground))
	var carried geom.Vec
	if ground != nil && ground.live() {
		carried = ground.entity.Position().Sub(m.GroundAt)
	} else {
		ground = nil
	}
	if carried.Length() > longestCarry {
		ground, carried = nil, geom.Vec{}
	}
	grounded := ground != nil && e.VY >= 0
	e.VX += s.Gravity.X * b.GravityScale * dt
	e.VY = min(e.VY+s.Gravity.Y*b.GravityScale*dt, m.MaxFall)
	move := geom.Vec{X: geom.Clamp(e.VX*dt, -longestMove, longestMove), Y: geom.Clamp(e.VY*dt, -longestMove, longestMove)}

	w := &ms.walk
	w.begin(b, m)
	b.place()
	reach := carried.Length() + (move.Length()+stride)*(1+w.rise) + m.Step + 2*b.core
	for _, other := range s.near(cp.BB{L: b.bounds.L - reach, B: b.bounds.B - reach, R: b.bounds.R + reach, T: b.bounds.T + reach}) {
		if other.Type != Dynamic && !other.Sensor && !b.Sensor && ms.Get(other.entity) == nil &&
			b.collides&other.category != 0 && other.collides&b.category != 0 && b.senses&other.category == 0 && other.senses&b.category == 0 {
			w.solids = append(w.solids, other)
		}
	}
	w.carry(ground, carried)
	w.unstick()
	m.Wall = 0
	if w.across(move.X, grounded) {
		m.Wall, e.VX = int(math.Copysign(1, move.X)), 0
	}
	floor := w.fall(move.Y)
	m.Ground, m.GroundAt, m.Normal = 0, geom.Vec{}, geom.Vec{}
	if floor.body == nil {
		return
	}
	if move.Y >= 0 {
		m.Ground, m.GroundAt, m.Normal = floor.body.entity.ID, floor.body.entity.Position(), floor.normal
		if ground == nil {
			s.events.Raise(LandedEvent, e, floor.body.entity, e.VY)
		}
	}
	e.VY = 0
}

func (ms *Movers) Save() any { return ms.Part() }

func (ms *Movers) Restore(data codec.Raw) error {
	err := ms.RestorePart(data)
	for _, row := range ms.Rows() {
		if m := row.Data; !(m.MaxSlope >= 0 && m.MaxSlope <= SteepestSlope && m.Step >= 0 && m.Step <= HighestStep && m.MaxFall >= 0) {
			return errors.New("a mover's settings are out of range")
		}
	}
	return err
}
