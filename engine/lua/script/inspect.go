package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/text"
	"perigee/engine/lua/vm"
)

const (
	inspectDepth = 3
	inspectItems = 24
)

// Inspect returns a value as a person would want to read it, cut short where it is deep or long.
func (rt *Runtime) Inspect(v lua.LValue) string { return rt.inspect(v, inspectDepth) }

func (rt *Runtime) inspect(v lua.LValue, depth int) string {
	t, isTable := v.(*lua.LTable)
	switch {
	case v.Type() == lua.LTString:
		return Describe(lua.LString(text.Locale(nil).Show(v.String())))
	case !isTable:
		return Describe(v)
	case depth < inspectDepth && rt.refs[t].Definition != nil && rt.refs[t].path == "":
		return vm.ViewName(t)
	}
	meta, _ := t.Metatable.(*lua.LTable)
	class, keys := rt.classNames[meta], vm.Keys(vm.Plain(t))
	if len(keys) == 0 {
		return class + "{}"
	}
	if depth == 0 {
		return class + "{...}"
	}
	var items []string
	for i, key := range keys[:min(len(keys), inspectItems)] {
		item := rt.inspect(vm.Plain(t).RawGet(key), depth-1)
		if key != lua.LNumber(i+1) {
			item = strings.TrimPrefix(KeyPath(key), ".") + " = " + item
		}
		items = append(items, item)
	}
	if len(keys) > inspectItems {
		items = append(items, fmt.Sprintf("... %d more", len(keys)-inspectItems))
	}
	return class + "{ " + strings.Join(items, ", ") + " }"
}

// Mention is a call in a loaded file that names something by a literal string.
type Mention struct {
	Place
	Function, Text string
	Arguments      []string
}

// Mentions returns the calls of the given functions, in the order of loading.
func (rt *Runtime) Mentions(functions ...string) (found []Mention) {
	for _, chunk := range rt.chunks {
		for _, m := range chunk.Mentions {
			if slices.Contains(functions, m.Function) && chunk.owner != rt.bot {
				found = append(found, Mention{Place{chunk.owner, chunk.Proto.SourceName, m.Line}, m.Function, m.Text, m.Arguments})
			}
		}
	}
	return found
}

// Spelled reports whether a string stands more than once in the loaded files.
func (rt *Runtime) Spelled(text string) bool {
	count := 0
	for _, chunk := range rt.chunks {
		count += chunk.Strings[text]
	}
	return count > 1
}

// Params returns the names of the function's parameters.
func (l Link) Params() (names []string) {
	if l.fn.IsG {
		return []string{"..."}
	}
	for _, local := range l.fn.Proto.DbgLocals[:l.fn.Proto.NumParameters] {
		names = append(names, local.Name)
	}
	if l.fn.Proto.IsVarArg != 0 {
		names = append(names, "...")
	}
	return names
}

// Handlers returns where the handlers of each event were added, in the order they run.
func (rt *Runtime) Handlers() map[string][]Place {
	places := map[string][]Place{}
	for name, handlers := range rt.handlers {
		for _, h := range handlers {
			if h.Owner != rt.bot {
				places[name] = append(places[name], h.Place)
			}
		}
	}
	return places
}

// Comment returns the comment just above a line: its prose, and its LuaCATS annotations.
func (rt *Runtime) Comment(place Place) (prose string, annotations []string) {
	file := rt.files[place.File]
	for line := place.Line - 1; file != nil && line > 0; line-- {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(file.Line(line)), "--")
		if !isComment {
			break
		}
		if comment = strings.TrimSpace(strings.TrimLeft(comment, "-")); strings.HasPrefix(comment, "@") {
			annotations = append([]string{comment}, annotations...)
		} else {
			prose = strings.TrimSpace(comment + " " + prose)
		}
	}
	return prose, annotations
}
