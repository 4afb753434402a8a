package tilemap

import (
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

var alignments = map[string]float64{"center": 0.5, "right": 1, "bottom": 1}

// readLabel reads the <text> of an object of some width. It is shown in a built-in font, and translated as tr's text is.
func readLabel(e *element, width float64) *drawlist.Look {
	look := drawlist.NewLook()
	look.Text = text.Phrase(e.text)
	look.TextSize = float64(e.whole("pixelsize", 16, 1))
	look.Color = e.color("color", geom.Black)
	look.OriginX, look.OriginY = alignments[e.attrs["halign"]], alignments[e.attrs["valign"]]
	if e.flag("wrap", false) {
		look.W = width
	}
	if family := strings.ToLower(e.attrs["fontfamily"]); strings.Contains(family, "mono") || strings.Contains(family, "courier") {
		look.Font = text.Mono
	} else if e.flag("bold", false) {
		look.Font = text.Bold
	}
	return &look
}

func drawLabel(list *drawlist.List, o *Object, tint [4]float32) {
	look := *o.label
	look.Alpha = float64(tint[3])
	if look.Alpha == 0 {
		return
	}
	for channel, factor := range tint[:3] {
		shift := 24 - 8*channel
		level := float32(look.Color>>shift&0xff) * min(1, factor/tint[3])
		look.Color = look.Color&^(0xff<<shift) | geom.Color(portable.Int(level+0.5))<<shift
	}
	across, down := o.Points[1].Sub(o.Points[0]), o.Points[3].Sub(o.Points[0])
	at := o.Points[0].Add(across.Scale(look.OriginX)).Add(down.Scale(look.OriginY))
	list.Add(&look, at.X, at.Y, o.Angle)
}
