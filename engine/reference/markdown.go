package reference

import (
	"cmp"
	"slices"
	"strings"

	"perigee/engine/script"
)

var audienceNotes = map[script.Audience]string{script.Bots: " (bots only)", script.Tests: " (tests only)"}

// Markdown returns the API as one page.
func Markdown(api *script.API) string {
	var w writer
	w.line("# API reference\n\nWritten from the bindings' declarations by `perigee api --markdown`.")
	w.line("Units are seconds, degrees, and pixels in 2D or metres in 3D. Numbers must be finite and within ±1e12.")
	for _, m := range api.Modules {
		if m.For == script.Launcher || len(m.Funcs)+len(m.Props) == 0 {
			continue
		}
		w.line("\n## %s%s\n\n%s", cmp.Or(m.Name, "Globals"), audienceNotes[m.For], m.Doc)
		prefix := strings.TrimPrefix(m.Name+".", ".")
		w.table("Name")
		for _, p := range m.Props {
			w.row(prefix+p.Name+": "+p.Type, p.Doc)
		}
		w.functionRows(prefix, m.Funcs)
	}
	w.line("\n## Entity\n\nAny other name is a field of your own.")
	w.table("Field")
	for _, f := range api.Fields {
		w.row(f.Name+": "+f.Type, f.Doc)
	}
	w.table("Method")
	w.functionRows("entity:", api.Methods)
	for _, t := range api.Types {
		w.line("\n## %s\n\n%s", t.Name, t.Doc)
		w.table("Method")
		w.functionRows(strings.ToLower(t.Name)+":", t.Methods)
	}
	w.line("\n## Events")
	w.table("Event")
	for _, e := range api.Events {
		w.row(e.Name+"("+e.Sig+")", e.Doc)
	}
	w.line("\n## Tables")
	for _, shape := range api.Shapes {
		w.shapeSection(api, shape)
	}
	return w.String()
}

func (w *writer) table(heading string) { w.line("\n| %s | Meaning |\n|---|---|", heading) }

func (w *writer) row(code, doc string) {
	escape := strings.NewReplacer("|", `\|`).Replace
	w.line("| `%s` | %s |", escape(code), escape(doc))
}

func (w *writer) functionRows(prefix string, funcs []script.Func) {
	for _, f := range funcs {
		params, results, returns := strings.Cut(f.Sig, "->")
		call := prefix + f.Name + "(" + strings.TrimSpace(params) + ")"
		if returns {
			call += " ->" + results
		}
		w.row(call, f.Doc)
	}
}

func (w *writer) shapeSection(api *script.API, shape *script.Shape) {
	doc := shape.Doc
	if at := slices.IndexFunc(api.Kinds, func(k script.Kind) bool { return k.Shape == shape }); at >= 0 {
		doc += " Made with `define(\"" + api.Kinds[at].Name + "\", id, { ... })`."
	}
	if shape.Extends != nil {
		doc += " It also takes the keys of " + shape.Extends.Name + "."
	}
	w.line("\n### %s", shape.Name)
	if doc != "" {
		w.line("\n%s", strings.TrimSpace(doc))
	}
	w.table("Key")
	for _, key := range shape.Keys {
		param, doc := script.ParseKey(key)
		w.row(marked(param)+": "+param.Type, doc)
	}
}
