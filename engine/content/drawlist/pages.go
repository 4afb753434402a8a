package drawlist

import "perigee/engine/content/asset"

const (
	// PageSide is the width of a texture page, and its greatest height.
	PageSide = 2048
	// Larger images would leave little room for others, and are seldom drawn in crowds.
	largestPaged = 1024
	mostPages    = 8
	// tidyAfter is the fewest frames between two clearings, so that a scene that does not fit is not packed again and again.
	tidyAfter = 600
)

// Pages packs small images into a few large textures, so that sprites from different sheets share a batch.
// It belongs to the renderer, and so outlasts a reload.
type Pages struct {
	pages   []*Page
	places  map[*asset.Image]Place
	files   map[string]bool
	edition *edition
	untidy  bool // an image did not fit, or has been replaced
	age     int
}

// edition stands for one packing. Its address tells whether a Place still holds.
type edition struct{ _ byte }

// Page is one shared texture.
type Page struct {
	// Image stands for the page in a Material. It has no pixels of its own.
	Image *asset.Image
	// Tenants only grows, so the renderer need only copy those that are new.
	Tenants []Tenant
	// Height is how much of the page is in use.
	Height  int
	shelves []shelf
}

// Tenant is an image and its top left corner on a page.
type Tenant struct {
	Image *asset.Image
	X, Y  int
}

type shelf struct{ top, height, used int }

// Place is the texture that an image is drawn from, and where it is in that texture.
type Place struct {
	Texture *asset.Image
	X, Y    float32
}

// NewPages returns pages with nothing on them.
func NewPages() *Pages {
	return &Pages{places: map[*asset.Image]Place{}, files: map[string]bool{}, edition: new(edition)}
}

// EndFrame empties the pages now and then if they hold waste. What is still drawn is then packed again.
func (p *Pages) EndFrame() {
	p.age++
	if p.untidy && p.age > tidyAfter {
		*p = *NewPages()
	}
}

// Page returns the page that a Material's image stands for, or nil.
func (p *Pages) Page(texture *asset.Image) *Page {
	for _, page := range p.pages {
		if page.Image == texture {
			return page
		}
	}
	return nil
}

// current is nil for a list with no pages.
func (p *Pages) current() *edition {
	if p == nil {
		return nil
	}
	return p.edition
}

func (p *Pages) place(image *asset.Image) Place {
	if p == nil || max(image.W, image.H) > largestPaged {
		return Place{Texture: image}
	}
	place, known := p.places[image]
	if !known {
		place = p.pack(image)
		p.untidy = p.untidy || place.Texture == image || p.files[image.File]
		p.places[image], p.files[image.File] = place, image.File != ""
	}
	return place
}

func (p *Pages) pack(image *asset.Image) Place {
	for i := range mostPages {
		if i == len(p.pages) {
			p.pages = append(p.pages, &Page{Image: &asset.Image{W: PageSide, H: PageSide}})
		}
		page := p.pages[i]
		if s := page.shelfFor(image); s != nil {
			tenant := Tenant{image, s.used, s.top}
			s.used += image.W
			page.Tenants = append(page.Tenants, tenant)
			return Place{page.Image, float32(tenant.X), float32(tenant.Y)}
		}
	}
	return Place{Texture: image}
}

// shelfFor returns the lowest shelf that has room. It opens a new one if that would waste over half of its height.
func (page *Page) shelfFor(image *asset.Image) (best *shelf) {
	for i := range page.shelves {
		s := &page.shelves[i]
		if s.height >= image.H && s.used+image.W <= PageSide && (best == nil || s.height < best.height) {
			best = s
		}
	}
	if (best == nil || best.height > 2*image.H) && page.Height+image.H <= PageSide {
		page.shelves = append(page.shelves, shelf{top: page.Height, height: image.H})
		page.Height += image.H
		return &page.shelves[len(page.shelves)-1]
	}
	return best
}

// shift returns the edges of a part of an image, in the texture.
func (p Place) shift(edges [4]float32) [4]float32 {
	return [4]float32{edges[0] + p.X, edges[1] + p.Y, edges[2] + p.X, edges[3] + p.Y}
}
