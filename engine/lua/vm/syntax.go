package vm

import (
	"strings"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Syntax is a function's tree as gopher-lua's compiler got it: rewritten, and with its meters.
type Syntax struct {
	Parameters []string
	Body       []ast.Stmt
	meters     map[ast.Stmt]*meter
}

// Work returns what a statement charges if it is a meter, and otherwise -1.
func (s *Syntax) Work(statement ast.Stmt) int {
	if m := s.meters[statement]; m != nil {
		return m.work
	}
	return -1
}

// tree is a chunk's syntax tree. Few chunks need one once they are compiled, so it is made again on demand.
type tree struct {
	once      sync.Once
	functions []*Syntax // by number
	numbers   map[*ast.FunctionExpr]int
	calls     []namedCall
}

// namedCall is a call such as world.each(...), with its last argument.
type namedCall struct {
	name string
	line int
	last ast.Expr
}

func (c *Chunk) syntaxTree() *tree {
	c.tree.once.Do(func() {
		statements, _ := parseSource(c.Name, c.Source) // it has been parsed before
		scratch := newChunk(c.Name)
		scratch.IsFile = c.IsFile
		r := newRewriter(scratch, c.limits)
		r.tree = &c.tree
		c.tree.functions, c.tree.numbers = make([]*Syntax, len(c.numbered)), map[*ast.FunctionExpr]int{}
		r.openFunction("")
		r.topLevel(statements)
	})
	return &c.tree
}

// keepSyntax is called for each function that has just been rewritten and numbered.
func (r *rewriter) keepSyntax(e *ast.FunctionExpr, f *Function, parameters []string) {
	if r.tree != nil {
		body := e.Stmts[1:] // the first statement only reserves constants
		r.tree.functions[f.number], r.tree.numbers[e] = &Syntax{parameters, body, r.meters.byStatement}, f.number
	}
}

func (r *rewriter) keepCall(e *ast.FuncCallExpr) {
	if name := spell(e.Func); r.tree != nil && name != "" && len(e.Args) > 0 {
		r.tree.calls = append(r.tree.calls, namedCall{name, e.Line(), e.Args[len(e.Args)-1]})
	}
}

// Syntax returns nil for a top level.
func (f *Function) Syntax() *Syntax {
	if f == f.Chunk.TopLevel {
		return nil
	}
	return f.Chunk.syntaxTree().functions[f.number]
}

// FunctionsGivenTo returns the last argument of each call of a name, by line. It is nil where the chunk does not show which function that is.
func (c *Chunk) FunctionsGivenTo(callee string) map[int]*Function {
	if !strings.Contains(c.Source, callee) {
		return nil
	}
	given, t := map[int]*Function{}, c.syntaxTree()
	for _, call := range t.calls {
		if call.name != callee {
			continue
		}
		if e, isFunction := call.last.(*ast.FunctionExpr); isFunction {
			given[call.line] = c.numbered[t.numbers[e]]
		} else {
			given[call.line] = c.onlyFunctionNamed(spell(call.last))
		}
	}
	return given
}

func (c *Chunk) onlyFunctionNamed(name string) (only *Function) {
	for _, f := range c.numbered {
		if name != "" && (f.name == name || strings.HasSuffix(f.name, " > "+name)) {
			if only != nil {
				return nil
			}
			only = f
		}
	}
	return only
}

// derived is what another package has made from a function.
type derived struct{ value atomic.Value }

// Derive returns build(f), and keeps that for all states. It has room for one kind of result.
func (f *Function) Derive(build func(*Function) any) any {
	if !f.IsDerived() {
		f.derived.value.CompareAndSwap(nil, build(f))
	}
	return f.derived.value.Load()
}

func (f *Function) IsDerived() bool { return f.derived.value.Load() != nil }

// Outline writes an expression as short text.
func Outline(e ast.Expr) string { return outline(e, 4) }

// PowerName is the helper that a ^ b calls, unless b is the literal 2.
const PowerName = powerName

// HelperPurpose says what the source does where the rewritten code calls a helper. It is "" for any other name.
func HelperPurpose(name string) string {
	switch {
	case helpers[name] == nil:
		return ""
	case name == concatName:
		return "joins strings"
	case name == SetGlobalName:
		return "sets a global"
	case name == popName:
		return "shortens a list"
	case name == checkedName:
		return "is too long"
	}
	return "makes a table"
}

// Caller returns the innermost Lua function on a thread and its line, or nil. It is much quicker than Stack.
func Caller(L *lua.LState) (*Function, int) {
	for frame := threadOf(L).frame; frame != nil; frame = frame.caller {
		if fn := frame.function; !fn.IsG {
			return FunctionOf(fn), fn.Proto.DbgSourcePositions[max(0, frame.pc-1)]
		}
	}
	return nil, 0
}

// HasRoomForCalls reports whether some more nested calls are sure to fit on a thread's stacks.
func HasRoomForCalls(L *lua.LState, calls int) bool {
	const mostRegisters = 512 // of one call, with its arguments
	thread := threadOf(L)
	return thread.frame.depth+calls < Of(L).Limits.CallDepth/4 && thread.registers.top+calls*mostRegisters < L.Options.RegistryMaxSize
}
