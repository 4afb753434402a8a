// Package physics steps Chipmunk bodies so that a saved world continues exactly.
// cp.Space hides its contact cache and orders contacts by history, so this package keeps cp's bodies, shapes,
// collision and solver, and owns the short step around them. Positions and velocities are kept in the entities, and copied
// to cp's bodies for each step.
package physics

import (
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Type says what moves a body.
type Type uint8

const (
	Dynamic   Type = iota // forces and contacts
	Kinematic             // its velocity alone
	Static                // nothing
)

// TypeNames is indexed by Type.
var TypeNames = []string{"dynamic", "kinematic", "static"}

// Shape is a body's outline.
type Shape uint8

const (
	Circle Shape = iota
	Box
	Polygon
	Segment
)

// ShapeNames is indexed by Shape.
var ShapeNames = []string{"circle", "rect", "polygon", "line"}

// Spec describes a body. The bindings describe each field.
type Spec struct {
	Type         Type       `cbor:",omitempty"`
	Shape        Shape      `cbor:",omitempty"`
	Sensor       bool       `cbor:",omitempty"`
	Fast         bool       `cbor:",omitempty"`
	FixedAngle   bool       `cbor:",omitempty"`
	Silent       bool       `cbor:",omitempty"`
	OneWay       bool       `cbor:",omitempty"`
	Damping      float64    `cbor:",omitempty"`
	GravityScale float64    `cbor:",omitempty"`
	Radius       float64    `cbor:",omitempty"`
	W, H         float64    `cbor:",omitempty"`
	Points       []geom.Vec `cbor:",omitempty"`
	Offset       geom.Vec   `cbor:",omitzero"`
	Mass         float64
	Friction     float64  `cbor:",omitempty"`
	Bounce       float64  `cbor:",omitempty"`
	Category     string   `cbor:",omitempty"`
	Filtered     bool     `cbor:",omitempty"` // false: it collides with every category
	Collides     []string `cbor:",omitempty"`
	Senses       []string `cbor:",omitempty"`
}

// Body is an entity's part in the physics. The fields that each step reads come first, here and in Spec,
// so that they share cache lines.
type Body struct {
	bounds cp.BB
	placed world.Pose
	core   float64 // the radius of the largest circle about its middle that fits inside

	entity     *world.Entity
	motion     *world.Motion // the entity's
	body       *cp.Body
	shape      *cp.Shape
	lastSearch int // the number of the last search that found it

	id                         uint64 // the entity's
	category, collides, senses uint64
	strip                      int32 // which strip of the world it is in during this step; see lane
	gone                       bool

	Spec
}

// Entity returns the body's entity.
func (b *Body) Entity() *world.Entity { return b.entity }

// Bounds returns the box around the body as it now stands.
func (b *Body) Bounds() geom.Rect {
	b.place()
	return geom.Rect{X: b.bounds.L, Y: b.bounds.B, W: b.bounds.R - b.bounds.L, H: b.bounds.T - b.bounds.B}
}

func (b *Body) live() bool { return !b.gone }

const (
	smallestSize = 1e-3
	mostCorners  = 256
)

// Check refuses a spec that would put NaN into the solver.
func (s *Spec) Check() error {
	switch {
	case s.Mass < 1e-6:
		return errors.New("a body's mass must be positive")
	case s.Friction < 0 || s.Bounce < 0 || s.Damping < 0 || s.Radius < 0:
		return errors.New("a body's friction, bounce, damping and radius cannot be negative")
	case s.Type > Static || s.Shape > Segment:
		return errors.New("unknown kind of body")
	case s.Shape == Circle && s.Radius < smallestSize:
		return errors.New("a circle body needs a positive radius")
	case s.Shape == Box && min(s.W, s.H) < smallestSize:
		return errors.New("a rect body needs a positive w and h")
	case s.Shape == Segment && (len(s.Points) != 2 || s.Points[1].Sub(s.Points[0]).Length() < smallestSize):
		return errors.New("a line body needs two different points")
	case s.Shape == Polygon && (len(s.Points) < 3 || len(s.Points) > mostCorners || math.Abs(cp.AreaForPoly(len(s.Points), s.corners(), 0)) < smallestSize):
		return errors.New("a polygon body needs 3 to 256 points that enclose an area")
	}
	return nil
}

// Outline returns the corners of a rect or polygon, or the ends of a line, about the entity.
func (s *Spec) Outline() []geom.Vec {
	points := slices.Clone(s.Points)
	if s.Shape == Box {
		w, h := s.W/2, s.H/2
		points = []geom.Vec{{X: -w, Y: -h}, {X: w, Y: -h}, {X: w, Y: h}, {X: -w, Y: h}}
	}
	for i := range points {
		points[i] = points[i].Add(s.Offset)
	}
	return points
}

func (s *Spec) corners() (corners []cp.Vector) {
	for _, point := range s.Outline() {
		corners = append(corners, cp.Vector(point))
	}
	return corners
}

// cp numbers its bodies with a global, and several games may run at once.
var newBodyLock sync.Mutex

func newBody() *cp.Body {
	newBodyLock.Lock()
	defer newBodyLock.Unlock()
	return cp.NewKinematicBody()
}

func (b *Body) build() {
	b.body = newBody()
	corners := b.corners()
	var moment float64
	switch b.Shape {
	case Circle:
		b.shape, b.core = cp.NewCircle(b.body, b.Radius, cp.Vector(b.Offset)), b.Radius
		moment = cp.MomentForCircle(b.Mass, 0, b.Radius, cp.Vector(b.Offset))
	case Segment:
		b.shape, b.core = cp.NewSegment(b.body, corners[0], corners[1], b.Radius), b.Radius
		moment = cp.MomentForSegment(b.Mass, corners[0], corners[1], b.Radius)
	default:
		hull := corners[:cp.ConvexHull(len(corners), corners, nil, 0)]
		b.shape = cp.NewPolyShapeRaw(b.body, len(hull), hull, 0)
		moment = cp.MomentForPoly(b.Mass, len(hull), hull, cp.Vector{}, 0)
		b.shape.CacheBB()
		b.core = max(0, -b.shape.PointQuery(cp.Vector(b.Offset)).Distance)
	}
	if b.Type == Dynamic {
		b.body.SetMass(b.Mass)
		b.body.SetMoment(moment)
		if b.FixedAngle {
			fields := openBody(b.body)
			fields.i, fields.i_inv = math.Inf(1), 0 // cp.INFINITY is a finite number, which would let the body turn a little
		}
	}
	b.shape.SetFriction(b.Friction)
	b.shape.SetElasticity(b.Bounce)
	b.shape.SetHashId(cp.HashValue(b.entity.ID))
	b.placed.X = math.NaN()
	b.place()
}

// place moves cp's body and shape to the entity's position and angle.
func (b *Body) place() {
	e := b.motion
	if pose := (world.Pose{X: e.X, Y: e.Y, Angle: e.Angle}); pose != b.placed {
		b.placed = pose
		setPose(b.body, cp.Vector{X: e.X, Y: e.Y}, geom.Radians(e.Angle))
		b.bounds = b.shape.CacheBB()
	}
}

// relation is what two bodies do when they meet.
type relation uint8

const (
	ignore relation = iota
	sense
	collide
)

func relate(a, b *Body) relation {
	switch {
	case a.senses&b.category != 0 || b.senses&a.category != 0:
		return sense
	case a.collides&b.category == 0 || b.collides&a.category == 0:
		return ignore
	case a.Sensor || b.Sensor || a.Type != Dynamic && b.Type != Dynamic:
		return sense
	}
	return collide
}
