package bindings

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

var layerShape = &script.Shape{Name: "Layer", Doc: "A depth to draw at. Things with no layer are at order 0.", Keys: []string{
	"order: number -- Higher is nearer.",
	"sort_y?: boolean -- Within one `order`, things lower on screen are drawn in front.",
	"parallax_x?: number -- Its speed as a fraction of the camera's. Default 1.", "parallax_y?: number",
	"screen?: boolean -- It ignores the camera.", "hidden?: boolean -- It is drawn only by a view that asks for it.",
	"lit?: boolean -- false keeps it out of the darkness and the lights. Default true.",
	"multiply?: boolean -- It is drawn as a whole, and then multiplies what is behind it.",
	"scissor?: number[] -- The x, y, w and h on screen outside which it is not drawn.",
}}

func init() {
	const signed = -script.Largest
	fields := []script.Field{
		choiceField("shape", "A figure to draw: rect (w, h, and radius for its corners), circle (radius), polygon or line (points).",
			drawlist.ShapeNames, func(e *world.Entity) *drawlist.Shape { return &e.Shape }),
		textField("sprite", "The path of an image, or the id of a sheet.", spriteName, func(e *world.Entity) *string { return &e.Sprite }),
		{Name: "frame", Type: "integer", Steady: true, Doc: "Which frame of the sheet to draw, from 0.",
			Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LNumber(e.Frame()) },
			Set: func(a script.Arg, e *world.Entity) { e.Shown().Frame = a.Or(0).Int(0, 1<<30) }},
		textField("text", "Text to draw. It wraps at w, and shrinks to fit h, when they are set.", script.Arg.Text, func(e *world.Entity) *string { return &e.Text }),
		numberField("text_size", "The height of text, in pixels. 0 is the default of 24.", 0, 0),
		fontField,
		numberField("w", "The size of a rect, or the size to stretch a sprite to.", 0, 0), numberField("h", "", 0, 0),
		numberField("radius", "The radius of a circle, or of a rect's corners.", 0, 0),
		{Name: "points", Type: "number[]", Doc: "The corners of a polygon or line, relative to the entity, as x, y, x, y... A polygon must be convex or a star.",
			Get: func(c script.Call, e *world.Entity) lua.LValue { return c.Runtime.ToLua(flat(e.Points)) },
			Set: func(a script.Arg, e *world.Entity) { e.Points = a.Points() }},
		colorField("color", "The fill of a shape or text, or the tint of a sprite. Default white.", geom.White, func(e *world.Entity) *geom.Color { return &e.Color }),
		colorField("gradient", "The colour at the bottom of a shape.", 0, func(e *world.Entity) *geom.Color { return &e.Gradient }),
		colorField("outline", "The colour of a line around a shape or text.", 0, func(e *world.Entity) *geom.Color { return &e.Outline }),
		numberField("line_width", "The width of a line or an outline, in pixels. 0 is the default: 2, or a fourteenth of a text's size.", 0, 0),
		numberField("blur", "Softens the edge of a rect or circle over this many pixels, for glows and shadows.", 0, 0),
		numberField("alpha", "Opacity, from 0 to 1. Default 1.", 1, signed),
		numberField("flash", "Set it to 1 to flash white. It fades by itself in a seventh of a second.", 0, 0),
		numberField("scale_x", "Stretches the drawing, but not the body. Default 1.", 1, signed), numberField("scale_y", "", 1, signed),
		{Name: "scale", Type: "number", Doc: "Sets scale_x and scale_y together, and reads as scale_y.",
			Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LNumber(e.ScaleY) },
			Set: func(a script.Arg, e *world.Entity) {
				e.ScaleX = a.Or(1).Number()
				e.ScaleY = e.ScaleX
			}},
		numberField("origin_x", "The point of the drawing that stands at x, y: 0 is its left and 1 its right. Default 0.5.", 0.5, signed),
		numberField("origin_y", "0 is its top and 1 its bottom. Default 0.5.", 0.5, signed),
		flagField("flip_x", "Mirrors the drawing about its origin.", func(e *world.Entity) *bool { return &e.FlipX }),
		flagField("flip_y", "", func(e *world.Entity) *bool { return &e.FlipY }),
		flagField("hidden", "It is not drawn.", func(e *world.Entity) *bool { return &e.Hidden }),
		flagField("additive", "It adds light to what is behind it.", func(e *world.Entity) *bool { return &e.Additive }),
		flagField("screen", "It is in screen coordinates, in front of the world and behind the widgets.", func(e *world.Entity) *bool { return &e.Screen }),
		textField("layer", "The id of a layer.", layerName, func(e *world.Entity) *string { return &e.Layer }),
		numberField("order", "Within a layer, higher is nearer. At equal orders, the newer entity is nearer.", 0, signed),
	}
	for i := range fields {
		fields[i] = look(fields[i])
	}
	register(script.Module{Fields: fields, Kinds: []script.Kind{
		{Name: "layer", Shape: layerShape, Order: -2, Load: func(id string, r script.Record) {
			r.Sim.Layers[id] = sim.Layer{
				Order: r.Get("order").Number(), SortByY: r.Get("sort_y").Bool(), Screen: r.Get("screen").Bool(), Hidden: r.Get("hidden").Bool(),
				Parallax: geom.Vec{X: r.Get("parallax_x").Or(1).Number(), Y: r.Get("parallax_y").Or(1).Number()},
				Name:     id, Unlit: !r.Get("lit").Or(true).Bool(), Multiply: r.Get("multiply").Bool(), Clip: optionalRect(r.Get("scissor")),
			}
		}},
	}})
}

// look marks a field as part of how an entity is drawn.
func look(f script.Field) script.Field {
	set := f.Set
	f.Look = true
	f.Set = func(a script.Arg, e *world.Entity) {
		set(a, e)
		e.Restyle()
	}
	return f
}

// spriteName reads the id of a sheet or the path of an image.
func spriteName(a script.Arg) string {
	name, catalog := a.String(), a.Sim.Catalog
	if a.Runtime.Definitions.Has("sheet", name) || strings.HasPrefix(name, sim.SavePicturePrefix) {
		return name
	}
	if !strings.Contains(name, ".") {
		a.Fail("%s", fault.Unknown("sheet", name, a.Runtime.Definitions.IDs("sheet")))
	}
	key := a.Asset()
	_, err := catalog.Library.Image(key)
	a.Check(err)
	return key
}

func layerName(a script.Arg) string {
	if _, defined := a.Sim.Layers[a.String()]; !defined {
		a.Fail(`%s; layers are made with define("layer", ...)`, fault.Unknown("layer", a.String(), slices.Collect(maps.Keys(a.Sim.Layers))))
	}
	return a.String()
}

func textField(name, doc string, read func(script.Arg) string, in func(*world.Entity) *string) script.Field {
	return script.Field{Name: name, Type: "string?", Doc: doc, Steady: true,
		Get: func(c script.Call, e *world.Entity) lua.LValue { return c.Runtime.ToLua(orNil(*in(e))) },
		Set: func(a script.Arg, e *world.Entity) {
			if a.Nil() {
				*in(e) = ""
			} else {
				*in(e) = read(a)
			}
		}}
}

func flagField(name, doc string, in func(*world.Entity) *bool) script.Field {
	return script.Field{Name: name, Type: "boolean", Doc: doc, Flag: in,
		Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LBool(*in(e)) },
		Set: func(a script.Arg, e *world.Entity) { *in(e) = a.Bool() }}
}

func colorField(name, doc string, absent geom.Color, in func(*world.Entity) *geom.Color) script.Field {
	return script.Field{Name: name, Type: "string?", Doc: doc,
		Get: func(_ script.Call, e *world.Entity) lua.LValue {
			if *in(e) == 0 && absent == 0 {
				return lua.LNil
			}
			return lua.LString(in(e).String())
		},
		Set: func(a script.Arg, e *world.Entity) {
			*in(e) = a.Color()
			if a.Nil() {
				*in(e) = absent
			}
		}}
}

func choiceField[T ~uint8](name, doc string, names []string, in func(*world.Entity) *T) script.Field {
	return script.Field{Name: name, Type: `"` + strings.Join(names, `"|"`) + `"`, Doc: doc,
		Get: func(_ script.Call, e *world.Entity) lua.LValue { return lua.LString(names[int(*in(e))%len(names)]) },
		Set: func(a script.Arg, e *world.Entity) { *in(e) = T(a.Or(names[0]).Choice(names)) }}
}
