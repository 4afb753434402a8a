package bindings

import "perigee/engine/lua/script"

func init() {
	register(script.Module{Name: "ui", Funcs: []script.Func{
		{Name: "dragging", Sig: "-> string?", When: script.Reads, Doc: "Returns the id of the widget being dragged. A widget needs `draggable = true` for that.",
			Call: func(c script.Call) int { return c.Return(orNil(c.Sim.UI.Dragging())) }},
		{Name: "dropped", Sig: "-> string?, string?", When: script.InUI,
			Doc: "In the tick that a drag ends, returns the id of the widget that was dragged, and of the widget or panel under the pointer if there is one.",
			Call: func(c script.Call) int {
				drop := c.Sim.UI.Dropped()
				return c.Return(orNil(drop.From), orNil(drop.Onto))
			}},
		{Name: "carry", Sig: "body: fun()", When: script.InUI, Doc: "During a drag, shows the widgets that body declares at the pointer, in a stack over everything else.",
			Call: func(c script.Call) int {
				c.Charge(widgetWork)
				c.Sim.UI.Carry(body(c.Arg(1)))
				return 0
			}},
		{Name: "tooltip", Sig: "id: string, options: PanelOptions, body: fun()", When: script.InUI,
			Doc: "Shows a panel beside a widget while the mouse is over it, or, with keys or a gamepad, while it has the focus. Only then is body called.",
			Call: func(c script.Call) int {
				u, r := c.Sim.UI, c.Arg(2).Record(panelShape)
				c.Charge(widgetWork + u.Count())
				color := r.Get("color").Or((u.Theme.Panel | 0xff).String())
				outline := r.Get("outline").Or(u.Theme.Accent.String())
				b := container(r, 12)
				if b.Skin == nil && r.Get("color").Nil() {
					u.Frame(&b)
				}
				u.Tooltip(english(c.Arg(1).String()), b, widgetColor(color), widgetColor(outline), body(c.Arg(3)))
				return 0
			}},
	}})
}
