package render

import (
	_ "embed"
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
)

var (
	//go:embed stage_depth.kage
	depthSource []byte
	//go:embed stage_surface.kage
	surfaceSource []byte
	//go:embed stage_cutout.kage
	cutoutSource []byte
	//go:embed stage_texture.kage
	textureSource []byte
	//go:embed stage_sky.kage
	skySource []byte
	//go:embed stage_edges.kage
	edgesSource []byte
)

const (
	// Buffers come in steps of this many pixels, so that resizing a window does not make one for each size.
	bufferStep = 256
	// largestTexture is the side to which larger ones are scaled down.
	largestTexture = 2048
)

var keepLargest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

func init() { painters = append(painters, paintStage) }

// stagePainter is what 3D drawing keeps between frames.
type stagePainter struct {
	*Renderer
	depth, surface, sky, edges *ebiten.Shader
	cutout                     *ebiten.Shader // nil until a surface has holes
	seen, casting              drawlist.Triangles
}

type (
	stageKey  struct{}
	bufferKey struct {
		use  string
		w, h int
	}
	mipKey struct{ *asset.Image }
)

// Deallocate frees the shaders, once nothing in 3D has been drawn for a while.
func (p *stagePainter) Deallocate() {
	for _, shader := range []*ebiten.Shader{p.depth, p.surface, p.sky, p.edges, p.cutout} {
		if shader != nil {
			shader.Deallocate()
		}
	}
}

// shadowMap is a depth image with what it was last drawn from.
type shadowMap struct {
	image *ebiten.Image
	view  drawlist.Projection
	key   uint64
	held  []drawlist.Thing // keeps the meshes in key from being collected, and their addresses from being used again
}

func paintStage(r *Renderer, target *ebiten.Image, list *drawlist.List, command any) bool {
	stage, ok := command.(*drawlist.Stage)
	if ok {
		keep(r.cache, stageKey{}, func() *stagePainter {
			return &stagePainter{Renderer: r, depth: mustCompile(depthSource), surface: mustCompile(slices.Concat(surfaceSource, textureSource)), sky: mustCompile(skySource), edges: mustCompile(edgesSource)}
		}).paint(target, list, stage)
	}
	return ok
}

func (p *stagePainter) paint(target *ebiten.Image, list *drawlist.List, stage *drawlist.Stage) {
	scale := geom.Clamp(list.RenderScale, 0.1, 1)
	size := target.Bounds().Size()
	w, h := max(1, int(math.Round(float64(size.X)*scale))), max(1, int(math.Round(float64(size.Y)*scale)))
	view := stage.Lens.Projection(geom.Vec{X: float64(w), Y: float64(h)}, stage.Sky.FogEnd)
	uniforms := skyUniforms(stage, view)
	options := ebiten.DrawTrianglesShaderOptions{Uniforms: uniforms, Blend: ebiten.BlendCopy}
	if stage.Sky.Shadows {
		options.Images[2] = p.shadows(stage, drawlist.StillShadows, view, uniforms, "ToStill")
		options.Images[3] = p.shadows(stage, drawlist.MovingShadows, view, uniforms, "ToMoving")
	}

	p.seen.Project(stage, view)
	scratch, depth, picture := p.buffer("scratch", w, h), p.buffer("depth", w, h), p.buffer("picture", w, h)
	p.drawDepth(depth, scratch, &p.seen, view)
	picture.DrawRectShader(w, h, p.sky, &ebiten.DrawRectShaderOptions{Uniforms: uniforms, Images: [4]*ebiten.Image{depth}, Blend: ebiten.BlendCopy})
	options.Images[1] = depth
	p.shade(picture, &options)
	scratch.DrawRectShader(w, h, p.edges, &ebiten.DrawRectShaderOptions{Images: [4]*ebiten.Image{picture}, Blend: ebiten.BlendCopy})

	// Triangles clamp at the edge of the source, where a scaled image would fade.
	corner, quad := target.Bounds().Min, make([]ebiten.Vertex, 4)
	for i := range quad {
		x, y := float32(i%2), float32(i/2)
		quad[i] = ebiten.Vertex{
			DstX: float32(corner.X) + x*float32(size.X), DstY: float32(corner.Y) + y*float32(size.Y),
			SrcX: x * float32(w), SrcY: y * float32(h), ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
		if scale < 1 {
			quad[i].SrcX, quad[i].SrcY = 0.5+x*float32(w-1), 0.5+y*float32(h-1)
		}
	}
	present := ebiten.DrawTrianglesOptions{DisableMipmaps: true}
	if scale < 1 {
		present.Filter = ebiten.FilterLinear
	}
	target.DrawTriangles32(quad, p.indices[:6], scratch, &present)
}

// shade draws the solid surfaces, and then the see-through ones over them.
func (p *stagePainter) shade(picture *ebiten.Image, options *ebiten.DrawTrianglesShaderOptions) {
	draw := func(s *drawlist.Surface) {
		options.Images[0] = p.mipmaps(s.Texture)
		options.Uniforms["Cutoff"], options.Uniforms["Blends"] = s.Cutoff, flag(s.Blends)
		drawSurface(picture, s, p.surface, options)
	}
	for i := range p.seen.Surfaces {
		if !p.seen.Surfaces[i].Blends {
			draw(&p.seen.Surfaces[i])
		}
	}
	options.Blend = ebiten.BlendSourceOver
	for i := range p.seen.Blended {
		draw(&p.seen.Blended[i])
	}
}

func skyUniforms(stage *drawlist.Stage, view drawlist.Projection) map[string]any {
	rgb := func(c geom.Color) []float32 { return new(c.Premultiplied(1))[:3] }
	sky, toSun := &stage.Sky, stage.Sky.ToSun()
	return map[string]any{
		"Sun": rgb(sky.Sun), "Ambient": rgb(sky.Ambient), "Bounce": rgb(sky.Bounce), "Zenith": rgb(sky.Zenith), "Horizon": rgb(sky.Horizon),
		"ToSun": toSun[:], "Fog": []float64{sky.FogStart, sky.FogEnd}, "Clouds": sky.Clouds, "Seconds": math.Mod(stage.Seconds, 36000),
		"Size": []float64{view.Size.X, view.Size.Y}, "ToWorld": new(view.ToView.Inv())[:], "Shadows": flag(sky.Shadows),
	}
}

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// buffer returns an image that is on no atlas, so that each pass puts a triangle on exactly the same pixels.
func (p *stagePainter) buffer(use string, w, h int) *ebiten.Image {
	key := bufferKey{use, inSteps(w), inSteps(h)}
	whole := keep(p.cache, key, func() *ebiten.Image {
		return ebiten.NewImageWithOptions(image.Rect(0, 0, key.w, key.h), &ebiten.NewImageOptions{Unmanaged: true})
	})
	return whole.SubImage(image.Rect(0, 0, w, h)).(*ebiten.Image)
}

func drawSurface(target *ebiten.Image, s *drawlist.Surface, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	if len(s.Indices) > 0 {
		vertices := asEbitenVertices(s.Vertices)
		target.DrawTrianglesShader32(vertices, s.Indices, shader, options)
	}
}

// drawDepth leaves the nearness of the nearest triangle in each pixel, in 16 bits. Ebitengine has no depth buffer,
// so one pass keeps the largest high byte, and a second the largest low byte that goes with it.
func (p *stagePainter) drawDepth(depth, scratch *ebiten.Image, triangles *drawlist.Triangles, view drawlist.Projection) {
	for _, pass := range []struct{ into, high *ebiten.Image }{{scratch, nil}, {depth, scratch}} {
		options := ebiten.DrawTrianglesShaderOptions{
			Blend:    keepLargest,
			Uniforms: map[string]any{"Far": view.Far, "Perspective": flag(view.Perspective), "Low": flag(pass.high != nil)},
		}
		pass.into.Clear()
		for i := range triangles.Surfaces {
			s, shader := &triangles.Surfaces[i], p.depth
			options.Images = [4]*ebiten.Image{pass.high}
			if s.Cutoff > 0 {
				shader, options.Uniforms["Cutoff"] = p.cutoutShader(), s.Cutoff
				options.Images = [4]*ebiten.Image{p.mipmaps(s.Texture), pass.high}
			}
			drawSurface(pass.into, s, shader, &options)
		}
	}
}

func (p *stagePainter) cutoutShader() *ebiten.Shader {
	if p.cutout == nil {
		p.cutout = mustCompile(slices.Concat(cutoutSource, textureSource))
	}
	return p.cutout
}

// shadows brings a shadow map up to date, and sets the uniform that transforms view coordinates into its pixels.
func (p *stagePainter) shadows(stage *drawlist.Stage, kind drawlist.ShadowMap, view drawlist.Projection, uniforms map[string]any, name string) *ebiten.Image {
	m := keep(p.cache, kind, func() *shadowMap { return &shadowMap{} })
	sun, key := stage.SunView(kind), stage.StillKey()
	image := p.buffer(name, kind.Pixels, kind.Pixels)
	if !kind.Still || m.view != sun || m.key != key || m.image == nil {
		*m = shadowMap{image, sun, key, stage.Things}
		p.casting.Cast(stage, kind)
		p.drawDepth(image, p.buffer("shadow scratch", kind.Pixels, kind.Pixels), &p.casting, sun)
	}
	half := float64(kind.Pixels) / 2
	toPixels := mesh.Matrix{0: half, 5: half, 10: -1 / sun.Far, 12: half, 13: half, 14: 1, 15: 1}
	uniforms[name] = new(toPixels.Mul4(sun.ToView).Mul4(view.ToView.Inv()))[:]
	return m.image
}

// mipmaps returns a texture scaled to a square, with copies of half, a quarter... the size to its right.
// Ebitengine makes no mipmaps for a shader.
func (p *stagePainter) mipmaps(texture *asset.Image) *ebiten.Image {
	from := origin{use: "mipmaps"}
	if texture != nil {
		from.file = texture.File
	}
	return keepVersion(p.cache, mipKey{texture}, from, func() *ebiten.Image {
		var source image.Image = image.White
		area := image.Rect(0, 0, 1, 1)
		if texture != nil {
			var err error
			source, err = texture.Decode()
			if err != nil {
				p.Warn(err)
				source, _ = asset.Placeholder().Pixels()
			}
			area = source.Bounds()
		}
		side := min(largestTexture, 1<<bits.Len(uint(max(area.Dx(), area.Dy())-1)))
		levels := image.NewRGBA(image.Rect(0, 0, 2*side, side))
		for x := 0; side > 0; x, side = x+side, side/2 {
			level := image.NewRGBA(image.Rect(0, 0, side, side))
			draw.BiLinear.Scale(level, level.Rect, source, area, draw.Src, nil)
			draw.Copy(levels, image.Pt(x, 0), level, level.Rect, draw.Src, nil)
			source, area = level, level.Rect
		}
		return ebiten.NewImageFromImageWithOptions(levels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	})
}
