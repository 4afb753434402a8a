package script

import lua "github.com/yuin/gopher-lua"

// Classes holds the metatables that scripts have named with class.
type Classes struct {
	*runner

	byName map[string]class
	names  map[*lua.LTable]string
}

type class struct {
	meta  *lua.LTable
	owner *Owner
}

// Declare returns the metatable of a name, which belongs to whoever first asks.
func (cs *Classes) Declare(c Call, name string) *lua.LTable {
	if known, ok := cs.byName[name]; ok && known.owner != c.Owner() {
		c.Fail("the class %q belongs to %s; put your mod's name in front of yours", name, known.owner.Name)
	}
	return cs.named(name, c.Owner())
}

// named makes a class if there is none. One that no script declares has no methods, but keeps its name through saves.
func (cs *Classes) named(name string, o *Owner) *lua.LTable {
	if _, known := cs.byName[name]; !known {
		meta := cs.vm.L.CreateTable(0, 8)
		meta.RawSetString("__index", meta)
		cs.byName[name], cs.names[meta] = class{meta, o}, name
	}
	return cs.byName[name].meta
}
