package drawlist

import (
	"cmp"
	"iter"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/text"
)

// Text that is larger than this could not be read, and would fill the glyph cache.
const largestText = 1024

// Text is the Command that draws text.
type Text struct {
	*text.Layout
	// Origin is in device pixels, and Scale is how many of those make one of the layout's.
	Origin       geom.Vec
	Scale, Angle float64
	// Anchor is the point of the text that stands at Origin, from 0 to 1 on each axis.
	Anchor geom.Vec
	// BoxWidth is the width that lines from right to left start from, when others start at Origin.
	BoxWidth       float64
	Revealed       int // letters
	Color, Outline geom.Color
	Alpha, Flash   float64
	OutlineWidth   float64  // in device pixels
	Target         geom.Vec // its size
}

// LayOut returns a look's text as it is shown. It wraps at W, and shrinks until it fits H as well when that is set.
func (l *List) LayOut(look *Look) *text.Layout {
	typeface := l.Fonts.Shown(look.Typeface, look.Font, l.Language)
	return typeface.Fit(l.Locale.Show(look.Text), cmp.Or(look.TextSize, DefaultTextSize), look.W, look.H)
}

func (l *List) addText(look *Look, x, y, angle float64) {
	layout, scale := l.LayOut(look), look.ScaleY*l.View.Scale
	if layout.Size*scale < 1 || layout.Size*scale > largestText {
		return
	}
	origin, angle := l.View.Position(geom.Vec{X: x, Y: y}), angle+l.View.angle
	reach := (max(layout.W, look.W)*(1+math.Abs(look.OriginX)) + layout.H*(1+math.Abs(look.OriginY)) + layout.Size) * scale
	if !(geom.Rect{W: l.Size.X, H: l.Size.Y}).Inset(-reach).Contains(origin) {
		return
	}
	t := &Text{
		Layout: layout, Origin: origin, Scale: scale, Angle: angle, Target: l.Size,
		Anchor: geom.Vec{X: look.OriginX, Y: look.OriginY}, BoxWidth: cmp.Or(look.W, layout.W),
		Revealed: portable.Int((1-look.Unrevealed)*float64(len(layout.Letters)) + 1e-6),
		Color:    look.Color, Outline: look.Outline, Alpha: min(look.Alpha, 1), Flash: l.flash(look),
		OutlineWidth: cmp.Or(look.LineWidth, layout.Size/14) * scale,
	}
	l.Command(t)
	if layout.HasIcons {
		l.addIcons(t)
	}
}

// Glyphs visits the glyphs to draw, each with its place on the baseline in device pixels. Upright lines start on a whole pixel.
func (t *Text) Glyphs() iter.Seq2[*text.Glyph, geom.Vec] {
	return func(visit func(*text.Glyph, geom.Vec) bool) {
		right, down := geom.Vec{X: t.Scale}.Rotate(t.Angle), geom.Vec{Y: t.Scale}.Rotate(t.Angle)
		margin := 2 * t.Size * t.Scale
		for row := range t.Lines {
			line := &t.Lines[row]
			left := -t.Anchor.X * line.Width
			if line.RightToLeft && t.Anchor.X == 0 {
				left = t.BoxWidth - line.Width
			}
			start := t.Origin.Add(right.Scale(left)).Add(down.Scale(line.Baseline - t.Anchor.Y*t.H))
			if t.Angle == 0 {
				start = geom.Vec{X: math.Round(start.X), Y: math.Round(start.Y)}
			}
			for i := range line.Glyphs {
				g := &line.Glyphs[i]
				at := start.Add(right.Scale(g.X)).Add(down.Scale(g.Y))
				inSight := at.X > -margin && at.Y > -margin && at.X < t.Target.X+margin && at.Y < t.Target.Y+margin
				if inSight && int(g.Letter) < t.Revealed && !visit(g, at) {
					return
				}
			}
		}
	}
}

// Fill returns the colour of a glyph, premultiplied.
func (t *Text) Fill(g *text.Glyph) [4]float32 {
	color, alpha := t.Color, t.Alpha
	if g.Color != 0 {
		color, alpha = g.Color, alpha*float64(t.Color&0xff)/0xff
	}
	if t.Flash > 0 {
		color = color.Mix(geom.White, t.Flash)
	}
	return color.Premultiplied(alpha)
}

// addIcons draws each icon in a square of the text's size, level with its capitals.
func (l *List) addIcons(t *Text) {
	const aboveBaseline = 0.36
	view, size := l.View, t.Size*t.Scale
	l.View = View{Scale: 1}
	for g, at := range t.Glyphs() {
		if g.Icon == nil {
			continue
		}
		if g.Icon.Control != "" {
			middle := at.Add(geom.Vec{X: (g.Icon.Width() - text.ControlGap/2) * size / 2, Y: -aboveBaseline * size}.Rotate(t.Angle))
			Sketch{l, middle, size, t.Angle, t.Alpha * float64(t.Color&0xff) / 0xff}.control(g.Icon, t.Size)
			continue
		}
		icon := NewLook()
		icon.Sprite, icon.Frame, icon.Alpha = l.Catalog.iconSprite(g.Icon.Sprite), g.Icon.Frame, t.Alpha
		frame := l.Catalog.Sheet(icon.Sprite).Frame(icon.Frame)
		icon.ScaleX = size / max(frame.W, frame.H)
		icon.ScaleY = icon.ScaleX
		middle := at.Add(geom.Vec{X: size / 2, Y: -aboveBaseline * size}.Rotate(t.Angle))
		l.Add(&icon, middle.X, middle.Y, t.Angle)
	}
	l.View = view
}

// iconSprite returns the sheet or the key that a tag names. The tag may come from a translation, so its owner is not known.
func (c *Catalog) iconSprite(name string) string {
	if c.Sheets[name] != nil {
		return name
	}
	if key, err := c.Library.Resolve("", name); err == nil {
		return key
	}
	return name
}
