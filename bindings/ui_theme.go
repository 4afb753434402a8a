package bindings

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
)

var skinShape = &script.Shape{Name: "Skin", Doc: "A nine-slice picture: its corners keep their size, and its sides and middle grow.", Keys: []string{
	"sprite: string -- The path of an image, or the id of a sheet.", "frame?: integer -- Which frame of the sheet.",
	"border: integer|integer[] -- The width of its edge in its own pixels, or of the left, top, right and bottom edges.",
	"scale?: number -- Enlarges the edge. Default 1.", "tile?: boolean -- The sides and middle repeat, and do not stretch.", "color?: string -- Tints it.",
}}

func skin(a script.Arg) *drawlist.NineSlice {
	if a.Nil() {
		return nil
	}
	r := a.Record(skinShape)
	n := &drawlist.NineSlice{
		Sheet: a.Sim.Catalog.Sheet(spriteName(r.Get("sprite"))), Frame: r.Get("frame").Or(0).Int(0, 1<<30),
		Scale: r.Get("scale").Or(1).Between(0.01, 100), Repeat: r.Get("tile").Bool(), Color: r.Get("color").Or("#fff").Color(),
	}
	n.Filter = n.Sheet.Filter
	if n.Filter == drawlist.AsTheGame && a.Sim.Game.PixelArt {
		n.Filter = drawlist.Sharp // it stays so in the pause menu, which is another game
	}
	borders := oneOrMany(r.Get("border"))
	if len(borders) != 1 && len(borders) != 4 {
		r.Get("border").Want("one number or four")
	}
	for i, side := range []*float64{&n.Left, &n.Top, &n.Right, &n.Bottom} {
		*side = float64(borders[i%len(borders)].Int(0, 1<<14))
	}
	if frame := n.Sheet.Frame(n.Frame); n.Left+n.Right >= frame.W || n.Top+n.Bottom >= frame.H {
		r.Get("border").Fail("the border leaves no middle in a picture of %vx%v", frame.W, frame.H)
	}
	return n
}

var themeShape = &script.Shape{Name: "Theme", Doc: "The look and sound of widgets and the pause menu. The one with the id `default` is used. A widget's `color` or `outline` can be the name of one of its colours.", Keys: []string{
	"panel?: string -- The colour of panels and tooltips.", "outline?: string -- The colour of a panel's edge.", "button?: string -- The colour of buttons, cells and other controls.",
	"accent?: string -- The colour of the focused widget, and of bars.", "on_accent?: string -- The colour of text drawn on the accent colour.",
	"text?: string -- The colour of other text.", "muted?: string -- The colour of disabled text and a slider's number.",
	"good?: string -- The colour of good news, such as a mod that is running.", "bad?: string -- The colour of problems.",
	`dim?: string -- The colour that lies over everything behind a modal panel. Default "#05060d99".`,
	"text_size?: number -- The height of widgets' text, in pixels. Default 22. Every other default size of a widget, such as its gaps and padding, grows or shrinks with it.",
	"radius?: number -- The radius of corners, in pixels. Default 10.",
	"font?: string -- The id of the `font` of widgets, in place of `regular` and `bold`.",
	"panel_skin?: Skin -- Drawn for panels and tooltips that have no colour of their own.", "button_skin?: Skin -- For buttons, cells and other controls.",
	"focus_skin?: Skin -- For the button that has the focus.", "well_skin?: Skin -- Behind bars and text fields.",
	"move_sound?: string -- The path of a sound for when the focus moves.", "accept_sound?: string -- The path of a sound for when a control is activated.",
}}

func loadTheme(id string, r script.Record) {
	theme := ui.DefaultTheme
	for i, color := range theme.Colors() {
		*color = r.Get(ui.ColorNames[i]).Or(color.String()).Color()
	}
	theme.Dim = r.Get("dim").Or(theme.Dim.String()).Color()
	theme.TextSize = r.Get("text_size").Or(theme.TextSize).Between(1, 1000)
	theme.Radius = size(r.Get("radius").Or(theme.Scaled(theme.Radius)))
	if sound := r.Get("move_sound"); !sound.Nil() {
		theme.MoveSound = soundKey(sound)
	}
	if sound := r.Get("accept_sound"); !sound.Nil() {
		theme.AcceptSound = soundKey(sound)
	}
	theme.Font, _ = fontName(r.Get("font"), text.Regular)
	theme.PanelSkin, theme.ButtonSkin = skin(r.Get("panel_skin")), skin(r.Get("button_skin"))
	theme.FocusSkin, theme.WellSkin = skin(r.Get("focus_skin")), skin(r.Get("well_skin"))
	if id == "default" {
		r.Sim.UI.Theme = theme
	}
}

// widgetColor reads a colour, or the name of one of the theme's.
func widgetColor(a script.Arg) geom.Color {
	if name, isText := a.Value.(lua.LString); isText && !strings.HasPrefix(string(name), "#") {
		if at := slices.Index(ui.ColorNames, string(name)); at >= 0 {
			return *a.Sim.UI.Theme.Colors()[at]
		}
	}
	return a.Color()
}
