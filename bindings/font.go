package bindings

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/sim/world"
)

var fontShape = &script.Shape{Name: "Font", Doc: "A typeface. One with the id `regular`, `bold` or `mono` takes the place of the built-in font throughout the game.", Keys: []string{
	"file: string -- The path of a TTF or OTF file, or of a BMFont file in text or XML form.",
	"crisp?: boolean -- It is drawn in whole pixels with hard edges, and only at whole multiples of `size`.",
	"size?: number -- The text size that a crisp TTF or OTF was drawn for. A BMFont states its own.",
	"min_size?: number -- Text that asks for less gets this size.",
	"line_height?: number -- The distance between lines, as a multiple of the text size. Default: the font's own.",
	"fallbacks?: string[] -- Ids of fonts, or paths, to try in order for characters that it lacks. The built-in fonts come last.",
	"bold?: string -- The id of the font for `[b]`, and for bold widgets when this one is the theme's.", "italic?: string -- The id of the font for `[i]`.",
	`languages?: string[] -- In these languages, such as "ja", it is drawn in place of other fonts.`,
	"replaces?: string[] -- The ids of those other fonts. Default: all.",
}}

const mostFallbacks = 16

func init() {
	register(script.Module{
		Kinds: []script.Kind{{Name: "font", Shape: fontShape, Order: -2, Load: loadFont, Claims: namesFontFile}},
	})
}

func namesFontFile(data *lua.LTable) bool {
	file, given := data.RawGetString("file").(lua.LString)
	return given && !asset.IsImage(string(file))
}

var fontField = script.Field{Name: "font", Type: fontType, Doc: "The typeface: a built-in one, or the id of a `font`.",
	Get: func(_ script.Call, e *world.Entity) lua.LValue {
		return lua.LString(cmp.Or(e.Typeface, text.FontNames[min(e.Font, text.Mono)]))
	},
	Set: func(a script.Arg, e *world.Entity) { e.Typeface, e.Font = fontName(a, text.Regular) }}

const fontType = `"regular"|"bold"|"mono"|string`

// fontName reads the name of a built-in font, or the id of a defined one.
func fontName(a script.Arg, absent text.Font) (id string, builtIn text.Font) {
	if a.Nil() {
		return "", absent
	}
	name := a.String()
	if at := slices.Index(text.FontNames, name); at >= 0 {
		return "", text.Font(at)
	}
	if !a.Runtime.Definitions.Has("font", name) {
		a.Fail("%s", fault.Unknown("font", name, slices.Concat(text.FontNames, a.Runtime.Definitions.IDs("font"))))
	}
	if !a.Sim.Catalog.Fonts.Has(name) {
		a.Fail("the font %q has no `file` that is a TTF, OTF or BMFont file", name)
	}
	return name, text.Regular
}

// typeface returns a font that a definition names. One that has not been loaded yet is filled in when its turn comes.
func typeface(a script.Arg) *text.Typeface {
	if !a.Runtime.Definitions.Has("font", a.String()) {
		_, builtIn := fontName(a, text.Regular)
		return builtIn.Typeface()
	}
	return a.Sim.Catalog.Fonts.Declare(a.String())
}

func loadFont(id string, r script.Record) {
	own := fontSource(r.Get("file"), r.Get("crisp").Bool())
	if given := r.Get("size"); !given.Nil() && own.Pixels == 0 {
		own.Pixels = float64(given.Int(1, 256))
	}
	t := text.NewTypeface(id, own, r.Get("line_height").Or(0).Between(0, 10))
	t.MinSize = r.Get("min_size").Or(0).Between(0, 1000)
	fallbacks := r.Get("fallbacks").List()
	if len(fallbacks) > mostFallbacks {
		r.Get("fallbacks").Fail("a font may have at most %d fallbacks", mostFallbacks)
	}
	for _, fallback := range fallbacks {
		if text.IsFont(fallback.String()) {
			t.Fallbacks = append(t.Fallbacks, &text.Typeface{Own: fontSource(fallback, own.Crisp)})
		} else {
			t.Fallbacks = append(t.Fallbacks, typeface(fallback))
		}
	}
	if bold := r.Get("bold"); !bold.Nil() {
		t.Bold = typeface(bold)
	}
	if italic := r.Get("italic"); !italic.Nil() {
		t.Italic = typeface(italic)
	}
	for _, language := range r.Get("languages").Strings() {
		t.Languages = append(t.Languages, strings.ToLower(language))
	}
	for _, replaced := range r.Get("replaces").List() {
		t.Replaces = append(t.Replaces, typeface(replaced).ID)
	}
	r.Sim.Catalog.Fonts.Define(t)
}

func fontSource(path script.Arg, crisp bool) text.Source {
	face, err := text.ReadFace(path.Sim.Catalog.Library, path.Asset())
	path.Check(err)
	return text.Source{Face: face, Crisp: crisp, Pixels: face.Pixels()}
}
