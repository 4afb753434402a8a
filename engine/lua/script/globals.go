package script

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// reserved are the engine's globals that a script cannot set. Never add to it: a game that is already written
// may use any other name, so its own global must win over a new one of the engine's.
var reserved = setOf(`after asset audio bot camera define defs draw emit expect fx game input inventory launcher migrate mover on orbit
	overlay patch physics play progress rules space state steer test tilemap tr tune ui validate warn world wrap`)

// luaNames are the globals of Lua 5.1 that are made here or in the bindings, because each owner needs its own.
var luaNames = setOf("_G debug getfenv load loadstring module os package require setfenv")

// IsLuaName reports whether a global of the API is also one of Lua 5.1's.
func IsLuaName(name string) bool { return luaNames[name] }

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// absent explains globals that scripts from other engines expect.
var absent = map[string]string{
	"io":       "scripts reach no file, process, clock or network; asset.text reads a game's own data, and print writes a line",
	"dofile":   "files are loaded with require",
	"loadfile": "files are loaded with require",
	"love":     "docs/from-love.md says what to use in its place",
}

// ownerGlobals is the part of an Owner that holds its globals.
type ownerGlobals struct {
	globals  *lua.LTable // what its functions see: its own globals, and the engine's that it has used
	own      *lua.LTable // the globals that it has set
	outside  *lua.LTable // for a test, the globals that its files really have
	declared map[string]bool
	provided map[string]lua.LValue // the engine's globals, as far as they are built
	names    []string              // of the engine's globals; nil until it is needed
	all      *lua.LTable           // what _G lists; nil until it is used
	g        vm.Globals
}

// environment returns the globals that an owner's code starts with.
func (o *Owner) environment() *lua.LTable { return cmp.Or(o.outside, o.globals) }

func (ow *Owners) openGlobals(o *Owner) {
	o.globals, o.own = ow.vm.L.CreateTable(0, 16), ow.newTable()
	o.declared, o.provided = map[string]bool{}, map[string]lua.LValue{}
	o.g = vm.Globals{Metatable: lua.LNil, Set: func(L *lua.LState, key, v lua.LValue) { ow.storeGlobal(L, o, key, v) }}
	o.globals.Metatable = ow.metatable(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		return vm.Return(L, ow.global(L, o, L.Get(2).String()))
	}})
	o.globals.RawSetString(vm.SetGlobalName, ow.vm.L.NewFunction(func(L *lua.LState) int {
		ow.setGlobal(L, o, L.Get(1), L.Get(2))
		return 0
	}))
	ow.byGlobals[o.globals] = o
}

func (ow *Owners) sees(o *Owner, m *Module) bool {
	return m.For == Everyone || m.For == o.audience || m.For == Launcher && ow.launcher && o == ow.game
}

// global answers the read of a global that has no value yet. Building the engine's on first use keeps many small mods quick to load.
func (ow *Owners) global(L *lua.LState, o *Owner, name string) lua.LValue {
	var chunk *vm.Chunk
	for _, frame := range vm.Stack(L, 1) {
		chunk = vm.ChunkOf(frame.Function)
	}
	if !o.declared[name] && !ow.makesOwn(chunk, name) {
		if v := ow.provide(L, o, name); v != nil {
			o.globals.RawSetString(name, v)
			return v
		}
	}
	if v, answered := ow.askMetatable(L, o, lua.LString(name)); answered {
		return v
	}
	if !o.declared[name] && !ow.mayBeNil(L, o, chunk, name) {
		if hint := absent[name]; hint != "" {
			vm.Raise(L, "%s is not available: %s", name, hint)
		}
		vm.Raise(L, "%s", fault.Unknown("global", name, ow.GlobalNames(o)))
	}
	return lua.LNil
}

// makesOwn reports whether a chunk has something like `grid = grid or {}`, which must not pick up the engine's grid.
func (ow *Owners) makesOwn(chunk *vm.Chunk, name string) bool {
	const both = vm.Tested | vm.Assigned
	return chunk != nil && chunk.Globals[name]&both == both && !reserved[name] && !luaNames[name] && !ow.vm.IsStandard(name)
}

// mayBeNil decides whether reading an unknown global gives nil, or is a mistake to report.
// Any script may test for a global. A library may also pass one on, as several well-known ones do by accident.
func (ow *Owners) mayBeNil(L *lua.LState, o *Owner, chunk *vm.Chunk, name string) bool {
	const lookupWork = 20
	ow.vm.Charge(L, lookupWork)
	if chunk == nil {
		return false
	}
	if chunk.Globals[name]&vm.Tested != 0 {
		return true
	}
	ow.vm.Charge(L, 10*lookupWork+len(chunk.Globals)+len(o.declared))
	return chunk.Globals[name]&vm.Passed != 0 && ow.isLibrary(o, chunk) && !ow.isTypo(o, name)
}

// isLibrary reports whether a chunk is plain Lua, written with no knowledge of the engine: a module or loaded text that uses none of its API.
func (ow *Owners) isLibrary(o *Owner, chunk *vm.Chunk) bool {
	if chunk.Maker == nil && (chunk.Name == o.main || chunk.Name == consoleName) {
		return false
	}
	for name, use := range chunk.Globals {
		if use&vm.Needed != 0 && reserved[name] && slices.Contains(ow.engineNames(o), name) {
			return false
		}
	}
	return true
}

// isTypo reports whether a name is one slip away from a known global. Short names are too often alike to tell.
func (ow *Owners) isTypo(o *Owner, name string) bool {
	const shortest = 4
	if len(name) < shortest {
		return false
	}
	var alike []string
	consider := func(known string) {
		if known != "" && strings.EqualFold(known[:1], name[:1]) && max(len(known)-len(name), len(name)-len(known)) <= 1 {
			alike = append(alike, known)
		}
	}
	for _, known := range ow.engineNames(o) {
		consider(known)
	}
	for known := range o.declared {
		consider(known)
	}
	slices.Sort(alike)
	return fault.Typo(name, alike) != ""
}

// GlobalNames returns every global that an owner can read.
func (ow *Owners) GlobalNames(o *Owner) []string {
	return slices.Concat(ow.engineNames(o), sortedKeys(o.declared))
}

func (ow *Owners) engineNames(o *Owner) []string {
	if o.names != nil {
		return o.names
	}
	o.names = ow.vm.StandardNames()
	for i := range ow.API.Modules {
		m := &ow.API.Modules[i]
		if ow.sees(o, m) && m.Name == "" {
			o.names = append(o.names, m.memberNames()...)
		} else if ow.sees(o, m) {
			o.names = append(o.names, m.Name)
		}
	}
	slices.Sort(o.names)
	return o.names
}

// provide returns an owner's copy of one of the engine's globals, or nil.
func (ow *Owners) provide(L *lua.LState, o *Owner, name string) lua.LValue {
	if v := o.provided[name]; v != nil {
		return v
	}
	v := ow.build(L, o, name)
	if v != nil {
		o.provided[name] = v
	}
	return v
}

func (ow *Owners) build(L *lua.LState, o *Owner, name string) lua.LValue {
	switch name {
	case "_G":
		return ow.newG(L, o)
	case "math":
		return ow.newMath(o)
	}
	for i := range ow.API.Modules {
		m := &ow.API.Modules[i]
		switch {
		case !ow.sees(o, m):
		case m.Name != "" && m.Name == name && m.Library:
			return ow.newLibrary(L, o, m)
		case m.Name != "" && m.Name == name:
			return ow.newModule(o, m)
		case m.Name == "" && m.function(name) != nil:
			return ow.bind("", m.function(name), o, 0)
		case m.Name == "" && m.prop(name) != nil:
			return m.prop(name).Get(Call{L, ow.newSite(name, o)})
		}
	}
	return ow.vm.Standard(name)
}

// newG returns an owner's _G. It is a view, so that writes through it follow the same rules as other assignments.
func (ow *Owners) newG(L *lua.LState, o *Owner) *lua.LTable {
	o.all = ow.newTable()
	index := func(L *lua.LState) int {
		v := o.all.RawGet(L.Get(2))
		if o.outside != nil && o.outside.RawGet(L.Get(2)) != lua.LNil {
			v = o.outside.RawGet(L.Get(2))
		}
		if v == lua.LNil {
			v, _ = ow.askMetatable(L, o, L.Get(2))
		}
		return vm.Return(L, v)
	}
	newIndex := func(L *lua.LState) int {
		ow.setGlobal(L, o, L.Get(2), L.Get(3))
		return 0
	}
	g := ow.vm.GlobalsView(&o.g, o.all, index, newIndex)
	o.provided["_G"] = g
	o.all.RawSetString("_G", g)
	for _, name := range ow.engineNames(o) {
		if !o.declared[name] {
			o.all.RawSetString(name, ow.provide(L, o, name))
		}
	}
	for _, key := range vm.Keys(o.host().own) {
		o.all.RawSet(key, o.host().own.RawGet(key))
	}
	return g
}

// metamethodOfG returns a field of the metatable that a script has given its _G.
func metamethodOfG(o *Owner, event string) lua.LValue {
	if meta, has := o.g.Metatable.(*lua.LTable); has {
		return meta.RawGetString(event)
	}
	return lua.LNil
}

// askMetatable reads a missing global through the script's own __index, if there is one.
func (ow *Owners) askMetatable(L *lua.LState, o *Owner, key lua.LValue) (v lua.LValue, answered bool) {
	switch index := metamethodOfG(o, "__index").(type) {
	case *lua.LNilType:
		return lua.LNil, false
	case *lua.LFunction:
		return Call{L, ow.newSite("_G", o)}.Invoke(index, o.provided["_G"], key), true
	default:
		return L.GetTable(index, key), true
	}
}

// setGlobal is an assignment to a global, which the script's own __newindex may take over.
func (ow *Owners) setGlobal(L *lua.LState, o *Owner, key, v lua.LValue) {
	newIndex := metamethodOfG(o, "__newindex")
	switch {
	case newIndex == lua.LNil || o.all.RawGet(key) != lua.LNil:
		ow.storeGlobal(L, o, key, v)
	case newIndex.Type() == lua.LTFunction:
		Call{L, ow.newSite("_G", o)}.Invoke(newIndex, o.provided["_G"], key, v)
	default:
		L.SetTable(newIndex, key, v)
	}
}

func (ow *Owners) storeGlobal(L *lua.LState, o *Owner, key, v lua.LValue) {
	name := key.String()
	switch {
	case o.outside != nil:
		L.RawSet(o.outside, key, v)
	case reserved[name] && o.provided[name] == v: // no change, as when a library copies _G and puts it back
	case ow.mode != TopLevel:
		vm.Raise(L, "the global %q can only be set at the top level; make it a local, or keep it in state", fault.Shorten(name, 120))
	case name == "state" || name == "progress":
		vm.Raise(L, "%s cannot be replaced; set its fields, as in %s.score = 0", name, name)
	case reserved[name] && ow.provide(L, o, name) != nil:
		vm.Raise(L, "the global %q belongs to the engine; choose another name, or make it a local", name)
	case name == vm.SetGlobalName:
		vm.Raise(L, "%q is not a name for a global", name)
	case key.Type() == lua.LTString:
		o.declared[name] = true
		o.globals.RawSet(key, v)
		o.own.RawSet(key, v)
	default:
		L.RawSet(o.own, key, v)
	}
	if o.all != nil {
		o.all.RawSet(key, v)
	}
}
