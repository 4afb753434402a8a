package tilemap

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
)

const (
	ellipseCorners = 32
	// mostCorners is the limit for a physics body. It also keeps convexPieces quick.
	mostCorners = 256
)

func clockwise(r geom.Rect) []geom.Vec {
	return []geom.Vec{{X: r.X, Y: r.Y}, {X: r.X + r.W, Y: r.Y}, {X: r.X + r.W, Y: r.Y + r.H}, {X: r.X, Y: r.Y + r.H}}
}

// area is positive for corners that run clockwise on screen.
func area(corners []geom.Vec) (sum float64) {
	for i := 2; i < len(corners); i++ {
		sum += corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])) / 2
	}
	return sum
}

// inside reports whether a point is within a clockwise convex polygon, or on its edge.
func inside(corners []geom.Vec, p geom.Vec) bool {
	for i, from := range corners {
		if corners[(i+1)%len(corners)].Sub(from).Cross(p.Sub(from)) < 0 {
			return false
		}
	}
	return true
}

// rounded returns the outline of the ellipse, or the capsule, that fills a box.
func rounded(box []geom.Vec, capsule bool) (corners []geom.Vec) {
	right, down := box[1].Sub(box[0]).Scale(0.5), box[3].Sub(box[0]).Scale(0.5)
	middle := box[0].Add(right).Add(down)
	radius := min(right.Length(), down.Length())
	if !capsule || radius == 0 {
		for i := range ellipseCorners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / ellipseCorners)
			corners = append(corners, middle.Add(right.Scale(cos)).Add(down.Scale(sin)))
		}
		return corners
	}
	if right.Length() < down.Length() {
		right, down = down, right
	}
	tip := right.Scale(radius / right.Length())
	for _, end := range [2]float64{1, -1} {
		for step := range ellipseCorners/2 + 1 {
			way := geom.Vec{Y: -1}.Rotate(float64(step) * 360 / ellipseCorners)
			corners = append(corners, middle.Add(right.Sub(tip).Add(tip.Scale(way.X)).Add(down.Scale(way.Y)).Scale(end)))
		}
	}
	return corners
}

// convexPieces is needed since bodies and fills are convex, and Tiled's polygons need not be.
func (o *Object) convexPieces() (pieces [][]geom.Vec) {
	corners := slices.Clone(o.Points)
	switch o.Shape {
	case PointShape, PolylineShape, TextShape:
		return nil
	case EllipseShape, CapsuleShape:
		corners = rounded(corners, o.Shape == CapsuleShape)
	}
	if area(corners) < 0 {
		slices.Reverse(corners)
	}
	around := func(i int) []geom.Vec {
		return []geom.Vec{corners[(i+len(corners)-1)%len(corners)], corners[i], corners[(i+1)%len(corners)]}
	}
	convex := func() bool {
		for i := range corners {
			if area(around(i)) < 0 {
				return false
			}
		}
		return true
	}
	// Corner triangles (ears) are cut off until the rest is convex. A polygon that crosses itself runs out of ears, and is left as it is.
	misses := 0
	for i := 0; misses < len(corners) && len(corners) > 3 && (misses > 0 || !convex()); i++ {
		i %= len(corners)
		ear := around(i)
		inEar := func(p geom.Vec) bool { return !slices.Contains(ear, p) && inside(ear, p) }
		if area(ear) < 0 || area(ear) > 0 && slices.ContainsFunc(corners, inEar) {
			misses++
			continue
		}
		pieces = append(pieces, ear)
		corners = slices.Delete(corners, i, i+1)
		misses = 0
	}
	return slices.DeleteFunc(append(pieces, corners), func(piece []geom.Vec) bool { return area(piece) < 0.01 })
}
