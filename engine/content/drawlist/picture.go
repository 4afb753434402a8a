package drawlist

import "perigee/engine/base/geom"

// Picture numbers a part of a frame that has been drawn aside, so that quads can show it. 0 is none.
type Picture uint8

// Open is the Command after which everything is drawn on a new picture, until its Close. They nest.
type Open struct {
	Size       geom.Vec
	Background [4]float32
	// Blocky gives shapes and sharp sprites hard edges, for a picture that will be enlarged.
	Blocky bool
}

// Close is the Command that ends a picture, and runs some passes over it. The picture lasts until another takes its number.
type Close struct {
	As     Picture
	Passes []Pass
}

// Treatment is what a filter does to a picture: bloom, then grading, then a vignette, then a shader.
type Treatment struct {
	Bloom, Threshold, Reach          float64
	Brightness, Contrast, Saturation float64
	Tint                             geom.Color
	LUT                              string `cbor:",omitempty"`
	Vignette                         float64
	VignetteColor                    geom.Color

	Shader   string               `cbor:",omitempty"`
	Images   []string             `cbor:",omitempty"`
	Uniforms map[string][]float64 `cbor:",omitempty"`
}

// MostImages is how many images a shader can have besides the one that it draws.
const MostImages = 3

// Grades reports whether there is anything to do before the shader.
func (t *Treatment) Grades() bool {
	return t.Bloom != 0 || t.Brightness != 1 || t.Contrast != 1 || t.Saturation != 1 || t.Tint != geom.White || t.LUT != "" || t.Vignette != 0
}

// Pass is a treatment in one frame.
type Pass struct {
	*Treatment
	// Changed holds the uniforms that take the place of the treatment's.
	Changed  map[string][]float64
	Strength float64 // from 0 to 1
	Scale    float64 // the picture's pixels to one of the game's
	Seconds  float64
}

// Open starts a picture.
func (l *List) Open(picture Open) {
	l.Command(picture)
	l.outerSizes, l.Size = append(l.outerSizes, l.Size), picture.Size
}

// Close ends the newest picture that is open, and returns its size.
func (l *List) Close(as Picture, passes []Pass) (size geom.Vec) {
	l.Command(Close{as, passes})
	last := len(l.outerSizes) - 1
	size, l.Size, l.outerSizes = l.Size, l.outerSizes[last], l.outerSizes[:last]
	return size
}

// Lay stretches the whole of a material's picture over an area of the target.
func (l *List) Lay(m Material, size geom.Vec, area geom.Rect, tint [4]float32) {
	corners := placement{right: geom.Vec{X: 1}, down: geom.Vec{Y: 1}}.corners(area)
	fill(l.Quad(m, nil), &corners, edgesOf(geom.Rect{W: size.X, H: size.Y}), tint)
}

// AddPicture draws a picture as if it were the sprite of a look that has a W and an H. The look's colour is left to its shape.
func (l *List) AddPicture(picture Picture, size geom.Vec, look *Look, x, y, angle float64) {
	view := l.View
	view.Snap = true // so that its pixels are not blended with each other
	p := view.place(look, x, y, angle)
	corners := p.corners(geom.Rect{X: -look.OriginX * look.W, Y: -look.OriginY * look.H, W: look.W, H: look.H})
	m := Material{Picture: picture, Filter: Sharp, Additive: look.Additive, Flash: float32(l.flash(look))}
	fill(l.Quad(m, nil), &corners, edgesOf(geom.Rect{W: size.X, H: size.Y}), geom.White.Premultiplied(min(look.Alpha, 1)))
}

// RoundCorners clears the corners of the target. The radius is in its pixels.
func (l *List) RoundCorners(radius float64) {
	white := paint{geom.White, geom.White, 1, Material{Mode: Trim}}
	l.addRounded(placement{right: geom.Vec{X: 1}, down: geom.Vec{Y: 1}}, geom.Rect{W: l.Size.X, H: l.Size.Y}, radius, 0, white, 1)
}
