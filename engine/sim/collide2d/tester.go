package collide2d

import (
	"math"

	"perigee/engine/base/geom"
)

// Tester measures between two hulls. It reuses its memory, so each goroutine needs its own.
//
// Each question is put to the hulls' Minkowski difference: the set of moves of the second hull that make it overlap the first.
// That is one convex outline with a radius, so the answers are exact at any depth and for any number of corners.
type Tester struct {
	// Work counts what the tests have cost, in the units of package budget. The caller resets it.
	Work int

	sides  []side
	radius float64
}

// side is one side of the difference.
type side struct {
	from, normal vec
	length       float64
}

// along returns the direction in which the side runs.
func (s *side) along() vec { return vec{X: -s.normal.Y, Y: s.normal.X} }

// TestWork is the cost of one test between hulls that have this many points together.
func TestWork(points int) int { return 4 + 3*points }

// outlineWalk goes round a hull, or its mirror image through the origin, from its leftmost point.
type outlineWalk struct {
	points   []vec
	sign     float64
	index    int
	left     int // sides not yet passed
	at, next vec
}

func walk(h Hull, sign float64) outlineWalk {
	w := outlineWalk{points: h.Points, sign: sign, left: h.Sides() + 1, next: h.Points[0].Scale(sign)}
	for i, p := range h.Points {
		p = p.Scale(sign)
		if p.X < w.next.X || p.X == w.next.X && p.Y < w.next.Y {
			w.index, w.next = i, p
		}
	}
	w.advance()
	return w
}

func (w *outlineWalk) advance() {
	w.left--
	w.index++
	if w.index == len(w.points) {
		w.index = 0
	}
	w.at, w.next = w.next, w.points[w.index].Scale(w.sign)
}

// turnsEarlier reports whether a side in direction a comes before one in direction b, on a walk from the leftmost point.
func turnsEarlier(a, b vec) bool {
	goesRight := func(v vec) bool { return v.X > 0 || v.X == 0 && v.Y >= 0 }
	if goesRight(a) != goesRight(b) {
		return goesRight(a)
	}
	return a.Cross(b) >= 0
}

// subtract builds the difference of two hulls, by merging their sides in order of direction.
func (t *Tester) subtract(a, b Hull) {
	t.Work += TestWork(len(a.Points) + len(b.Points))
	t.sides, t.radius = t.sides[:0], a.Radius+b.Radius
	first, second := walk(a, 1), walk(b, -1)
	for first.left+second.left > 0 {
		from, w := first.at.Add(second.at), &second
		if second.left == 0 || first.left > 0 && turnsEarlier(first.next.Sub(first.at), second.next.Sub(second.at)) {
			w = &first
		}
		along := w.next.Sub(w.at)
		if length := along.Length(); length > 0 {
			t.sides = append(t.sides, side{from, vec{X: along.Y/length + 0, Y: -along.X/length + 0}, length})
		}
		w.advance()
	}
	if len(t.sides) == 0 {
		t.sides = append(t.sides, side{from: first.at.Add(second.at), normal: vec{X: 1}})
	}
}

// Gap returns the distance between two hulls, and the direction from a towards b.
// When they overlap, the distance is negative, and they give the shortest move of b that parts them.
func (t *Tester) Gap(a, b Hull) (distance float64, normal geom.Vec) {
	t.subtract(a, b)
	return t.gapAt(vec{})
}

// gapAt is Gap after a move of the second hull.
func (t *Tester) gapAt(p vec) (distance float64, normal vec) {
	var highest *side
	height := math.Inf(-1)
	for i := range t.sides {
		s := &t.sides[i]
		if h := p.Sub(s.from).Dot(s.normal); h > height || highest == nil {
			highest, height = s, h
		}
	}
	if across := p.Sub(highest.from).Dot(highest.along()); across >= 0 && across <= highest.length && highest.length > 0 {
		return height - t.radius, highest.normal
	}
	// The point is beside the highest side. So a corner is nearest, or a side in line with that one.
	distance = math.Inf(1)
	for i := range t.sides {
		s := &t.sides[i]
		offset := p.Sub(s.from)
		if length := offset.Length(); length < distance && length > 0 {
			distance, normal = length, vec{X: offset.X / length, Y: offset.Y / length}
		} else if length == 0 {
			return -t.radius, highest.normal
		}
		across, inLine := offset.Dot(s.along()), offset.Dot(s.normal) >= height-tiny
		if inLine && across >= 0 && across <= s.length && s.length > 0 {
			return height - t.radius, s.normal
		}
	}
	return distance - t.radius, normal
}

const (
	// tiny is more than the rounding of a coordinate in any ordinary world, in pixels.
	tiny = 1e-9
	// onSurface is the distance within which a cast starts on a surface, and not inside or outside it.
	onSurface = 1e-6
)

// Start says where a cast begins.
type Start uint8

const (
	Outside Start = iota // or on the surface and heading in
	Inside
	Leaving // on the surface, and heading away from it or along it
)

// Hit is where a cast first touches a hull.
type Hit struct {
	Fraction float64  // of the move
	Normal   geom.Vec // out of the hull that was hit
	Start    Start
}

// Cast moves a hull in a straight line, and reports where it first touches a fixed one.
// A shape that only grazes the fixed hull does not hit it, so it can slide over a row of them.
// A point with no radius does hit, so that it cannot slip between two that touch.
func (t *Tester) Cast(fixed, moving Hull, move geom.Vec) (hit Hit, found bool) {
	t.subtract(fixed, moving)
	gap, normal := t.gapAt(vec{})
	length := move.Length()
	thin := len(t.sides) <= 2 && t.radius == 0
	switch {
	case gap < -onSurface || gap <= onSurface && length == 0:
		return Hit{Normal: normal, Start: Inside}, true
	case length == 0:
		return hit, false
	case thin && gap <= onSurface/100:
		return Hit{Normal: facingAlong(normal, move), Start: Leaving}, true
	case !thin && gap <= onSurface:
		const probe = 1e-2
		ahead, normalAhead := t.gapAt(move.Scale(probe / length))
		if ahead < min(gap, 0)-onSurface/100 {
			return Hit{Normal: normalAhead}, true
		}
		return Hit{Normal: normal, Start: Leaving}, true
	}
	grazes := len(moving.Points) == 1 && moving.Radius == 0
	hit.Fraction = math.Inf(1)
	for i := range t.sides {
		t.castAtSide(i, move, grazes, &hit)
		if t.radius > 0 {
			t.castAtCorner(t.sides[i].from, move, &hit)
		}
	}
	if hit.Fraction > 1 {
		return hit, false
	}
	return hit, grazes || hit.Normal.Dot(move) < -onSurface*length
}

func facingAlong(normal, direction vec) vec {
	if normal.Dot(direction) < 0 {
		return vec{}.Sub(normal)
	}
	return normal
}

func (t *Tester) castAtSide(i int, move vec, grazes bool, hit *Hit) {
	s := &t.sides[i]
	approach, height := -move.Dot(s.normal), -s.from.Dot(s.normal)-t.radius
	if approach <= 0 || height < 0 || s.length == 0 {
		return
	}
	fraction := height / approach
	across := move.Scale(fraction).Sub(s.from).Dot(s.along())
	if fraction >= hit.Fraction || across < -tiny || across > s.length+tiny {
		return
	}
	if !grazes && t.radius == 0 {
		// At a corner, the move enters only if it also goes against the next side.
		count := len(t.sides)
		passes := func(next *side) bool { return count > 2 && move.Dot(next.normal) > -onSurface*approach }
		if across < onSurface && passes(&t.sides[(i+count-1)%count]) || across > s.length-onSurface && passes(&t.sides[(i+1)%count]) {
			return
		}
	}
	*hit = Hit{Fraction: fraction, Normal: s.normal}
}

func (t *Tester) castAtCorner(corner, move vec, hit *Hit) {
	length := move.Length()
	direction := vec{X: move.X / length, Y: move.Y / length}
	aside := direction.Cross(corner)
	if math.Abs(aside) >= t.radius*(1-tiny)-tiny {
		return
	}
	distance := corner.Dot(direction) - math.Sqrt(t.radius*t.radius-aside*aside)
	if fraction := distance / length; fraction >= 0 && fraction < hit.Fraction {
		out := direction.Scale(distance).Sub(corner)
		if size := out.Length(); size > 0 {
			*hit = Hit{Fraction: fraction, Normal: vec{X: out.X / size, Y: out.Y / size}}
		}
	}
}
