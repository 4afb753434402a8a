package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

// blend returns a way to add what is drawn to what is there, each times a factor: first for the colour, then for the alpha.
func blend(drawn, there, drawnAlpha, thereAlpha ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: drawn, BlendFactorDestinationRGB: there, BlendFactorSourceAlpha: drawnAlpha, BlendFactorDestinationAlpha: thereAlpha,
		BlendOperationRGB: ebiten.BlendOperationAdd, BlendOperationAlpha: ebiten.BlendOperationAdd,
	}
}

const zero, one = ebiten.BlendFactorZero, ebiten.BlendFactorOne

// adding leaves the alpha as it is, so that light on a clear picture still adds to what that is laid over.
var adding = blend(one, one, zero, one)

var blends = [...]ebiten.Blend{
	drawlist.Usual:      ebiten.BlendSourceOver,
	drawlist.Multiply:   blend(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOneMinusSourceAlpha, zero, one),
	drawlist.Trim:       ebiten.BlendDestinationIn,
	drawlist.Lamp:       blend(ebiten.BlendFactorOneMinusDestinationAlpha, one, zero, zero),
	drawlist.Shadow:     blend(zero, one, one, one),
	drawlist.Illuminate: blend(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorSourceColor, zero, one), // twice the product
	drawlist.Haze:       adding,
}

func (r *Renderer) drawQuads(target *ebiten.Image, list *drawlist.List, batch *drawlist.Batch, vertices []ebiten.Vertex) {
	corner := target.Bounds().Min
	target = r.clipped(target)
	options := ebiten.DrawTrianglesShaderOptions{Blend: blends[batch.Mode]}
	if batch.Additive && batch.Mode == drawlist.Usual {
		options.Blend = adding
	}
	if batch.Picture != 0 {
		options.Images[0] = r.pictures[batch.Picture].Image
	} else if batch.Image != nil {
		options.Images[0] = r.texture(batch.Image)
	}
	if batch.Shader != nil {
		shaded := shading{batch.Shader, batch.Uniforms, batch.Images, map[string]any{"Flash": batch.Flash}}
		if r.drawShaded(target, list, shaded, r.shifted(vertices, corner), options) {
			return
		}
	}
	usual := r.shaderFor(list, batch, &options)
	for len(vertices) > 0 {
		some, shader := vertices[:min(len(vertices), quadsAtOnce*4)], usual
		if batch.Image != nil {
			shader = r.shaderForScale(batch.Image, some, &options)
		}
		target.DrawTrianglesShader32(r.shifted(some, corner), r.indices[:len(some)/4*6], shader, &options)
		vertices = vertices[len(some):]
	}
}

// shaderFor returns the engine's shader for a batch, and sets its uniforms.
func (r *Renderer) shaderFor(list *drawlist.List, batch *drawlist.Batch, options *ebiten.DrawTrianglesShaderOptions) *ebiten.Shader {
	switch {
	case batch.Mode == drawlist.Lamp:
		return r.compiled(lampProgram)
	case batch.Mode == drawlist.Shadow:
		options.Uniforms = map[string]any{"Blocky": flag(r.blocky())}
		return r.compiled(shadowProgram)
	case options.Images[0] == nil && !r.blocky():
		return r.shape
	}
	sharp := batch.Filter == drawlist.Sharp || batch.Filter == drawlist.AsTheGame && list.PixelArt
	options.Uniforms = map[string]any{"Flash": batch.Flash, "PixelArt": flag(sharp), "Blocky": flag(r.blocky())}
	switch {
	case options.Images[0] == nil:
		return r.shape
	case batch.Filter == drawlist.Nearest:
		return r.compiled(nearestProgram)
	case batch.Lit != 0:
		options.Images[1] = r.pictures[batch.Lit].Image
		options.Uniforms["Ceiling"] = batch.Ceiling
		return r.compiled(litProgram)
	case batch.Mode == drawlist.Illuminate || batch.Mode == drawlist.Haze:
		options.Uniforms["Ceiling"] = batch.Ceiling
		return r.compiled(lightMapProgram)
	}
	return r.sprite
}

// shifted returns vertices in the coordinates of a target that is part of a larger image. They last until the next call.
func (r *Renderer) shifted(vertices []ebiten.Vertex, corner image.Point) []ebiten.Vertex {
	if corner == (image.Point{}) {
		return vertices
	}
	r.moved = append(r.moved[:0], vertices...)
	for i := range r.moved {
		r.moved[i].DstX += float32(corner.X)
		r.moved[i].DstY += float32(corner.Y)
	}
	return r.moved
}
