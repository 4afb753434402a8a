package drawlist_test

import (
	"image"
	"testing"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
)

func TestSpritesShareABatchAndThoseOffScreenAreLeftOut(t *testing.T) {
	sheet := drawlist.NewSheet(asset.NewImage(image.NewRGBA(image.Rect(0, 0, 32, 16))), 16, 16)
	var list drawlist.List
	list.Reset(geom.Vec{X: 100, Y: 100}, 1, &drawlist.Catalog{Sheets: map[string]*drawlist.Sheet{"coin": sheet}})
	look := drawlist.NewLook()
	look.Sprite = "coin"
	for _, x := range []float64{20, 500, 60} {
		list.Add(&look, x, 50, 0)
	}
	if len(list.Batches) != 1 || len(list.Vertices) != 8 || list.Vertices[0].X != 12 || list.Vertices[7].X != 68 {
		t.Errorf("%d batches hold %v", len(list.Batches), list.Vertices)
	}
}

func TestFramesCountAlongRowsAndWrapRound(t *testing.T) {
	sheet := drawlist.NewSheet(&asset.Image{W: 30, H: 20}, 10, 10)
	for frame, want := range map[int]geom.Vec{2: {X: 20}, 4: {X: 10, Y: 10}, 7: {X: 10}} {
		if got := sheet.Frame(frame); got != (geom.Rect{X: want.X, Y: want.Y, W: 10, H: 10}) {
			t.Errorf("frame %d is at %v", frame, got)
		}
	}
}
