package script

import (
	"cmp"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// runFile runs a file's top level with an owner's globals, and returns its result.
func (rt *Runtime) runFile(L *lua.LState, o *Owner, file *vfs.File) lua.LValue {
	rt.files[file.Shown] = file
	rt.vm.Charge(L, int(min(file.Size, int64(rt.Sim.Limits.SourceBytes))))
	var chunk *vm.Chunk
	var err error
	rt.vm.WithoutTimeLimit(func() { chunk, err = vm.CompileFile(file, rt.Sim.Limits) })
	if err != nil {
		f := *fault.From(err, file.Shown)
		f.Line = max(1, f.Line)
		vm.Throw(L, lua.LString(f.Error()))
	}
	rt.chunks = append(rt.chunks, loadedChunk{chunk, o})
	L.Push(rt.vm.Load(chunk, cmp.Or(o.outside, o.globals)))
	L.Call(0, 1)
	defer L.Pop(1)
	return L.Get(-1)
}

func moduleFile(files vfs.Set, name string) *vfs.File {
	stem := strings.ReplaceAll(name, ".", "/")
	if f := files.Get(stem + ".lua"); f != nil {
		return f
	}
	return files.Get(stem + "/init.lua")
}

// findModule returns a module's file and whom it belongs to. The shared library belongs to the game.
func (rt *Runtime) findModule(o *Owner, name string) (*Owner, *vfs.File) {
	if file := moduleFile(o.Files, name); file != nil {
		if _, loaded := rt.game.modules[file.Shown]; loaded && o == rt.bot {
			return rt.game, file
		}
		if o.visiting != nil && !strings.HasPrefix(name, "tests.") {
			return o.visiting, file
		}
		return o, file
	}
	first, rest, _ := strings.Cut(name, ".")
	if first == "lib" {
		return rt.game, moduleFile(rt.Lib, rest)
	}
	for _, other := range rt.owners {
		if other.Name == first && other != o && (!other.isMod || o.visiting != nil || slices.Contains(o.Uses, first)) {
			return other, moduleFile(other.Files, rest)
		}
	}
	return nil, nil
}

// Require returns a module's result, running it the first time.
func (rt *Runtime) Require(c Call, name string) lua.LValue {
	asker := c.Owner()
	o, file := rt.findModule(asker, name)
	if file == nil {
		rt.noModule(c, name)
	}
	result, seen := o.modules[file.Shown]
	switch {
	case seen && result == nil || file.Shown == o.main:
		c.Fail("%q is still loading: the modules require each other in a circle", name)
	case seen:
		return result
	case rt.mode != TopLevel && asker.audience != Tests:
		c.Fail("%q must first be required at the top level of a file, so that reloading loads it too", name)
	}
	o.modules[file.Shown] = nil
	defer func() {
		if o.modules[file.Shown] == nil {
			delete(o.modules, file.Shown)
		}
	}()
	if asker.audience == Tests && o != asker {
		defer func(mode Mode) {
			rt.linkRules()
			if f := rt.resolveDefinitions(); f != nil {
				c.Check(f)
			}
			rt.mode = mode
		}(rt.mode)
		rt.mode = TopLevel
	}
	if result = rt.runFile(c.L, o, file); result == lua.LNil {
		result = lua.LTrue
	}
	o.modules[file.Shown] = result
	return result
}

func (rt *Runtime) noModule(c Call, name string) {
	first, _, _ := strings.Cut(name, ".")
	if !slices.Contains(c.Owner().Uses, first) && slices.ContainsFunc(rt.Mods, func(m Source) bool { return m.Name == first && first != c.Owner().Name }) {
		c.Fail("to use a module of the mod %s, name it under depends in the manifest", first)
	}
	var names []string
	for prefix, files := range map[string]vfs.Set{"": c.Owner().Files, "lib.": rt.Lib} {
		for _, file := range files.Names() {
			if stem := strings.TrimSuffix(file, ".lua"); path.Ext(file) == ".lua" && stem != "main" && !strings.HasPrefix(file, "tests/") {
				names = append(names, prefix+strings.ReplaceAll(strings.TrimSuffix(stem, "/init"), "/", "."))
			}
		}
	}
	c.Fail("%s", fault.Unknown("module", name, names))
}
