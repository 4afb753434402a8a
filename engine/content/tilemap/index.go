package tilemap

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

const (
	bucketSize = 512
	// An object over more buckets than this is tested in every search instead.
	mostBuckets = 64
)

// objectIndex finds the objects in view, so that those elsewhere cost nothing.
type objectIndex struct {
	objects  []*Object // back to front
	buckets  map[[2]int][]int
	oversize []int
}

// eachBucket visits the buckets under an area, unless they are too many.
func eachBucket(area geom.Rect, most int, visit func([2]int)) bool {
	left, right := math.Floor(area.X/bucketSize), math.Floor((area.X+area.W)/bucketSize)
	top, bottom := math.Floor(area.Y/bucketSize), math.Floor((area.Y+area.H)/bucketSize)
	if !((right-left+1)*(bottom-top+1) <= float64(most)) {
		return false
	}
	for y := portable.Int(top); y <= portable.Int(bottom); y++ {
		for x := portable.Int(left); x <= portable.Int(right); x++ {
			visit([2]int{x, y})
		}
	}
	return true
}

func newObjectIndex(objects []*Object) objectIndex {
	index := objectIndex{objects: objects, buckets: map[[2]int][]int{}}
	for i, o := range objects {
		if !eachBucket(o.Bounds, mostBuckets, func(b [2]int) { index.buckets[b] = append(index.buckets[b], i) }) {
			index.oversize = append(index.oversize, i)
		}
	}
	return index
}

// each visits the objects that reach into an area, back to front.
func (index *objectIndex) each(area geom.Rect, visit func(*Object)) {
	found := append(make([]int, 0, 128), index.oversize...)
	if !eachBucket(area, max(mostBuckets, len(index.objects)), func(b [2]int) { found = append(found, index.buckets[b]...) }) {
		for i := range index.objects {
			found = append(found, i)
		}
	}
	slices.Sort(found)
	for _, i := range slices.Compact(found) {
		if o := index.objects[i]; o.Bounds.Overlaps(area) {
			visit(o)
		}
	}
}
