package atlas

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
)

// layOut places pictures in rows, on an image that is nearly square if it can be.
func layOut(sizes []image.Point, longestSide int) (places []image.Rectangle, whole image.Rectangle, err error) {
	order, area, width := make([]int, len(sizes)), 0, 1
	for i, size := range sizes {
		order[i], area, width = i, area+size.X*size.Y, max(width, size.X)
	}
	slices.SortStableFunc(order, func(a, b int) int { return sizes[b].Y - sizes[a].Y })
	for width*width < area && width < longestSide {
		width++
	}
	places = make([]image.Rectangle, len(sizes))
	for _, width := range []int{width, longestSide} {
		var at image.Point
		whole = image.Rectangle{}
		for _, i := range order {
			if at.X+sizes[i].X > width {
				at = image.Pt(0, whole.Max.Y)
			}
			places[i] = image.Rectangle{at, at.Add(sizes[i])}
			at.X, whole = places[i].Max.X, whole.Union(places[i])
		}
		if max(whole.Max.X, whole.Max.Y) <= longestSide {
			return places, whole, nil
		}
	}
	what := fmt.Sprintf("its frames need an image of %dx%d at their full size", whole.Max.X, whole.Max.Y)
	return nil, whole, errors.New(fault.OverLimit(what, "image_side", longestSide))
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}
