package bindings

import (
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
)

var fieldShape = &script.Shape{Name: "TextFieldOptions", Extends: labelShape, Keys: []string{
	"max_length?: integer -- The most characters that the player can enter. Default 200, and at most 4096.",
	"placeholder?: string -- Shown while it is empty.",
}}

func init() {
	register(script.Module{Name: "ui", Shapes: []*script.Shape{fieldShape}, Funcs: []script.Func{
		widget("text_field", "label: string, value: string, options?: TextFieldOptions -> string, boolean",
			"Shows a line of text to edit. Returns the text after this tick's input, and whether Enter confirmed it. While it has the focus, no action or hotkey fires.", editedText),
	}})
	register(script.Module{Name: "play", For: script.Tests, Funcs: []script.Func{
		{Name: "type", Sig: "text: string", When: script.Always,
			Doc: "Types into the text field that has the focus. \"\\n\" is Enter, \"\\b\" is Backspace and \"\\t\" is Tab. Each of those, and each stretch of text between them, takes a tick.",
			Call: func(c script.Call) int {
				t := testRun(c)
				for _, stroke := range input.StrokesOf(c.Arg(1).String()) {
					t.Strokes = []input.Stroke{stroke}
					advance(c, t, 1)
				}
				return 0
			}},
	}})
	register(script.Module{Name: "bot", For: script.Bots, Funcs: []script.Func{
		{Name: "type", Sig: "text: string -> boolean", When: script.InBot,
			Doc: "Types as `play.type` does, all in this tick. Returns whether a text field has the focus.",
			Call: func(c script.Call) int {
				typed := c.Arg(1).String()
				if len(typed) > ui.LongestField {
					c.Arg(1).Fail("text is longer than a field can be")
				}
				strokes := input.StrokesOf(typed)
				c.Charge(len(strokes) * letterWork * ui.LongestField)
				c.Runtime.BotFrame.Type(strokes)
				return c.Return(c.Sim.UI.Typing())
			}},
	}})
}

func editedText(c script.Call, u *ui.UI) int {
	const usualLength = 200
	r, value := c.Arg(3).Record(fieldShape), c.Arg(2).Or("").Text()
	b, l := labelOf(c, r, text.Regular)
	o := ui.FieldOptions{Placeholder: r.Get("placeholder").Or("").Text(), Longest: r.Get("max_length").Or(usualLength).Int(1, ui.LongestField)}
	c.Charge(letterWork * min(len(value), text.LongestText))
	return c.Return(u.TextField(b, l, value, o))
}
