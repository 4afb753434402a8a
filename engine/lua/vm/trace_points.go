package vm

import (
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// For a debugger, a file is compiled again with a point before each statement and after each one that can store something.
// Points are added once the meters are in place, and use no constant or upvalue. So the traced code can stand in for the plain code,
// and does the same work.

// point is a place in traced code.
type point struct {
	kind     EventKind
	line, pc int
	// registers names the locals in scope. We list them ourselves, since gopher-lua's list is wrong after a closed block.
	registers []string
	// moved names the upvalues that stand for the locals of a function that waits.
	moved []string
}

// marker adds the points. It is an interface so that a program with no debugger leaves the code out.
type marker interface {
	// rewritten and flattened say what a statement of the source has become.
	rewritten(from, to ast.Stmt)
	flattened(from ast.Stmt, to []ast.Stmt, before, after []*movedLocal)
	// insert puts the points into a function's finished body.
	insert(r *rewriter, parameters []string, body []ast.Stmt) []ast.Stmt
	// forWaiting returns the marker for a function's second form.
	forWaiting() marker
}

type points struct {
	before, after map[ast.Stmt]*point
	byFunction    map[*Function][]*point // in the order of the code
	isWaiting     bool
}

func newPoints() *points {
	return &points{before: map[ast.Stmt]*point{}, after: map[ast.Stmt]*point{}, byFunction: map[*Function][]*point{}}
}

func (p *points) forWaiting() marker {
	second := newPoints()
	second.byFunction, second.isWaiting = p.byFunction, true
	return second
}

// pointsAround says which points a statement of the source gets.
func pointsAround(s ast.Stmt) (before, after bool) {
	switch s.(type) {
	case *ast.LabelStmt, *ast.DoBlockStmt, *ast.RepeatStmt:
		return false, false
	case *ast.AssignStmt, *ast.LocalAssignStmt, *ast.FuncCallStmt:
		return true, true
	}
	return true, false
}

func (p *points) rewritten(from, to ast.Stmt) {
	if p.isWaiting {
		p.before[to], p.after[to] = p.before[from], p.after[from]
		return
	}
	before, after := pointsAround(from)
	if before {
		p.before[to] = &point{kind: AtLine, line: from.Line()}
	}
	if after {
		p.after[to] = &point{kind: AfterStatement, line: from.Line()}
	}
}

func (p *points) flattened(from ast.Stmt, to []ast.Stmt, scopeBefore, scopeAfter []*movedLocal) {
	newPoint := func(kind EventKind, scope []*movedLocal) *point {
		made := &point{kind: kind, line: from.Line()}
		for _, v := range scope {
			made.moved = append(made.moved, v.upvalue)
		}
		return made
	}
	before, after := pointsAround(from)
	first := slices.IndexFunc(to, func(s ast.Stmt) bool {
		_, isLabel := s.(*ast.LabelStmt)
		return !isLabel
	})
	if before && first >= 0 {
		p.before[to[first]] = newPoint(AtLine, scopeBefore)
	}
	if after && first >= 0 {
		p.after[to[len(to)-1]] = newPoint(AfterStatement, scopeAfter)
	}
	switch from.(type) {
	case *ast.NumberForStmt, *ast.GenericForStmt:
		p.before[to[len(to)-2]] = newPoint(nextTurn, scopeBefore) // the jump back
	}
}

func (p *points) insert(r *rewriter, parameters []string, body []ast.Stmt) []ast.Stmt {
	w := &pointWriter{points: p, meters: &r.meters, function: r.current()}
	return w.block(body, parameters, nil)
}

// pointWriter walks one function, and follows how the compiler gives registers to locals.
type pointWriter struct {
	*points
	meters   *meters
	function *Function
	lastLine int
}

// nextTurn is the end of a loop's body. It becomes AtLine, even if the whole loop is on one line.
const nextTurn EventKind = -1

func (w *pointWriter) write(out []ast.Stmt, p *point, scope []string) []ast.Stmt {
	switch {
	case p == nil:
		return out
	case p.kind == nextTurn:
		p.kind = AtLine
	case p.kind == AtLine && p.line == w.lastLine:
		p.kind = WithinLine
	case p.kind == AtLine:
		w.lastLine = p.line
	}
	place := &ast.Node{}
	place.SetLine(p.line)
	statement, added := w.meters.newMeter(place, 0)
	added.meter.point, p.registers = p, scope
	w.byFunction[w.function] = append(w.byFunction[w.function], p)
	return append(out, statement)
}

// block returns statements with their points. last, if there is one, goes at the end.
func (w *pointWriter) block(statements []ast.Stmt, scope []string, last *point) (out []ast.Stmt) {
	for _, statement := range statements {
		out = w.write(out, w.before[statement], scope)
		turn := &point{kind: nextTurn, line: statement.Line()}
		switch s := statement.(type) {
		case *ast.LocalAssignStmt:
			scope = slices.Concat(scope, s.Names)
		case *ast.DoBlockStmt:
			s.Stmts = w.block(s.Stmts, scope, nil)
		case *ast.IfStmt:
			s.Then = w.block(s.Then, scope, nil)
			s.Else = w.block(s.Else, scope, nil)
		case *ast.WhileStmt:
			s.Stmts = w.block(s.Stmts, scope, turn)
		case *ast.RepeatStmt:
			turn.line = s.Condition.Line()
			s.Stmts = w.block(s.Stmts, scope, turn)
		case *ast.NumberForStmt:
			s.Stmts = w.block(s.Stmts, slices.Concat(scope, loopRegisters, []string{s.Name}), turn)
		case *ast.GenericForStmt:
			s.Stmts = w.block(s.Stmts, slices.Concat(scope, loopRegisters, s.Names), turn)
		}
		out = w.write(append(out, statement), w.after[statement], scope)
	}
	return w.write(out, last, scope)
}

var loopRegisters = []string{"(loop)", "(loop)", "(loop)"}

// tracedChunk is the second compilation of a file.
type tracedChunk struct {
	sync.Mutex
	tried  bool
	twin   *Chunk // nil if the points make the file too large to compile
	points map[*Function][]*point
}

// tracedTwin must be called with c.traced locked.
func (c *Chunk) tracedTwin() *Chunk {
	if !c.traced.tried {
		p := newPoints()
		c.traced.twin, _ = compile(c.Name, c.Source, c.limits, c.IsFile, p)
		c.traced.tried, c.traced.points = true, p.byFunction
	}
	return c.traced.twin
}

// tracedForm returns what stands in for one of a function's two forms, or nil.
func (f *Function) tracedForm(plain *lua.FunctionProto) (*lua.FunctionProto, []*point) {
	c := f.Chunk
	c.traced.Lock()
	defer c.traced.Unlock()
	twin := c.tracedTwin()
	if twin == nil {
		return nil, nil
	}
	traced := twin.TopLevel
	if f != c.TopLevel {
		traced = twin.numbered[f.number]
	}
	if plain == f.Proto {
		return traced.Proto, c.traced.points[traced]
	}
	code := traced.waiting
	code.once.Do(func() { code.err = code.compile(traced) })
	if code.err != nil {
		return nil, nil
	}
	// The second form has two functions attached: the one that it was compiled as, and then the one that it is a form of.
	compiledAs := code.proto.Constants[len(code.proto.Constants)-2].(*lua.LUserData).Value.(*Function)
	return code.proto, c.traced.points[compiledAs]
}

// StopLines returns the lines at which a debugger can stop, in order.
func StopLines(c *Chunk) (lines []int) {
	c.traced.Lock()
	defer c.traced.Unlock()
	if c.tracedTwin() == nil {
		return nil
	}
	for _, list := range c.traced.points {
		for _, p := range list {
			if p.kind == AtLine {
				lines = append(lines, p.line)
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
