package collide2d

import (
	"errors"
	"slices"

	"perigee/engine/base/geom"
)

// Area returns the area within an outline. It is negative when the points go anticlockwise on screen.
func Area(points []geom.Vec) (area float64) {
	for i := 2; i < len(points); i++ {
		area += turn(points[0], points[i-1], points[i]) / 2
	}
	return area
}

// turn is positive when the path from a through b to c turns clockwise on screen.
func turn(a, b, c vec) float64 { return b.Sub(a).Cross(c.Sub(a)) }

// Simplify drops the points of a closed outline that repeat the one before, or lie on a straight line between their neighbours.
func Simplify(points []geom.Vec) (kept []geom.Vec) {
	needless := func(a, b, c vec) bool {
		before, after := b.Sub(a), c.Sub(b)
		bend := before.Cross(after)
		return before.Length() < onSurface || max(bend, -bend) <= tiny*before.Length()*after.Length()
	}
	kept = slices.Clone(points)
	// It stops after a whole round that drops nothing.
	for i, passed := 0, 0; len(kept) >= 3 && passed < len(kept); {
		count := len(kept)
		i %= count
		if needless(kept[(i+count-1)%count], kept[i], kept[(i+1)%count]) {
			kept, passed = slices.Delete(kept, i, i+1), 0
		} else {
			i, passed = i+1, passed+1
		}
	}
	return kept
}

// ErrCrossed is returned for an outline that has no single inside.
var ErrCrossed = errors.New("its sides cross or touch each other")

// Convex cuts a simplified outline, going either way round, into convex polygons.
// It cuts off one triangle at a time, and then joins those that make a convex shape together.
func Convex(outline []geom.Vec) ([][]geom.Vec, error) {
	if crossesItself(outline) {
		return nil, ErrCrossed
	}
	points := slices.Clone(outline)
	if Area(points) < 0 {
		slices.Reverse(points)
	}
	var parts [][]vec
	for i, tried := 0, 0; len(points) >= 3; {
		count := len(points)
		i %= count
		triangle := []vec{points[(i+count-1)%count], points[i], points[(i+1)%count]}
		switch {
		case isEar(triangle, points):
			parts = append(parts, triangle)
			points, tried = slices.Delete(points, i, i+1), 0
		case tried < count:
			tried++
		case len(Simplify(points)) < count:
			points, tried = Simplify(points), 0
		default:
			return nil, ErrCrossed
		}
		i++
	}
	return joinParts(parts), nil
}

func crossesItself(points []vec) bool {
	count := len(points)
	var tester Tester
	for i := range count {
		a := Hull{Points: []vec{points[i], points[(i+1)%count]}}
		bounds := a.Bounds()
		for j := i + 2; j < count && j < i+count-1; j++ {
			b := Hull{Points: []vec{points[j], points[(j+1)%count]}}
			if other := b.Bounds(); bounds.Meets(&other) {
				if gap, _ := tester.Gap(a, b); gap <= 0 {
					return true
				}
			}
		}
	}
	return false
}

// isEar reports whether a triangle of three neighbouring points lies inside the outline.
func isEar(triangle, points []vec) bool {
	a, b, c := triangle[0], triangle[1], triangle[2]
	if turn(a, b, c) <= tiny {
		return false
	}
	return !slices.ContainsFunc(points, func(p vec) bool {
		return p != a && p != b && p != c && turn(a, b, p) >= -tiny && turn(b, c, p) >= -tiny && turn(c, a, p) >= -tiny
	})
}

// joinParts merges each part into the later one that it was cut from, if the result is convex. The cut is its last side.
func joinParts(parts [][]vec) (joined [][]vec) {
	type cut struct{ from, to vec }
	waiting := map[cut]int{} // the part beyond each cut
	for i, triangle := range parts {
		part := triangle
		for k := range 2 {
			if beyond, found := waiting[cut{triangle[k], triangle[k+1]}]; found {
				if both := mergeAcross(part, parts[beyond]); both != nil {
					part, parts[beyond] = both, nil
				}
			}
		}
		if beyond, found := waiting[cut{triangle[2], triangle[0]}]; found { // only for the last triangle
			if both := mergeAcross(part, parts[beyond]); both != nil {
				part, parts[beyond] = both, nil
			}
		}
		parts[i] = part
		waiting[cut{triangle[0], triangle[2]}] = i
	}
	for _, part := range parts {
		part = Simplify(part)
		if len(part) >= 3 {
			joined = append(joined, part)
		}
	}
	return joined
}

// mergeAcross joins a part with one whose last side it shares. It returns nil if the result is not convex.
func mergeAcross(part, beyond []vec) []vec {
	at := slices.Index(part, beyond[0])
	both := slices.Concat(part[:at+1], beyond[1:len(beyond)-1], part[at+1:])
	for i := range both {
		if turn(both[i], both[(i+1)%len(both)], both[(i+2)%len(both)]) < 0 {
			return nil
		}
	}
	return both
}
