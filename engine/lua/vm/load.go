package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
)

const (
	// compileWork and workPerSourceByte are what compiling costs, in instructions.
	compileWork       = 2000
	workPerSourceByte = 20
	longestChunkName  = 43
)

// ChunkName returns the name that errors show for source which a script loads, by Lua's rules.
func ChunkName(given string) string {
	if strings.HasPrefix(given, "=") || strings.HasPrefix(given, "@") {
		given, _, _ = strings.Cut(given[1:], "\n")
		return fault.Shorten(given, 200)
	}
	shown := given
	if end := strings.IndexAny(given, "\r\n"); end >= 0 {
		shown = given[:end]
	}
	if len(shown) > longestChunkName {
		shown = strings.ToValidUTF8(shown[:longestChunkName], "")
	}
	if shown != given {
		shown += "..."
	}
	return `[string "` + shown + `"]`
}

// CompileText compiles source that a script made, and charges the script for it. The chunk's Maker is set to maker.
func (vm *VM) CompileText(L *lua.LState, name, source string, maker any) (*Chunk, error) {
	if len(source) > vm.Limits.SourceBytes {
		vm.Exceed(L, "the source is too long", "source_bytes", vm.Limits.SourceBytes)
	}
	if strings.HasPrefix(source, "\x1b") {
		return nil, fault.At(name, 1, "only source text can be loaded, not bytecode")
	}
	vm.Charge(L, compileWork+workPerSourceByte*len(source))
	chunk, err := Compile(name, source, vm.Limits)
	if err == nil {
		chunk.Maker = maker
	}
	return chunk, err
}

// ChunkOf returns the chunk that a function's code comes from, or nil for a Go function.
func ChunkOf(fn *lua.LFunction) *Chunk {
	if fn.IsG {
		return nil
	}
	return FunctionOf(fn).Chunk
}

// Try calls fn for one result, as pcall would. thrown is nil if there was no error.
func (vm *VM) Try(L *lua.LState, fn lua.LValue) (result, thrown lua.LValue) {
	results, failure := vm.protectAside(L, fn, nil)
	switch {
	case failure != nil:
		return nil, vm.caught(L, failure)
	case len(results) == 0:
		return lua.LNil, nil
	}
	return results[0], nil
}

// WithoutYield runs fn, in which coroutine.yield is an error. It is for code that must not be left half done.
func (vm *VM) WithoutYield(fn func()) {
	outer := vm.running
	defer func() { vm.running = outer }()
	vm.running = nil
	fn()
}
