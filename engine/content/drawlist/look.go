// Package drawlist turns looks into batches of quads, as plain data that a renderer can hand to the GPU.
package drawlist

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/text"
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
	// Typeface is the id of a defined font, which takes the place of Font.
	Typeface string `cbor:",omitempty"`
	// Unrevealed is the fraction of the text's letters, at its end, that is not drawn.
	Unrevealed float64 `cbor:",omitempty"`
	// Uniforms are the shader's parameters.
	Uniforms map[string][]float64 `cbor:",omitempty"`
	// Style is nil for most looks. It is replaced whole, so looks can share one.
	Style *Style `cbor:",omitempty"`
}

// Style is the part of a look that few need.
type Style struct {
	Multiply bool       `cbor:",omitempty"`
	Clip     *geom.Rect `cbor:",omitempty"` // in the coordinates of the look's layer
	Images   []string   `cbor:",omitempty"` // for its shader
}

func (l *Look) mode() Mode {
	if l.Style != nil && l.Style.Multiply {
		return Multiply
	}
	return Usual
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

// Plain reports whether the look is a whole sprite and nothing more, which a Stamp can draw.
func (l *Look) Plain() bool {
	return l.Sprite != "" && l.Shape == NoShape && l.Text == "" && l.Shader == "" && l.Crop == nil && l.Style == nil
}

// signedScale returns the scale, which is negative along an axis that is flipped.
func (l *Look) signedScale() (x, y float64) {
	x, y = l.ScaleX, l.ScaleY
	if l.FlipX {
		x = -x
	}
	if l.FlipY {
		y = -y
	}
	return x, y
}
