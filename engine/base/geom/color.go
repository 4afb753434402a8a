package geom

import (
	"fmt"
	"strconv"
	"strings"

	"perigee/engine/base/portable"
)

// Color is 0xRRGGBBAA with straight alpha. The zero Color stands for "none".
type Color uint32

const (
	White Color = 0xffffffff
	Black Color = 0x000000ff
)

// ParseColor reads "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa".
func ParseColor(text string) (Color, bool) {
	digits, marked := strings.CutPrefix(text, "#")
	n, err := strconv.ParseUint(digits, 16, 32)
	if !marked || err != nil {
		return 0, false
	}
	switch len(digits) {
	case 3:
		n = n<<4 | 0xf
		fallthrough
	case 4:
		return Color((n&0xf000<<12 | n&0xf00<<8 | n&0xf0<<4 | n&0xf) * 0x11), true
	case 6:
		return Color(n<<8 | 0xff), true
	}
	return Color(n), len(digits) == 8
}

func (c Color) String() string {
	if c&0xff == 0xff {
		return fmt.Sprintf("#%06x", uint32(c>>8))
	}
	return fmt.Sprintf("#%08x", uint32(c))
}

// Premultiplied returns the channels from 0 to 1, faded by alpha.
func (c Color) Premultiplied(alpha float64) [4]float32 {
	a := float32(c&0xff) * float32(alpha) * (1.0 / 255)
	s := a * (1.0 / 255)
	return [4]float32{float32(c>>24) * s, float32(c>>16&0xff) * s, float32(c>>8&0xff) * s, a}
}

// Mix blends each channel a fraction t of the way to o.
func (c Color) Mix(o Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(portable.Int(Lerp(float64(c>>shift&0xff), float64(o>>shift&0xff), Clamp(t, 0, 1))+0.5)) << shift
	}
	return mixed
}

// Fade multiplies the colour's opacity by alpha.
func (c Color) Fade(alpha float64) Color { return (c &^ 0xff).Mix(c, alpha) }
