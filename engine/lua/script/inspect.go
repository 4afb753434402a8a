package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/text"
	"perigee/engine/lua/vm"
)

const (
	inspectDepth = 3
	inspectItems = 24
)

// Inspector shows the scripts' values to people, in the console and the workbench.
type Inspector struct {
	*runner
	owners      *Owners
	definitions *Definitions
	classes     *Classes
	entities    *Entities
	tasks       *Tasks
}

// Inspect returns a value as a person would want to read it, cut short where it is deep or long.
func (in *Inspector) Inspect(v lua.LValue) string { return in.inspect(v, inspectDepth) }

func (in *Inspector) inspect(v lua.LValue, depth int) string {
	t, isTable := v.(*lua.LTable)
	switch {
	case v.Type() == lua.LTString:
		return Describe(lua.LString(text.English(v.String())))
	case in.taskIn(v) != nil && in.taskIn(v) != in.tasks.current:
		return Describe(v) + ", " + in.tasks.describe(in.taskIn(v))
	case !isTable:
		return Describe(v)
	case depth < inspectDepth && in.definitions.refs[t].Definition != nil && in.definitions.refs[t].path == "":
		return vm.ViewName(t)
	}
	meta, _ := t.Metatable.(*lua.LTable)
	class, keys := in.classes.names[meta], vm.Keys(vm.Plain(t))
	if len(keys) == 0 {
		return class + "{}"
	}
	if depth == 0 {
		return class + "{...}"
	}
	var items []string
	for i, key := range keys[:min(len(keys), inspectItems)] {
		item := in.inspect(vm.Plain(t).RawGet(key), depth-1)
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
