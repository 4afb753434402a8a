package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// loadedFile is a file whose top level has run, as snapshots refer to it.
type loadedFile struct {
	*vm.Chunk
	owner  *Owner
	name   string // its path among its owner's files, which is the same on every machine
	result lua.LValue
	locals map[string]*lua.Upvalue
}

// libPrefix begins the name of a module of lib.
const libPrefix = "(lib)/"

// fileKey finds a loaded file by its name, or by its chunk.
type fileKey struct {
	owner *Owner
	name  string
	chunk *vm.Chunk
}

func (fs *Files) noteLoaded(o *Owner, file *vfs.File, chunk *vm.Chunk, result lua.LValue) {
	loaded := &loadedFile{Chunk: chunk, owner: o, result: result, locals: fs.vm.TakeFileLocals(chunk)}
	if o.visiting != nil {
		return // a test's own modules are not loaded again with the game
	}
	if o.fileNames == nil {
		o.fileNames = namesOf(o.Files, "")
	}
	loaded.name = o.fileNames[file]
	if loaded.name == "" {
		if fs.libNames == nil {
			fs.libNames = namesOf(fs.lib, libPrefix)
		}
		loaded.name = fs.libNames[file]
	}
	fs.loaded[fileKey{owner: o, name: loaded.name}], fs.loaded[fileKey{owner: o, chunk: chunk}] = loaded, loaded
	fs.unnamed = append(fs.unnamed, loaded)
}

func namesOf(files vfs.Set, prefix string) map[*vfs.File]string {
	names := map[*vfs.File]string{}
	for _, name := range files.Names() {
		names[files.Get(name)] = prefix + name
	}
	return names
}

func (fs *Files) takeNew() []*loadedFile {
	files := fs.unnamed
	fs.unnamed = nil
	return files
}

func (fs *Files) fileNamed(o *Owner, name string) *loadedFile {
	return fs.loaded[fileKey{owner: o, name: name}]
}

// fileOf returns nil for a chunk that is no file of the owner's.
func (fs *Files) fileOf(o *Owner, chunk *vm.Chunk) *loadedFile {
	return fs.loaded[fileKey{owner: o, chunk: chunk}]
}

// local returns the file-level local that a function's upvalue means, or nil if it means another variable. The file may be nil.
func (file *loadedFile) local(f *vm.Function, upvalue string) *lua.Upvalue {
	if file == nil || !f.UsesFileLocal(upvalue) {
		return nil
	}
	return file.locals[upvalue]
}
