package vm

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/fault"
)

// The compiler does not say which prototype it made from which expression.
// So each function's last line is replaced by firstTag plus its number while it is compiled.
const firstTag = 1 << 28

// catalogue describes each function as the rewriter passes it.
type catalogue struct {
	all       []*Function
	lastLines []int
	open      []*Function // the one being rewritten, and those around it
	labels    map[*ast.FunctionExpr]label
	// untouched gives each function's twin in a second syntax tree, if the source may wait. The rewriter changes the first.
	untouched map[*ast.FunctionExpr]*ast.FunctionExpr
	byTwin    map[*ast.FunctionExpr]*Function
}

// label is what the code around a function says about it.
type label struct {
	name string
	call textHash // of the call that it is an argument of
}

func (c *catalogue) current() *Function { return c.open[len(c.open)-1] }

func (r *rewriter) openFunction(name string) *Function {
	f := &Function{Chunk: r.chunk, name: name, index: len(r.chunk.functions[name]), fileLocals: map[string]int{}}
	r.chunk.functions[name] = append(r.chunk.functions[name], f)
	r.open = append(r.open, f)
	return f
}

// functionExpression rewrites a function and describes it. A method has "self" as an extra parameter.
func (r *rewriter) functionExpression(e *ast.FunctionExpr, extra ...string) {
	outer, label := r.current(), r.labels[e]
	name := fault.Shorten(cmp.Or(label.name, "function"), 80)
	if outer.name != "" {
		name = outer.name + " > " + name
	}
	f := r.openFunction(name)
	f.mark.Before = label.call
	parameters := slices.Concat(extra, e.ParList.Names)
	f.mark.Text.add(parameters...)
	e.Stmts = r.function(e, parameters, e.Stmts)
	r.open = r.open[:len(r.open)-1]

	outer.mark.Text.mix(uint32(f.mark.Text))
	r.chunk.functionsByText[f.mark.Text] = append(r.chunk.functionsByText[f.mark.Text], f)
	if twin := r.untouched[e]; twin != nil {
		r.byTwin[twin] = f
		if f.waiting != nil {
			f.waiting.source, f.waiting.parameters = twin, parameters
		}
	}
	r.tag(e, f)
	r.keepSyntax(e, f, parameters)
}

func (c *catalogue) tag(e *ast.FunctionExpr, f *Function) {
	c.lastLines = append(c.lastLines, e.LastLine())
	e.SetLastLine(firstTag + len(c.all))
	f.number, c.all = len(c.all), append(c.all, f)
}

// untag returns the function that a prototype was made from, and puts its last line back.
func (c *catalogue) untag(proto *lua.FunctionProto) *Function {
	number := proto.LastLineDefined - firstTag
	proto.LastLineDefined = c.lastLines[number]
	return c.all[number]
}

func (c *catalogue) pairFunctions(statements, twin []ast.Stmt) {
	twins := functionsIn(twin)
	for i, function := range functionsIn(statements) {
		c.untouched[function] = twins[i]
	}
}

func (c *catalogue) restoreLines(proto *lua.FunctionProto) {
	for i, line := range proto.DbgSourcePositions {
		if line >= firstTag && line < firstMeter {
			proto.DbgSourcePositions[i] = c.lastLines[line-firstTag]
		}
	}
}

// describe looks at a statement or an expression before it is rewritten.
func (r *rewriter) describe(node any) {
	f := r.current()
	f.mark.Text.addNode(node)
	switch n := node.(type) {
	case *ast.IdentExpr:
		if declaration := r.chunk.fileLocals[n.Value]; declaration > 0 && declaration == r.locals[n.Value] {
			for _, user := range r.open {
				user.fileLocals[n.Value] = declaration
			}
		}
	case *ast.FuncCallExpr:
		if waitKind(n) != "" && r.locals[taskModule] == 0 {
			r.noteWait(n)
		}
		r.labelArguments(n)
		r.keepCall(n)
	case *ast.LocalAssignStmt:
		for i := range min(len(n.Names), len(n.Exprs)) {
			r.labelValue(n.Exprs[i], n.Names[i], 0)
		}
	case *ast.AssignStmt:
		for i := range min(len(n.Lhs), len(n.Rhs)) {
			r.labelValue(n.Rhs[i], outline(n.Lhs[i], 4), 0)
		}
	case *ast.FuncDefStmt:
		if n.Name.Func != nil {
			r.labelValue(n.Func, outline(n.Name.Func, 4), 0)
		} else {
			r.labelValue(n.Func, outline(n.Name.Receiver, 3)+"."+n.Name.Method, 0)
		}
	}
}

// AnyEvent is in a chunk's AwaitedEvents if it may wait for any.
const AnyEvent = "*"

func (r *rewriter) noteWait(e *ast.FuncCallExpr) {
	if f := r.current(); f.waiting == nil {
		f.waiting = &waitingCode{functions: r.byTwin, limits: r.limits, marker: r.marker}
	}
	if waitKind(e) != "task.wait_for" || len(e.Args) == 0 {
		return
	}
	event := AnyEvent
	if literal, isLiteral := e.Args[0].(*ast.StringExpr); isLiteral {
		event = literal.Value
	} else if call, isCall := e.Args[0].(*ast.FuncCallExpr); isCall && call.Method == "tween" {
		return
	}
	r.chunk.AwaitedEvents = append(r.chunk.AwaitedEvents, event)
}

// labelArguments names the functions given to a call after it, with its first strings: on("start"), or after().
func (r *rewriter) labelArguments(e *ast.FuncCallExpr) {
	if !slices.ContainsFunc(e.Args, canHoldFunction) {
		return
	}
	name := outline(callee(e), 3) + "("
	for i, arg := range e.Args {
		literal, isLiteral := arg.(*ast.StringExpr)
		if !isLiteral {
			break
		}
		if i > 0 {
			name += ", "
		}
		name += strconv.Quote(fault.Shorten(literal.Value, 30))
	}
	call := sketch(e)
	for _, arg := range e.Args {
		r.labelValue(arg, name+")", call)
	}
}

func canHoldFunction(e ast.Expr) bool {
	switch e.(type) {
	case *ast.FunctionExpr, *ast.TableExpr:
		return true
	}
	return false
}

// longestLabel ends the search for functions inside deeply nested tables. Those further in are just called "function".
const longestLabel = 120

// labelValue names a function, or the functions in a table after their keys.
func (r *rewriter) labelValue(value ast.Expr, name string, call textHash) {
	switch e := value.(type) {
	case *ast.FunctionExpr:
		r.labels[e] = label{name, call}
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if !canHoldFunction(field.Value) || len(name) > longestLabel {
				continue
			}
			step := "[]"
			if key, isName := field.Key.(*ast.StringExpr); isName {
				step = "." + key.Value
			}
			r.labelValue(field.Value, name+step, 0)
		}
	}
}

// declareVariables declares the names of a `local` statement, and counts those in the file's outermost scope.
func (r *rewriter) declareVariables(names []string) {
	r.declare(names...)
	if r.functions == 1 && r.depth == 1 {
		for _, name := range names {
			r.chunk.fileLocals[name]++
		}
	}
}

// exposeFileLocals makes a top level end by calling noteFileLocals.
func (r *rewriter) exposeFileLocals(statements []ast.Stmt) []ast.Stmt {
	end := len(statements) - trailingLabels(statements)
	if end == 0 || len(r.chunk.fileLocals) == 0 {
		return statements
	}
	last := statements[end-1]
	if _, returns := last.(*ast.ReturnStmt); returns {
		end--
	}
	user := userOf(last, slices.Sorted(maps.Keys(r.chunk.fileLocals)))
	note := at(last, &ast.FuncCallStmt{Expr: call(last, fileLocalsName, user)})
	r.tag(user, &Function{Chunk: r.chunk})
	return slices.Insert(statements, end, ast.Stmt(note))
}

// userOf returns a function whose upvalues are the named variables, in that order. It is never called.
func userOf(place ast.PositionHolder, variables []string) *ast.FunctionExpr {
	user := at(place, &ast.FunctionExpr{ParList: &ast.ParList{Names: []string{"(used)"}}})
	for _, variable := range variables {
		user.Stmts = append(user.Stmts, assign(place, name(place, "(used)"), name(place, variable)))
	}
	return user
}

func assign(place ast.PositionHolder, target, value ast.Expr) ast.Stmt {
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}
