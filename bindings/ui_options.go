package bindings

import (
	"perigee/engine/geom"
	"perigee/engine/script"
	"perigee/engine/text"
	"perigee/engine/ui"
)

var boxShape = &script.Shape{Name: "WidgetOptions", Doc: "What every widget takes.", Keys: []string{
	"id?: string -- Keeps its focus when its label changes, and names it for bots and tests.",
	`anchor?: "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" -- Its place on screen, or in a stack.`,
	"x?: number -- Puts its anchor point at a place on screen. Only for a widget outside any other.", "y?: number",
	"w?: number", "h?: number", "grow?: boolean -- It takes the room that is spare in its row or column.",
	"focus?: boolean -- true: it has the focus when its screen opens. false: it and what is in it answer to the pointer alone, as a HUD should.",
	"disabled?: boolean", "draggable?: boolean -- The pointer can drag this cell or button; see `ui.dragging`.",
}}

var panelShape = &script.Shape{Name: "PanelOptions", Extends: boxShape, Keys: []string{
	`layout?: "column"|"row"|"stack" -- Default "column".`,
	`align?: "stretch"|"start"|"center"|"end" -- Of its children, across the layout.`,
	"gap?: number -- Default 10.", "padding?: number", "color?: string", "outline?: string",
	"modal?: boolean -- It dims the screen, and no other widget answers.",
}}

var labelShape = &script.Shape{Name: "LabelOptions", Extends: boxShape, Keys: []string{
	"text_size?: number -- The height of the text. Default 22.", `font?: "regular"|"bold"|"mono"`, "color?: string", "outline?: string",
	`align?: "start"|"center"|"end"`,
}}

var imageShape = &script.Shape{Name: "ImageOptions", Extends: boxShape, Keys: []string{"frame?: integer", "color?: string", "alpha?: number"}}

var barShape = &script.Shape{Name: "BarOptions", Extends: boxShape, Keys: []string{"color?: string"}}

var themeShape = &script.Shape{Name: "Theme", Doc: "The colours and sounds of widgets. The one with the id `default` is used.", Keys: []string{
	"panel?: string", "outline?: string", "button?: string", "accent?: string -- Of what has the focus.", "on_accent?: string -- Of text on the accent.",
	"text?: string", "muted?: string", "radius?: number", "move_sound?: string", "accept_sound?: string",
}}

func english(marked string) string { return text.Locale(nil).Show(marked) }

func box(r script.Record) ui.Box {
	b := ui.Box{
		ID: optional(r.Get("id")), Anchor: r.Get("anchor").Or(ui.Anchors[0]).Choice(ui.Anchors),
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
	b.Gap, b.Padding, b.Modal = size(r.Get("gap").Or(10)), size(r.Get("padding").Or(padding)), r.Get("modal").Bool()
	return b
}

// labelled reads a widget whose first argument is its text.
func labelled(c script.Call, optionsAt int) (ui.Box, ui.Label) {
	r := c.Arg(optionsAt).Record(labelShape)
	return box(r), ui.Label{
		Text: c.Arg(1).Text(), Size: r.Get("text_size").Or(0).Between(0, 1000), Color: r.Get("color").Color(), Outline: r.Get("outline").Color(),
		Font: text.Font(r.Get("font").Or("regular").Choice(text.FontNames)), Align: ui.Align(r.Get("align").Or("start").Choice(ui.AlignNames)),
	}
}

func loadTheme(id string, r script.Record) {
	theme := ui.DefaultTheme
	for _, part := range []struct {
		key   string
		color *geom.Color
	}{
		{"panel", &theme.Panel}, {"outline", &theme.Border}, {"button", &theme.Button}, {"accent", &theme.Accent},
		{"on_accent", &theme.OnAccent}, {"text", &theme.Text}, {"muted", &theme.Muted},
	} {
		*part.color = r.Get(part.key).Or(part.color.String()).Color()
	}
	theme.Radius = size(r.Get("radius").Or(theme.Radius))
	if sound := r.Get("move_sound"); !sound.Nil() {
		theme.MoveSound = soundKey(sound)
	}
	if sound := r.Get("accept_sound"); !sound.Nil() {
		theme.AcceptSound = soundKey(sound)
	}
	if id == "default" {
		r.Sim.UI.Theme = theme
	}
}
