package script

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// host returns the owner that a test or the console acts as, or else the owner itself.
func (o *Owner) host() *Owner { return cmp.Or(o.visiting, o) }

// OwnerOf returns the owner of a Lua function, or nil if it has none in this runtime.
// Scripts never hold an owner's real table of globals, so setfenv cannot make a function pass as another owner's.
func (ow *Owners) OwnerOf(fn *lua.LFunction) *Owner {
	if fn.IsG {
		return nil
	}
	if o := ow.byGlobals[fn.Env]; o != nil {
		return o
	}
	chunk := vm.ChunkOf(fn)
	if maker, loaded := chunk.Maker.(*Owner); loaded {
		return maker
	}
	return ow.byChunk[chunk]
}

// home returns the globals of a function's owner.
func (ow *Owners) home(fn *lua.LFunction) *lua.LTable {
	if o := ow.OwnerOf(fn); o != nil {
		return o.environment()
	}
	return fn.Env
}

// controls reports whether an owner may read and change a function's environment.
func (ow *Owners) controls(o *Owner, fn *lua.LFunction) bool {
	if fn == nil || fn.IsG {
		return false
	}
	return o.audience == Tests || ow.OwnerOf(fn) == o
}

// Environment is getfenv. For a function that is nil or not the caller's, it returns the caller's own _G.
func (ow *Owners) Environment(c Call, fn *lua.LFunction) lua.LValue {
	o := c.Owner()
	if !ow.controls(o, fn) {
		return ow.provide(c.L, o, "_G")
	}
	if owner := ow.byGlobals[fn.Env]; owner != nil {
		return ow.provide(c.L, owner, "_G")
	}
	return fn.Env
}

// SetEnvironment is setfenv.
func (ow *Owners) SetEnvironment(c Call, fn *lua.LFunction, env *lua.LTable) {
	o := c.Owner()
	if !ow.controls(o, fn) {
		c.Fail("cannot change the environment of a function that belongs to the engine, or to another game or mod")
	}
	fn.Env = env
	if o.provided["_G"] == env {
		fn.Env = o.environment()
	}
}

// LoadText compiles source into a function of the caller's. The name is as errors show it.
func (ow *Owners) LoadText(c Call, name, source string) (*lua.LFunction, error) {
	chunk, err := vm.Of(c.L).CompileText(c.L, name, source, c.Owner())
	if err != nil {
		return nil, err
	}
	return ow.vm.Load(chunk, c.Owner().environment()), nil
}
