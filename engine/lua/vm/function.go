package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Function is one function as it is written in the source. Any number of closures are made from it.
type Function struct {
	Chunk *Chunk
	Proto *lua.FunctionProto

	name  string
	index int // among the chunk's functions of that name
	mark  Mark
	// fileLocals holds the upvalues that are locals of the file's outermost scope.
	// Each has the number of its declaration, since a name can be declared again.
	fileLocals map[string]int
	waiting    *waitingCode // nil unless it waits
	number     int          // among all of the chunk's
	derived    derived
}

// FunctionOf returns what a Lua closure was made from, and nil for a Go function.
func FunctionOf(fn *lua.LFunction) *Function {
	if fn.IsG {
		return nil
	}
	constants := fn.Proto.Constants
	return constants[len(constants)-1].(*lua.LUserData).Value.(*Function)
}

// attachTo stores the function as a last constant, which no instruction uses. So it lives just as long as the code does.
func (f *Function) attachTo(proto *lua.FunctionProto) {
	proto.Constants = append(proto.Constants, &lua.LUserData{Value: f, Metatable: lua.LNil})
}

// Identity returns what Chunk.Find needs to find the function in a later version of its file.
func (f *Function) Identity() Identity {
	return Identity{Name: f.name, Index: f.index, Marks: f.Chunk.marks(f.name), OnlyText: len(f.Chunk.withText(f.mark.Text)) == 1}
}

// UsesFileLocal reports whether an upvalue is one of those that TakeFileLocals returns.
func (f *Function) UsesFileLocal(upvalue string) bool {
	declaration := f.fileLocals[upvalue]
	return f.Chunk.IsFile && declaration > 0 && declaration == f.Chunk.fileLocals[upvalue]
}

func (c *Chunk) marks(name string) (marks []Mark) {
	for _, f := range c.functions[name] {
		marks = append(marks, f.mark)
	}
	return marks
}

func (c *Chunk) withText(text textHash) []*Function { return c.functionsByText[text] }

// Find returns the function that an identity means, or nil if it has gone or cannot be told from others.
func (c *Chunk) Find(id Identity) *Function {
	if index := id.match(c.marks(id.Name)); index != unmatched {
		return c.functions[id.Name][index]
	}
	if id.OnlyText && id.Index >= 0 && id.Index < len(id.Marks) {
		if moved := c.withText(id.Marks[id.Index].Text); len(moved) == 1 {
			return moved[0]
		}
	}
	return nil
}

// NewClosure makes a closure of a function. The caller fills in its Upvalues.
func (vm *VM) NewClosure(f *Function, globals *lua.LTable) *lua.LFunction {
	fn := vm.L.NewFunctionFromProto(vm.bind(f.Chunk, f.Proto))
	fn.Env = globals
	return fn
}

// UpvalueNamed returns a closure's variable of a name, or nil.
func UpvalueNamed(fn *lua.LFunction, name string) *lua.Upvalue {
	if fn.IsG {
		return nil
	}
	if i := slices.Index(fn.Proto.DbgUpvalues, name); i >= 0 {
		return fn.Upvalues[i]
	}
	return nil
}

// NewUpvalue returns a variable that closures can share.
func NewUpvalue(v lua.LValue) *lua.Upvalue {
	variable := &lua.Upvalue{}
	variable.SetValue(v)
	return variable
}

// noteFileLocals is called at the end of a file's top level, with a closure that uses all of the file's locals.
func noteFileLocals(L *lua.LState) int {
	fn := L.CheckFunction(1)
	Of(L).fileLocals[FunctionOf(fn).Chunk] = fn
	return 0
}

// TakeFileLocals returns the outermost locals of a file that has just run, by name.
// There are none if the file returned before its last statement.
func (vm *VM) TakeFileLocals(chunk *Chunk) map[string]*lua.Upvalue {
	locals := map[string]*lua.Upvalue{}
	if fn := vm.fileLocals[chunk]; fn != nil {
		for i, name := range fn.Proto.DbgUpvalues {
			locals[name] = fn.Upvalues[i]
		}
	}
	delete(vm.fileLocals, chunk)
	return locals
}
