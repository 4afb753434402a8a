// Package collide3d is 3D collision: convex hulls that stand still, casts against them, and a capsule that walks among them.
package collide3d

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

type vec = mesh.Vec

// plane has its solid side where normal·p is less than offset.
type plane struct {
	normal vec
	offset float64
}

func (p *plane) height(at vec) float64 { return p.normal.Dot(at) - p.offset }

type face struct {
	plane
	corners [3]vec
}

// Hull is a convex solid, which may be as thin as one triangle.
type Hull struct {
	faces  []face
	rim    []plane // for a hull of one triangle: a plane through each edge
	bounds mesh.Bounds
	// MoversOnly hulls block movers. Other casts pass through them.
	MoversOnly bool
}

// NewHull returns the solid inside triangles that enclose a convex space.
func NewHull(triangles [][3]vec) Hull {
	h := Hull{bounds: mesh.NoBounds(), faces: make([]face, 0, len(triangles))}
	for _, t := range triangles {
		if across := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])); across.Len() > 1e-12 {
			normal := mesh.Unit(across)
			h.faces = append(h.faces, face{plane{normal, normal.Dot(t[0])}, t})
			h.bounds = h.bounds.With(t[0]).With(t[1]).With(t[2])
		}
	}
	return h
}

// NewSheet returns one triangle, solid from both sides.
func NewSheet(t [3]vec) Hull {
	h := NewHull([][3]vec{t, {t[0], t[2], t[1]}})
	for i := 0; i < 3 && len(h.faces) > 0; i++ {
		outward := mesh.Unit(t[(i+1)%3].Sub(t[i]).Cross(h.faces[0].normal))
		h.rim = append(h.rim, plane{outward, outward.Dot(t[i])})
	}
	return h
}

// gap is the distance and direction from a hull to a segment.
type gap struct {
	distance float64 // negative when it is inside
	at       vec     // the nearest point of the hull
	normal   vec     // the direction away from the hull
}

// gap measures the segment from a to b, which may be one point.
func (h *Hull) gap(a, b vec) gap {
	if inside, meets := h.pierce(a, b); meets {
		return inside
	}
	best := gap{distance: math.Inf(1)}
	try := func(onHull, onSegment vec, f *face) {
		away := onSegment.Sub(onHull)
		if distance := away.Len(); distance < best.distance {
			best = gap{distance, onHull, f.normal}
			if distance > 1e-9 {
				best.normal = away.Mul(1 / distance)
			}
		}
	}
	for i := range h.faces {
		f := &h.faces[i]
		overA, overB := f.height(a), f.height(b)
		if max(overA, overB) < 0 || min(overA, overB) >= best.distance {
			continue
		}
		if foot := a.Sub(f.normal.Mul(overA)); f.contains(foot) {
			try(foot, a, f)
		}
		if foot := b.Sub(f.normal.Mul(overB)); a != b && f.contains(foot) {
			try(foot, b, f)
		}
		for edge := range 3 {
			onEdge, onSegment := nearestPoints(f.corners[edge], f.corners[(edge+1)%3], a, b)
			try(onEdge, onSegment, f)
		}
	}
	return best
}

// pierce reports whether a segment meets the hull. If so, it returns the shortest way out through a face.
func (h *Hull) pierce(a, b vec) (gap, bool) {
	enter, leave := 0.0, 1.0
	clip := func(overA, overB float64) bool {
		switch {
		case overA > 0 && overB > 0:
			return false
		case overA > 0:
			enter = max(enter, overA/(overA-overB))
		case overB > 0:
			leave = min(leave, overA/(overA-overB))
		}
		return enter <= leave+1e-12
	}
	best := gap{distance: math.Inf(-1)}
	for i := range h.faces {
		f := &h.faces[i]
		overA, overB := f.height(a), f.height(b)
		if !clip(overA, overB) {
			return gap{}, false
		}
		if depth := min(overA, overB); depth > best.distance {
			best = gap{depth, a.Sub(f.normal.Mul(overA)), f.normal}
		}
	}
	for i := range h.rim {
		if !clip(h.rim[i].height(a), h.rim[i].height(b)) {
			return gap{}, false
		}
	}
	return best, true
}

func (f *face) contains(p vec) bool {
	for i, corner := range f.corners {
		if f.corners[(i+1)%3].Sub(corner).Cross(p.Sub(corner)).Dot(f.normal) < 0 {
			return false
		}
	}
	return true
}

// nearestPoints returns the closest pair on an edge from p to q and a segment from a to b.
func nearestPoints(p, q, a, b vec) (onEdge, onSegment vec) {
	edge := q.Sub(p)
	segment := b.Sub(a)
	between := p.Sub(a)
	ee, ss, es := edge.Dot(edge), segment.Dot(segment), edge.Dot(segment)
	s, t := 0.0, 0.0
	if ss > 0 {
		if skew := ee*ss - es*es; skew > 1e-12*ee*ss {
			s = geom.Clamp((es*segment.Dot(between)-ss*edge.Dot(between))/skew, 0, 1)
		}
		t = geom.Clamp((es*s+segment.Dot(between))/ss, 0, 1)
	}
	s = geom.Clamp((es*t-edge.Dot(between))/ee, 0, 1)
	return p.Add(edge.Mul(s)), a.Add(segment.Mul(t))
}

// top returns the normal that points most nearly up among the faces through a point. At an edge, a mover stands on that face.
func (h *Hull) top(at, up vec) vec {
	best := up.Mul(-1)
	for i := range h.faces {
		if f := &h.faces[i]; math.Abs(f.height(at)) < 1e-6 && f.normal.Dot(up) > best.Dot(up) {
			best = f.normal
		}
	}
	return best
}

// sweep returns how far along a move a capsule first touches the hull, if that is before limit.
// The distance between convex shapes is a convex function along a line, so Newton's method approaches the touch and never passes it.
// A capsule may sink in by the tolerance without a hit, so that it does not catch on the seams of a floor or wall.
func (h *Hull) sweep(c Capsule, move vec, tolerance, limit float64) (float64, gap, bool) {
	const steps, closeEnough = 32, 1e-7
	var g gap
	var closing float64
	t, least := 0.0, 1e-9*move.Len()
	for step := range steps {
		shift := move.Mul(t)
		next := h.gap(c.A.Add(shift), c.B.Add(shift))
		if step > 0 && next.distance < closeEnough { // a ray is on the surface, where gap may name another face: keep the last normal
			g.at = next.at
			break
		}
		g, closing = next, -next.normal.Dot(move)
		if closing <= least {
			return 0, g, false
		}
		room := g.distance - (c.Radius - tolerance)
		if room < closeEnough {
			break
		}
		t += room / closing
		if t > 1 || t-tolerance/closing > limit {
			return 0, g, false
		}
	}
	t = max(0, t-tolerance/closing)
	return t, g, t < limit
}
