package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
)

var scrollShape = &script.Shape{Name: "ScrollOptions", Extends: boxShape, Keys: []string{
	`align?: "stretch"|"start"|"center"|"end" -- How its children are aligned across it. Default "stretch".`,
	"gap?: number -- Pixels between its children. Default 10, or 4 in a list.", "padding?: number -- Pixels around them. Default 0.",
}}

var listShape = &script.Shape{Name: "ListOptions", Extends: scrollShape, Keys: []string{
	"row_height?: number -- The height of each row, in pixels. Default 44.",
}}

func init() {
	register(script.Module{Name: "ui", Shapes: []*script.Shape{scrollShape, listShape}, Funcs: []script.Func{
		widget("scroll", "options: ScrollOptions, body: fun()",
			"A column that scrolls when what body declares is taller than it. Give it `h` or `grow`; otherwise it takes up to 60% of the screen's height.",
			func(c script.Call, u *ui.UI) int {
				u.Scroll(scrollBox(c.Arg(1).Record(scrollShape), 10), body(c.Arg(2)))
				return 0
			}),
		widget("list", "count: integer, options: ListOptions, row: fun(i: integer)",
			"A `scroll` of equal rows. It calls row only for those in or near the view, so its length costs nothing. What row declares is laid out from left to right.", listOfRows),
		{Name: "scroll_to", Sig: "id: string, place: number", When: script.Changes,
			Doc: "Brings a row of a `list` into view, or moves a `scroll` to an offset in pixels, when it is next declared.",
			Call: func(c script.Call) int {
				c.Charge(widgetWork + len(c.Sim.UI.Scrolls))
				c.Sim.UI.ScrollTo(english(c.Arg(1).String()), c.Arg(2).Number())
				return 0
			}},
	}})
}

func scrollBox(r script.Record, gap float64) ui.Box {
	b := container(r, 0)
	b.Gap = size(r.Get("gap").Or(r.Sim.UI.Theme.Scaled(gap)))
	return b
}

func listOfRows(c script.Call, u *ui.UI) int {
	count, r, row := c.Arg(1).Int(0, 1e9), c.Arg(2).Record(listShape), c.Arg(3).Func()
	u.List(scrollBox(r, 4), count, r.Get("row_height").Or(u.Theme.Scaled(44)).Between(1, 1e4), func(i int) {
		c.Charge(widgetWork)
		c.Invoke(row, lua.LNumber(i))
	})
	return 0
}
