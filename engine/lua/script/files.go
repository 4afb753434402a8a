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

// Files finds and runs the scripts' files, and keeps them for error messages and for tools that read the source.
type Files struct {
	*runner
	owners *Owners

	lib    vfs.Set
	mods   []Source
	byName map[string]*vfs.File
	chunks []loadedChunk
	// declared takes in the rules and definitions of a module that a test has loaded.
	declared func() *fault.Error
}

type loadedChunk struct {
	*vm.Chunk
	owner *Owner
}

// run runs a file's top level with an owner's globals, and returns its result.
func (fs *Files) run(L *lua.LState, o *Owner, file *vfs.File) lua.LValue {
	fs.byName[file.Shown] = file
	fs.vm.Charge(L, int(min(file.Size, int64(fs.Sim.Limits.SourceBytes))))
	var chunk *vm.Chunk
	var err error
	fs.vm.WithoutTimeLimit(func() { chunk, err = vm.CompileFile(file, fs.Sim.Limits) })
	if err != nil {
		f := *fault.From(err, file.Shown)
		f.Line = max(1, f.Line)
		vm.Throw(L, lua.LString(f.Error()))
	}
	fs.chunks = append(fs.chunks, loadedChunk{chunk, o})
	L.Push(fs.vm.Load(chunk, cmp.Or(o.outside, o.globals)))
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
func (fs *Files) findModule(o *Owner, name string) (*Owner, *vfs.File) {
	if file := moduleFile(o.Files, name); file != nil {
		if _, loaded := fs.owners.game.modules[file.Shown]; loaded && o == fs.owners.bot {
			return fs.owners.game, file
		}
		if o.visiting != nil && !strings.HasPrefix(name, "tests.") {
			return o.visiting, file
		}
		return o, file
	}
	first, rest, _ := strings.Cut(name, ".")
	if first == "lib" {
		return fs.owners.game, moduleFile(fs.lib, rest)
	}
	for _, other := range fs.owners.loaded {
		if other.Name == first && other != o && (!other.isMod || o.visiting != nil || slices.Contains(o.Uses, first)) {
			return other, moduleFile(other.Files, rest)
		}
	}
	return nil, nil
}

// Require returns a module's result, running it the first time.
func (fs *Files) Require(c Call, name string) lua.LValue {
	asker := c.Owner()
	o, file := fs.findModule(asker, name)
	if file == nil {
		fs.noModule(c, name)
	}
	result, seen := o.modules[file.Shown]
	switch {
	case seen && result == nil || file.Shown == o.main:
		c.Fail("%q is still loading: the modules require each other in a circle", name)
	case seen:
		return result
	case fs.mode != TopLevel && asker.audience != Tests:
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
			if f := fs.declared(); f != nil {
				c.Check(f)
			}
			fs.mode = mode
		}(fs.mode)
		fs.mode = TopLevel
	}
	result = fs.run(c.L, o, file)
	if result == lua.LNil {
		result = lua.LTrue
	}
	o.modules[file.Shown] = result
	return result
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
	c.Fail("%s", fault.Unknown("module", name, names))
}

// quote adds the text of the line to a fault.
func (fs *Files) quote(f *fault.Error) *fault.Error {
	if file := fs.byName[f.File]; file != nil && f.Source == "" {
		f.Source = file.Line(f.Line)
	}
	return f
}

// Quote adds a file that is no script, so that errors in it can show their line.
func (fs *Files) Quote(f *vfs.File) { fs.byName[f.Shown] = f }
