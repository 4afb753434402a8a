package lettering

import (
	"image"
	"image/color"
	"strings"

	"perigee/assets/generator/out"
	"perigee/engine/base/geom"
)

// frameSide is the size of each frame in the sheet.
const frameSide = 24

// Ring is one line of a frame's edge. Light falls from the top left.
type Ring struct{ Lit, Shaded geom.Color }

// Frame is a nine-slice picture.
type Frame struct {
	Rings []Ring // from the outside in
	Fill  geom.Color
	// Grain, if it is set, flecks the third and fourth ring.
	Grain geom.Color
	// Corner is drawn in each corner, mirrored. In it, a space keeps the pixel, "." clears it, and a digit is an index of Inks.
	Corner string
	Inks   []geom.Color
}

// Even returns a ring of one colour.
func Even(c geom.Color) Ring { return Ring{c, c} }

// Frames writes frames.png, with the frames side by side.
func Frames(folder out.Folder, grain int, frames ...Frame) {
	sheet := image.NewNRGBA(image.Rect(0, 0, frameSide*len(frames), frameSide))
	for i, f := range frames {
		for y := range frameSide {
			for x := range frameSide {
				c := f.at(x, y)
				sheet.SetNRGBA(i*frameSide+x, y, color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)})
			}
		}
	}
	folder.PNG("frames.png", enlarged(sheet, grain))
}

func (f Frame) at(x, y int) geom.Color {
	inX, inY := min(x, frameSide-1-x), min(y, frameSide-1-y)
	if rows := strings.Split(f.Corner, "\n"); inY < len(rows) && inX < len(rows[inY]) {
		if dot := rows[inY][inX]; dot == '.' {
			return 0
		} else if dot != ' ' {
			return f.Inks[dot-'0']
		}
	}
	depth, along := min(inX, inY), x
	if inX < inY {
		along = y
	}
	switch {
	case depth >= len(f.Rings):
		return f.Fill
	case f.Grain != 0 && (depth == 2 && along%10 < 3 || depth == 3 && (along+5)%10 < 2):
		return f.Grain
	case min(x, y) == depth:
		return f.Rings[depth].Lit
	}
	return f.Rings[depth].Shaded
}

// Button returns a raised frame with clipped corners.
func Button(edge, lit, fill, shaded geom.Color) Frame {
	return Frame{Rings: []Ring{Even(edge), {lit, shaded}, {fill, fill.Mix(shaded, 0.5)}}, Fill: fill, Corner: ".\n 0", Inks: []geom.Color{edge}}
}

// Well returns a sunken frame.
func Well(shadow, fill, lip geom.Color) Frame { return Frame{Rings: []Ring{{shadow, lip}}, Fill: fill} }
