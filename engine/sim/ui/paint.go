package ui

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Item is one thing to draw, in screen coordinates.
type Item struct {
	drawlist.Look
	At geom.Vec
	// skin is drawn in place of the look, at its size and opacity.
	skin *drawlist.NineSlice
	clip *geom.Rect
	// exact text is drawn in the font that it was measured in, whatever the language.
	exact bool
}

func (u *UI) show(item Item) {
	item.clip = u.clip
	u.Items = append(u.Items, item)
}

// Fill paints a rounded rectangle. Like Write, it is for use while a widget is painted.
func (u *UI) Fill(r geom.Rect, color, outline geom.Color, radius float64) {
	look := drawlist.NewLook()
	look.LineWidth = u.Theme.Scaled(2)
	at := r.Center()
	if u.WholePixels { // the middle of an odd size is between two pixels, so it is placed by its corner
		r = onWholePixels(r)
		at, look.OriginX, look.OriginY = geom.Vec{X: r.X, Y: r.Y}, 0, 0
	}
	look.Shape = drawlist.Rect
	look.W = r.W
	look.H = r.H
	look.Radius = radius
	look.Color = color
	look.Outline = outline
	u.show(Item{Look: look, At: at})
}

func onWholePixels(r geom.Rect) geom.Rect {
	x, y := math.Round(r.X), math.Round(r.Y)
	return geom.Rect{X: x, Y: y, W: math.Round(r.X+r.W) - x, H: math.Round(r.Y+r.H) - y}
}

// cover paints a nine-slice picture.
func (u *UI) cover(r geom.Rect, skin *drawlist.NineSlice, disabled bool) {
	u.show(Item{Look: drawlist.Look{W: r.W, H: r.H, Alpha: 1 - 0.55*oneIf(disabled)}, At: r.Center(), skin: skin})
}

// well paints the hollow behind a bar or a text field.
func (u *UI) well(r geom.Rect, radius float64) {
	if u.Theme.WellSkin != nil {
		u.cover(r, u.Theme.WellSkin, false)
	} else {
		u.Fill(r, 0x00000080, 0, radius)
	}
}

// fontID returns the defined font of a label. The theme's stands in for the regular and the bold one.
func (u *UI) fontID(l *Label) string {
	if l.Typeface == "" && l.Font != text.Mono {
		return u.Theme.Font
	}
	return l.Typeface
}

func (u *UI) typeface(l *Label) *text.Typeface { return u.Fonts.Find(u.fontID(l), l.Font) }

func (u *UI) textLook(l *Label) drawlist.Look {
	look := drawlist.NewLook()
	look.Text, look.TextSize, look.Unrevealed = l.Text, l.Size, l.Unrevealed
	look.Font, look.Typeface = l.Font, u.fontID(l)
	look.Color, look.Outline = cmp.Or(l.Color, u.Theme.Text), l.Outline
	look.OriginX = l.Align.fraction()
	return look
}

// Write paints text in a rectangle. A translation that is too long shrinks to fit.
func (u *UI) Write(r geom.Rect, l Label) {
	look := u.textLook(&l)
	look.W, look.H = r.W+1, r.H
	at := geom.Vec{X: r.X + r.W*look.OriginX, Y: r.Y + r.H/2}
	if l.FromTop {
		look.OriginY, at.Y = 0, r.Y
	}
	u.show(Item{Look: look, At: at})
}

// within paints with everything outside a rectangle cut away.
func (u *UI) within(r geom.Rect, paint func()) {
	outer := u.clip
	if outer != nil {
		r = overlap(r, *outer)
	}
	u.clip = &r
	paint()
	u.clip = outer
}

func overlap(a, b geom.Rect) geom.Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return geom.Rect{X: x, Y: y, W: max(0, min(a.X+a.W, b.X+b.W)-x), H: max(0, min(a.Y+a.H, b.Y+b.H)-y)}
}

// Draw adds the items to a list.
func (u *UI) Draw(list *drawlist.List) {
	fonts, language := list.Fonts, list.Language
	list.Fonts = u.Fonts
	var clip *geom.Rect
	for i := range u.Items {
		item := &u.Items[i]
		if item.clip != clip {
			clip = item.clip
			list.Clip(clip)
		}
		if item.exact {
			list.Language = ""
		}
		if item.skin != nil {
			list.NineSlice(item.skin, geom.Rect{X: item.At.X - item.W/2, Y: item.At.Y - item.H/2, W: item.W, H: item.H}, item.Alpha)
		} else {
			list.Add(&item.Look, item.At.X, item.At.Y, 0)
		}
		list.Language = language
	}
	if clip != nil {
		list.Clip(nil)
	}
	list.Fonts = fonts
}
