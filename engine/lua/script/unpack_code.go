package script

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// foundCode is what a savedCode means in this program. Its Function is nil if it was not found.
type foundCode struct {
	*vm.Function
	saved savedCode
	owner *Owner
	file  *loadedFile // nil for a chunk that is no file
}

func (c *foundCode) String() string {
	return fmt.Sprintf("the function %s in %s", fault.Shorten(c.saved.Function.Name, 200), c.saved.File)
}

const goneOrAmbiguous = "%s is gone, or cannot be told from others like it"

// code reads the node that v refers to, which must be a Code.
func (u *unpacker) code(v codec.Value) *foundCode {
	encoded, _ := u.objectOfKind(v, codec.Code).(codeNode)
	if known := u.codes[encoded]; known != nil {
		return known
	}
	c := &foundCode{}
	u.codes[encoded] = c
	if codec.Decode([]byte(encoded), &c.saved) != nil {
		u.err = errDamaged
		return c
	}
	c.owner = u.store.owners.byKey(c.saved.Owner)
	if c.owner == nil {
		return c
	}
	var chunk *vm.Chunk
	if c.saved.Source != "" {
		chunk = u.compile(c.owner, c.saved)
	} else if file := u.store.files.fileNamed(c.owner, c.saved.File); file != nil {
		c.file, chunk = file, file.Chunk
	}
	if chunk != nil && c.saved.Whole && c.file == nil {
		c.Function = chunk.TopLevel
	} else if chunk != nil {
		c.Function = chunk.Find(c.saved.Function)
	}
	return c
}

type sourceKey struct {
	owner        *Owner
	name, source string
}

// compile compiles the source in a snapshot as load would, within its owner's limits. It runs nothing.
func (u *unpacker) compile(o *Owner, saved savedCode) *vm.Chunk {
	key := sourceKey{o, saved.File, saved.Source}
	if _, tried := u.chunks[key]; !tried {
		u.chunks[key] = nil
		u.store.protect(o, nil, func(c Call) {
			u.chunks[key], _ = u.store.vm.CompileText(c.L, saved.File, saved.Source, o)
		})
	}
	return u.chunks[key]
}

// variables returns those that a node holds by name.
func (u *unpacker) variables(node codec.Node) map[string]*lua.Upvalue {
	variables := map[string]*lua.Upvalue{}
	for i := 0; i+1 < len(node.Pairs); i += 2 {
		if node.Pairs[i].Kind != codec.String {
			continue
		}
		variable, _ := u.objectOfKind(node.Pairs[i+1], codec.Variable, codec.ProgramVariable).(*lua.Upvalue)
		if variable != nil && u.store.missing[variable] == nil {
			variables[node.Pairs[i].Text] = variable
		}
	}
	return variables
}

func (u *unpacker) closure(index int, head codec.Value) any {
	code := u.code(head)
	if code.Function == nil {
		return u.standIn(index, u.emptyFunction(), code.saved.Owner, doesNothing, goneOrAmbiguous, code)
	}
	fn, saved := u.store.vm.NewClosure(code.Function, code.owner.globals), u.variables(u.graph[index])
	for i, name := range code.Proto.DbgUpvalues {
		fn.Upvalues[i] = cmp.Or(code.file.local(code.Function, name), saved[name])
		if fn.Upvalues[i] == nil {
			return u.standIn(index, u.emptyFunction(), code.saved.Owner, doesNothing,
				"%s (line %d) now uses the local %q, and had no value for that", code, code.Proto.LineDefined, name)
		}
	}
	return fn
}

// programFunction finds a function by its path. If it has been renamed, or is in a list that has changed, its code identifies it.
func (u *unpacker) programFunction(index int, path savedPath) any {
	fn, _ := u.store.program.follow(path).held().(*lua.LFunction)
	if fn != nil && !path.numbered() {
		return fn
	}
	saved, _ := u.graph[index].Find(codec.Code)
	code := u.code(saved)
	if fn != nil && code.Function != nil && (vm.FunctionOf(fn) == code.Function || code.file == nil) {
		return fn
	}
	if closures := u.store.program.closures[code.Function]; len(closures) == 1 {
		return closures[0]
	}
	return u.standIn(index, u.emptyFunction(), code.saved.Owner, doesNothing, goneOrAmbiguous, code)
}

// programObject restores a node that holds a path.
func (u *unpacker) programObject(index int, tag codec.Tag, encoded string) any {
	path, ok := decodePath(encoded)
	if !ok {
		u.err = errDamaged
	}
	found := u.store.program.follow(path).held()
	t, isTable := found.(*lua.LTable)
	variable, isVariable := found.(*lua.Upvalue)
	switch {
	case tag == codec.ProgramFunction:
		return u.programFunction(index, path)
	case tag == codec.ProgramVariable && isVariable:
		return variable
	case tag == codec.ProgramVariable:
		return u.standIn(index, vm.NewUpvalue(lua.LNil), path.owner(), "", "") // the function that needs it is reported
	case tag == codec.Changes && (isTable || isVariable):
		return playChanges{u.store.program.lookUp(found)}
	case isTable:
		return t
	case tag == codec.Changes:
		return u.standIn(index, new(missingCode), path.owner(), "the changes that play made to it are dropped", "%s is gone", path)
	}
	return u.standIn(index, u.store.newTable(), path.owner(), isEmpty, "%s is gone", path)
}

func (u *unpacker) builtin(index int, tag codec.Tag, encoded string) any {
	var name builtin
	if codec.Decode([]byte(encoded), &name) != nil {
		u.err = errDamaged
	}
	found := u.store.findBuiltin(name)
	if fn, isFunction := found.(*lua.LFunction); isFunction && tag == codec.Builtin {
		return fn
	}
	if t, isTable := found.(*lua.LTable); isTable && tag == codec.BuiltinTable && vm.ViewName(t) != "" {
		return t
	}
	if tag == codec.Builtin {
		return u.standIn(index, u.emptyFunction(), name.Owner, doesNothing, "the function %s is gone", name.Name)
	}
	return u.standIn(index, u.store.newTable(), name.Owner, isEmpty, "%s is gone", name.Name)
}

// iterator returns the one function of a kind that has no state, and otherwise a function for fillIterator.
func (u *unpacker) iterator(kind string) *lua.LFunction {
	return cmp.Or(u.store.vm.RestoreIterator(kind, nil), u.emptyFunction())
}

func (u *unpacker) fillIterator(fn *lua.LFunction, kind string, node codec.Node) {
	if vm.IteratorOf(fn) != nil {
		return
	}
	var parts []lua.LValue
	for i := 3; i < len(node.Pairs); i += 2 {
		parts = append(parts, u.unpack(node.Pairs[i]))
	}
	if restored := u.store.vm.RestoreIterator(kind, parts); restored != nil {
		*fn = *restored
	} else {
		u.err = errDamaged
	}
}

func (u *unpacker) call(index int, head codec.Value) any {
	node := u.graph[index]
	var wait vm.Identity
	encoded, _ := node.Find(codec.Wait)
	fn, _ := u.objectOfKind(head, codec.Closure, codec.ProgramFunction).(*lua.LFunction)
	if fn == nil || codec.Decode([]byte(encoded.Text), &wait) != nil {
		u.err = errDamaged
		return nil
	}
	if m := u.store.missing[fn]; m != nil {
		return u.standIn(index, new(missingCode), m.owner, isPaused, "%s", m.problem)
	}
	call, err := u.store.vm.RestoreCall(fn, wait, u.variables(node))
	if err == nil {
		return call
	}
	owner, name := "", "a function"
	if f := vm.FunctionOf(fn); f != nil {
		owner = u.store.owners.keeperOf(fn).key()
		name = fmt.Sprintf("the function %s at %s:%d", f.Identity().Name, f.Chunk.Name, f.Proto.LineDefined)
	}
	return u.standIn(index, new(missingCode), owner, isPaused, "%s %v", name, err)
}
