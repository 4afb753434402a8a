package render

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/asset"
)

// Four texels are enough for a sprite of its own size or larger. A smaller one needs nine, and below half its size it needs mipmaps.
// These are the texels to a pixel from which each holds.
const shrunk, farShrunk = 1.02, 2.01

// shaderForScale returns the cheapest sprite shader that draws some quads without aliasing, and gives it what it needs.
func (r *Renderer) shaderForScale(picture *asset.Image, vertices []ebiten.Vertex, options *ebiten.DrawTrianglesShaderOptions) *ebiten.Shader {
	switch {
	case !anyShrunk(vertices, shrunk):
		return r.sprite
	case !anyShrunk(vertices, farShrunk):
		return r.compiled(shrunkProgram)
	}
	h := r.halvingsOf(picture, options.Images[0])
	options.Images[1], options.Uniforms["Levels"], options.Uniforms["Span"] = h.Image, float32(h.levels), float32(h.Bounds().Dx())
	return r.compiled(farShrunkProgram)
}

// anyShrunk reports whether the top or the left side of any quad has more than some texels to a pixel.
func anyShrunk(vertices []ebiten.Vertex, stride float32) bool {
	exceeds := func(a, b *ebiten.Vertex) bool {
		u, v, x, y := b.SrcX-a.SrcX, b.SrcY-a.SrcY, b.DstX-a.DstX, b.DstY-a.DstY
		return u*u+v*v > stride*stride*(x*x+y*y)
	}
	for ; len(vertices) >= 4; vertices = vertices[4:] {
		if exceeds(&vertices[0], &vertices[1]) || exceeds(&vertices[0], &vertices[2]) {
			return true
		}
	}
	return false
}

// halvings holds a texture at half its size, a quarter and so on, side by side.
type halvings struct {
	*ebiten.Image
	levels  int
	of      *ebiten.Image
	tenants int // how many a page had when this was made
}

type halvingsKey struct{ *asset.Image }

func (r *Renderer) halvingsOf(picture *asset.Image, texture *ebiten.Image) *halvings {
	h := keepVersion(r.cache, halvingsKey{picture}, origin{"halvings", picture.File}, func() *halvings { return &halvings{} })
	tenants := 0
	if page := r.Pages.Page(picture); page != nil {
		tenants = len(page.Tenants)
	}
	if h.of != texture || h.tenants != tenants {
		h.make(texture)
		h.of, h.tenants = texture, tenants
	}
	return h
}

func (h *halvings) make(texture *ebiten.Image) {
	if h.Image != nil {
		h.Deallocate()
	}
	size := texture.Bounds().Size()
	span := 1 << bits.Len(uint(size.X-1))
	h.Image, h.levels = newCanvas(span, max(1, size.Y/2)), 0
	halve := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	halve.GeoM.Scale(0.5, 0.5)
	for larger := texture; min(size.X, size.Y) >= 2; h.levels++ {
		size = image.Pt(size.X/2, size.Y/2)
		smaller := newCanvas(size.X, size.Y)
		defer smaller.Deallocate()
		smaller.DrawImage(larger, &halve)
		var place ebiten.DrawImageOptions
		place.GeoM.Translate(float64(span-span>>h.levels), 0)
		h.DrawImage(smaller, &place)
		larger = smaller
	}
}
