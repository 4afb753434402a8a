package vm

import lua "github.com/yuin/gopher-lua"

// A view is an empty table whose metatable leads to the real one. The metatable holds a userdata under viewKey.
// A script can neither read that metatable nor make such a userdata, so it cannot make a false view.
const viewKey = "(view)"

type view struct {
	name    string
	data    *lua.LTable
	globals *Globals // set for _G
}

// ReadOnly returns a table that reads like data, in pairs and the table library too, and refuses writes by name.
func (vm *VM) ReadOnly(name string, data *lua.LTable) *lua.LTable {
	return vm.View(name, data, data, vm.refuse)
}

// View is ReadOnly with the caller's own __index and __newindex.
func (vm *VM) View(name string, data *lua.LTable, index, newIndex lua.LValue) *lua.LTable {
	meta := vm.L.CreateTable(0, 5)
	PutNamed(meta, "__index", index)
	PutNamed(meta, "__newindex", newIndex)
	PutNamed(meta, "__len", vm.length)
	PutNamed(meta, "__metatable", lua.LFalse)
	PutNamed(meta, viewKey, &lua.LUserData{Value: &view{name: name, data: data}, Metatable: lua.LNil})
	return &lua.LTable{Metatable: meta}
}

// Globals is what is behind a _G. Unlike other views, _G can be written with rawset, and a script can give it a metatable.
type Globals struct {
	Set       func(L *lua.LState, key, v lua.LValue)
	Metatable lua.LValue
}

// GlobalsView returns a _G that lists the contents of data.
func (vm *VM) GlobalsView(g *Globals, data *lua.LTable, index, newIndex lua.LGFunction) *lua.LTable {
	t := vm.View("_G", data, vm.L.NewFunction(index), vm.L.NewFunction(newIndex))
	viewOf(t).globals = g
	return t
}

func globalsOf(v lua.LValue) *Globals {
	if t, isTable := v.(*lua.LTable); isTable && viewOf(t) != nil {
		return viewOf(t).globals
	}
	return nil
}

func viewOf(t *lua.LTable) *view {
	if meta, ok := t.Metatable.(*lua.LTable); ok {
		if holder, ok := meta.RawGetString(viewKey).(*lua.LUserData); ok {
			v, _ := holder.Value.(*view)
			return v
		}
	}
	return nil
}

// Plain returns the table behind a view, or t itself.
func Plain(t *lua.LTable) *lua.LTable {
	if v := viewOf(t); v != nil {
		return v.data
	}
	return t
}

// ViewName returns the name of a view, or "" for an ordinary table.
func ViewName(t *lua.LTable) string {
	if v := viewOf(t); v != nil {
		return v.name
	}
	return ""
}

func refuseWrite(L *lua.LState) int {
	checkWritable(L, 1)
	return 0
}

func checkWritable(L *lua.LState, n int) *lua.LTable {
	t := checkTable(L, n)
	if v := viewOf(t); v != nil {
		Raise(L, "%s is read-only", v.name)
	}
	return t
}
