// Package render turns a draw list into pixels with Ebitengine.
package render

import (
	_ "embed"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

//go:embed shape.kage
var shapeSource []byte

const (
	// quadsAtOnce keeps the copy that Ebitengine makes of each call's vertices within the processor's cache.
	quadsAtOnce = 1 << 10
	// safeImageSide is the side, in pixels, of the largest image that every graphics card can draw.
	safeImageSide = 4096
)

// painters draw the commands of a list that are not quads. Each reports whether the command was its own.
var painters []func(r *Renderer, target *ebiten.Image, list *drawlist.List, command any) bool

// Renderer holds what lives on the GPU.
type Renderer struct {
	// Warn is told of images and shaders that cannot be used.
	Warn func(error)
	// Pages is for the lists that this renderer draws.
	Pages *drawlist.Pages

	shape, sprite *ebiten.Shader
	programs      map[program]*ebiten.Shader
	indices       []uint32
	cache         *cache
	moved         []ebiten.Vertex
	clip          drawlist.Clip
	glyphs        []placedGlyph // of the text being drawn

	// These hold only while a list is drawn.
	borrowed map[sheetKey]bool
	open     []sheet
	pictures map[drawlist.Picture]sheet
}

// New returns a renderer.
func New(warn func(error)) *Renderer {
	r := &Renderer{
		Warn: warn, Pages: drawlist.NewPages(), shape: mustCompile(shapeSource), sprite: spriteProgram.compile(), cache: newCache(),
		programs: map[program]*ebiten.Shader{}, borrowed: map[sheetKey]bool{}, pictures: map[drawlist.Picture]sheet{},
	}
	for quad := range quadsAtOnce {
		first := uint32(quad * 4)
		r.indices = append(r.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return r
}

// EndFrame frees what is no longer drawn, such as the old version of a reloaded image.
func (r *Renderer) EndFrame() {
	r.cache.endFrame()
	r.Pages.EndFrame()
}

// Prepare decodes the images and makes the glyphs that drawing a list would.
func (r *Renderer) Prepare(list *drawlist.List) {
	for i := range list.Batches {
		if batch := &list.Batches[i]; batch.Image != nil && max(batch.Image.W, batch.Image.H) <= safeImageSide {
			r.texture(batch.Image)
		} else if words, isText := batch.Command.(*drawlist.Text); isText {
			r.placeGlyphs(words)
		}
	}
}

// Draw draws a list on a target, whose top left corner is the list's origin.
func (r *Renderer) Draw(screen *ebiten.Image, list *drawlist.List) {
	r.clip = drawlist.Clip{}
	vertices := asEbitenVertices(list.Vertices)
	for i := range list.Batches {
		batch, target := &list.Batches[i], screen
		if len(r.open) > 0 {
			target = r.open[len(r.open)-1].Image
		}
		if batch.Command == nil {
			r.drawQuads(target, list, batch, vertices[batch.First:batch.End])
			continue
		}
		for _, paint := range painters {
			if paint(r, target, list, batch.Command) {
				break
			}
		}
	}
	clear(r.borrowed)
	clear(r.pictures)
}
