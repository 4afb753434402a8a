package drawlist

import (
	"cmp"

	"perigee/engine/geom"
	"perigee/engine/text"
)

func (l *List) addSprite(look *Look, p placement) {
	if look.Sprite != l.lastSprite {
		l.lastSprite, l.lastSheet = look.Sprite, l.Catalog.Sheet(look.Sprite)
	}
	source := l.lastSheet.Frame(look.Frame)
	if crop := look.Crop; crop != nil {
		source = geom.Rect{X: source.X + crop.X, Y: source.Y + crop.Y, W: crop.W, H: crop.H}
	}
	w, h := cmp.Or(look.W, source.W), cmp.Or(look.H, source.H)
	area := geom.Rect{X: -look.OriginX * w, Y: -look.OriginY * h, W: w, H: h}
	m := Material{Image: l.lastSheet.Image, Additive: look.Additive, Flash: float32(l.flash(look))}
	if look.Shader != "" {
		m.Shader = l.Catalog.Library.File(look.Shader)
	}
	if look.Crop != nil && len(look.Points) > 2 { // a piece of a shattered sprite
		l.addCut(look, m, p, area, source)
		return
	}
	corners := p.corners(area)
	l.Sprite(m, look.Uniforms, &corners, source, look.Color.Premultiplied(min(look.Alpha, 1)))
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
	left, top, right, bottom := float32(source.X), float32(source.Y), float32(source.X+source.W), float32(source.Y+source.H)
	bounds := [4]float32{left, top, right, bottom}
	q := l.Quad(m, uniforms)
	q[0] = Vertex{float32(corners[0].X), float32(corners[0].Y), left, top, tint, bounds}
	q[1] = Vertex{float32(corners[1].X), float32(corners[1].Y), right, top, tint, bounds}
	q[2] = Vertex{float32(corners[2].X), float32(corners[2].Y), left, bottom, tint, bounds}
	q[3] = Vertex{float32(corners[3].X), float32(corners[3].Y), right, bottom, tint, bounds}
}

const (
	// baseline is the depth of a line's baseline, as a multiple of the text size.
	baseline = 1.0
	// Text beyond these could not be read, and would fill the glyph cache.
	largestText = 1024
	longestText = 1 << 14
)

// addText wraps at W, and shrinks the text until it fits H as well when that is set.
func (l *List) addText(look *Look, x, y, angle float64) {
	shown := l.Locale.Show(look.Text)
	shown = shown[:min(len(shown), longestText)]
	size := cmp.Or(look.TextSize, DefaultTextSize)
	lines := text.Lay(shown, look.Font, size, look.W)
	_, height := text.Size(lines, size)
	for look.H > 0 && height > look.H+0.5 && size > 8 {
		size *= 0.92
		lines = text.Lay(shown, look.Font, size, look.W)
		_, height = text.Size(lines, size)
	}
	scale := look.ScaleY * l.View.Scale
	if size*scale < 1 || size*scale > largestText {
		return
	}
	alpha := min(look.Alpha, 1)
	run := TextRun{
		Font: look.Font, Size: size * scale, Angle: angle,
		Color: look.Color.Mix(geom.White, l.flash(look)).Premultiplied(alpha), Outline: look.Outline.Premultiplied(alpha),
		OutlineWidth: cmp.Or(look.LineWidth, size/14) * scale,
	}
	origin := l.View.Point(geom.Vec{X: x, Y: y})
	for row, line := range lines {
		for _, run.Run = range line.Runs {
			inBox := geom.Vec{X: run.X - look.OriginX*line.Width, Y: (float64(row)*text.LineHeight+baseline)*size - look.OriginY*height}
			run.At = origin.Add(inBox.Scale(scale).Rotate(angle))
			if angle != 0 || run.At.Y > -run.Size && run.At.Y < l.Size.Y+run.Size && run.At.X < l.Size.X {
				l.Command(run)
			}
		}
	}
}
