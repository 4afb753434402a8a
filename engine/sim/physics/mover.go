package physics

import (
	"errors"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

// The events that movers raise.
const (
	LandedEvent  = "mover_landed"
	CrushedEvent = "mover_crushed"
)

const walkTask budget.Task = "walking movers"

// Mover makes a kinematic body walk and fall among static and kinematic ones, in place of passing through them.
type Mover struct {
	MaxSlope, Step, MaxFall float64
	KeepsVelocity           bool `cbor:",omitempty"` // of its ground, when it leaves that

	Ground      world.ID `cbor:",omitempty"`
	GroundPiece uint16   `cbor:",omitempty"`
	GroundCell  uint32   `cbor:",omitempty"`
	GroundAt    geom.Vec // the ground's position after the last move, to see how far it has moved since
	Normal      geom.Vec // of the ground
	Wall        int      `cbor:",omitempty"` // the side that stopped its last move: -1, 0 or 1
	Drift       float64  `cbor:",omitempty"` // the sideways speed that it has kept from its ground
	Pins        []Pin    `cbor:",omitempty"`

	from geom.Vec
}

// Pin is a piece that has pressed into a mover which had no room to give way.
type Pin struct {
	Body   world.ID
	Piece  uint16
	Cell   uint32   `cbor:",omitempty"`
	Normal geom.Vec // the way in which it pushes
}

// Movers is every mover of a space.
type Movers struct {
	*world.Table[Mover]
	space *Space
	walk  walk
}

func NewMovers(s *Space) *Movers {
	return &Movers{Table: world.NewTable[Mover](s.world), space: s, walk: walk{space: s}}
}

// Prepare must come before the space's step. That step moves each mover with no regard for walls, so that it pushes dynamic bodies.
func (ms *Movers) Prepare(float64) {
	for _, row := range ms.Rows() {
		row.Data.from = row.Entity.Position()
	}
}

// Step undoes the move that the space's step made, and makes it again, stopping at walls and floors.
func (ms *Movers) Step(dt float64) {
	if len(ms.Rows()) == 0 {
		return
	}
	s := ms.space
	s.refresh()
	for _, row := range ms.Rows() {
		e := row.Entity
		if b := s.Body(e); row.Live() && b != nil && b.kind == Kinematic && b.entered {
			e.X, e.Y = row.Data.from.X, row.Data.from.Y
			if b.account.Open() {
				ms.move(b, &row.Data, dt)
			}
			if e.Position() != row.Data.from {
				s.stir(b)
			}
		}
	}
	s.allMoved = true
}

// groundOf returns the piece that a mover stood on after its last move, or nil.
func (ms *Movers) groundOf(m *Mover) *piece {
	if m.GroundCell != 0 {
		return ms.space.cellPiece(m.Ground, m.GroundCell, m.GroundPiece)
	}
	ground := ms.space.Body(ms.space.world.Get(m.Ground))
	if ground == nil || !ground.entered {
		return nil
	}
	return &ground.pieces[min(int(m.GroundPiece), len(ground.pieces)-1)] // its body may have been replaced
}

// Drop lets a mover fall through the one-way body that it stands on, and reports whether there was one.
func (ms *Movers) Drop(e *world.Entity) bool {
	m := ms.Get(e)
	ground := ms.groundOf(m)
	if ground == nil || !ground.oneWay {
		return false
	}
	e.Y += dropDepth + max(0, -ground.body.velocity.VY/world.TickRate)
	m.Ground = 0
	ms.space.world.Moved(e)
	return true
}

func (ms *Movers) move(b *Body, m *Mover, dt float64) {
	e, s, w := b.entity, ms.space, &ms.walk
	ground := ms.groundOf(m)
	var carried geom.Vec
	if ground != nil {
		carried = ground.body.pose.Position().Sub(m.GroundAt)
	}
	if carried.Length() > longestCarry {
		ground, carried = nil, geom.Vec{}
	}
	if ground != nil && ground.surfaceSpeed != 0 {
		carried = carried.Add(clockwise(m.Normal).Scale(geom.Clamp(ground.surfaceSpeed*dt, -longestMove, longestMove)))
	}
	grounded := ground != nil && e.VY >= 0
	e.VX += s.settings.Gravity.X * b.gravityScale * dt
	e.VY = min(e.VY+s.settings.Gravity.Y*b.gravityScale*dt, m.MaxFall)
	move := geom.Vec{X: geom.Clamp((e.VX+m.Drift)*dt, -longestMove, longestMove), Y: geom.Clamp(e.VY*dt, -longestMove, longestMove)}

	w.begin(b, m)
	ms.findSolids(b, carried.Length()+(move.Length()+stride)*(1+w.rise)+m.Step+2*w.core)
	w.findPins(m.Pins)
	w.carry(ground, carried)
	if crusher, against := w.unstick(); crusher != nil && len(m.Pins) == 0 {
		s.events.Raise(CrushedEvent, e, crusher.body.entity, against.body.entity)
	}
	m.Pins = w.savePins(m.Pins[:0])
	m.Wall = 0
	if w.across(move.X, grounded) {
		m.Wall = portable.Int(portable.Copysign(1, move.X))
		e.VX, m.Drift = 0, 0
	}
	floor := w.fall(move.Y)
	m.Ground, m.GroundPiece, m.GroundCell = 0, 0, 0
	m.GroundAt, m.Normal = geom.Vec{}, geom.Vec{}
	switch {
	case floor.piece == nil:
		if ground != nil && m.KeepsVelocity {
			velocity := carried.Scale(min(1/dt, fastest))
			m.Drift = velocity.X + 0
			e.VY += min(velocity.Y, 0) // a sinking platform does not cut a jump short
		}
		return
	case move.Y >= 0:
		under := floor.piece.body.entity
		m.Ground, m.GroundPiece, m.GroundCell = under.ID, floor.piece.index, floor.piece.cell
		m.GroundAt, m.Normal = floor.piece.body.pose.Position(), floor.normal
		m.Drift = 0
		if ground == nil {
			s.events.Raise(LandedEvent, e, under, e.VY)
		}
	}
	e.VY = 0
}

// findSolids lists the pieces within reach of a mover that can stop it, oldest first.
func (ms *Movers) findSolids(b *Body, reach float64) {
	w, wanted := &ms.walk, b.pieces[0].entry.Partners()
	for i := range b.pieces {
		wanted.Is |= b.pieces[i].entry.Collides
	}
	visit := func(other *piece) {
		if w.charge(other, 1+len(b.pieces)) && other.body.kind != Dynamic && ms.Get(other.body.entity) == nil && w.isBlockedBy(other) {
			w.solids = append(w.solids, other)
		}
	}
	box := b.box().Grow(reach)
	ms.space.staticIndex.Overlaps(box, wanted, visit)
	ms.space.cellsIn(box, wanted, paidBy(b.account, walkTask), visit)
	if ms.space.kinematics > 1 {
		ms.space.movingIndex.Overlaps(box, wanted, visit)
	}
	slices.SortFunc(w.solids, comparePieces)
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
