// Package drawlist turns looks into batches of quads, as plain data that a renderer can hand to the GPU.
package drawlist

import (
	"perigee/engine/asset"
	"perigee/engine/geom"
	"perigee/engine/text"
)

// Shape is a figure that needs no image.
type Shape uint8

const (
	NoShape Shape = iota
	Rect
	Circle
	Polygon
	Line
)

// ShapeNames is indexed by Shape.
var ShapeNames = []string{"none", "rect", "circle", "polygon", "line"}

// Look is how something is drawn: a shape, then a sprite, then text, any of which may be absent.
// The bindings describe each field. Those that every sprite needs come first, to share cache lines.
type Look struct {
	Flash            float64 `cbor:",omitempty"`
	Sprite           string  `cbor:",omitempty"` // an image's key or a sheet's id
	Frame            int     `cbor:",omitempty"`
	Color            geom.Color
	Shape            Shape     `cbor:",omitempty"`
	Hidden           bool      `cbor:",omitempty"`
	FlipX, FlipY     bool      `cbor:",omitempty"`
	Additive, Screen bool      `cbor:",omitempty"`
	Font             text.Font `cbor:",omitempty"`
	Alpha            float64
	ScaleX, ScaleY   float64
	OriginX, OriginY float64
	W, H             float64 `cbor:",omitempty"`
	Order            float64 `cbor:",omitempty"`
	Layer            string  `cbor:",omitempty"`
	Text             string  `cbor:",omitempty"`
	Shader           string  `cbor:",omitempty"`
	// Crop is the part of the frame to draw, in its pixels.
	Crop *geom.Rect `cbor:",omitempty"`

	Gradient  geom.Color `cbor:",omitempty"`
	Outline   geom.Color `cbor:",omitempty"`
	Radius    float64    `cbor:",omitempty"`
	LineWidth float64    `cbor:",omitempty"`
	Blur      float64    `cbor:",omitempty"`
	TextSize  float64    `cbor:",omitempty"`
	Points    []geom.Vec `cbor:",omitempty"`
	// Uniforms are the shader's parameters.
	Uniforms map[string][]float64 `cbor:",omitempty"`
}

// DefaultTextSize is the height of text that does not give one, in pixels.
const DefaultTextSize = 24

// NewLook returns a look that draws nothing yet.
func NewLook() Look {
	return Look{Color: geom.White, Alpha: 1, ScaleX: 1, ScaleY: 1, OriginX: 0.5, OriginY: 0.5}
}

// Visible reports whether there is anything to draw.
func (l *Look) Visible() bool {
	return !l.Hidden && l.Alpha > 0 && (l.Sprite != "" || l.Shape != NoShape || l.Text != "")
}

// Plain reports whether the look is a sprite and nothing more, which a Pen can draw.
func (l *Look) Plain() bool {
	return l.Sprite != "" && l.Shape == NoShape && l.Flash <= 0 && l.Text == "" && l.Shader == "" && l.Crop == nil && !l.Additive
}

// Sheet is an image cut into equal frames, counted from 0 along each row.
type Sheet struct {
	Image           *asset.Image
	W, H            int
	Columns, Frames int
}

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
	// Missing hears once of each sprite that cannot be found.
	Missing func(error)
}

// Sheet returns the sheet of an id, or an image as a sheet of one frame, or else a placeholder.
func (c *Catalog) Sheet(sprite string) *Sheet {
	if sheet := c.Sheets[sprite]; sheet != nil {
		return sheet
	}
	image, err := c.Library.Image(sprite)
	if err != nil {
		image = asset.Placeholder()
		if c.Missing != nil {
			c.Missing(err)
		}
	}
	c.Sheets[sprite] = NewSheet(image, image.W, image.H)
	return c.Sheets[sprite]
}
