package collide3d

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/content/mesh"
)

// tolerance is how far a capsule may sink into a surface without a hit, in metres.
const tolerance = 0.001

// Set is hulls in a tree of bounds. It never changes once built.
type Set struct {
	bounds      mesh.Bounds
	hulls       []Hull // of a leaf
	left, right *Set
}

// NewSet takes ownership of hulls.
func NewSet(hulls []Hull) *Set {
	hulls = slices.DeleteFunc(hulls, func(h Hull) bool { return len(h.faces) == 0 })
	s, centers := &Set{bounds: mesh.NoBounds()}, mesh.NoBounds()
	for i := range hulls {
		b := hulls[i].bounds
		s.bounds, centers = s.bounds.With(b.Low).With(b.High), centers.With(b.Center())
	}
	if len(hulls) <= 4 {
		s.hulls = hulls
		return s
	}
	spread := centers.High.Sub(centers.Low)
	axis := max(0, slices.Index(spread[:], slices.Max(spread[:])))
	slices.SortFunc(hulls, func(a, b Hull) int {
		return cmp.Compare(a.bounds.Low[axis]+a.bounds.High[axis], b.bounds.Low[axis]+b.bounds.High[axis])
	})
	s.left, s.right = NewSet(hulls[:len(hulls)/2]), NewSet(hulls[len(hulls)/2:])
	return s
}

func (s *Set) visit(area *mesh.Bounds, meet func(*Hull)) {
	if !s.bounds.Overlaps(area) {
		return
	}
	for i := range s.hulls {
		if s.hulls[i].bounds.Overlaps(area) {
			meet(&s.hulls[i])
		}
	}
	if s.left != nil {
		s.left.visit(area, meet)
		s.right.visit(area, meet)
	}
}

// Capsule is everything within a radius of the segment from A to B. With A and B equal, it is a sphere.
type Capsule struct {
	A, B   vec
	Radius float64
}

// Ball returns a sphere, or a point for a ray.
func Ball(at vec, radius float64) Capsule { return Capsule{at, at, radius} }

func (c Capsule) bounds() mesh.Bounds { return mesh.Bounds{Low: c.A, High: c.A}.With(c.B) }

// Body is a set at a place in the world.
type Body struct {
	ID         uint64
	set        *Set
	moversOnly bool
	out        mesh.Matrix
	in         mesh.Matrix
	scale      float64
}

// Place returns a body. The transform may move, turn and scale evenly.
func (s *Set) Place(id uint64, transform mesh.Matrix, moversOnly bool) Body {
	b := Body{ID: id, set: s, moversOnly: moversOnly, out: transform, scale: transform.Col(0).Len()}
	b.in = transform.Mat3().Transpose().Mul(1 / (b.scale * b.scale)).Mat4()
	b.in.SetCol(3, mesh.Direction(&b.in, transform.Col(3).Vec3()).Mul(-1).Vec4(1))
	return b
}

func (b *Body) local(c Capsule) Capsule {
	return Capsule{mesh.Point(&b.in, c.A), mesh.Point(&b.in, c.B), c.Radius / b.scale}
}

func (b *Body) hit(h *Hull, g gap) Hit {
	outward := func(v vec) vec { return mesh.Direction(&b.out, v).Mul(1 / b.scale) }
	return Hit{
		ID: b.ID, Distance: g.distance * b.scale, At: mesh.Point(&b.out, g.at), Normal: outward(g.normal),
		Top: outward(h.top(g.at, mesh.Unit(mesh.Direction(&b.in, mesh.Up)))),
	}
}

// Hit is a place where something meets a body.
type Hit struct {
	ID         uint64
	Fraction   float64 // of the move, for a cast
	Distance   float64 // from the surface, for Nearest; negative inside
	At, Normal vec
	Top        vec // the normal of the flattest face there
}

// World is every body.
type World struct {
	Bodies []Body
	// Work counts the faces tested, so that the caller can charge for them.
	Work int
	// MostWork, if set, makes queries find nothing more once Work has passed it.
	MostWork int
}

// QueryKind says which hulls a query can hit.
type QueryKind bool

const (
	ForMover QueryKind = true  // hits every hull
	ForRay   QueryKind = false // passes through hulls that block only movers
)

func (w *World) each(kind QueryKind, meet func(b *Body, near func(mesh.Bounds, func(*Hull)))) {
	for i := range w.Bodies {
		if w.MostWork > 0 && w.Work > w.MostWork {
			return
		}
		if b := &w.Bodies[i]; kind == ForMover || !b.moversOnly {
			w.Work++
			meet(b, func(area mesh.Bounds, test func(*Hull)) {
				b.set.visit(&area, func(h *Hull) {
					if kind == ForMover || !h.MoversOnly {
						w.Work += len(h.faces)
						test(h)
					}
				})
			})
		}
	}
}

// Cast returns where a moving capsule first touches something. One that already touches is free to move away.
func (w *World) Cast(c Capsule, move vec, kind QueryKind) (first Hit, found bool) {
	limit := math.Nextafter(1, 2)
	w.each(kind, func(b *Body, near func(mesh.Bounds, func(*Hull))) {
		local, along := b.local(c), mesh.Direction(&b.in, move)
		near(local.bounds().With(local.A.Add(along)).With(local.B.Add(along)).Grow(local.Radius), func(h *Hull) {
			if t, g, touches := h.sweep(local, along, min(tolerance, c.Radius/2)/b.scale, limit); touches {
				first = b.hit(h, g)
				found = true
				limit = t
				first.Fraction = t
			}
		})
	})
	return first, found
}

// Nearest returns the surface nearest to a capsule's segment, if there is one within its radius.
func (w *World) Nearest(c Capsule, kind QueryKind) (nearest Hit, found bool) {
	nearest.Distance = c.Radius
	w.each(kind, func(b *Body, near func(mesh.Bounds, func(*Hull))) {
		local := b.local(c)
		near(local.bounds().Grow(local.Radius), func(h *Hull) {
			if g := h.gap(local.A, local.B); g.distance*b.scale < nearest.Distance {
				nearest, found = b.hit(h, g), true
			}
		})
	})
	return nearest, found
}
