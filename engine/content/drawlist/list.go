package drawlist

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/text"
)

// Vertex has the same memory layout as the renderer's vertex, so that a slice of them is handed over without copying.
// For a sprite, Extra is the frame's bounds in the image; for a shape, its half size, corner radius and edge.
type Vertex struct {
	X, Y  float32
	U, V  float32
	Color [4]float32
	Extra [4]float32
}

// Material is what a batch's quads have in common. With no image or picture they are shapes.
type Material struct {
	Image    *asset.Image
	Shader   *vfs.File
	Flash    float32
	Additive bool
	Filter   Filter
	Picture  Picture
	// Lit is a picture of the target's size, which is drawn as Illuminate and Haze would leave it. Picture is then the light map.
	Lit Picture
	// Ceiling is the most that any colour of a light map counts for.
	Ceiling float32
	Mode    Mode
}

// Mode is a way for quads to act on what is behind them, other than to cover it or add to it.
type Mode uint8

const (
	Usual Mode = iota
	Multiply
	Trim       // keeps only what the quad covers
	Lamp       // see Glow
	Shadow     // likewise
	Illuminate // multiplies by a light map
	Haze       // adds what a light map has above the quad's colour, times its alpha
)

// Batch is one draw call: a run of quads, a run of text, or a command that the renderer draws in its own way.
type Batch struct {
	Material
	First, End int // in Vertices, four to a quad: top left, top right, bottom left, bottom right
	Uniforms   map[string][]float64
	Images     []string // for its shader
	Command    any
}

// List is one frame's drawing, back to front.
type List struct {
	Vertices []Vertex
	Batches  []Batch
	View     View
	Size     geom.Vec // of the target, in device pixels; what lies outside is left out
	PixelArt bool
	Catalog  *Catalog
	Locale   text.Locale
	// Language is the code of the Locale, which may choose other Fonts.
	Language string
	Fonts    *text.Fonts
	// FlashScale tones flashes down for players who ask for that.
	FlashScale float64
	// RenderScale is the fraction of the pixels that costly drawing should use.
	RenderScale float64

	// Pages, when set, lets images share textures.
	Pages *Pages

	outerSizes []geom.Vec // of the targets under the open pictures
	lastImage  *asset.Image
	lastPlace  Place
	lastSprite string
	lastSheet  *Sheet
}

// Reset empties the list for a target of the given size, keeping its memory.
func (l *List) Reset(size geom.Vec, scale float64, catalog *Catalog) {
	clear(l.Batches)
	l.Vertices, l.Batches = l.Vertices[:0], l.Batches[:0]
	l.Size, l.outerSizes = size, l.outerSizes[:0]
	l.View = View{Scale: scale}
	l.Catalog, l.Fonts = catalog, nil
	if catalog != nil {
		l.Fonts = &catalog.Fonts
	}
	l.lastSprite, l.lastImage = "", nil
}

// Visible returns the part of the current coordinates that is on the target.
func (l *List) Visible() geom.Rect { return l.View.Covering(l.Size) }

// DrawCalls counts the batches, the texts and 3D stages, and the passes of filters.
func (l *List) DrawCalls() (calls int) {
	for i := range l.Batches {
		switch command := l.Batches[i].Command.(type) {
		case Clip, Open:
		case Close:
			calls += len(command.Passes)
		default:
			calls++
		}
	}
	return calls
}

// Command adds something that is not quads.
func (l *List) Command(command any) { l.Batches = append(l.Batches, Batch{Command: command}) }

// Quad returns four new vertices. The caller must set every field.
func (l *List) Quad(m Material, uniforms map[string][]float64) *[4]Vertex {
	first := len(l.Vertices)
	if first+4 > cap(l.Vertices) {
		l.Vertices = append(l.Vertices, make([]Vertex, first+4)...)
	}
	l.Vertices = l.Vertices[:first+4]
	l.batch(m, uniforms, first, first+4)
	return (*[4]Vertex)(l.Vertices[first:])
}

// batch draws a range of the vertices, as part of the last batch if it can.
func (l *List) batch(m Material, uniforms map[string][]float64, first, end int) {
	n := len(l.Batches) - 1
	if n >= 0 && m.Shader == nil && l.Batches[n].Material == m && l.Batches[n].End == first && l.Batches[n].Command == nil {
		l.Batches[n].End = end
	} else {
		l.Batches = append(l.Batches, Batch{Material: m, First: first, End: end, Uniforms: uniforms})
	}
}

func offTarget(corners *[4]geom.Vec, size geom.Vec) bool {
	a, b, c, d := corners[0], corners[1], corners[2], corners[3]
	return a.X < 0 && b.X < 0 && c.X < 0 && d.X < 0 || a.Y < 0 && b.Y < 0 && c.Y < 0 && d.Y < 0 ||
		a.X > size.X && b.X > size.X && c.X > size.X && d.X > size.X ||
		a.Y > size.Y && b.Y > size.Y && c.Y > size.Y && d.Y > size.Y
}

// Add draws a look at a place.
func (l *List) Add(look *Look, x, y, angle float64) {
	if look.Style != nil && look.Style.Clip != nil {
		l.Clip(look.Style.Clip)
		defer l.Clip(nil)
	}
	if look.Shape != NoShape {
		l.addShape(look, l.View.place(look, x, y, angle))
	}
	if look.Sprite != "" {
		l.addSprite(look, l.View.place(look, x, y, angle))
	}
	if look.Text != "" {
		l.addText(look, x, y, angle)
	}
}

// placement maps a look's own coordinates to device pixels.
type placement struct{ origin, right, down geom.Vec }

func (p placement) point(x, y float64) geom.Vec {
	return geom.Vec{X: p.origin.X + p.right.X*x + p.down.X*y, Y: p.origin.Y + p.right.Y*x + p.down.Y*y}
}

func (p placement) corners(r geom.Rect) [4]geom.Vec {
	return [4]geom.Vec{p.point(r.X, r.Y), p.point(r.X+r.W, r.Y), p.point(r.X, r.Y+r.H), p.point(r.X+r.W, r.Y+r.H)}
}

func (v *View) place(look *Look, x, y, angle float64) placement {
	sx, sy := look.signedScale()
	p := placement{v.Position(geom.Vec{X: x, Y: y}), geom.Vec{X: sx * v.Scale}, geom.Vec{Y: sy * v.Scale}}
	angle += v.angle
	if angle != 0 {
		p.right, p.down = p.right.Rotate(angle), p.down.Rotate(angle)
	}
	return p
}
