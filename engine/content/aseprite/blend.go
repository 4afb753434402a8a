package aseprite

import (
	"image/color"
	"math"

	"perigee/engine/base/portable"
)

// blendMode follows the W3C's compositing rules, in whole numbers so that every machine gets the same pixels.
type blendMode int

const (
	normal blendMode = iota
	multiply
	screen
	overlay
	darken
	lighten
	colorDodge
	colorBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colorize
	luminosity
	addition
	subtract
	divide
)

type rgb [3]int

// times multiplies two fractions of 255.
func times(a, b int) int { return (a*b + 127) / 255 }

func (m blendMode) over(below, above color.NRGBA, opacity int) color.NRGBA {
	cover, under := times(int(above.A), opacity), int(below.A)
	if cover == 0 {
		return below
	}
	back, front := rgb{int(below.R), int(below.G), int(below.B)}, rgb{int(above.R), int(above.G), int(above.B)}
	alpha, mixed := cover+under-times(cover, under), m.mix(back, front)
	channel := func(i int) byte {
		top := front[i] + (max(0, min(mixed[i], 255))-front[i])*under/255
		return byte(back[i] + (top-back[i])*cover/alpha)
	}
	return color.NRGBA{channel(0), channel(1), channel(2), byte(alpha)}
}

func (m blendMode) mix(back, front rgb) rgb {
	switch m {
	case normal:
		return front
	case hue:
		return front.withSpread(back.spread()).withLight(back.light())
	case saturation:
		return back.withSpread(front.spread()).withLight(back.light())
	case colorize:
		return front.withLight(back.light())
	case luminosity:
		return back.withLight(front.light())
	}
	return rgb{m.channel(back[0], front[0]), m.channel(back[1], front[1]), m.channel(back[2], front[2])}
}

// channel may return a value outside 0 to 255.
func (m blendMode) channel(back, front int) int {
	switch m {
	case multiply:
		return times(back, front)
	case screen:
		return back + front - times(back, front)
	case overlay:
		return hardLight.channel(front, back)
	case darken:
		return min(back, front)
	case lighten:
		return max(back, front)
	case colorDodge:
		return divide.channel(back, 255-front)
	case colorBurn:
		return 255 - divide.channel(255-back, front)
	case hardLight:
		if front < 128 {
			return times(back, 2*front)
		}
		return screen.channel(back, 2*front-255)
	case softLight:
		return soften(back, front)
	case difference:
		return max(back-front, front-back)
	case exclusion:
		return back + front - 2*times(back, front)
	case addition:
		return back + front
	case subtract:
		return back - front
	}
	return back * 255 / max(front, 1)
}

func soften(back, front int) int {
	if front < 128 {
		return back - times(255-2*front, times(back, 255-back))
	}
	lifted := portable.Int(math.Sqrt(float64(back * 255)))
	if back < 64 {
		lifted = ((16*back-12*255)*back/255 + 4*255) * back / 255
	}
	return back + times(2*front-255, lifted-back)
}

func (c rgb) light() int  { return (30*c[0] + 59*c[1] + 11*c[2]) / 100 }
func (c rgb) least() int  { return min(c[0], c[1], c[2]) }
func (c rgb) spread() int { return max(c[0], c[1], c[2]) - c.least() }

func (c rgb) withSpread(spread int) (result rgb) {
	for i := range c {
		result[i] = (c[i] - c.least()) * spread / max(c.spread(), 1)
	}
	return result
}

// withLight moves a colour to a brightness, and greys it as far as it must to stay in range.
func (c rgb) withLight(light int) (result rgb) {
	darkest, brightest := c.light()-c.least(), c.least()+c.spread()-c.light()
	for i := range c {
		offset := c[i] - c.light()
		if darkest > light {
			offset = offset * light / darkest
		} else if brightest > 255-light {
			offset = offset * (255 - light) / brightest
		}
		result[i] = light + offset
	}
	return result
}
