package bindings

import (
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
)

var boxShape = &script.Shape{Name: "WidgetOptions", Doc: "What every widget takes.", Keys: []string{
	"id?: string -- Keeps its focus when its label changes, and names it for bots and tests. Default: its English label.",
	`anchor?: "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" -- Its place on screen, or in a stack. Default "top_left".`,
	"x?: number -- Puts its anchor point at a place on screen. Only for a widget outside any other.", "y?: number",
	"w?: number -- Its size in pixels. Default: what its content needs.", "h?: number",
	"grow?: boolean -- It takes the room that is spare in its row or column.",
	"focus?: boolean -- true: it has the focus when its screen opens. false: it and what is in it respond only to the pointer, which suits a HUD.",
	"disabled?: boolean -- It and the controls in it are dimmed, and ignore input.", "draggable?: boolean -- The pointer can drag this cell or button; see `ui.dragging`.",
}}

var panelShape = &script.Shape{Name: "PanelOptions", Extends: boxShape, Keys: []string{
	`layout?: "column"|"row"|"stack" -- How its children are placed. In a stack each lies over the last, at its own anchor. Default "column".`,
	`align?: "stretch"|"start"|"center"|"end" -- How its children are aligned across a column or row. Default "stretch".`,
	"gap?: number -- Pixels between its children. Default 10.",
	"padding?: number -- Pixels around them. Default 20 for a panel, 12 for a tooltip, 6 for a cell and 0 for a group.",
	"color?: string -- The colour of its background. Default: the theme's.", "outline?: string -- The colour of its edge. Default: the theme's.",
	"skin?: Skin -- A picture for its background.", "focus_skin?: Skin -- For a cell that has the focus, in place of its background and ring.",
	"modal?: boolean -- It dims the screen, and all other widgets ignore input. Only for a panel outside any other.",
}}

var labelShape = &script.Shape{Name: "LabelOptions", Extends: boxShape, Keys: []string{
	"text_size?: number -- The height of the text, in pixels. Default: the theme's.", "font?: " + fontType + ` -- A built-in font, or the id of a defined one. Default "bold" for a button, and otherwise "regular".`,
	"reveal?: number -- The part of the text to show, from 0 to 1. With it, a label starts at the top of its box.",
	"skin?: Skin -- The background of a button or another control.", "focus_skin?: Skin -- The same while it has the focus.",
	"color?: string -- The colour of the text. Default: the theme's.", "outline?: string -- The colour of a line around the text.",
	`align?: "start"|"center"|"end" -- How the text is aligned within the widget. Default "center" for a button, and otherwise "start".`,
}}

var imageShape = &script.Shape{Name: "ImageOptions", Extends: boxShape, Keys: []string{
	"frame?: integer -- The frame of a sheet, from 0.", "color?: string -- Tints it.", "alpha?: number -- Opacity, from 0 to 1. Default 1.",
}}

var barShape = &script.Shape{Name: "BarOptions", Extends: boxShape, Keys: []string{
	"color?: string -- The colour of the filled part. Default: the theme's accent.",
}}

func english(marked string) string { return text.English(marked) }

func box(r script.Record) ui.Box {
	b := ui.Box{
		ID: english(optional(r.Get("id"))), Anchor: r.Get("anchor").Or(ui.Anchors[0]).Choice(ui.Anchors),
		W: size(r.Get("w").Or(0)), H: size(r.Get("h").Or(0)), Grow: r.Get("grow").Bool(), Disabled: r.Get("disabled").Bool(),
		Preferred: r.Get("focus").Bool(), NoFocus: !r.Get("focus").Or(true).Bool(), Draggable: r.Get("draggable").Bool(),
	}
	if !r.Get("x").Nil() || !r.Get("y").Nil() {
		b.At = new(pair(r, "x", "y"))
	}
	return b
}

func container(r script.Record, padding float64) ui.Box {
	b := box(r)
	b.Direction = ui.Direction(r.Get("layout").Or("column").Choice(ui.DirectionNames))
	b.Align = ui.Align(r.Get("align").Or("stretch").Choice(ui.AlignNames))
	b.Gap = size(r.Get("gap").Or(r.Sim.UI.Theme.Scaled(10)))
	b.Padding = size(r.Get("padding").Or(r.Sim.UI.Theme.Scaled(padding)))
	b.Modal, b.Skin, b.FocusSkin = r.Get("modal").Bool(), skin(r.Get("skin")), skin(r.Get("focus_skin"))
	return b
}

// labelled reads a widget whose first argument is its text.
func labelled(c script.Call, optionsAt int, font text.Font) (ui.Box, ui.Label) {
	return labelOf(c, c.Arg(optionsAt).Record(labelShape), font)
}

func labelOf(c script.Call, r script.Record, font text.Font) (ui.Box, ui.Label) {
	l := ui.Label{
		Text: c.Arg(1).Text(), Size: r.Get("text_size").Or(0).Between(0, 1000), Color: widgetColor(r.Get("color")), Outline: widgetColor(r.Get("outline")),
	}
	l.Typeface, l.Font = fontName(r.Get("font"), font)
	if reveal := r.Get("reveal"); !reveal.Nil() {
		l.Unrevealed, l.FromTop = unrevealed(reveal), true
	}
	c.Charge(letterWork / 2 * min(len(l.Text), text.LongestText))
	if align := r.Get("align"); !align.Nil() {
		l.Align = ui.Start + ui.Align(align.Choice(ui.AlignNames[ui.Start:]))
	}
	b := box(r)
	b.Skin, b.FocusSkin = skin(r.Get("skin")), skin(r.Get("focus_skin"))
	return b, l
}
