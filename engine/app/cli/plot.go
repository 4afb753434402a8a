package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"perigee/engine/content/text"
)

const (
	plotWidth, plotHeight = 900, 620
	mostPlotLabels        = 12
)

var (
	plotInk  = color.RGBA{0x22, 0x26, 0x3a, 0xff}
	plotGrid = color.RGBA{0xdd, 0xe0, 0xea, 0xff}
)

type plot struct {
	*image.RGBA
	face font.Face
}

func (p plot) fill(r image.Rectangle, c color.Color) {
	draw.Draw(p, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// write puts text on a baseline; align is 0 for its left end at x, and 1 for its right.
func (p plot) write(label string, x, y int, align float64) {
	d := font.Drawer{Dst: p, Src: image.NewUniform(plotInk), Face: p.face}
	d.Dot = fixed.P(x-int(align*float64(d.MeasureString(label).Round())), y)
	d.DrawString(label)
}

// plotSweep draws two bar charts over the same values, and returns the PNG.
func plotSweep(name string, rows []sweepRow) []byte {
	typeface, _ := opentype.Parse(text.Regular.TTF()) // the font is built in, so it is valid
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 15, DPI: 72})
	p := plot{image.NewRGBA(image.Rect(0, 0, plotWidth, plotHeight)), face}
	p.fill(p.Rect, color.White)
	longest := 1.0
	for _, row := range rows {
		if row.wins > 0 {
			longest = max(longest, row.meanSeconds())
		}
	}
	p.bars(50, "Win rate (%)", rows, 100, color.RGBA{0x2f, 0x9e, 0x7a, 0xff}, func(r sweepRow) float64 { return 100 * r.winRate() })
	p.bars(350, "Mean time to win (s)", rows, longest, color.RGBA{0x4a, 0x5f, 0xd8, 0xff}, sweepRow.meanSeconds)
	p.write(name, plotWidth/2, plotHeight-16, 0.5)
	var data bytes.Buffer
	png.Encode(&data, p) // writing to memory cannot fail
	return data.Bytes()
}

func (p plot) bars(top int, title string, rows []sweepRow, most float64, c color.Color, value func(sweepRow) float64) {
	area := image.Rect(80, top, plotWidth-30, top+200)
	p.write(title, area.Min.X, top-18, 0)
	for quarter := range 5 {
		y := area.Max.Y - area.Dy()*quarter/4
		p.fill(image.Rect(area.Min.X, y, area.Max.X, y+1), plotGrid)
		p.write(fmt.Sprintf("%.4g", most*float64(quarter)/4), area.Min.X-10, y+5, 1)
	}
	for i, row := range rows {
		left, right := area.Min.X+area.Dx()*i/len(rows), area.Min.X+area.Dx()*(i+1)/len(rows)
		if margin := (right - left) / 5; row.wins > 0 {
			p.fill(image.Rect(left+margin, area.Max.Y-int(value(row)/most*float64(area.Dy())), right-margin, area.Max.Y), c)
		}
		if i%(1+(len(rows)-1)/mostPlotLabels) == 0 {
			p.write(row.value, (left+right)/2, area.Max.Y+22, 0.5)
		}
	}
}
