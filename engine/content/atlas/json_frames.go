package atlas

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/content/aseprite"
	"perigee/engine/content/asset"
)

// piece is where a frame's pixels are stored, and where they go in the whole frame.
type piece struct {
	page         int
	stored       image.Rectangle
	orientation  asset.Orientation
	offset, size image.Point
}

func (p piece) isWhole() bool {
	return p.orientation == asset.Upright && p.offset == image.Point{} && p.size == p.stored.Size()
}

func (b box) corner() image.Point { return image.Pt(int(b.X), int(b.Y)) }
func (b box) size() image.Point   { return image.Pt(int(b.W), int(b.H)) }

// withoutPadding returns the frame without Aseprite's inner padding, which shows only as a frame larger than its sprite.
func (e entry) withoutPadding() box {
	frame, sprite := e.Frame, e.SpriteSourceSize
	padding := (frame.W - sprite.W) / 2
	if sprite.W <= 0 || padding <= 0 || frame.H-sprite.H != 2*padding {
		return frame
	}
	return box{frame.X + padding, frame.Y + padding, sprite.W, sprite.H}
}

func (d *document) piece(e entry, source *asset.Image, longestSide int) (piece, error) {
	e.Frame = e.withoutPadding()
	p := piece{page: e.page, orientation: asset.Upright, offset: e.SpriteSourceSize.corner(), size: cmp.Or(e.SourceSize.size(), e.Frame.size())}
	stored := e.Frame.size()
	if e.Rotated {
		p.orientation, stored = asset.StoredClockwise, image.Pt(stored.Y, stored.X)
	}
	p.stored = image.Rectangle{e.Frame.corner(), e.Frame.corner().Add(stored)}
	switch {
	case min(p.size.X, p.size.Y) < 1 || min(stored.X, stored.Y) < 0:
		return p, d.fault(e.offset, "the frame %.60q has no size", e.Filename)
	case max(p.size.X, p.size.Y) > longestSide:
		return p, d.fault(e.offset, "the frame %.60q %s", e.Filename, fault.OverLimit("is too large", "image_side", longestSide))
	case !p.stored.In(image.Rect(0, 0, source.W, source.H)):
		return p, d.fault(e.offset, "the frame %.60q lies outside %s, which is %dx%d", e.Filename, source.File, source.W, source.H)
	case int(e.Frame.W) > p.size.X || int(e.Frame.H) > p.size.Y:
		return p, d.fault(e.offset, "the frame %.60q is larger than its sourceSize", e.Filename)
	}
	return p, nil
}

func (d *document) build(images []*asset.Image, longestSide int) (*Atlas, error) {
	a, pieces := &Atlas{Image: images[0], Named: map[string]int{}}, make([]piece, len(d.entries))
	for i, e := range d.entries {
		p, err := d.piece(e, images[e.page], longestSide)
		if err != nil {
			return nil, err
		}
		frame := newFrame(e.Duration)
		frame.Area, frame.Pivot = rectOf(p.stored), *cmp.Or(e.Anchor, e.Pivot, &Centre)
		if max(math.Abs(frame.Pivot.X), math.Abs(frame.Pivot.Y)) > 1000 {
			return nil, d.fault(e.offset, "the pivot of the frame %.60q must be in fractions of its size", e.Filename)
		}
		pieces[i], a.Frames, a.Named[e.Filename] = p, append(a.Frames, frame), i
	}
	if len(images) > 1 || slices.ContainsFunc(pieces, func(p piece) bool { return !p.isWhole() }) {
		if err := a.restore(pieces, images, d.shown, longestSide); err != nil {
			return nil, fault.From(err, d.shown)
		}
	}
	d.addEvents(a)
	a.setSlices(d.slices())
	return a, d.addTags(a)
}

// restore gives the atlas an image on which no frame is trimmed or rotated.
// Shaders, shattering, tiles and widgets then treat it as any other sheet.
func (a *Atlas) restore(pieces []piece, images []*asset.Image, shown string, longestSide int) error {
	var distinct []piece
	var sizes []image.Point
	numbers := map[piece]int{}
	for _, p := range pieces {
		if _, seen := numbers[p]; !seen {
			numbers[p], distinct, sizes = len(distinct), append(distinct, p), append(sizes, p.size)
		}
	}
	places, whole, err := layOut(sizes, longestSide)
	if err != nil {
		return err
	}
	for i, p := range pieces {
		a.Frames[i].Area = rectOf(places[numbers[p]])
	}
	a.Image = asset.LazyImage(shown+", "+images[0].File, whole.Dx(), whole.Dy(), func() (image.Image, error) {
		pixels := image.NewRGBA(whole)
		for page, stored := range images {
			source, err := stored.Decode()
			if err != nil {
				return nil, err
			}
			for i, p := range distinct {
				if p.page == page {
					draw.Draw(pixels, places[i], p.orientation.Apply(source, p.stored), p.offset.Mul(-1), draw.Src)
				}
			}
		}
		return pixels, nil
	})
	return nil
}

func (d *document) addEvents(a *Atlas) {
	for _, layer := range d.Meta.Layers {
		for _, cel := range layer.Cels {
			if cel.Frame >= 0 && cel.Frame < len(a.Frames) {
				a.Frames[cel.Frame].note(cel.Data)
			}
		}
	}
	for i := range a.Frames {
		a.Frames[i].dropRepeats()
	}
}

func (d *document) slices() (all []aseprite.Slice) {
	for _, written := range d.Meta.Slices {
		slice := aseprite.Slice{Name: written.Name}
		for _, key := range written.Keys {
			corner, size := key.Bounds.corner(), key.Bounds.size()
			slice.Keys = append(slice.Keys, aseprite.SliceKey{Frame: key.Frame, X: corner.X, Y: corner.Y, W: size.X, H: size.Y, Pivot: key.Pivot})
		}
		all = append(all, slice)
	}
	return all
}
