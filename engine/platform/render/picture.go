package render

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

// sheet is an image to draw on, borrowed for a part of a frame.
type sheet struct {
	*ebiten.Image
	key    sheetKey
	blocky bool
}

type sheetKey struct{ w, h, copy int }

// borrow returns an image with anything on it. Give it back when nothing more will be drawn from it.
func (r *Renderer) borrow(size image.Point) sheet {
	most := cmp.Or(ebiten.MaxImageSize(), safeImageSide)
	w, h := max(1, min(size.X, most)), max(1, min(size.Y, most))
	key := sheetKey{w: inSteps(w), h: inSteps(h)}
	for r.borrowed[key] {
		key.copy++
	}
	r.borrowed[key] = true
	whole := keep(r.cache, key, func() *ebiten.Image { return newCanvas(key.w, key.h) })
	return sheet{Image: whole.SubImage(image.Rect(0, 0, w, h)).(*ebiten.Image), key: key}
}

func inSteps(side int) int { return (side + bufferStep - 1) / bufferStep * bufferStep }

func (r *Renderer) giveBack(s sheet) { delete(r.borrowed, s.key) }

// blocky reports whether what is drawn now is going to be enlarged.
func (r *Renderer) blocky() bool { return len(r.open) > 0 && r.open[len(r.open)-1].blocky }

func init() { painters = append(painters, paintPicture) }

func paintPicture(r *Renderer, _ *ebiten.Image, list *drawlist.List, command any) bool {
	switch c := command.(type) {
	case drawlist.Open:
		s := r.borrow(image.Pt(int(c.Size.X), int(c.Size.Y)))
		channel := func(i int) uint16 { return uint16(min(c.Background[i], 1) * math.MaxUint16) }
		s.Fill(color.RGBA64{R: channel(0), G: channel(1), B: channel(2), A: channel(3)})
		s.blocky = c.Blocky
		r.open = append(r.open, s)
	case drawlist.Close:
		s := r.open[len(r.open)-1]
		r.open = r.open[:len(r.open)-1]
		r.giveBack(r.pictures[c.As])
		for i := range c.Passes {
			s = r.treat(s, list, &c.Passes[i])
		}
		r.pictures[c.As] = s
	default:
		return false
	}
	return true
}
