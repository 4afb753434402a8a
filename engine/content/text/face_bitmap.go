package text

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// bitmapFace is a BMFont with the images of its pages.
type bitmapFace struct {
	*bmFont
	images map[int]*asset.Image
}

// readBitmapFace returns the same face for as long as the file and its pages stay the same, so that its glyphs stay on the GPU.
func readBitmapFace(f *vfs.File, open func(page string) (*asset.Image, error)) (Face, error) {
	type parsed struct {
		*bmFont
		sync.Mutex
		latest *bitmapFace
	}
	file, err := vfs.Derive(f, "bmfont", func() (*parsed, error) {
		font, err := parseBMFont(f)
		return &parsed{bmFont: font}, err
	})
	if err != nil {
		return nil, err
	}
	face := &bitmapFace{file.bmFont, map[int]*asset.Image{}}
	for _, id := range slices.Sorted(maps.Keys(file.pages)) {
		page := file.pages[id]
		face.images[id], err = open(page.file)
		if err != nil {
			return nil, fault.At(f.Shown, page.line, "%v", err)
		}
	}
	file.Lock()
	defer file.Unlock()
	if file.latest == nil || !maps.Equal(file.latest.images, face.images) {
		if err := face.checkChars(f.Shown); err != nil {
			return nil, err
		}
		file.latest = face
	}
	return file.latest, nil
}

func (f *bitmapFace) checkChars(shown string) error {
	for _, r := range slices.Sorted(maps.Keys(f.chars)) {
		c := f.chars[r]
		page := f.images[c.page]
		if page == nil {
			return fault.At(shown, c.line, "this character is on page %d, and there is no such page", c.page)
		}
		if !c.area.In(image.Rect(0, 0, page.W, page.H)) {
			return fault.At(shown, c.line, "this character reaches outside %s, which is %dx%d", f.pages[c.page].file, page.W, page.H)
		}
	}
	return nil
}

func (f *bitmapFace) Pixels() float64 { return f.size }

func (f *bitmapFace) glyph(r rune) (uint32, bool) {
	_, found := f.chars[r]
	return uint32(r), found
}

func (f *bitmapFace) advance(id uint32) float64 { return float64(f.chars[rune(id)].advance) / f.size }

func (f *bitmapFace) kerning(left, right uint32) float64 {
	return float64(f.kernings[[2]rune{rune(left), rune(right)}]) / f.size
}

func (f *bitmapFace) lines() (height, baseline float64) {
	return f.lineHeight / f.size, f.base / f.size
}

func (f *bitmapFace) picture(id uint32, _, _ float64, _ bool) Picture {
	c := f.chars[rune(id)]
	page, err := f.images[c.page].Pixels()
	if err != nil || c.area.Empty() {
		return Picture{} // a broken image is refused at reload, and by check
	}
	pixels := image.NewRGBA(image.Rectangle{Max: c.area.Size()})
	draw.Draw(pixels, pixels.Rect, page, c.area.Min, draw.Src)
	if page.ColorModel() == color.GrayModel { // in an 8-bit page, brightness stands for opacity
		for i := 0; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i+3] = pixels.Pix[i]
		}
	}
	return Picture{pixels, geom.Vec{X: float64(c.offset.X), Y: float64(c.offset.Y) - f.base}}
}
