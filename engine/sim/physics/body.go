// Package physics steps rigid bodies so that a saved world continues exactly.
//
// A step finds the pairs of shapes whose boxes meet, and their contacts (package collide2d). It solves the contacts and joints
// by sequential impulses, in the order of the entities' ids, and then moves the bodies. Positions and velocities are kept
// in the entities. All else that outlasts a step is plain data, and is saved.
package physics

import (
	"fmt"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/world"
)

// Body is an entity's part in the physics. Its exported fields are saved.
// It fills five cache lines, with what a contact reads in the first. Its memory is reused after the tick in which it is retired.
type Body struct {
	velocity    *world.Velocity // the entity's
	solver      *solverBody     // during a step; static bodies share one
	flight      *flight         // nil unless it is fast
	at          geom.Vec        // the pivot in the world
	inverseMass float64
	kind        Type // a copy of Type
	seamed      bool // its pieces may lie against others as one surface; see seam
	round       bool // it is circles about its entity, so that its angle moves nothing
	entered     bool // it is in the indexes and takes part in the steps
	moved       bool // it is in the space's list of moved bodies
	retired     bool
	BodyState

	damping, gravityScale float64 // copies from Spec
	// pivot is the point that it turns about, from the entity: the centre of mass of a dynamic body, and otherwise the entity itself.
	pivot         geom.Vec
	inverseMoment float64
	pose          *world.Pose // the entity's
	placed        world.Pose  // where its pieces are
	pieces        []piece
	id            uint64 // the entity's

	account *budget.Account
	entity  *world.Entity
	was     *world.Pose // the entity's
	reach   float64     // the distance from pivot to the farthest point of an outline
	*Spec

	// Each of these lasts for one step.
	island island
	load   jointLoad

	center geom.Vec // of its mass, from the entity
	moment float64
	slot   int // in its store
	_      [16]byte
}

// BodyState is what changes in a body from step to step, apart from its entity's motion.
type BodyState struct {
	Asleep  bool     `cbor:",omitempty"`
	Stirred bool     `cbor:",omitempty"` // it is not dynamic, and was added or moved since the last step
	Still   float64  `cbor:",omitempty"` // the seconds for which it has been at rest
	Force   geom.Vec `cbor:",omitzero"`  // for the next step
	Torque  float64  `cbor:",omitempty"`
}

// piece is one convex part of a body's shape. What is read for each pair comes first.
type piece struct {
	body    *Body
	id      world.ID        // the body's
	account *budget.Account // the body's
	index   uint16          // in the body's pieces
	shape   uint16          // in the body's shapes
	cell    uint32          // the number of its solid cell, or 0; index then counts within the cell

	sensor, oneWay bool
	slot           int32          // see Body.movingSlot
	hull           collide2d.Hull // in the world

	friction, bounce, surfaceSpeed float64
	entity                         *world.Entity // the body's

	entry collide2d.Entry[*piece]
	local []geom.Vec // the hull's points about the entity
	core  float64    // the radius of the largest circle about its middle that fits inside
}

// fastLineRadius gives a line of a fast body some thickness. Two parallel lines with none could pass without ever overlapping.
const fastLineRadius = 0.25

// build fills an empty body from a spec that has passed its check. points is memory for the corners of a body of one piece.
func (b *Body) build(e *world.Entity, spec Spec, points []geom.Vec) error {
	b.Spec, b.kind, b.damping, b.gravityScale = &spec, spec.Type, spec.Damping, spec.GravityScale
	b.entity, b.id, b.round = e, uint64(e.ID), true
	b.pose, b.was, b.velocity = e.Pose, e.Was, e.Velocity
	for number, shape := range spec.AllShapes() {
		hulls, err := shape.Hulls()
		if err != nil && len(spec.Shapes) > 0 {
			return fmt.Errorf("shapes[%d]: %w", number+1, err)
		} else if err != nil {
			return err
		}
		if len(b.pieces)+len(hulls) > mostPieces {
			return fmt.Errorf("a body can have %d shapes, counting each link of a chain and each convex part of a concave outline", mostPieces)
		}
		for _, hull := range hulls {
			b.addPiece(hull, number, &shape.Surface)
		}
	}
	if p := &b.pieces[0]; len(b.pieces) == 1 && 2*len(p.local) <= len(points) {
		corners := copy(points, p.local)
		p.local, p.hull.Points = points[:corners], points[corners:2*corners]
	}
	b.seamed = spec.Type != Dynamic || len(b.pieces) > 1
	b.weigh()
	b.placed.X = math.NaN()
	b.place()
	return nil
}

func (b *Body) addPiece(hull collide2d.Hull, shape int, surface *Surface) {
	if len(hull.Points) == 2 && b.Fast && b.kind != Static {
		hull.Radius = max(hull.Radius, fastLineRadius)
	}
	b.round = b.round && len(hull.Points) == 1 && hull.Points[0] == geom.Vec{}
	p := newPiece(b, hull, surface)
	p.index, p.shape = uint16(len(b.pieces)), uint16(shape)
	b.pieces = append(b.pieces, p)
}

// newPiece returns a piece that is not yet placed in the world.
func newPiece(b *Body, hull collide2d.Hull, surface *Surface) piece {
	core, middle := math.Inf(1), hull.Middle()
	for i := range hull.Sides() {
		core = min(core, hull.Points[i].Sub(middle).Dot(hull.Normal(i)))
	}
	if len(hull.Points) < 3 {
		core = hull.Radius
	}
	return piece{
		body: b, entity: b.entity, id: b.entity.ID, slot: b.movingSlot(), core: max(core, 0),
		sensor: surface.Sensor, oneWay: surface.OneWay,
		friction: surface.Friction, bounce: surface.Bounce, surfaceSpeed: surface.SurfaceSpeed,
		local: hull.Points, hull: collide2d.Hull{Points: make([]geom.Vec, len(hull.Points)), Radius: hull.Radius},
	}
}

const staticSlot = -1

// movingSlot returns the body's place in the store of moving bodies, or staticSlot.
func (b *Body) movingSlot() int32 {
	if b.kind == Static {
		return staticSlot
	}
	return int32(b.slot)
}

// Entity returns the body's entity.
func (b *Body) Entity() *world.Entity { return b.entity }

// Bounds returns the box around the body as it now stands.
func (b *Body) Bounds() geom.Rect {
	b.place()
	box := b.box()
	return geom.Rect{X: box.Low.X, Y: box.Low.Y, W: box.Size().X, H: box.Size().Y}
}

func (b *Body) box() collide2d.Box {
	box := b.pieces[0].entry.Box
	for i := range b.pieces[1:] {
		box = box.Union(b.pieces[i+1].entry.Box)
	}
	return box
}

// EachHull visits the convex parts of the body's shapes, about its entity. The caller must not change them.
func (b *Body) EachHull(visit func(shape int, hull collide2d.Hull)) {
	for i := range b.pieces {
		p := &b.pieces[i]
		visit(int(p.shape), collide2d.Hull{Points: p.local, Radius: p.hull.Radius})
	}
}

// toWorld turns a point about the entity into one in the world.
func (b *Body) toWorld(local geom.Vec) geom.Vec { return inWorld(*b.pose, local) }

func inWorld(pose world.Pose, local geom.Vec) geom.Vec {
	if local != (geom.Vec{}) {
		local = local.Rotate(pose.Angle)
	}
	return geom.Vec{X: pose.X, Y: pose.Y}.Add(local)
}

// ToLocal turns a point in the world into one about the entity.
func (b *Body) ToLocal(point geom.Vec) geom.Vec {
	return point.Sub(b.pose.Position()).Rotate(-b.pose.Angle)
}

// rotation turns points by an angle whose sine and cosine are known.
type rotation struct{ sin, cos float64 }

func rotationBy(radians float64) rotation {
	sin, cos := math.Sincos(radians)
	return rotation{sin, cos}
}

func (r rotation) apply(v geom.Vec) geom.Vec {
	return geom.Vec{X: v.X*r.cos - v.Y*r.sin, Y: v.X*r.sin + v.Y*r.cos}
}

// place moves the pieces to the entity's position and angle. The indexes learn of that from Space.refresh.
func (b *Body) place() {
	pose := *b.pose
	if pose == b.placed {
		return
	}
	b.placed = pose
	at := pose.Position()
	if b.round {
		b.at = at.Add(geom.Vec{}) // with no negative zero, as below
		for i := range b.pieces {
			p := &b.pieces[i]
			p.hull.Points[0], p.entry.Box = b.at, collide2d.Around(b.at, p.hull.Radius)
		}
		return
	}
	turn := rotationBy(geom.Radians(pose.Angle))
	b.at = at.Add(turn.apply(b.pivot))
	for i := range b.pieces {
		p := &b.pieces[i]
		for k, point := range p.local {
			p.hull.Points[k] = at.Add(turn.apply(point))
		}
		p.entry.Box = p.hull.Bounds()
	}
}

// relation is what two pieces do when they meet.
type relation uint8

const (
	ignore relation = iota
	sense
	collide
)

func relate(a, b *piece) relation {
	switch {
	case a.body == b.body || !a.entry.Meets(&b.entry.Groups):
		return ignore
	case a.body.inverseMass == 0 && b.body.inverseMass == 0 || !a.blocks(b): // only a dynamic body has an inverse mass
		return sense
	}
	return collide
}

// blocks reports whether two pieces are solid to each other, whatever the types of their bodies.
func (p *piece) blocks(other *piece) bool {
	a, b := &p.entry.Groups, &other.entry.Groups
	return !p.sensor && !other.sensor && a.Collides&b.Is != 0 && b.Collides&a.Is != 0 && a.Senses&b.Is == 0 && b.Senses&a.Is == 0
}

// passes reports whether p is one-way and lets another piece through. outward is p's normal where they meet.
func (p *piece) passes(outward geom.Vec) bool {
	return p.oneWay && outward.Dot(up.Rotate(p.body.pose.Angle)) < 0.5
}

// before orders pieces by the age of their entities.
func (p *piece) before(other *piece) bool {
	return p.id < other.id || p.id == other.id && (p.cell < other.cell || p.cell == other.cell && p.index < other.index)
}

// payer returns the account that pays for work on two pieces.
func payer(a, b *piece) *budget.Account {
	if b.before(a) {
		a, b = b, a
	}
	return budget.Payer(a.account, b.account)
}
