package bindings

import (
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
)

func init() {
	register(script.Module{
		Name:   "ui",
		Doc:    "Immediate-mode widgets in screen space, declared in `on(\"ui\")`. They work by mouse, keyboard and gamepad, and are part of the tick, so they replay and bots can use them.",
		Shapes: []*script.Shape{boxShape, panelShape, labelShape, imageShape, barShape, skinShape},
		Kinds:  []script.Kind{{Name: "theme", Shape: themeShape, Load: loadTheme}},
		Funcs: []script.Func{
			widget("panel", "options: PanelOptions, body: fun()", "Groups the widgets that body declares, on a background. Panels at one anchor stack.",
				func(c script.Call, u *ui.UI) int { return panel(c, u, u.Theme.Panel, u.Theme.Outline, 20) }),
			widget("group", "options: PanelOptions, body: fun()", "Like `panel`, with no background or padding unless they are given.",
				func(c script.Call, u *ui.UI) int { return panel(c, u, 0, 0, 0) }),
			widget("label", "text: string|number, options?: LabelOptions", "Shows text. It wraps at its own width or its panel's.",
				func(c script.Call, u *ui.UI) int {
					u.Label(labelled(c, 2, text.Regular))
					return 0
				}),
			widget("button", "label: string, options?: LabelOptions -> boolean", "Returns true when it is clicked, or accepted while it has the focus.",
				func(c script.Call, u *ui.UI) int { return c.Return(u.Button(labelled(c, 2, text.Bold))) }),
			widget("toggle", "label: string, on: boolean, options?: LabelOptions -> boolean", "Shows a switch, and returns its value after this tick's input.",
				func(c script.Call, u *ui.UI) int {
					b, l := labelled(c, 3, text.Regular)
					return c.Return(u.Toggle(b, l, c.Arg(2).Bool()))
				}),
			widget("slider", "label: string, value: number, min: number, max: number, step?: number, options?: LabelOptions -> number", "Shows a slider, and returns its value after this tick's input. The default step is the largest power of ten that gives at least 100 positions.", slider),
			widget("choice", "label: string, value: string, choices: string[], options?: LabelOptions -> string", "Shows one of some choices, and returns the chosen one after this tick's input.", choice),
			widget("cell", "options: PanelOptions, body?: fun() -> boolean, boolean", "A button whose content body declares; give it an id. Returns whether it was activated, and whether it has the focus.",
				func(c script.Call, u *ui.UI) int {
					r, content := c.Arg(1).Record(panelShape), func() {}
					if !c.Arg(2).Nil() {
						content = body(c.Arg(2))
					}
					n, activated := u.Cell(container(r, 6), widgetColor(r.Get("color")), widgetColor(r.Get("outline")), content)
					return c.Return(activated, u.Highlighted(n))
				}),
			widget("image", "sprite: string, options?: ImageOptions", "Shows an image or a frame of a sheet. Give w or h to scale it.", image),
			widget("bar", "fraction: number, options?: BarOptions", "Shows a bar filled from 0 to 1. Its default size is 200 by 14 pixels.",
				func(c script.Call, u *ui.UI) int {
					r := c.Arg(2).Record(barShape)
					u.Bar(box(r), c.Arg(1).Number(), widgetColor(r.Get("color")))
					return 0
				}),
			widget("space", "size?: number", "Leaves a gap. With no size, it takes whatever room is spare.",
				func(c script.Call, u *ui.UI) int {
					gap := size(c.Arg(1).Or(0))
					u.Space(gap, c.Arg(1).Nil())
					return 0
				}),
			widget("back", "-> boolean", "Returns whether Esc or the gamepad's B was pressed. In a tick that calls it, Esc does not pause the game.",
				func(c script.Call, u *ui.UI) int { return c.Return(u.Back()) }),
			widget("focus", "id: string", "Moves the focus to the widget with an id or English label.",
				func(c script.Call, u *ui.UI) int {
					u.Focus = english(c.Arg(1).String())
					return 0
				}),
			{Name: "hovered", Sig: "-> string?", When: script.Reads, Doc: "Returns the id of the control or panel under the pointer. A panel with no id of its own gets one that begins with \"(\".",
				Call: func(c script.Call) int { return c.Return(orNil(c.Sim.UI.Hovered())) }},
			{Name: "focused", Sig: "-> string?", When: script.Reads, Doc: "Returns the id of the widget with the focus. A widget's default id is its English label.",
				Call: func(c script.Call) int { return c.Return(orNil(c.Sim.UI.Focus)) }},
		},
	})
}

func widget(name, sig, doc string, call func(script.Call, *ui.UI) int) script.Func {
	return script.Func{Name: name, Sig: sig, Doc: doc, When: script.InUI, Call: func(c script.Call) int {
		c.Charge(widgetWork + c.Sim.UI.Count())
		return call(c, c.Sim.UI)
	}}
}

// widgetWork covers laying a widget out, which comes after the script has returned.
const widgetWork = 500

func body(a script.Arg) func() {
	fn := a.Func()
	return func() { a.Invoke(fn) }
}

func panel(c script.Call, u *ui.UI, color, outline geom.Color, padding float64) int {
	r := c.Arg(1).Record(panelShape)
	if given := r.Get("color"); !given.Nil() {
		color = widgetColor(given)
	}
	if given := r.Get("outline"); !given.Nil() {
		outline = widgetColor(given)
	}
	u.Panel(container(r, padding), color, outline, body(c.Arg(2)))
	return 0
}

func slider(c script.Call, u *ui.UI) int {
	low, high := c.Arg(3).Number(), c.Arg(4).Number()
	if high <= low {
		c.Arg(4).Want("greater than min")
	}
	b, l := labelled(c, 6, text.Regular)
	return c.Return(u.Slider(b, l, c.Arg(2).Number(), low, high, size(c.Arg(5).Or(0))))
}

func choice(c script.Call, u *ui.UI) int {
	choices := c.Arg(3).Strings()
	if len(choices) == 0 {
		c.Fail("choices is empty")
	}
	b, l := labelled(c, 4, text.Regular)
	return c.Return(choices[u.Choice(b, l, max(0, slices.Index(choices, c.Arg(2).String())), choices)])
}

func image(c script.Call, u *ui.UI) int {
	r, look := c.Arg(2).Record(imageShape), drawlist.NewLook()
	look.Sprite, look.Frame = spriteName(c.Arg(1)), r.Get("frame").Or(0).Int(0, 1<<30)
	look.Color, look.Alpha = r.Get("color").Or("#fff").Color(), r.Get("alpha").Or(1).Between(0, 1)
	sheet := c.Sim.Catalog.Sheet(look.Sprite)
	frame, pivot := sheet.Frame(look.Frame), sheet.Origin(&look)
	look.OriginX, look.OriginY = 1-pivot.X, 1-pivot.Y // a widget is centred, whatever its frame's pivot
	u.Image(box(r), look, geom.Vec{X: frame.W, Y: frame.H})
	return 0
}
