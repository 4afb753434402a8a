package drawlist

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/asset"
	"perigee/engine/content/atlas"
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

// Sheet is an image cut into frames: those of an atlas, or equal ones counted from 0 along each row.
type Sheet struct {
	Image           *asset.Image
	W, H            int // of the first frame
	Columns, Frames int
	Filter          Filter
	Atlas           *atlas.Atlas

	margin, spacing int
	uneven          bool

	place   Place
	edition *edition     // of the pages that place is on
	edges   [][4]float32 // of each frame in the texture, for stamps
}

// Even reports whether every frame covers the same area around a look's position. If not, a stamp holds for one frame only.
func (s *Sheet) Even() bool { return !s.uneven }

// NewSheet cuts an image into frames of w by h pixels.
func NewSheet(image *asset.Image, w, h int) *Sheet { return NewSpacedSheet(image, w, h, 0, 0) }

// NewSpacedSheet is NewSheet with a margin before the first row and column, and spacing between frames.
func NewSpacedSheet(image *asset.Image, w, h, margin, spacing int) *Sheet {
	columns, rows := (image.W-margin+spacing)/(w+spacing), (image.H-margin+spacing)/(h+spacing)
	return &Sheet{Image: image, W: w, H: h, Columns: columns, Frames: columns * rows, margin: margin, spacing: spacing}
}

// NewAtlasSheet returns a sheet that has an atlas's frames as its one row.
func NewAtlasSheet(a *atlas.Atlas) *Sheet {
	first := a.Frames[0]
	return &Sheet{
		Image: a.Image, Atlas: a, W: portable.Int(first.Area.W), H: portable.Int(first.Area.H), Columns: len(a.Frames), Frames: len(a.Frames),
		uneven: slices.ContainsFunc(a.Frames, func(f atlas.Frame) bool {
			return f.Area.W != first.Area.W || f.Area.H != first.Area.H || f.Pivot != first.Pivot
		}),
	}
}

// Wrap returns the frame that a number shows. Those past the end wrap round.
func (s *Sheet) Wrap(frame int) int {
	if uint(frame) >= uint(s.Frames) {
		return int(uint(frame) % uint(s.Frames))
	}
	return frame
}

// Frame returns a frame's place in the image.
func (s *Sheet) Frame(frame int) geom.Rect {
	frame = s.Wrap(frame)
	if s.Atlas != nil {
		return s.Atlas.Frames[frame].Area
	}
	column, row := frame, 0
	if frame >= s.Columns {
		column, row = frame%s.Columns, frame/s.Columns
	}
	return geom.Rect{X: float64(s.margin + column*(s.W+s.spacing)), Y: float64(s.margin + row*(s.H+s.spacing)), W: float64(s.W), H: float64(s.H)}
}

// Origin returns the point of a look's frame that stands at its position, as fractions of the frame.
// The look's own origin moves it from the frame's pivot, as it does from the centre of a frame that has none.
func (s *Sheet) Origin(look *Look) geom.Vec {
	origin := geom.Vec{X: look.OriginX, Y: look.OriginY}
	if s.Atlas == nil || look.Crop != nil {
		return origin
	}
	return origin.Add(s.Atlas.Frames[s.Wrap(look.Frame)].Pivot.Sub(atlas.Centre))
}

// Offset returns where a pixel of a look's frame is drawn, from the look's position and before it is turned.
func (s *Sheet) Offset(look *Look, pixel geom.Vec) geom.Vec {
	area, source := s.cut(look)
	scaleX, scaleY := look.signedScale()
	return geom.Vec{X: (area.X + pixel.X*area.W/source.W) * scaleX, Y: (area.Y + pixel.Y*area.H/source.H) * scaleY}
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
