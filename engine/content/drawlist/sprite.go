package drawlist

import (
	"cmp"

	"perigee/engine/base/geom"
)

func (l *List) addSprite(look *Look, p placement) {
	if look.Sprite != l.lastSprite {
		l.lastSprite, l.lastSheet = look.Sprite, l.Catalog.Sheet(look.Sprite)
	}
	area, source := l.lastSheet.cut(look)
	m := Material{Image: l.lastSheet.Image, Filter: l.lastSheet.Filter, Additive: look.Additive, Flash: float32(l.flash(look)), Mode: look.mode()}
	if look.Shader != "" {
		m.Shader = l.Catalog.Library.File(look.Shader)
	}
	if m.Shader != nil && look.Style != nil {
		defer l.giveImages(len(l.Batches), look.Style.Images)
	}
	if look.Crop != nil && len(look.Points) > 2 { // a piece of a shattered sprite
		l.addCut(look, m, p, area, source)
		return
	}
	corners := p.corners(area)
	l.Sprite(m, look.Uniforms, &corners, source, look.Color.Premultiplied(min(look.Alpha, 1)))
}

// giveImages gives a shader's images to the batches from one on.
func (l *List) giveImages(first int, images []string) {
	for i := first; i < len(l.Batches); i++ {
		l.Batches[i].Images = images
	}
}

// cut returns the area that a look's sprite covers, in the look's own coordinates, and the part of the image that fills it.
func (s *Sheet) cut(look *Look) (area, source geom.Rect) {
	source = s.Frame(look.Frame)
	if crop := look.Crop; crop != nil {
		source = geom.Rect{X: source.X + crop.X, Y: source.Y + crop.Y, W: crop.W, H: crop.H}
	}
	w, h := cmp.Or(look.W, source.W), cmp.Or(look.H, source.H)
	origin := s.Origin(look)
	return geom.Rect{X: -origin.X * w, Y: -origin.Y * h, W: w, H: h}, source
}

func edgesOf(r geom.Rect) [4]float32 {
	return [4]float32{float32(r.X), float32(r.Y), float32(r.X + r.W), float32(r.Y + r.H)}
}

func (l *List) flash(look *Look) float64 {
	if look.Flash <= 0 {
		return 0
	}
	return min(look.Flash, 1) * l.FlashScale
}

// Sprite draws part of an image between four corners in device pixels, in the order of a Batch.
func (l *List) Sprite(m Material, uniforms map[string][]float64, corners *[4]geom.Vec, source geom.Rect, tint [4]float32) {
	if offTarget(corners, l.Size) {
		return
	}
	bounds := edgesOf(source)
	if m.Shader == nil { // a game's own shader is given the image itself
		if m.Image != l.lastImage {
			l.lastImage, l.lastPlace = m.Image, l.Pages.place(m.Image)
		}
		m.Image, bounds = l.lastPlace.Texture, l.lastPlace.shift(bounds)
	}
	fill(l.Quad(m, uniforms), corners, bounds, tint)
}

func fill(q *[4]Vertex, corners *[4]geom.Vec, bounds, tint [4]float32) {
	left, top, right, bottom := bounds[0], bounds[1], bounds[2], bounds[3]
	q[0] = Vertex{float32(corners[0].X), float32(corners[0].Y), left, top, tint, bounds}
	q[1] = Vertex{float32(corners[1].X), float32(corners[1].Y), right, top, tint, bounds}
	q[2] = Vertex{float32(corners[2].X), float32(corners[2].Y), left, bottom, tint, bounds}
	q[3] = Vertex{float32(corners[3].X), float32(corners[3].Y), right, bottom, tint, bounds}
}
