package physics

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/sim/collide2d"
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

// Shape is a kind of outline.
type Shape uint8

const (
	Circle Shape = iota
	Box
	Polygon
	Segment
	Concave
	Chain
)

// ShapeNames is indexed by Shape.
var ShapeNames = []string{"circle", "rect", "polygon", "line", "concave", "chain"}

// Spec describes a body. The bindings describe each field.
type Spec struct {
	Type         Type    `cbor:",omitempty"`
	Fast         bool    `cbor:",omitempty"`
	FixedAngle   bool    `cbor:",omitempty"`
	Silent       bool    `cbor:",omitempty"`
	Damping      float64 `cbor:",omitempty"`
	GravityScale float64 `cbor:",omitempty"`
	Mass         float64
	Center       *geom.Vec `cbor:",omitzero"` // of its mass; nil for the centre of its outlines

	// ShapeSpec is the body's only shape, unless it has Shapes. Then it has no outline, and holds the surface that they started from.
	ShapeSpec
	Shapes []ShapeSpec `cbor:",omitempty"`
}

// ShapeSpec is one shape of a body.
type ShapeSpec struct {
	Outline
	Surface
}

// Outline is the form of a shape, about its entity.
type Outline struct {
	Shape  Shape      `cbor:",omitempty"`
	Loop   bool       `cbor:",omitempty"`
	Radius float64    `cbor:",omitempty"`
	W, H   float64    `cbor:",omitempty"`
	Points []geom.Vec `cbor:",omitempty"`
	Offset geom.Vec   `cbor:",omitzero"`
	Angle  float64    `cbor:",omitempty"`
}

// Surface is how a shape behaves when it meets another.
type Surface struct {
	Sensor       bool     `cbor:",omitempty"`
	OneWay       bool     `cbor:",omitempty"`
	Friction     float64  `cbor:",omitempty"`
	Bounce       float64  `cbor:",omitempty"`
	SurfaceSpeed float64  `cbor:",omitempty"`
	Category     string   `cbor:",omitempty"`
	Filtered     bool     `cbor:",omitempty"` // false: it collides with every category
	Collides     []string `cbor:",omitempty"`
	Senses       []string `cbor:",omitempty"`
}

// AllShapes returns the body's shapes. Scripts number them from 1.
func (s *Spec) AllShapes() []ShapeSpec {
	if len(s.Shapes) > 0 {
		return s.Shapes
	}
	return []ShapeSpec{s.ShapeSpec}
}

const (
	smallestSize       = 1e-3
	mostCorners        = 256
	mostConcaveCorners = 512
	mostPieces         = 10_000 // convex parts of one body
)

// Check refuses settings that would put NaN into the solver. Outline.Hulls checks the outlines.
func (s *Spec) Check() error {
	switch {
	case !(s.Mass >= 1e-6):
		return errors.New("a body's mass must be positive")
	case s.Type > Static:
		return errors.New("unknown kind of body")
	}
	for _, shape := range s.AllShapes() {
		if !(shape.Friction >= 0 && shape.Bounce >= 0 && shape.Radius >= 0 && s.Damping >= 0) {
			return errors.New("a body's friction, bounce, damping and radius cannot be negative")
		}
	}
	return nil
}

// Work estimates the cost of Hulls, in the units of package budget.
func (o *Outline) Work() int {
	count := len(o.Points)
	if o.Shape == Concave {
		count = min(count, mostConcaveCorners)
		return 2*count*count + count*count*count/50
	}
	return 50 * count
}

// Corners returns the outline's points about the entity: for a circle, its centre.
func (o *Outline) Corners() []geom.Vec {
	points := slices.Clone(o.Points)
	switch w, h := o.W/2, o.H/2; o.Shape {
	case Circle:
		points = []geom.Vec{{}}
	case Box:
		points = []geom.Vec{{X: -w, Y: -h}, {X: w, Y: -h}, {X: w, Y: h}, {X: -w, Y: h}}
	}
	for i := range points {
		if o.Angle != 0 {
			points[i] = points[i].Rotate(o.Angle)
		}
		points[i] = points[i].Add(o.Offset)
	}
	return points
}

// Hulls cuts the outline into convex parts.
func (o *Outline) Hulls() ([]collide2d.Hull, error) {
	points := o.Corners()
	switch o.Shape {
	case Circle:
		if o.Radius < smallestSize {
			return nil, errors.New("a circle body needs a positive radius")
		}
		return []collide2d.Hull{{Points: points, Radius: o.Radius}}, nil
	case Box:
		if min(o.W, o.H) < smallestSize {
			return nil, errors.New("a rect body needs a positive w and h")
		}
		return []collide2d.Hull{{Points: points}}, nil
	case Segment:
		if len(points) != 2 || points[1].Sub(points[0]).Length() < smallestSize {
			return nil, errors.New("a line body needs two different points")
		}
		return []collide2d.Hull{{Points: points, Radius: o.Radius}}, nil
	case Polygon:
		return polygonHulls(points)
	case Concave:
		return concaveHulls(points)
	case Chain:
		return chainHulls(points, o.Radius, o.Loop)
	}
	return nil, errors.New("unknown kind of body")
}

func polygonHulls(points []geom.Vec) ([]collide2d.Hull, error) {
	var hull []geom.Vec
	if len(points) >= 3 && len(points) <= mostCorners {
		corners := cpPoints(points)
		for _, corner := range corners[:cp.ConvexHull(len(corners), corners, nil, 0)] {
			hull = append(hull, geom.Vec(corner))
		}
	}
	hull = collide2d.Simplify(hull)
	if collide2d.Area(hull) < smallestSize {
		return nil, fmt.Errorf("a polygon body needs 3 to %d points that enclose an area", mostCorners)
	}
	return []collide2d.Hull{{Points: hull}}, nil
}

func concaveHulls(points []geom.Vec) (hulls []collide2d.Hull, err error) {
	var parts [][]geom.Vec
	if len(points) <= mostConcaveCorners {
		points = collide2d.Simplify(points)
		parts, err = collide2d.Convex(points)
	}
	if err != nil {
		return nil, fmt.Errorf("a concave outline has no single inside: %w", err)
	}
	if len(parts) == 0 || math.Abs(collide2d.Area(points)) < smallestSize {
		return nil, fmt.Errorf("a concave body needs 3 to %d points that enclose an area", mostConcaveCorners)
	}
	for _, part := range parts {
		hulls = append(hulls, collide2d.Hull{Points: part})
	}
	return hulls, nil
}

// chainHulls passes over repeated points, which drawing programs often leave.
func chainHulls(points []geom.Vec, radius float64, loop bool) (hulls []collide2d.Hull, err error) {
	if loop && len(points) > 2 {
		points = append(points, points[0])
	}
	for from, to := 0, 1; to < len(points); to++ {
		if points[to].Sub(points[from]).Length() >= smallestSize {
			hulls = append(hulls, collide2d.Hull{Points: []geom.Vec{points[from], points[to]}, Radius: radius})
			from = to
		}
	}
	if len(hulls) == 0 {
		return nil, errors.New("a chain body needs at least two different points")
	}
	return hulls, nil
}
