package vm

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/fault"
	"perigee/engine/content/config"
)

// The compiler searches all the earlier branches for each name, so very many branches make it slow.
const mostBranches = 5000

// rewriter replaces what gopher-lua miscompiles with plainer code that means the same, keeping line numbers.
type rewriter struct {
	file      string
	chunk     *Chunk
	limits    config.Limits
	depth     int
	functions int
	scope     []string
	locals    map[string]int // how many times each name is in scope
	constants map[string]bool
	uses      map[*ast.IdentExpr]GlobalUse // set by a parent, for names that are not visited yet
	meters    meters
	tree      *tree  // set only while one is made
	marker    marker // set only for a debugger
	catalogue
}

func newRewriter(chunk *Chunk, limits config.Limits) *rewriter {
	r := &rewriter{file: chunk.Name, chunk: chunk, limits: limits, locals: map[string]int{}, uses: map[*ast.IdentExpr]GlobalUse{}}
	r.meters.byStatement = map[ast.Stmt]*meter{}
	r.labels = map[*ast.FunctionExpr]label{}
	r.untouched, r.byTwin = map[*ast.FunctionExpr]*ast.FunctionExpr{}, map[*ast.FunctionExpr]*Function{}
	return r
}

func at[N ast.PositionHolder](place ast.PositionHolder, node N) N {
	node.SetLine(place.Line())
	node.SetLastLine(max(place.Line(), place.LastLine()))
	return node
}

func name(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

func call(place ast.PositionHolder, function string, args ...ast.Expr) *ast.FuncCallExpr {
	return at(place, &ast.FuncCallExpr{Func: name(place, function), Args: args, AdjustRet: true})
}

func (r *rewriter) descend(node ast.PositionHolder) {
	r.depth++
	if r.depth > r.limits.SourceNesting {
		panic(fault.At(r.file, max(1, node.Line()), "%s", fault.OverLimit("the code is nested too deeply", "source_nesting", r.limits.SourceNesting)))
	}
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.scope = append(r.scope, name)
		r.locals[name]++
	}
}

func (r *rewriter) leave(mark int) {
	for _, name := range r.scope[mark:] {
		r.locals[name]--
	}
	r.scope = r.scope[:mark]
}

func (r *rewriter) note(name string, line int) {
	if r.chunk.Declared[name] == 0 {
		r.chunk.Declared[name] = line
	}
}

func (r *rewriter) topLevel(statements []ast.Stmt) []ast.Stmt {
	start := &ast.Node{}
	start.SetLine(1)
	return r.function(start, nil, statements)
}

func (r *rewriter) function(place ast.PositionHolder, parameters []string, body []ast.Stmt) []ast.Stmt {
	outer := r.constants
	r.constants = map[string]bool{}
	r.functions++
	defer func() {
		r.constants = outer
		r.functions--
	}()
	// The last line of a function is about to be replaced by a tag.
	start := &ast.Node{}
	start.SetLine(place.Line())
	body = r.meters.function(start, r.block(body, parameters...))
	if r.marker != nil {
		return r.marker.insert(r, parameters, body)
	}
	return body
}

func (r *rewriter) block(statements []ast.Stmt, locals ...string) []ast.Stmt {
	defer r.leave(len(r.scope))
	r.declare(locals...)
	isTopLevel := r.depth == 0
	rewritten := r.statements(statements)
	if isTopLevel && r.chunk.IsFile {
		rewritten = r.exposeFileLocals(rewritten)
	}
	return withLabelsMarked(rewritten, false)
}

func (r *rewriter) statements(statements []ast.Stmt) (rewritten []ast.Stmt) {
	for _, s := range statements {
		r.descend(s)
		r.describe(s)
		rewritten = append(rewritten, r.statement(s))
		if r.marker != nil {
			r.marker.rewritten(s, rewritten[len(rewritten)-1])
		}
		r.depth--
	}
	r.current().mark.Text.mix(0) // the end of a block
	return rewritten
}

// startsWithJump reports whether a condition opens with a constant, which is compiled to a bare jump.
func startsWithJump(condition ast.Expr) bool {
	switch e := condition.(type) {
	case *ast.LogicalOpExpr:
		return startsWithJump(e.Lhs)
	case *ast.UnaryNotOpExpr:
		return startsWithJump(e.Expr)
	}
	_, constant := condition.(ast.ConstExpr)
	return constant
}

// while gives the backward jump something to land on that is not a jump, since the compiler wrongly merges the two.
// In the other loops it lands on the meter that begins the body.
func (r *rewriter) while(s *ast.WhileStmt) {
	s.Condition, s.Stmts = r.condition(s.Condition), r.block(s.Stmts)
	if _, endless := s.Condition.(*ast.TrueExpr); !endless && startsWithJump(s.Condition) {
		leave := at(s, &ast.IfStmt{Condition: s.Condition, Else: []ast.Stmt{at(s, &ast.BreakStmt{})}})
		s.Condition, s.Stmts = at(s, &ast.TrueExpr{}), slices.Insert(s.Stmts, 0, ast.Stmt(leave))
	}
}

// branches walks a chain of elseif, which the parser nests, without counting it as depth.
func (r *rewriter) branches(s *ast.IfStmt) {
	for count := 1; ; count++ {
		if count > mostBranches {
			panic(fault.At(r.file, s.Line(), "one if may have %d branches; look them up in a table", mostBranches))
		}
		s.Condition, s.Then = r.condition(s.Condition), r.block(s.Then)
		next := elseIf(s)
		if next == nil {
			s.Else = r.block(s.Else)
			return
		}
		s = next
		if r.marker != nil {
			r.marker.rewritten(s, s)
		}
	}
}

func local(place ast.PositionHolder, names []string, values ...ast.Expr) *ast.LocalAssignStmt {
	return at(place, &ast.LocalAssignStmt{Names: names, Exprs: values})
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		r.localAssignment(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.WhileStmt:
		r.while(s)
	case *ast.RepeatStmt:
		defer r.leave(len(r.scope))
		s.Stmts = withLabelsMarked(r.statements(s.Stmts), true)
		s.Condition = r.condition(s.Condition)
	case *ast.IfStmt:
		r.branches(s)
	case *ast.NumberForStmt:
		s.Init = r.loopBound(s.Init, "initial value")
		s.Limit = r.loopBound(s.Limit, "limit")
		s.Step = r.loopBound(s.Step, "step")
		s.Stmts = r.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		return r.genericFor(s)
	case *ast.FuncDefStmt:
		if s.Name.Func != nil {
			return r.assignment(at(s, &ast.AssignStmt{Lhs: []ast.Expr{s.Name.Func}, Rhs: []ast.Expr{s.Func}}))
		}
		r.functionExpression(s.Func, "self")
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	}
	return statement
}

// loopBound lets a numeric for take a string. Values that are nearly always numbers are left alone, for speed.
func (r *rewriter) loopBound(bound ast.Expr, role string) ast.Expr {
	bound = r.expression(bound)
	switch bound.(type) {
	case nil, *ast.NumberExpr, *ast.UnaryLenOpExpr, *ast.UnaryMinusOpExpr, *ast.ArithmeticOpExpr:
		return bound
	}
	return call(bound, loopBoundName, at(bound, &ast.StringExpr{Value: role}), single(bound))
}

func (r *rewriter) localAssignment(s *ast.LocalAssignStmt) {
	for i := range min(len(s.Names), len(s.Exprs)) {
		r.markCopy(s.Names[i], s.Exprs[i])
	}
	if r.functions == 1 {
		for _, name := range s.Names {
			r.note(name, s.Line())
		}
	}
	// Only `local function f` has a last line. The compiler treats `local f = function` the same, and puts f in scope too soon.
	if s.LastLine() > 0 {
		r.declareVariables(s.Names)
		r.expressions(s.Exprs)
		return
	}
	r.expressions(s.Exprs)
	r.declareVariables(s.Names)
	if len(s.Names) == 1 && len(s.Exprs) == 1 {
		if _, isFunction := s.Exprs[0].(*ast.FunctionExpr); isFunction {
			s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
		}
	}
}

// assignment reads every operand into a temporary before storing any. Without this, `a, b = b, a` does not swap.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	for _, target := range s.Lhs {
		r.markUse(target, Assigned)
		if field, isField := target.(*ast.AttrGetExpr); isField {
			if _, nested := field.Object.(*ast.AttrGetExpr); nested {
				r.chunk.Mentions = append(r.chunk.Mentions, Mention{Function: NestedStore, Text: outline(target, 8), Line: s.Line()})
			}
		}
	}
	r.expressions(s.Lhs)
	r.expressions(s.Rhs)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		return r.store(s, s.Lhs[0], s.Rhs[0])
	}
	var steps []ast.Stmt
	values := make([]string, len(s.Lhs))
	for i, target := range s.Lhs {
		values[i] = "(value " + strconv.Itoa(i) + ")"
		if field, isField := target.(*ast.AttrGetExpr); isField {
			table, key := "(table "+strconv.Itoa(i)+")", "(key "+strconv.Itoa(i)+")"
			steps = append(steps, local(s, []string{table}, field.Object))
			field.Object = name(field, table)
			if _, constant := field.Key.(*ast.StringExpr); !constant {
				steps = append(steps, local(s, []string{key}, field.Key))
				field.Key = name(field, key)
			}
		}
	}
	steps = append(steps, local(s, values, s.Rhs...))
	for i, target := range slices.Backward(s.Lhs) {
		steps = append(steps, r.store(s, target, name(s, values[i])))
	}
	return at(s, &ast.DoBlockStmt{Stmts: steps})
}

func (r *rewriter) store(place ast.Stmt, target, value ast.Expr) ast.Stmt {
	variable, isVariable := target.(*ast.IdentExpr)
	if isVariable && r.locals[variable.Value] == 0 {
		r.note(variable.Value, place.Line())
		key := at(place, &ast.StringExpr{Value: variable.Value})
		return at(place, &ast.FuncCallStmt{Expr: call(place, SetGlobalName, key, single(value))})
	}
	if field, isField := target.(*ast.AttrGetExpr); isField {
		_, atEnd := field.Key.(*ast.UnaryLenOpExpr)
		if _, clears := value.(*ast.NilExpr); atEnd && clears {
			return at(place, &ast.FuncCallStmt{Expr: call(place, popName, field.Object, field.Key)})
		}
	}
	switch value.(type) {
	case *ast.LogicalOpExpr, *ast.FuncCallExpr, *ast.Comma3Expr:
		// These are built in the variable's own register, while the rest of the expression may still read it.
		if isVariable {
			steps := []ast.Stmt{local(place, []string{"(value)"}, value), assign(place, target, name(place, "(value)"))}
			return at(place, &ast.DoBlockStmt{Stmts: steps})
		}
	}
	return assign(place, target, value)
}

// genericFor always hands the loop three values; given fewer, it reads stale registers.
func (r *rewriter) genericFor(s *ast.GenericForStmt) ast.Stmt {
	if !multiple(s.Exprs[0]) {
		r.suspect(s, called, s.Exprs[0], "") // the usual mistake is a table without pairs around it
	}
	r.expressions(s.Exprs)
	s.Stmts = r.block(s.Stmts, s.Names...)
	if len(s.Exprs) == 1 && multiple(s.Exprs[0]) {
		return s
	}
	setup := local(s, []string{"(iterator)", "(subject)", "(control)"}, s.Exprs...)
	s.Exprs = []ast.Expr{name(s, "(iterator)"), name(s, "(subject)"), name(s, "(control)")}
	return at(s, &ast.DoBlockStmt{Stmts: []ast.Stmt{setup, s}})
}
