package bindings

import (
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
)

// letterWork is the cost of shaping one byte of text.
const letterWork = 20

var measureShape = &script.Shape{Name: "TextLook", Doc: "What decides the size of text. Other keys are ignored, so the table given to `draw.text` or `ui.label` will do.", Open: true, Keys: []string{
	"text_size?: number -- Default 24, as for `draw.text`. A label's is the theme's.", "font?: " + fontType + " -- A built-in font, or the id of a defined one.",
	"w?: number -- It wraps at this width.", "h?: number -- It shrinks to fit this height.",
}}

func init() {
	register(script.Module{Name: "ui", Shapes: []*script.Shape{measureShape}, Funcs: []script.Func{
		{Name: "measure", Sig: "text: string|number, look?: TextLook -> number, number, integer", When: script.Reads, Call: measure,
			Doc: "Returns the width and height that text takes, and its number of letters. It measures the English text, so the result is the same on every machine and in every language."},
		{Name: "markup", Sig: "text: string|number -> string", When: script.Always,
			Doc:  "Returns text in which `[b]`, `[i]`, `[color=#f80]`, their closing tags and `[icon=coin.png]` count. Show it as any other text. The values of a `tr` in it stay plain.",
			Call: func(c script.Call) int { return marked(c, text.Markup) }},
		{Name: "escape", Sig: "text: string|number -> string", When: script.Always,
			Doc:  "Returns text that shows as it is written, even when it is joined into markup.",
			Call: func(c script.Call) int { return marked(c, text.Escape) }},
		{Name: "reveal", Sig: "entity: Entity, fraction: number", When: script.Changes,
			Doc: "Draws only the first part of an entity's text, from 0 to 1. Each letter stays where it is in the whole text.",
			Call: func(c script.Call) int {
				e, hidden := c.Arg(1).Entity(), unrevealed(c.Arg(2))
				e.Unrevealed = hidden
				e.Restyle()
				return 0
			}},
	}})
}

// unrevealed reads how much of a text is shown, and returns the rest.
func unrevealed(a script.Arg) float64 { return 1 - max(0, min(1, a.Or(1).Number())) }

func marked(c script.Call, mark func(string) string) int {
	result := mark(c.Arg(1).Text())
	c.FitString(len(result))
	return c.Return(result)
}

func measure(c script.Call) int {
	const shrinkingSteps = 10
	words, r := text.Locale(nil).Show(c.Arg(1).Text()), c.Arg(2).Record(measureShape)
	textSize, w, h := r.Get("text_size").Or(0).Between(0, 1000), size(r.Get("w").Or(0)), size(r.Get("h").Or(0))
	if textSize == 0 {
		textSize = drawlist.DefaultTextSize
	}
	work := letterWork * min(len(words), text.LongestText)
	if h > 0 {
		work *= shrinkingSteps
	}
	c.Charge(work)
	layout := c.Sim.Catalog.Fonts.Find(fontName(r.Get("font"), text.Regular)).Fit(words, textSize, w, h)
	return c.Return(layout.W, layout.H, len(layout.Letters))
}
