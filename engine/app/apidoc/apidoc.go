// Package apidoc writes the API reference and the editor stubs from the bindings' own declarations.
package apidoc

import (
	"fmt"
	"strings"

	"perigee/engine/lua/script"
)

type writer struct {
	strings.Builder
	// section is the type being described, which needs no link to itself.
	section string
}

func (w *writer) line(format string, args ...any) {
	w.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// member is a key of a table, a field of entities or a value in a module.
type member struct {
	script.Param
	doc string
	// sharesDoc is set when the member before it has the same description, as for y after x, or h after w.
	sharesDoc bool
}

func (m member) marked() string { return marked(m.Param) }

// marked returns a name, with "?" added if it is optional.
func marked(p script.Param) string {
	if p.Optional {
		return p.Name + "?"
	}
	return p.Name
}

type members []member

func (list *members) add(p script.Param, doc string) {
	m := member{Param: p, doc: doc}
	if n := len(*list); n > 0 && doc == "" && nextAxis((*list)[n-1].Name) == p.Name {
		m.doc, m.sharesDoc = (*list)[n-1].doc, true
	}
	*list = append(*list, m)
}

func nextAxis(name string) string {
	last := len(name) - 1
	return name[:last] + map[byte]string{'x': "y", 'y': "z", 'w': "h"}[name[last]]
}

func keysOf(shape *script.Shape) (list members) {
	for _, key := range shape.Keys {
		list.add(script.ParseKey(key))
	}
	return list
}

// callMark returns what stands between a handle and its method.
func callMark(t script.Type) string {
	if t.Dotted {
		return "."
	}
	return ":"
}

func propsOf(m script.Module) (list members) {
	for _, p := range m.Props {
		if p.Set == nil && m.Name != "" {
			p.Doc += " Read-only."
		}
		list.add(script.Param{Name: p.Name, Type: p.Type}, p.Doc)
	}
	return list
}

func fieldsOf(api *script.API, wanted func(script.Field) bool) (list members) {
	for _, f := range api.Fields {
		if wanted(f) {
			list.add(script.Param{Name: f.Name, Type: f.Type}, f.Doc)
		}
	}
	return list
}

func anyField(script.Field) bool     { return true }
func lookField(f script.Field) bool  { return f.Look }
func otherField(f script.Field) bool { return !f.Look }
