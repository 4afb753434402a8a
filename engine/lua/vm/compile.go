package vm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
)

// Chunk is a compiled file, which any number of states can run.
type Chunk struct {
	Proto *lua.FunctionProto
	// Name and Source are what it was compiled from.
	Name, Source string
	// Maker is whoever made the chunk with load or loadstring. It is nil for a file.
	Maker any
	// Globals says what the chunk does with each global that it names.
	Globals map[string]GlobalUse
	// Declared gives the line of each file-level local and each global that the file sets.
	Declared map[string]int
	// Mentions are the calls of plain names, such as emit("hit"), with their first literal string.
	Mentions []Mention
	// Strings counts the uses of each literal string.
	Strings map[string]int

	// IsFile is false for source from load or the console.
	IsFile bool
	// TopLevel is the function that Proto is the code of.
	TopLevel *Function
	// AwaitedEvents are those that its task.wait_for calls name. AnyEvent among them stands for a name that is not a literal.
	AwaitedEvents []string

	operands        map[int][]operand      // by line
	functions       map[string][]*Function // by name, in order
	functionsByText map[textHash][]*Function
	fileLocals      map[string]int // how often each name is declared in the outermost scope
	numbered        []*Function
	limits          config.Limits
	tree            tree
	traced          tracedChunk
}

// Mention is one call with a literal string among its arguments.
type Mention struct {
	Function, Text string
	Line           int
	// Arguments holds a name for each argument after the string, taken from the source.
	Arguments []string
}

// NestedStore is the Function of a Mention that is an assignment such as a.b.c = 1, whose Text is its target.
const NestedStore = "="

// CompileFile compiles a file, once for each version of it.
func CompileFile(f *vfs.File, limits config.Limits) (*Chunk, error) {
	return vfs.Derive(f, limits.CacheKey("lua"), func() (*Chunk, error) {
		if f.Size > int64(limits.SourceBytes) {
			return nil, fault.At(f.Shown, 1, "%s", fault.OverLimit("the file is too large", "source_bytes", limits.SourceBytes))
		}
		source, err := f.Text()
		if err != nil {
			return nil, err
		}
		return compile(f.Shown, source, limits, true, nil)
	})
}

// Compile turns source into a chunk.
func Compile(name, source string, limits config.Limits) (*Chunk, error) {
	return compile(name, source, limits, false, nil)
}

func newChunk(name string) *Chunk {
	return &Chunk{
		Name: name, Globals: map[string]GlobalUse{}, Declared: map[string]int{}, Strings: map[string]int{}, operands: map[int][]operand{},
		functions: map[string][]*Function{}, functionsByText: map[textHash][]*Function{}, fileLocals: map[string]int{},
	}
}

func compile(name, source string, limits config.Limits, isFile bool, marker marker) (*Chunk, error) {
	chunk := newChunk(name)
	chunk.Source, chunk.IsFile = source, isFile
	statements, err := parseSource(name, source)
	if err != nil {
		return nil, err
	}
	r := newRewriter(chunk, limits)
	r.marker = marker
	if strings.Contains(source, taskModule) {
		twin, _ := parseSource(name, source) // it has just been parsed without an error
		r.pairFunctions(statements, twin)
	}
	if err := r.compile(statements); err != nil {
		return nil, err
	}
	return chunk, nil
}

// recoverFault turns a panic of the parser, the rewriter or the compiler into an error.
func recoverFault(file string, err *error) {
	thrown := recover()
	if f, ours := thrown.(*fault.Error); ours {
		*err = f
	} else if thrown != nil {
		*err = fault.At(file, 1, "the file cannot be compiled: %v", thrown)
	}
}

func parseSource(file, source string) (statements []ast.Stmt, err error) {
	defer recoverFault(file, &err)
	if strings.HasPrefix(source, "#") {
		source = "--" + source // a shebang
	}
	statements, err = parse.Parse(strings.NewReader(source), file)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		return nil, syntaxFault(file, source, syntax)
	} else if err != nil {
		return nil, fault.From(err, file)
	}
	return statements, nil
}

// compile rewrites a syntax tree, and fills in the rewriter's chunk from it.
func (r *rewriter) compile(statements []ast.Stmt) (err error) {
	defer recoverFault(r.file, &err)
	top := r.openFunction("")
	proto, err := lua.Compile(r.topLevel(statements), r.file)
	if refused, ok := errors.AsType[*lua.CompileError](err); ok {
		return fault.At(r.file, max(1, refused.Line), "%s", refused.Message)
	} else if err != nil {
		return err
	}
	r.chunk.TopLevel, r.chunk.Proto = top, proto
	r.chunk.numbered, r.chunk.limits = r.all, r.limits
	r.finish(top, proto)
	return nil
}

// finish edits the compiled code of a function and of those inside it.
func (r *rewriter) finish(f *Function, p *lua.FunctionProto) {
	f.Proto = p
	r.restoreLines(p)
	correctGotos(p)
	linkHelpers(p)
	addShortcuts(p, r.meters.list)
	f.attachTo(p)
	trim(p)
	for _, inner := range p.FunctionPrototypes {
		r.finish(r.untag(inner), inner)
	}
}

// trim frees the room for 1,024 instructions that the compiler leaves in every function.
func trim(p *lua.FunctionProto) {
	p.Code, p.DbgSourcePositions = slices.Clone(p.Code), slices.Clone(p.DbgSourcePositions)
	p.Constants, p.FunctionPrototypes = slices.Clone(p.Constants), slices.Clone(p.FunctionPrototypes)
	p.DbgLocals, p.DbgCalls, p.DbgUpvalues = slices.Clone(p.DbgLocals), slices.Clone(p.DbgCalls), slices.Clone(p.DbgUpvalues)
}

// An instruction holds its opcode in the top bits, and its operands in the rest.
const (
	opShift     = 26
	operandMask = 1<<opShift - 1
)

func syntaxFault(file, source string, syntax *parse.Error) *fault.Error {
	if syntax.Pos.Line == parse.EOF {
		lastLine := 1 + strings.Count(strings.TrimRight(source, "\n"), "\n")
		return fault.At(file, lastLine, "%s at the end of the file; is an 'end', a bracket or a quote missing?", syntax.Message)
	}
	message := fmt.Sprintf("%s near '%s'", syntax.Message, fault.Shorten(syntax.Token, 40))
	hint := cmp.Or(config.Pasted(source, syntax.Pos.Line, "--"), habitIn(source, syntax.Pos.Line))
	return fault.At(file, syntax.Pos.Line, "%s%s", strings.ToValidUTF8(message, "?"), hint)
}

// Load returns a chunk as a function that uses the given globals.
func (vm *VM) Load(chunk *Chunk, globals *lua.LTable) *lua.LFunction {
	fn := vm.L.NewFunctionFromProto(vm.bind(chunk, chunk.Proto))
	fn.Env = globals
	if chunk.Maker == nil {
		vm.chunks[chunk.Name] = chunk
	}
	return fn
}
