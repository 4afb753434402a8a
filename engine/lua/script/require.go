package script

import (
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

const (
	defaultPath        = "./?.lua;./?/init.lua"
	longestPackagePath = 4000
	longestModuleName  = 1000
)

// ownerModules is the part of an Owner that holds what it has required.
type ownerModules struct {
	modules map[string]lua.LValue // by file; nil while the module is loading
	byName  *lua.LTable           // package.loaded
	named   map[string]bool       // the names that require has put in byName
	pack    *lua.LTable           // the global package; nil until it is used
}

// module is something that require can load: a file, or a function in package.preload.
type module struct {
	owner  *Owner
	name   string // as its owner would require it
	file   *vfs.File
	loader *lua.LFunction
}

func (m module) exists() bool { return m.file != nil || m.loader != nil }

func (m module) key() string {
	if m.file != nil {
		return m.file.Shown
	}
	return "package.preload." + m.name
}

func moduleFile(files vfs.Set, name string) *vfs.File {
	stem := strings.ReplaceAll(name, ".", "/")
	if f := files.Get(stem + ".lua"); f != nil {
		return f
	}
	return files.Get(stem + "/init.lua")
}

// ownModule looks for a module among an owner's own files, by the usual names and then by its package.path.
func ownModule(o *Owner, name string) module {
	m := module{owner: o, name: name, file: moduleFile(o.Files, name)}
	if o.pack == nil {
		return m
	}
	if preload, isTable := o.pack.RawGetString("preload").(*lua.LTable); isTable {
		if loader, given := preload.RawGetString(name).(*lua.LFunction); given {
			return module{owner: o, name: name, loader: loader}
		}
	}
	templates, _ := o.pack.RawGetString("path").(lua.LString)
	stem := strings.ReplaceAll(name, ".", "/")
	for template := range strings.SplitSeq(fault.Shorten(string(templates), longestPackagePath), ";") {
		if m.file == nil && path.Ext(template) == ".lua" {
			file := path.Clean("/" + strings.ReplaceAll(template, "?", stem))
			m.file = o.Files.Get(file[1:])
		}
	}
	return m
}

// find returns the module that a name means to an owner. The shared library belongs to the game.
func (fs *Files) find(o *Owner, name string) module {
	if m := ownModule(o, name); m.exists() {
		if _, loaded := fs.owners.game.modules[m.key()]; loaded && o == fs.owners.bot {
			m.owner = fs.owners.game
		} else if m.file != nil && !strings.HasPrefix(name, "tests.") {
			m.owner = o.host()
		}
		return m
	}
	if o.visiting != nil {
		if m := ownModule(o.visiting, name); m.exists() {
			return m
		}
	}
	first, rest, _ := strings.Cut(name, ".")
	if first == "lib" {
		return module{owner: fs.owners.game, name: name, file: moduleFile(fs.lib, rest)}
	}
	for _, other := range fs.owners.loaded {
		if other.Name == first && other != o && (!other.isMod || o.visiting != nil || slices.Contains(o.Uses, first)) {
			return ownModule(other, rest)
		}
	}
	return module{}
}

// builtInModules returns the globals that require also knows.
func (fs *Files) builtInModules() []string {
	names := []string{"_G", "coroutine", "math", "package", "string", "table"}
	for _, m := range fs.API.Modules {
		if m.Library {
			names = append(names, m.Name)
		}
	}
	return names
}

// Require returns a module's result, running it the first time.
func (fs *Files) Require(c Call, name string) lua.LValue {
	asker := c.Owner()
	if known := asker.byName.RawGetString(name); lua.LVAsBool(known) {
		return known
	}
	if len(name) > longestModuleName {
		c.Fail("the name of a module can be %d bytes long", longestModuleName)
	}
	m := fs.find(asker, name)
	if !m.exists() {
		if !slices.Contains(fs.builtInModules(), name) {
			fs.noModule(c, name)
		}
		return fs.owners.provide(c.L, asker, name)
	}
	result, seen := m.owner.modules[m.key()]
	// Clearing package.loaded[name] asks for a new run. During play, a snapshot could not repeat that.
	cleared := fs.mode == TopLevel && m.owner == asker && asker.named[name] && asker.byName.RawGetString(name) == lua.LNil
	switch {
	case seen && result == nil || m.key() == m.owner.main:
		c.Fail("%q is still loading: the modules require each other in a circle", name)
	case seen && !cleared:
	case asker.audience == Tests && m.owner != asker:
		result = fs.loadForTest(c, m)
	case fs.mode == TopLevel || asker.audience == Tests:
		result = fs.load(c.L, m)
	default:
		result = fs.loadLate(c, m)
	}
	asker.byName.RawSetString(name, result)
	return result
}

// load runs a module, and keeps its result.
func (fs *Files) load(L *lua.LState, m module) lua.LValue {
	o := m.owner
	o.modules[m.key()] = nil
	defer func() {
		if o.modules[m.key()] == nil {
			delete(o.modules, m.key())
		}
	}()
	var result lua.LValue
	if m.file != nil {
		result = fs.run(L, o, m.file, lua.LString(m.name))
	} else {
		result = Call{L, fs.newSite("require", o)}.Invoke(m.loader, m.name)
	}
	if result == lua.LNil {
		result = o.byName.RawGetString(m.name) // where a module may have put itself
	}
	if result == lua.LNil {
		result = lua.LTrue
	}
	o.modules[m.key()], o.named[m.name] = result, true
	o.byName.RawSetString(m.name, result)
	return result
}

// loadForTest runs a module that the game itself has not loaded, as a top level.
func (fs *Files) loadForTest(c Call, m module) lua.LValue {
	defer func(mode Mode) {
		if f := fs.declared(); f != nil {
			c.Check(f)
		}
		fs.named()
		fs.mode = mode
	}(fs.mode)
	fs.mode = TopLevel
	return fs.load(c.L, m)
}

func (fs *Files) noModule(c Call, name string) {
	first, _, _ := strings.Cut(name, ".")
	if !slices.Contains(c.Owner().Uses, first) && slices.ContainsFunc(fs.mods, func(m Source) bool { return m.Name == first && first != c.Owner().Name }) {
		c.Fail("to use a module of the mod %s, name it under depends in the manifest", first)
	}
	var names []string
	for prefix, files := range map[string]vfs.Set{"": c.Owner().Files, "lib.": fs.lib} {
		for _, file := range files.Names() {
			if stem := strings.TrimSuffix(file, ".lua"); path.Ext(file) == ".lua" && stem != "main" && !strings.HasPrefix(file, "tests/") {
				names = append(names, prefix+strings.ReplaceAll(strings.TrimSuffix(stem, "/init"), "/", "."))
			}
		}
	}
	c.Charge(len(names) * 10 * callWork)
	c.Fail("%s", fault.Unknown("module", name, names))
}

// Package returns the caller's global `package`.
func (fs *Files) Package(c Call) *lua.LTable {
	o := c.Owner()
	if o.pack != nil {
		return o.pack
	}
	o.pack = fs.runtime.ToLua(Table{
		"loaded": o.byName, "preload": fs.newTable(), "path": defaultPath, "cpath": "", "config": "/\n;\n?\n!\n-",
		"seeall": fs.vm.L.NewFunction(func(L *lua.LState) int {
			fs.seeAll(Call{L, fs.newSite("package.seeall", o)})
			return 0
		}),
	}).(*lua.LTable)
	for _, name := range fs.builtInModules() {
		if o.byName.RawGetString(name) == lua.LNil && !ownModule(o, name).exists() {
			o.byName.RawSetString(name, fs.owners.provide(c.L, o, name))
		}
	}
	return o.pack
}

// seeAll lets a module made by `module` read the globals.
func (fs *Files) seeAll(c Call) {
	t, isTable := c.L.Get(1).(*lua.LTable)
	if !isTable || c.L.GetMetaField(t, "__metatable") != lua.LNil || vm.ViewName(t) != "" {
		c.Fail("it takes the table of a module")
	}
	if t.Metatable == lua.LNil {
		t.Metatable = fs.newTable()
	}
	t.Metatable.(*lua.LTable).RawSetString("__index", fs.owners.provide(c.L, c.Owner(), "_G"))
}

// OpenModule returns the table that Lua 5.1's `module` fills: the one in package.loaded, or else the global of that name.
func (fs *Files) OpenModule(c Call, name string) *lua.LTable {
	o := c.Owner()
	t, exists := o.byName.RawGetString(name).(*lua.LTable)
	if !exists {
		t = fs.owners.provide(c.L, o, "_G").(*lua.LTable)
		for part := range strings.SplitSeq(name, ".") {
			c.Charge(10 * callWork)
			if vm.Plain(t).RawGetString(part) == lua.LNil {
				c.L.SetField(t, part, fs.newTable())
			}
			t, exists = vm.Plain(t).RawGetString(part).(*lua.LTable)
			if !exists {
				c.Fail("name conflict for module '%s'", fault.Shorten(name, 120))
			}
		}
		o.byName.RawSetString(name, t)
	}
	if t.RawGetString("_NAME") == lua.LNil {
		c.L.SetField(t, "_M", t)
		c.L.SetField(t, "_NAME", lua.LString(name))
		c.L.SetField(t, "_PACKAGE", lua.LString(name[:strings.LastIndexByte(name, '.')+1]))
	}
	return t
}
