package delve

import (
	"math"

	"perigee/engine/base/geom"
)

// A ramp is letters of the palette, from dark to light. Shadows lean to violet, and lights to yellow.
type ramp string

const (
	steel  ramp = "12345"
	wood   ramp = "abcde"
	fire   ramp = "qrstuv"
	leaf   ramp = "fghij"
	sea    ramp = "lmnop"
	violet ramp = "ABCDE"
	flesh  ramp = "FGHI"
	bone   ramp = "xyz"
)

const (
	ink        geom.Color = 0x120d1cff
	dropShadow geom.Color = 0x120d1c60
)

const letters = "kw" + steel + wood + fire + leaf + sea + violet + flesh + bone

var palette = []geom.Color{
	ink, 0xfffdf5ff,
	0x2a2438ff, 0x463f5cff, 0x6f6a8aff, 0xa3a3bdff, 0xdfe3eeff,
	0x3d2326ff, 0x6b3b2eff, 0xa0623aff, 0xd49a5bff, 0xf5d49aff,
	0x5c1633ff, 0xa8253cff, 0xe5483aff, 0xff8c3aff, 0xffcb4dff, 0xfff3b0ff,
	0x1b3a35ff, 0x2e6b40ff, 0x5ca346ff, 0xa8d65cff, 0xe4f59aff,
	0x1c2550ff, 0x28559aff, 0x3796c8ff, 0x66d9e0ff, 0xc4fbf0ff,
	0x2e1a52ff, 0x55308fff, 0x8c52ccff, 0xc58cf2ff, 0xf2d4ffff,
	0x8c3d5aff, 0xd1707aff, 0xf5ab94ff, 0xffdcc0ff,
	0x7a6a68ff, 0xbfb09aff, 0xf2ead0ff,
}

var inks = func() map[rune]geom.Color {
	inks := map[rune]geom.Color{}
	inks['#'] = palette[1] // for shapes that are shaded later
	for i, letter := range letters {
		inks[letter] = palette[i]
	}
	return inks
}()

// shades are colours from dark to light.
type shades []geom.Color

func (r ramp) shades() (s shades) {
	for _, letter := range r {
		s = append(s, inks[letter])
	}
	return s
}

// at picks a shade by a level from 0 to 1.
func (s shades) at(level float64) geom.Color { return s.step(int(math.Floor(level * float64(len(s))))) }

func (s shades) step(i int) geom.Color { return s[max(0, min(i, len(s)-1))] }
