package apidoc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/lua/script"
)

const preamble = `# API reference

This page lists every function, field, event and definition that a script can use. To have them completed in your editor, run this in your project's folder:

` + "```sh run\nperigee api\n```" + `

` + "`perigee api --markdown`" + ` writes this page from the engine's own declarations.

- Units are seconds, degrees, and pixels in 2D or metres in 3D. Numbers must be finite and within ±1e12.
- A colour is "#rrggbb" or "#rrggbbaa", or the same with one digit each. A rectangle is its top left corner and its size.
- A name marked ? may be left out. A number is then 0 and a boolean false, unless a default is given.
- An unknown key in a table of options is an error.`

var (
	audienceNotes = map[script.Audience]string{script.Bots: " (bots only)", script.Tests: " (tests only)"}
	typeName      = regexp.MustCompile(`\b[A-Z]\w+`)
)

// Markdown returns the API as one page.
func Markdown(api *script.API) string {
	modules := slices.DeleteFunc(slices.Clone(api.Modules), func(m script.Module) bool { return m.For == script.Launcher })
	slices.SortStableFunc(modules, func(a, b script.Module) int { return cmp.Compare(a.For, b.For) })
	var w writer
	w.line(preamble)
	var contents []string
	for _, m := range modules {
		contents = append(contents, link(heading(m)))
	}
	w.line("\n%s", strings.Join(append(contents, link("Entity"), link("Events"), link("Definitions"), link("Tables")), " · "))
	for _, m := range modules {
		w.line("\n## %s\n\n%s", heading(m), m.Doc)
		prefix := strings.TrimPrefix(m.Name+".", ".")
		w.table("Name")
		w.memberRows(prefix, propsOf(m))
		w.functionRows(prefix, m.Funcs)
	}
	w.handleSections(api)
	w.line("\n## Events")
	w.table("Event")
	for _, e := range slices.SortedFunc(slices.Values(api.Events), func(a, b script.Event) int { return cmp.Compare(a.Name, b.Name) }) {
		w.row(e.Name+"("+e.Sig+")", e.Doc)
	}
	w.shapeSections(api)
	return w.String()
}

func heading(m script.Module) string {
	if m.Name == "" && m.For == script.Tests {
		return "Tests"
	}
	return cmp.Or(m.Name, "Globals") + audienceNotes[m.For]
}

func link(heading string) string {
	anchor := strings.NewReplacer(" ", "-", "(", "", ")", "").Replace(strings.ToLower(heading))
	name, _, _ := strings.Cut(heading, " (")
	return "[" + name + "](#" + anchor + ")"
}

func (w *writer) table(heading string) { w.line("\n| %s | Meaning |\n|---|---|", heading) }

// row writes a row of a table, with links to the types that its code names.
func (w *writer) row(code, doc string) {
	var links []string
	for _, name := range typeName.FindAllString(code, -1) {
		if name == "EntityFields" {
			links = append(links, link("Entity"))
		} else if name != "Entity" && name != w.section && !slices.Contains(links, link(name)) {
			links = append(links, link(name))
		}
	}
	if len(links) > 0 {
		doc += " See " + strings.Join(links, ", ") + "."
	}
	escape := strings.NewReplacer("|", `\|`).Replace
	w.line("| `%s` | %s |", escape(code), escape(doc))
}

func (w *writer) memberRows(prefix string, list members) {
	var names []string
	for i, m := range list {
		names = append(names, prefix+m.marked())
		if i+1 == len(list) || !list[i+1].sharesDoc {
			w.row(strings.Join(names, ", ")+": "+m.Type, m.doc)
			names = nil
		}
	}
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

func (w *writer) handleSections(api *script.API) {
	w.line("\n## Entity\n\nAn entity has these fields and those of a %s. Any other name is a field of your own.", link("Look"))
	w.table("Field")
	w.memberRows("", fieldsOf(api, otherField))
	w.table("Method")
	w.functionRows("entity:", api.Methods)
	w.line("\n## Look\n\nThe fields of an entity that say how it is drawn. `draw` and particles take a table of them.")
	w.table("Field")
	w.memberRows("", fieldsOf(api, lookField))
	for _, t := range api.Types {
		w.section = t.Name
		w.line("\n## %s\n\n%s", t.Name, t.Doc)
		w.table("Method")
		w.memberRows(strings.ToLower(t.Name)+".", propsOf(script.Module{Name: t.Name, Props: t.Props}))
		w.functionRows(strings.ToLower(t.Name)+callMark(t), t.Methods)
	}
}

func (w *writer) shapeSections(api *script.API) {
	kinds := map[*script.Shape]string{}
	for _, kind := range api.Kinds {
		kinds[kind.Shape] = kind.Name
	}
	shapes := slices.SortedFunc(slices.Values(api.Shapes), func(a, b *script.Shape) int { return cmp.Compare(a.Name, b.Name) })
	w.line("\n## Definitions\n\nThe kinds that the engine reads. Any other kind is your own.")
	for _, shape := range shapes {
		if kind := kinds[shape]; kind != "" {
			w.shapeSection(shape, " Made with `define(\""+kind+"\", id, { ... })`.")
		}
	}
	w.line("\n## Tables\n\nWhat functions take and return.")
	for _, shape := range shapes {
		if kinds[shape] == "" {
			w.shapeSection(shape, "")
		}
	}
}

func (w *writer) shapeSection(shape *script.Shape, note string) {
	if shape.Extends != nil {
		note += " It also takes the keys of " + link(shape.Extends.Name) + "."
	}
	w.section = shape.Name
	w.line("\n### %s", shape.Name)
	if shape.Doc+note != "" {
		w.line("\n%s", strings.TrimSpace(shape.Doc+note))
	}
	w.table("Key")
	w.memberRows("", keysOf(shape))
}
