package render

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
)

// texture returns an image or a page as it is on the GPU.
func (r *Renderer) texture(picture *asset.Image) *ebiten.Image {
	if page := r.Pages.Page(picture); page != nil {
		return r.pageTexture(page)
	}
	return keepVersion(r.cache, picture, origin{"sprite", picture.File}, func() *ebiten.Image { return ebiten.NewImageFromImage(r.decode(picture)) })
}

func (r *Renderer) decode(picture *asset.Image) image.Image {
	pixels, err := picture.Decode()
	// Past the limit Ebitengine would panic. It gives 0 until the driver is ready.
	if most := cmp.Or(ebiten.MaxImageSize(), safeImageSide); max(picture.W, picture.H) > most {
		err = fmt.Errorf("an image of %dx%d cannot be drawn, as this graphics card takes at most %d pixels a side", picture.W, picture.H, most)
	}
	if err != nil {
		r.Warn(err)
		pixels, _ = asset.Placeholder().Pixels()
	}
	return pixels
}

// paged is a page on the GPU.
type paged struct {
	*ebiten.Image
	copied int // how many of the page's tenants
}

// lowestPage is the height that a page's texture starts with. It doubles as the page fills.
const lowestPage = 256

func (r *Renderer) pageTexture(page *drawlist.Page) *ebiten.Image {
	p := keep(r.cache, page, func() *paged { return &paged{} })
	if p.Image == nil || p.Bounds().Dy() < page.Height {
		p.grow(page.Height)
	}
	for _, tenant := range page.Tenants[p.copied:] {
		area := image.Rect(tenant.X, tenant.Y, tenant.X+tenant.Image.W, tenant.Y+tenant.Image.H)
		pixels, source := image.NewRGBA(area), r.decode(tenant.Image)
		draw.Draw(pixels, area, source, source.Bounds().Min, draw.Src)
		p.SubImage(area).(*ebiten.Image).WritePixels(pixels.Pix)
	}
	p.copied = len(page.Tenants)
	return p.Image
}

func (p *paged) grow(needed int) {
	height := lowestPage
	for height < needed {
		height *= 2
	}
	grown := newCanvas(drawlist.PageSide, height)
	if p.Image != nil {
		grown.DrawImage(p.Image, nil)
		p.Deallocate()
	}
	p.Image = grown
}

// newCanvas returns an image with a texture of its own. Ebitengine would otherwise copy it into one of its atlases.
func newCanvas(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
