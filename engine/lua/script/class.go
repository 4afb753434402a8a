package script

import lua "github.com/yuin/gopher-lua"

// classes gives metatables names, so that their instances can be saved.
type classes struct {
	classByName map[string]class
	classNames  map[*lua.LTable]string
}

type class struct {
	meta  *lua.LTable
	owner *Owner
}

// Class returns the metatable of a name, which belongs to whoever first asks.
func (rt *Runtime) Class(c Call, name string) *lua.LTable {
	if known, ok := rt.classByName[name]; ok && known.owner != c.Owner() {
		c.Fail("the class %q belongs to %s; put your mod's name in front of yours", name, known.owner.Name)
	}
	return rt.classNamed(name, c.Owner())
}

// classNamed makes a class if there is none. One that no script declares has no methods, but keeps its name through saves.
func (rt *Runtime) classNamed(name string, o *Owner) *lua.LTable {
	if rt.classByName == nil {
		rt.classByName, rt.classNames = map[string]class{}, map[*lua.LTable]string{}
	}
	if _, known := rt.classByName[name]; !known {
		meta := rt.vm.L.CreateTable(0, 8)
		meta.RawSetString("__index", meta)
		rt.classByName[name], rt.classNames[meta] = class{meta, o}, name
	}
	return rt.classByName[name].meta
}
