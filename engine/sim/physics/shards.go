package physics

import (
	"image"
	"math"

	"github.com/jakecoffman/cp/v2"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

const (
	// solidAlpha leaves soft shadows and glows out of a picture's outline.
	solidAlpha = 0x8000
	// seedTries is how many places each shard's seed is chosen from. More gives shards of a more even size.
	seedTries = 4
	// smallestShard is in square pixels.
	smallestShard = 0.25
)

// Shard is a convex part of a picture, in its pixels.
type Shard struct {
	Center  geom.Vec
	Corners []geom.Vec // about the center
}

// Shards cuts the solid part of an area of a picture into at most count pieces: the Voronoi cells of
// some of its solid pixels, within the convex hull of them all. Places are measured from the area's top left.
func Shards(picture image.Image, area image.Rectangle, count int, random *geom.Rand) (shards []Shard) {
	solid, hull := solidPart(picture, area)
	seeds := spreadSeeds(solid, count, random)
	for _, seed := range seeds {
		cell := hull
		for _, other := range seeds {
			if other != seed {
				cell = nearerPart(cell, seed, other)
			}
		}
		if corners := cpPoints(cell); len(cell) >= 3 && math.Abs(cp.AreaForPoly(len(cell), corners, 0)) >= smallestShard {
			shard := Shard{Center: geom.Vec(cp.CentroidForPoly(len(cell), corners))}
			for _, corner := range cell {
				shard.Corners = append(shard.Corners, corner.Sub(shard.Center))
			}
			shards = append(shards, shard)
		}
	}
	return shards
}

func cpPoints(points []geom.Vec) []cp.Vector {
	converted := make([]cp.Vector, len(points))
	for i, p := range points {
		converted[i] = cp.Vector(p)
	}
	return converted
}

// solidPart returns the solid pixels, and the convex hull of their squares.
func solidPart(picture image.Image, area image.Rectangle) (solid []image.Point, hull []geom.Vec) {
	var ends []cp.Vector
	for y := range area.Dy() {
		first := len(solid)
		for x := range area.Dx() {
			if _, _, _, alpha := picture.At(area.Min.X+x, area.Min.Y+y).RGBA(); alpha >= solidAlpha {
				solid = append(solid, image.Pt(x, y))
			}
		}
		if len(solid) > first {
			left, right, top := float64(solid[first].X), float64(solid[len(solid)-1].X+1), float64(y)
			ends = append(ends, cp.Vector{X: left, Y: top}, cp.Vector{X: right, Y: top}, cp.Vector{X: left, Y: top + 1}, cp.Vector{X: right, Y: top + 1})
		}
	}
	if len(ends) > 0 {
		for _, corner := range ends[:cp.ConvexHull(len(ends), ends, nil, 0)] {
			hull = append(hull, geom.Vec(corner))
		}
	}
	return solid, hull
}

// spreadSeeds picks the middles of different pixels, each the farthest of a few from those before it. It shuffles solid.
func spreadSeeds(solid []image.Point, count int, random *geom.Rand) (seeds []geom.Vec) {
	middle := func(i int) geom.Vec { return geom.Vec{X: float64(solid[i].X) + 0.5, Y: float64(solid[i].Y) + 0.5} }
	for len(seeds) < count && len(solid) > 0 {
		best, widest := 0, -1.0
		for range seedTries {
			try, gap := portable.Int(random.Float()*float64(len(solid))), math.Inf(1)
			for _, seed := range seeds {
				gap = min(gap, middle(try).Sub(seed).Length())
			}
			if gap > widest {
				best, widest = try, gap
			}
		}
		seeds = append(seeds, middle(best))
		solid[best], solid = solid[0], solid[1:]
	}
	return seeds
}

// nearerPart returns the part of a convex polygon that is nearer to a than to b.
func nearerPart(polygon []geom.Vec, a, b geom.Vec) (part []geom.Vec) {
	beyond := func(p geom.Vec) float64 { return p.Sub(a.Lerp(b, 0.5)).Dot(b.Sub(a)) }
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		here, there := beyond(p), beyond(next)
		if here <= 0 {
			part = append(part, p)
		}
		if here*there < 0 {
			part = append(part, p.Lerp(next, here/(here-there)))
		}
	}
	return part
}

// BodyOutline drops corners from a convex outline until a body can have them all.
func BodyOutline(corners []geom.Vec) (kept []geom.Vec) {
	for i := 0; i < len(corners); i += 1 + len(corners)/mostCorners {
		kept = append(kept, corners[i])
	}
	return kept
}
