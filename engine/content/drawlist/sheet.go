package drawlist

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/text"
)

// Filter is how an image looks when it is enlarged.
type Filter uint8

const (
	AsTheGame Filter = iota // see List.PixelArt
	Sharp
	Smooth
	Nearest // the cheapest, for a picture at a whole scale and on whole pixels
)

// Sheet is an image cut into equal frames, counted from 0 along each row.
type Sheet struct {
	Image           *asset.Image
	W, H            int
	Columns, Frames int
	Filter          Filter

	place   Place
	edition *edition     // of the pages that place is on
	edges   [][4]float32 // of each frame in the texture, for stamps
}

// Even reports whether every frame covers the same area around a look's position. If not, a stamp holds for one frame only.
func (s *Sheet) Even() bool { return true }

// NewSheet cuts an image into frames of w by h pixels.
func NewSheet(image *asset.Image, w, h int) *Sheet {
	return &Sheet{Image: image, W: w, H: h, Columns: image.W / w, Frames: (image.W / w) * (image.H / h)}
}

// Frame returns a frame's place in the image. Frames past the end wrap round.
func (s *Sheet) Frame(frame int) geom.Rect {
	if uint(frame) >= uint(s.Frames) {
		frame = int(uint(frame) % uint(s.Frames))
	}
	column, row := frame, 0
	if frame >= s.Columns {
		column, row = frame%s.Columns, frame/s.Columns
	}
	return geom.Rect{X: float64(column * s.W), Y: float64(row * s.H), W: float64(s.W), H: float64(s.H)}
}

// Catalog finds what a look names.
type Catalog struct {
	Library *asset.Library
	Sheets  map[string]*Sheet
	Fonts   text.Fonts
	// Supplied, when set, gives the pictures that are not files, and nil for any other.
	Supplied func(sprite string) *asset.Image
	// Missing is called once for each sprite that cannot be found.
	Missing func(error)
}

func (c *Catalog) image(sprite string) (*asset.Image, error) {
	if c.Supplied != nil {
		if image := c.Supplied(sprite); image != nil {
			return image, nil
		}
	}
	return c.Library.Image(sprite)
}

// Sheet returns the sheet of an id, or an image as a sheet of one frame, or else a placeholder.
func (c *Catalog) Sheet(sprite string) *Sheet {
	if sheet := c.Sheets[sprite]; sheet != nil {
		return sheet
	}
	image, err := c.image(sprite)
	if err != nil {
		image = asset.Placeholder()
		if c.Missing != nil {
			c.Missing(err)
		}
	}
	c.Sheets[sprite] = NewSheet(image, image.W, image.H)
	return c.Sheets[sprite]
}
