package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// Files finds and runs the scripts' files, and keeps them for error messages and for tools that read the source.
type Files struct {
	*runner
	owners *Owners

	lib      vfs.Set
	mods     []Source
	byName   map[string]*vfs.File
	chunks   []loadedChunk
	late     []lateModule
	loaded   map[fileKey]*loadedFile
	libNames map[*vfs.File]string
	unnamed  []*loadedFile // those that the Program has not seen yet
	// declared takes in the rules and definitions of a module that is loaded after the top levels.
	declared func() *fault.Error
	// named gives paths to what such a module has made.
	named func()
}

type loadedChunk struct {
	*vm.Chunk
	owner *Owner
}

// run runs a file's top level with an owner's globals, and returns its result.
func (fs *Files) run(L *lua.LState, o *Owner, file *vfs.File, args ...lua.LValue) lua.LValue {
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
	if fs.owners.byChunk[chunk] == nil || o == fs.owners.game {
		fs.owners.byChunk[chunk] = o // the bot and tests can run the game's files too
	}
	for _, event := range chunk.AwaitedEvents {
		fs.hear(event)
	}
	L.Push(fs.vm.Load(chunk, o.environment()))
	count := vm.Return(L, args...)
	L.Call(count, 1)
	defer L.Pop(1)
	fs.noteLoaded(o, file, chunk, L.Get(-1))
	return L.Get(-1)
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
