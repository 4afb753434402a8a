package render

import (
	"image"
	"maps"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
)

// treat runs a pass over a picture. It takes that picture, and returns the result.
func (r *Renderer) treat(picture sheet, list *drawlist.List, pass *drawlist.Pass) sheet {
	if pass.Grades() {
		picture = r.grade(picture, list, pass)
	}
	if pass.Shader != "" {
		picture = r.shade(picture, list, pass)
	}
	return picture
}

// covering returns a quad over a whole target, which shows an area of some size from the corner of its source.
func covering(target *ebiten.Image, source geom.Vec, alpha float32) []ebiten.Vertex {
	size, quad := target.Bounds().Size(), make([]ebiten.Vertex, 4)
	for i := range quad {
		x, y := float32(i%2), float32(i/2)
		quad[i] = ebiten.Vertex{
			DstX: x * float32(size.X), DstY: y * float32(size.Y), SrcX: x * float32(source.X), SrcY: y * float32(source.Y),
			ColorR: alpha, ColorG: alpha, ColorB: alpha, ColorA: alpha, Custom2: float32(source.X), Custom3: float32(source.Y),
		}
	}
	return quad
}

func (s sheet) size() geom.Vec {
	return geom.Vec{X: float64(s.Bounds().Dx()), Y: float64(s.Bounds().Dy())}
}

func (r *Renderer) grade(picture sheet, list *drawlist.List, pass *drawlist.Pass) sheet {
	weakened := func(factor float64) float32 { return float32(geom.Lerp(1, factor, pass.Strength)) }
	tint, vignette := pass.Tint.Premultiplied(1), (pass.VignetteColor | 0xff).Premultiplied(1)
	for i, channel := range tint[:3] {
		tint[i] = weakened(float64(channel+1-tint[3]) * pass.Brightness)
	}
	vignette[3] = float32(pass.Vignette * pass.Strength * float64(pass.VignetteColor&0xff) / 0xff)
	options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{picture.Image}, Uniforms: map[string]any{
		"Bloom": pass.Bloom * pass.Strength, "Tint": tint[:3], "Contrast": weakened(pass.Contrast), "Saturation": weakened(pass.Saturation), "Vignette": vignette[:],
	}}
	if pass.Bloom > 0 {
		glow := r.bloom(picture, pass)
		defer r.giveBack(glow)
		options.Images[1] = glow.Image
	}
	if pass.LUT != "" {
		options.Images[2], options.Uniforms["Table"] = r.texture(list.Catalog.Sheet(pass.LUT).Image), pass.Strength
	}
	graded := r.borrow(picture.Bounds().Size())
	graded.DrawTrianglesShader32(covering(graded.Image, graded.size(), 1), r.indices[:6], r.compiled(gradeProgram), &options)
	r.giveBack(picture)
	return graded
}

// bloom returns the bright parts of a picture, blurred, at half its size. It halves them again and again, and mixes the halves on the way back.
func (r *Renderer) bloom(picture sheet, pass *drawlist.Pass) sheet {
	const (
		mostHalvings = 8
		widerShare   = 0.8 // how much of each size comes from the smaller ones
	)
	// The last halving counts for a part, so that the reach changes smoothly with the window's size.
	halvings := geom.Clamp(math.Log2(pass.Reach*pass.Scale)-1, 1, mostHalvings)
	chain := []sheet{picture}
	for threshold := pass.Threshold; len(chain) == 1 || float64(len(chain)) < halvings+1; threshold = -1 {
		larger := chain[len(chain)-1]
		smaller := r.borrow(larger.Bounds().Size().Add(image.Pt(1, 1)).Div(2))
		options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{larger.Image}, Uniforms: map[string]any{"Threshold": threshold}}
		smaller.DrawTrianglesShader32(covering(smaller.Image, smaller.size().Scale(2), 1), r.indices[:6], r.compiled(bloomDownProgram), &options)
		chain = append(chain, smaller)
	}
	for i := len(chain) - 1; i > 1; i-- {
		larger, share := chain[i-1], float32(widerShare*min(1, halvings+1-float64(i)))
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{chain[i].Image}}
		larger.DrawTrianglesShader32(covering(larger.Image, larger.size().Scale(0.5), share), r.indices[:6], r.compiled(bloomUpProgram), &options)
		r.giveBack(chain[i])
	}
	return chain[1]
}

// shade runs a game's own shader. The picture stays as it is if that fails.
func (r *Renderer) shade(picture sheet, list *drawlist.List, pass *drawlist.Pass) sheet {
	s := shading{list.Catalog.Library.File(pass.Shader), map[string][]float64{}, pass.Images, map[string]any{"Seconds": pass.Seconds, "Scale": pass.Scale}}
	maps.Copy(s.uniforms, pass.Uniforms)
	maps.Copy(s.uniforms, pass.Changed)
	shaded := r.borrow(picture.Bounds().Size())
	shaded.Clear() // a shader may discard pixels
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{picture.Image}}
	if s.file == nil || !r.drawShaded(shaded.Image, list, s, covering(shaded.Image, shaded.size(), 1), options) {
		r.giveBack(shaded)
		return picture
	}
	defer r.giveBack(picture)
	if pass.Strength >= 1 {
		return shaded
	}
	defer r.giveBack(shaded)
	mixed := r.borrow(picture.Bounds().Size())
	first, second := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}, ebiten.DrawImageOptions{Blend: ebiten.BlendLighter}
	first.ColorScale.ScaleAlpha(float32(1 - pass.Strength))
	second.ColorScale.ScaleAlpha(float32(pass.Strength))
	mixed.DrawImage(picture.Image, &first)
	mixed.DrawImage(shaded.Image, &second)
	return mixed
}
