// Package render turns a draw list into pixels with Ebitengine.
package render

import (
	_ "embed"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

var (
	//go:embed shape.kage
	shapeSource []byte
	//go:embed sprite.kage
	spriteSource []byte
)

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
	indices       []uint32
	cache         *cache
	moved         []ebiten.Vertex
	clip          drawlist.Clip
	glyphs        []placedGlyph // of the text being drawn
}

// New returns a renderer.
func New(warn func(error)) *Renderer {
	r := &Renderer{Warn: warn, Pages: drawlist.NewPages(), shape: mustCompile(shapeSource), sprite: mustCompile(spriteSource), cache: newCache()}
	for quad := range quadsAtOnce {
		first := uint32(quad * 4)
		r.indices = append(r.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return r
}

func mustCompile(source []byte) *ebiten.Shader {
	shader, err := ebiten.NewShader(source)
	if err != nil {
		panic(err)
	}
	return shader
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
func (r *Renderer) Draw(target *ebiten.Image, list *drawlist.List) {
	r.clip = drawlist.Clip{}
	vertices := asEbitenVertices(list.Vertices)
	if corner := target.Bounds().Min; corner.X != 0 || corner.Y != 0 {
		r.moved = append(r.moved[:0], vertices...)
		vertices = r.moved
		for i := range vertices {
			vertices[i].DstX += float32(corner.X)
			vertices[i].DstY += float32(corner.Y)
		}
	}
	for i := range list.Batches {
		batch := &list.Batches[i]
		if batch.Command == nil {
			r.drawQuads(r.clipped(target), list, batch, vertices[batch.First:batch.End])
			continue
		}
		for _, paint := range painters {
			if paint(r, target, list, batch.Command) {
				break
			}
		}
	}
}

func (r *Renderer) drawQuads(target *ebiten.Image, list *drawlist.List, batch *drawlist.Batch, vertices []ebiten.Vertex) {
	shader, options := r.shape, ebiten.DrawTrianglesShaderOptions{}
	if batch.Additive {
		options.Blend = ebiten.BlendLighter
	}
	if batch.Image != nil {
		options.Images[0] = r.texture(batch.Image)
		if batch.Shader != nil && r.drawShaded(target, batch, vertices, options) {
			return
		}
		shader, options.Uniforms = r.sprite, map[string]any{"Flash": batch.Flash, "PixelArt": float32(0)}
		if batch.Filter == drawlist.Sharp || batch.Filter == drawlist.AsTheGame && list.PixelArt {
			options.Uniforms["PixelArt"] = float32(1)
		}
	}
	for len(vertices) > 0 {
		count := min(len(vertices), quadsAtOnce*4)
		target.DrawTrianglesShader32(vertices[:count], r.indices[:count/4*6], shader, &options)
		vertices = vertices[count:]
	}
}
